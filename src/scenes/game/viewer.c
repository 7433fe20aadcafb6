/* Watching a replay, with pause, speeds and a seek bar. */
#include "viewer.h"

#include "modes/mode_screens.h"
#include "scenes/shelf.h"

#define THINKING_TICKS (0.8f * TICKS_PER_SECOND)

enum { BUILD = PLAYBACK_OWN };

static Reel reel_of(const Viewer *self)
{
    return (Reel){self->kitchen.tick, self->recording.track.ticks};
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
    playback_cue(&self->playback, ticks_to_wait(kitchen));
}

static void update(Scene *scene, float seconds)
{
    Viewer *self = (Viewer *)scene;
    Playback *playback = &self->playback;
    if (!playback_begin(playback, scene, reel_of(self), &seconds)) {
        return;
    }
    while (playback->ticks_owed >= 1 && !reel_is_at_end(reel_of(self))) {
        EventList events;
        events.count = 0;
        kitchen_tick(&self->kitchen, track_command_at(&self->recording.track, self->kitchen.tick),
                     &events);
        kitchen_view_tick(self->view, &events);
        playback->ticks_owed -= 1 + ticks_to_wait(&self->kitchen);
    }
    kitchen_view_update(self->view, seconds, clamp(playback->ticks_owed, 0, 1));
    playback_end(scene);
    audio_music(scene->frontend->speaker.audio, kitchen_view_music(&self->kitchen), true);
}

static void draw(Scene *scene)
{
    Viewer *self = (Viewer *)scene;
    kitchen_view_draw(self->view);
    playback_draw(&self->playback, scene, reel_of(self),
                  self->kitchen.setup.gadget_count > 0 ? "ui/button_shelf" : NULL);
}

static bool input(Scene *scene, const InputEvent *event)
{
    return playback_input(&((Viewer *)scene)->playback, scene, event);
}

static void choose(Scene *scene, Choice choice)
{
    Viewer *self = (Viewer *)scene;
    int tick;
    if (choice.type == CHOICE_CONTROL && choice.id == BUILD) {
        scene->out.part = build_scene(scene->frontend, &self->kitchen);
    } else if (choice.type == CHOICE_CONTROL && choice.id == PLAYBACK_DOWNLOAD) {
        scene_report(scene, VIEWER_DOWNLOAD, 0);
    } else if (playback_choose(&self->playback, scene, reel_of(self), choice, &tick)) {
        seek(self, tick);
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
    self->scene.ui.focus = PLAYBACK_PLAY;
    seek(self, 0);
    return &self->scene;
}

const Recording *viewer_recording(const Scene *scene)
{
    return &((const Viewer *)scene)->recording;
}
