/* Opening and closing the game, and one turn of its loop. */
#include "base/flags.h"
#include "base/memory.h"
#include "flow.h"
#include "inner.h"
#include "platform/host.h"
#include "store/content.h"

#include <stdlib.h>

#define LONGEST_STEP 0.1 /* seconds caught up in one frame; anything more is let go */
#define STALL 1.0        /* a gap that the player can't have been playing through */

enum { STREAM_GAMES, STREAM_SHOW, STREAM_SOUND };

static bool load_content(App *app, Problem *problem)
{
    const char *assets = app->launch.assets;
    if (!content_load_rulebook(&app->rulebook, assets, problem) ||
        !puzzle_book_load(&app->puzzles, assets, problem) ||
        !cast_load(&app->frontend.cast, assets, &app->rulebook.tuning, problem)) {
        return false;
    }
    app->profile = profile_starting(&app->rulebook);
    app->texts = texts_load(assets, problem);
    return app->texts != NULL;
}

static bool check_night(const App *app, Problem *problem)
{
    Ticket ticket = app->launch.ticket;
    int last = ticket.mode == MODE_PUZZLE ? app->puzzles.count : app->rulebook.night_count;
    return ticket.night <= last ||
           problem_set(problem, "--night is %d, but the last is %d", ticket.night, last);
}

static bool open_window(App *app, Problem *problem)
{
    const Launch *launch = &app->launch;
    const int *settings = app->profile.settings.of;
    WindowState window = {settings[SETTING_WINDOW_WIDTH], settings[SETTING_WINDOW_HEIGHT],
                          settings[SETTING_FULLSCREEN] != 0};
    if (launch->scale > 0) {
        window = (WindowState){launch->scale * (int)SCREEN_WIDTH,
                               launch->scale * (int)SCREEN_HEIGHT, false};
    }
    window.fullscreen |= launch->fullscreen;
    Frontend *frontend = &app->frontend;
    bool at_title =
        launch->ticket.mode == NOT_GIVEN && launch->replay == NULL && launch->puzzle == NULL;
    frontend->canvas = canvas_open(text_get(app->texts, "title.name"), launch->assets, window,
                                   at_title ? TITLE_ART : NULL, problem);
    if (frontend->canvas == NULL) {
        return false;
    }
    frontend->input = input_open(frontend->canvas);
    frontend->texts = app->texts;
    frontend->settings = &app->profile.settings;
    frontend->random = random_seeded(launch->luck, STREAM_SHOW);
    frontend->speaker = (Speaker){.audio = audio_open(launch->assets),
                                  .random = random_seeded(launch->luck, STREAM_SOUND)};
    keeping_apply_settings(app);
    return true;
}

static bool start(App *app, Recording *replay, int *status, Problem *problem)
{
    const Launch *launch = &app->launch;
    *status = EXIT_BAD_INPUT;
    if (!load_content(app, problem) || !check_night(app, problem) ||
        (launch->replay != NULL && !flow_load_replay(launch->replay, replay, status, problem)) ||
        (launch->puzzle != NULL && !puzzle_file_load(&app->own_puzzle, launch->puzzle, problem))) {
        return false;
    }
    SaveNews news = {.state = SAVE_FINE};
    if (launch->replay != NULL || launch->ticket.bot != NOT_GIVEN) {
        keeping_peek(app);
    } else {
        news = keeping_open_profile(app);
    }
    if (!open_window(app, problem)) {
        return false;
    }
    if (launch->replay != NULL) {
        app_go(app, viewer_scene(app, replay, flow_title));
    } else if (launch->puzzle != NULL) {
        flow_own_puzzle(app);
    } else if (launch->ticket.mode != NOT_GIVEN) {
        flow_launch(app, launch->ticket);
    } else {
        flow_title(app);
    }
    flow_tell(app, &news);
    app->stack.preparing =
        false; /* with no frame to keep up meanwhile, both threads make the first */
    return true;
}

/* Safe on an app that only partly opened. */
static bool release(App *app, Problem *problem)
{
    stack_close(app);
    if (app->frontend.canvas != NULL) {
        audio_close(app->frontend.speaker.audio);
        input_close(app->frontend.input);
        canvas_close(app->frontend.canvas);
    }
    bool saved = app->saves == NULL || saves_flush(app->saves, problem);
    if (app->saves != NULL) {
        saves_close(app->saves);
    }
    profile_free(&app->profile);
    recording_free(&app->last_game);
    if (app->texts != NULL) {
        texts_free(app->texts);
    }
    free(app);
    return saved;
}

