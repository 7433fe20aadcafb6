/* Puzzles as text: a board as in board_text.h, with a few "name: value" lines. See
 * docs/puzzles.md. */
#ifndef STORE_PUZZLE_FILE_H
#define STORE_PUZZLE_FILE_H

#include "rules/puzzle.h"
#include "rules/tuning.h"

#include <stddef.h>

enum {
    PUZZLE_TITLE_SIZE = 100,
    PUZZLE_FILE_LIMIT = 64 * 1024, /* bytes */
    SOLUTION_TEXT_SIZE = MAX_PUZZLE_MOVES * sizeof "swap a1 a2, ",
};

typedef struct PuzzleSheet {
    char id[ID_SIZE];              /* what records know it by; "" for a player's own */
    char title[PUZZLE_TITLE_SIZE]; /* normalised UTF-8; may be empty */
    Puzzle puzzle;                 /* passes puzzle_check */
    Solution solution;             /* solves it, or is empty if the file gives none */
} PuzzleSheet;

/* Cold Storage's own, PUZZLES_PER_ROOM to a room. Each has an id, a title, a par and a solution. */
typedef struct PuzzleBook {
    PuzzleSheet sheets[MAX_PUZZLES];
    int count;
} PuzzleBook;

/* A problem names the file and the line, and leaves the sheet as it was. */
bool puzzle_file_load(PuzzleSheet *sheet, const char *path, Problem *problem);

/* The same from memory. Any bytes are safe, and they need no terminator. */
bool puzzle_file_read(PuzzleSheet *sheet, const char *bytes, size_t size, Problem *problem);

/* As it is typed after "solution:", such as "swap a7 c6, tilt left, freeze d5". Columns run from
 * a at the left, and rows from 1 at the top. */
void puzzle_file_write_solution(const Solution *solution, char text[SOLUTION_TEXT_SIZE]);

/* The number of the puzzle with that id, from 1; or 0 if there is none. */
int puzzle_book_find(const PuzzleBook *book, const char *id);

/* Loads ASSETS/puzzles: ID.txt for each id in book.json. */
bool puzzle_book_load(PuzzleBook *book, const char *assets, Problem *problem);

#endif
