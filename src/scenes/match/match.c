/* Playing a Cook-off: runs the bout at its fixed rate, and gives each device to its seat. */
#include "match_parts.h"
#include "view/kitchen_view.h"
#include "view/layout.h"
#include "view/seats.h"

#define VERDICT_SECONDS 3.5f
#define HURRY 4.0f
#define HURRY_BOX ((Box){40, 240, 240, 44})
#define RESUME_BEAT 0.4f
#define RESUME_SECONDS (3 * RESUME_BEAT)

Phrase match_foul_words(const Frontend *frontend, const Bout *bout)
{
    if (bout->foul == FOUL_NONE) {
        return (Phrase){""};
    }
    return say_of_seat(frontend, bout->foul == FOUL_DRIFT ? "match.foul_drift" : "match.foul_move",
                       &bout->match.setup, bout->foul_seat);
}

/* A bit for each. */
static int players_of(const Bout *bout)
{
    int seats = 0;
    for (int seat = 0; seat < bout->match.setup.seat_count; seat++) {
        seats |= (bout->cooks[seat] == COOK_PLAYER) << seat;
    }
    return seats;
}

static bool shares_screen(const Bout *bout)
{
    int seats = players_of(bout);
    return (seats & (seats - 1)) != 0;
}

Vec match_least_window(const Bout *bout)
{
    return shares_screen(bout) ? stage_least_room(bout->match.setup.seat_count, players_of(bout))
                               : (Vec){0, 0};
}

static bool is_pointer(DeviceId device)
{
    return device == DEVICE_ID_MOUSE || device == DEVICE_ID_TOUCH;
}

/* Or NO_SEAT. */
static int seat_of(const MatchScene *self, DeviceId device)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        DeviceId own = self->locals.devices[seat];
        if ((self->locals.seats >> seat & 1) != 0 &&
            (own == ANY_DEVICE || own == device || (is_pointer(own) && is_pointer(device)))) {
            return seat;
        }
    }
    return NO_SEAT;
}

/* The seat that a device speaks for, though it may drive none. */
static int seat_near(const MatchScene *self, DeviceId device)
{
    int seat = seat_of(self, device);
    for (int local = 0; local < MAX_SEATS && seat == NO_SEAT; local++) {
        seat = (self->locals.seats >> local & 1) != 0 ? local : NO_SEAT;
    }
    return seat != NO_SEAT ? seat : 0;
}

static void finish(MatchScene *self)
{
    Scene *scene = &self->scene;
    self->finished = true;
    self->leaving.seat = NO_SEAT;
    arena_await(self->arena, NO_SEAT, 0);
    arena_halt(self->arena, match_foul_words(scene->frontend, self->bout).text);
    scene_report(scene, MATCH_OVER, 0);
}

static void run(MatchScene *self, float seconds)
{
    const Spectator spectator = {self->arena, arena_command, arena_ticked};
    self->ticks_owed += seconds * TICKS_PER_SECOND;
    while (self->ticks_owed >= 1 && !bout_is_over(self->bout)) {
        self->ticks_owed--;
        bout_step(self->bout, &spectator);
    }
    if (bout_is_over(self->bout)) {
        finish(self);
    }
}

/* Once the last player has seen his fall, he needn't sit through the rest of the bots' round. */
static bool is_hurrying(const MatchScene *self)
{
    return self->unplayed > ENDING_SECONDS;
}

static bool is_left_to_bots(const MatchScene *self)
{
    const Standings *standings = match_standings(&self->bout->match);
    return !self->online && self->locals.seats != 0 && standings->phase == PHASE_COOKING &&
           (standings->cooking & self->locals.seats) == 0;
}

/* Everyone gets a moment to find his keys again. */
static void count_in(MatchScene *self, float seconds)
{
    float beats = ceilf(self->resuming / RESUME_BEAT);
    self->resuming = self->paused ? RESUME_SECONDS : fmaxf(self->resuming - seconds, 0);
    if (self->paused || ceilf(self->resuming / RESUME_BEAT) < beats) {
        sound_play(&self->scene.frontend->speaker, self->resuming > 0 ? SOUND_BEAT : SOUND_GO);
    }
    self->paused = false;
}

static void update(Scene *scene, float seconds)
{
    MatchScene *self = (MatchScene *)scene;
    scene->out.hectic = true;
    if (self->paused || self->resuming > 0) {
        count_in(self, seconds);
        return;
    }
    self->unplayed = is_left_to_bots(self) ? self->unplayed + seconds : 0;
    seconds *= is_hurrying(self) ? HURRY : 1;
    scene->frontend->speaker.hushed = is_hurrying(self);
    if (self->finished) {
        self->ending += seconds;
    } else {
        run(self, seconds);
    }
    leaving_update(self, seconds);
    arena_update(self->arena, seconds, fminf(self->ticks_owed, 1));
    scene->frontend->speaker.hushed = false;
    arena_play_music(self->arena);
    scene->out.danger = self->finished ? 0 : arena_danger(self->arena);
    if (self->ending > VERDICT_SECONDS && scene->out.report.what == SCENE_SILENT) {
        scene_done(scene);
    }
}

