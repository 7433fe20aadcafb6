/* A viewport draws a logical screen, or any other stretch of coordinates, somewhere else in the
 * window and at another size. The code that draws inside one need not know of it: draw_clip and
 * draw_shift work in its coordinates, and art and text are rasterised sharp at its scale. Each
 * scale needs pictures of its own, so use few, and don't animate one. */
#ifndef PLATFORM_VIEWPORT_H
#define PLATFORM_VIEWPORT_H

#include "platform/draw.h"

/* All in the coordinates outside it. */
typedef struct Viewport {
    Vec origin;  /* where its own 0, 0 lands */
    float scale; /* the length of its own logical pixel; more than zero */
    Box clip;    /* nothing inside is drawn beyond this */
} Viewport;

/* The coordinates inside a viewport of a point outside it, such as the pointer. For nested
 * viewports, go from the outermost in. The point is over it if `clip` contains it. */
Vec viewport_to_inside(Viewport viewport, Vec point);
Vec viewport_to_outside(Viewport viewport, Vec point);

/* What is drawn next goes into the viewport, starting with no shift and with all of it unclipped.
 * The shift in force moves it. An outermost viewport may reach anywhere in the window, bars and all
 * (see canvas_extent); one inside another stays within the clip in force. */
void viewport_push(Canvas *canvas, Viewport viewport);

/* Returns to the coordinates, clip and shift from before the last push. A pop with no push is a
 * fault (see canvas_fault). Each frame starts with no viewport. */
void viewport_pop(Canvas *canvas);

#endif
