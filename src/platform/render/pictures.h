/* Makes the pictures that frames ask for. Within a frame: pictures_request as things are drawn,
 * then pictures_await, then pictures_make for each picture, and pictures_end_frame last. */
#ifndef PLATFORM_PICTURES_H
#define PLATFORM_PICTURES_H

#include "cache.h"
#include "raster_queue.h"
#include "render/art/art_files.h"

typedef struct Pictures {
    float scale;      /* the window's pixels to a logical pixel, which sets the cache's budget */
    float bar_pixels; /* of the window beyond the screen, which add to it */
    Cache cache;
    ArtFiles art_files;
    Fonts fonts;
    Faults faults;
    RasterQueue *queue;
    SDL_Renderer *gpu; /* that pictures are sent to, or NULL */
} Pictures;

/* `pictures` must be zeroed first, and closed even if this fails. `assets` is kept. */
bool pictures_open(Pictures *pictures, const char *assets, WorkerMode mode, Problem *problem);
void pictures_close(Pictures *pictures);

/* Forgets every picture. */
void pictures_reset(Pictures *pictures);

/* The key of the picture that a GPU can turn and zoom to get the one with this key. */
PictureKey pictures_unposed_key(const PictureKey *key);

/* A picture for this frame, perhaps not yet made. */
Picture *pictures_request(Pictures *pictures, const char *name, const PictureKey *key);

/* Starts the slow part of making a picture that a later frame will want. */
void pictures_preload(Pictures *pictures, const char *name, const PictureKey *key);

/* As pictures_preload, and finishes the picture too if its slow part is done and the host's clock
 * is short of `deadline`. Returns whether it is ready to be painted. */
bool pictures_prepare(Pictures *pictures, const char *name, const PictureKey *key, double deadline);

/* Takes in the art that has been rasterised so far. */
void pictures_collect(Pictures *pictures);

/* Waits for, and helps with, the art that this frame needs. */
void pictures_await(Pictures *pictures);

/* Makes a requested picture ready to be painted. Text need not wait for pictures_await. */
void pictures_make(Pictures *pictures, Picture *picture);

void pictures_end_frame(Pictures *pictures);

#endif
