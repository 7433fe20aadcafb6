/* What the arena says: the countdown, the rules, each verdict, and who is missing. */
#include "arena_state.h"
#include "base/numbers.h"
#include "view/acting.h"
#include "view/layout.h"
#include "view/widgets.h"

#define COUNT_POINT ((Vec){160, 200})
#define ROUND_POINT ((Vec){160, 108})
#define RULES_CARD ((Box){3, 354, 314, 94})
#define RULE_ICON_WIDTH 32.0f
#define GO_SECONDS 0.45f
#define BAND_HEIGHT 76.0f
#define BAND_EDGE 3.0f
#define BAND_LEVEL 0.6f /* down the window */
#define BAND_DELAY 0.45f
#define BAND_SECONDS 0.2f
#define BAND_COOK_WIDTH 76.0f
#define FIREWORKS_SECONDS 2.0f
#define NOTICE_WIDTH 300.0f
#define NOTICE_HEIGHT 24.0f

enum { COUNT_FROM = COUNTDOWN_TICKS / TICKS_PER_SECOND };

static int count_of(const Standings *standings)
{
    return standings->phase == PHASE_COUNTDOWN
               ? COUNT_FROM - standings->phase_age / TICKS_PER_SECOND
               : 0;
}

static void shower(Arena *arena, int winner)
{
    Box booth = booth_box(arena_booth(arena, winner));
    for (int i = 0; i < 6; i++) {
        Particle scrap = {.art = {"match/confetti"},
                          .at = {booth.x + booth.w * ratio(i, 5), booth.y + booth.h / 8},
                          .velocity = {0, -120},
                          .floor = INFINITY,
                          .size = 1.6f,
                          .spin = 500,
                          .life = 1.4f,
                          .age = -FIREWORKS_SECONDS * ratio(i * 5 % 6, 12),
                          .colour = i % 2 == 0 ? seat_colour(winner) : COLOUR_CREAM};
        particles_burst(&arena->particles, arena->frontend, scrap, 8, 130);
    }
}

static void begin_phase(Arena *arena, const Standings *standings)
{
    Speaker *speaker = &arena->frontend->speaker;
    arena->phase_at = arena->now;
    if (standings->phase == PHASE_COOKING) {
        sound_play(speaker, SOUND_GO);
    } else if (standings->phase != PHASE_COUNTDOWN && standings->winner != NO_SEAT) {
        shower(arena, standings->winner);
        if (standings->phase == PHASE_VERDICT) { /* the last has its music */
            sound_play(speaker, is_lead(arena, standings->winner) ? SOUND_RECORD : SOUND_THUNDER);
        }
    }
}

void announcer_update(Arena *arena)
{
    const Standings *standings = match_standings(arena->match);
    bool starting =
        arena->standings.phase_age == 0 && standings->phase_age > 0 && standings->round == 1;
    if (standings->phase != arena->standings.phase) {
        begin_phase(arena, standings);
    }
    if (count_of(standings) > 0 &&
        (starting || count_of(standings) != count_of(&arena->standings))) {
        sound_play(&arena->frontend->speaker, SOUND_BEAT);
    }
    arena->standings = *standings;
}

void arena_draw_rules(const Frontend *frontend, Box box)
{
    static const struct {
        const char *key, *art;
        float size;
    } rules[] = {
        {"match.rule_send", "match/rumour", 1.15f},
        {"match.rule_block", "match/door#busy", 0.72f},
        {"match.rule_win", "match/win#won", 1.25f},
    };
    float pitch = box.h * ratio(1, COUNT_OF(rules));
    for (int i = 0; i < COUNT_OF(rules); i++) {
        Box row = {box.x, box.y + pitch * (float)i, box.w, pitch};
        draw_art_centred(frontend->canvas, rules[i].art,
                         (Vec){row.x + RULE_ICON_WIDTH / 2, box_centre(row).y},
                         (Look){.size = rules[i].size});
        draw_text(frontend->canvas, say(frontend, rules[i].key),
                  (Box){row.x + RULE_ICON_WIDTH + 2, row.y, row.w - RULE_ICON_WIDTH - 2, row.h},
                  text_wrapped(text_aligned(text_plain(13, COLOUR_CREAM), ALIGN_LEFT)));
    }
}

