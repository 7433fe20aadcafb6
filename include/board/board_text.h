/* Boards as people type them: seven lines of seven cells, with B, H, I, A, L, E and S for the
 * parts, * for a shell and . for an empty cell. Blank lines and lines that start with # are
 * skipped. Letter case, spaces, tabs, line endings and a byte-order mark make no difference. */
#ifndef BOARD_BOARD_TEXT_H
#define BOARD_BOARD_TEXT_H

#include "base/problem.h"
#include "board/board.h"

enum { BOARD_TEXT_LENGTH = BOARD_SIZE * (BOARD_SIZE + 1), END_OF_TEXT = -1 };

/* Takes text a byte at a time, so input of any length needs no more room. Start with it zeroed. */
typedef struct BoardReader {
    Board board;
    long long bytes, lines; /* taken so far */
    long long first_line;   /* of the board in hand, from 1 */
    int row, column;
    int mark; /* how much of a byte-order mark the text began with */
    bool in_comment, after_return;
} BoardReader;

typedef enum BoardRead { BOARD_READ_MORE, BOARD_READ_WHOLE, BOARD_READ_BAD } BoardRead;

/* Takes the next byte, or END_OF_TEXT after the last. On BOARD_READ_WHOLE `reader->board` is a
 * board until the next call. On BOARD_READ_BAD the problem names the line, and reading is over. */
BoardRead board_read(BoardReader *reader, int byte, Problem *problem);

/* A box, which can't be typed, is a question mark. */
char board_letter(Kind kind);

/* Seven lines, each with its newline, and no terminator. */
void board_write(const Board *board, char text[BOARD_TEXT_LENGTH]);

#endif
