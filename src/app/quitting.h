/* Quitting, which never discards progress without asking. */
#ifndef APP_QUITTING_H
#define APP_QUITTING_H

#include "stack.h"

typedef enum Quitting {
    QUITTING_NOT,
    QUITTING_UNSAVED, /* the player is to be asked, once the shutter is up */
    QUITTING_ASKED,
    QUITTING_DONE,
} Quitting;

/* Saves and quits; or if the save fails, asks the player what to do, and quits by itself if saving
 * recovers before he has answered. */
void quitting_begin(App *app);

/* Call it on each turn of the loop. Returns whether the screen has changed. */
bool quitting_tend(App *app);

#endif
