/* Makes the pictures that frames ask for. Within a frame: gallery_request as things are drawn,
 * then gallery_gather, then gallery_hang for each picture, and gallery_end_frame last. */
#ifndef PLATFORM_GALLERY_H
#define PLATFORM_GALLERY_H

#include "cache.h"
#include "rigs.h"
#include "workshop.h"

typedef struct Gallery {
    float scale; /* pixels to a logical pixel */
    Cache cache;
    Rigs rigs;
    Fonts fonts;
    Faults faults;
    Workshop *workshop;
} Gallery;

/* `gallery` must be zeroed first, and closed even if this fails. `assets` is kept. */
bool gallery_open(Gallery *gallery, const char *assets, Problem *problem);
void gallery_close(Gallery *gallery);

/* Forgets every picture, and makes later ones at this scale. */
void gallery_reset(Gallery *gallery, float scale);

/* A picture for this frame, perhaps not yet made. */
Picture *gallery_request(Gallery *gallery, const char *name, const Recipe *recipe);

/* Starts the slow part of making a picture that a later frame will want. */
void gallery_preload(Gallery *gallery, const char *name, const Recipe *recipe);

/* As gallery_preload, and finishes the picture too if its slow part is done and the host's clock
 * is short of `deadline`. Returns whether it is ready to be painted. */
bool gallery_prepare(Gallery *gallery, const char *name, const Recipe *recipe,
                     SDL_Renderer *renderer, double deadline);

/* Takes in the art that has been rasterised so far. */
void gallery_collect(Gallery *gallery);

/* Waits for, and helps with, the art that this frame needs. */
void gallery_gather(Gallery *gallery);

/* Gives a requested picture its texture, unless it has no visible pixels. */
void gallery_hang(Gallery *gallery, Picture *picture, SDL_Renderer *renderer);

void gallery_end_frame(Gallery *gallery);

#endif
