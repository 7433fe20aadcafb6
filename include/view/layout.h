/* Where things are on the play screen. */
#ifndef VIEW_LAYOUT_H
#define VIEW_LAYOUT_H

#include "platform/geometry.h"
#include "rules/kitchen.h"

#define TILE_SIZE 44.0f
#define TILE_PITCH 46.0f
#define BOARD_BOX ((Box){0, 32, 320, 320})
#define LANE_BOX ((Box){0, 352, 320, 128})

#define AMMO_BOX ((Box){4, 3.4f, 72, 20.4f})
#define SCORE_BOX ((Box){228, 3.4f, 88, 20.4f})

#define FLOOR_Y 475.0f
#define DOOR_X 46.0f /* where a zombie's feet are at each end of the lane */
#define BITE_X 212.0f
#define CHEF_FEET ((Vec){287, 460})
#define CHEF_BOX ((Box){232, 376, 88, 104}) /* what can be clicked to fire */
#define COUNTER_BOX ((Box){236, 438, 84, 42})
#define PAN_POINT ((Vec){245, 428})
#define TILL_POINT ((Vec){249, 466})
#define PAUSE_POINT ((Vec){18, 462})
#define EXTRA_CONTROL_BOX ((Box){1, 397, 48, 48}) /* for a control that a mode adds */
#define BOOST_SIZE 30.0f
#define HOT_PLATE_END 3.0f /* beyond its first and last places */

Box layout_cell(int cell);

/* The middle of a set of cells that is not empty. */
Vec layout_middle(Cells cells);

/* The cell under a point, counting the gaps as part of the nearest, or NO_CELL off the board. */
int layout_cell_at(Vec point);

/* Where a tile is drawn on its way to its cell. `between` is how far, from 0 to 1, the picture is
 * from this tick to the next. */
Box layout_tile(const Worktop *worktop, int cell, float between);

/* The cell of the tile that is drawn under a point, or NO_CELL. */
int layout_tile_at(const Worktop *worktop, Vec point);

/* The gravity that points at the board's edge nearest a cell. */
Gravity layout_nearest_edge(int cell);

float layout_lane_x(float place);

/* On the wall over the chef. With no places it has no width, at the edge of the screen. */
Box layout_hot_plate(int places);

/* The socket of a boost. Those that are held sit in a row beside the pause button; one that isn't
 * gets the place that it would take. */
Box layout_boost(const Gear *gear, Boost boost);

#endif
