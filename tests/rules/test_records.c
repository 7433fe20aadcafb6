/* The best at each puzzle and on each day, and the streak. */
#include "rules/records.h"
#include "support/testing.h"

#include <stdio.h>

static void play_day(Records *records, int day, int points)
{
    records_enter_day(records, (DayRecord){.day = day, .points = points, .fed = points});
}

TEST(a_puzzle_keeps_its_fewest_moves)
{
    Records records = {0};
    records_enter_puzzle(&records, "first", 4);
    records_enter_puzzle(&records, "second", 5);
    records_enter_puzzle(&records, "first", 2);
    records_enter_puzzle(&records, "first", 3);
    assert_int_equal(records_puzzle_moves(&records, "first"), 2);
    assert_int_equal(records_puzzle_moves(&records, "second"), 5);
    assert_int_equal(records_puzzle_moves(&records, "third"), 0);
    records_free(&records);
}

TEST(a_day_keeps_the_whole_of_its_best_game)
{
    Records records = {0};
    play_day(&records, 10, 50);
    play_day(&records, 10, 70);
    play_day(&records, 10, 60);
    assert_int_equal(records.day_count, 1);
    assert_int_equal(records_day(&records, 10)->points, 70);
    assert_int_equal(records_day(&records, 10)->fed, 70);
    assert_null(records_day(&records, 9));
    assert_null(records_day(&records, 11));
    records_free(&records);
}

TEST(a_streak_lasts_through_today_and_ends_with_a_day_missed)
{
    Records records = {0};
    assert_int_equal(records_streak(&records, 12), 0);
    play_day(&records, 8, 1);
    for (int day = 12; day >= 10; day--) { /* as when a clock has been put back */
        play_day(&records, day, 1);
    }
    assert_int_equal(records_streak(&records, 11), 2);
    assert_int_equal(records_streak(&records, 12), 3);
    assert_int_equal(records_streak(&records, 13), 3);
    assert_int_equal(records_streak(&records, 14), 0);
    play_day(&records, 9, 1);
    assert_int_equal(records_streak(&records, 12), 5);
    records_free(&records);
}

TEST(a_century_of_days_and_a_thousand_puzzles_are_all_kept_and_copied)
{
    enum { DAYS = 36525, PUZZLES = 1000 };
    Records records = {0};
    for (int day = 0; day < DAYS; day++) {
        play_day(&records, day, day + 1);
    }
    for (int i = 0; i < PUZZLES; i++) {
        char id[ID_SIZE];
        snprintf(id, sizeof id, "p%d", i);
        records_enter_puzzle(&records, id, 3);
    }
    Records copy = records_copy(&records);
    records_free(&records);
    assert_int_equal(records_day(&copy, 0)->points, 1);
    assert_int_equal(records_streak(&copy, DAYS), DAYS);
    assert_int_equal(copy.puzzle_count, PUZZLES);
    assert_int_equal(records_puzzle_moves(&copy, "p999"), 3);
    records_free(&copy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puzzle_keeps_its_fewest_moves),
        cmocka_unit_test(a_day_keeps_the_whole_of_its_best_game),
        cmocka_unit_test(a_streak_lasts_through_today_and_ends_with_a_day_missed),
        cmocka_unit_test(a_century_of_days_and_a_thousand_puzzles_are_all_kept_and_copied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
