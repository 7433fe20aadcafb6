/* The room that the zombies walk through, and what the chef has put in it. */
#ifndef VIEW_SCENERY_H
#define VIEW_SCENERY_H

#include "rules/kitchen.h"
#include "view/frontend.h"

/* For screens that show the whole room in LANE_BOX, with no kerb and everyone at full size. */
#define ROOM_FLOOR_Y 475.0f
#define ROOM_CHEF_FEET ((Vec){287, 460})
#define ROOM_COUNTER ((Vec){236, 438})

/* The backdrop of a week of the story, counted from 0. */
const char *scenery_of_week(int week);

/* Draws the backdrop from the top of LANE_BOX, less ROOM_RISE, with props scattered by the seed. It
 * needs a clip. */
void scenery_draw_room(Canvas *canvas, const char *backdrop, uint64_t seed);

/* Draws the gear that stands behind and under the zombies: the jukebox, grease, bear trap and
 * bandolier. `time` moves what moves. */
void scenery_draw_behind(Canvas *canvas, const Gear *gear, bool trap_is_set, float time);

/* `left` is how much of it there still is, from 0 to 1. */
void scenery_draw_barricade(Canvas *canvas, float left, float shake);

/* Draws the counter, in front of the chef, with the gear that stands on it. */
void scenery_draw_counter(Canvas *canvas, const Gear *gear);

#endif
