/* Rasterises art files, the one slow step in drawing, on a second thread. */
#ifndef PLATFORM_WORKSHOP_H
#define PLATFORM_WORKSHOP_H

#include "picture.h"

typedef struct Workshop Workshop;

Workshop *workshop_open(const char *assets);
void workshop_close(Workshop *workshop);

/* Starts on an unmade picture. Ordering it again can make it urgent. */
void workshop_order(Workshop *workshop, Picture *picture, bool urgent);

/* Joins in the work until every urgent order is done. */
void workshop_finish(Workshop *workshop);

/* Fills small orders on this thread until the host's clock reaches `deadline`. */
void workshop_help(Workshop *workshop, double deadline);

/* Drops the orders not yet begun, and waits for the rest. Nothing is left to collect. */
void workshop_cancel(Workshop *workshop);

/* Hands back a finished picture, or NULL. */
Picture *workshop_collect(Workshop *workshop);

#endif
