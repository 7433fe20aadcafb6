/* Replays, and files on their way in and out. */
#include "app_state.h"
#include "flow.h"
#include "play/replay.h"
#include "router.h"
#include "scenes/menus.h"
#include "store/match_file.h"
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

void flow_replay(App *app, const Recording *replay)
{
    stack_go(&app->stack, viewer_scene(&app->frontend, replay),
             (Route){.then = {flow_title}, .handle = on_viewer});
}

static void on_match_viewer(App *app, Report report)
{
    (void)report;
    const MatchRecording *replay = match_viewer_recording(stack_top(&app->stack));
    Download file = download_of(app, MODE_NAMES[MODE_COOKOFF]);
    report_download(app, &file, match_file_save(replay, file.path, &file.problem));
}

void flow_match_replay(App *app, const MatchRecording *replay)
{
    stack_go(&app->stack, match_viewer_scene(&app->frontend, replay),
             (Route){.then = {flow_title}, .handle = on_match_viewer});
}

static void refuse_file(App *app, const Problem *cause)
{
    Question notice = question_about(app, "flow.cannot_open");
    question_explain(&notice, cause);
    notices_add(app, &notice);
}

void flow_watch(App *app, uint64_t hash)
{
    Recording replay = {0};
    Problem cause;
    if (session_load_replay(&app->session, hash, &replay, &cause)) {
        stack_push(&app->stack, viewer_scene(&app->frontend, &replay),
                   (Route){.handle = on_viewer});
    } else {
        refuse_file(app, &cause);
    }
    recording_free(&replay);
}

void flow_watch_match(App *app, uint64_t hash)
{
    MatchRecording replay;
    Problem cause;
    if (session_load_match(&app->session, hash, &replay, &cause)) {
        stack_push(&app->stack, match_viewer_scene(&app->frontend, &replay),
                   (Route){.handle = on_match_viewer});
        match_recording_free(&replay);
    } else {
        refuse_file(app, &cause);
    }
}

static bool ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static void open_match(App *app, const char *path)
{
    MatchRecording replay;
    Problem cause;
    if (match_file_load(&replay, path, &cause)) {
        flow_match_replay(app, &replay);
        match_recording_free(&replay);
    } else {
        refuse_file(app, &cause);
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
    if (match_file_is_one(path)) {
        open_match(app, path);
        return;
    }
    Recording replay = {0};
    Kitchen ending;
    Problem as_replay;
    Problem as_puzzle;
    ReplayVerdict verdict = replay_open(path, &replay, &ending, &as_replay);
    if (verdict == REPLAY_GOOD) {
        flow_replay(app, &replay);
    } else if (puzzle_file_load(&app->own_puzzle, path, &as_puzzle)) {
        flow_own_puzzle(app);
    } else if (!flow_import(app, path)) {
        refuse_file(app, verdict == REPLAY_DIFFERS || ends_with(path, ".json") ? &as_replay
                                                                               : &as_puzzle);
    }
    recording_free(&replay);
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
