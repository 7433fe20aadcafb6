/* Doubles, spices and the hot plate. Gravity is up, so what is drawn at the top stays there. */
#include "support/planning.h"

#define AT cell_at

static Cells spices_of(const Trial *trial, Spice spice)
{
    return worktop_spices(&trial->kitchen.worktop).of[spice];
}

static void play(Trial *trial, int from, int to)
{
    trial_swap(trial, from, to);
    trial_until_still(trial);
}

/* No chain, and no two alike side by side. */
#define FULL "BHIALES ALESBHI SBHIALE IALESBH ESBHIAL HIALESB LESBHIA"

TEST(four_tiles_earn_nothing_five_pepper_and_six_a_skewer)
{
    static const char *const boards[] = {"BBBHALB EHISHES", "BBBHBLB EHISHES", "BBBHBBE EHISHEB"};
    static const int brains[] = {6, 6, 13};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        Trial trial = planning_trial(boards[i]);
        play(&trial, brains[i], AT(0, 3));
        assert_int_equal(trial.seen[EVENT_SPICE_EARNED], i > 0);
        assert_int_equal(spices_of(&trial, SPICE_PEPPER), i == 1 ? cells_one(AT(0, 3)) : 0);
        assert_int_equal(spices_of(&trial, SPICE_SKEWER), i == 2 ? cells_one(AT(0, 3)) : 0);
        assert_true(trial.last[EVENT_CHAIN].by_swap);
    }
}

TEST(a_double_scores_and_earns_one_pepper)
{
    Trial trial = planning_trial("BBBHILE ALESAES HHHBILE ALESAES EISIEIA");
    play(&trial, AT(2, 3), AT(0, 3));
    assert_int_equal(trial.seen[EVENT_DOUBLE], 1);
    assert_int_equal(cells_count(trial.last[EVENT_DOUBLE].cells), 8);
    assert_int_equal(trial.kitchen.tally.doubles, 1);
    assert_int_equal(cells_count(spices_of(&trial, SPICE_PEPPER)), 1);
}

TEST(a_shell_that_completes_two_chains_is_a_double)
{
    Trial trial = planning_trial("BBBEHHH ALESAL*");
    play(&trial, AT(1, 6), AT(0, 3));
    assert_int_equal(trial.seen[EVENT_DOUBLE], 1);
    assert_int_equal(trial.seen[EVENT_SPICE_EARNED], 1);
}

TEST(half_of_a_double_waits_for_the_other)
{
    Trial trial = planning_trial("BBBHILE ALESAES HHHBILE ALESAES EISIEIA");
    Worktop *worktop = &trial.kitchen.worktop;
    trial_swap(&trial, AT(2, 3), AT(0, 3));
    worktop->unsettled |= cells_one(0);
    worktop->tiles[0].settles = 4 * SWAP_TICKS;
    trial_until(&trial, EVENT_CHAIN);
    assert_int_equal(trial.seen[EVENT_CHAIN], 2);
    assert_int_equal(trial.seen[EVENT_DOUBLE], 1);
}

TEST(a_cascade_a_plain_night_and_a_flustered_chef_earn_no_spice)
{
    Trial cascade = planning_trial("BBBLHHB AHHHESA");
    play(&cascade, AT(0, 6), AT(0, 3));
    assert_int_equal(cascade.kitchen.tally.biggest_chain, 5);
    assert_false(cascade.last[EVENT_CHAIN].by_swap);
    assert_int_equal(cascade.seen[EVENT_SPICE_EARNED], 0);

    for (int flustered = 0; flustered <= 1; flustered++) {
        Trial trial = planning_trial("BBBHBLB EHISHES");
        trial.kitchen.door.shift.plain = !flustered;
        trial.kitchen.chef.flustered = 100 * flustered;
        play(&trial, AT(0, 6), AT(0, 3));
        assert_int_equal(trial.seen[EVENT_SPICE_EARNED], 0);
    }
}

