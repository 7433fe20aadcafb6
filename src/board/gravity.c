#include "board/gravity.h"

#include "board/chains.h"

#include <stddef.h>

enum { LAST = BOARD_SIZE - 1 };

const char *const GRAVITY_NAMES[GRAVITY_COUNT + 1] = {"down", "up", "left", "right", NULL};

Step gravity_step(Gravity gravity)
{
    static const Step steps[GRAVITY_COUNT] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
    return steps[gravity];
}

int gravity_cell(Gravity gravity, int line, int height)
{
    Step step = gravity_step(gravity);
    int along = step.across + step.down > 0 ? LAST - height : height;
    return step.down != 0 ? cell_at(along, line) : cell_at(line, along);
}

Cells gravity_line(Gravity gravity, int line)
{
    return gravity_step(gravity).down != 0 ? cells_column(line) : cells_row(line);
}

Cells gravity_floor(Gravity gravity)
{
    int corner = gravity_cell(gravity, 0, 0);
    return gravity_step(gravity).down != 0 ? cells_row(cell_row(corner))
                                           : cells_column(cell_column(corner));
}

int gravity_drop_line(Board *board, Gravity gravity, int line, Fall falls[BOARD_SIZE])
{
    Cells movable = board_movable(board);
    int count = 0;
    int landing = 0;
    for (int height = 0; height < BOARD_SIZE; height++) {
        int from = gravity_cell(gravity, line, height);
        if (!cells_has(movable, from)) {
            continue;
        }
        int to = gravity_cell(gravity, line, landing++);
        while (cells_has(board->frozen, to)) {
            to = gravity_cell(gravity, line, landing++);
        }
        if (to != from) {
            board->of[board_at(board, from)] ^= cells_one(from) | cells_one(to);
            falls[count++] = (Fall){from, to};
        }
    }
    return count;
}

void gravity_drop(Board *board, Gravity gravity)
{
    Fall falls[BOARD_SIZE];
    for (int line = 0; line < BOARD_SIZE; line++) {
        gravity_drop_line(board, gravity, line, falls);
    }
}

int gravity_settle(Board *board, Gravity gravity)
{
    for (int rounds = 0;; rounds++) {
        gravity_drop(board, gravity);
        Cells chained = chains_cells(board);
        if (chained == 0) {
            return rounds;
        }
        board_remove(board, chained);
    }
}
