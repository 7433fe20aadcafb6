/* Bosses' tricks, and the twists of a night. */
#include "support/trial.h"

/* Plays a boss's next trick, and returns the cells that he announced. */
static Cells next_trick(Trial *trial, Trick trick)
{
    trial_until(trial, EVENT_TRICK_COMING);
    assert_int_equal(trial->last[EVENT_TRICK_COMING].level, trick);
    assert_int_equal(trial_until(trial, EVENT_TRICK), TICKS_PER_SECOND);
    assert_int_equal(trial->last[EVENT_TRICK].level, trick);
    return trial->last[EVENT_TRICK_COMING].cells;
}

TEST(mr_sundae_freezes_the_tiles_that_he_announced)
{
    Trial trial = trial_quiet();
    trial_stand(&trial, SUNDAE, 0, "BH");
    Cells cells = next_trick(&trial, TRICK_FREEZE);
    assert_int_equal(cells_count(cells), 3);
    assert_int_equal(trial.kitchen.worktop.board.frozen, cells);
    assert_int_equal(trial_until(&trial, EVENT_TRICK_COMING), TRICK_GAP);
}

TEST(the_disco_king_snatches_what_he_ordered_but_not_the_held_tile)
{
    Trial trial = trial_quiet();
    const Worktop *worktop = &trial.kitchen.worktop;
    trial_stand(&trial, DISCO_KING, 0, "BH");
    trial_until(&trial, EVENT_TRICK_COMING);
    Cells cells = trial.last[EVENT_TRICK_COMING].cells;
    assert_int_equal(cells_count(cells & worktop->board.of[KIND_BRAIN]), 3);
    trial_do(&trial, COMMAND_HOLD, worktop->tiles[cells_take(&cells)].id, 0);
    trial_until(&trial, EVENT_TRICK);
    assert_int_equal(trial.seen[EVENT_SNATCHED], 2);
    assert_int_equal(trial.last[EVENT_SNATCHED].kind, KIND_BRAIN);
    assert_int_equal(board_filled(&worktop->board), ALL_CELLS & ~cells);
}

TEST(the_strongman_turns_gravity_clockwise)
{
    const Gravity turns[] = {GRAVITY_LEFT, GRAVITY_UP, GRAVITY_RIGHT, GRAVITY_DOWN};
    Trial trial = trial_quiet();
    trial_stand(&trial, STRONGMAN, 0, "SSSSSS");
    for (int i = 0; i < 4; i++) {
        Cells cells = next_trick(&trial, TRICK_STOMP);
        assert_int_equal(trial.kitchen.worktop.gravity, turns[i]);
        assert_int_equal(cells_count(cells & gravity_floor(turns[i])), 3);
        assert_int_equal(trial.kitchen.worktop.gaps, cells);
    }
}

TEST(the_mayor_changes_trick_as_his_order_shortens)
{
    Trial trial = trial_quiet();
    trial_stand(&trial, MAYOR, 0, "BHE");
    next_trick(&trial, TRICK_FREEZE);
    trial_shoot(&trial);
    next_trick(&trial, TRICK_SNATCH);
    trial_shoot(&trial);
    next_trick(&trial, TRICK_STOMP);
}

TEST(the_glutton_has_no_trick_and_a_fed_boss_drops_his)
{
    Trial trial = trial_quiet();
    trial.kitchen.setup.tuning.serving.eating = 500;
    trial_stand(&trial, GLUTTON, 0, "H");
    trial_stand(&trial, SUNDAE, 90, "B");
    trial_until(&trial, EVENT_TRICK_COMING);
    trial_cook(&trial, KIND_BRAIN, 4);
    trial_wait(&trial, 3 * TRICK_GAP);
    assert_int_equal(trial.seen[EVENT_TRICK_COMING], 1);
    assert_int_equal(trial.seen[EVENT_TRICK], 0);
    assert_int_equal(trial.kitchen.chef.streak, 1);
}

TEST(a_stopped_lane_delays_tricks)
{
    Trial trial = trial_quiet();
    trial_stand(&trial, SUNDAE, 0, "B");
    trial.kitchen.lane.frozen = 100;
    assert_int_equal(trial_until(&trial, EVENT_TRICK_COMING), 100 + TRICK_GAP);
}

TEST(gravity_turns_a_second_after_its_warning)
{
    Setup setup = sample_night();
    setup.shift.gravity = GRAVITY_UP;
    setup.shift.turn_gap = 300;
    Trial trial = trial_start(setup, 0);
    trial_until(&trial, EVENT_TURN_COMING);
    assert_int_equal(trial.last[EVENT_TURN_COMING].level, GRAVITY_RIGHT);
    assert_int_equal(trial_until(&trial, EVENT_TURNED), TICKS_PER_SECOND);
    assert_int_equal(trial.kitchen.worktop.gravity, GRAVITY_RIGHT);
    assert_int_equal(trial_until(&trial, EVENT_TURNED), 300);
}

TEST(frost_comes_round)
{
    Setup setup = sample_night();
    setup.shift.frost_gap = 100;
    setup.shift.frost_tiles = 2;
    Trial trial = trial_start(setup, 0);
    trial_until(&trial, EVENT_FROZEN);
    assert_int_equal(trial_until(&trial, EVENT_FROZEN), 100);
    assert_int_equal(cells_count(trial.kitchen.worktop.board.frozen), 4);
}

TEST(short_arms_reach_only_neighbours)
{
    Setup setup = sample_night();
    setup.shift.short_arms = 1;
    Trial trial = trial_start(setup, 0);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        assert_int_equal(kitchen_can_swap(&trial.kitchen, 6, cell), cell == 5 || cell == 13);
    }
    trial_swap(&trial, 6, 7);
    assert_int_equal(trial.seen[EVENT_SWAP_REFUSED], 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mr_sundae_freezes_the_tiles_that_he_announced),
        cmocka_unit_test(the_disco_king_snatches_what_he_ordered_but_not_the_held_tile),
        cmocka_unit_test(the_strongman_turns_gravity_clockwise),
        cmocka_unit_test(the_mayor_changes_trick_as_his_order_shortens),
        cmocka_unit_test(the_glutton_has_no_trick_and_a_fed_boss_drops_his),
        cmocka_unit_test(a_stopped_lane_delays_tricks),
        cmocka_unit_test(gravity_turns_a_second_after_its_warning),
        cmocka_unit_test(frost_comes_round),
        cmocka_unit_test(short_arms_reach_only_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
