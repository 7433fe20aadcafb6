/* Hue, saturation and brightness. */
#ifndef PLATFORM_FILTER_H
#define PLATFORM_FILTER_H

#include "platform/draw.h"

/* Pixels are as in pixel.h, and keep their opacity. */
void filter_pixels(uint32_t *pixels, int count, Filter filter);

#endif
