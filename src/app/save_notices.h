/* What the player is told about his saves. */
#ifndef APP_SAVE_NOTICES_H
#define APP_SAVE_NOTICES_H

#include "play/session.h"
#include "questions.h"

/* Each of these says nothing unless there is something to say. */

void notify_of_load(App *app, const LoadReport *report);

/* `status` is what the folder had as it opened. */
void notify_of_refusal(App *app, SaveStatus status, const Problem *cause);

void notify_of_change(App *app, SaveStatus was, SaveStatus status, const Problem *cause);
void notify_of_mishap(App *app, const Mishap *mishap, bool resumed);

/* Which of two profiles to keep. It has no way back. */
Question conflict_question(const App *app, Next *keep_theirs, Next *keep_mine);

/* `kept` is as from saves_replace. */
void notify_of_import(App *app, const LoadReport *report, const char *kept);

#endif
