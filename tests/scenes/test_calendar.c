/* The day turns over by itself, on a clock that these tests set. */
#include "steps/specials_steps.h"

enum { DAY = 20000, MIDNIGHT = (DAY + 1) * MINUTES_PER_DAY };

static void start_at(Driver *driver, const int *minute)
{
    driver_prepare(driver, "calendar");
    driver->launch.minute = minute;
    driver_open(driver);
}

/* Looks after the game as its loop does at rest, and returns whether that drew a frame. */
static bool wakes(Driver *driver)
{
    bool woken = loop_tend(driver->app, driver->now);
    if (woken) {
        loop_frame(driver->app, 0);
    }
    return woken;
}

static bool shows_day(const Driver *driver, int day)
{
    const Frontend *frontend = &driver->app->frontend;
    const Twist *twists[DAILY_TWISTS];
    rulebook_daily_twists(&driver->app->content.rulebook, (uint64_t)day, twists);
    Phrase menu = phrase_fill(say(frontend, "specials.daily_twists"),
                              text_of(frontend->texts, "twists.%s", twists[0]->id),
                              text_of(frontend->texts, "twists.%s", twists[1]->id));
    return driver_shows(driver, phrase_fill(say(frontend, "specials.daily_line"),
                                            say_date(frontend, day).text, menu.text)
                                    .text);
}

TEST(the_card_counts_down_and_turns_over_with_one_frame_a_minute)
{
    Driver driver;
    int minute = MIDNIGHT - 2;
    start_at(&driver, &minute);
    mute_trophies(driver.app);
    records_enter_day(&driver.app->session.profile.records, (DayRecord){.day = DAY, .points = 50});
    driver_choose(&driver, "title.specials");
    driver_wait(&driver, 20);
    assert_true(shows_number(&driver, "specials.minutes_left", 2));
    assert_false(wakes(&driver));

    minute++;
    assert_true(wakes(&driver));
    assert_true(shows_number(&driver, "specials.minutes_left", 1));
    assert_true(shows_day(&driver, DAY));
    assert_true(shows_number(&driver, "specials.best_today", 50));

    minute++;
    assert_true(wakes(&driver));
    assert_true(shows_number(&driver, "specials.hours_left", 24));
    assert_true(shows_day(&driver, DAY + 1));
    assert_true(driver_shows(&driver, "specials.not_today"));

    minute++;
    assert_true(wakes(&driver));
    driver_photograph(&driver, "daily_countdown");
    assert_true(driver_shows(
        &driver, phrase_fill(say(&driver.app->frontend, "specials.time_left"), "23", "59").text));
    assert_false(loop_is_moving(driver.app));
    assert_false(wakes(&driver));
    driver_close(&driver);
}

TEST(a_menu_that_shows_no_time_sleeps_through_midnight)
{
    Driver driver;
    int minute = MIDNIGHT - 1;
    start_at(&driver, &minute);
    driver_choose(&driver, "title.options");
    driver_wait(&driver, 2);
    minute++;
    assert_false(wakes(&driver));
    driver_close(&driver);
}

TEST(an_open_briefing_turns_over_but_a_game_under_way_keeps_its_day)
{
    Driver driver;
    int minute = MIDNIGHT - 1;
    start_at(&driver, &minute);
    driver_choose(&driver, "title.specials");
    driver_choose(&driver, "specials.daily");
    assert_int_equal(driver_kitchen(&driver)->setup.day, DAY);
    minute++;
    assert_true(wakes(&driver));
    driver_settle(&driver);
    assert_scene(&driver, "briefing");
    assert_int_equal(driver_kitchen(&driver)->setup.day, DAY + 1);

    driver_choose(&driver, "briefing.begin");
    minute += MINUTES_PER_DAY;
    driver_wait(&driver, 1);
    assert_scene(&driver, "play");
    assert_int_equal(driver_kitchen(&driver)->setup.day, DAY + 1);
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_card_counts_down_and_turns_over_with_one_frame_a_minute),
        cmocka_unit_test(a_menu_that_shows_no_time_sleeps_through_midnight),
        cmocka_unit_test(an_open_briefing_turns_over_but_a_game_under_way_keeps_its_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
