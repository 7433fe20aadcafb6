/* Watching the replay of a whole match. */
#include "match_viewer.h"

#include "view/layout.h"

static void explain_ending(MatchViewer *self)
{
    const Frontend *frontend = self->scene.frontend;
    const Bout *bout = self->replay->bout;
    if (bout->foul != FOUL_NONE) {
        arena_halt(self->arena, match_foul_words(frontend, bout).text);
    } else if (replay_is_at_end(self->replay) && !bout_is_over(bout)) {
        arena_halt(self->arena, say(frontend, "match.cut_short"));
    }
}

static void seek(MatchViewer *self, int tick)
{
    arena_close(self->arena);
    replay_seek(self->replay, tick);
    self->arena =
        arena_open(self->scene.frontend, &self->replay->bout->match, (Locals){0}, KERB_BOX.h);
    playback_cue(&self->playback, 0);
    explain_ending(self);
}

static void update(Scene *scene, float seconds)
{
    MatchViewer *self = (MatchViewer *)scene;
    Playback *playback = &self->playback;
    if (!playback_begin(playback, scene, self->replay, &seconds)) {
        return;
    }
    while (playback->ticks_owed >= 1 && !replay_is_at_end(self->replay)) {
        playback->ticks_owed--;
        replay_step(self->replay, &(Spectator){.self = self->arena, .ticked = arena_ticked});
    }
    explain_ending(self);
    arena_update(self->arena, seconds, clamp(playback->ticks_owed, 0, 1));
    playback_end(scene);
    arena_play_music(self->arena);
}

/* The kerb under the controls runs on to the window's edges. */
static void draw_kerb(Canvas *canvas)
{
    Box all = canvas_extent(canvas);
    viewport_push(canvas, (Viewport){.scale = 1, .clip = all});
    for (int out = 1; SCREEN_WIDTH * (float)(out - 1) < -all.x; out++) {
        draw_art(canvas, "ui/kerb", (Vec){-SCREEN_WIDTH * (float)out, KERB_BOX.y});
        draw_art(canvas, "ui/kerb", (Vec){SCREEN_WIDTH * (float)out, KERB_BOX.y});
    }
    viewport_pop(canvas);
}

static void draw(Scene *scene)
{
    MatchViewer *self = (MatchViewer *)scene;
    arena_draw(self->arena, false);
    draw_kerb(scene->canvas);
    playback_draw(&self->playback, scene, self->replay, NULL);
}

static bool input(Scene *scene, const InputEvent *event)
{
    return playback_input(&((MatchViewer *)scene)->playback, scene, event);
}

static void choose(Scene *scene, Choice choice)
{
    MatchViewer *self = (MatchViewer *)scene;
    int tick;
    if (choice.type == CHOICE_CONTROL && choice.id == PLAYBACK_DOWNLOAD) {
        scene_report(scene, MATCH_DOWNLOAD, 0);
    } else if (playback_choose(&self->playback, scene, self->replay, choice, &tick)) {
        seek(self, tick);
    }
}

static void close_viewer(Scene *scene)
{
    MatchViewer *self = (MatchViewer *)scene;
    audio_music(scene->frontend->speaker.audio, "menu", true);
    arena_close(self->arena);
    replay_free(self->replay);
}

Scene *match_viewer_scene(Frontend *frontend, Replay *replay)
{
    static const SceneType type = {.name = "match_viewer",
                                   .update = update,
                                   .draw = draw,
                                   .input = input,
                                   .choose = choose,
                                   .close = close_viewer};
    MatchViewer *self = scene_new(frontend, &type, sizeof *self);
    self->replay = replay;
    self->scene.ui.focus = PLAYBACK_PLAY;
    self->scene.vista = arena_vista();
    seek(self, 0);
    return &self->scene;
}

const MatchRecording *match_viewer_recording(const Scene *scene)
{
    return &((const MatchViewer *)scene)->replay->bout->recording;
}
