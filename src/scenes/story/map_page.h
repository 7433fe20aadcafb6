/* One week of the story map: its picture, a stop for each night, and who stands on them. Nights
 * count from 1 and weeks from 0. */
#ifndef SCENES_MAP_PAGE_H
#define SCENES_MAP_PAGE_H

#include "scenes/story.h"

typedef struct Map {
    Scene scene;
    const Session *session;
    const Rulebook *rulebook;
    const Story *story;
    int chosen;     /* a night that is open */
    float chef;     /* the night he stands at, on the same page; it has a fraction while he hops */
    int looked_up;  /* the night that `watchable` is about */
    bool watchable; /* the replay of its best is kept */
} Map;

static inline int week_of(int night)
{
    return (night - 1) / NIGHTS_PER_WEEK;
}

static inline int first_night_of(int week)
{
    return week * NIGHTS_PER_WEEK + 1;
}

/* Draws the page that the chosen night is on, and declares a control for each stop with its night
 * as the id. */
void map_page_draw(Map *map);

/* Has a week's picture made ready in the background. */
void map_page_prepare(Canvas *canvas, int week);

#endif
