/* Gate-crashers as they leave, fly, collide, land and are sent home. Both ways between two seats
 * share one path, so convoys that cancel are seen to meet. */
#include "arena_state.h"
#include "base/numbers.h"
#include "view/layout.h"

#define HIGHEST_ARC 90.0f
#define STEEP_CLIMB 110.0f
#define ALLEY_SWING 24.0f
#define HEADROOM 15.0f
#define FLYING_SIZE 0.9f
#define SIZE_AMONG_STRIPS 0.55f
#define CONVOY_SPACING 15.0f
#define TRAIL_SPACING 9.0f
#define ONE_CLASH 0.2f /* seconds, within which both convoys report it */
#define PRELOAD_GAP 0.5f

enum { MOST_HEADS = 5, TRAIL_DOTS = 5, BIG_PARTY = 3, FIRST_RUSH_WAVE = 2 };

/* A curve from one door to another. */
typedef struct Path {
    Vec from, bends[2], to;
} Path;

/* Of whatever flies: it suits the smallest booth. */
static float size_of(const Arena *arena)
{
    float size = FLYING_SIZE;
    for (int seat = 0; seat < seat_count(arena); seat++) {
        const Booth *booth = arena_booth(arena, seat);
        size = fminf(size, booth->is_strip ? SIZE_AMONG_STRIPS : booth->marquee.scale);
    }
    return size;
}

/* Strips are so close to the kitchen under them that their traffic starts from the stove. */
static Vec gate_of(const Arena *arena, int seat)
{
    const Booth *booth = arena_booth(arena, seat);
    return booth->is_strip ? viewport_to_outside(booth->kitchen, box_centre(CHEF_BOX))
                           : marquee_queue_point(arena, seat, 0);
}

/* Between doors that are level it is an arch, as high as the window allows. From a lower door it
 * climbs first, so as to clear the kitchen under the other. Between rows of players it keeps to the
 * lower row's marquees, and then to the alley beside the upper kitchen. */
static Path path_between(const Arena *arena, int from, int to)
{
    Path path = {.from = gate_of(arena, from), .to = gate_of(arena, to)};
    Vec upper = path.from.y < path.to.y ? path.from : path.to;
    Vec lower = path.from.y < path.to.y ? path.to : path.from;
    if (!arena->stage.one_row && lower.y - upper.y > STEEP_CLIMB) {
        Box above = booth_box(arena_booth(arena, path.from.y < path.to.y ? from : to));
        path.bends[0] = path.bends[1] = (Vec){above.x - ALLEY_SWING, lower.y};
        return path;
    }
    float steepness = progress(lower.y - upper.y, 0, STEEP_CLIMB);
    float top = upper.y - clamp(upper.y - arena->extent.y - HEADROOM, 0, HIGHEST_ARC);
    for (int i = 0; i < COUNT_OF(path.bends); i++) {
        float level_x = mix(path.from.x, path.to.x, ratio(i + 1, 3));
        path.bends[i] = (Vec){mix(level_x, lower.x, steepness), top};
    }
    return path;
}

static Vec point_on(Path path, float along)
{
    Vec first = vec_mix(path.from, path.bends[0], along);
    Vec middle = vec_mix(path.bends[0], path.bends[1], along);
    Vec last = vec_mix(path.bends[1], path.to, along);
    return vec_mix(vec_mix(first, middle, along), vec_mix(middle, last, along), along);
}

static float along_of(const Arena *arena, Convoy convoy)
{
    float flight = (float)arena->match->setup.kitchen.cookoff.flight;
    return progress((float)convoy.age + arena->between - 1, 0, flight);
}

/* Where a convoy has run into one coming the other way, or more than 1 if it hasn't yet. */
static float meeting_of(const Arena *arena, int from, int to, Convoy convoy)
{
    Convoy oncoming[NEWS_KEPT];
    int count = convoy.crossed > 0 ? match_convoys(arena->match, to, from, oncoming) : 0;
    float along = along_of(arena, convoy);
    for (int i = 0; i < count; i++) {
        if (oncoming[i].crossed > 0) {
            float other = along_of(arena, oncoming[i]);
            return along + other >= 1 ? (along + 1 - other) / 2 : INFINITY;
        }
    }
    return convoy.crossed > 0 ? along : INFINITY; /* the others' survivors have landed already */
}

