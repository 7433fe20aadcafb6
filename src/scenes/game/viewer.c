/* Watching a replay, with pause, speeds and a seek bar. */
#include "viewer.h"

#include "modes/mode_screens.h"
#include "scenes/shelf.h"
#include "view/layout.h"

#define BAR KERB_BOX
#define BAR_Y 466.0f
#define TRACK ((Box){110, BAR_Y - 3, 202, 14})
#define ICON_INSET 11.0f /* from the start of the track that it takes room from */
#define ICON_ROOM 34.0f
#define THINKING_TICKS (0.8f * TICKS_PER_SECOND)

enum { LEAVE, PLAY, SPEED, BUILD, DOWNLOAD, SEEK, KEY_STEPS = 40, LOUDEST_SPEED = 200 };

static const int SPEEDS[] = {100, 200, 400, 800, 50}; /* percent */

static bool is_at_end(const Viewer *self)
{
    return self->kitchen.tick >= self->recording.track.ticks;
}

/* Where the clock stops between moves, a replay would run them together without a wait. */
static float ticks_to_wait(const Kitchen *kitchen)
{
    const ModeScreens *screens = mode_screens(kitchen->setup.mode);
    return screens->waits != NULL && screens->waits(kitchen) ? THINKING_TICKS : 0;
}

/* The rules are fast enough that playing up to a tick again needs no snapshots. */
static void seek(Viewer *self, int tick)
{
    const Recording *recording = &self->recording;
    Kitchen *kitchen = &self->kitchen;
    if (tick <= kitchen->tick) {
        kitchen_start(kitchen, &recording->setup, recording->seed);
    }
    while (kitchen->tick < min_int(tick, recording->track.ticks)) {
        kitchen_tick(kitchen, track_command_at(&recording->track, kitchen->tick), NULL);
    }
    kitchen_view_close(self->view);
    self->view = kitchen_view_open(self->scene.frontend, kitchen, NULL, false);
    self->scene.vista.game = self->view;
    self->ticks_owed = -ticks_to_wait(kitchen);
    self->after_end = 0;
}

static void update(Scene *scene, float seconds)
{
    Viewer *self = (Viewer *)scene;
    if (self->paused || scene->ui.pressed == SEEK) {
        return;
    }
    seconds *= is_at_end(self) ? 1 : ratio(SPEEDS[self->speed], 100);
    self->after_end += is_at_end(self) ? seconds : 0;
    self->paused = self->after_end > ENDING_SECONDS;
    scene->frontend->speaker.hushed = SPEEDS[self->speed] > LOUDEST_SPEED;
    self->ticks_owed += seconds * TICKS_PER_SECOND;
    while (self->ticks_owed >= 1 && !is_at_end(self)) {
        EventList events;
        events.count = 0;
        kitchen_tick(&self->kitchen, track_command_at(&self->recording.track, self->kitchen.tick),
                     &events);
        kitchen_view_tick(self->view, &events);
        self->ticks_owed -= 1 + ticks_to_wait(&self->kitchen);
    }
    kitchen_view_update(self->view, seconds, clamp(self->ticks_owed, 0, 1));
    scene->frontend->speaker.hushed = false;
    audio_music(scene->frontend->speaker.audio, kitchen_view_music(&self->kitchen), true);
}

static void draw_seek_bar(Viewer *self, Box track)
{
    Scene *scene = &self->scene;
    int ticks = max_int(self->recording.track.ticks, 1);
    /* A pointer can land on any tick, but keys need to cross the game in a few presses. */
    int step = frontend_uses_keys(scene->frontend) ? max_int(ticks / KEY_STEPS, 1) : 1;
    Slide slide = {.value = self->kitchen.tick, .high = ticks, .step = step};
    Box reach = {track.x - 4, BAR.y, track.w + 8, BAR.h};
    if (ui_control(&scene->ui,
                   (Control){.id = SEEK, .box = reach, .slide = widget_slide_on(slide, track)})
            .lit) {
        widget_highlight(scene->canvas, box_inset(reach, 0, 2));
    }
    widget_track(scene->canvas, track, slide, scene->ui.pressed == SEEK);
    draw_text(scene->canvas, phrase_time(self->kitchen.tick).text,
              (Box){track.x, BAR.y + 2, track.w, 12}, text_outlined(11, COLOUR_CREAM));
}

