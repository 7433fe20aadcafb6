/* The move finder, against trying every swap. */
#include "board/pantry.h"
#include "bots/moves.h"
#include "support/testing.h"

enum { BOARDS = 60 };

static Board random_board(Random *random, int frozen)
{
    static const Pantry pantry = {{10, 10, 10, 10, 10, 10, 10, 4, 2}};
    Board board;
    pantry_deal(&pantry, &board, random);
    for (int i = 0; i < frozen; i++) {
        board.frozen |= cells_one(random_below(random, CELL_COUNT));
    }
    return board;
}

static int biggest_chain(const Board *board, Kind part)
{
    ChainList chains;
    chains_find(board, &chains);
    int biggest = 0;
    for (int i = 0; i < chains.count; i++) {
        int size = cells_count(chains.items[i].cells);
        biggest = chains.items[i].part == part && size > biggest ? size : biggest;
    }
    return biggest;
}

static bool try_swap(Board *board, Goal goal, int a, int b)
{
    return (!goal.short_arms || cells_has(cells_beside(cells_one(a)), b)) &&
           board_swap(board, a, b);
}

static int biggest_after_any_swap(const Board *board, Goal goal)
{
    int biggest = 0;
    for (int a = 0; a < CELL_COUNT; a++) {
        for (int b = 0; b < a; b++) {
            Board after = *board;
            int size = try_swap(&after, goal, a, b) ? biggest_chain(&after, goal.part) : 0;
            biggest = size > biggest ? size : biggest;
        }
    }
    return biggest;
}

static Goal random_goal(Random *random, bool short_arms)
{
    Kind part = (Kind)random_below(random, PART_COUNT);
    return (Goal){part, random_between(random, 4, 5), short_arms};
}

TEST(the_best_swap_is_as_big_as_any)
{
    Random random = random_seeded(1, 0);
    int found = 0;
    for (int i = 0; i < 5 * BOARDS; i++) {
        Board board = random_board(&random, i % 9);
        Goal goal = random_goal(&random, i % 2);
        int biggest = biggest_after_any_swap(&board, goal);
        Move move;
        assert_int_equal(moves_best(&board, goal, &move), biggest >= goal.size);
        if (biggest >= goal.size) {
            assert_true(try_swap(&board, goal, move.from, move.to));
            assert_int_equal(biggest_chain(&board, goal.part), biggest);
            assert_int_equal(cells_count(move.chain), biggest);
            found++;
        }
    }
    assert_in_range(found, BOARDS, 4 * BOARDS);
}

TEST(plans_reach_their_goal_in_the_swaps_promised)
{
    Random random = random_seeded(2, 0);
    int long_plans = 0;
    for (int i = 0; i < 50 * BOARDS; i++) {
        Board board = random_board(&random, i % 5);
        Goal goal = random_goal(&random, i % 2);
        Move move;
        if (!moves_plan(&board, goal, &move)) {
            assert_true(board.frozen != 0 || pantry_stock(&board, goal.part) < goal.size);
            continue;
        }
        long_plans += move.swaps > 2;
        for (int left = move.swaps; biggest_chain(&board, goal.part) == 0; left--) {
            assert_true(moves_plan(&board, goal, &move));
            assert_in_range(move.swaps, 1, left);
            assert_true(try_swap(&board, goal, move.from, move.to));
        }
        assert_true(biggest_chain(&board, goal.part) >= goal.size);
    }
    assert_true(long_plans > BOARDS);
}

TEST(no_two_swaps_do_what_a_plan_needs_three_for)
{
    Random random = random_seeded(3, 0);
    for (int checked = 0; checked < BOARDS / 6;) {
        Board board = random_board(&random, 3);
        board_remove(&board, board.of[KIND_SHELL]);
        Goal goal = {KIND_BRAIN, CHAIN_MINIMUM, true};
        Move move;
        if (!moves_plan(&board, goal, &move) || move.swaps != 3) {
            continue;
        }
        for (int pair = 0; pair < CELL_COUNT * CELL_COUNT; pair++) {
            Board after = board;
            if (try_swap(&after, goal, pair / CELL_COUNT, pair % CELL_COUNT)) {
                assert_int_equal(biggest_after_any_swap(&after, goal), 0);
            }
        }
        checked++;
    }
}

TEST(a_wall_of_frost_stops_only_short_arms)
{
    Board board = {.of[KIND_HEART] = ALL_CELLS, .frozen = cells_row(3)};
    const int brains[] = {cell_at(0, 0), cell_at(0, 6), cell_at(6, 0), cell_at(6, 6)};
    for (int i = 0; i < 4; i++) {
        board_put(&board, brains[i], KIND_BRAIN);
    }
    Move move;
    assert_false(moves_plan(&board, (Goal){KIND_BRAIN, 4, true}, &move));
    assert_false(moves_plan(&board, (Goal){KIND_BRAIN, 5, false}, &move));
    assert_true(moves_plan(&board, (Goal){KIND_BRAIN, 4, false}, &move));
    assert_int_equal(move.swaps, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_swap_is_as_big_as_any),
        cmocka_unit_test(plans_reach_their_goal_in_the_swaps_promised),
        cmocka_unit_test(no_two_swaps_do_what_a_plan_needs_three_for),
        cmocka_unit_test(a_wall_of_frost_stops_only_short_arms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
