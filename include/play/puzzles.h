/* A player's way through Cold Storage. Puzzles are numbered from 1. */
#ifndef PLAY_PUZZLES_H
#define PLAY_PUZZLES_H

#include "play/game.h"

typedef struct PuzzleTally {
    int solved, stars;
} PuzzleTally;

/* How the player has done at the puzzles from `first` to `last`. */
PuzzleTally puzzles_tally(const PuzzleBook *book, const Records *records, int first, int last);

/* The first of those that is still to be solved, or else the first. */
int puzzles_first_unsolved(const PuzzleBook *book, const Records *records, int first, int last);

/* The one that was left part-way, or 0. */
int puzzles_unfinished(const PuzzleBook *book, const Profile *profile);

/* The sheet of the puzzle being played. One that the book has lost has no title or solution. */
PuzzleSheet puzzles_sheet(const Game *game);

/* Whether a hint would now cost a star that could still be earned. */
bool puzzles_hint_costs_star(const Game *game);

/* Takes a puzzle back to how it stood after so many moves. */
void puzzles_rewind(Game *game, int moves);

/* Gives a game in progress another par, as if it had had that from the start. */
void puzzles_set_par(Game *game, int par);

#endif
