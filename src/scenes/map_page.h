/* One week of the story map: its picture, a stop for each night, and who stands on them. Nights
 * count from 1 and weeks from 0. */
#ifndef SCENES_MAP_PAGE_H
#define SCENES_MAP_PAGE_H

#include "scene.h"

static inline int week_of(int night)
{
    return (night - 1) / NIGHTS_PER_WEEK;
}

static inline int first_night_of(int week)
{
    return week * NIGHTS_PER_WEEK + 1;
}

/* Draws the page that `chosen` is on, and declares a control for each stop with its night as the
 * id. `chef` is the night he stands at, which has a fraction while he hops between two. */
void map_page_draw(Scene *scene, int chosen, float chef);

/* Has a week's picture made ready in the background. */
void map_page_prepare(Canvas *canvas, int week);

#endif
