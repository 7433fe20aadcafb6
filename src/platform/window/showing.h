/* Putting a canvas's `shown` frame in its window. */
#ifndef PLATFORM_SHOWING_H
#define PLATFORM_SHOWING_H

#include "canvas_state.h"
#include "render/paint/damage.h"

/* Without a GPU only the damage is painted, unless the canvas has lost its pixels. */
void show_frame(Canvas *canvas, const Damage *damage);

#endif
