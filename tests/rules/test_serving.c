#include "support/trial.h"

/* What one Trucker pays for a chain. */
static int bill_for(Trial *trial, int percent, int size)
{
    trial_stand(trial, TRUCKER, percent, "B");
    trial_cook(trial, KIND_BRAIN, size);
    trial_until(trial, EVENT_PAID);
    return trial->last[EVENT_PAID].amount;
}

static void swap_idly(Trial *trial, int swaps)
{
    for (; swaps > 0; swaps--) {
        trial_lay(trial, "*?");
        trial_swap(trial, 0, 1);
    }
}

static void cook_junk(Trial *trial, int chains)
{
    for (; chains > 0; chains--) {
        trial_cook(trial, KIND_EYE, 4);
    }
}

TEST(points_grow_with_size_and_serving_doubles_them)
{
    for (int size = 4; size <= 9; size++) {
        Trial trial = trial_quiet();
        int points = 40 + 25 * (size - 4);
        trial_cook(&trial, KIND_BRAIN, size);
        assert_int_equal(trial.kitchen.tally.score, points);
        bill_for(&trial, 0, size);
        assert_int_equal(trial.kitchen.tally.score, 3 * points);
        assert_int_equal(trial.kitchen.tally.biggest_chain, size);
    }
}

TEST(a_dish_flies_is_eaten_and_is_paid_for)
{
    Trial trial = trial_quiet();
    trial_stand(&trial, TRUCKER, 0, "B");
    trial_cook(&trial, KIND_BRAIN, 4);
    assert_int_equal(1 + trial_until(&trial, EVENT_EATING), FLIGHT_TICKS);
    assert_int_equal(trial.kitchen.tally.money, 0);
    assert_int_equal(trial_until(&trial, EVENT_PAID), EATING_TICKS);
    assert_int_equal(trial.kitchen.tally.money, PRICE + TIP);
    assert_int_equal(trial.kitchen.tally.tips, TIP);
    assert_int_equal(trial.kitchen.tally.fed, 1);
    assert_int_equal(trial.kitchen.lane.count, 0);
}

TEST(the_front_most_zombie_who_wants_it_is_served)
{
    Trial trial = trial_quiet();
    trial_stand(&trial, TRUCKER, 10, "B");
    trial_stand(&trial, TRUCKER, 90, "H");
    int id = trial_stand(&trial, TRUCKER, 50, "B")->id;
    trial_cook(&trial, KIND_BRAIN, 4);
    assert_int_equal(trial.last[EVENT_THROWN].zombie, id);
}

TEST(a_zombie_owed_his_last_dish_neither_bites_nor_takes_another)
{
    Trial trial = trial_quiet();
    trial_walk(&trial, TRUCKER, 99, "B");
    trial_cook(&trial, KIND_BRAIN, 4);
    trial_cook(&trial, KIND_BRAIN, 4);
    trial_until(&trial, EVENT_PAID);
    assert_int_equal(trial.seen[EVENT_THROWN], 1);
    assert_int_equal(trial.kitchen.outcome, OUTCOME_PLAYING);
}

TEST(platters_and_feasts_feed_several_front_first)
{
    const int portions[] = {[4] = 1, [5] = 1, [6] = 2, [7] = 3, [8] = 3};
    for (int size = 4; size <= 8; size++) {
        Trial trial = trial_quiet();
        for (int i = 0; i < 4; i++) {
            trial_stand(&trial, TRUCKER, 10 * i, "B");
        }
        trial_cook(&trial, KIND_BRAIN, size);
        for (int i = 0; i < 4; i++) {
            assert_int_equal(trial.kitchen.lane.zombies[3 - i].owed, i < portions[size]);
        }
        assert_int_equal(lane_is_stopped(&trial.kitchen.lane), size >= 7);
    }
}

TEST(tips_fall_with_distance_and_rise_for_a_hearty_dish_or_a_tip_jar)
{
    Trial trial = trial_quiet();
    assert_int_equal(bill_for(&trial, 75, 4), PRICE + 25);
    assert_int_equal(bill_for(&trial, 0, 5), PRICE + 150);
    trial = trial_with(GEAR_TIP_JAR, 2);
    assert_int_equal(bill_for(&trial, 0, 4), PRICE + 140);
}

TEST(quick_serves_build_a_streak_up_to_a_limit_and_a_slow_one_ends_it)
{
    const int tips[] = {100, 125, 150, 175, 200, 200};
    Trial trial = trial_quiet();
    for (int i = 0; i < 6; i++) {
        assert_int_equal(bill_for(&trial, 0, 4), PRICE + tips[i]);
    }
    bill_for(&trial, 50, 4);
    assert_int_equal(trial.last[EVENT_STREAK].level, 7);
    bill_for(&trial, 51, 4);
    assert_int_equal(trial.last[EVENT_STREAK].level, 0);
    assert_int_equal(trial.kitchen.tally.best_streak, 7);
}

