/* The pages of How to Play. Each draws itself in PAGE_AREA. */
#ifndef SCENES_MANUAL_H
#define SCENES_MANUAL_H

#include "common/menu.h"

#define PAGE_AREA ((Box){MENU_LEFT, 82, MENU_WIDTH, 342})

/* `time` runs from 0 to IDLE_LOOP, over and over. At 0 the picture makes sense as a still. */
typedef void PageDrawer(const Frontend *frontend, float time);

/* manual_board.c */
PageDrawer manual_draw_chains;

/* A tile about its middle. */
void manual_draw_tile(Canvas *canvas, Kind kind, Vec centre, Look look);

/* A tile of a chain that is clearing, with `gone` from 0 to 1. */
void manual_draw_clearing(const Frontend *frontend, Kind kind, Vec centre, float gone);

/* manual_lane.c */
PageDrawer manual_draw_serving;
PageDrawer manual_draw_shooting;

/* manual_lists.c */
PageDrawer manual_draw_dishes;
PageDrawer manual_draw_regulars;
PageDrawer manual_draw_awkward;
PageDrawer manual_draw_twists;
PageDrawer manual_draw_boosts;
PageDrawer manual_draw_controls;

/* A picture with a heading and a few words: the texts manual.KEY and manual.KEY_note. */
typedef struct Point {
    const char *key;
    const char *art;
    float size;
} Point;

/* Draws points as cards that share the page from `top` down. */
void manual_draw_points(const Frontend *frontend, const Point *points, int count, float top);

#endif
