#include "board/chains.h"

static Cells flood_along_edges(Cells seeds, Cells within)
{
    Cells reached = seeds & within;
    for (Cells before = 0; reached != before;) {
        before = reached;
        reached |= cells_beside(reached) & within;
    }
    return reached;
}

static bool joins_at_corners(const Board *board, Kind part)
{
    return (board->corner_parts >> part & 1) != 0;
}

Cells chains_flood_as(const Board *board, Kind part, Cells seeds, Cells within)
{
    if (!joins_at_corners(board, part)) {
        return flood_along_edges(seeds, within);
    }
    Cells reached = seeds & within;
    for (Cells before = 0; reached != before;) {
        before = reached;
        reached = cells_around(reached) & within;
    }
    return reached;
}

Cells chains_touching(const Board *board, Kind part, Cells cells)
{
    return joins_at_corners(board, part) ? cells_around(cells) : cells_beside(cells);
}

Cells chains_group_at(const Board *board, Kind part, int cell)
{
    Cells joinable = board->of[part] | board->of[KIND_SHELL] | cells_one(cell);
    return chains_flood_as(board, part, cells_one(cell), joinable);
}

bool chains_needs_corners(Cells chain)
{
    return flood_along_edges(cells_one(cells_first(chain)), chain) != chain;
}

/* At least one cell from every group of four or more, and none from a smaller one. Such a group
 * either branches (a cell has three neighbours) or runs on (two cells side by side have two each),
 * so small groups, which are most of a board, are never flooded at all. */
static Cells seeds_of_large_groups(Cells cells)
{
    Cells left = cells & (cells & ~RIGHT_COLUMN) << 1;
    Cells right = cells & (cells & ~LEFT_COLUMN) >> 1;
    Cells above = cells & cells << BOARD_SIZE;
    Cells below = cells & cells >> BOARD_SIZE;
    Cells two = (left & right) | (above & below) | ((left | right) & (above | below));
    Cells three = (left & right & (above | below)) | (above & below & (left | right));
    return three | (two & cells_beside(two));
}

static void find_for_part(const Board *board, Kind part, ChainList *chains)
{
    Cells joinable = board->of[part] | board->of[KIND_SHELL];
    Cells large = joins_at_corners(board, part)
                      ? joinable
                      : flood_along_edges(seeds_of_large_groups(joinable), joinable);
    while (large != 0) {
        Cells group = chains_flood_as(board, part, cells_one(cells_first(large)), large);
        large &= ~group;
        if ((group & board->of[part]) != 0 && cells_count(group) >= CHAIN_MINIMUM) {
            chains->items[chains->count++] = (Chain){group, part};
        }
    }
}

Cells chains_find(const Board *board, ChainList *chains)
{
    chains->count = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        find_for_part(board, (Kind)part, chains);
    }
    Cells all = 0;
    for (int i = 0; i < chains->count; i++) {
        all |= chains->items[i].cells;
    }
    return all;
}

Cells chains_cells(const Board *board)
{
    ChainList chains;
    return chains_find(board, &chains);
}
