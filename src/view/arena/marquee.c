/* Over each kitchen: whose it is, the rounds that he has won, and who is queueing at his door. */
#include "arena_state.h"
#include "base/numbers.h"
#include "view/legible.h"
#include "view/widgets.h"

#define HEAD ((Vec){34, 45}) /* the art's size */
#define DOOR ((Vec){30, 36})
#define HEAD_PITCH 0.8f /* of its width, at the most */
#define COUNT_WIDTH 24.0f
#define ROOM_FOR_LINE 100.0f
#define BADGE_WIDTH 27.0f
#define WINS_WIDTH 40.0f
#define HANDICAP_WIDTH 22.0f
#define WORDY_HANDICAP_WIDTH 92.0f
#define WIDE_PLATE 300.0f
#define SHUFFLE_SECONDS 0.16f
#define LANDING_SECONDS 0.3f
#define HOP 3.0f
#define WIN_SWELLS_AT 0.5f
#define WIN_SWELL_SECONDS 0.6f
#define CALLOUT_SECONDS 1.1f
#define CALLOUT_TEXT 22.0f
#define CALLOUT_SHARE 0.55f     /* of the room that it has with the name, at the most */
#define NARROWEST_CALLOUT 84.0f /* that holds any of them */
#define CALLOUT_MARGIN 5.0f

enum { RESTLESS_TICKS = TICKS_PER_SECOND * 3 / 4 };

static const Rivalry *rivalry_of(const Arena *arena, int seat)
{
    return &arena->match->seats[seat].kitchen.rivalry;
}

/* Nobody waits at the door of a kitchen that has closed. */
static int queued_at(const Arena *arena, int seat)
{
    const Seat *own = &arena->match->seats[seat];
    return match_seat_is_cooking(own) && !own->resigned ? own->kitchen.rivalry.queued : 0;
}

static float head_size(Box queue)
{
    return queue.h / HEAD.y;
}

static float door_width(Box queue)
{
    return queue.w >= ROOM_FOR_LINE ? DOOR.x * queue.h / DOOR.y + 2 : 0;
}

static Vec place_in_queue(const Arena *arena, int seat, float place)
{
    Box queue = arena_booth(arena, seat)->queue;
    float width = HEAD.x * head_size(queue);
    float room = fmaxf(queue.w - door_width(queue) - width - COUNT_WIDTH, 0);
    float pitch = fminf(HEAD_PITCH * width, room / (float)max_int(queued_at(arena, seat) - 1, 1));
    return (Vec){queue.x + door_width(queue) + width / 2 + pitch * place, box_centre(queue).y};
}

Vec marquee_queue_point(const Arena *arena, int seat, int place)
{
    return viewport_to_outside(arena_booth(arena, seat)->marquee,
                               place_in_queue(arena, seat, (float)place));
}

/* Those who have just come drop into place, and those who are about to go in hop. */
static void draw_crasher(Arena *arena, int seat, int place)
{
    const SeatView *self = &arena->seats[seat];
    const Crasher *crasher = &rivalry_of(arena, seat)->queue[place];
    float shuffle = 1 - progress(arena->now - self->shortened_at, 0, SHUFFLE_SECONDS);
    float waited =
        ratio(arena->match->setup.kitchen.cookoff.queueing - crasher->wait, TICKS_PER_SECOND);
    Vec at = place_in_queue(arena, seat, (float)place + shuffle);
    Look look = {.size = head_size(arena_booth(arena, seat)->queue)};
    if (!frontend_is_calm(arena->frontend)) {
        float squash = roundf(4 * ease_hump(waited / LANDING_SECONDS)) / 16;
        look.zoom = (Vec){1 + squash, 1 - squash};
        if (crasher->wait < RESTLESS_TICKS) {
            at.y -= HOP * fabsf(wave(arena->now * 2.5f + 0.15f * (float)place));
        }
    }
    draw_art_centred(arena->canvas, seat_crasher(crasher->from).text, at, look);
}

