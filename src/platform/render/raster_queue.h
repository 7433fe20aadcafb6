/* Rasterises art files, the one slow step in drawing, on a second thread. */
#ifndef PLATFORM_RASTER_QUEUE_H
#define PLATFORM_RASTER_QUEUE_H

#include "picture.h"

typedef struct RasterQueue RasterQueue;

RasterQueue *raster_queue_open(const char *assets);
void raster_queue_close(RasterQueue *queue);

/* Starts on an unmade picture. Ordering it again can make it urgent. */
void raster_queue_add(RasterQueue *queue, Picture *picture, bool urgent);

/* Joins in the work until every urgent order is done. */
void raster_queue_finish_urgent(RasterQueue *queue);

/* Fills small orders on this thread until the host's clock reaches `deadline`. */
void raster_queue_help(RasterQueue *queue, double deadline);

/* Drops the orders not yet begun, and waits for the rest. Nothing is left to collect. */
void raster_queue_cancel(RasterQueue *queue);

/* Hands back a finished picture, or NULL. */
Picture *raster_queue_collect(RasterQueue *queue);

#endif
