#include "support/trial.h"

static void cast_hook(Trial *trial, int hold)
{
    trial_do(trial, COMMAND_FIRE, 0, 0);
    trial_wait(trial, hold);
    trial_do(trial, COMMAND_RELEASE, 0, 0);
    trial_wait(trial, 70);
}

TEST(a_shot_flies_and_kills_the_front_zombie_who_pays_nothing)
{
    Trial trial = trial_quiet();
    trial_stand(&trial, TRUCKER, 49, "H");
    int front = trial_stand(&trial, GRANNY, 50, "BB")->id;
    trial_cook(&trial, KIND_BRAIN, 4);
    trial_do(&trial, COMMAND_FIRE, 0, 0);
    assert_int_equal(1 + trial_until(&trial, EVENT_KILLED), SHOT_TICKS / 2);
    trial_wait(&trial, 100);
    assert_int_equal(trial.last[EVENT_KILLED].zombie, front);
    assert_int_equal(trial.seen[EVENT_EATING], 0);
    assert_int_equal(trial.kitchen.tally.shot, 1);
    assert_int_equal(trial.kitchen.tally.money, 0);
    assert_int_equal(trial.kitchen.tally.score, 80 + 15);
}

TEST(the_shotgun_reloads_between_its_two_shells_and_then_clicks)
{
    Trial trial = trial_quiet();
    for (int tick = 0; tick < RELOAD_TICKS; tick++) {
        trial_do(&trial, COMMAND_FIRE, 0, 0);
    }
    assert_int_equal(trial.seen[EVENT_FIRED], 1);
    trial_shoot(&trial);
    trial_shoot(&trial);
    assert_int_equal(trial.seen[EVENT_FIRED], 2);
    assert_int_equal(trial.seen[EVENT_DRY_FIRE], 1);
}

TEST(a_shot_passes_a_zombie_who_has_been_fed)
{
    Trial trial = trial_quiet();
    trial_stand(&trial, TRUCKER, 90, "B");
    int hungry = trial_stand(&trial, TRUCKER, 0, "H")->id;
    trial_cook(&trial, KIND_BRAIN, 4);
    trial_shoot(&trial);
    assert_int_equal(trial.last[EVENT_KILLED].zombie, hungry);
}

TEST(shells_from_the_board_load_while_there_is_room)
{
    for (int level = 0; level <= 2; level++) {
        Trial trial = trial_with(GEAR_CAPACITY, level);
        trial_lay(&trial, "B***");
        trial_swap(&trial, 0, 1);
        trial_until(&trial, EVENT_CHAIN);
        assert_int_equal(trial.seen[EVENT_SHELL], 3);
        assert_int_equal(trial.last[EVENT_SHELL].amount, 0);
        assert_int_equal(trial.kitchen.gear.of[GEAR_SHELLS], 2 + level);
    }
}

static int kills_in_a_crowd(Trial trial, int spacing)
{
    for (int i = 0; i < 4; i++) {
        trial_stand(&trial, TRUCKER, 90 - i * spacing, "B");
    }
    trial_shoot(&trial);
    return trial.kitchen.tally.shot;
}

TEST(upgrades_and_the_blunderbuss_kill_more_within_their_spread)
{
    assert_int_equal(kills_in_a_crowd(trial_quiet(), 1), 1);
    assert_int_equal(kills_in_a_crowd(trial_with(GEAR_KILLS, 1), 1), 2);
    assert_int_equal(kills_in_a_crowd(trial_with(GEAR_WEAPON, BLUNDERBUSS), 1), 3);
    assert_int_equal(kills_in_a_crowd(trial_with(GEAR_WEAPON, BLUNDERBUSS), 20), 2);
}

TEST(the_first_shot_only_takes_the_cops_helmet)
{
    Trial trial = trial_with(GEAR_KILLS, 1);
    const Zombie *cop = trial_stand(&trial, COP, 50, "B");
    trial_shoot(&trial);
    assert_int_equal(trial.seen[EVENT_HELMET_LOST], 1);
    assert_int_equal(cop->place, 44 * LANE_PERCENT);
    trial_shoot(&trial);
    assert_int_equal(trial.kitchen.tally.shot, 1);
}

TEST(the_crawler_ducks_and_the_shot_flies_on)
{
    Trial trial = trial_quiet();
    const Zombie *crawler = trial_walk(&trial, CRAWLER, 90, "B");
    int behind = trial_stand(&trial, TRUCKER, 10, "B")->id;
    trial_shoot(&trial);
    assert_int_equal(crawler->halt, HALT_DUCKING);
    assert_int_equal(trial.seen[EVENT_DUCKED], 1);
    assert_int_equal(trial.last[EVENT_KILLED].zombie, behind);
}

TEST(the_revolver_only_staggers_the_tough)
{
    Trial trial = trial_with(GEAR_WEAPON, REVOLVER);
    const Zombie *tough = trial_stand(&trial, TWINS, 50, "BH");
    trial_stand(&trial, TRUCKER, 60, "B");
    trial_shoot(&trial);
    trial_shoot(&trial);
    assert_int_equal(trial.kitchen.tally.shot, 1);
    assert_int_equal(tough->halt, HALT_STAGGERED);
    assert_int_equal(tough->place, 44 * LANE_PERCENT);
}

