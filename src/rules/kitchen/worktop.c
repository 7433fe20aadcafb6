/* Swapping, the tiles' clocks, and deciding when a chain clears. */
#include "rules/worktop.h"

#include "base/numbers.h"
#include "tiles.h"

void worktop_start(Worktop *worktop, const Board *board, Gravity gravity, TileTuning timing)
{
    *worktop = (Worktop){.board = *board, .gravity = gravity, .timing = timing};
    for (Cells filled = board_filled(board); filled != 0;) {
        tile_create(worktop, cells_take(&filled));
    }
}

int worktop_find(const Worktop *worktop, int id)
{
    for (int cell = 0; cell < CELL_COUNT && id != NO_TILE; cell++) {
        if (worktop->tiles[cell].id == id) {
            return cell;
        }
    }
    return NO_CELL;
}

Cells worktop_resting(const Worktop *worktop)
{
    Cells resting = board_filled(&worktop->board);
    for (Cells timed = worktop->unsettled; timed != 0;) {
        int cell = cells_take(&timed);
        if (worktop->tiles[cell].state != TILE_RESTING) {
            resting &= ~cells_one(cell);
        }
    }
    return resting;
}

bool worktop_is_still(const Worktop *worktop)
{
    return (worktop->unsettled | worktop->gaps) == 0 && !worktop->rejoined;
}

static void slide(Worktop *worktop, const Tile *tile, int from, int to)
{
    worktop->tiles[to] = (Tile){
        .id = tile->id,
        .from_x = (cell_column(from) - cell_column(to)) * CELL_SPAN,
        .from_y = (cell_row(from) - cell_row(to)) * CELL_SPAN,
        .depth = 1,
        .seasoning = tile->seasoning,
        .swap = worktop->marks_swaps ? worktop->swaps : 0,
        .steps = worktop->marks_swaps ? cell_distance(from, to) : 0,
    };
    tile_begin(worktop, to, TILE_SWAPPING, worktop->timing.swap);
}

bool worktop_swap(Worktop *worktop, int a, int b)
{
    Cells both = cells_one(a) | cells_one(b);
    if ((worktop_resting(worktop) & both) != both || !board_swap(&worktop->board, a, b)) {
        return false;
    }
    Tile first = worktop->tiles[a];
    Tile second = worktop->tiles[b];
    Spice combined = spice_combine(first.seasoning.spice, second.seasoning.spice);
    if (combined != SPICE_NONE) {
        first.seasoning = (Seasoning){combined, first.seasoning.reused & second.seasoning.reused};
        second.seasoning = (Seasoning){0};
    }
    worktop->swaps++;
    slide(worktop, &first, a, b);
    slide(worktop, &second, b, a);
    return true;
}

void tiles_clear(Worktop *worktop, Cells cells, int depth)
{
    for (Cells left = cells & board_filled(&worktop->board); left != 0;) {
        int cell = cells_take(&left);
        Seasoning seasoning = worktop->tiles[cell].seasoning;
        worktop->tiles[cell] =
            (Tile){.was = board_at(&worktop->board, cell), .depth = depth, .seasoning = seasoning};
        worktop->sparks |= seasoning.spice != SPICE_NONE ? cells_one(cell) : 0;
        tile_begin(worktop, cell, TILE_CLEARING, worktop->timing.clear);
    }
    board_remove(&worktop->board, cells);
    worktop->gaps |= cells;
}

Cells worktop_clear(Worktop *worktop, Cells cells)
{
    cells &= worktop_resting(worktop);
    tiles_clear(worktop, cells, 0);
    return cells;
}

/* Returns whether any tile settled. */
static bool run_clocks(Worktop *worktop, EventList *events)
{
    Cells before = worktop->unsettled;
    Cells landed = 0;
    for (Cells timed = before; timed != 0;) {
        int cell = cells_take(&timed);
        Tile *tile = &worktop->tiles[cell];
        if (++tile->age == tile->duration) {
            landed |= tile->state == TILE_FALLING ? cells_one(cell) : 0;
            tile->state = TILE_RESTING;
        }
        if (tile->age >= tile->settles) {
            worktop->unsettled &= ~cells_one(cell);
        }
    }
    if (landed != 0) {
        events_add(events, (Event){.type = EVENT_LANDED, .cells = landed});
    }
    return worktop->unsettled != before;
}

/* Makes every line with an empty cell fall again. */
static void loosen(Worktop *worktop)
{
    worktop->gaps |= ALL_CELLS & ~board_filled(&worktop->board);
}

