/* Fitting text to a box, and rasterising it. */
#ifndef PLATFORM_TEXT_H
#define PLATFORM_TEXT_H

#include "fonts.h"
#include "platform/draw.h"
#include "render/faults.h"
#include "render/pixels/raster.h"

/* Everything but the words. It has no padding, so it can be compared as bytes. */
typedef struct TextSpec {
    Vec room; /* the size of the box */
    float size;
    Colour colour, outline; /* opaque; no outline is zero */
    uint16_t align;
    bool wrap, split_words;
} TextSpec;

TextMeasure text_measure(Fonts *fonts, const char *text, const TextSpec *spec);

/* `scale` is pixels to a logical pixel. The origin is the middle of the box. */
Raster text_rasterise(Fonts *fonts, const char *text, const TextSpec *spec, float scale,
                      Faults *faults);

#endif
