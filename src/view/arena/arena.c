/* Each seat's hand and kitchen view, and the order that the arena's layers are drawn in. */
#include "arena_state.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "kitchen/view_state.h"

#include <stdlib.h>

#define FRAME_WIDTH 2.0f
#define FRAME_INK 1.2f
#define STALLED_AFTER 0.1f /* with no tick, after which a kitchen is drawn where it stands */
#define POP_TIME 0.22f

enum { DISTANT_NEIGHBOURS = 8, POP_STEPS = 8 };

static void open_kitchen(Arena *arena, int seat)
{
    SeatView *self = &arena->seats[seat];
    const Kitchen *kitchen = &arena->match->seats[seat].kitchen;
    kitchen_view_close(self->view);
    self->hand = hand_start(&self->frontend, kitchen);
    self->view = kitchen_view_open(&self->frontend, kitchen,
                                   is_local(arena, seat) ? &self->hand : NULL, false);
    self->ended = kitchen->outcome != OUTCOME_PLAYING;
    kitchen_view_set_seat(self->view, arena->match, seat);
}

/* Leads are spread from left to right as they are on the screen. */
static void place_speakers(Arena *arena)
{
    float left = INFINITY;
    float right = -INFINITY;
    int heard = 0;
    for (int seat = 0; seat < seat_count(arena); seat++) {
        if (is_lead(arena, seat)) {
            left = fminf(left, arena_booth(arena, seat)->kitchen.origin.x);
            right = fmaxf(right, arena_booth(arena, seat)->kitchen.origin.x);
            heard++;
        }
    }
    for (int seat = 0; seat < seat_count(arena); seat++) {
        Speaker *speaker = &arena->seats[seat].frontend.speaker;
        float x = arena_booth(arena, seat)->kitchen.origin.x;
        speaker->neighbours = heard - 1;
        speaker->side = right > left ? mix(-1, 1, progress(x, left, right)) : 0;
    }
}

static bool has_strips(const Arena *arena)
{
    bool strips = false;
    for (int seat = 0; seat < seat_count(arena); seat++) {
        strips |= arena_booth(arena, seat)->is_strip;
    }
    return strips;
}

/* A strip is too little for one who is only watching. */
static void arrange(Arena *arena)
{
    Box extent = canvas_extent(arena->canvas);
    Box room = extent;
    room.h = arena->foot > 0 ? SCREEN_HEIGHT - arena->foot - room.y : room.h;
    arena->extent = extent;
    arena->stage = stage_arrange(room, seat_count(arena), arena->leads);
    if (arena->watching && has_strips(arena)) {
        arena->stage = stage_arrange(room, seat_count(arena), (1 << seat_count(arena)) - 1);
    }
    place_speakers(arena);
}

/* Once they have seen their fall, players have nothing to do but watch, until the next round. */
static void follow_players(Arena *arena)
{
    bool playing = false;
    for (int seat = 0; seat < seat_count(arena); seat++) {
        playing |= is_lead(arena, seat) && !arena->seats[seat].ended;
    }
    arena->played_at = playing ? arena->now : arena->played_at;
    bool left_out =
        arena->standings.phase == PHASE_COOKING && arena->now - arena->played_at > ENDING_SECONDS;
    if (arena->watching ? playing : left_out) {
        arena->watching = !arena->watching;
        arrange(arena);
    }
}

/* Passes on to a seat what has changed in the scene's frontend. */
static SeatView *refreshed(Arena *arena, int seat)
{
    const Frontend *shared = arena->frontend;
    Frontend *own = &arena->seats[seat].frontend;
    own->speaker.now = arena->distant.now = shared->speaker.now;
    own->speaker.hushed = shared->speaker.hushed || !is_lead(arena, seat);
    arena->distant.hushed = shared->speaker.hushed;
    own->toast = is_lead(arena, seat) ? shared->toast : NULL;
    return &arena->seats[seat];
}

