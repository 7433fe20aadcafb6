#include "support/trial.h"

TEST(a_box_bursts_beside_a_chain_and_gives_a_boost)
{
    Trial trial = trial_quiet();
    trial_lay(&trial, "BBBB? ....?");
    trial_swap(&trial, 0, 1);
    trial_until(&trial, EVENT_CHAIN);
    assert_board_is(&trial.kitchen.worktop.board, ". ....?");
    assert_int_equal(trial.seen[EVENT_BOX_BURST], 1);
    Boost boost = (Boost)trial.last[EVENT_BOX_BURST].level;
    assert_int_equal(trial.kitchen.gear.of[gear_boost_slot(boost)], 1);
}

TEST(tongs_serve_every_tile_of_a_part_as_one_chain)
{
    Trial trial = trial_with(GEAR_TONGS, 1);
    trial_lay(&trial, "B.B.b.H B.B.B.*");
    trial_stand(&trial, GRANNY, 0, "BB");
    trial_do(&trial, COMMAND_BOOST, BOOST_TONGS, KIND_BRAIN);
    assert_board_is(&trial.kitchen.worktop.board, "......H ......*");
    assert_int_equal(trial.seen[EVENT_THROWN], 2);
    assert_int_equal(trial.kitchen.gear.of[GEAR_TONGS], 0);
}

TEST(the_cleaver_serves_a_row_tile_by_tile)
{
    Trial trial = trial_with(GEAR_CLEAVER, 1);
    trial.kitchen.gear.of[GEAR_SHELLS] = 0;
    trial_lay(&trial, "A BHE*?B");
    trial_stand(&trial, TWINS, 0, "BH");
    const Zombie *critic = trial_stand(&trial, CRITIC, 0, "E");
    trial_do(&trial, COMMAND_BOOST, BOOST_CLEAVER, 1);
    assert_board_is(&trial.kitchen.worktop.board, "A");
    assert_int_equal(trial.seen[EVENT_THROWN], 2);
    assert_int_equal(critic->wanted, 1);
    assert_int_equal(trial.seen[EVENT_BOX_BURST], 1);
    assert_int_equal(trial.kitchen.gear.of[GEAR_SHELLS], 1);
}

TEST(the_freezer_stops_the_lane_and_the_door)
{
    Trial trial = trial_with(GEAR_FREEZER, 1);
    const Zombie *zombie = trial_walk(&trial, TRUCKER, 0, "B");
    trial.kitchen.door.next_in = 1;
    trial_do(&trial, COMMAND_BOOST, BOOST_FREEZER, 0);
    assert_int_equal(trial_until(&trial, EVENT_ARRIVED), 200);
    assert_int_equal(zombie->place, USUAL_SPEED);
}

TEST(the_heat_lamp_doubles_tips_for_a_while)
{
    Trial trial = trial_with(GEAR_HEAT_LAMP, 1);
    const Zombie *zombie = trial_stand(&trial, TRUCKER, 0, "B");
    trial_do(&trial, COMMAND_BOOST, BOOST_HEAT_LAMP, 0);
    trial_cook(&trial, KIND_BRAIN, 4);
    assert_int_equal(zombie->bill, PRICE + 2 * TIP);
    trial_wait(&trial, 400);
    assert_int_equal(kitchen_tip_percent(&trial.kitchen), 125);
}

TEST(tilt_sets_gravity_and_slides_the_zombies_back)
{
    Trial trial = trial_with(GEAR_TILT, 1);
    trial_lay(&trial, "..*.?");
    const Zombie *zombie = trial_stand(&trial, TRUCKER, 50, "B");
    trial_do(&trial, COMMAND_BOOST, BOOST_TILT, GRAVITY_LEFT);
    trial_until_still(&trial);
    assert_board_is(&trial.kitchen.worktop.board, "*?");
    assert_int_equal(zombie->place, 40 * LANE_PERCENT);
}

TEST(a_boost_that_is_badly_aimed_or_not_held_does_nothing)
{
    Trial trial = trial_with(GEAR_TONGS, 1);
    trial.kitchen.gear.of[GEAR_CLEAVER] = 1;
    trial.kitchen.gear.of[GEAR_TILT] = 1;
    Gear before = trial.kitchen.gear;
    trial_lay(&trial, "B*");
    trial_do(&trial, COMMAND_BOOST, BOOST_TONGS, KIND_HEART);
    trial_do(&trial, COMMAND_BOOST, BOOST_TONGS, KIND_SHELL);
    trial_do(&trial, COMMAND_BOOST, BOOST_CLEAVER, BOARD_SIZE);
    trial_do(&trial, COMMAND_BOOST, BOOST_TILT, GRAVITY_COUNT);
    trial_do(&trial, COMMAND_BOOST, BOOST_FREEZER, 0);
    assert_int_equal(trial.seen[EVENT_BOOST_USED], 0);
    assert_memory_equal(&trial.kitchen.gear, &before, sizeof before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_bursts_beside_a_chain_and_gives_a_boost),
        cmocka_unit_test(tongs_serve_every_tile_of_a_part_as_one_chain),
        cmocka_unit_test(the_cleaver_serves_a_row_tile_by_tile),
        cmocka_unit_test(the_freezer_stops_the_lane_and_the_door),
        cmocka_unit_test(the_heat_lamp_doubles_tips_for_a_while),
        cmocka_unit_test(tilt_sets_gravity_and_slides_the_zombies_back),
        cmocka_unit_test(a_boost_that_is_badly_aimed_or_not_held_does_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
