/* Who comes, what they order, and how nights and waves end. */
#include "support/trial.h"

static Zombie next_arrival(Trial *trial)
{
    trial_until(trial, EVENT_ARRIVED);
    return trial->kitchen.lane.zombies[trial->kitchen.lane.count - 1];
}

static Zombie first_customer(Setup setup, int type, uint64_t seed)
{
    setup.shift.debut = type;
    setup.tuning.lane.first_arrival = 1;
    Trial trial = trial_start(setup, seed);
    return next_arrival(&trial);
}

static void shoot_until(Trial *trial, EventType type)
{
    for (int before = trial->seen[type]; trial->seen[type] == before;) {
        assert_int_equal(trial->kitchen.outcome, OUTCOME_PLAYING);
        assert_true(trial->kitchen.tick < 20000);
        trial->kitchen.gear.of[GEAR_SHELLS] = 2;
        trial_do(trial, COMMAND_FIRE, 0, 0);
    }
}

static Setup truckers_arcade(void)
{
    Setup setup = sample_night();
    setup.mode = MODE_ARCADE;
    setup.waves = (Waves){.customers = 2, .gap = 100};
    return setup;
}

TEST(arrivals_and_paces_vary_within_the_nights_ranges)
{
    Setup setup = sample_night();
    setup.shift.pace = (Range){50, 70};
    setup.tuning.lane.empty_wait = 200;
    int fast = 0;
    for (int seed = 0; seed < 20; seed++) {
        Trial trial = trial_start(setup, seed);
        assert_int_equal(trial_until(&trial, EVENT_ARRIVED), 60);
        assert_in_range(trial_until(&trial, EVENT_ARRIVED), 100, 200);
        int speed = next_arrival(&trial).speed;
        assert_in_range(speed, 500, 700);
        fast += speed > 600;
    }
    assert_in_range(fast, 3, 17);
}

TEST(the_fastest_takes_seven_seconds)
{
    Setup setup = sample_night();
    assert_int_equal(first_customer(setup, JOGGER, 0).speed, 2 * USUAL_SPEED);
    setup.shift.pace = (Range){900, 900};
    Trial trial = trial_start(setup, 0);
    trial_until(&trial, EVENT_ARRIVED);
    assert_in_range(trial_until(&trial, EVENT_BITTEN), 7 * 60, 7 * 60 + 1);
}

TEST(five_fill_the_lane_and_the_rest_wait)
{
    Setup setup = sample_night();
    setup.shift.group = (Range){6, 6};
    Trial trial = trial_start(setup, 0);
    trial_wait(&trial, 600);
    assert_int_equal(trial.seen[EVENT_ARRIVED], 5);
    trial_shoot(&trial);
    assert_int_equal(trial.seen[EVENT_ARRIVED], 6);
}

TEST(the_next_customer_hurries_in_while_fewer_than_two_are_waiting)
{
    Setup setup = sample_night();
    setup.shift.gap = (Range){900, 900};
    Trial trial = trial_start(setup, 0);
    trial_until(&trial, EVENT_ARRIVED);
    assert_int_equal(trial_until(&trial, EVENT_ARRIVED), 60);
    trial_wait(&trial, 200);
    assert_int_equal(trial.seen[EVENT_ARRIVED], 2);
    trial.kitchen.lane.zombies[0].wanted = 0;
    trial.kitchen.lane.zombies[1].wanted = 0;
    assert_int_equal(trial_until(&trial, EVENT_ARRIVED), 30);
}

TEST(a_warm_up_comes_singly_and_slowly)
{
    Setup setup = sample_night();
    setup.shift.warm_up = 1;
    setup.shift.group = (Range){3, 3};
    Trial trial = trial_start(setup, 0);
    assert_int_equal(next_arrival(&trial).speed, USUAL_SPEED / 2);
    trial_wait(&trial, 600);
    assert_int_equal(trial.seen[EVENT_ARRIVED], 1);
    shoot_until(&trial, EVENT_KILLED);
    assert_int_equal(next_arrival(&trial).speed, USUAL_SPEED);
}

TEST(orders_are_mostly_favourites_and_always_on_the_menu)
{
    Setup setup = sample_night();
    setup.shift.pantry.weights[KIND_EYE] = 0;
    int orders[PART_COUNT] = {0};
    for (int seed = 0; seed < 200; seed++) {
        orders[first_customer(setup, TRUCKER, seed).order[0]]++;
    }
    assert_in_range(orders[KIND_BRAIN], 145, 185);
    assert_int_equal(orders[KIND_EYE], 0);
}

