/* Taking in a profile from a file. */
#include "app_state.h"
#include "flow.h"
#include "store/transfer.h"

static Phrase summary_of(const App *app, const Profile *profile)
{
    const ScoreTable *arcade = &profile->tables[MODE_ARCADE];
    return say_numbers(&app->frontend, "files.summary", profile->career.of[STAT_NIGHTS],
                       arcade->count > 0 ? arcade->scores[0].points : 0);
}

static void agree(App *app)
{
    app->import.agreed = true;
    flow_title(app);
}

static void ask(App *app)
{
    Question question = question_about(app, "files.ask");
    question.dialogue.words =
        phrase_fill(question.dialogue.words.text, summary_of(app, &app->import.profile).text,
                    summary_of(app, &app->session.profile).text);
    question_add(&question, "files.keep_mine", NULL);
    question_add(&question, "files.replace", agree);
    question_ask(app, &question);
}

/* A question that is open may be about the last file, and its answer must not go to this one. */
static void withdraw_question(App *app)
{
    if (app->stack.entries[app->stack.count - 1].route.then[1] == agree) {
        stack_pop(&app->stack);
    }
}

bool flow_import(App *app, const char *path)
{
    Import import = {0};
    TransferVerdict verdict =
        transfer_read(path, &app->content.rulebook, &import.profile, &import.report);
    if (verdict == TRANSFER_OTHER) {
        return false;
    }
    withdraw_question(app);
    if (verdict == TRANSFER_GOOD && saving_can_import(app)) {
        profile_free(&app->import.profile);
        app->import = import;
        ask(app);
        return true;
    }
    Question notice =
        question_about(app, verdict == TRANSFER_GOOD ? "files.not_now" : "files.refused");
    if (verdict == TRANSFER_REFUSED) {
        question_explain(&notice, &import.report.causes[0]);
    }
    notices_add(app, &notice);
    profile_free(&import.profile);
    return true;
}
