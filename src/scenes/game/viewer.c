/* Watching a replay, with pause, speeds and a seek bar. */
#include "viewer.h"

#include "modes/mode_screens.h"
#include "scenes/shelf.h"

#define THINKING_TICKS (0.8f * TICKS_PER_SECOND)

enum { BUILD = PLAYBACK_OWN };

/* Where the clock stops between moves, a replay would run them together without a wait. */
static float ticks_to_wait(const Kitchen *kitchen)
{
    const ModeScreens *screens = mode_screens(kitchen->setup.mode);
    return screens->waits != NULL && screens->waits(kitchen) ? THINKING_TICKS : 0;
}

static void seek(Viewer *self, int tick)
{
    const Kitchen *kitchen = &self->replay->kitchen;
    replay_seek(self->replay, tick);
    kitchen_view_close(self->view);
    self->view = kitchen_view_open(self->scene.frontend, kitchen, NULL, false);
    self->scene.vista.game = self->view;
    playback_cue(&self->playback, ticks_to_wait(kitchen));
}

static void show_tick(void *view, int seat, const EventList *events)
{
    (void)seat;
    kitchen_view_tick(view, events);
}

static void update(Scene *scene, float seconds)
{
    Viewer *self = (Viewer *)scene;
    Playback *playback = &self->playback;
    if (!playback_begin(playback, scene, self->replay, &seconds)) {
        return;
    }
    while (playback->ticks_owed >= 1 && !replay_is_at_end(self->replay)) {
        replay_step(self->replay, &(Spectator){.self = self->view, .ticked = show_tick});
        playback->ticks_owed -= 1 + ticks_to_wait(&self->replay->kitchen);
    }
    kitchen_view_update(self->view, seconds, clamp(playback->ticks_owed, 0, 1));
    playback_end(scene);
    audio_music(scene->frontend->speaker.audio, kitchen_view_music(&self->replay->kitchen), true);
}

static void draw(Scene *scene)
{
    Viewer *self = (Viewer *)scene;
    kitchen_view_draw(self->view);
    playback_draw(&self->playback, scene, self->replay,
                  self->replay->kitchen.setup.gadget_count > 0 ? "ui/button_shelf" : NULL);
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
        scene->out.part = build_scene(scene->frontend, &self->replay->kitchen);
    } else if (choice.type == CHOICE_CONTROL && choice.id == PLAYBACK_DOWNLOAD) {
        scene_report(scene, VIEWER_DOWNLOAD, 0);
    } else if (playback_choose(&self->playback, scene, self->replay, choice, &tick)) {
        seek(self, tick);
    }
}

static void close_viewer(Scene *scene)
{
    Viewer *self = (Viewer *)scene;
    audio_music(scene->frontend->speaker.audio, "menu", true);
    kitchen_view_close(self->view);
    replay_free(self->replay);
}

Scene *viewer_scene(Frontend *frontend, Replay *replay)
{
    static const SceneType type = {.name = "viewer",
                                   .update = update,
                                   .draw = draw,
                                   .input = input,
                                   .choose = choose,
                                   .close = close_viewer};
    Viewer *self = scene_new(frontend, &type, sizeof *self);
    self->replay = replay;
    self->scene.ui.focus = PLAYBACK_PLAY;
    seek(self, 0);
    return &self->scene;
}

const Recording *viewer_recording(const Scene *scene)
{
    return &((const Viewer *)scene)->replay->game;
}
