/* The running game, as the program's main function sees it. */
#ifndef APP_APP_H
#define APP_APP_H

#include "net/address.h"
#include "os/worker.h"
#include "play/bot_list.h"
#include "play/request.h"

typedef struct Launch {
    const char *assets;
    const char *data_folder; /* or NULL for the user's own */
    const char *language;    /* a code, for this launch only; or NULL */
    const char *locales;     /* the system's, for language_for_locales; or NULL */
    const char *replay;      /* a file to watch, or NULL */
    const char *puzzle;      /* a file to play, or NULL */
    const char *file;        /* to open from the title as if it were dropped there, or NULL */
    bool has_game;           /* it goes straight into `game` */
    GameRequest game;
    BotList bots;      /* whose Cook-off to watch, with the seed of `game` if that has one */
    uint64_t luck;     /* the seeds of new games, and all that is random for show, follow from it */
    int scale;         /* or 0 for the remembered size */
    const int *minute; /* a clock to read in place of host_minute, or NULL */
    const Address *only_address; /* to call or listen on in place of any that is given, or NULL */
    bool fullscreen, mute;
    WorkerMode workers; /* where art and sound are prepared, and saves written */
} Launch;

/* Whether it asks for no game, replay, puzzle or Cook-off. */
bool launch_begins_at_title(const Launch *launch);

typedef struct App App;

/* The launch's strings must outlive the app. On failure, `status` is what to exit with. */
App *app_open(const Launch *launch, int *status, Problem *problem);

/* One turn of the loop: takes in input, looks after the saves, and draws a frame if one is due. If
 * `may_sleep`, it first waits until there is something to do, for half a second at most. Returns
 * false once the player has quit. */
bool app_step(App *app, bool may_sleep);

/* Keeps any game in progress, and waits for the last save. False if that could not be written. */
bool app_close(App *app, Problem *problem);

#endif
