/* Playing a Cook-off: runs the bout at its fixed rate, and shows each kitchen. */
#include "scenes/match.h"

#include "platform/viewport.h"
#include "view/kitchen_view.h"

typedef struct MatchScene {
    Scene scene;
    Bout *bout;
    Bout *replay; /* which it owns */
    Seating seating;
    Hand hands[MAX_SEATS];
    KitchenView *views[MAX_SEATS];
    float ticks_owed;
    float ending;
    int awaited, seconds_left;
} MatchScene;

static void open_kitchen(MatchScene *self, int seat)
{
    const Kitchen *kitchen = &self->bout->match.seats[seat].kitchen;
    Hand *hand = self->bout->cooks[seat] == COOK_PLAYER ? &self->hands[seat] : NULL;
    self->hands[seat] = hand_start(self->scene.frontend, kitchen);
    kitchen_view_close(self->views[seat]);
    self->views[seat] = kitchen_view_open(self->scene.frontend, kitchen, hand, false);
}

static Command command(void *scene, int seat)
{
    return hand_next_command(&((MatchScene *)scene)->hands[seat]);
}

static void ticked(void *scene, int seat, const EventList *events)
{
    MatchScene *self = scene;
    const Seat *own = &self->bout->match.seats[seat];
    if (own->standings.phase == PHASE_COUNTDOWN && own->standings.phase_age == 0) {
        open_kitchen(self, seat);
    } else if (match_seat_is_cooking(own) || events->count > 0) {
        kitchen_view_tick(self->views[seat], events);
    }
}

static void update(Scene *scene, float seconds)
{
    MatchScene *self = (MatchScene *)scene;
    self->ticks_owed += seconds * TICKS_PER_SECOND;
    while (self->ticks_owed >= 1 && !bout_is_over(self->bout)) {
        self->ticks_owed--;
        bout_step(self->bout, &(Spectator){self, command, ticked});
    }
    for (int seat = 0; seat < self->bout->match.setup.seat_count; seat++) {
        kitchen_view_update(self->views[seat], seconds, fminf(self->ticks_owed, 1));
    }
    if (self->ending > ENDING_SECONDS) {
        scene_done(scene);
    } else if (bout_is_over(self->bout)) {
        if (self->ending == 0 && self->replay == NULL) {
            scene_report(scene, MATCH_OVER, 0);
        }
        self->ending += seconds;
    }
}

static Viewport viewport_of(int seat)
{
    return viewport_fitting((Box){seat % 2 == 0 ? 0 : 160, seat < 2 ? 0 : 240, 160, 240});
}

static void draw(Scene *scene)
{
    MatchScene *self = (MatchScene *)scene;
    draw_fill(scene->canvas, SCREEN_BOX, COLOUR_NIGHT);
    for (int seat = 0; seat < self->bout->match.setup.seat_count; seat++) {
        viewport_push(scene->canvas, viewport_of(seat));
        kitchen_view_draw(self->views[seat]);
        viewport_pop(scene->canvas);
    }
}

static bool input(Scene *scene, const InputEvent *event)
{
    MatchScene *self = (MatchScene *)scene;
    if (event->type == INPUT_ACTION_DOWN && event->action == ACTION_PAUSE) {
        scene_report(scene, self->replay != NULL ? SCENE_DONE : MATCH_LEAVE, 0);
    }
    for (int seat = 0; seat < self->bout->match.setup.seat_count; seat++) {
        DeviceId device = self->seating.devices[seat];
        if (self->bout->cooks[seat] == COOK_PLAYER &&
            (device == ANY_DEVICE || device == event->device_id)) {
            InputEvent inside = *event;
            inside.at = viewport_to_inside(viewport_of(seat), event->at);
            hand_input(&self->hands[seat], &inside);
        }
    }
    return true;
}

static void close_match(Scene *scene)
{
    MatchScene *self = (MatchScene *)scene;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        kitchen_view_close(self->views[seat]);
    }
    bout_free(self->replay);
}

Scene *match_scene(Frontend *frontend, Bout *bout, Seating seating, Preferences *preferences)
{
    static const SceneType type = {.name = "match",
                                   .music = "play_b",
                                   .map = MAP_PLAY,
                                   .update = update,
                                   .draw = draw,
                                   .input = input,
                                   .close = close_match};
    (void)preferences;
    MatchScene *self = scene_new(frontend, &type, sizeof *self);
    self->bout = bout;
    self->seating = seating;
    for (int seat = 0; seat < bout->match.setup.seat_count; seat++) {
        open_kitchen(self, seat);
    }
    return &self->scene;
}

void match_scene_await(Scene *match, int seat, int seconds)
{
    ((MatchScene *)match)->awaited = seat;
    ((MatchScene *)match)->seconds_left = seconds;
}

Scene *match_viewer_scene(Frontend *frontend, const MatchRecording *recording)
{
    Bout *replay = bout_of_replay(recording);
    Scene *scene = match_scene(frontend, replay, (Seating){0}, NULL);
    ((MatchScene *)scene)->replay = replay;
    return scene;
}
