#include "board/board.h"

#include <stddef.h>

const char *const KIND_NAMES[KIND_COUNT + 1] = {
    "brain", "heart", "intestines", "arm", "leg", "eye", "stomach", "shell", "box", NULL,
};

Kind board_at(const Board *board, int cell)
{
    int kind = 0;
    while (kind < KIND_COUNT && !cells_has(board->of[kind], cell)) {
        kind++;
    }
    return (Kind)kind;
}

void board_put(Board *board, int cell, Kind kind)
{
    board_remove(board, cells_one(cell));
    if (kind != KIND_EMPTY) {
        board->of[kind] |= cells_one(cell);
    }
}

void board_remove(Board *board, Cells cells)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        board->of[kind] &= ~cells;
    }
    board->frozen &= ~cells;
}

Cells board_filled(const Board *board)
{
    Cells filled = 0;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        filled |= board->of[kind];
    }
    return filled;
}

Cells board_movable(const Board *board)
{
    return board_filled(board) & ~board->frozen;
}

bool board_swap(Board *board, int a, int b)
{
    Cells both = cells_one(a) | cells_one(b);
    if (a == b || (board_movable(board) & both) != both) {
        return false;
    }
    Kind first = board_at(board, a);
    Kind second = board_at(board, b);
    board->of[first] ^= both;
    board->of[second] ^= both;
    return true;
}