/* Rivals' quarrels are heard from afar. */
static Speaker *speaker_for(Arena *arena, int seat)
{
    return is_lead(arena, seat) ? &arena->seats[seat].frontend.speaker : &arena->distant;
}

static void call_out(Arena *arena, int seat, Phrase words, Colour colour)
{
    arena->seats[seat].callout = (Callout){words, colour, arena->now};
}

static void throw_confetti(Arena *arena, Vec at, int seat, int count)
{
    Particle scrap = {.art = {"match/confetti"},
                      .motion = MOTION_DRIFT,
                      .at = at,
                      .spin = 500,
                      .life = 0.55f,
                      .colour = seat_colour(seat)};
    particles_burst(&arena->particles, arena->frontend, scrap, count, 150);
}

static void bang(Arena *arena, Vec at, float size)
{
    if (!frontend_is_calm(arena->frontend)) {
        particles_add(&arena->particles, (Particle){.art = {"match/pow"},
                                                    .at = at,
                                                    .velocity = {0, -40},
                                                    .floor = INFINITY,
                                                    .size = size * size_of(arena),
                                                    .growth = 0.5f,
                                                    .life = 0.3f});
    }
}

/* Their hats are all that is left of them. */
static void knock_off_hats(Arena *arena, Vec at, int sender, int count)
{
    Particle hat = {.art = seat_hat(sender),
                    .at = at,
                    .velocity = {0, -110},
                    .floor = INFINITY,
                    .size = 0.8f * size_of(arena),
                    .spin = 600,
                    .life = 0.6f};
    particles_burst(&arena->particles, arena->frontend, hat, min_int(count, MOST_HEADS), 120);
}

static void on_clash(Arena *arena, int from, int to, int crossed, Vec at)
{
    knock_off_hats(arena, at, from, crossed);
    throw_confetti(arena, at, from, 6);
    call_out(arena, from, phrase_of(say(arena->frontend, "match.clash")), COLOUR_ICE);
    frontend_rumble(&arena->seats[from].frontend, 0.4f, 0.12f);
    if (arena->now - arena->clashed_at > ONE_CLASH) {
        bool near = is_lead(arena, from) || is_lead(arena, to);
        arena->clashed_at = arena->now;
        bang(arena, at, 1.1f);
        sound_play_at(near ? &arena->frontend->speaker : &arena->distant, SOUND_CLASH, at.x);
    }
}

static void watch_for_clashes(Arena *arena, int from, int to)
{
    Convoy convoys[NEWS_KEPT];
    int count = match_convoys(arena->match, from, to, convoys);
    for (int i = 0; i < count; i++) {
        int sent_at = arena->match->seats[to].clock - convoys[i].age;
        float meeting = meeting_of(arena, from, to, convoys[i]);
        if (meeting <= 1 && sent_at > arena->seats[from].met[to]) {
            arena->seats[from].met[to] = sent_at;
            on_clash(arena, from, to, convoys[i].crossed,
                     point_on(path_between(arena, from, to), meeting));
        }
    }
}

void traffic_update(Arena *arena)
{
    for (int from = 0; from < seat_count(arena); from++) {
        for (int to = 0; to < seat_count(arena); to++) {
            watch_for_clashes(arena, from, to);
        }
    }
}

static void on_cancelled(Arena *arena, int seat, int count)
{
    SeatView *self = &arena->seats[seat];
    for (int place = 0; place < min_int(count, MOST_HEADS); place++) {
        Vec at = marquee_queue_point(arena, seat, place);
        bang(arena, at, 0.6f);
        knock_off_hats(arena, at, self->queue[place].from, 1);
    }
    self->shortened_at = arena->now;
    call_out(arena, seat, say_count(arena->frontend, "match.blocked", count), COLOUR_GREEN);
    sound_play(speaker_for(arena, seat), SOUND_CANCEL);
}

static void on_sent(Arena *arena, int seat, int count, bool countering)
{
    throw_confetti(arena, gate_of(arena, seat), seat, 4 + 2 * count);
    call_out(arena, seat,
             say_count(arena->frontend, countering ? "match.counter" : "match.sent", count),
             countering ? COLOUR_GOLD : COLOUR_WHITE);
    sound_play_step(speaker_for(arena, seat), SOUND_SEND, count + countering);
}

