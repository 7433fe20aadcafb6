/* Dialogues, with what each answer leads to. */
#ifndef APP_QUESTIONS_H
#define APP_QUESTIONS_H

#include "stack.h"

typedef struct Question {
    Dialogue dialogue;
    Route route;
    int answer_count;
} Question;

/* Its heading is the text KEY, and its words are KEY_note. */
Question question_about(const App *app, const char *key);

/* Adds an answer under the others, and returns its index. Unless the dialogue says otherwise, the
 * first is the primary one and the way back. Without a label it is not shown, and must be last. */
int question_add(Question *question, const char *label, Next *then);

/* Adds small print, which also goes to standard error. */
void question_explain(Question *question, const Problem *cause);

/* Shows it now. One with no answers gets an OK. */
void question_ask(App *app, const Question *question);

enum { MAX_NOTICES = 8 };

/* Questions that wait for a good moment: not over another, a running game or a closing shutter. */
typedef struct Notices {
    Question waiting[MAX_NOTICES];
    int count;
} Notices;

/* Beyond MAX_NOTICES unread, its words pass by as a toast instead. */
void notices_add(App *app, const Question *question);

/* Shows the first if the moment is good. Returns whether it did. */
bool notices_show(App *app);

#endif
