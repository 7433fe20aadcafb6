#include "questions.h"

#include "app_state.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

Question question_about(const App *app, const char *key)
{
    return (Question){.dialogue = {.heading = phrase_of(text_get(app->texts, key)),
                                   .words = phrase_of(text_of(app->texts, "%s_note", key))}};
}

int question_add(Question *question, const char *label, Next *then)
{
    assert(question->answer_count < MAX_ANSWERS);
    question->dialogue.answers[question->answer_count] = label;
    question->route.then[question->answer_count] = then;
    return question->answer_count++;
}

void question_explain(Question *question, const Problem *cause)
{
    fprintf(stderr, "zombie-chef: %s\n", cause->text);
    question->dialogue.detail = *cause;
}

void question_ask(App *app, const Question *question)
{
    Question asked = *question;
    if (asked.answer_count == 0) {
        question_add(&asked, "common.ok", NULL);
    }
    stack_push(&app->stack, dialogue_scene(&app->frontend, &asked.dialogue), asked.route);
}

void notices_add(App *app, const Question *question)
{
    Notices *notices = &app->notices;
    if (notices->count < MAX_NOTICES) {
        notices->waiting[notices->count++] = *question;
    } else {
        overlays_toast(&app->overlays, question->dialogue.words.text);
    }
}

static bool is_good_moment(const Stack *stack)
{
    const Game *game = stack_game(stack);
    bool in_play =
        stack->count == 1 && game != NULL && game->kitchen.tick > 0 && !game->request.by_bot;
    return !stack_is_changing(stack) && !in_play && !stack->entries[0].route.is_match &&
           !scene_is_dialogue(stack_top(stack));
}

bool notices_show(App *app)
{
    Notices *notices = &app->notices;
    if (notices->count == 0 || !is_good_moment(&app->stack)) {
        return false;
    }
    question_ask(app, &notices->waiting[0]);
    notices->count--;
    memmove(notices->waiting, notices->waiting + 1, (size_t)notices->count * sizeof(Question));
    return true;
}