static void draw_queue(Arena *arena, int seat)
{
    Box queue = arena_booth(arena, seat)->queue;
    int queued = queued_at(arena, seat);
    if (door_width(queue) > 0 || queued == 0) {
        float knocked = 1 - progress(arena->now - arena->seats[seat].queued_at, 0, 0.4f);
        float rattle = frontend_is_calm(arena->frontend) ? 0 : knocked * wave(arena->now * 12);
        draw_art_as(arena->canvas, queued > 0 ? "match/door#busy" : "match/door#quiet",
                    (Vec){queue.x + 2 + 2 * rattle, queue.y + 1}, (Look){.size = queue.h / DOOR.y});
    }
    for (int place = queued - 1; place >= 0; place--) {
        draw_crasher(arena, seat, place);
    }
    if (queued > 1) {
        Vec last = place_in_queue(arena, seat, (float)(queued - 1));
        float left = fminf(last.x + HEAD.x * head_size(queue) / 2, queue.x + queue.w - COUNT_WIDTH);
        draw_text(arena->canvas, say_figure(arena->frontend, queued).text,
                  (Box){left, queue.y + queue.h - 20, COUNT_WIDTH, 20},
                  text_aligned(text_outlined(queue.h / 2 + 3, COLOUR_WHITE),
                               door_width(queue) > 0 ? ALIGN_CENTRE : ALIGN_RIGHT));
    }
}

/* At the right of a box. Returns its width. */
static float draw_handicap(Arena *arena, int handicap, Box room, bool wordy)
{
    float width = wordy ? WORDY_HANDICAP_WIDTH : HANDICAP_WIDTH;
    Box tag = {room.x + room.w - width, room.y + 3, width, room.h - 6};
    widget_strip(arena->canvas, tag);
    draw_text(arena->canvas,
              say_number(arena->frontend, wordy ? "match.handicap" : "play.more", handicap).text,
              box_inset(tag, 2, 0), text_plain(11, COLOUR_GREEN));
    return width;
}

static Look look_of_win(const Arena *arena, int seat)
{
    bool fresh = arena->standings.winner == seat && !frontend_is_calm(arena->frontend);
    float time = (arena->now - arena->phase_at - WIN_SWELLS_AT) / WIN_SWELL_SECONDS;
    return (Look){.zoom = zoomed(1 + (fresh ? roundf(8 * ease_hump(time)) / 8 : 0))};
}

static bool is_calling_out(const Arena *arena, int seat)
{
    const Booth *booth = arena_booth(arena, seat);
    return arena->now - arena->seats[seat].callout.shown_at < CALLOUT_SECONDS && !booth->is_strip &&
           booth->plate.w >= BADGE_WIDTH + NARROWEST_CALLOUT;
}

/* At the right of a box. Returns its width. */
static float draw_callout(Arena *arena, const Callout *callout, Box room)
{
    const char *words = callout->words.text;
    float width = fminf(draw_text_width(arena->canvas, words, CALLOUT_TEXT) + 2 * CALLOUT_MARGIN,
                        fmaxf(CALLOUT_SHARE * room.w, NARROWEST_CALLOUT));
    Box box = {room.x + room.w - width, room.y - 1, width, room.h};
    draw_text_as(arena->canvas, words, box_inset(box, CALLOUT_MARGIN / 2, -CALLOUT_MARGIN),
                 text_outlined(CALLOUT_TEXT, callout->colour),
                 (Look){.zoom = popping(arena, arena->now - callout->shown_at)});
    return width;
}

/* A call-out borrows the handicap's place, and on a narrow plate that of the rounds won too. */
static void draw_plate(Arena *arena, int seat)
{
    const MatchSetup *setup = &arena->match->setup;
    Canvas *canvas = arena->canvas;
    Box plate = arena_booth(arena, seat)->plate;
    Box room = {plate.x + BADGE_WIDTH, plate.y, plate.w - BADGE_WIDTH, plate.h};
    bool wide = plate.w >= WIDE_PLATE;
    bool calling = is_calling_out(arena, seat);
    seat_draw_plate(canvas, seat, plate);
    seat_draw_badge(canvas, seat, (Vec){plate.x + BADGE_WIDTH / 2, box_centre(plate).y});
    if (wide || !calling) {
        room.w -= WINS_WIDTH;
        seat_draw_wins(canvas, arena->standings.wins[seat],
                       (Vec){plate.x + plate.w - WINS_WIDTH / 2 - 1, box_centre(plate).y - 0.5f},
                       look_of_win(arena, seat));
    }
    if (calling) {
        room.w -= draw_callout(arena, &arena->seats[seat].callout, room);
    } else if (setup->entrants[seat].handicap > 0) {
        room.w -= draw_handicap(arena, setup->entrants[seat].handicap, room, wide);
    }
    legible_draw(canvas, seat_name(arena->frontend, setup, seat), room,
                 text_aligned(text_plain(16, COLOUR_INK), ALIGN_LEFT));
}

void marquee_draw(Arena *arena, int seat)
{
    Viewport marquee = arena_booth(arena, seat)->marquee;
    marquee.clip = arena->extent; /* heads hop, and stars swell */
    viewport_push(arena->canvas, marquee);
    draw_queue(arena, seat);
    draw_plate(arena, seat);
    viewport_pop(arena->canvas);
}