static void draw_big(Arena *arena, const char *words, float size, Colour colour, float age)
{
    draw_text_as(arena->canvas, words, box_around(COUNT_POINT, 290, 130),
                 text_outlined(size, colour), (Look){.zoom = popping(arena, age), .angle = -4});
}

void arena_draw_count(Arena *arena, float seconds_left, float beat)
{
    int count = (int)ceilf(seconds_left / beat);
    for (int seat = 0; seat < seat_count(arena); seat++) {
        if (is_local(arena, seat)) {
            viewport_push(arena->canvas, arena_booth(arena, seat)->kitchen);
            draw_big(arena, phrase_digits(count).text, 110, COLOUR_WHITE,
                     (float)count * beat - seconds_left);
            viewport_pop(arena->canvas);
        }
    }
}

static bool is_decider(const Arena *arena, const Standings *standings)
{
    bool decider = true;
    for (int seat = 0; seat < seat_count(arena); seat++) {
        decider &=
            (standings->present >> seat & 1) == 0 || standings->wins[seat] == ROUNDS_TO_WIN - 1;
    }
    return decider;
}

/* The board can be studied under it, and the lane is still empty, so the rules go there. */
static void draw_countdown(Arena *arena, int seat, const Standings *standings)
{
    const char *key = is_decider(arena, standings) ? "match.final_round" : "match.round";
    widget_ribbon(arena->canvas, ROUND_POINT,
                  say_number(arena->frontend, key, standings->round).text, (Look){0});
    draw_big(arena, say_figure(arena->frontend, count_of(standings)).text, 110, COLOUR_WHITE,
             ratio(standings->phase_age % TICKS_PER_SECOND, TICKS_PER_SECOND));
    if (is_local(arena, seat)) {
        draw_fill(arena->canvas, box_inset(RULES_CARD, 3, 3), COLOUR_NIGHT);
        widget_strip(arena->canvas, RULES_CARD);
        arena_draw_rules(arena->frontend, box_inset(RULES_CARD, 6, 3));
    }
}

static void draw_closed(Arena *arena, int seat, const char *key)
{
    Box box = arena_booth(arena, seat)->is_strip ? WALK_BOX : SCREEN_BOX;
    draw_fill(arena->canvas, box, COLOUR_SHADE);
    draw_text(arena->canvas, say(arena->frontend, key), box_around(box_centre(box), 290, 70),
              text_outlined(44, COLOUR_LILAC));
}

void announcer_draw_on_kitchen(Arena *arena, int seat, bool covered)
{
    const Seat *own = &arena->match->seats[seat];
    float age = ratio(own->standings.phase_age, TICKS_PER_SECOND);
    if (own->resigned) {
        draw_closed(arena, seat, "match.left");
    } else if (seat == arena->awaited) {
        draw_closed(arena, seat, "match.away");
    } else if (arena_booth(arena, seat)->is_strip && own->kitchen.outcome == OUTCOME_BITTEN) {
        draw_closed(arena, seat, "play.lost");
    } else if (covered || !is_lead(arena, seat) || arena->halt.text[0] != '\0') {
        return;
    } else if (own->standings.phase == PHASE_COUNTDOWN) {
        draw_countdown(arena, seat, &own->standings);
    } else if (own->standings.phase == PHASE_COOKING && age < GO_SECONDS) {
        draw_big(arena, say(arena->frontend, "match.go"), 72, COLOUR_GOLD, age);
    }
}

