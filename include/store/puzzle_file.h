/* Puzzles as text: a board as in board_text.h, with a few "name: value" lines. */
#ifndef STORE_PUZZLE_FILE_H
#define STORE_PUZZLE_FILE_H

#include "rules/puzzle.h"
#include "rules/tuning.h"

enum { PUZZLE_TITLE_SIZE = 100 };

typedef struct PuzzleSheet {
    char id[ID_SIZE];              /* what records know it by; "" for a player's own */
    char title[PUZZLE_TITLE_SIZE]; /* UTF-8; may be empty */
    Puzzle puzzle;                 /* passes puzzle_check */
    Solution solution;             /* solves it, or is empty if the file gives none */
} PuzzleSheet;

/* Cold Storage's own, PUZZLES_PER_ROOM to a room. Each has an id, a title, a par and a solution. */
typedef struct PuzzleBook {
    PuzzleSheet sheets[MAX_PUZZLES];
    int count;
} PuzzleBook;

/* A problem names the file and the line. */
bool puzzle_file_load(PuzzleSheet *sheet, const char *path, Problem *problem);

/* Loads ASSETS/puzzles. */
bool puzzle_book_load(PuzzleBook *book, const char *assets, Problem *problem);

#endif
