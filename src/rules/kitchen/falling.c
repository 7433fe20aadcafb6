/* Starting tiles on their fall, and dropping new ones in behind them. */
#include "base/numbers.h"
#include "tiles.h"

#include <stdlib.h>

static int square_root(int value)
{
    int root = 0;
    while ((root + 1) * (root + 1) <= value) {
        root++;
    }
    return root;
}

/* How much of its starting offset a falling tile still has to cover. */
static int still_to_fall(const Tile *tile, int offset)
{
    if (tile->state != TILE_FALLING) {
        return 0;
    }
    return offset - scale_int(offset, tile->age * tile->age, tile->duration * tile->duration);
}

static void drop_from(Worktop *worktop, int cell, int x, int y, int depth)
{
    int fall = worktop->timing.fall;
    int duration = square_root(scale_int(fall * fall, abs(x) + abs(y), CELL_SPAN));
    Tile *tile = tile_begin(worktop, cell, TILE_FALLING, max_int(duration, 1));
    tile->from_x = x;
    tile->from_y = y;
    tile->depth = max_int(tile->depth, depth);
}

static void move_tile(Worktop *worktop, Fall fall, int depth)
{
    Tile tile = worktop->tiles[fall.from];
    tile.swap = tile.steps = 0;
    worktop->tiles[fall.from] = (Tile){0};
    worktop->unsettled &= ~cells_one(fall.from);
    worktop->tiles[fall.to] = tile;
    int x = (cell_column(fall.from) - cell_column(fall.to)) * CELL_SPAN;
    int y = (cell_row(fall.from) - cell_row(fall.to)) * CELL_SPAN;
    drop_from(worktop, fall.to, x + still_to_fall(&tile, tile.from_x),
              y + still_to_fall(&tile, tile.from_y), depth);
}

static Kind draw_tile(Worktop *worktop)
{
    Pantry pantry = worktop->pantry;
    if (cells_count(worktop->board.of[KIND_BOX]) >= MAX_BOXES) {
        pantry.weights[KIND_BOX] = 0;
    }
    return pantry_draw(&pantry, &worktop->random);
}

/* Queues new tiles up beyond the edge, behind any that are still on their way in. */
static Cells refill_line(Worktop *worktop, int line, int depth)
{
    Step step = gravity_step(worktop->gravity);
    Cells empty = gravity_line(worktop->gravity, line) & ~board_filled(&worktop->board);
    int top = (BOARD_SIZE - 1) * CELL_SPAN;
    for (int height = 0; height < BOARD_SIZE; height++) {
        int cell = gravity_cell(worktop->gravity, line, height);
        if (cells_has(empty, cell)) {
            top += CELL_SPAN;
            int distance = top - height * CELL_SPAN;
            board_put(&worktop->board, cell, draw_tile(worktop));
            tile_create(worktop, cell);
            drop_from(worktop, cell, -step.across * distance, -step.down * distance, depth);
        } else {
            const Tile *tile = &worktop->tiles[cell];
            int offset = -(step.across * tile->from_x + step.down * tile->from_y);
            top = max_int(top, height * CELL_SPAN + still_to_fall(tile, offset));
        }
    }
    return empty;
}

static bool has_refills(const Pantry *pantry)
{
    int weight = 0;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        weight += pantry->weights[kind];
    }
    return weight > 0;
}

/* Returns the cells that tiles are now falling to. */
static Cells drop_line(Worktop *worktop, int line)
{
    Cells cells = gravity_line(worktop->gravity, line);
    int depth = 0;
    for (Cells gaps = worktop->gaps & cells; gaps != 0;) {
        Tile *gap = &worktop->tiles[cells_take(&gaps)];
        depth = max_int(depth, gap->depth + 1);
        *gap = (Tile){0};
    }
    worktop->gaps &= ~cells;

    Fall falls[BOARD_SIZE];
    int count = gravity_drop_line(&worktop->board, worktop->gravity, line, falls);
    Cells falling = 0;
    for (int i = 0; i < count; i++) {
        move_tile(worktop, falls[i], depth);
        falling |= cells_one(falls[i].to);
    }
    return has_refills(&worktop->pantry) ? falling | refill_line(worktop, line, depth) : falling;
}

/* Tiles that hold their line up, because they would look wrong falling from where they are. */
static Cells busy_cells(const Worktop *worktop, Cells among)
{
    Cells busy = 0;
    for (Cells timed = worktop->unsettled & among; timed != 0;) {
        int cell = cells_take(&timed);
        TileState state = worktop->tiles[cell].state;
        busy |= state == TILE_SWAPPING || state == TILE_CLEARING ? cells_one(cell) : 0;
    }
    return busy;
}

static void settle_together(Worktop *worktop, Cells falling)
{
    int longest = 0;
    for (Cells left = falling; left != 0;) {
        longest = max_int(longest, worktop->tiles[cells_take(&left)].duration);
    }
    for (Cells left = falling; left != 0;) {
        worktop->tiles[cells_take(&left)].settles = longest;
    }
}

void falling_begin(Worktop *worktop)
{
    Cells busy = busy_cells(worktop, worktop->gaps);
    if (busy == worktop->gaps) { /* as on most ticks: all of them are still clearing */
        return;
    }
    busy |= busy_cells(worktop, ~worktop->gaps);
    Cells falling = 0;
    for (int line = 0; line < BOARD_SIZE && (worktop->gaps & ~busy) != 0; line++) {
        Cells cells = gravity_line(worktop->gravity, line);
        if ((cells & worktop->gaps) != 0 && (cells & busy) == 0) {
            falling |= drop_line(worktop, line);
        }
    }
    settle_together(worktop, falling);
}
