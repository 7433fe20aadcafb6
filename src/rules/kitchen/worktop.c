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
    return (worktop->unsettled | worktop->gaps) == 0;
}

static void slide(Worktop *worktop, int id, int from, int to)
{
    worktop->tiles[to] = (Tile){
        .id = id,
        .from_x = (cell_column(from) - cell_column(to)) * CELL_SPAN,
        .from_y = (cell_row(from) - cell_row(to)) * CELL_SPAN,
        .depth = 1,
    };
    tile_begin(worktop, to, TILE_SWAPPING, worktop->timing.swap);
}

bool worktop_swap(Worktop *worktop, int a, int b)
{
    Cells both = cells_one(a) | cells_one(b);
    if ((worktop_resting(worktop) & both) != both || !board_swap(&worktop->board, a, b)) {
        return false;
    }
    int first = worktop->tiles[a].id;
    int second = worktop->tiles[b].id;
    slide(worktop, first, a, b);
    slide(worktop, second, b, a);
    worktop->swaps++;
    return true;
}

static void clear_cells(Worktop *worktop, Cells cells, int depth)
{
    for (Cells left = cells & board_filled(&worktop->board); left != 0;) {
        int cell = cells_take(&left);
        worktop->tiles[cell] = (Tile){.was = board_at(&worktop->board, cell), .depth = depth};
        tile_begin(worktop, cell, TILE_CLEARING, worktop->timing.clear);
    }
    board_remove(&worktop->board, cells);
    worktop->gaps |= cells;
}

Cells worktop_clear(Worktop *worktop, Cells cells)
{
    cells &= worktop_resting(worktop);
    clear_cells(worktop, cells, 0);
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

/* The cells of the chains that can't clear yet. A chain that shares a shell with one of those
 * waits with it, or it would take the shell away. */
static Cells waiting_cells(const ChainList *chains, Cells unsettled)
{
    Cells waiting = 0;
    for (Cells before = ALL_CELLS + 1; waiting != before;) {
        before = waiting;
        for (int i = 0; i < chains->count; i++) {
            if ((chains->items[i].cells & (unsettled | waiting)) != 0) {
                waiting |= chains->items[i].cells;
            }
        }
    }
    return waiting;
}

static int deepest(const Worktop *worktop, Cells cells)
{
    int depth = 1;
    while (cells != 0) {
        depth = max_int(depth, worktop->tiles[cells_take(&cells)].depth);
    }
    return depth;
}

static void clear_ready_chains(Worktop *worktop, Harvest *harvest)
{
    ChainList chains;
    Cells chained = chains_find(&worktop->board, &chains);
    Cells ready = chained & ~waiting_cells(&chains, worktop->unsettled);
    for (int i = 0; i < chains.count; i++) {
        Chain chain = chains.items[i];
        if ((chain.cells & ready) != 0) {
            harvest->chains[harvest->count++] = (Cleared){chain, deepest(worktop, chain.cells)};
        }
    }
    harvest->shells = ready & worktop->board.of[KIND_SHELL];
    harvest->boxes = cells_beside(ready) & worktop->board.of[KIND_BOX] & worktop_resting(worktop);
    for (int i = 0; i < harvest->count; i++) {
        Cells cells = harvest->chains[i].chain.cells;
        clear_cells(worktop, cells | (cells_beside(cells) & harvest->boxes),
                    harvest->chains[i].depth);
    }
    /* A cascade ends for each tile that has settled outside any chain. */
    for (Cells done = board_filled(&worktop->board) & ~worktop->unsettled & ~chained; done != 0;) {
        worktop->tiles[cells_take(&done)].depth = 0;
    }
}

void worktop_tick(Worktop *worktop, Harvest *harvest, EventList *events)
{
    harvest->count = 0;
    harvest->shells = 0;
    harvest->boxes = 0;
    thaw(worktop, events);
    if (run_clocks(worktop, events)) {
        clear_ready_chains(worktop, harvest);
    }
    if (worktop->gaps != 0) {
        falling_begin(worktop);
    }
}

void worktop_turn(Worktop *worktop, Gravity gravity, EventList *events)
{
    worktop->gravity = gravity;
    loosen(worktop);
    events_add(events, (Event){.type = EVENT_TURNED, .level = (int)gravity});
}
