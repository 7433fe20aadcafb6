#include "solver_bounds.h"

#include "board/chains.h"

bool bounds_hopeless(const Board *board)
{
    Cells shells = board->of[KIND_SHELL];
    Cells parts = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        if (board->of[part] != 0 && cells_count(board->of[part] | shells) < CHAIN_MINIMUM) {
            return true;
        }
        parts |= board->of[part];
    }
    return parts == 0 && shells != 0;
}

static bool is_stranded(Cells tiles, Cells shells, const Cells lines[BOARD_SIZE + 1])
{
    Cells run = 0;
    for (int line = 0; line <= BOARD_SIZE; line++) {
        Cells here = (tiles | shells) & lines[line];
        if (here == 0 && (run & tiles) != 0 && cells_count(run) < CHAIN_MINIMUM) {
            return true;
        }
        run = here == 0 ? 0 : run | here;
    }
    return false;
}

unsigned bounds_stranded(const Board *board, Gravity gravity)
{
    Cells lines[BOARD_SIZE + 1] = {0}; /* the empty one ends the last run */
    for (int line = 0; line < BOARD_SIZE; line++) {
        lines[line] = gravity_line(gravity, line);
    }
    unsigned stranded = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        if (board->of[part] != 0 && is_stranded(board->of[part], board->of[KIND_SHELL], lines)) {
            stranded |= 1U << part;
        }
    }
    return stranded;
}

Cells bounds_openings(const Board *board, Kind part)
{
    Cells joinable = board->of[part] | board->of[KIND_SHELL];
    Cells openings = 0;
    for (Cells beside = cells_beside(joinable) & ~joinable & board_movable(board); beside != 0;) {
        int cell = cells_take(&beside);
        if (cells_count(chains_group_at(board, part, cell)) >= CHAIN_MINIMUM) {
            openings |= cells_one(cell);
        }
    }
    return openings;
}
