/* Art files. Only top-level groups start a line with "<g", which is what lets one be cut out
 * without parsing the rest. Any thread may call these. */
#ifndef PLATFORM_SVG_H
#define PLATFORM_SVG_H

#include "base/problem.h"
#include "platform/rig.h"
#include "render/raster.h"

/* Reads the size and the groups of `file`, such as "characters/chef". */
bool svg_read_rig(const char *assets, const char *file, Rig *rig, Problem *problem);

/* Rasterises art, named as in draw.h, stretched to exactly `size` pixels. */
bool svg_rasterise(const char *assets, const char *art, SDL_Point size, Raster *raster,
                   Problem *problem);

#endif
