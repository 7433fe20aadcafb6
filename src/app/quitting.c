#include "quitting.h"

#include "app_state.h"
#include "flow/flow.h"
#include "router.h"
#include "save_notices.h"

static bool save_all(App *app, Problem *cause)
{
    saving_store(app);
    return session_flush(&app->session, cause);
}

void quitting_begin(App *app)
{
    Problem cause;
    if (save_all(app, &cause)) {
        app->quitting = QUITTING_DONE;
    } else if (app->quitting == QUITTING_NOT) {
        app->quitting = QUITTING_UNSAVED;
        canvas_raise(app->frontend.canvas);
    }
}

static void stay(App *app)
{
    app->quitting = QUITTING_NOT;
}

static void retry(App *app)
{
    app->quitting = QUITTING_UNSAVED;
}

static void quit_anyway(App *app)
{
    app->quitting = QUITTING_DONE;
}

/* The game on the screen belongs to the profile that loses, so the other must not be given it. */
static void keep_theirs(App *app)
{
    Game *game = stack_game(&app->stack);
    if (game != NULL) {
        game->profile = NULL;
    }
    saving_resolve(app, false);
    flow_title(app);
    retry(app);
}

static void keep_mine(App *app)
{
    saving_resolve(app, true);
    retry(app);
}

static Question unsaved_question(const App *app, const Problem *cause)
{
    Question question = question_about(app, "saves.unsaved");
    question_explain(&question, cause);
    question_add(&question, "results.retry", retry);
    question_add(&question, "saves.quit_anyway", quit_anyway);
    question.dialogue.back = question_add(&question, "common.back", stay);
    return question;
}

bool quitting_tend(App *app)
{
    Problem cause;
    if (app->quitting == QUITTING_ASKED && app->saving.working) {
        quitting_begin(app); /* the game's own retries have answered the question */
    }
    if (app->quitting != QUITTING_UNSAVED) {
        return false;
    }
    router_interrupt(app);
    if (stack_is_changing(&app->stack)) {
        return false;
    }
    if (save_all(app, &cause)) {
        app->quitting = QUITTING_DONE;
        return false;
    }
    Question question = session_status(&app->session, NULL) == SAVES_CONFLICT
                            ? conflict_question(app, keep_theirs, keep_mine)
                            : unsaved_question(app, &cause);
    question_ask(app, &question);
    app->quitting = QUITTING_ASKED;
    return true;
}