/* Right across the window. Returns whether it has opened, with the part that is on the screen. */
static bool draw_band(Arena *arena, Colour colour, float time, Box *inside)
{
    Box all = arena->extent;
    float open = frontend_is_calm(arena->frontend) ? 1 : ease_out(time / BAND_SECONDS);
    Vec middle = {box_centre(all).x, all.y + all.h * BAND_LEVEL};
    if (time < 0) {
        return false;
    }
    Box band = box_around(middle, all.w, BAND_HEIGHT * open);
    draw_fill(arena->canvas, box_inset(band, 0, -BAND_EDGE - 1), COLOUR_INK);
    draw_fill(arena->canvas, box_inset(band, 0, -BAND_EDGE), colour);
    draw_fill(arena->canvas, band, COLOUR_NIGHT);
    *inside = box_around(middle, SCREEN_WIDTH - 12, BAND_HEIGHT);
    return open == 1;
}

static void draw_winner(Arena *arena, Box band, float time)
{
    const Standings *standings = &arena->standings;
    const MatchSetup *setup = &arena->match->setup;
    int winner = standings->winner;
    Puppet chef = puppet_chef("pan", setup->entrants[winner].chef_costume);
    Pose pose = act_chef_cheer(frontend_is_calm(arena->frontend) ? 0 : time);
    Box words = {band.x + BAND_COOK_WIDTH, band.y + 3, band.w - BAND_COOK_WIDTH, band.h - 28};
    const char *key = standings->phase == PHASE_OVER ? "match.wins_match" : "match.wins_round";
    chef.look.size = 1;
    seat_draw_cook(arena->frontend, setup, winner, &chef, &pose,
                   (Vec){band.x + BAND_COOK_WIDTH * 0.6f, band.y + band.h - 4});
    TextStyle style = text_wrapped(text_outlined(22, seat_colour(winner)));
    draw_text_as(arena->canvas, say_of_seat(arena->frontend, key, setup, winner).text, words, style,
                 (Look){.zoom = popping(arena, time - BAND_SECONDS)});
    seat_draw_wins(arena->canvas, standings->wins[winner],
                   (Vec){box_centre(words).x, band.y + band.h - 14}, (Look){0});
}

static void draw_plain_band(Arena *arena, const char *words, float time)
{
    Box inside;
    if (draw_band(arena, COLOUR_LILAC, time, &inside)) {
        draw_text(arena->canvas, words, box_inset(inside, 0, 4),
                  text_wrapped(text_plain(17, COLOUR_CREAM)));
    }
}

static void draw_verdict(Arena *arena)
{
    float time = arena->now - arena->phase_at - BAND_DELAY;
    int winner = arena->standings.winner;
    Box inside;
    if (winner == NO_SEAT) {
        draw_plain_band(arena, say(arena->frontend, "match.no_winner"), time);
    } else if (draw_band(arena, seat_colour(winner), time, &inside)) {
        draw_winner(arena, inside, time);
    }
}

/* At the top of the window, where no kitchen that is played here ever is. */
static void draw_awaited(Arena *arena)
{
    const Frontend *frontend = arena->frontend;
    Box box = {box_centre(arena->extent).x - NOTICE_WIDTH / 2, arena->extent.y, NOTICE_WIDTH,
               NOTICE_HEIGHT};
    Phrase words = phrase_fill(say(frontend, "match.waiting"),
                               seat_name(frontend, &arena->match->setup, arena->awaited).text,
                               say_figure(frontend, arena->seconds_awaited).text);
    draw_fill(arena->canvas, box_inset(box, 3, 3), COLOUR_NIGHT);
    widget_strip(arena->canvas, box);
    draw_text(arena->canvas, words.text, box_inset(box, 6, 0), text_plain(15, COLOUR_GOLD));
}

void announcer_draw(Arena *arena)
{
    if (arena->halt.text[0] != '\0') {
        draw_plain_band(arena, arena->halt.text, BAND_SECONDS);
    } else if (arena->standings.phase >= PHASE_VERDICT) {
        draw_verdict(arena);
    }
    if (arena->awaited != NO_SEAT) {
        draw_awaited(arena);
    }
}

void arena_await(Arena *arena, int seat, int seconds)
{
    arena->awaited = seat;
    arena->seconds_awaited = seconds;
}

void arena_halt(Arena *arena, const char *words)
{
    arena->halt = phrase_of(words);
}
