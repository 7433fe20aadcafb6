/* Keeping the player's progress, and being honest with him whenever it is not being kept. */
#ifndef APP_SAVING_H
#define APP_SAVING_H

#include "stack.h"
#include "store/saves.h"

typedef struct Saving {
    SaveStatus status; /* as the player was last told */
    bool working;      /* that is SAVES_KEEPING */
    bool waiting;      /* the notice that another copy has the folder is on top */
    bool launch_due;   /* the launch's game or file opens once the profile is this copy's */
    Problem no_folder; /* why the system has no data folder to give, or empty */
    double autosaved_at;
    int autosaved_tick;
} Saving;

/* Before the window opens: takes the profile if the launch needs it, or else only its settings. */
void saving_start(App *app, bool needs_profile);

/* Takes the profile, unless that has been done. It must be, before anything can earn. */
void saving_open(App *app);

/* Stores the profile, with the game in progress. Call it after each change. */
void saving_store(App *app);

/* Autosaves, retries, and tells the player what has changed. Call it at least twice a second, with
 * the time by any steady clock. Returns whether the screen has changed. */
bool saving_tend(App *app, double now);

/* Whether another profile could take the place of this one without losing it. */
bool saving_can_import(App *app);

/* Ends SAVES_CONFLICT. The profile that is not chosen is kept as a file. */
void saving_resolve(App *app, bool keep_mine);

#endif
