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
}

TEST(a_full_list_of_puzzles_loses_none_and_still_improves)
{
    Records records = {0};
    for (int i = 0; i <= MAX_PUZZLE_RECORDS; i++) {
        char id[ID_SIZE];
        snprintf(id, sizeof id, "p%d", i);
        records_enter_puzzle(&records, id, 3);
    }
    records_enter_puzzle(&records, "p0", 1);
    assert_int_equal(records.puzzle_count, MAX_PUZZLE_RECORDS);
    assert_int_equal(records_puzzle_moves(&records, "p0"), 1);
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
}

TEST(the_oldest_day_makes_room)
{
    Records records = {0};
    for (int day = 0; day <= MAX_DAYS; day++) {
        play_day(&records, day, day);
    }
    assert_null(records_day(&records, 0));
    assert_int_equal(records_day(&records, MAX_DAYS)->points, MAX_DAYS);
    assert_int_equal(records_streak(&records, MAX_DAYS), MAX_DAYS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puzzle_keeps_its_fewest_moves),
        cmocka_unit_test(a_full_list_of_puzzles_loses_none_and_still_improves),
        cmocka_unit_test(a_day_keeps_the_whole_of_its_best_game),
        cmocka_unit_test(a_streak_lasts_through_today_and_ends_with_a_day_missed),
        cmocka_unit_test(the_oldest_day_makes_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
