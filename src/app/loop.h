/* The parts of app_step, for a caller with a clock of its own. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "app/app.h"

typedef enum Urgency {
    URGENCY_NONE,       /* nothing happened */
    URGENCY_NEXT_FRAME, /* the pointer moved */
    URGENCY_NOW,        /* something was pressed, and the answer shouldn't wait */
} Urgency;

/* Sleeps for up to `seconds` until there is input, and then acts on all that there is. */
Urgency loop_listen(App *app, double seconds);

/* Does what waits on neither input nor frames: see saving_tend. Returns whether the screen has
 * changed. */
bool loop_tend(App *app, double now);

/* Lets `seconds` pass. A long gap, as when the process was stopped, pauses the game. */
void loop_update(App *app, double seconds);

/* That, and draws. */
void loop_frame(App *app, double seconds);

/* Whether another frame is wanted even if no input comes. */
bool loop_is_moving(const App *app);

#endif
