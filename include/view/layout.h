/* Where things are on the play screen. The lane is three bands, so that nothing in one can hide
 * anything in another: orders along its top, the walk, and a kerb for controls and messages. */
#ifndef VIEW_LAYOUT_H
#define VIEW_LAYOUT_H

#include "platform/geometry.h"
#include "rules/kitchen.h"

#define TILE_SIZE 44.0f
#define TILE_PITCH 46.0f
#define BOARD_BOX ((Box){0, 32, 320, 320})
#define LANE_BOX ((Box){0, 352, 320, 128})

#define AMMO_BOX ((Box){4, 1.8f, 72, 20.4f})
#define PROGRESS_BOX ((Box){82, 1.8f, 140, 20.4f})
#define SCORE_BOX ((Box){228, 1.8f, 88, 20.4f})
#define NOT_SAVING_BOX ((Box){104, 22.5f, 96, 9.5f})

#define ORDERS_BOX ((Box){0, 355, 232, 27})
#define WALK_BOX ((Box){0, 352, 320, 98}) /* the lane without its kerb */
#define KERB_BOX ((Box){0, 450, 320, 30})

#define ROOM_RISE 12.0f /* how much of the backdrop's top is cut off, to bring its floor up */
#define FLOOR_Y 446.0f
#define DOOR_X 24.0f /* where a zombie's feet are at each end of the lane */
#define BITE_X 212.0f
#define ZOMBIE_SIZE 0.72f
#define BOSS_SIZE 0.7f
#define CHEF_SIZE 0.76f
#define CHEF_FEET ((Vec){281, 437})
#define CHEF_BOX ((Box){236, 380, 84, 68}) /* what can be clicked to fire */
#define COUNTER_BOX ((Box){236, 414, 84, 42})
#define PAN_POINT ((Vec){249, 413})
#define TILL_BOX ((Box){242, 434, 78, 16})
#define TILL_POINT ((Vec){250, 442})
#define PAUSE_POINT ((Vec){16, 466})
#define EXTRA_CONTROL_BOX ((Box){252, 452.5f, 66, 27}) /* for a control that a mode adds */
#define BOOST_SIZE 27.0f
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

/* The sign that carries all messages: what the boosts and any extra control leave of the kerb. */
Box layout_sign(const Gear *gear, bool has_extra_control);

#endif