static void draw_pause_button(MatchScene *self)
{
    Viewport kitchen = arena_booth(self->arena, seat_near(self, DEVICE_ID_MOUSE))->kitchen;
    widget_shortcut(&self->scene.ui, MATCH_PAUSE_BUTTON, viewport_to_outside(kitchen, PAUSE_POINT),
                    self->online ? "ui/button_exit" : "ui/button_pause",
                    (Look){.size = kitchen.scale * (self->online ? 0.875f : 1)});
}

static void draw_hurry(MatchScene *self)
{
    Canvas *canvas = self->scene.canvas;
    viewport_push(canvas, arena_booth(self->arena, seat_near(self, DEVICE_ID_MOUSE))->kitchen);
    draw_text(canvas, say(self->scene.frontend, "match.hurrying"), HURRY_BOX,
              text_wrapped(text_outlined(17, COLOUR_CREAM)));
    viewport_pop(canvas);
}

static void draw(Scene *scene)
{
    MatchScene *self = (MatchScene *)scene;
    arena_draw(self->arena, self->paused || self->resuming > 0);
    if (self->resuming > 0 && !self->paused) {
        arena_draw_count(self->arena, self->resuming, RESUME_BEAT);
    } else if (is_hurrying(self)) {
        draw_hurry(self);
    }
    viewport_push(scene->canvas, (Viewport){.scale = 1, .clip = canvas_extent(scene->canvas)});
    if (self->leaving.seat != NO_SEAT) {
        leaving_draw(self);
    } else if (!self->finished) {
        draw_pause_button(self);
    }
    viewport_pop(scene->canvas);
}

static void ask_to_stop(MatchScene *self, DeviceId device)
{
    if (self->online) {
        leaving_ask(self, seat_near(self, device));
        return;
    }
    self->paused = true;
    arena_relax(self->arena, self->locals.seats);
    self->scene.out.part = match_pause_scene(self);
}

/* A pad that has no seat can't stop the match, by its buttons or by its plug. */
static bool is_bystander(const MatchScene *self, DeviceId device)
{
    return device >= DEVICE_ID_FIRST_PAD && self->locals.seats != 0 &&
           seat_of(self, device) == NO_SEAT;
}

static bool input(Scene *scene, const InputEvent *event)
{
    MatchScene *self = (MatchScene *)scene;
    int seat = seat_of(self, event->device_id);
    bool pausing = event->type == INPUT_ACTION_DOWN && event->action == ACTION_PAUSE;
    bool asked = self->leaving.seat != NO_SEAT && (seat == self->leaving.seat || seat == NO_SEAT);
    if (self->finished || is_bystander(self, event->device_id)) {
        return true;
    }
    if (event->type == INPUT_INTERRUPTED && (self->online || self->locals.seats == 0)) {
        arena_relax(self->arena, self->locals.seats);
    } else if (asked) {
        leaving_input(self, event);
        return true;
    } else if (pausing || event->type == INPUT_INTERRUPTED) {
        sound_play(&scene->frontend->speaker, SOUND_CLICK);
        ask_to_stop(self, event->device_id);
    } else if (seat != NO_SEAT && !self->paused && self->resuming == 0) {
        arena_input(self->arena, seat, event);
    }
    return event->type > INPUT_POINTER_UP || self->leaving.seat != NO_SEAT;
}

static void choose(Scene *scene, Choice choice)
{
    if (choice.type == CHOICE_CONTROL && choice.id == MATCH_PAUSE_BUTTON) {
        ask_to_stop((MatchScene *)scene, DEVICE_ID_MOUSE);
    }
}

static void close_match(Scene *scene)
{
    arena_close(((MatchScene *)scene)->arena);
}

Scene *match_scene(Frontend *frontend, Bout *bout, Seating seating, Preferences *preferences)
{
    static const SceneType type = {.name = "match",
                                   .map = MAP_PLAY,
                                   .update = update,
                                   .draw = draw,
                                   .input = input,
                                   .choose = choose,
                                   .close = close_match};
    MatchScene *self = scene_new(frontend, &type, sizeof *self);
    for (int seat = 0; seat < bout->match.setup.seat_count; seat++) {
        DeviceId device = seating.devices[seat];
        if (bout->cooks[seat] == COOK_PLAYER) {
            self->locals.devices[seat] = device;
            self->scene.splits_keyboard |=
                device == DEVICE_ID_LEFT_KEYS || device == DEVICE_ID_RIGHT_KEYS;
        }
    }
    self->locals.seats = players_of(bout);
    self->locals.unaided = seating.online || shares_screen(bout);
    self->scene.least_window = match_least_window(bout);
    self->bout = bout;
    self->hosting = seating.hosting;
    self->preferences = preferences;
    self->online = seating.online;
    self->leaving.seat = NO_SEAT;
    self->arena = arena_open(frontend, &bout->match, self->locals, 0);
    self->scene.vista = arena_vista();
    return &self->scene;
}

void match_scene_await(Scene *match, int seat, int seconds)
{
    MatchScene *self = (MatchScene *)match;
    arena_await(self->arena, self->finished ? NO_SEAT : seat, seconds);
}
