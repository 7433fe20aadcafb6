#include "board/pantry.h"

#include "board/chains.h"

int pantry_spare_parts(const Pantry *pantry)
{
    int parts = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        parts += pantry->weights[part] > 0;
    }
    return parts - PANTRY_FEWEST_PARTS;
}

void pantry_take_off(Pantry *pantry, Kind part)
{
    if (pantry_spare_parts(pantry) > 0) {
        pantry->weights[part] = 0;
    }
}

Kind pantry_draw(const Pantry *pantry, Random *random)
{
    return (Kind)random_weighted(random, pantry->weights, KIND_COUNT);
}

/* Returns false if shells left some cell with no kind that makes no chain. */
static bool try_deal(const Pantry *pantry, Board *board, Random *random)
{
    *board = (Board){0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        Pantry left = *pantry;
        int kinds_left = 0;
        for (int kind = 0; kind < KIND_COUNT; kind++) {
            kinds_left += left.weights[kind] > 0;
        }
        do {
            if (kinds_left-- == 0) {
                return false;
            }
            Kind kind = pantry_draw(&left, random);
            left.weights[kind] = 0;
            board_put(board, cell, kind);
        } while (chains_cells(board) != 0);
    }
    return true;
}

void pantry_deal(const Pantry *pantry, Board *board, Random *random)
{
    while (!try_deal(pantry, board, random)) {
    }
}

static Cells loose_tiles(const Board *board)
{
    return board_movable(board) & ~chains_cells(board);
}

int pantry_stock(const Board *board, Kind part)
{
    return cells_count(board->of[part] & loose_tiles(board));
}

/* Those of `cells` that could become `part` without being in a chain. */
static Cells quiet_cells(const Board *board, Kind part, Cells cells)
{
    Cells quiet = 0;
    while (cells != 0) {
        int cell = cells_take(&cells);
        if (cells_count(chains_group_at(board, part, cell)) < CHAIN_MINIMUM) {
            quiet |= cells_one(cell);
        }
    }
    return quiet;
}

/* Of `candidates`, the tiles of the part that has most to spare. */
static Cells most_plentiful(const Board *board, const int needs[PART_COUNT], Cells candidates)
{
    Cells loose = loose_tiles(board);
    Cells best = 0;
    int most_spare = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        int spare = cells_count(board->of[part] & loose) - needs[part];
        if (spare > most_spare && (board->of[part] & candidates) != 0) {
            most_spare = spare;
            best = board->of[part] & candidates;
        }
    }
    return best;
}

static Cells lone_tiles(const Board *board)
{
    Cells lone = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        lone |= board->of[part] & ~cells_beside(board->of[part]);
    }
    return lone;
}

/* The tiles that could best be given up for one of `part`. */
static Cells donors(const Board *board, const int needs[PART_COUNT], Kind part, Cells allowed)
{
    Cells candidates = quiet_cells(board, part, allowed & loose_tiles(board));
    Cells lone = most_plentiful(board, needs, candidates & lone_tiles(board));
    return lone != 0 ? lone : most_plentiful(board, needs, candidates);
}

Cells pantry_restock(Board *board, const int needs[PART_COUNT], Cells allowed, Random *random)
{
    Cells changed = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        while (needs[part] > 0 && pantry_stock(board, (Kind)part) < needs[part]) {
            int cell = random_cell(random, donors(board, needs, (Kind)part, allowed));
            if (cell == NO_CELL) {
                break;
            }
            board_put(board, cell, (Kind)part);
            changed |= cells_one(cell);
        }
    }
    return changed;
}
