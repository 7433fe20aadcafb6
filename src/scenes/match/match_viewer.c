/* Watching the replay of a whole match. */
#include "match_viewer.h"

#include "base/numbers.h"
#include "view/layout.h"

static int latest_clock(const Bout *bout)
{
    int clock = 0;
    for (int seat = 0; seat < bout->match.setup.seat_count; seat++) {
        clock = max_int(clock, bout->match.seats[seat].clock);
    }
    return clock;
}

/* A foul is found only by trying the tick after the last good one. */
static int length_of(const MatchRecording *recording)
{
    Bout *bout = bout_of_replay(recording);
    bout_catch_up(bout, LONGEST_MATCH, NULL);
    int ticks = latest_clock(bout) + (bout->foul != FOUL_NONE);
    bout_free(bout);
    return ticks;
}

static void explain_ending(MatchViewer *self)
{
    const Frontend *frontend = self->scene.frontend;
    if (self->bout->foul != FOUL_NONE) {
        arena_halt(self->arena, match_foul_words(frontend, self->bout).text);
    } else if (reel_is_at_end(self->reel) && !bout_is_over(self->bout)) {
        arena_halt(self->arena, say(frontend, "match.cut_short"));
    }
}

static void seek(MatchViewer *self, int tick)
{
    arena_close(self->arena);
    if (tick < self->reel.tick) {
        Bout *again = bout_of_replay(&self->bout->recording);
        bout_free(self->bout);
        self->bout = again;
    }
    self->reel.tick = min_int(tick, self->reel.ticks);
    bout_catch_up(self->bout, self->reel.tick, NULL);
    self->arena = arena_open(self->scene.frontend, &self->bout->match, (Locals){0}, KERB_BOX.h);
    playback_cue(&self->playback, 0);
    explain_ending(self);
}

static void update(Scene *scene, float seconds)
{
    MatchViewer *self = (MatchViewer *)scene;
    Playback *playback = &self->playback;
    if (!playback_begin(playback, scene, self->reel, &seconds)) {
        return;
    }
    while (playback->ticks_owed >= 1 && !reel_is_at_end(self->reel)) {
        playback->ticks_owed--;
        bout_catch_up(self->bout, ++self->reel.tick,
                      &(Spectator){.self = self->arena, .ticked = arena_ticked});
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
    playback_draw(&self->playback, scene, self->reel, NULL);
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
    } else if (playback_choose(&self->playback, scene, self->reel, choice, &tick)) {
        seek(self, tick);
    }
}

static void close_viewer(Scene *scene)
{
    MatchViewer *self = (MatchViewer *)scene;
    audio_music(scene->frontend->speaker.audio, "menu", true);
    arena_close(self->arena);
    bout_free(self->bout);
}

Scene *match_viewer_scene(Frontend *frontend, const MatchRecording *recording)
{
    static const SceneType type = {.name = "match_viewer",
                                   .update = update,
                                   .draw = draw,
                                   .input = input,
                                   .choose = choose,
                                   .close = close_viewer};
    MatchViewer *self = scene_new(frontend, &type, sizeof *self);
    self->bout = bout_of_replay(recording);
    self->reel.ticks = length_of(recording);
    self->scene.ui.focus = PLAYBACK_PLAY;
    self->scene.vista = arena_vista();
    seek(self, 0);
    return &self->scene;
}

const MatchRecording *match_viewer_recording(const Scene *scene)
{
    return &((const MatchViewer *)scene)->bout->recording;
}
