#include "support/pictures.h"

#include "support/testing.h"

#include <string.h>

static const char LOOSE[] = "BHIALES*?.";
static const char FROZEN[] = "bhiales+!_";

Kind picture_kind(char letter)
{
    for (int kind = 0; kind <= KIND_EMPTY; kind++) {
        if (letter == LOOSE[kind] || letter == FROZEN[kind]) {
            return (Kind)kind;
        }
    }
    fail_msg("'%c' is not a tile", letter);
    return KIND_EMPTY;
}

Board picture_board(const char *picture)
{
    Board board = {0};
    int row = 0;
    int column = 0;
    for (; *picture != '\0'; picture++) {
        if (*picture == ' ') {
            row++;
            column = 0;
            continue;
        }
        assert_true(row < BOARD_SIZE && column < BOARD_SIZE);
        int cell = cell_at(row, column++);
        board_put(&board, cell, picture_kind(*picture));
        board.frozen |= strchr(FROZEN, *picture) != NULL ? cells_one(cell) : 0;
    }
    return board;
}

Cells picture_cells(const char *picture)
{
    Board board = picture_board(picture);
    return board_filled(&board);
}

void picture_print(const char *title, const Board *board)
{
    print_error("%s\n", title);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        const char *letters = cells_has(board->frozen, cell) ? FROZEN : LOOSE;
        print_error("%c%c", letters[board_at(board, cell)],
                    cell_column(cell) == BOARD_SIZE - 1 ? '\n' : ' ');
    }
}

void assert_boards_equal(const Board *actual, const Board *expected)
{
    if (memcmp(actual, expected, sizeof *actual) != 0) {
        picture_print("The board is", actual);
        picture_print("but should be", expected);
        fail();
    }
}

void assert_board_is(const Board *actual, const char *picture)
{
    Board expected = picture_board(picture);
    assert_boards_equal(actual, &expected);
}

Board picture_random(Random *random)
{
    int parts = random_between(random, 2, PART_COUNT);
    int shells = random_below(random, 20);
    int holes = random_below(random, 20);
    Board board = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (!random_chance(random, holes)) {
            bool shell = random_chance(random, shells);
            board_put(&board, cell, shell ? KIND_SHELL : (Kind)random_below(random, parts));
            board.frozen |= random_chance(random, 8) ? cells_one(cell) : 0;
        }
    }
    return board;
}
