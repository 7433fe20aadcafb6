/* A picture is something drawable at the window's pixel size, known by its name and key. */
#ifndef PLATFORM_PICTURE_H
#define PLATFORM_PICTURE_H

#include "render/pixels/packing.h"
#include "render/pixels/transform.h"
#include "render/text/text.h"

typedef enum PictureKind { PICTURE_ART, PICTURE_SLICED, PICTURE_TEXT, PICTURE_DISC } PictureKind;

/* Keys are hashed and compared as bytes: no padding, and unused fields are zero. */
typedef struct PictureKey {
    PictureKind kind;
    float scale;   /* pixels to a logical pixel, which differs between viewports */
    int detail;    /* zero to be shown; otherwise a source for others, this many times as fine */
    SDL_Point art; /* the pixel size of the whole art file */
    SDL_Point box; /* sliced art */
    Edges edges;
    TextSpec text;
    int radius; /* a disc's, in DISC_STEPS to the pixel */
    Colour colour;
    Transform transform;
} PictureKey;

enum { DISC_STEPS = 4 };

typedef enum PictureState {
    PICTURE_UNMADE,
    PICTURE_QUEUED, /* the raster queue may be writing its raster and fault */
    PICTURE_MADE,
} PictureState;

typedef struct Picture Picture;
struct Picture {
    PictureKey key;
    PictureState state;
    Raster raster; /* the pixels go once a GPU has them; the area stays */
    SDL_Rect solid;
    SDL_Texture *texture;
    Problem *fault;

    /* The cache's. */
    Packed packed;   /* its pixels, while it lies unused */
    Picture *source; /* what it is about to be made from */
    Picture *same_bucket, *newer, *older;
    uint32_t hash;
    uint64_t last_frame;
    size_t bytes;

    /* The raster queue's. */
    char *document; /* the SVG to rasterise */
    Picture *next_queued;
    bool urgent;

    char name[]; /* the art, or the words */
};

/* The last step in making a picture's raster. */
static inline void picture_finish(Picture *picture)
{
    if (picture->key.detail > 0) {
        raster_add_rim(&picture->raster);
    } else {
        picture->solid = raster_solid_part(&picture->raster);
    }
}

#endif
