/* How boxes on the screen lie to each other, give or take a pixel. */
#ifndef TESTS_SCENES_COOKOFF_GEOMETRY_H
#define TESTS_SCENES_COOKOFF_GEOMETRY_H

#include "view/layout.h"

#include <math.h>

#define GRAZE 1.0f /* bounds are rounded out to whole pixels */

static inline bool overlap(Box a, Box b)
{
    return fminf(a.x + a.w, b.x + b.w) - fmaxf(a.x, b.x) > GRAZE &&
           fminf(a.y + a.h, b.y + b.h) - fmaxf(a.y, b.y) > GRAZE;
}

static inline bool is_within(Box inner, Box outer)
{
    outer = box_inset(outer, -GRAZE, -GRAZE);
    return box_contains(outer, box_corner(inner)) &&
           box_contains(outer, (Vec){inner.x + inner.w, inner.y + inner.h});
}

#endif
