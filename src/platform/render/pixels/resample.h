/* Reading a raster between its pixels. */
#ifndef PLATFORM_RESAMPLE_H
#define PLATFORM_RESAMPLE_H

#include "platform/geometry.h"
#include "raster.h"

/* Fills a transparent row with bilinear samples along a line through a source that has a rim
 * (raster_add_rim). `start` is measured from the source's top left corner. */
void resample_row(uint32_t *row, int width, const Raster *source, Vec start, Vec step);

#endif
