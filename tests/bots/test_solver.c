#include "base/numbers.h"
#include "board/chains.h"
#include "bots/solver.h"
#include "store/puzzle_file.h"
#include "support/pictures.h"
#include "support/testing.h"

enum { DEEPEST = 3, NONE = DEEPEST + 1 };

/* Move number `index` of every move that could be written down. */
enum { EVERY_MOVE = CELL_COUNT * CELL_COUNT + CELL_COUNT + GRAVITY_COUNT };

static PuzzleMove nth_move(int index)
{
    int rest = index - CELL_COUNT * CELL_COUNT;
    if (rest < 0) {
        return (PuzzleMove){PUZZLE_SWAP, index / CELL_COUNT, index % CELL_COUNT};
    }
    return rest < CELL_COUNT ? (PuzzleMove){PUZZLE_FREEZE, rest, 0}
                             : (PuzzleMove){PUZZLE_TILT, rest - CELL_COUNT, 0};
}

static bool weightless_move(Puzzle *puzzle, PuzzleMove move)
{
    if (move.type != PUZZLE_SWAP || puzzle->swaps-- == 0 ||
        !board_swap(&puzzle->board, move.a, move.b)) {
        return false;
    }
    board_remove(&puzzle->board, chains_cells(&puzzle->board));
    return true;
}

/* The fewest moves, up to `most`, by trying everything; or more than DEEPEST. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static int naive_par(const Puzzle *puzzle, int most, bool (*play)(Puzzle *, PuzzleMove))
{
    Cells tiles = board_filled(&puzzle->board);
    int best = tiles == puzzle->board.of[KIND_BOX] ? 0 : NONE;
    for (int i = 0; i < EVERY_MOVE && most > 0 && best > 1; i++) {
        PuzzleMove move = nth_move(i);
        if (move.type == PUZZLE_SWAP && !cells_has(tiles, move.a)) {
            i += CELL_COUNT - 1;
        } else if (move.type != PUZZLE_SWAP || (move.a < move.b && cells_has(tiles, move.b))) {
            Puzzle next = *puzzle;
            if (play(&next, move)) {
                best = min_int(best, 1 + naive_par(&next, min_int(most, best - 1) - 1, play));
            }
        }
    }
    return best;
}

/* Two or three parts with about a chain's worth of each, so that many can be solved. */
static Puzzle random_puzzle(Random *random, int parts)
{
    for (;;) {
        Puzzle puzzle = {.gravity = (Gravity)random_below(random, GRAVITY_COUNT),
                         .swaps = random_between(random, 1, 3),
                         .tilts = random_below(random, 2),
                         .freezes = random_below(random, 2)};
        Board *board = &puzzle.board;
        Cells room = 0;
        for (int line = random_between(random, 2, BOARD_SIZE - 1); line >= 0; line--) {
            room |= gravity_line(puzzle.gravity, line);
        }
        int shells = random_below(random, 3);
        for (int part = 0; part <= parts; part++) {
            for (int n = part == parts ? shells : random_between(random, 4 - shells, 4); n > 0;
                 n--) {
                board_put(board, random_cell(random, room & ~board_filled(board)),
                          part == parts ? KIND_SHELL : (Kind)part);
            }
        }
        if (random_chance(random, 20)) {
            board->frozen = cells_one(random_cell(random, board_filled(board)));
        }
        gravity_drop(board, puzzle.gravity);
        if (puzzle_check(&puzzle, &(Problem){0})) {
            return puzzle;
        }
    }
}

static void assert_solves(Puzzle puzzle, const Solution *solution)
{
    for (int i = 0; i < solution->count; i++) {
        assert_true(puzzle_move(&puzzle, solution->moves[i]));
    }
    assert_true(puzzle_is_solved(&puzzle));
}

TEST(pruning_never_changes_the_answer)
{
    Random random = random_seeded(1, 0);
    int found[NONE + 1] = {0};
    for (int i = 0; i < 1200; i++) {
        int most = i % 8 == 0 ? DEEPEST : DEEPEST - 1;
        Puzzle puzzle = random_puzzle(&random, 2 + (i % 3 == 0));
        int par = naive_par(&puzzle, most, puzzle_move);
        Solution solution;
        Solvable answer = solver_solve(&puzzle, most, UNLIMITED_EFFORT, &solution);
        assert_int_equal(answer, par == NONE ? UNSOLVABLE : SOLVABLE);
        if (answer == SOLVABLE) {
            assert_int_equal(solution.count, par);
            assert_solves(puzzle, &solution);
        }
        found[par]++;
    }
    for (int par = 1; par <= NONE; par++) {
        assert_true(found[par] >= 5);
    }
}

