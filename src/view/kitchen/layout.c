#include "view/layout.h"

#include "base/numbers.h"
#include "view/ease.h"

#include <stdlib.h>

#define FIRST_BOOST ((Vec){35, 452.5f})
#define BOOST_PITCH (BOOST_SIZE + 1)
#define SIGN_MARGIN 2.0f

Box layout_cell(int cell)
{
    return (Box){BOARD_BOX.x + TILE_PITCH * (float)cell_column(cell),
                 BOARD_BOX.y + TILE_PITCH * (float)cell_row(cell), TILE_SIZE, TILE_SIZE};
}

Vec layout_middle(Cells cells)
{
    float share = ratio(1, cells_count(cells));
    Vec middle = {0, 0};
    while (cells != 0) {
        middle = vec_add(middle, vec_scale(box_centre(layout_cell(cells_take(&cells))), share));
    }
    return middle;
}

static int line_at(float offset)
{
    return min_int((int)((offset + (TILE_PITCH - TILE_SIZE) / 2) / TILE_PITCH), BOARD_SIZE - 1);
}

int layout_cell_at(Vec point)
{
    if (!box_contains(BOARD_BOX, point)) {
        return NO_CELL;
    }
    return cell_at(line_at(point.y - BOARD_BOX.y), line_at(point.x - BOARD_BOX.x));
}

Box layout_tile(const Worktop *worktop, int cell, float between)
{
    const Tile *tile = &worktop->tiles[cell];
    if (tile->state != TILE_SWAPPING && tile->state != TILE_FALLING) {
        return layout_cell(cell);
    }
    float t = ((float)tile->age + between) / (float)tile->duration;
    float left = (1 - (tile->state == TILE_FALLING ? ease_in(t) : ease_out(t))) * TILE_PITCH;
    return box_moved(layout_cell(cell), ratio(tile->from_x, CELL_SPAN) * left,
                     ratio(tile->from_y, CELL_SPAN) * left);
}

int layout_tile_at(const Worktop *worktop, Vec point)
{
    int under = layout_cell_at(point);
    if (under == NO_CELL) {
        return NO_CELL;
    }
    for (Cells moving = worktop->unsettled; moving != 0;) {
        int cell = cells_take(&moving);
        if (worktop->tiles[cell].state == TILE_FALLING &&
            box_contains(box_inset(layout_tile(worktop, cell, 0), -1, -1), point)) {
            return cell;
        }
    }
    /* A click just ahead of a tile means the one that is about to be there. */
    return worktop->tiles[under].id != NO_TILE ? under : NO_CELL;
}

Gravity layout_nearest_edge(int cell)
{
    int across = cell_column(cell) - BOARD_SIZE / 2;
    int down = cell_row(cell) - BOARD_SIZE / 2;
    if (abs(across) > abs(down)) {
        return across < 0 ? GRAVITY_LEFT : GRAVITY_RIGHT;
    }
    return down < 0 ? GRAVITY_UP : GRAVITY_DOWN;
}

float layout_lane_x(float place)
{
    return mix(DOOR_X, BITE_X, place / LANE_LENGTH);
}

Box layout_hot_plate(int places)
{
    static const float pitches[MAX_PLATE_PLACES + 1] = {0, 24, 23, 23, 20, 16, 13.5f};
    float width = places > 0 ? pitches[places] * (float)places + 2 * HOT_PLATE_END : 0;
    return (Box){SCREEN_WIDTH - width, LANE_BOX.y + 1, width, 28};
}

static float after_boosts(const Gear *gear, int boosts)
{
    float x = FIRST_BOOST.x;
    for (int boost = 0; boost < boosts; boost++) {
        x += gear->of[gear_boost_slot((Boost)boost)] > 0 ? BOOST_PITCH : 0;
    }
    return x;
}

Box layout_boost(const Gear *gear, Boost boost)
{
    return (Box){after_boosts(gear, (int)boost), FIRST_BOOST.y, BOOST_SIZE, BOOST_SIZE};
}

Box layout_sign(const Gear *gear, bool has_extra_control)
{
    float left = after_boosts(gear, BOOST_COUNT) + SIGN_MARGIN / 2;
    float right = (has_extra_control ? EXTRA_CONTROL_BOX.x : SCREEN_WIDTH) - SIGN_MARGIN;
    return (Box){left, FIRST_BOOST.y + 0.5f, right - left, BOOST_SIZE - 0.5f};
}
