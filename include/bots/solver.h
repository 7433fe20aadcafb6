/* Solving puzzles by exhaustive search. */
#ifndef BOTS_SOLVER_H
#define BOTS_SOLVER_H

#include "rules/puzzle.h"

typedef enum Solvable { SOLVABLE, UNSOLVABLE, SOLVABLE_UNKNOWN } Solvable;

/* Efforts are counted in positions looked at, so that an answer never depends on the machine. */
enum { UNLIMITED_EFFORT = -1 };

/* Looks for a shortest solution of at most `most_moves`, within what the puzzle allows. The answer
 * is unknown only if the effort runs out. */
Solvable solver_solve(const Puzzle *puzzle, int most_moves, long effort, Solution *solution);

/* Hears every few milliseconds how far a long search has got. Returning false ends the search, as
 * if its effort had run out. */
typedef struct SolverWatcher {
    bool (*report)(void *owner, int moves, long effort_left);
    void *owner;
} SolverWatcher;

/* As solver_solve. The effort must be limited. */
Solvable solver_solve_watched(const Puzzle *puzzle, int most_moves, long effort,
                              SolverWatcher watcher, Solution *solution);

/* Rules with one idea taken out, to show that a puzzle depends on it. */
typedef enum Handicap {
    HANDICAP_NONE,
    HANDICAP_NO_FALLING, /* tiles stay where they are when those beneath them clear */
    HANDICAP_NO_WILDS,   /* shells join no chain, and may be left on the board */
    HANDICAP_NO_TILTS,   /* each is given as a swap instead */
    HANDICAP_NO_FREEZES, /* likewise */
} Handicap;

/* Whether `most_moves` would be enough under the handicap. It takes as long as it needs. */
bool solver_manages(const Puzzle *puzzle, int most_moves, Handicap handicap);

/* The next move from `position`, which was reached from `start`, in no more time than a frame.
 * `known` solves `start`, or is empty; on its way the answer needs no search. Anything but SOLVABLE
 * means that the player had better undo. */
Solvable solver_hint(const Puzzle *start, const Solution *known, const Puzzle *position,
                     PuzzleMove *move);

#endif
