/* The Food Truck: gas, its price, the street, and the ways in which a shift ends. */
#include "support/trial.h"

enum { LENGTH = 6000, TANK = 2000, CHAIN_BURN = 50, GAS_PRICE = 100, PUMPING = 120 };

static Trial truck_with(int length, int first_arrival)
{
    Setup setup = sample_night();
    setup.mode = MODE_TRUCK;
    setup.night = (ContentRef){0};
    setup.shift.customers = 500;
    setup.tuning.lane.first_arrival = first_arrival;
    setup.truck = (TruckSpec){length, TANK, CHAIN_BURN, GAS_PRICE, PUMPING};
    return trial_start(setup, 1);
}

static Trial quiet_truck(void)
{
    return truck_with(LENGTH, 2 * LENGTH);
}

TEST(gas_burns_with_time_and_with_each_chain)
{
    Trial trial = quiet_truck();
    trial_wait(&trial, 100);
    assert_int_equal(trial.kitchen.truck.gas, TANK - 100);
    trial_cook(&trial, KIND_BRAIN, 4);
    assert_int_equal(trial.kitchen.truck.gas, TANK - trial.kitchen.tick - CHAIN_BURN);
}

TEST(an_empty_tank_ends_the_shift_after_one_warning)
{
    Trial trial = quiet_truck();
    trial_until(&trial, EVENT_GAS_LOW);
    assert_int_equal(trial.kitchen.truck.gas, LOW_GAS);
    assert_int_equal(trial_until(&trial, EVENT_OUT_OF_GAS), LOW_GAS);
    assert_int_equal(trial.kitchen.outcome, OUTCOME_OUT_OF_GAS);
    assert_int_equal(trial.seen[EVENT_GAS_LOW], 1);
}

TEST(the_last_drop_on_the_last_tick_still_finishes_the_shift)
{
    Trial trial = truck_with(TANK, LENGTH);
    assert_int_equal(trial_until(&trial, EVENT_WON), TANK);
    assert_int_equal(trial.kitchen.outcome, OUTCOME_WON);
    assert_int_equal(trial.kitchen.truck.gas, 0);
}

TEST(a_tank_costs_the_same_however_much_is_left_and_is_paid_for_once)
{
    for (int burnt = TANK / 10; burnt < TANK; burnt += 850) {
        Trial trial = quiet_truck();
        trial_wait(&trial, burnt);
        trial.kitchen.tally.money = 3 * GAS_PRICE;
        trial_do(&trial, COMMAND_REFUEL, 0, 0);
        trial_do(&trial, COMMAND_REFUEL, 0, 0);
        assert_int_equal(trial.kitchen.truck.gas, TANK);
        assert_int_equal(trial.kitchen.tally.money, 2 * GAS_PRICE);
        assert_int_equal(trial.kitchen.truck.spent, GAS_PRICE);
    }
}

TEST(a_short_till_buys_its_share_and_an_empty_one_nothing)
{
    Trial trial = quiet_truck();
    trial_wait(&trial, TANK / 2 - 1);
    trial_do(&trial, COMMAND_REFUEL, 0, 0);
    assert_int_equal(trial.kitchen.chef.stove_off, 0);
    assert_int_equal(trial.kitchen.truck.gas, TANK / 2);
    trial.kitchen.tally.money = GAS_PRICE / 4;
    trial_do(&trial, COMMAND_REFUEL, 0, 0);
    assert_int_equal(trial.kitchen.truck.gas, TANK / 2 + TANK / 4);
    assert_int_equal(trial.kitchen.tally.money, 0);
}

TEST(a_full_tank_is_not_sold_again)
{
    Trial trial = quiet_truck();
    trial.kitchen.tally.money = GAS_PRICE;
    trial_do(&trial, COMMAND_REFUEL, 0, 0);
    assert_int_equal(trial.kitchen.tally.money, GAS_PRICE);
    assert_int_equal(trial.kitchen.chef.stove_off, 0);
}

TEST(a_dish_waits_for_the_pump)
{
    Trial trial = quiet_truck();
    trial.kitchen.truck.gas = TANK / 2;
    trial_stand(&trial, TRUCKER, 50, "B");
    trial.kitchen.tally.money = GAS_PRICE;
    trial_do(&trial, COMMAND_REFUEL, 0, 0);
    trial_cook(&trial, KIND_BRAIN, 4);
    assert_int_equal(trial.seen[EVENT_THROWN], 0);
    trial_until(&trial, EVENT_THROWN);
    assert_true(trial.kitchen.tick >= PUMPING);
}

TEST(only_the_truck_sells_gas)
{
    Trial trial = trial_quiet();
    trial.kitchen.tally.money = GAS_PRICE;
    trial_do(&trial, COMMAND_REFUEL, 0, 0);
    assert_int_equal(trial.kitchen.tally.money, GAS_PRICE);
    assert_int_equal(trial.seen[EVENT_REFUELLED], 0);
}

TEST(customers_come_when_the_street_said_that_they_would)
{
    Trial trial = truck_with(LENGTH, 10);
    const Truck foretold = trial.kitchen.truck;
    for (int i = 0; i < STREET_LENGTH; i++) {
        while (trial.kitchen.door.due == i) {
            assert_int_equal(trial.kitchen.outcome, OUTCOME_PLAYING);
            trial.kitchen.truck.gas = TANK;
            trial.kitchen.lane.count = 0;
            trial_wait(&trial, 1);
        }
        assert_int_equal(trial.kitchen.tick, foretold.street[i] + 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gas_burns_with_time_and_with_each_chain),
        cmocka_unit_test(an_empty_tank_ends_the_shift_after_one_warning),
        cmocka_unit_test(the_last_drop_on_the_last_tick_still_finishes_the_shift),
        cmocka_unit_test(a_tank_costs_the_same_however_much_is_left_and_is_paid_for_once),
        cmocka_unit_test(a_short_till_buys_its_share_and_an_empty_one_nothing),
        cmocka_unit_test(a_full_tank_is_not_sold_again),
        cmocka_unit_test(a_dish_waits_for_the_pump),
        cmocka_unit_test(only_the_truck_sells_gas),
        cmocka_unit_test(customers_come_when_the_street_said_that_they_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