static void on_queued(Arena *arena, int seat, int count, int sender)
{
    SeatView *self = &arena->seats[seat];
    int last = arena->match->seats[seat].kitchen.rivalry.queued - 1;
    self->queued_at = arena->now;
    throw_confetti(arena, marquee_queue_point(arena, seat, max_int(last, 0)), sender, 5);
    sound_play_at(speaker_for(arena, seat), SOUND_KNOCK, DOOR_X);
    frontend_rumble(&self->frontend, count >= BIG_PARTY ? 0.8f : 0.4f, 0.3f);
}

void traffic_react(Arena *arena, int seat, const EventList *events)
{
    SeatView *self = &arena->seats[seat];
    const Rivalry *rivalry = &arena->match->seats[seat].kitchen.rivalry;
    bool cancelled = false;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->type == EVENT_CANCELLED) {
            cancelled = true;
            on_cancelled(arena, seat, event->amount);
        } else if (event->type == EVENT_SENT) {
            on_sent(arena, seat, event->amount, cancelled);
        } else if (event->type == EVENT_QUEUED) {
            on_queued(arena, seat, event->amount, event->level);
        } else if (event->type == EVENT_WAVE_BEGAN && event->level == FIRST_RUSH_WAVE) {
            call_out(arena, seat, phrase_of(say(arena->frontend, "match.rush")), COLOUR_WHITE);
        } else if (event->type == EVENT_BITTEN && !is_lead(arena, seat)) {
            sound_play(&arena->distant, SOUND_BITE);
        }
    }
    self->shortened_at = rivalry->admitted > self->admitted ? arena->now : self->shortened_at;
    self->admitted = rivalry->admitted;
    for (int place = 0; place < rivalry->queued; place++) {
        self->queue[place] = rivalry->queue[place];
    }
}

static void draw_convoy(Arena *arena, int from, Path path, float along, int crashers)
{
    Canvas *canvas = arena->canvas;
    float length = fmaxf(vec_length(vec_sub(path.to, path.from)), 4 * CONVOY_SPACING);
    int heads = min_int(crashers, MOST_HEADS);
    float tail = along - CONVOY_SPACING * (float)(heads - 1) / length;
    for (int dot = TRAIL_DOTS; dot > 0; dot--) {
        float at = tail - TRAIL_SPACING * (float)(dot + 1) / length;
        if (at > 0) {
            draw_disc(canvas, point_on(path, at), size_of(arena) * (float)(TRAIL_DOTS + 1 - dot),
                      seat_colour(from));
        }
    }
    Look look = {.size = size_of(arena), .angle = path.to.x > path.from.x ? 20 : -20};
    for (int head = heads - 1; head >= 0; head--) {
        float at = fmaxf(along - CONVOY_SPACING * (float)head / length, 0);
        draw_art_centred(canvas, seat_crasher(from).text, point_on(path, at), look);
    }
    if (crashers > 1) {
        draw_text(canvas, phrase_digits(crashers).text,
                  box_around(vec_add(point_on(path, along), (Vec){14, 8}), 30, 22),
                  text_outlined(19, COLOUR_WHITE));
    }
}

static void draw_convoys(Arena *arena, int from, int to)
{
    Convoy convoys[NEWS_KEPT];
    int count = match_convoys(arena->match, from, to, convoys);
    for (int i = 0; i < count; i++) {
        bool met = meeting_of(arena, from, to, convoys[i]) <= 1;
        int crashers = convoys[i].crashers - (met ? convoys[i].crossed : 0);
        if (crashers > 0) {
            draw_convoy(arena, from, path_between(arena, from, to), along_of(arena, convoys[i]),
                        crashers);
        }
    }
}

static void preload(Arena *arena)
{
    static const Sound sounds[] = {SOUND_SEND, SOUND_KNOCK, SOUND_CANCEL, SOUND_CLASH};
    draw_preload(arena->canvas, true);
    for (int seat = 0; seat < seat_count(arena); seat++) {
        draw_convoy(arena, seat, (Path){0}, 0, 1);
    }
    draw_preload(arena->canvas, false);
    for (int i = 0; i < COUNT_OF(sounds); i++) {
        sound_prepare(&arena->frontend->speaker, sounds[i]);
    }
    arena->preloaded_at = arena->now;
}

void traffic_draw(Arena *arena)
{
    for (int from = 0; from < seat_count(arena); from++) {
        for (int to = 0; to < seat_count(arena); to++) {
            draw_convoys(arena, from, to);
        }
    }
    particles_draw(&arena->particles, arena->frontend);
    if (arena->now - arena->preloaded_at > PRELOAD_GAP) {
        preload(arena);
    }
}