TEST(each_spice_has_its_reach)
{
    static const int sizes[SPICE_COUNT][2] = {{0, 0},  {9, 4},   {13, 13},
                                              {25, 9}, {33, 24}, {49, 49}};
    for (int spice = 0; spice < SPICE_COUNT; spice++) {
        assert_int_equal(cells_count(spice_reach((Spice)spice, AT(3, 3), (SpicePerks){0})),
                         sizes[spice][0]);
        assert_int_equal(cells_count(spice_reach((Spice)spice, AT(0, 6), (SpicePerks){0})),
                         sizes[spice][1]);
    }
    assert_int_equal(cells_count(spice_reach(SPICE_PEPPER, AT(3, 3), (SpicePerks){1, 1})), 13);
    assert_int_equal(cells_count(spice_reach(SPICE_SKEWER, AT(3, 3), (SpicePerks){1, 1})), 25);
}

TEST(a_spice_is_carried_by_a_swap_and_feeds_everyone_in_its_burst)
{
    Trial trial = planning_trial("BBBHILB ALESALS");
    planning_season(&trial, AT(0, 6), SPICE_PEPPER);
    Zombie *two = trial_stand(&trial, TRUCKER, 50, "SE");
    Zombie *critic = trial_stand(&trial, CRITIC, 40, "I");
    Zombie *unlucky = trial_stand(&trial, TRUCKER, 30, "S");
    trial_swap(&trial, AT(0, 6), AT(0, 3));
    trial_until(&trial, EVENT_BURST);
    assert_int_equal(trial.last[EVENT_BURST].cells, picture_cells("....I ..ESA"));
    assert_int_equal(two->wanted + critic->wanted, 0);
    assert_int_equal(unlucky->wanted, 1);
    assert_int_equal(trial.last[EVENT_BURST_FED].amount, 3);
    assert_int_equal(trial.last[EVENT_BURST_FED].level, 2);
}

TEST(a_burst_sets_off_the_spices_that_it_reaches)
{
    Trial trial = planning_trial(FULL);
    planning_season(&trial, AT(0, 0), SPICE_SKEWER);
    planning_season(&trial, AT(6, 0), SPICE_PEPPER);
    planning_season(&trial, AT(4, 4), SPICE_PEPPER);
    trial.kitchen.gear.of[GEAR_CLEAVER] = 1;
    trial_do(&trial, COMMAND_BOOST, BOOST_CLEAVER, 0);
    assert_int_equal(trial.seen[EVENT_BURST], 2);
    assert_int_equal(trial.last[EVENT_BURST].cells, cells_one(AT(5, 1)) | cells_one(AT(6, 1)));
    assert_true(trial.last[EVENT_BURST].delay > 0);
}

TEST(two_spices_swapped_together_go_off_as_one_where_the_first_lands)
{
    static const Spice pairs[][3] = {{SPICE_PEPPER, SPICE_PEPPER, SPICE_CHILLI},
                                     {SPICE_SKEWER, SPICE_PEPPER, SPICE_KEBAB},
                                     {SPICE_SKEWER, SPICE_SKEWER, SPICE_BARBECUE}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        Trial trial = planning_trial(FULL);
        planning_season(&trial, AT(0, 0), pairs[i][0]);
        planning_season(&trial, AT(3, 3), pairs[i][1]);
        trial_swap(&trial, AT(0, 0), AT(3, 3));
        assert_int_equal(trial.kitchen.chef.dry_swaps, 0);
        trial_until(&trial, EVENT_BURST);
        assert_int_equal(trial.seen[EVENT_BURST], 1);
        assert_int_equal(trial.last[EVENT_COMBINED].level, pairs[i][2]);
        assert_int_equal(trial.last[EVENT_BURST].cells,
                         spice_reach(pairs[i][2], AT(3, 3), (SpicePerks){0}));
    }
}

