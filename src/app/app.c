/* Opening and closing the game. */
#include "app_state.h"
#include "base/flags.h"
#include "base/memory.h"
#include "flow/flow.h"
#include "play/replay.h"
#include "router.h"
#include "scenes/menus.h"

#include <stdlib.h>

enum { STREAM_GAMES, STREAM_SHOW, STREAM_SOUND };

static bool load_content(App *app, Problem *problem)
{
    const char *assets = app->launch.assets;
    if (!content_load(&app->content, assets, problem) ||
        !cast_load(&app->frontend.cast, assets, &app->content.rulebook.tuning, problem)) {
        return false;
    }
    session_start(&app->session, &app->content, random_seeded(app->launch.luck, STREAM_GAMES));
    return true;
}

static bool load_texts(App *app, Problem *problem)
{
    app->texts = texts_load(app->launch.assets, problem);
    if (app->texts == NULL) {
        return false;
    }
    app->frontend.texts = app->preferences.texts = app->texts;
    texts_prefer(app->texts, app->frontend.host.wording);
    return app->launch.language == NULL ||
           preferences_follow_language(&app->preferences, problem) ||
           problem_within(problem, "--language");
}

static bool load_launch(App *app, Replay **replay, int *status, Problem *problem)
{
    const Launch *launch = &app->launch;
    if (launch->replay != NULL) {
        *replay = replay_open(launch->replay, problem);
        bool refused = *replay != NULL && !replay_is_watchable(*replay, problem);
        *status = refused ? EXIT_CHECK_FAILED : EXIT_BAD_INPUT;
        return *replay != NULL && !refused;
    }
    if (launch->puzzle != NULL) {
        return puzzle_file_load(&app->own_puzzle, launch->puzzle, problem);
    }
    return request_check(&launch->game, &app->content, problem);
}

bool launch_begins_at_title(const Launch *launch)
{
    return !launch->has_game && launch->replay == NULL && launch->puzzle == NULL &&
           launch->bots.count == 0;
}

static WindowState first_window(const App *app)
{
    const Launch *launch = &app->launch;
    const int *settings = app->session.profile.settings.of;
    if (launch->scale > 0) {
        return (WindowState){launch->scale * (int)SCREEN_WIDTH, launch->scale * (int)SCREEN_HEIGHT,
                             launch->fullscreen};
    }
    return (WindowState){settings[SETTING_WINDOW_WIDTH], settings[SETTING_WINDOW_HEIGHT],
                         launch->fullscreen || settings[SETTING_FULLSCREEN] != 0};
}

static bool open_window(App *app, Problem *problem)
{
    const Launch *launch = &app->launch;
    Frontend *frontend = &app->frontend;
    CanvasOptions options = {.title = text_get(app->texts, "title.name"),
                             .assets = launch->assets,
                             .window = first_window(app),
                             .exact_size = launch->scale > 0,
                             .first_art = launch_begins_at_title(launch) ? TITLE_ART : NULL,
                             .worker = launch->workers};
    frontend->canvas = canvas_open(&options, problem);
    if (frontend->canvas == NULL) {
        return false;
    }
    frontend->input = input_open(frontend->canvas);
    frontend->settings = &app->session.profile.settings;
    frontend->random = random_seeded(launch->luck, STREAM_SHOW);
    frontend->speaker = (Speaker){.audio = audio_open(launch->assets, launch->workers),
                                  .random = random_seeded(launch->luck, STREAM_SOUND)};
    preferences_apply(&app->preferences);
    return true;
}

static void show_first_scene(App *app, Replay *replay)
{
    const Launch *launch = &app->launch;
    if (replay != NULL) {
        flow_replay(app, replay);
    } else if (launch->puzzle != NULL) {
        flow_own_puzzle(app);
    } else if (launch->bots.count > 0) {
        flow_exhibition(app, launch->game.seeded ? launch->game.seed : launch->luck);
    } else if (launch->has_game && app->saving.status != SAVES_IN_USE) {
        flow_launch(app, launch->game);
    } else {
        app->saving.launch_due = launch->has_game || launch->file != NULL;
        flow_title(app);
    }
    router_run(app);
    app->stack.preparing = false; /* with no frame to keep up yet, both threads make the first */
}

static bool prepare(App *app, Replay **replay, int *status, Problem *problem)
{
    const Launch *launch = &app->launch;
    *status = EXIT_BAD_INPUT;
    if (!load_content(app, problem) || !load_texts(app, problem) ||
        !load_launch(app, replay, status, problem)) {
        return false;
    }
    saving_start(app,
                 launch_begins_at_title(launch) || (launch->has_game && !launch->game.practice));
    return open_window(app, problem);
}

/* Safe on an app that only partly opened. */
static void release(App *app)
{
    stack_close(&app->stack);
    bout_free(app->contest.bout);
    par_check_close(app->par_check);
    bout_free(app->exhibition);
    if (app->frontend.canvas != NULL) {
        audio_close(app->frontend.speaker.audio);
        input_close(app->frontend.input);
        canvas_close(app->frontend.canvas);
    }
    session_close(&app->session);
    profile_free(&app->import.profile);
    if (app->texts != NULL) {
        texts_free(app->texts);
    }
    free(app);
}

App *app_open(const Launch *launch, int *status, Problem *problem)
{
    App *app = memory_new(sizeof *app);
    app->launch = *launch;
    app->frontend.host = host_describe();
    app->stack.frontend = &app->frontend;
    app->overlays.frontend = &app->frontend;
    app->preferences = (Preferences){.frontend = &app->frontend,
                                     .settings = &app->session.profile.settings,
                                     .locales = launch->locales,
                                     .language = launch->language,
                                     .muted = launch->mute};
    app->pacing.wanted = true;
    Replay *replay = NULL;
    if (!prepare(app, &replay, status, problem)) {
        replay_free(replay);
        if (app->texts != NULL) {
            problem_within(problem, text_get(app->texts, "common.cannot_start"));
        }
        release(app);
        return NULL;
    }
    show_first_scene(app, replay);
    return app;
}

bool app_close(App *app, Problem *problem)
{
    flow_end_stay(app);
    saving_store(app);
    bool saved = session_flush(&app->session, problem);
    release(app);
    return saved;
}