TEST(an_unwanted_chain_stalls_the_front_zombie_less_each_time)
{
    Trial trial = trial_quiet();
    const Zombie *back = trial_stand(&trial, TRUCKER, 10, "B");
    const Zombie *front = trial_walk(&trial, TRUCKER, 20, "B");
    for (int ticks = 100; ticks >= 25; ticks /= 2) {
        trial_cook(&trial, KIND_EYE, 4);
        int place = front->place;
        assert_int_equal(front->halt, HALT_DIZZY);
        trial_wait(&trial, ticks);
        assert_int_equal(front->place, place + USUAL_SPEED);
    }
    assert_int_equal(back->stalls, 0);
}

TEST(junk_chains_cannot_hold_the_lane_for_ever)
{
    Trial trial = trial_with(GEAR_JUKEBOX, 2);
    const Zombie *zombie = trial_walk(&trial, TRUCKER, 0, "B");
    trial_cook(&trial, KIND_EYE, 4);
    assert_int_equal(zombie->halted, 200 - 1);
    for (int i = 0; i < 100; i++) {
        trial_cook(&trial, KIND_EYE, 4);
    }
    assert_true(zombie->place > 30 * LANE_PERCENT);
}

TEST(set_up_swaps_are_free_but_a_longer_run_flusters_the_chef)
{
    for (int short_arms = 0; short_arms <= 1; short_arms++) {
        Trial trial = trial_quiet();
        int free_swaps = short_arms ? 9 : 3;
        trial.kitchen.door.shift.short_arms = short_arms;
        swap_idly(&trial, free_swaps);
        bill_for(&trial, 0, 4);
        swap_idly(&trial, free_swaps);
        assert_int_equal(trial.kitchen.chef.streak, 1);
        swap_idly(&trial, 1);
        assert_int_equal(trial.kitchen.chef.streak, 0);
        swap_idly(&trial, 10);
        assert_int_equal(trial.seen[EVENT_FLUSTERED], 1);
        assert_int_equal(trial.kitchen.chef.flustered, 300 - 1);
    }
}

TEST(a_lucky_chain_buys_a_flustered_chef_no_free_swaps)
{
    for (int strict = 0; strict <= 1; strict++) {
        Trial trial = trial_quiet();
        Chef *chef = &trial.kitchen.chef;
        trial.kitchen.setup.tuning.serving.strict = strict;
        chef->flustered = 50;
        swap_idly(&trial, 1);
        assert_int_equal(chef->flustered > 50, strict);
    }
}

TEST(junk_ends_a_run_of_idle_swaps_only_if_the_hot_plate_has_room_for_it)
{
    for (int places = 0; places <= 1; places++) {
        Trial trial = trial_with(GEAR_HOT_PLATE, places);
        trial.kitchen.setup.tuning.serving.strict = true;
        trial_stand(&trial, GRANNY, 0, "B");
        swap_idly(&trial, 2);
        cook_junk(&trial, 1);
        swap_idly(&trial, 1);
        assert_int_equal(trial.seen[EVENT_FLUSTERED], places == 0);
    }
}

TEST(a_flustered_chef_cooks_slowly_and_wastes_what_the_stove_cannot_hold)
{
    Trial trial = trial_quiet();
    trial_stand(&trial, GRANNY, 0, "BBBBBB");
    swap_idly(&trial, 10);
    trial_cook(&trial, KIND_BRAIN, 4);
    assert_int_equal(1 + trial_until(&trial, EVENT_THROWN), 60);
    for (int i = 0; i < STOVE_CAPACITY + 1; i++) {
        trial_cook(&trial, KIND_BRAIN, 4);
    }
    trial_wait(&trial, 600);
    assert_int_equal(trial.seen[EVENT_THROWN], 1 + STOVE_CAPACITY);
}

TEST(granny_pays_only_after_seconds)
{
    Trial trial = trial_quiet();
    trial_stand(&trial, GRANNY, 0, "BB");
    trial_cook(&trial, KIND_BRAIN, 4);
    trial_wait(&trial, 100);
    assert_int_equal(trial.seen[EVENT_PAID], 0);
    trial_cook(&trial, KIND_BRAIN, 4);
    trial_until(&trial, EVENT_PAID);
    assert_int_equal(trial.kitchen.tally.money, 2 * PRICE + 100 + 125);
}

