/* Fitting text to a box, and rasterising it. */
#ifndef PLATFORM_TEXT_H
#define PLATFORM_TEXT_H

#include "faults.h"
#include "fonts.h"
#include "platform/draw.h"
#include "raster.h"

/* Everything but the words. It has no padding, so it can be compared as bytes. */
typedef struct Lettering {
    Vec room; /* the size of the box */
    float size;
    Colour colour, outline; /* opaque; no outline is zero */
    int align, wrap, split_words;
} Lettering;

TextMeasure text_measure(const Fonts *fonts, const char *text, const Lettering *lettering);

/* `scale` is pixels to a logical pixel. The origin is the middle of the box. */
Raster text_rasterise(Fonts *fonts, const char *text, const Lettering *lettering, float scale,
                      Faults *faults);

#endif
