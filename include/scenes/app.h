/* The running game, as the main loop sees it. */
#ifndef SCENES_APP_H
#define SCENES_APP_H

#include "base/problem.h"

#include <stdint.h>

enum { NOT_GIVEN = -1 };

/* What game to begin. */
typedef struct Ticket {
    int mode;  /* a Mode */
    int night; /* or a puzzle's number; NOT_GIVEN for the next to be done, 0 for the player's own */
    int bot;   /* a BotKind, or NOT_GIVEN for the player */
    uint64_t seed; /* for the Daily Special, the day */
    bool seeded;
    bool practice; /* it begins with the starting gear, and earns nothing in the profile */
} Ticket;

typedef struct Launch {
    const char *assets;
    const char *data_folder; /* or NULL for the user's own */
    const char *replay;      /* a file to watch, or NULL */
    const char *puzzle;      /* a file to play, or NULL */
    Ticket ticket;           /* its mode is NOT_GIVEN to begin at the title */
    uint64_t luck; /* the seeds of new games, and all that is random for show, follow from it */
    int scale;     /* or 0 for the remembered size */
    bool fullscreen, mute;
} Launch;

typedef struct App App;

typedef enum Urgency {
    URGENCY_NONE,       /* nothing happened */
    URGENCY_NEXT_FRAME, /* the pointer moved */
    URGENCY_NOW,        /* something was pressed, and the answer shouldn't wait */
} Urgency;

/* The launch's strings must outlive the app. On failure, `status` is what to exit with. */
App *app_open(const Launch *launch, int *status, Problem *problem);

/* Keeps any game in progress, and waits for the last save. False if that could not be written. */
bool app_close(App *app, Problem *problem);

/* Sleeps for up to `seconds` until there is input, and then acts on all that there is. */
Urgency app_listen(App *app, double seconds);

/* Lets `seconds` pass, and draws. A long gap, as when the process was stopped, pauses the game. */
void app_frame(App *app, double seconds);

/* Whether another frame is wanted even if no input comes. */
bool app_is_moving(const App *app);

bool app_is_done(const App *app);
double app_frame_period(const App *app);

#endif