App *app_open(const Launch *launch, int *status, Problem *problem)
{
    App *app = memory_new(sizeof *app);
    app->launch = *launch;
    app->muted = launch->mute;
    app->seeds = random_seeded(launch->luck, STREAM_GAMES);
    Recording replay = {0};
    bool started = start(app, &replay, status, problem);
    recording_free(&replay);
    if (!started) {
        Problem ignored;
        release(app, &ignored);
        return NULL;
    }
    return app;
}

bool app_close(App *app, Problem *problem)
{
    keeping_note_window(app);
    app_save(app);
    return release(app, problem);
}

static void handle(App *app, const InputEvent *event)
{
    bool pressed = event->type == INPUT_ACTION_DOWN;
    if (event->type == INPUT_QUIT) {
        app->done = true;
    } else if (event->type == INPUT_FILE_DROPPED) {
        flow_open_file(app, event->text);
    } else if (event->type == INPUT_WINDOW) {
        keeping_note_window(app);
    } else if (pressed && event->action == ACTION_FULLSCREEN) {
        app_set(app, SETTING_FULLSCREEN, !app_setting(app, SETTING_FULLSCREEN));
    } else if (pressed && event->action == ACTION_FRAME_TIMES) {
        app->times.shown = !app->times.shown;
    } else {
        stack_input(app, event);
    }
}

/* The game can go on without a picture or a sound, but the player should know, once. */
static void report_broken_asset(App *app)
{
    Problem cause;
    if (app->told_of_damage || !(canvas_broken_asset(app->frontend.canvas, &cause) ||
                                 audio_broken_asset(app->frontend.speaker.audio, &cause))) {
        return;
    }
    app->told_of_damage = true;
    stack_input(app, &(InputEvent){.type = INPUT_INTERRUPTED});
    problem_within(&cause, say(&app->frontend, "common.broken_asset"));
    host_alert(say(&app->frontend, "title.name"), cause.text);
}

Urgency app_listen(App *app, double seconds)
{
    Urgency urgency = keeping_report_failure(app) ? URGENCY_NOW : URGENCY_NONE;
    report_broken_asset(app);
    InputEvent event;
    /* A press ends the batch, so that the next is matched against what this one brought up. */
    while (urgency != URGENCY_NOW && input_next(app->frontend.input, seconds, &event)) {
        app->frontend.speaker.now = host_seconds();
        handle(app, &event);
        bool passing = event.type == INPUT_POINTER_MOVE || event.type == INPUT_WINDOW;
        urgency = passing ? URGENCY_NEXT_FRAME : URGENCY_NOW;
        seconds = 0;
    }
    return urgency;
}

void app_frame(App *app, double seconds)
{
    Frontend *frontend = &app->frontend;
    double began = host_seconds();
    frontend->speaker.now = began;
    if (seconds > STALL) {
        stack_input(app, &(InputEvent){.type = INPUT_INTERRUPTED});
    }
    app->danger = 0;
    stack_update(app, (float)fmin(seconds, LONGEST_STEP));
    app->toast.left -= (float)seconds;
    app_announce(app);
    if (app->out_of_sight == canvas_visible(frontend->canvas)) {
        app->out_of_sight = !app->out_of_sight;
        keeping_apply_settings(app);
    }
    audio_overlay(frontend->speaker.audio, "danger", app->danger);
    frontend->moving = app->stack.next != NULL;
    if (canvas_visible(frontend->canvas)) {
        canvas_begin(frontend->canvas);
        if (stack_draw(app)) {
            overlays_draw(app);
            canvas_present(frontend->canvas);
        }
        overlays_note_frame(app, host_seconds() - began, seconds);
    }
}

bool app_is_moving(const App *app)
{
    return app->frontend.moving || canvas_busy(app->frontend.canvas);
}

bool app_is_done(const App *app)
{
    return app->done;
}

double app_frame_period(const App *app)
{
    return canvas_frame_period(app->frontend.canvas);
}
