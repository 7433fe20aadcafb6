/* The clock, and the few things asked of the desktop or the browser that the game runs in. */
#ifndef PLATFORM_HOST_H
#define PLATFORM_HOST_H

#include "base/problem.h"

#include <stddef.h>
#include <stdint.h>

/* What not every host has. A function is NULL where it would have no meaning. */
typedef struct Host {
    const char *wording; /* for texts_prefer, or NULL */
    bool can_quit, can_rumble, can_fill_screen;

    /* Where a player can't reach the game's folders, it has all three of these. */
    const char *downloads; /* a folder; whatever is put in it is handed to the player */
    /* The file comes later, if one is chosen, as INPUT_FILE_DROPPED. False if he can't be asked. */
    bool (*choose_file)(void);
    void (*show_licences)(void);

    /* Whether a language's files are there. If not it sends for them, and is to be asked again. */
    bool (*fetch_language)(const char *code);

    /* Whether files that seemed to be written are in fact not yet safe, and why. */
    bool (*saves_are_failing)(Problem *cause);
    /* Whether assets that are still to come are held up. */
    bool (*downloads_are_failing)(void);
} Host;

Host host_describe(void);

/* One turn of a program's loop. Returns false when it is over. */
typedef bool HostStep(void *data, bool may_sleep);

/* Takes turns until then. In a browser it never returns, and a turn may not sleep. */
void host_run(HostStep *step, void *data);

/* Seconds from some fixed moment. It never goes back. */
double host_seconds(void);

/* A seed that differs on each call and each launch. */
uint64_t host_seed(void);

/* Writes the path of the user's folder for this game's data, creating it if need be. */
bool host_data_folder(char *path, size_t size, Problem *problem);

enum { LOCALES_SIZE = 128 };

/* The languages that the user reads, best first, such as "pt_PT,en". It may be empty. */
void host_locales(char locales[LOCALES_SIZE]);

/* The minutes since 1 January 1970 began, in UTC. */
int host_minute(void);

/* Puts UTF-8 text on the clipboard. */
bool host_copy(const char *text);

/* Writes as much of the clipboard's text as fits, in whole characters. */
void host_paste(char *text, size_t size);

/* Tells the player why the game can't go on: on standard error, and in a message box where there
 * is a display. */
void host_alert(const char *title, const char *message);

#endif
