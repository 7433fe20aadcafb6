/* The board in time. Most of these let gravity point up, so that pictures start at the floor. */
#include "support/trial.h"

static Trial laid(const char *picture)
{
    Trial trial = trial_quiet();
    trial.kitchen.worktop.gravity = GRAVITY_UP;
    trial_lay(&trial, picture);
    return trial;
}

TEST(a_swap_stays_without_a_chain_and_ids_follow_their_tiles)
{
    Trial trial = laid("BHIALES");
    const Worktop *worktop = &trial.kitchen.worktop;
    int brain = worktop->tiles[0].id;
    trial_swap(&trial, 0, 6);
    assert_int_equal(trial.last[EVENT_SWAPPED].cells, picture_cells("B.....B"));
    assert_int_equal(worktop->tiles[6].from_x, -6 * CELL_SPAN);
    trial_until_still(&trial);
    assert_int_equal(trial.kitchen.tick, SWAP_TICKS);
    assert_int_equal(worktop_find(worktop, brain), 6);
    assert_board_is(&worktop->board, "SHIALEB");
}

TEST(moving_frozen_and_missing_tiles_do_not_swap)
{
    Trial trial = laid("BHIa");
    trial_swap(&trial, 0, 1);
    trial_swap(&trial, 0, 2);
    trial_swap(&trial, 2, 3);
    trial_swap(&trial, 2, 2);
    trial_do(&trial, COMMAND_SWAP, trial.kitchen.worktop.tiles[2].id, 999);
    assert_int_equal(trial.seen[EVENT_SWAP_REFUSED], 4);
    assert_int_equal(trial.last[EVENT_SWAP_REFUSED].cells, cells_one(2));
    assert_false(worktop_swap(&trial.kitchen.worktop, 0, 2));
    assert_board_is(&trial.kitchen.worktop.board, "HBIa");
}

TEST(cells_off_the_board_do_not_swap)
{
    Trial trial = trial_quiet();
    assert_true(kitchen_can_swap(&trial.kitchen, 0, 1));
    assert_false(kitchen_can_swap(&trial.kitchen, 64, 1));
    assert_false(kitchen_can_swap(&trial.kitchen, 0, -63));
}

TEST(a_chain_clears_then_tiles_fall_faster_the_further_they_go)
{
    Trial trial = laid("B B B B H");
    trial_swap(&trial, 0, 7);
    assert_int_equal(1 + trial_until(&trial, EVENT_CHAIN), SWAP_TICKS);
    assert_int_equal(trial.kitchen.worktop.tiles[0].was, KIND_BRAIN);
    assert_int_equal(trial_until(&trial, EVENT_LANDED), CLEAR_TICKS + 2 * FALL_TICKS);
    assert_board_is(&trial.kitchen.worktop.board, "H");
}

TEST(tiles_swap_and_chain_while_others_clear_and_fall)
{
    for (int delay = 0; delay < CLEAR_TICKS + 2 * FALL_TICKS; delay++) {
        Trial trial = laid("B.EEEAE B B B H");
        trial_swap(&trial, 0, 7);
        trial_until(&trial, EVENT_CHAIN);
        trial_wait(&trial, delay);
        trial_swap(&trial, 5, 6);
        assert_int_equal(1 + trial_until(&trial, EVENT_CHAIN), SWAP_TICKS);
        assert_int_equal(trial.last[EVENT_CHAIN].level, 1);
        trial_until_still(&trial);
        assert_board_is(&trial.kitchen.worktop.board, "H.....A");
    }
}

TEST(a_group_waits_for_a_tile_that_is_landing_beside_it)
{
    Trial trial = laid("BHHHIHA B B B H");
    trial_swap(&trial, 0, 7);
    trial_until(&trial, EVENT_CHAIN);
    trial_wait(&trial, CLEAR_TICKS);
    trial_swap(&trial, 4, 5);
    assert_int_equal(1 + trial_until(&trial, EVENT_CHAIN), 2 * FALL_TICKS);
    assert_int_equal(trial.last[EVENT_CHAIN].cells, picture_cells("HHHHH"));
}

TEST(tiles_that_fall_together_clear_together)
{
    Trial trial = laid("BBBBEE BHEE B B H H H");
    trial_swap(&trial, 0, 1);
    trial_until(&trial, EVENT_CHAIN);
    assert_int_equal(trial_until(&trial, EVENT_CHAIN), CLEAR_TICKS + 2 * FALL_TICKS);
    assert_int_equal(trial.seen[EVENT_CHAIN], 3);
}

TEST(chains_that_share_a_shell_clear_together_and_collect_it_once)
{
    Trial trial = laid("BBB*HHH");
    trial.kitchen.gear.of[GEAR_SHELLS] = 0;
    trial_swap(&trial, 0, 1);
    trial_wait(&trial, 2);
    trial_swap(&trial, 5, 6);
    trial_until(&trial, EVENT_CHAIN);
    assert_int_equal(trial.seen[EVENT_CHAIN], 2);
    assert_int_equal(trial.kitchen.tally.score, 80);
    assert_int_equal(trial.kitchen.gear.of[GEAR_SHELLS], 1);
}