static void draw_before_track(Ui *ui, int id, const char *art, Box *track)
{
    widget_icon(ui, id, (Vec){track->x + ICON_INSET, BAR_Y}, art, (Look){.size = 0.875f});
    track->x += ICON_ROOM;
    track->w -= ICON_ROOM;
}

static void draw(Scene *scene)
{
    Viewer *self = (Viewer *)scene;
    Ui *ui = &scene->ui;
    kitchen_view_draw(self->view);
    scene->frontend->moving = !self->paused;
    draw_art(scene->canvas, "ui/kerb", box_corner(BAR));
    widget_shortcut(ui, LEAVE, (Vec){19, BAR_Y}, "ui/button_back", (Look){.size = 0.875f});
    widget_icon(ui, PLAY, (Vec){53, BAR_Y}, self->paused ? "ui/button_play" : "ui/button_pause",
                (Look){.size = self->paused ? 0.875f : 1});
    widget_icon(ui, SPEED, (Vec){87, BAR_Y}, "ui/button_faster", (Look){.size = 0.875f});
    if (self->speed != 0) {
        draw_text(scene->canvas,
                  text_of(scene->frontend->texts, "specials.speed_%d", SPEEDS[self->speed]),
                  (Box){80, BAR.y + 15, 28, 15}, text_outlined(12, COLOUR_GOLD));
    }
    Box track = TRACK;
    if (self->kitchen.setup.gadget_count > 0) {
        draw_before_track(ui, BUILD, "ui/button_shelf", &track);
    }
    if (scene->frontend->host.downloads != NULL) {
        draw_before_track(ui, DOWNLOAD, "ui/button_download", &track);
    }
    draw_seek_bar(self, track);
}

static bool input(Scene *scene, const InputEvent *event)
{
    Viewer *self = (Viewer *)scene;
    bool pressed = event->type == INPUT_ACTION_DOWN;
    self->paused |= event->type == INPUT_INTERRUPTED;
    /* The seek bar has a use for left and right, so up and down are the way on and off it. */
    if (pressed && (event->action == ACTION_UP || event->action == ACTION_DOWN)) {
        scene->ui.focus = scene->ui.focus == SEEK ? PLAY : SEEK;
        return true;
    }
    return false;
}

static void choose(Scene *scene, Choice choice)
{
    Viewer *self = (Viewer *)scene;
    if (choice.type == CHOICE_PAGE) {
        seek(self, max_int(self->kitchen.tick + 10 * TICKS_PER_SECOND * choice.value, 0));
    } else if (choice.type == CHOICE_BACK || choice.id == LEAVE) {
        scene_done(scene);
    } else if (choice.id == SPEED) {
        self->speed = (self->speed + 1) % COUNT_OF(SPEEDS);
    } else if (choice.id == BUILD) {
        scene->out.part = build_scene(scene->frontend, &self->kitchen);
    } else if (choice.id == DOWNLOAD) {
        scene_report(scene, VIEWER_DOWNLOAD, 0);
    } else if (choice.id == SEEK) {
        seek(self, choice.value);
    } else {
        self->paused = !self->paused;
        if (!self->paused && is_at_end(self)) {
            seek(self, 0);
        }
    }
}

static void close_viewer(Scene *scene)
{
    Viewer *self = (Viewer *)scene;
    audio_music(scene->frontend->speaker.audio, "menu", true);
    kitchen_view_close(self->view);
    recording_free(&self->recording);
}

Scene *viewer_scene(Frontend *frontend, const Recording *recording)
{
    static const SceneType type = {.name = "viewer",
                                   .update = update,
                                   .draw = draw,
                                   .input = input,
                                   .choose = choose,
                                   .close = close_viewer};
    Viewer *self = scene_new(frontend, &type, sizeof *self);
    self->recording = recording_copy(recording);
    self->scene.ui.focus = PLAY;
    seek(self, 0);
    return &self->scene;
}

const Recording *viewer_recording(const Scene *scene)
{
    return &((const Viewer *)scene)->recording;
}