static void seat_frontend(Arena *arena, int seat)
{
    Frontend *own = &arena->seats[seat].frontend;
    *own = *arena->frontend;
    own->random = random_seeded((uint64_t)random_below(&arena->frontend->random, INT32_MAX), seat);
    own->settings = is_lead(arena, seat) ? &arena->leading : &arena->calm;
    own->own_device = is_local(arena, seat) ? arena->locals.devices[seat] : DEVICE_ID_MOUSE;
    own->has_own_device = own->own_device != DEVICE_ID_NONE;
}

Arena *arena_open(Frontend *frontend, const Match *match, Locals locals, float foot)
{
    Arena *arena = memory_new(sizeof *arena);
    arena->frontend = frontend;
    arena->canvas = frontend->canvas;
    arena->match = match;
    arena->locals = locals;
    arena->leads = locals.seats != 0 ? locals.seats : (1 << match->setup.seat_count) - 1;
    arena->foot = foot;
    arena->now = CLOCK_START;
    arena->standings = *match_standings(match);
    arena->distant = frontend->speaker;
    arena->distant.neighbours = DISTANT_NEIGHBOURS;
    arena->awaited = NO_SEAT;
    arena->leading = arena->calm = *frontend->settings;
    arena->leading.of[SETTING_HINTS] &= !locals.unaided;
    arena->leading.of[SETTING_TURNS] = 0; /* a match never waits, so nor should its hints */
    arena->calm.of[SETTING_REDUCED_MOTION] = 1;
    for (int seat = 0; seat < seat_count(arena); seat++) {
        seat_frontend(arena, seat);
        open_kitchen(arena, seat);
    }
    arrange(arena);
    return arena;
}

void arena_close(Arena *arena)
{
    for (int seat = 0; arena != NULL && seat < MAX_SEATS; seat++) {
        kitchen_view_close(arena->seats[seat].view);
    }
    free(arena);
}

Vista arena_vista(void)
{
    return (Vista){.venue = backdrop_venue(), .overflows = true};
}

const Booth *arena_booth(const Arena *arena, int seat)
{
    return &arena->stage.booths[seat];
}

static bool only_moves(const InputEvent *event)
{
    bool steering = event->action <= ACTION_RIGHT;
    return event->type == INPUT_POINTER_MOVE || (event->type == INPUT_ACTION_DOWN && steering);
}

void arena_input(Arena *arena, int seat, const InputEvent *event)
{
    SeatView *self = refreshed(arena, seat);
    InputEvent inside = *event;
    inside.at = viewport_to_inside(arena_booth(arena, seat)->kitchen, event->at);
    if (match_seat_is_cooking(&arena->match->seats[seat]) || only_moves(event)) {
        hand_input(&self->hand, &inside);
    }
}

void arena_relax(Arena *arena, int seats)
{
    for (int seat = 0; seat < seat_count(arena); seat++) {
        if ((seats >> seat & 1) != 0) {
            hand_relax(&arena->seats[seat].hand);
        }
    }
}

Command arena_command(void *arena, int seat)
{
    Arena *self = arena;
    return match_seat_is_cooking(&self->match->seats[seat])
               ? hand_next_command(&self->seats[seat].hand)
               : NO_COMMAND;
}

static bool begins_round(const EventList *events)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->type == EVENT_PHASE_BEGAN && event->level == PHASE_COUNTDOWN) {
            return true;
        }
    }
    return false;
}

void arena_ticked(void *arena, int seat, const EventList *events)
{
    Arena *self = arena;
    SeatView *own = refreshed(self, seat);
    const Seat *ticked = &self->match->seats[seat];
    own->ticked_at = self->now;
    if (begins_round(events)) {
        open_kitchen(self, seat);
    } else if (!own->ended) {
        kitchen_view_tick(own->view, events);
        own->ended = ticked->kitchen.outcome != OUTCOME_PLAYING;
    }
    traffic_react(self, seat, events);
}

void arena_update(Arena *arena, float seconds, float between)
{
    arena->between = between;
    for (int seat = 0; seat < seat_count(arena); seat++) {
        SeatView *self = refreshed(arena, seat);
        bool running = match_seat_is_cooking(&arena->match->seats[seat]) &&
                       arena->now - self->ticked_at < STALLED_AFTER;
        kitchen_view_update(self->view, seconds, running ? between : 1);
    }
    arena->now += seconds;
    traffic_update(arena);
    announcer_update(arena);
    follow_players(arena);
    particles_update(&arena->particles, seconds);
}

