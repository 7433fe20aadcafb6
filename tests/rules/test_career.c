/* What counts toward the lifetime statistics. */
#include "rules/career.h"
#include "support/trial.h"

#include <limits.h>

static void follow(Career *career, Trial *trial, Command command, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        EventList events = {.count = 0};
        kitchen_tick(&trial->kitchen, i == 0 ? command : NO_COMMAND, &events);
        career_note_tick(career, &trial->kitchen, &events);
    }
}

/* Cooks four brains for a zombie who stands that far along the lane, and waits until he has paid.
 */
static Career serve(Trial *trial, int percent, const char *order)
{
    Career career = {0};
    trial_stand(trial, TRUCKER, percent, order);
    trial_lay(trial, "BBBHB..");
    const Tile *tiles = trial->kitchen.worktop.tiles;
    follow(&career, trial, (Command){COMMAND_SWAP, tiles[3].id, tiles[4].id}, 5 * TICKS_PER_SECOND);
    return career;
}

TEST(totals_stop_short_of_overflow_and_bests_never_fall)
{
    Career career = {0};
    career_add(&career, STAT_MONEY, INT_MAX - 1);
    career_add(&career, STAT_MONEY, 5);
    career_reach(&career, STAT_STARS, 7);
    career_reach(&career, STAT_STARS, 3);
    assert_int_equal(career.of[STAT_MONEY], INT_MAX);
    assert_true(career_has(&career, &(Achievement){.stat = STAT_STARS, .goal = 7}));
    assert_false(career_has(&career, &(Achievement){.stat = STAT_STARS, .goal = 8}));
}

TEST(a_meal_counts_as_the_kitchen_counts_it)
{
    Trial trial = trial_quiet();
    Career career = serve(&trial, 50, "B");
    assert_int_equal(career.of[STAT_FED], 1);
    assert_int_equal(career.of[STAT_MONEY], trial.kitchen.tally.money);
    assert_int_equal(career.of[STAT_CHAINS], 1);
    assert_int_equal(career.of[STAT_BIGGEST_CHAIN], 0); /* no swap made it */
    assert_int_equal(career.of[STAT_DEEPEST_CASCADE], 1);
    assert_int_equal(career.of[STAT_BEST_STREAK], trial.kitchen.tally.best_streak);
    assert_int_equal(career.of[STAT_SECONDS], 5);
    assert_int_equal(career.of[STAT_CLOSE_SHAVES], 0);
    assert_int_equal(career.of[STAT_LONGEST_ARCADE], 0);
}

TEST(a_close_shave_is_the_last_dish_at_the_counter)
{
    Trial finished = trial_quiet();
    Trial unfinished = trial_quiet();
    assert_int_equal(serve(&finished, 97, "B").of[STAT_CLOSE_SHAVES], 1);
    assert_int_equal(serve(&unfinished, 97, "BH").of[STAT_CLOSE_SHAVES], 0);
}

TEST(one_shot_counts_all_that_it_fells)
{
    Career career = {0};
    Trial trial = trial_with(GEAR_WEAPON, BLUNDERBUSS);
    trial.kitchen.gear.of[GEAR_SHELLS] = 1;
    for (int percent = 70; percent <= 80; percent += 5) {
        trial_stand(&trial, TRUCKER, percent, "B");
    }
    follow(&career, &trial, (Command){.type = COMMAND_FIRE}, TICKS_PER_SECOND);
    assert_int_equal(career.of[STAT_SHOT], 3);
    assert_int_equal(career.of[STAT_BEST_SHOT], 3);
}

TEST(each_kind_of_boost_counts_once_toward_the_set)
{
    Career career = {0};
    Trial trial = trial_with(GEAR_FREEZER, 2);
    trial.kitchen.gear.of[GEAR_HEAT_LAMP] = 1;
    follow(&career, &trial, (Command){COMMAND_BOOST, BOOST_FREEZER, 0}, 20 * TICKS_PER_SECOND);
    follow(&career, &trial, (Command){COMMAND_BOOST, BOOST_FREEZER, 0}, 1);
    follow(&career, &trial, (Command){COMMAND_BOOST, BOOST_HEAT_LAMP, 0}, 1);
    assert_int_equal(career.of[STAT_FREEZERS], 2);
    assert_int_equal(career.of[STAT_HEAT_LAMPS], 1);
    assert_int_equal(career.of[STAT_BOOST_KINDS], 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(totals_stop_short_of_overflow_and_bests_never_fall),
        cmocka_unit_test(a_meal_counts_as_the_kitchen_counts_it),
        cmocka_unit_test(a_close_shave_is_the_last_dish_at_the_counter),
        cmocka_unit_test(one_shot_counts_all_that_it_fells),
        cmocka_unit_test(each_kind_of_boost_counts_once_toward_the_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
