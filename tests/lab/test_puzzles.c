/* The proof of the book, and the agreement between a puzzle with time and without. */
#include "puzzles_proof.h"
#include "store/scratch.h"
#include "support/pictures.h"

#include <string.h>

#define TOP ".......\n.......\n.......\n.......\n.......\n"

static void assert_disproved(const char *text, int index, const char *cause)
{
    Rulebook rulebook;
    load_rulebook(&rulebook);
    PuzzleSheet sheet;
    Problem problem;
    assert_true(puzzle_file_read(&sheet, text, strlen(text), &problem));
    assert_false(puzzles_prove(&rulebook, &sheet, index, &problem));
    assert_mentions(problem.text, cause);
}

TEST(a_puzzle_that_does_not_hold_is_caught)
{
    const char *plain = TOP "BBHB...\nHHBH...\nswaps 1\npar 1\nsolution swap c6 c7";
    assert_disproved(TOP "BBHB...\nHHBH...\nswaps 2\npar 2\nsolution swap a6 b6, swap c6 c7", 0,
                     "can be done in 1: swap");
    assert_disproved(TOP "BBHB...\nHHBH...\nswaps 2\npar 1\nsolution swap a6 b6, swap c6 c7", 0,
                     "its solution takes 2");
    assert_disproved(plain, 0, "without falling");
    assert_disproved(plain, 10, "without wild shells");
    assert_disproved(plain, 20, "without tilting");
    assert_disproved(plain, 39, "without freezing");
}

TEST(moves_that_leave_tiles_do_not_win)
{
    Rulebook rulebook;
    load_rulebook(&rulebook);
    Puzzle puzzle = {.board = picture_board("BBHB HHBH"), .gravity = GRAVITY_UP, .swaps = 1};
    Problem problem;
    assert_true(puzzles_win(&rulebook, &puzzle, &(Solution){{{PUZZLE_SWAP, 2, 9}}, 1}, &problem));
    assert_false(puzzles_win(&rulebook, &puzzle, &(Solution){{{PUZZLE_SWAP, 0, 7}}, 1}, &problem));
    assert_mentions(problem.text, "does not win");
}

static PuzzleMove random_move(Random *random, const Puzzle *puzzle)
{
    Cells tiles = board_filled(&puzzle->board);
    int roll = random_below(random, 5);
    if (roll == 0) {
        return (PuzzleMove){PUZZLE_TILT, random_below(random, GRAVITY_COUNT), 0};
    }
    int cell = random_cell(random, tiles);
    return (PuzzleMove){roll == 1 ? PUZZLE_FREEZE : PUZZLE_SWAP, cell, random_cell(random, tiles)};
}

/* Some of the moves can't be made, and both must refuse those. */
static void play_both_ways(const Rulebook *rulebook, Puzzle puzzle, Random *random)
{
    puzzle.swaps = MOST_SWAPS;
    puzzle.tilts = MOST_TILTS;
    puzzle.freezes = MOST_FREEZES;
    Setup setup = rulebook_puzzle(rulebook, &puzzle, (ContentRef){0});
    Kitchen kitchen;
    kitchen_start(&kitchen, &setup, 0);
    for (int i = 0; i < 2 * MAX_PUZZLE_MOVES && kitchen.outcome == OUTCOME_PLAYING; i++) {
        PuzzleMove move = random_move(random, &puzzle);
        puzzle_move(&puzzle, move);
        assert_true(puzzles_play_move(&kitchen, move));
        Puzzle played = kitchen_puzzle(&kitchen);
        assert_boards_equal(&played.board, &puzzle.board);
        assert_memory_equal(&played, &puzzle, offsetof(Puzzle, par));
        assert_int_equal(kitchen.outcome == OUTCOME_WON, puzzle_is_solved(&puzzle));
    }
}

TEST(random_moves_end_the_same_in_the_kitchen)
{
    Rulebook rulebook;
    load_rulebook(&rulebook);
    PuzzleBook book;
    assert_true(puzzle_book_load(&book, TEST_ASSETS, &(Problem){0}));
    Random random = random_seeded(1, 0);
    for (int i = 0; i < 10 * book.count; i++) {
        play_both_ways(&rulebook, book.sheets[i % book.count].puzzle, &random);
        Puzzle any = {.board = picture_random(&random), .gravity = (Gravity)(i % GRAVITY_COUNT)};
        board_remove(&any.board, any.board.of[KIND_BOX]);
        any.board.frozen = 0;
        gravity_settle(&any.board, any.gravity);
        if (!puzzle_is_solved(&any)) {
            play_both_ways(&rulebook, any, &random);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puzzle_that_does_not_hold_is_caught),
        cmocka_unit_test(moves_that_leave_tiles_do_not_win),
        cmocka_unit_test(random_moves_end_the_same_in_the_kitchen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
