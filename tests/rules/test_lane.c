/* Walking, biting and the defences. */
#include "support/trial.h"

static int ticks_to_bite(Trial *trial, int type)
{
    trial_walk(trial, type, 0, "B");
    return trial_until(trial, EVENT_BITTEN);
}

TEST(a_zombie_who_reaches_the_chef_ends_the_game)
{
    Trial trial = trial_quiet();
    assert_int_equal(ticks_to_bite(&trial, TRUCKER), 1000);
    assert_int_equal(trial.kitchen.outcome, OUTCOME_BITTEN);
    assert_int_equal(trial.kitchen.biter, 1);
    uint64_t hash = kitchen_hash(&trial.kitchen);
    trial_shoot(&trial);
    assert_int_equal(kitchen_hash(&trial.kitchen), hash);
}

TEST(a_shot_on_the_last_tick_saves_the_chef)
{
    Trial trial = trial_quiet();
    trial_walk(&trial, TRUCKER, 0, "B");
    trial_wait(&trial, 999);
    trial_shoot(&trial);
    assert_int_equal(trial.kitchen.outcome, OUTCOME_PLAYING);
}

TEST(a_stalled_zombie_blocks_nobody)
{
    Trial trial = trial_quiet();
    assert_null(lane_front(&trial.kitchen.lane));
    Zombie *stalled = trial_walk(&trial, TRUCKER, 5, "B");
    const Zombie *other = trial_walk(&trial, TRUCKER, 0, "B");
    zombie_halt(stalled, HALT_DIZZY, 100);
    zombie_halt(stalled, HALT_DUCKING, 10);
    assert_ptr_equal(lane_front(&trial.kitchen.lane), stalled);
    trial_wait(&trial, 60);
    assert_ptr_equal(lane_front(&trial.kitchen.lane), other);
    assert_int_equal(stalled->halt, HALT_DIZZY);
}

TEST(the_lane_stops_to_stare_at_a_feast)
{
    Trial trial = trial_quiet();
    trial_walk(&trial, TRUCKER, 0, "H");
    trial_stand(&trial, TRUCKER, 0, "B");
    trial_cook(&trial, KIND_BRAIN, FEAST_SIZE);
    trial_until(&trial, EVENT_BITTEN);
    assert_int_equal(trial.kitchen.tick, 1000 + 90);
}

TEST(needs_cover_every_dish_on_show)
{
    Trial trial = trial_quiet();
    trial_stand(&trial, CRITIC, 0, "B");
    trial_stand(&trial, TWINS, 0, "BHE");
    trial_stand(&trial, TRUCKER, 0, "AL");
    const int expected[PART_COUNT] = {[KIND_BRAIN] = 5, [KIND_HEART] = 4, [KIND_ARM] = 4};
    int needs[PART_COUNT];
    lane_needs(&trial.kitchen.lane, needs);
    assert_memory_equal(needs, expected, sizeof needs);
}

TEST(the_barricade_holds_until_chewed_through_which_a_boss_does_faster)
{
    Trial trial = trial_with(GEAR_BARRICADE, 3);
    assert_int_equal(ticks_to_bite(&trial, TRUCKER), 1000 + 300);
    assert_int_equal(trial.last[EVENT_BARRICADE_HIT].amount, 0);
    assert_in_range(trial.seen[EVENT_BARRICADE_HIT], 2, 10);
    trial = trial_with(GEAR_BARRICADE, 3);
    assert_int_equal(ticks_to_bite(&trial, GLUTTON), 1000 + 100);
}

TEST(grease_slows_one_stretch)
{
    Trial trial = trial_with(GEAR_GREASE, 2);
    assert_in_range(ticks_to_bite(&trial, TRUCKER), 1249, 1250);
    assert_int_equal(trial.seen[EVENT_SLIPPED], 1);
}

TEST(the_bear_trap_holds_one_zombie_at_a_time)
{
    Trial trial = trial_with(GEAR_BEAR_TRAP, 2);
    const Zombie *first = trial_walk(&trial, TRUCKER, 1, "B");
    assert_int_equal(ticks_to_bite(&trial, TRUCKER), 1000);
    assert_int_equal(trial.seen[EVENT_TRAPPED], 1);
    assert_int_equal(first->place, (1010 - 140) * USUAL_SPEED);
}

TEST(the_bear_trap_snaps_again_once_empty_until_it_is_worn_out)
{
    Trial trial = trial_with(GEAR_BEAR_TRAP, 2);
    for (int place = 60; place > 0; place -= 20) {
        trial_walk(&trial, TRUCKER, place, "B");
    }
    trial_until(&trial, EVENT_BITTEN);
    assert_int_equal(trial.seen[EVENT_TRAPPED], 2);
    assert_false(lane_trap_is_set(&trial.kitchen.lane));
}

TEST(the_jukebox_lengthens_the_stare)
{
    Trial trial = trial_with(GEAR_JUKEBOX, 2);
    trial_walk(&trial, TRUCKER, 0, "H");
    trial_stand(&trial, TRUCKER, 0, "B");
    trial_cook(&trial, KIND_BRAIN, FEAST_SIZE);
    trial_until(&trial, EVENT_BITTEN);
    assert_int_equal(trial.kitchen.tick, 1000 + 180);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zombie_who_reaches_the_chef_ends_the_game),
        cmocka_unit_test(a_shot_on_the_last_tick_saves_the_chef),
        cmocka_unit_test(a_stalled_zombie_blocks_nobody),
        cmocka_unit_test(the_lane_stops_to_stare_at_a_feast),
        cmocka_unit_test(needs_cover_every_dish_on_show),
        cmocka_unit_test(the_barricade_holds_until_chewed_through_which_a_boss_does_faster),
        cmocka_unit_test(grease_slows_one_stretch),
        cmocka_unit_test(the_bear_trap_holds_one_zombie_at_a_time),
        cmocka_unit_test(the_bear_trap_snaps_again_once_empty_until_it_is_worn_out),
        cmocka_unit_test(the_jukebox_lengthens_the_stare),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
