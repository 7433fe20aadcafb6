/* Places on the board, and sets of them. A cell is row * 7 + column; a set has one bit a cell. */
#ifndef BOARD_CELLS_H
#define BOARD_CELLS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum { BOARD_SIZE = 7, CELL_COUNT = BOARD_SIZE * BOARD_SIZE, NO_CELL = -1 };

typedef uint64_t Cells;

#define ALL_CELLS ((UINT64_C(1) << CELL_COUNT) - 1)
#define TOP_ROW UINT64_C(0x7f)
#define LEFT_COLUMN UINT64_C(0x40810204081)
#define RIGHT_COLUMN (LEFT_COLUMN << (BOARD_SIZE - 1))

static inline int cell_at(int row, int column)
{
    return row * BOARD_SIZE + column;
}

static inline bool cell_exists(int cell)
{
    return cell >= 0 && cell < CELL_COUNT;
}

static inline int cell_row(int cell)
{
    return cell / BOARD_SIZE;
}

static inline int cell_column(int cell)
{
    return cell % BOARD_SIZE;
}

/* The set that holds only `cell`. */
static inline Cells cells_one(int cell)
{
    return UINT64_C(1) << (cell & 63);
}

static inline Cells cells_row(int row)
{
    return TOP_ROW << (row * BOARD_SIZE);
}

static inline Cells cells_column(int column)
{
    return LEFT_COLUMN << column;
}

static inline bool cells_has(Cells cells, int cell)
{
    return (cells & cells_one(cell)) != 0;
}

static inline int cells_count(Cells cells)
{
    /* Sums the bits in pairs, then nibbles, then bytes: C11 has no population count. */
    cells -= (cells >> 1) & UINT64_C(0x5555555555555555);
    cells = (cells & UINT64_C(0x3333333333333333)) + ((cells >> 2) & UINT64_C(0x3333333333333333));
    cells = (cells + (cells >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)((cells * UINT64_C(0x0101010101010101)) >> 56);
}

/* The lowest cell of a set that is not empty. */
static inline int cells_first(Cells cells)
{
    /* Each shift of this de Bruijn sequence has its own top six bits. C11 can't count trailing
     * zeros, but GCC and Clang know this way of writing it, and use the one instruction. */
    static const uint8_t shift_of[64] = {
        0,  1,  48, 2,  57, 49, 28, 3,  61, 58, 50, 42, 38, 29, 17, 4,  62, 55, 59, 36, 53, 51,
        43, 22, 45, 39, 33, 30, 24, 18, 12, 5,  63, 47, 56, 27, 60, 41, 37, 16, 54, 35, 52, 21,
        44, 32, 23, 11, 46, 26, 40, 15, 34, 20, 31, 10, 25, 14, 19, 9,  13, 8,  7,  6,
    };
    return shift_of[(cells & (0 - cells)) * UINT64_C(0x03f79d71b4cb0a89) >> 58];
}

/* Removes the lowest cell from a set that is not empty, and returns it. */
static inline int cells_take(Cells *cells)
{
    int cell = cells_first(*cells);
    *cells &= *cells - 1;
    return cell;
}

/* Every cell that shares an edge with one of `cells`. Rows don't wrap. */
static inline Cells cells_beside(Cells cells)
{
    Cells across = (cells & ~LEFT_COLUMN) >> 1 | (cells & ~RIGHT_COLUMN) << 1;
    return (across | cells >> BOARD_SIZE | cells << BOARD_SIZE) & ALL_CELLS;
}

/* `cells`, and every cell that shares an edge or a corner with one. */
static inline Cells cells_around(Cells cells)
{
    cells |= (cells & ~LEFT_COLUMN) >> 1 | (cells & ~RIGHT_COLUMN) << 1;
    return (cells | cells >> BOARD_SIZE | cells << BOARD_SIZE) & ALL_CELLS;
}

/* How many steps along edges lead from one cell to another. */
static inline int cell_distance(int a, int b)
{
    return abs(cell_row(a) - cell_row(b)) + abs(cell_column(a) - cell_column(b));
}

/* The cells that a swap can reach from one: its neighbours with short arms, or else all others. */
static inline Cells cells_within_reach(int cell, bool short_arms)
{
    return short_arms ? cells_beside(cells_one(cell)) : ALL_CELLS & ~cells_one(cell);
}

#endif
