/* The pages of How to Play. Each draws itself in PAGE_AREA. */
#ifndef SCENES_MANUAL_H
#define SCENES_MANUAL_H

#include "common/menu.h"
#include "view/tile_art.h"

#define PAGE_AREA ((Box){MENU_LEFT, 82, MENU_WIDTH, 342})

/* When a swap is shown, its steps begin at these times. */
#define PICK_TIME 0.6f
#define PUT_TIME 1.7f
#define CHAIN_TIME 2.1f

/* `time` runs from 0 to IDLE_LOOP, over and over. At 0 the picture makes sense as a still. */
typedef void PageDrawer(const Frontend *frontend, float time);

/* manual_board.c */
PageDrawer manual_draw_chains;

/* Rows of letters for the parts, in the top left of a board. */
Board manual_board(const char *const *rows, int count);

/* The glove, as it taps one tile at PICK_TIME and another at PUT_TIME. */
void manual_draw_hand(Canvas *canvas, Vec from, Vec to, float time);

/* A tile about its middle. */
void manual_draw_tile(Canvas *canvas, Kind kind, Vec centre, Look look);

/* A tile of a chain that is clearing, with `gone` from 0 to 1. */
void manual_draw_clearing(const Frontend *frontend, Kind kind, Vec centre, float gone);

/* manual_planning.c */
PageDrawer manual_draw_doubles;
PageDrawer manual_draw_spices;
PageDrawer manual_draw_combining;
PageDrawer manual_draw_hot_plate;
PageDrawer manual_draw_gadgets;

/* manual_lane.c */
PageDrawer manual_draw_serving;
PageDrawer manual_draw_shooting;

/* manual_lists.c */
PageDrawer manual_draw_signs;
PageDrawer manual_draw_dishes;
PageDrawer manual_draw_regulars;
PageDrawer manual_draw_awkward;
PageDrawer manual_draw_twists;
PageDrawer manual_draw_boosts;
PageDrawer manual_draw_modes;
PageDrawer manual_draw_cookoff;
PageDrawer manual_draw_turns;
PageDrawer manual_draw_mouse;
PageDrawer manual_draw_touch;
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
