/* Looking at what a canvas last showed. */
#ifndef TESTS_SUPPORT_LOOKING_H
#define TESTS_SUPPORT_LOOKING_H

#include "platform/canvas.h"

/* Finds the topmost place where the last frame showed exactly this text or art. `box`, which may be
 * NULL, is given the bounds of its visible pixels, on the logical screen even if it was in a
 * viewport. */
bool canvas_find(const Canvas *canvas, const char *text_or_art, Box *box);

/* Lists the last frame's art and text, from the back: call it with `*index` at 0, and again until
 * it returns NULL. `box` is as for canvas_find. A name lasts until the next frame. */
const char *canvas_next_shown(const Canvas *canvas, int *index, Box *box);

/* Where a point of the logical screen is in the window's own coordinates. */
Vec canvas_to_window(const Canvas *canvas, Vec point);

/* Writes the last frame as a PNG file. The canvas must have no GPU. */
bool canvas_save_png(Canvas *canvas, const char *path, Problem *problem);

#endif
