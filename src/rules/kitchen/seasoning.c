/* Spices on the worktop's tiles. */
#include "tiles.h"

SpiceMap worktop_spices(const Worktop *worktop)
{
    SpiceMap map = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        map.of[worktop->tiles[cell].seasoning.spice] |= cells_one(cell);
    }
    map.of[SPICE_NONE] = 0;
    return map;
}

Cells seasoned_cells(const Worktop *worktop)
{
    SpiceMap map = worktop_spices(worktop);
    return spice_cells(&map) & board_filled(&worktop->board);
}

/* The first of those at the least distance, or NO_CELL. */
static int nearest(int cell, Cells among)
{
    Cells ring = cells_one(cell);
    while (among != 0 && (ring & among) == 0) {
        ring |= cells_beside(ring);
    }
    return among != 0 ? cells_first(ring & among) : NO_CELL;
}

int worktop_owe(Worktop *worktop, Seasoning seasoning, int cell)
{
    if (cells_count(seasoned_cells(worktop)) + cells_count(worktop->owing) >= MAX_SPICES) {
        return NO_CELL;
    }
    Cells free_cells = ALL_CELLS & ~worktop->owing;
    cell = cell != NO_CELL ? nearest(cell, free_cells) : random_cell(&worktop->random, free_cells);
    worktop->owing |= cells_one(cell);
    worktop->owed[cell] = seasoning;
    return cell;
}

/* A tile in a cascade is passed over: when to set a spice off is for the player to choose. */
void seasoning_deliver(Worktop *worktop, EventList *events)
{
    const Board *board = &worktop->board;
    Cells settled = board_filled(board) & ~worktop->unsettled;
    if ((worktop->owing & settled) == 0) {
        return;
    }
    settled &= ~chains_cells(board);
    Cells plain =
        settled & ~board->of[KIND_SHELL] & ~board->of[KIND_BOX] & ~seasoned_cells(worktop);
    for (Cells due = worktop->owing & settled; due != 0 && plain != 0;) {
        int cell = cells_take(&due);
        int target = nearest(cell, plain);
        worktop->tiles[target].seasoning = worktop->owed[cell];
        events_add(events, (Event){.type = EVENT_SEASONED,
                                   .cell = cell,
                                   .cells = cells_one(target),
                                   .level = (int)worktop->owed[cell].spice});
        worktop->owed[cell] = (Seasoning){0};
        worktop->owing &= ~cells_one(cell);
        plain &= ~cells_one(target);
    }
}

void worktop_burst(Worktop *worktop, const Burst *burst, int delay, int spread)
{
    tiles_clear(worktop, burst->cells, 1);
    for (Cells left = burst->cells; left != 0;) {
        int cell = cells_take(&left);
        Tile *tile = &worktop->tiles[cell];
        tile->fuse = delay + spread * cell_distance(cell, burst->cell);
        tile->settles = tile->duration += tile->fuse;
    }
}
