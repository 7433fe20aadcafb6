/* Boards drawn as text, for tests. Rows run from the top and are separated by spaces; whatever is
 * left out is empty. The parts are BHIALES, * is a shell, ? a box and . an empty cell. A frozen
 * part is in lower case, and a frozen shell is +. */
#ifndef TESTS_SUPPORT_PICTURES_H
#define TESTS_SUPPORT_PICTURES_H

#include "board/board.h"
#include "board/random.h"

Kind picture_kind(char letter);
Board picture_board(const char *picture);

/* The cells of a picture that are not empty. */
Cells picture_cells(const char *picture);

void picture_print(const char *title, const Board *board);

/* Fails the test, and prints both boards, if they differ. */
void assert_boards_equal(const Board *actual, const Board *expected);
void assert_board_is(const Board *actual, const char *picture);

/* Any board at all: from two to seven parts, with some shells, holes and frozen tiles. */
Board picture_random(Random *random);

#endif