TEST(each_type_arrives_with_its_own_kind_of_order)
{
    Setup setup = sample_night();
    for (int seed = 0; seed < 30; seed++) {
        Zombie granny = first_customer(setup, GRANNY, seed);
        assert_true(granny.wanted == 2 && granny.order[0] == granny.order[1]);
        Zombie twins = first_customer(setup, TWINS, seed);
        assert_true(twins.open == 2 && twins.order[0] != twins.order[1]);
        Zombie boss = first_customer(setup, MAYOR, seed);
        assert_true(boss.order[5] != boss.order[4] && boss.order[5] != boss.order[3]);
        assert_int_equal(boss.trick_in, TRICK_GAP);
    }
    assert_int_equal(first_customer(setup, COP, 0).armour, 1);
    assert_int_equal(first_customer(setup, CRITIC, 0).chain, 5);
}

TEST(extra_dishes_lengthen_orders_up_to_a_limit)
{
    Setup setup = sample_night();
    setup.shift.extra_dish = 150;
    int dishes = 0;
    for (int seed = 0; seed < 40; seed++) {
        dishes += first_customer(setup, TRUCKER, seed).wanted;
    }
    assert_in_range(dishes, 90, 110);
    setup.shift.extra_dish = 9900;
    assert_int_equal(first_customer(setup, TRUCKER, 0).wanted, MAX_ORDER);
}

TEST(the_boss_comes_in_his_turn)
{
    Setup setup = sample_night();
    setup.shift.boss = GLUTTON;
    setup.shift.boss_after = 2;
    Trial trial = trial_start(setup, 0);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(next_arrival(&trial).type, i == 2 ? GLUTTON : TRUCKER);
    }
}

TEST(a_night_is_won_by_feeding_or_shooting_everyone)
{
    Trial trial = trial_start(sample_night(), 0);
    trial_cook(&trial, next_arrival(&trial).order[0], 4);
    shoot_until(&trial, EVENT_WON);
    assert_int_equal(trial.kitchen.outcome, OUTCOME_WON);
    assert_int_equal(trial.kitchen.tally.fed, 1);
    assert_int_equal(trial.kitchen.tally.shot, 5);
}

TEST(waves_follow_each_other_after_a_break)
{
    Trial trial = trial_start(truckers_arcade(), 0);
    shoot_until(&trial, EVENT_WAVE_CLEARED);
    assert_int_equal(trial_until(&trial, EVENT_WAVE_BEGAN), 120);
    shoot_until(&trial, EVENT_WAVE_CLEARED);
    assert_int_equal(trial.last[EVENT_WAVE_CLEARED].level, 2);
    assert_int_equal(trial.kitchen.tally.shot, 6 + 8);
}

TEST(shopping_takes_none_of_the_break)
{
    Trial trial = trial_start(truckers_arcade(), 0);
    shoot_until(&trial, EVENT_WAVE_CLEARED);
    for (int i = 0; i < 200; i++) {
        trial_do(&trial, COMMAND_EQUIP, GEAR_GREASE, 1);
    }
    assert_int_equal(trial_until(&trial, EVENT_WAVE_BEGAN), 120);
}

TEST(gear_changes_only_between_waves_and_within_its_limits)
{
    Trial trial = trial_start(truckers_arcade(), 0);
    const int *gear = trial.kitchen.gear.of;
    trial_do(&trial, COMMAND_EQUIP, GEAR_BARRICADE, 1);
    shoot_until(&trial, EVENT_WAVE_CLEARED);
    trial_do(&trial, COMMAND_EQUIP, GEAR_BARRICADE, MAX_GEAR_LEVEL + 1);
    trial_do(&trial, COMMAND_EQUIP, GEAR_BARRICADE, -1);
    assert_int_equal(gear[GEAR_BARRICADE], 0);
    trial_do(&trial, COMMAND_EQUIP, GEAR_BARRICADE, 2);
    trial_do(&trial, COMMAND_EQUIP, GEAR_SHELLS, 2);
    trial_do(&trial, COMMAND_EQUIP, GEAR_WEAPON, BLUNDERBUSS);
    assert_int_equal(gear[GEAR_SHELLS], 1);
    trial_until(&trial, EVENT_WAVE_BEGAN);
    assert_int_equal(trial.kitchen.lane.barricade, 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrivals_and_paces_vary_within_the_nights_ranges),
        cmocka_unit_test(the_fastest_takes_seven_seconds),
        cmocka_unit_test(five_fill_the_lane_and_the_rest_wait),
        cmocka_unit_test(the_next_customer_hurries_in_while_fewer_than_two_are_waiting),
        cmocka_unit_test(a_warm_up_comes_singly_and_slowly),
        cmocka_unit_test(orders_are_mostly_favourites_and_always_on_the_menu),
        cmocka_unit_test(each_type_arrives_with_its_own_kind_of_order),
        cmocka_unit_test(extra_dishes_lengthen_orders_up_to_a_limit),
        cmocka_unit_test(the_boss_comes_in_his_turn),
        cmocka_unit_test(a_night_is_won_by_feeding_or_shooting_everyone),
        cmocka_unit_test(waves_follow_each_other_after_a_break),
        cmocka_unit_test(shopping_takes_none_of_the_break),
        cmocka_unit_test(gear_changes_only_between_waves_and_within_its_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
