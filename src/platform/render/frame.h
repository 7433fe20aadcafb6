/* The display list: everything in one frame, back to front, in whole pixels of the window. */
#ifndef PLATFORM_FRAME_H
#define PLATFORM_FRAME_H

#include "picture.h"

#define OPAQUE_WHITE 0xffffffffU

typedef struct DrawItem {
    Picture *picture; /* NULL for a fill */
    SDL_Point origin; /* where the picture's origin lands */
    SDL_Rect bounds;  /* the clip, until the picture is made; then what is really covered */
    Colour colour;    /* a fill's own, or what a picture is multiplied by */
    Transform pose;   /* what a GPU is to do to a picture that is a source */
} DrawItem;

typedef struct Frame {
    DrawItem *items;
    int count, capacity;
} Frame;

static inline bool item_is_posed(const DrawItem *item)
{
    return item->picture != NULL && item->picture->key.detail > 0;
}

/* What an item's picture would cover, once it is made, if there were no clip. */
static inline SDL_Rect item_reach(const DrawItem *item)
{
    SDL_Rect area = item->picture->raster.area;
    if (area.w > 0 && item_is_posed(item)) {
        area = transform_bounds(&item->pose, area, item->picture->key.detail);
    }
    return rect_moved(area, item->origin.x, item->origin.y);
}

static inline void frame_add(Frame *frame, DrawItem item)
{
    if (frame->count == frame->capacity) {
        frame->items = memory_make_room(frame->items, sizeof item, frame->count, &frame->capacity);
    }
    frame->items[frame->count++] = item;
}

#endif
