#include "saving.h"

#include "app_state.h"
#include "flow/flow.h"
#include "language_choice.h"
#include "platform/host.h"
#include "quitting.h"
#include "save_notices.h"

#include <stdio.h>

#define AUTOSAVE_SECONDS 3.0

static bool find_folder(const App *app, char folder[PATH_SIZE], Problem *problem)
{
    if (app->launch.data_folder == NULL) {
        return host_data_folder(folder, PATH_SIZE, problem);
    }
    return snprintf(folder, PATH_SIZE, "%s", app->launch.data_folder) < PATH_SIZE ||
           problem_set(problem, "the data folder's path is over %d bytes long", PATH_SIZE - 1);
}

static void take_up_profile(App *app)
{
    language_choice_follow(app);
    overlays_know_trophies(&app->overlays, &app->content.rulebook, &app->session.profile.career);
    if (app->frontend.canvas != NULL) {
        preferences_apply(&app->preferences);
    }
}

void saving_open(App *app)
{
    if (app->session.saves != NULL) {
        return;
    }
    char folder[PATH_SIZE];
    LoadReport report;
    Problem cause = {""};
    if (!find_folder(app, folder, &app->saving.no_folder)) {
        folder[0] = '\0';
    }
    session_open(&app->session, folder, app->launch.workers, &report);
    take_up_profile(app);
    notify_of_load(app, &report);
    app->saving.status = session_status(&app->session, &cause);
    notify_of_refusal(app, app->saving.status, folder[0] != '\0' ? &cause : &app->saving.no_folder);
}

void saving_start(App *app, bool needs_profile)
{
    char folder[PATH_SIZE];
    Problem ignored;
    if (needs_profile) {
        saving_open(app);
        return;
    }
    overlays_know_trophies(&app->overlays, &app->content.rulebook, &app->session.profile.career);
    if (find_folder(app, folder, &ignored)) {
        session_peek_settings(&app->session, folder);
    }
    language_choice_follow(app);
}

void saving_store(App *app)
{
    if (session_has_new_settings(&app->session)) {
        saving_open(app);
    }
    session_save(&app->session, stack_game(&app->stack));
}

static void autosave(App *app, double now)
{
    Saving *saving = &app->saving;
    Game *game = stack_game(&app->stack);
    if (game != NULL && game->profile != NULL && game->kitchen.tick != saving->autosaved_tick &&
        now - saving->autosaved_at >= AUTOSAVE_SECONDS) {
        session_autosave(&app->session, game);
        saving->autosaved_at = now;
        saving->autosaved_tick = game->kitchen.tick;
    }
}

/* Only here does nothing on the screen depend on the profile, so that it can be replaced. */
static bool is_at_rest(const App *app)
{
    return flow_is_at_title(app) && app->stack.count == 1 + app->saving.waiting;
}

void saving_resolve(App *app, bool keep_mine)
{
    LoadReport report;
    session_resolve(&app->session, keep_mine, &report);
    take_up_profile(app);
    notify_of_load(app, &report);
}

static void keep_mine(App *app)
{
    saving_resolve(app, true);
}

static void keep_theirs(App *app)
{
    saving_resolve(app, false);
}

static void stop_waiting_and_quit(App *app)
{
    app->saving.waiting = false;
    quitting_begin(app);
}

/* Returns whether the notice came or went. */
static bool wait_for_other_copy(App *app)
{
    Saving *saving = &app->saving;
    if (saving->waiting == (saving->status == SAVES_IN_USE)) {
        return false;
    }
    saving->waiting = !saving->waiting;
    if (saving->waiting) {
        Question notice = question_about(app, "saves.in_use");
        question_add(&notice, app->frontend.host.can_quit ? "title.quit" : NULL,
                     stop_waiting_and_quit);
        notice.dialogue.back = NO_WAY_BACK;
        question_ask(app, &notice);
    } else {
        stack_pop(&app->stack);
    }
    return true;
}

bool saving_can_import(App *app)
{
    saving_open(app);
    return app->saving.status != SAVES_FAILING &&
           saves_can_replace(app->session.saves, &app->session.profile);
}

static void finish_import(App *app)
{
    char kept[KEPT_NAME_SIZE];
    session_import(&app->session, app->import.profile, kept);
    take_up_profile(app);
    notify_of_import(app, &app->import.report, kept);
    app->import = (Import){0};
}

static void finish_launch(App *app)
{
    app->saving.launch_due = false;
    if (app->launch.file != NULL) {
        flow_open_file(app, app->launch.file);
    } else {
        flow_launch(app, app->launch.game);
    }
}

static bool tend_at_rest(App *app)
{
    Saving *saving = &app->saving;
    if (app->import.agreed) {
        finish_import(app);
        return true;
    }
    bool changed = wait_for_other_copy(app);
    if (saving->status == SAVES_CONFLICT) {
        Question question = conflict_question(app, keep_theirs, keep_mine);
        question_ask(app, &question);
        return true;
    }
    if (saving->launch_due && !saving->waiting) {
        finish_launch(app);
        return true;
    }
    return changed;
}

static void look_for_folder(App *app)
{
    char folder[PATH_SIZE];
    Problem *cause = &app->saving.no_folder;
    if (cause->text[0] != '\0' && find_folder(app, folder, cause)) {
        cause->text[0] = '\0';
        saves_give_folder(app->session.saves, folder);
    }
}

static SaveStatus status_of(const App *app, Problem *cause)
{
    const Host *host = &app->frontend.host;
    SaveStatus status = session_status(&app->session, cause);
    bool failing = status == SAVES_KEEPING && host->saves_are_failing != NULL &&
                   host->saves_are_failing(cause);
    return failing ? SAVES_FAILING : status;
}

/* Returns whether the status has changed. */
static bool poll(App *app, double now)
{
    LoadReport report;
    Problem cause = {""};
    if (session_poll(&app->session, now, is_at_rest(app), &report)) {
        take_up_profile(app);
    }
    notify_of_load(app, &report);
    SaveStatus was = app->saving.status;
    app->saving.status = status_of(app, &cause);
    notify_of_change(app, was, app->saving.status, &cause);
    return app->saving.status != was;
}

/* Returns whether the mark came or went. A game that earns nothing has nothing to lose. */
static bool set_mark(App *app)
{
    const Game *game = stack_game(&app->stack);
    bool was_shown = app->overlays.not_saving;
    app->saving.working = app->saving.status == SAVES_KEEPING;
    app->overlays.not_saving =
        !app->saving.working && !app->saving.waiting && (game == NULL || !game->request.practice);
    return app->overlays.not_saving != was_shown;
}

bool saving_tend(App *app, double now)
{
    if (app->session.saves == NULL) {
        return false;
    }
    look_for_folder(app);
    autosave(app, now);
    bool changed = poll(app, now);
    if (is_at_rest(app)) {
        changed |= tend_at_rest(app);
    }
    return set_mark(app) || changed;
}
