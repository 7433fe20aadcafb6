/* Makes the pictures that frames ask for. Within a frame: pictures_request as things are drawn,
 * then pictures_await, then pictures_make_texture for each picture, and pictures_end_frame last. */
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
} Pictures;

/* `pictures` must be zeroed first, and closed even if this fails. `assets` is kept. */
bool pictures_open(Pictures *pictures, const char *assets, WorkerMode mode, Problem *problem);
void pictures_close(Pictures *pictures);

/* Forgets every picture, as the window has another scale. */
void pictures_reset(Pictures *pictures, float scale);

/* A picture for this frame, perhaps not yet made. */
Picture *pictures_request(Pictures *pictures, const char *name, const PictureKey *key);

/* Starts the slow part of making a picture that a later frame will want. */
void pictures_preload(Pictures *pictures, const char *name, const PictureKey *key);

/* As pictures_preload, and finishes the picture too if its slow part is done and the host's clock
 * is short of `deadline`. Returns whether it is ready to be painted. */
bool pictures_prepare(Pictures *pictures, const char *name, const PictureKey *key,
                      SDL_Renderer *renderer, double deadline);

/* Takes in the art that has been rasterised so far. */
void pictures_collect(Pictures *pictures);

/* Waits for, and helps with, the art that this frame needs. */
void pictures_await(Pictures *pictures);

/* Gives a requested picture its texture, unless it has no visible pixels. */
void pictures_make_texture(Pictures *pictures, Picture *picture, SDL_Renderer *renderer);

void pictures_end_frame(Pictures *pictures);

#endif