TEST(one_who_likes_it_hot_takes_a_seasoned_portion_for_two_dishes)
{
    for (int seasoned = 0; seasoned <= 1; seasoned++) {
        Trial trial = planning_trial("BBBHILB");
        planning_season(&trial, 0, seasoned ? SPICE_PEPPER : SPICE_NONE);
        Zombie *zombie = trial_stand(&trial, TRUCKER, 0, "BES");
        zombie->hot = 1;
        trial_swap(&trial, AT(0, 6), AT(0, 3));
        trial_until(&trial, EVENT_THROWN);
        assert_int_equal(zombie->wanted, 2 - seasoned);
        assert_int_equal(zombie->bill, (1 + seasoned) * (PRICE + TIP));
    }
}

TEST(an_unwanted_dish_stalls_and_then_waits_for_the_next_who_orders_it)
{
    Trial trial = planning_trial("BBBHILB");
    trial.kitchen.gear.of[GEAR_HOT_PLATE] = 1;
    trial_stand(&trial, TRUCKER, 50, "S");
    play(&trial, AT(0, 6), AT(0, 3));
    assert_int_equal(trial.seen[EVENT_STALLED], 1);
    assert_int_equal(trial.kitchen.chef.plate_count, 1);
    int id = trial_walk(&trial, TRUCKER, 0, "B")->id;
    assert_true(trial_until(&trial, EVENT_UNPLATED) > 1);
    assert_int_equal(trial.last[EVENT_THROWN].zombie, id);
    assert_int_equal(trial.kitchen.chef.plate_count, 0);
}

TEST(the_hot_plate_takes_no_cascade_and_its_oldest_dish_makes_way)
{
    Trial trial = planning_trial("BBBLHHB AHHHESA");
    trial.kitchen.gear.of[GEAR_HOT_PLATE] = 1;
    trial.kitchen.chef.plate[trial.kitchen.chef.plate_count++] = (Pot){.part = KIND_EYE, .size = 4};
    play(&trial, AT(0, 6), AT(0, 3));
    assert_int_equal(trial.seen[EVENT_CHAIN], 2);
    assert_int_equal(trial.kitchen.chef.plate_count, 1);
    assert_int_equal(trial.kitchen.chef.plate[0].part, KIND_BRAIN);
}

TEST(without_planning_a_setup_plays_as_it_did)
{
    Trial trial = trial_with(GEAR_HOT_PLATE, 1);
    trial_lay(&trial, "....... ....... ....... ....... ....... EHISHES BBBHBLB");
    play(&trial, AT(6, 6), AT(6, 3));
    assert_int_equal(trial.seen[EVENT_CHAIN], 1);
    assert_int_equal(trial.seen[EVENT_SPICE_EARNED] + trial.seen[EVENT_PLATED], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_tiles_earn_nothing_five_pepper_and_six_a_skewer),
        cmocka_unit_test(a_double_scores_and_earns_one_pepper),
        cmocka_unit_test(a_shell_that_completes_two_chains_is_a_double),
        cmocka_unit_test(half_of_a_double_waits_for_the_other),
        cmocka_unit_test(a_cascade_a_plain_night_and_a_flustered_chef_earn_no_spice),
        cmocka_unit_test(each_spice_has_its_reach),
        cmocka_unit_test(a_spice_is_carried_by_a_swap_and_feeds_everyone_in_its_burst),
        cmocka_unit_test(a_burst_sets_off_the_spices_that_it_reaches),
        cmocka_unit_test(two_spices_swapped_together_go_off_as_one_where_the_first_lands),
        cmocka_unit_test(one_who_likes_it_hot_takes_a_seasoned_portion_for_two_dishes),
        cmocka_unit_test(an_unwanted_dish_stalls_and_then_waits_for_the_next_who_orders_it),
        cmocka_unit_test(the_hot_plate_takes_no_cascade_and_its_oldest_dish_makes_way),
        cmocka_unit_test(without_planning_a_setup_plays_as_it_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
