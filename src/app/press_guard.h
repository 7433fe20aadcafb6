/* Keeps presses that were meant for one screen from acting on the next.
 *
 * When the screen changes, whatever the player was pressing is held back until he has paused. One
 * who chooses something else, or who stops to look, is not kept waiting. */
#ifndef APP_PRESS_GUARD_H
#define APP_PRESS_GUARD_H

#include "platform/input.h"

/* One key can mean different actions on two screens, so presses are told apart only this far. */
typedef enum PressKind { PRESS_CLICK, PRESS_YES, PRESS_NO, PRESS_OTHER, PRESS_NONE } PressKind;

/* A zeroed one holds nothing back. Times are in seconds. */
typedef struct PressGuard {
    double now;      /* its owner keeps this up to date */
    bool in_kitchen; /* and this; there, clicks that come fast are aimed all the same */
    double pressed_at[PRESS_NONE], last_at;
    Vec clicked;
    int run;          /* presses in steady succession, on one screen */
    double pace;      /* the longest gap in that run */
    bool answering;   /* a press is being acted on, so any change is one that he asked for */
    PressKind asking; /* the last that was let through */
    bool held[PRESS_NONE];
    bool unasked;
    double patience, held_until;
} PressGuard;

/* Call it when the screen changes. */
void press_guard_raise(PressGuard *guard);

/* Lets every press through again. */
void press_guard_lower(PressGuard *guard);

/* Whether the screen may have the event. If so, call press_guard_answered once it has been acted
 * on. */
bool press_guard_admits(PressGuard *guard, const InputEvent *event);
void press_guard_answered(PressGuard *guard);

#endif