static void thaw(Worktop *worktop, EventList *events)
{
    Cells thawed = 0;
    for (Cells frozen = worktop->board.frozen; frozen != 0;) {
        int cell = cells_take(&frozen);
        if (worktop->tiles[cell].thaw > 0 && --worktop->tiles[cell].thaw == 0) {
            thawed |= cells_one(cell);
        }
    }
    if (thawed != 0) {
        worktop->board.frozen &= ~thawed;
        loosen(worktop);
        events_add(events, (Event){.type = EVENT_THAWED, .cells = thawed});
    }
}

/* The tiles that were swapped with any of these. */
static Cells partners_of(const Worktop *worktop, Cells cells)
{
    Cells partners = 0;
    while (cells != 0) {
        int swap = worktop->tiles[cells_take(&cells)].swap;
        for (int cell = 0; cell < CELL_COUNT && swap != 0; cell++) {
            partners |= worktop->tiles[cell].swap == swap ? cells_one(cell) : 0;
        }
    }
    return partners;
}

/* The cells of the chains that can't clear yet. A chain that shares a shell with one of those
 * waits with it, or it would take the shell away. So does the other half of a Double. */
static Cells waiting_cells(const Worktop *worktop, const ChainList *chains)
{
    Cells waiting = 0;
    for (Cells before = ALL_CELLS + 1; waiting != before;) {
        before = waiting;
        Cells held_up = worktop->unsettled | waiting | partners_of(worktop, waiting);
        for (int i = 0; i < chains->count; i++) {
            if ((chains->items[i].cells & held_up) != 0) {
                waiting |= chains->items[i].cells;
            }
        }
    }
    return waiting;
}

static Cleared describe(const Worktop *worktop, Chain chain)
{
    Cleared cleared = {.chain = chain, .depth = 1};
    for (Cells left = chain.cells; left != 0;) {
        int cell = cells_take(&left);
        const Tile *tile = &worktop->tiles[cell];
        cleared.depth = max_int(cleared.depth, tile->depth);
        cleared.seasoned |= tile->seasoning.spice != SPICE_NONE;
        if (tile->swap > cleared.swap) {
            cleared.swap = tile->swap;
            cleared.origin = cell;
            cleared.steps = tile->steps;
        }
    }
    return cleared;
}

/* A cascade ends for each tile that has settled outside any chain, and a combined spice goes off.
 */
static void come_to_rest(Worktop *worktop, Cells cells)
{
    while (cells != 0) {
        int cell = cells_take(&cells);
        Tile *tile = &worktop->tiles[cell];
        tile->depth = tile->swap = tile->steps = 0;
        worktop->sparks |= spice_is_combined(tile->seasoning.spice) ? cells_one(cell) : 0;
    }
}

static void clear_ready_chains(Worktop *worktop, Harvest *harvest)
{
    ChainList chains;
    Cells chained = chains_find(&worktop->board, &chains);
    Cells ready = chained & ~waiting_cells(worktop, &chains);
    for (int i = 0; i < chains.count; i++) {
        Chain chain = chains.items[i];
        if ((chain.cells & ready) != 0) {
            harvest->chains[harvest->count++] = describe(worktop, chain);
        }
    }
    harvest->shells = ready & worktop->board.of[KIND_SHELL];
    harvest->boxes = cells_beside(ready) & worktop->board.of[KIND_BOX] & worktop_resting(worktop);
    for (int i = 0; i < harvest->count; i++) {
        Cells cells = harvest->chains[i].chain.cells;
        tiles_clear(worktop, cells | (cells_beside(cells) & harvest->boxes),
                    harvest->chains[i].depth);
    }
    harvest_judge(harvest->chains, harvest->count);
    come_to_rest(worktop, board_filled(&worktop->board) & ~worktop->unsettled & ~chained);
}

void worktop_tick(Worktop *worktop, Harvest *harvest, EventList *events)
{
    harvest->count = 0;
    harvest->shells = 0;
    harvest->boxes = 0;
    thaw(worktop, events);
    if (run_clocks(worktop, events) || worktop->rejoined) {
        worktop->rejoined = 0;
        clear_ready_chains(worktop, harvest);
    }
    if (worktop->gaps != 0 && worktop->sparks == 0) { /* a spice goes off where it lies */
        falling_begin(worktop);
    }
    if (worktop->owing != 0) {
        seasoning_deliver(worktop, events);
    }
}

void worktop_turn(Worktop *worktop, Gravity gravity, EventList *events)
{
    worktop->gravity = gravity;
    loosen(worktop);
    events_add(events, (Event){.type = EVENT_TURNED, .level = (int)gravity});
}

void worktop_join_corners(Worktop *worktop, int parts)
{
    worktop->rejoined = worktop->board.corner_parts != (uint64_t)parts;
    worktop->board.corner_parts = (uint64_t)parts;
}
