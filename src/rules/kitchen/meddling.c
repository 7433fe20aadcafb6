/* Changes to the board that the player didn't make: restocking, frost and boxes. */
#include "tiles.h"

static Cells free_or_seasoned(const Worktop *worktop)
{
    int held = worktop_find(worktop, worktop->held);
    Cells in_hand = held == NO_CELL ? 0 : cells_one(held);
    return board_movable(&worktop->board) & ~worktop->unsettled & ~in_hand &
           ~chains_cells(&worktop->board);
}

Cells worktop_free(const Worktop *worktop)
{
    return free_or_seasoned(worktop) & ~seasoned_cells(worktop);
}

void worktop_freeze(Worktop *worktop, Cells cells, EventList *events)
{
    Cells frozen = 0;
    cells &= worktop_free(worktop);
    while (cells != 0 && cells_count(worktop->board.frozen | frozen) < MAX_FROZEN) {
        int cell = cells_take(&cells);
        worktop->tiles[cell].thaw = worktop->timing.thaw;
        frozen |= cells_one(cell);
    }
    if (frozen != 0) {
        worktop->board.frozen |= frozen;
        events_add(events, (Event){.type = EVENT_FROZEN, .cells = frozen});
    }
}

static void arrive(Worktop *worktop, Cells cells)
{
    while (cells != 0) {
        int cell = cells_take(&cells);
        Seasoning seasoning = worktop->tiles[cell].seasoning;
        tile_create(worktop, cell);
        worktop->tiles[cell].seasoning = seasoning;
        tile_begin(worktop, cell, TILE_ARRIVING, worktop->timing.arrive);
    }
}

/* A quick count, since this runs on every tick and is nearly always false. */
static bool is_short(const Board *board, const int needs[PART_COUNT])
{
    for (int part = 0; part < PART_COUNT; part++) {
        if (needs[part] > 0 && cells_count(board->of[part] & ~board->frozen) < needs[part]) {
            return true;
        }
    }
    return false;
}

void worktop_restock(Worktop *worktop, const int needs[PART_COUNT], EventList *events)
{
    Board *board = &worktop->board;
    if (worktop->gaps != 0 || !is_short(board, needs) || chains_cells(board) != 0) {
        return;
    }
    Cells changed = pantry_restock(board, needs, worktop_free(worktop), &worktop->random);
    /* As a last resort a seasoned tile changes its part, and keeps its spice. */
    Cells seasoned = free_or_seasoned(worktop) & seasoned_cells(worktop);
    changed |= seasoned != 0 && worktop->unsettled == 0
                   ? pantry_restock(board, needs, seasoned, &worktop->random)
                   : 0;
    if (changed != 0) {
        arrive(worktop, changed);
        events_add(events, (Event){.type = EVENT_RESTOCKED, .cells = changed});
    }
}

int worktop_place_box(Worktop *worktop)
{
    Board *board = &worktop->board;
    Cells free_tiles = worktop_free(worktop);
    Cells commonest = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        if (cells_count(board->of[part] & free_tiles) > cells_count(commonest)) {
            commonest = board->of[part] & free_tiles;
        }
    }
    if (commonest == 0 || cells_count(board->of[KIND_BOX]) >= MAX_BOXES) {
        return NO_CELL;
    }
    Cells lone = commonest & ~cells_beside(commonest);
    int cell = random_cell(&worktop->random, lone != 0 ? lone : commonest);
    board_put(board, cell, KIND_BOX);
    arrive(worktop, cells_one(cell));
    return cell;
}