TEST(a_cascade_multiplies_points)
{
    Trial trial = laid("EE HH BB BB HH EE SA");
    trial_swap(&trial, 14, 15);
    for (int depth = 1; depth <= 3; depth++) {
        trial_until(&trial, EVENT_CHAIN);
        assert_int_equal(trial.last[EVENT_CHAIN].level, depth);
        assert_int_equal(trial.last[EVENT_CHAIN].amount, 40 * depth);
    }
    trial_until_still(&trial);
    assert_int_equal(trial.kitchen.tally.deepest_cascade, 3);
    assert_board_is(&trial.kitchen.worktop.board, "SA");
}

TEST(a_tile_that_has_come_to_rest_carries_no_cascade)
{
    Trial trial = laid("BHHIH B B B H");
    trial_swap(&trial, 0, 7);
    trial_until_still(&trial);
    trial_swap(&trial, 3, 4);
    trial_until(&trial, EVENT_CHAIN);
    assert_int_equal(trial.last[EVENT_CHAIN].cells, picture_cells("HHHH"));
    assert_int_equal(trial.last[EVENT_CHAIN].level, 1);
}

TEST(refills_come_in_from_the_edge_opposite_gravity)
{
    for (int gravity = 0; gravity < GRAVITY_COUNT; gravity++) {
        Trial trial = trial_quiet();
        Worktop *worktop = &trial.kitchen.worktop;
        worktop_turn(worktop, (Gravity)gravity, NULL);
        int last_id = worktop->last_id;
        worktop_clear(worktop, cells_one(cell_at(3, 3)));
        trial_wait(&trial, CLEAR_TICKS);
        Step step = gravity_step((Gravity)gravity);
        const Tile *tile = &worktop->tiles[cell_at(3 - 3 * step.down, 3 - 3 * step.across)];
        assert_int_equal(tile->id, last_id + 1);
        assert_int_equal(tile->from_x, -step.across * CELL_SPAN);
        assert_int_equal(tile->from_y, -step.down * CELL_SPAN);
    }
}

TEST(a_tile_that_thaws_in_the_air_falls)
{
    Trial trial = laid("B H");
    Worktop *worktop = &trial.kitchen.worktop;
    worktop_freeze(worktop, cells_one(7), NULL);
    worktop_clear(worktop, cells_one(0));
    assert_int_equal(trial_until(&trial, EVENT_THAWED), THAW_TICKS);
    trial_until_still(&trial);
    assert_board_is(&worktop->board, "H");
}

TEST(frost_spares_the_held_tile_and_has_a_limit)
{
    Trial trial = trial_quiet();
    Worktop *worktop = &trial.kitchen.worktop;
    trial_do(&trial, COMMAND_HOLD, worktop->tiles[0].id, 0);
    worktop_freeze(worktop, ALL_CELLS, NULL);
    assert_int_equal(cells_count(worktop->board.frozen), MAX_FROZEN);
    assert_false(cells_has(worktop->board.frozen, 0));
}

TEST(an_order_is_restocked_around_the_held_tile)
{
    for (int held = 14; held <= 16; held += 2) {
        Trial trial = laid("E.E.E . B.B");
        const Worktop *worktop = &trial.kitchen.worktop;
        int other = 14 + 16 - held;
        trial_do(&trial, COMMAND_HOLD, worktop->tiles[held].id, 0);
        trial_stand(&trial, TRUCKER, 0, "E");
        trial_wait(&trial, 1);
        assert_int_equal(trial.last[EVENT_RESTOCKED].cells, cells_one(other));
        assert_int_equal(worktop->tiles[other].state, TILE_ARRIVING);
        assert_int_equal(board_at(&worktop->board, other), KIND_EYE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swap_stays_without_a_chain_and_ids_follow_their_tiles),
        cmocka_unit_test(moving_frozen_and_missing_tiles_do_not_swap),
        cmocka_unit_test(cells_off_the_board_do_not_swap),
        cmocka_unit_test(a_chain_clears_then_tiles_fall_faster_the_further_they_go),
        cmocka_unit_test(tiles_swap_and_chain_while_others_clear_and_fall),
        cmocka_unit_test(a_group_waits_for_a_tile_that_is_landing_beside_it),
        cmocka_unit_test(tiles_that_fall_together_clear_together),
        cmocka_unit_test(chains_that_share_a_shell_clear_together_and_collect_it_once),
        cmocka_unit_test(a_cascade_multiplies_points),
        cmocka_unit_test(a_tile_that_has_come_to_rest_carries_no_cascade),
        cmocka_unit_test(refills_come_in_from_the_edge_opposite_gravity),
        cmocka_unit_test(a_tile_that_thaws_in_the_air_falls),
        cmocka_unit_test(frost_spares_the_held_tile_and_has_a_limit),
        cmocka_unit_test(an_order_is_restocked_around_the_held_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
