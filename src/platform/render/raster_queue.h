/* Rasterises art, the one slow step in drawing, on a worker. The main thread takes jobs from the
 * same queue whenever it would otherwise wait. */
#ifndef PLATFORM_RASTER_QUEUE_H
#define PLATFORM_RASTER_QUEUE_H

#include "picture.h"

typedef struct RasterQueue RasterQueue;

RasterQueue *raster_queue_open(WorkerMode mode);
void raster_queue_close(RasterQueue *queue);

/* Queues an unmade picture that has its document. Adding it again can make it urgent. */
void raster_queue_add(RasterQueue *queue, Picture *picture, bool urgent);

/* Joins in the work until every urgent picture is finished. */
void raster_queue_finish_urgent(RasterQueue *queue);

/* Rasterises on this thread until the host's clock reaches `deadline`. Large pictures are left to
 * the worker's thread, if it has one. */
void raster_queue_help(RasterQueue *queue, double deadline);

/* An inline worker's share of a frame: one picture. With a thread this does nothing. */
void raster_queue_step(RasterQueue *queue);

/* True if no picture is waiting or being rasterised. */
bool raster_queue_is_idle(RasterQueue *queue);

/* Drops the pictures not yet begun, and waits for the rest. Nothing is left to collect. */
void raster_queue_cancel(RasterQueue *queue);

/* Hands back a finished picture, or NULL. */
Picture *raster_queue_collect(RasterQueue *queue);

#endif