Vec popping(const Arena *arena, float seconds)
{
    float zoom = frontend_is_calm(arena->frontend) ? 1 : ease_pop(seconds / POP_TIME);
    return zoomed(roundf(POP_STEPS * zoom) / POP_STEPS);
}

/* Only its edges, since whatever is under a kitchen is painted in vain. */
static void draw_frame(Canvas *canvas, Box box, float width, Colour colour)
{
    draw_fill(canvas, (Box){box.x - width, box.y, width + 1, box.h}, colour);
    draw_fill(canvas, (Box){box.x + box.w - 1, box.y, width + 1, box.h}, colour);
    draw_fill(canvas, (Box){box.x - width, box.y + box.h - 1, box.w + 2 * width, width + 1},
              colour);
}

static void draw_kitchen(Arena *arena, int seat, bool covered)
{
    const Booth *booth = arena_booth(arena, seat);
    SeatView *self = refreshed(arena, seat);
    viewport_push(arena->canvas, booth->kitchen);
    if (booth->is_strip) {
        kitchen_view_draw_walk(self->view);
    } else {
        kitchen_view_draw(self->view);
    }
    if (covered && !booth->is_strip) {
        draw_fill(arena->canvas, BOARD_BOX, COLOUR_NIGHT);
        tray_draw_sockets(self->view, 1);
    }
    if (!booth->is_strip) { /* where the scene has one Pause button */
        seat_draw_badge(arena->canvas, seat, PAUSE_POINT);
    }
    announcer_draw_on_kitchen(arena, seat, covered);
    viewport_pop(arena->canvas);
}

/* Whatever flies passes behind the kitchens that are played here. */
void arena_draw(Arena *arena, bool covered)
{
    Canvas *canvas = arena->canvas;
    Box extent = canvas_extent(canvas);
    if (extent.w != arena->extent.w || extent.h != arena->extent.h) {
        arrange(arena);
    }
    int in_front = arena->locals.seats;
    viewport_push(canvas, (Viewport){.scale = 1, .clip = arena->extent});
    backdrop_draw(arena);
    for (int seat = 0; seat < seat_count(arena); seat++) {
        Box box = arena_booth(arena, seat)->kitchen.clip;
        draw_frame(canvas, box, FRAME_WIDTH + FRAME_INK, COLOUR_INK);
        draw_frame(canvas, box, FRAME_WIDTH, seat_colour(seat));
    }
    for (int seat = 0; seat < seat_count(arena); seat++) {
        if ((in_front >> seat & 1) == 0) {
            draw_kitchen(arena, seat, covered);
        }
        marquee_draw(arena, seat);
    }
    traffic_draw(arena);
    for (int seat = 0; seat < seat_count(arena); seat++) {
        if ((in_front >> seat & 1) != 0) {
            draw_kitchen(arena, seat, covered);
        }
    }
    announcer_draw(arena);
    viewport_pop(canvas);
    frontend_keep_moving(arena->frontend);
}

float arena_danger(const Arena *arena)
{
    float danger = 0;
    for (int seat = 0; seat < seat_count(arena); seat++) {
        if (is_local(arena, seat) && match_seat_is_cooking(&arena->match->seats[seat])) {
            danger = fmaxf(danger, kitchen_view_danger(arena->seats[seat].view));
        }
    }
    return danger;
}

void arena_play_music(const Arena *arena)
{
    const Standings *standings = &arena->standings;
    const CookoffSpec *spec = &arena->match->setup.kitchen.cookoff;
    Audio *audio = arena->frontend->speaker.audio;
    if (arena->halt.text[0] != '\0' || standings->phase == PHASE_VERDICT) {
        audio_music(audio, NULL, false);
    } else if (standings->phase == PHASE_OVER) {
        bool won = standings->winner != NO_SEAT && is_lead(arena, standings->winner);
        audio_music(audio, won ? "win" : "lose", false);
    } else {
        bool rush = standings->phase == PHASE_COOKING && standings->phase_age >= spec->rush_after;
        audio_music(audio, rush ? "boss" : music_in_turn(standings->round), true);
    }
}
