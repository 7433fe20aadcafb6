/* Replays, and files on their way in and out. */
#include "app_state.h"
#include "flow.h"
#include "play/replay.h"
#include "router.h"
#include "scenes/menus.h"
#include "store/replay_file.h"
#include "store/transfer.h"

#include <stdio.h>
#include <string.h>

typedef struct Download {
    char path[PATH_SIZE];
    Problem problem;
} Download;

static Download download_named(const App *app, const char *name)
{
    Download download = {0};
    snprintf(download.path, sizeof download.path, "%s/%s", app->frontend.host.downloads, name);
    return download;
}

/* Such as zombie-chef-save-2027-01-31.json. */
static Download download_of(const App *app, const char *what)
{
    Phrase date = phrase_date(ISO_DATE, frontend_today(&app->frontend));
    return download_named(app, phrase_fill("zombie-chef-{1}-{2}.json", what, date.text).text);
}

static void report_download(App *app, const Download *download, bool written)
{
    if (written) {
        overlays_toast(&app->overlays, say(&app->frontend, "files.downloaded"));
        return;
    }
    Question notice = question_about(app, "files.failed");
    question_explain(&notice, &download->problem);
    notices_add(app, &notice);
}

static void on_viewer(App *app, Report report)
{
    (void)report;
    const Recording *replay = viewer_recording(stack_top(&app->stack));
    Download file = download_of(app, MODE_NAMES[replay->setup.mode]);
    report_download(app, &file, replay_file_save(replay, file.path, &file.problem));
}

static void on_match_viewer(App *app, Report report)
{
    (void)report;
    const MatchRecording *replay = match_viewer_recording(stack_top(&app->stack));
    Download file = download_of(app, MODE_NAMES[MODE_COOKOFF]);
    report_download(app, &file, match_file_save(replay, file.path, &file.problem));
}

static Scene *viewer_of(App *app, Replay *replay, Route *route)
{
    bool is_match = replay->bout != NULL;
    route->handle = is_match ? on_match_viewer : on_viewer;
    return (is_match ? match_viewer_scene : viewer_scene)(&app->frontend, replay);
}

void flow_replay(App *app, Replay *replay)
{
    Route route = {.then = {flow_title}};
    Scene *viewer = viewer_of(app, replay, &route);
    stack_go(&app->stack, viewer, route);
}

static void refuse_file(App *app, const Problem *cause)
{
    Question notice = question_about(app, "flow.cannot_open");
    question_explain(&notice, cause);
    notices_add(app, &notice);
}

/* `cause` says why, if the replay is NULL. */
static void watch_kept(App *app, Replay *replay, Problem *cause)
{
    if (replay == NULL || !replay_is_watchable(replay, cause)) {
        refuse_file(app, cause);
        replay_free(replay);
        return;
    }
    Route route = {0};
    Scene *viewer = viewer_of(app, replay, &route);
    stack_push(&app->stack, viewer, route);
}

void flow_watch(App *app, uint64_t hash)
{
    Problem cause;
    watch_kept(app, session_open_replay(&app->session, hash, &cause), &cause);
}

void flow_watch_match(App *app, uint64_t hash)
{
    Problem cause;
    watch_kept(app, session_open_match(&app->session, hash, &cause), &cause);
}

static bool ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static void open_whatever_it_is(App *app, const char *path)
{
    Problem as_replay;
    Problem as_puzzle;
    Replay *replay = replay_open(path, &as_replay);
    if (replay != NULL && replay_is_watchable(replay, &as_replay)) {
        flow_replay(app, replay);
    } else if (replay != NULL) {
        refuse_file(app, &as_replay);
        replay_free(replay);
    } else if (puzzle_file_load(&app->own_puzzle, path, &as_puzzle)) {
        flow_own_puzzle(app);
    } else if (!flow_import(app, path)) {
        refuse_file(app, ends_with(path, ".json") ? &as_replay : &as_puzzle);
    }
}

void flow_open_file(App *app, const char *path)
{
    if (stack_is_changing(&app->stack) || app->saving.waiting || app->quitting != QUITTING_NOT) {
        return;
    }
    if (flow_is_online(app) || app->stack.entries[0].route.is_match) {
        overlays_toast(&app->overlays, say(&app->frontend, "lobby.no_files"));
        return;
    }
    const Game *game = stack_game(&app->stack);
    if (game == NULL || !game->request.by_bot) { /* it would end a demonstration */
        router_interrupt(app);
    }
    open_whatever_it_is(app, path);
}

static void export_profile(App *app)
{
    Download file = download_of(app, "save");
    report_download(
        app, &file,
        transfer_write(&app->session.profile, &app->content.rulebook, file.path, &file.problem));
}

static void use_kept_file(App *app, Report report)
{
    KeptFile kept;
    saves_kept_file(app->session.saves, report.value, &kept);
    if (report.what == FILES_RESTORE) {
        flow_open_file(app, kept.path);
        return;
    }
    Download file = download_named(app, kept.name);
    report_download(app, &file, transfer_copy(kept.path, file.path, &file.problem));
}

static void on_files(App *app, Report report)
{
    const Host *host = &app->frontend.host;
    if (report.what == FILES_EXPORT) {
        export_profile(app);
    } else if (report.what == FILES_LICENCES) {
        host->show_licences();
    } else if (report.what != FILES_CHOOSE) {
        use_kept_file(app, report);
    } else if (!host->choose_file()) {
        overlays_toast(&app->overlays, say(&app->frontend, "files.needs_pointer"));
    }
}

void flow_files(App *app)
{
    stack_push(&app->stack, files_scene(&app->frontend, app->session.saves),
               (Route){.handle = on_files});
}
