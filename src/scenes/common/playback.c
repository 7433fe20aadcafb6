#include "playback.h"

#include "base/numbers.h"
#include "view/kitchen_view.h"
#include "view/layout.h"

#define BAR KERB_BOX
#define BAR_Y 466.0f
#define TRACK ((Box){110, BAR_Y - 3, 202, 14})
#define ICON_INSET 11.0f /* from the start of the track that it takes room from */
#define ICON_ROOM 34.0f
#define ICON_SIZE 0.875f

enum { KEY_STEPS = 40, LOUDEST_SPEED = 200, PAGE_TICKS = 10 * TICKS_PER_SECOND };

static const int SPEEDS[] = {100, 200, 400, 800, 50}; /* percent */

void playback_cue(Playback *playback, float wait)
{
    playback->ticks_owed = -wait;
    playback->after_end = 0;
}

bool playback_begin(Playback *playback, Scene *scene, const Replay *replay, float *seconds)
{
    if (playback->paused || scene->ui.pressed == PLAYBACK_SEEK) {
        return false;
    }
    *seconds *= replay_is_at_end(replay) ? 1 : ratio(SPEEDS[playback->speed], 100);
    playback->after_end += replay_is_at_end(replay) ? *seconds : 0;
    playback->paused = playback->after_end > ENDING_SECONDS;
    playback->ticks_owed += *seconds * TICKS_PER_SECOND;
    scene->frontend->speaker.hushed = SPEEDS[playback->speed] > LOUDEST_SPEED;
    return true;
}

void playback_end(Scene *scene)
{
    scene->frontend->speaker.hushed = false;
}

static void draw_seek_bar(Scene *scene, const Replay *replay, Box track)
{
    int ticks = max_int(replay->ticks, 1);
    /* A pointer can land on any tick, but keys need to cross the game in a few presses. */
    int step = frontend_uses_keys(scene->frontend) ? max_int(ticks / KEY_STEPS, 1) : 1;
    Slide slide = {.value = replay->tick, .high = ticks, .step = step};
    Box reach = {track.x - 4, BAR.y, track.w + 8, BAR.h};
    Control control = {.id = PLAYBACK_SEEK, .box = reach, .slide = widget_slide_on(slide, track)};
    if (ui_control(&scene->ui, control).lit) {
        widget_highlight(scene->canvas, box_inset(reach, 0, 2));
    }
    widget_track(scene->canvas, track, slide, scene->ui.pressed == PLAYBACK_SEEK);
    draw_text(scene->canvas, phrase_time(replay->tick).text, (Box){track.x, BAR.y + 2, track.w, 12},
              text_outlined(11, COLOUR_CREAM));
}

static void draw_before_track(Ui *ui, int id, const char *art, Box *track)
{
    widget_icon(ui, id, (Vec){track->x + ICON_INSET, BAR_Y}, art, (Look){.size = ICON_SIZE});
    track->x += ICON_ROOM;
    track->w -= ICON_ROOM;
}

void playback_draw(const Playback *playback, Scene *scene, const Replay *replay,
                   const char *own_button)
{
    const Look icon = {.size = ICON_SIZE};
    Ui *ui = &scene->ui;
    scene->frontend->moving = !playback->paused;
    draw_art(scene->canvas, "ui/kerb", box_corner(BAR));
    widget_shortcut(ui, PLAYBACK_LEAVE, (Vec){19, BAR_Y}, "ui/button_back", icon);
    widget_icon(ui, PLAYBACK_PLAY, (Vec){53, BAR_Y},
                playback->paused ? "ui/button_play" : "ui/button_pause",
                playback->paused ? icon : (Look){0});
    widget_icon(ui, PLAYBACK_SPEED, (Vec){87, BAR_Y}, "ui/button_faster", icon);
    if (playback->speed != 0) {
        draw_text(scene->canvas,
                  text_of(scene->frontend->texts, "specials.speed_%d", SPEEDS[playback->speed]),
                  (Box){80, BAR.y + 15, 28, 15}, text_outlined(12, COLOUR_GOLD));
    }
    Box track = TRACK;
    if (own_button != NULL) {
        draw_before_track(ui, PLAYBACK_OWN, own_button, &track);
    }
    if (scene->frontend->host.downloads != NULL) {
        draw_before_track(ui, PLAYBACK_DOWNLOAD, "ui/button_download", &track);
    }
    draw_seek_bar(scene, replay, track);
}

bool playback_input(Playback *playback, Scene *scene, const InputEvent *event)
{
    bool pressed = event->type == INPUT_ACTION_DOWN;
    playback->paused |= event->type == INPUT_INTERRUPTED;
    /* The seek bar has a use for left and right, so up and down are the way on and off it. */
    if (pressed && (event->action == ACTION_UP || event->action == ACTION_DOWN)) {
        scene->ui.focus = scene->ui.focus == PLAYBACK_SEEK ? PLAYBACK_PLAY : PLAYBACK_SEEK;
        return true;
    }
    return false;
}

bool playback_choose(Playback *playback, Scene *scene, const Replay *replay, Choice choice,
                     int *tick)
{
    if (choice.type == CHOICE_PAGE) {
        *tick = replay->tick + PAGE_TICKS * choice.value;
        return true;
    }
    if (choice.type == CHOICE_BACK || choice.id == PLAYBACK_LEAVE) {
        scene_done(scene);
        return false;
    }
    if (choice.id == PLAYBACK_SPEED) {
        playback->speed = (playback->speed + 1) % COUNT_OF(SPEEDS);
        return false;
    }
    if (choice.id == PLAYBACK_SEEK) {
        *tick = choice.value;
        return true;
    }
    playback->paused = !playback->paused;
    *tick = 0;
    return !playback->paused && replay_is_at_end(replay);
}
