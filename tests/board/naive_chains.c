/* Union-find over rows and columns, where the real search floods bit masks. */
#include "naive_chains.h"

static int leader_of(const int leaders[CELL_COUNT], int cell)
{
    while (leaders[cell] != cell) {
        cell = leaders[cell];
    }
    return cell;
}

/* The lower cell leads, so groups come out in the order of their first cells. */
static void join(int leaders[CELL_COUNT], int a, int b)
{
    a = leader_of(leaders, a);
    b = leader_of(leaders, b);
    leaders[a > b ? a : b] = a > b ? b : a;
}

static void group_cells(const Kind kinds[CELL_COUNT], Kind part, int leaders[CELL_COUNT])
{
    bool fits[CELL_COUNT];
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        leaders[cell] = cell;
        fits[cell] = kinds[cell] == part || kinds[cell] == KIND_SHELL;
        if (fits[cell] && cell % 7 > 0 && fits[cell - 1]) {
            join(leaders, cell, cell - 1);
        }
        if (fits[cell] && cell / 7 > 0 && fits[cell - 7]) {
            join(leaders, cell, cell - 7);
        }
    }
}

static void add_chains_of(const Kind kinds[CELL_COUNT], Kind part, ChainList *chains)
{
    int leaders[CELL_COUNT];
    int sizes[CELL_COUNT] = {0};
    bool has_part[CELL_COUNT] = {false};
    Cells members[CELL_COUNT] = {0};
    group_cells(kinds, part, leaders);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int leader = leader_of(leaders, cell);
        sizes[leader]++;
        has_part[leader] |= kinds[cell] == part;
        members[leader] += UINT64_C(1) << cell;
    }
    for (int leader = 0; leader < CELL_COUNT; leader++) {
        if (sizes[leader] >= 4 && has_part[leader]) {
            chains->items[chains->count++] = (Chain){members[leader], part};
        }
    }
}

void naive_chains(const Board *board, ChainList *chains)
{
    Kind kinds[CELL_COUNT];
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        kinds[cell] = board_at(board, cell);
    }
    chains->count = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        add_chains_of(kinds, (Kind)part, chains);
    }
}
