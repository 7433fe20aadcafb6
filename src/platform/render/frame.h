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
} DrawItem;

typedef struct Frame {
    DrawItem *items;
    int count, capacity;
} Frame;

static inline void frame_add(Frame *frame, DrawItem item)
{
    if (frame->count == frame->capacity) {
        frame->items = memory_make_room(frame->items, sizeof item, frame->count, &frame->capacity);
    }
    frame->items[frame->count++] = item;
}

#endif