TEST(handicaps_agree_with_the_rules_that_they_describe)
{
    Random random = random_seeded(2, 0);
    int managed[2] = {0};
    for (int i = 0; i < 300; i++) {
        Puzzle puzzle = random_puzzle(&random, 2);
        Puzzle flat = {.board = puzzle.board, .swaps = puzzle_moves_left(&puzzle)};
        bool expected = naive_par(&flat, 2, weightless_move) != NONE;
        assert_int_equal(solver_manages(&puzzle, 2, HANDICAP_NO_FALLING), expected);
        managed[0] += expected;

        Puzzle tame = puzzle;
        tame.board.of[KIND_BOX] = tame.board.of[KIND_SHELL];
        tame.board.of[KIND_SHELL] = 0;
        expected = naive_par(&tame, 2, puzzle_move) != NONE;
        assert_int_equal(solver_manages(&puzzle, 2, HANDICAP_NO_WILDS), expected);
        managed[1] += expected;
    }
    assert_in_range(managed[0], 10, 290);
    assert_in_range(managed[1], 10, 290);
}

TEST(tilts_and_freezes_that_are_taken_away_become_swaps)
{
    Puzzle puzzle = {.board = picture_board("BBHB HHBH"), .gravity = GRAVITY_UP, .tilts = 1};
    assert_false(solver_manages(&puzzle, 1, HANDICAP_NO_FREEZES));
    assert_true(solver_manages(&puzzle, 1, HANDICAP_NO_TILTS));
    puzzle.tilts = 0;
    puzzle.freezes = 1;
    assert_false(solver_manages(&puzzle, 1, HANDICAP_NO_TILTS));
    assert_true(solver_manages(&puzzle, 1, HANDICAP_NO_FREEZES));
}

TEST(a_search_that_runs_out_of_effort_says_so)
{
    Puzzle puzzle = {
        .board = picture_board("BHIABHI ABHIABH IA"), .gravity = GRAVITY_UP, .swaps = 9};
    Solution solution;
    for (long effort = 0; effort < 1000; effort += 333) {
        assert_int_equal(solver_solve(&puzzle, 9, effort, &solution), SOLVABLE_UNKNOWN);
        assert_int_equal(solution.count, 0);
    }
    board_put(&puzzle.board, 0, KIND_EYE);
    assert_int_equal(solver_solve(&puzzle, 9, 1, &solution), UNSOLVABLE);
}

/* Returns how many moves it took, or -1 if the first hint was to undo. */
static int follow_hints(const PuzzleSheet *sheet, Puzzle position)
{
    int moves = 0;
    for (PuzzleMove move; !puzzle_is_solved(&position); moves++) {
        if (solver_hint(&sheet->puzzle, &sheet->solution, &position, &move) != SOLVABLE) {
            assert_int_equal(moves, 0);
            return -1;
        }
        assert_true(puzzle_move(&position, move));
    }
    return moves;
}

TEST(hints_meet_par_and_never_lead_to_a_dead_end)
{
    PuzzleBook book;
    assert_true(puzzle_book_load(&book, TEST_ASSETS, &(Problem){0}));
    Random random = random_seeded(3, 0);
    int rescued = 0;
    for (int i = 0; i < book.count; i++) {
        const PuzzleSheet *sheet = &book.sheets[i];
        assert_int_equal(follow_hints(sheet, sheet->puzzle), sheet->puzzle.par);
        for (int trial = 0; trial < 3; trial++) {
            Puzzle astray = sheet->puzzle;
            while (!puzzle_move(&astray, nth_move(random_below(&random, EVERY_MOVE)))) {
            }
            rescued += follow_hints(sheet, astray) > 0;
        }
    }
    assert_true(rescued > book.count);
}

TEST(the_known_way_is_no_hint_without_the_moves_to_finish_it)
{
    Puzzle start = {.board = picture_board("BHB*HBH"), .gravity = GRAVITY_UP, .swaps = 2};
    Solution known = {{{PUZZLE_SWAP, 1, 5}}, 1};
    Puzzle position = start;
    position.swaps = 0;
    PuzzleMove move;
    assert_int_equal(solver_hint(&start, &known, &position, &move), UNSOLVABLE);
    assert_int_equal(solver_hint(&start, &(Solution){0}, &start, &move), SOLVABLE);
    assert_true(puzzle_move(&start, move) && puzzle_is_solved(&start));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pruning_never_changes_the_answer),
        cmocka_unit_test(handicaps_agree_with_the_rules_that_they_describe),
        cmocka_unit_test(tilts_and_freezes_that_are_taken_away_become_swaps),
        cmocka_unit_test(a_search_that_runs_out_of_effort_says_so),
        cmocka_unit_test(hints_meet_par_and_never_lead_to_a_dead_end),
        cmocka_unit_test(the_known_way_is_no_hint_without_the_moves_to_finish_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
