/* The clock, and the few things asked of the desktop. */
#ifndef PLATFORM_HOST_H
#define PLATFORM_HOST_H

#include "base/problem.h"

#include <stddef.h>
#include <stdint.h>

/* Seconds from some fixed moment. It never goes back. */
double host_seconds(void);

/* A seed that differs on each call and each launch. */
uint64_t host_seed(void);

/* Writes the path of the user's folder for this game's data, creating it if need be. */
bool host_data_folder(char *path, size_t size, Problem *problem);

/* The minutes since 1 January 1970 began, in UTC. */
int host_minute(void);

/* Puts UTF-8 text on the clipboard. */
bool host_copy(const char *text);

/* Tells the player why the game can't go on: on standard error, and in a message box where there
 * is a display. */
void host_alert(const char *title, const char *message);

#endif
