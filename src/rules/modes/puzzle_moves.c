#include "rules/puzzle.h"

#include "board/chains.h"

#include <string.h>

static bool is_well_formed(const Board *board)
{
    int tiles = 0;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        tiles += cells_count(board->of[kind]);
    }
    Cells filled = board_filled(board);
    return tiles == cells_count(filled & ALL_CELLS) && (board->frozen & ~filled) == 0 &&
           board->of[KIND_BOX] == 0;
}

bool puzzle_check(const Puzzle *puzzle, Problem *problem)
{
    Board fallen = puzzle->board;
    if (!is_well_formed(&fallen)) {
        return problem_set(problem, "each cell must hold at most one part or shell");
    }
    if (puzzle_is_solved(puzzle)) {
        return problem_set(problem, "the board is empty");
    }
    if (puzzle_moves_left(puzzle) == 0) {
        return problem_set(problem, "no moves are allowed");
    }
    gravity_drop(&fallen, puzzle->gravity);
    if (memcmp(&fallen, &puzzle->board, sizeof fallen) != 0) {
        return problem_set(problem, "a tile is in mid-air, and would fall %s",
                           GRAVITY_NAMES[puzzle->gravity]);
    }
    return chains_cells(&fallen) == 0 || problem_set(problem, "the board already holds a chain");
}

bool puzzle_move(Puzzle *puzzle, PuzzleMove move)
{
    Board *board = &puzzle->board;
    if (move.type == PUZZLE_SWAP && puzzle->swaps > 0 && cell_exists(move.a) &&
        cell_exists(move.b) && board_swap(board, move.a, move.b)) {
        puzzle->swaps--;
    } else if (move.type == PUZZLE_TILT && puzzle->tilts > 0 && move.a >= 0 &&
               move.a < GRAVITY_COUNT && move.a != (int)puzzle->gravity) {
        puzzle->gravity = (Gravity)move.a;
        puzzle->tilts--;
    } else if (move.type == PUZZLE_FREEZE && puzzle->freezes > 0 && cell_exists(move.a) &&
               cells_has(board_movable(board), move.a)) {
        board->frozen |= cells_one(move.a);
        puzzle->freezes--;
    } else {
        return false;
    }
    gravity_settle(board, puzzle->gravity);
    return true;
}
