/* Cold Storage: empty a board that never refills, within a number of swaps, tilts and freezes.
 * This is the puzzle without time; a Kitchen plays the same moves out tile by tile. */
#ifndef RULES_PUZZLE_H
#define RULES_PUZZLE_H

#include "base/problem.h"
#include "board/gravity.h"

enum {
    MOST_SWAPS = 9,
    MOST_TILTS = 3,
    MOST_FREEZES = 3,
    MAX_PUZZLE_MOVES = MOST_SWAPS + MOST_TILTS + MOST_FREEZES,
    PUZZLES_PER_ROOM = 10,
    MAX_PUZZLES = 40,
};

/* A puzzle as it is set, or as it stands part-way through. */
typedef struct Puzzle {
    Board board;
    Gravity gravity;
    int swaps, tilts, freezes; /* that are left */
    int par;                   /* the fewest moves of all kinds that solve it, or 0 if not known */
} Puzzle;

typedef enum PuzzleMoveType { PUZZLE_SWAP, PUZZLE_TILT, PUZZLE_FREEZE } PuzzleMoveType;

typedef struct PuzzleMove {
    PuzzleMoveType type;
    int a, b; /* two cells to swap; the Gravity to tilt to; or a cell to freeze for good */
} PuzzleMove;

typedef struct Solution {
    PuzzleMove moves[MAX_PUZZLE_MOVES];
    int count;
} Solution;

/* Checks that it has tiles and moves, that no tile would fall, and that it holds no chain. */
bool puzzle_check(const Puzzle *puzzle, Problem *problem);

/* Makes a move and lets the board settle. Returns false, and changes nothing, if no move of that
 * kind is left or this one can't be made: a tilt must change gravity, and only a tile that is not
 * frozen can be swapped or frozen. */
bool puzzle_move(Puzzle *puzzle, PuzzleMove move);

static inline bool puzzle_is_solved(const Puzzle *puzzle)
{
    return board_filled(&puzzle->board) == 0;
}

static inline int puzzle_moves_left(const Puzzle *puzzle)
{
    return puzzle->swaps + puzzle->tilts + puzzle->freezes;
}

#endif