TEST(only_the_twins_take_their_dishes_in_either_order)
{
    Trial trial = trial_quiet();
    const Zombie *trucker = trial_stand(&trial, TRUCKER, 50, "BH");
    const Zombie *twins = trial_stand(&trial, TWINS, 0, "BH");
    trial_cook(&trial, KIND_HEART, 4);
    assert_int_equal(trucker->wanted, 2);
    assert_int_equal(twins->wanted, 1);
    assert_true(zombie_wants(twins, KIND_BRAIN));
}

TEST(the_critic_scorns_four_tiles_and_tips_well_for_five)
{
    Trial trial = trial_quiet();
    int critic = trial_stand(&trial, CRITIC, 0, "B")->id;
    trial_stand(&trial, TRUCKER, 50, "H");
    trial_cook(&trial, KIND_BRAIN, 4);
    assert_int_equal(trial.last[EVENT_STALLED].zombie, critic);
    assert_int_equal(trial.last[EVENT_STALLED].level, 1);
    trial_cook(&trial, KIND_BRAIN, 5);
    trial_until(&trial, EVENT_PAID);
    assert_int_equal(trial.kitchen.tally.money, PRICE + 450);
}

TEST(the_courier_leaves_a_box_if_there_is_room)
{
    Trial trial = trial_quiet();
    for (int full = 0; full <= 1; full++) {
        trial_stand(&trial, COURIER, 0, "B");
        trial_cook(&trial, KIND_BRAIN, 4);
        trial_lay(&trial, full ? "???H" : "HH.H.E");
        trial_until(&trial, EVENT_PAID);
        assert_board_is(&trial.kitchen.worktop.board, full ? "???H" : "HH.?.E");
    }
    assert_int_equal(trial.seen[EVENT_BOX_LEFT], 1);
}

TEST(no_dish_is_lost_when_the_air_is_full_of_them)
{
    Trial trial = trial_quiet();
    trial.kitchen.setup.tuning.serving.flight = 500;
    trial_stand(&trial, GRANNY, 0, "BBBBBBBBBBBBBBBBBBBBB");
    for (int i = 0; i < 7; i++) {
        trial_cook(&trial, KIND_BRAIN, FEAST_SIZE);
    }
    trial_until(&trial, EVENT_PAID);
    assert_int_equal(trial.seen[EVENT_EATING], 21);
}

TEST(a_long_run_of_junk_flusters_the_chef_only_while_somebody_waits)
{
    Trial trial = trial_quiet();
    cook_junk(&trial, 10);
    trial_stand(&trial, GRANNY, 0, "BBB");
    cook_junk(&trial, 6);
    trial_cook(&trial, KIND_BRAIN, 4);
    cook_junk(&trial, 6);
    assert_int_equal(trial.seen[EVENT_FLUSTERED], 0);
    cook_junk(&trial, 1);
    assert_int_equal(trial.seen[EVENT_FLUSTERED], 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_grow_with_size_and_serving_doubles_them),
        cmocka_unit_test(a_dish_flies_is_eaten_and_is_paid_for),
        cmocka_unit_test(the_front_most_zombie_who_wants_it_is_served),
        cmocka_unit_test(a_zombie_owed_his_last_dish_neither_bites_nor_takes_another),
        cmocka_unit_test(platters_and_feasts_feed_several_front_first),
        cmocka_unit_test(tips_fall_with_distance_and_rise_for_a_hearty_dish_or_a_tip_jar),
        cmocka_unit_test(quick_serves_build_a_streak_up_to_a_limit_and_a_slow_one_ends_it),
        cmocka_unit_test(an_unwanted_chain_stalls_the_front_zombie_less_each_time),
        cmocka_unit_test(junk_chains_cannot_hold_the_lane_for_ever),
        cmocka_unit_test(set_up_swaps_are_free_but_a_longer_run_flusters_the_chef),
        cmocka_unit_test(a_lucky_chain_buys_a_flustered_chef_no_free_swaps),
        cmocka_unit_test(junk_ends_a_run_of_idle_swaps_only_if_the_hot_plate_has_room_for_it),
        cmocka_unit_test(a_flustered_chef_cooks_slowly_and_wastes_what_the_stove_cannot_hold),
        cmocka_unit_test(granny_pays_only_after_seconds),
        cmocka_unit_test(only_the_twins_take_their_dishes_in_either_order),
        cmocka_unit_test(the_critic_scorns_four_tiles_and_tips_well_for_five),
        cmocka_unit_test(the_courier_leaves_a_box_if_there_is_room),
        cmocka_unit_test(no_dish_is_lost_when_the_air_is_full_of_them),
        cmocka_unit_test(a_long_run_of_junk_flusters_the_chef_only_while_somebody_waits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