TEST(a_shot_knocks_a_boss_back_and_strikes_off_a_dish_down_to_his_last)
{
    for (int weapon = SHOTGUN; weapon <= REVOLVER; weapon++) {
        Trial trial = trial_with(GEAR_WEAPON, weapon);
        const Zombie *boss = trial_stand(&trial, GLUTTON, 80, "BH");
        trial_shoot(&trial);
        assert_int_equal(boss->place, (weapon == SHOTGUN ? 60 : 74) * LANE_PERCENT);
        assert_true(zombie_wants(boss, KIND_HEART));
        trial_shoot(&trial);
        assert_int_equal(trial.kitchen.tally.shot, 1);
    }
}

TEST(a_dish_shot_off_a_boss_takes_nothing_from_his_tips)
{
    Trial trial = trial_quiet();
    trial_stand(&trial, GLUTTON, 0, "BH");
    trial_shoot(&trial);
    trial_cook(&trial, KIND_HEART, 4);
    trial_until(&trial, EVENT_PAID);
    assert_int_equal(trial.kitchen.tally.money, PRICE + TIP);
    assert_int_equal(trial.kitchen.tally.tips, TIP);
}

TEST(the_hook_hauls_the_zombie_it_lands_by_back_to_the_door)
{
    for (int far = 0; far <= 1; far++) {
        Trial trial = trial_with(GEAR_WEAPON, MEAT_HOOK);
        const Zombie *near_one = trial_stand(&trial, CRAWLER, 90, "B");
        const Zombie *far_one = trial_stand(&trial, TRUCKER, 20, "H");
        cast_hook(&trial, far ? 200 : 0);
        assert_int_equal(near_one->place, far ? 90 * LANE_PERCENT : 0);
        assert_int_equal(far_one->place, far ? 0 : 20 * LANE_PERCENT);
        assert_int_equal(near_one->wanted + far_one->wanted, 2);
        assert_int_equal(trial.kitchen.gear.of[GEAR_SHELLS], 1);
    }
}

TEST(each_haul_on_one_zombie_is_shorter)
{
    Trial trial = trial_with(GEAR_WEAPON, MEAT_HOOK);
    Zombie *zombie = trial_stand(&trial, TRUCKER, 90, "B");
    cast_hook(&trial, 0);
    zombie->place = 90 * LANE_PERCENT;
    cast_hook(&trial, 0);
    assert_int_equal(zombie->place, 15 * LANE_PERCENT);
}

TEST(a_cast_that_falls_short_costs_no_shell)
{
    Trial trial = trial_with(GEAR_WEAPON, MEAT_HOOK);
    trial_stand(&trial, TRUCKER, 20, "B");
    trial_do(&trial, COMMAND_RELEASE, 0, 0);
    cast_hook(&trial, 10);
    assert_int_equal(trial.seen[EVENT_FIRED], 1);
    assert_int_equal(trial.seen[EVENT_HOOKED], 0);
    assert_int_equal(trial.kitchen.gear.of[GEAR_SHELLS], 2);
}

TEST(the_bandolier_gives_an_empty_weapon_one_shell)
{
    Trial trial = trial_with(GEAR_BANDOLIER, 2);
    trial.kitchen.gear.of[GEAR_SHELLS] = 0;
    assert_int_equal(trial_until(&trial, EVENT_SHELL), 301);
    trial_wait(&trial, 1000);
    assert_int_equal(trial.kitchen.gear.of[GEAR_SHELLS], 1);
}

TEST(the_shell_box_puts_more_shells_in_the_pantry)
{
    Trial trial = trial_with(GEAR_SHELL_BOX, 3);
    assert_int_equal(trial.kitchen.worktop.pantry.weights[KIND_SHELL], 1 + 3 * 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_flies_and_kills_the_front_zombie_who_pays_nothing),
        cmocka_unit_test(the_shotgun_reloads_between_its_two_shells_and_then_clicks),
        cmocka_unit_test(a_shot_passes_a_zombie_who_has_been_fed),
        cmocka_unit_test(shells_from_the_board_load_while_there_is_room),
        cmocka_unit_test(upgrades_and_the_blunderbuss_kill_more_within_their_spread),
        cmocka_unit_test(the_first_shot_only_takes_the_cops_helmet),
        cmocka_unit_test(the_crawler_ducks_and_the_shot_flies_on),
        cmocka_unit_test(the_revolver_only_staggers_the_tough),
        cmocka_unit_test(a_shot_knocks_a_boss_back_and_strikes_off_a_dish_down_to_his_last),
        cmocka_unit_test(a_dish_shot_off_a_boss_takes_nothing_from_his_tips),
        cmocka_unit_test(the_hook_hauls_the_zombie_it_lands_by_back_to_the_door),
        cmocka_unit_test(each_haul_on_one_zombie_is_shorter),
        cmocka_unit_test(a_cast_that_falls_short_costs_no_shell),
        cmocka_unit_test(the_bandolier_gives_an_empty_weapon_one_shell),
        cmocka_unit_test(the_shell_box_puts_more_shells_in_the_pantry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
