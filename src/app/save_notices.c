#include "save_notices.h"

#include "app_state.h"
#include "quitting.h"

#include <stdio.h>

/* Adds a sentence that names a file in the data folder. */
static void name_file(const App *app, Question *notice, const char *key, const char *file)
{
    Phrase sentence = phrase_fill(say(&app->frontend, key), file, NULL);
    notice->dialogue.words = phrase_fill("{1} {2}", notice->dialogue.words.text, sentence.text);
}

static Problem list_causes(const App *app, const LoadReport *report)
{
    Problem list = report->causes[0];
    int listed = min_int(report->cause_count, CAUSES_KEPT);
    for (int i = 1; i < listed; i++) {
        Problem so_far = list;
        problem_set(&list, "%s\n%s", so_far.text, report->causes[i].text);
    }
    if (report->cause_count > listed) {
        Problem so_far = list;
        problem_set(&list, "%s\n%s", so_far.text,
                    say_count(&app->frontend, "saves.more", report->cause_count - listed).text);
    }
    return list;
}

void notify_of_load(App *app, const LoadReport *report)
{
    static const char *const topics[] = {
        [LOAD_UNKNOWN_NAMES] = "saves.unknown",      [LOAD_REPAIRED] = "saves.repaired",
        [LOAD_GAME_LEFT_OUT] = "saves.game_dropped", [LOAD_RESTORED] = "saves.restored",
        [LOAD_FRESH_START] = "saves.lost",
    };
    if (report->outcome != LOAD_FINE) {
        Question notice = question_about(app, topics[report->outcome]);
        Problem causes = list_causes(app, report);
        question_explain(&notice, &causes);
        if (report->set_aside[0] != '\0') {
            name_file(app, &notice, report->outcome >= LOAD_RESTORED ? "saves.mend" : "saves.copy",
                      report->set_aside);
        }
        notices_add(app, &notice);
    }
    if (report->not_chosen[0] != '\0') {
        Question notice = question_about(app, "saves.chosen");
        name_file(app, &notice, "saves.other", report->not_chosen);
        notices_add(app, &notice);
    }
}

void notify_of_import(App *app, const LoadReport *report, const char *kept)
{
    Question notice = question_about(app, "files.imported");
    if (kept[0] != '\0') {
        name_file(app, &notice, "files.replaced", kept);
    }
    notices_add(app, &notice);
    notify_of_load(app, report);
}

void notify_of_refusal(App *app, SaveStatus status, const Problem *cause)
{
    if (status == SAVES_NEWER || status == SAVES_UNUSABLE) {
        Question notice =
            question_about(app, status == SAVES_NEWER ? "saves.newer" : "saves.unusable");
        question_explain(&notice, cause);
        if (app->frontend.host.can_quit) {
            question_add(&notice, "title.quit", quitting_begin);
        }
        notice.dialogue.back = question_add(&notice, "saves.play_anyway", NULL);
        notices_add(app, &notice);
    }
}

void notify_of_change(App *app, SaveStatus was, SaveStatus status, const Problem *cause)
{
    if (status == was) {
        return;
    }
    if (was == SAVES_KEEPING) {
        fprintf(stderr, "zombie-chef: %s\n", cause->text);
        overlays_toast(&app->overlays, say(&app->frontend, "saves.failed"));
    } else if (status == SAVES_KEEPING && was != SAVES_IN_USE) {
        overlays_toast(&app->overlays, say(&app->frontend, "saves.recovered"));
    } else if (was == SAVES_IN_USE) {
        notify_of_refusal(app, status, cause);
    }
}

void notify_of_mishap(App *app, const Mishap *mishap, bool resumed)
{
    if (mishap->cause.text[0] != '\0') {
        Question notice =
            question_about(app, resumed ? "saves.resumed_oddly" : "saves.cannot_resume");
        question_explain(&notice, &mishap->cause);
        name_file(app, &notice, "saves.game_copy", mishap->kept);
        notices_add(app, &notice);
    }
}

Question conflict_question(const App *app, Next *keep_theirs, Next *keep_mine)
{
    Question question = question_about(app, "saves.conflict");
    question_add(&question, "saves.keep_theirs", keep_theirs);
    question_add(&question, "saves.keep_mine", keep_mine);
    question.dialogue.back = NO_WAY_BACK;
    return question;
}
