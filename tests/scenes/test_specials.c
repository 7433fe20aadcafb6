/* The Specials menu, the Food Truck, the Daily Special and the trophies, through the real scenes.
 */
#include "steps/specials_steps.h"

#include "platform/host.h"

#include <limits.h>

enum { MINUTE = 60 * TICKS_PER_SECOND, PRICE = 20 };

/* The tests bring their own numbers, so that they hold however the truck is balanced. */
static void take_truck_out(Driver *driver, int length, int tank)
{
    driver->app->content.rulebook.specials.truck =
        (TruckSpec){.length = length, .tank = tank, .price = PRICE, .pumping = TICKS_PER_SECOND};
    begin_special(driver, "specials.truck");
}

static void back_to_specials(Driver *driver)
{
    driver_choose(driver, "results.menu");
    assert_scene(driver, "specials");
}

TEST(every_device_walks_the_three_screens_and_they_come_to_rest)
{
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Driver driver;
        start_at_specials(&driver, "specials_walk", device);
        assert_false(driver_shows(&driver, "specials.watch_last"));
        driver_choose(&driver, "trophies.heading");
        driver_choose(&driver, "badges/full_house");
        assert_true(driver_shows(&driver, "trophies.full_house_note"));
        assert_true(driver_shows(&driver, "0/1,000"));
        driver_choose(&driver, "ui/button_back");
        driver_choose(&driver, "specials.cold");
        driver_choose(&driver, "icons/room_4");
        assert_true(driver_shows(&driver, "specials.room_4"));
        driver_choose(&driver, "ui/button_back");
        driver_wait(&driver, 16);
        assert_false(driver.app->frontend.moving);
        driver_choose(&driver, "ui/button_back");
        assert_scene(&driver, "title");
        driver_close(&driver);
    }
}

TEST(the_largest_numbers_and_every_pair_of_twists_fit)
{
    Driver driver;
    start_at_specials(&driver, "specials_large", DEVICE_MOUSE);
    App *app = driver.app;
    Profile before = profile_copy(&app->session.profile);
    mute_trophies(app);
    app->session.profile.tables[MODE_TRUCK] =
        (ScoreTable){.scores = {{.points = MAX_SCORE}}, .count = 1};
    for (int day = frontend_today(&driver.app->frontend) - 3660 + 1;
         day <= frontend_today(&driver.app->frontend); day++) {
        records_enter_day(&app->session.profile.records,
                          (DayRecord){.day = day, .points = MAX_SCORE});
    }
    Specials *specials = &app->content.rulebook.specials;
    const Specials all = *specials;
    specials->twist_count = DAILY_TWISTS;
    for (int pair = 0; pair < all.twist_count * all.twist_count; pair++) {
        specials->twists[0] = all.twists[pair / all.twist_count];
        specials->twists[1] = all.twists[pair % all.twist_count];
        if (specials->twists[0].group != specials->twists[1].group) {
            loop_frame(app, 0);
        }
    }
    assert_true(shows_count(&driver, "specials.streak", 3660));
    driver_photograph(&driver, "specials_large");
    driver_choose(&driver, "trophies.heading");
    for (int i = 0; i < app->content.rulebook.achievement_count; i++) {
        const Achievement *trophy = &app->content.rulebook.achievements[i];
        app->session.profile.career.of[trophy->stat] = trophy->goal - 1;
        driver_choose(&driver, art_name("badges/%s", trophy->id).text);
        assert_true(driver_shows(&driver, art_name("trophies.%s_note", trophy->id).text));
        assert_false(driver_shows(&driver, "trophies.done"));
    }
    driver_photograph(&driver, "trophies_some");
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        app->session.profile.career.of[stat] = INT_MAX;
    }
    loop_frame(app, 0);
    assert_true(driver_shows(&driver, "trophies.done"));
    assert_false(driver_shows(&driver, "ui/lock"));
    driver_photograph(&driver, "trophies_large");
    profile_free(&app->session.profile);
    app->session.profile = before;
    driver_close(&driver);
}

TEST(every_device_refuels_and_the_takings_after_gas_are_kept)
{
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Driver driver;
        start_at_specials(&driver, "truck_gas", DEVICE_MOUSE);
        take_truck_out(&driver, 5 * MINUTE, 4 * MINUTE);
        const Kitchen *kitchen = driver_kitchen(&driver);
        earn(&driver, PRICE + 1);
        int gas = stack_game(&driver.app->stack)->kitchen.truck.gas = MINUTE;
        driver.device = device;
        if (device >= DEVICE_KEYBOARD) {
            driver_act(&driver, ACTION_BOOST);
            driver_act(&driver, ACTION_PICK);
        } else {
            driver_click(&driver, box_centre(EXTRA_CONTROL_BOX));
        }
        driver_wait(&driver, 0.5);
        assert_int_equal(kitchen->truck.spent, PRICE);
        assert_true(kitchen->truck.gas > gas);
        int takings = kitchen->tally.money;
        give_up(&driver);
        assert_true(shows_number(&driver, "play.less", PRICE));
        relaunch_at_specials(&driver);
        assert_true(shows_number(&driver, "specials.best_takings", takings));
        driver_close(&driver);
    }
}

TEST(the_receipt_says_whether_time_gas_or_a_bite_ended_the_shift)
{
    Driver driver;
    start_at_specials(&driver, "truck_ends", DEVICE_MOUSE);
    const int *stats = driver.app->session.profile.career.of;
    take_truck_out(&driver, MINUTE, 3 * TICKS_PER_SECOND);
    await_receipt(&driver);
    assert_true(driver_shows(&driver, "results.out_of_gas"));
    back_to_specials(&driver);

    take_truck_out(&driver, 5 * MINUTE, 5 * MINUTE);
    while (driver_kitchen(&driver)->outcome == OUTCOME_PLAYING) {
        driver_tick(&driver);
    }
    const Kitchen *kitchen = driver_kitchen(&driver);
    const char *biter = kitchen_spec(kitchen, lane_front(&kitchen->lane))->id;
    const char *bitten = text_of(driver.app->texts, "results.bitten_by_%s", biter);
    await_receipt(&driver);
    assert_true(driver_shows(&driver, bitten));
    assert_int_equal(stats[STAT_TRUCK_SHIFTS], 0);
    back_to_specials(&driver);

    take_truck_out(&driver, 3 * TICKS_PER_SECOND, MINUTE);
    await_receipt(&driver);
    assert_true(driver_shows(&driver, "modes.truck_won"));
    assert_int_equal(stats[STAT_TRUCK_SHIFTS], 1);
    assert_int_equal(stats[STAT_GAMES], 3);
    driver_close(&driver);
}

TEST(a_shift_that_is_left_goes_on_after_a_relaunch)
{
    Driver driver;
    start_at_specials(&driver, "truck_left", DEVICE_MOUSE);
    begin_special(&driver, "specials.truck");
    earn(&driver, 1);
    driver_choose(&driver, "ui/button_pause");
    uint64_t hash = kitchen_hash(driver_kitchen(&driver));
    relaunch_at_specials(&driver);
    assert_true(driver_shows(&driver, "specials.unfinished"));
    driver_choose(&driver, "specials.truck");
    driver_choose(&driver, "flow.continue");
    assert_int_equal(kitchen_hash(driver_kitchen(&driver)), hash);
    driver_close(&driver);
}

/* Given as a seed, so that midnight can't fall in the middle of a test. */
static void begin_day(Driver *driver, int day)
{
    GameRequest request = request_for(MODE_DAILY, 0);
    request.seed = (uint64_t)day;
    request.seeded = true;
    flow_launch(driver->app, request);
    driver_settle(driver);
}

TEST(the_daily_card_plays_today_and_shows_its_record)
{
    Driver driver;
    start_at_specials(&driver, "daily_today", DEVICE_MOUSE);
    int earliest = frontend_today(&driver.app->frontend);
    assert_true(driver_shows(&driver, "specials.not_today"));
    begin_special(&driver, "specials.daily");
    int day = (int)driver_kitchen(&driver)->seed;
    assert_in_range(day, earliest, frontend_today(&driver.app->frontend));
    Setup expected = rulebook_daily(&driver.app->content.rulebook, (uint64_t)day);
    assert_memory_equal(&driver_kitchen(&driver)->setup, &expected, sizeof expected);
    earn(&driver, 1);
    int points = driver_kitchen(&driver)->tally.score;
    give_up(&driver);
    relaunch_at_specials(&driver);
    assert_true(shows_count(&driver, "specials.streak", 1));
    assert_true(shows_number(&driver, "specials.best_today", points) ||
                frontend_today(&driver.app->frontend) != day);
    driver_photograph(&driver, "specials_played");
    driver_close(&driver);
}

TEST(a_day_keeps_its_best_builds_a_streak_and_is_copied)
{
    const int day = 20849; /* 31 January 2027 */
    Driver driver;
    start_at_specials(&driver, "daily_best", DEVICE_MOUSE);
    begin_day(&driver, day);
    Board board = driver_kitchen(&driver)->worktop.board;
    earn(&driver, 1);
    const Kitchen played = *driver_kitchen(&driver);
    give_up(&driver);
    driver_choose(&driver, "results.copy");
    assert_true(driver_shows(&driver, "results.copied"));
    char expected[200];
    snprintf(expected, sizeof expected, "Zombie Chef Daily Special 2027-01-31: %s points in %s",
             say_figure(&driver.app->frontend, played.tally.score).text,
             phrase_time(driver.app->session.last_game.track.ticks).text);
    char *copied = SDL_GetClipboardText();
    assert_string_equal(copied, expected);
    SDL_free(copied);
    driver_photograph(&driver, "daily_receipt");

    relaunch_at_specials(&driver);
    const Records *records = &driver.app->session.profile.records;
    begin_day(&driver, day);
    assert_memory_equal(&driver_kitchen(&driver)->worktop.board, &board, sizeof board);
    await_receipt(&driver);
    assert_int_equal(records_day(records, day)->points, played.tally.score);
    assert_true(driver_shows(&driver, say_figure(&driver.app->frontend, played.tally.score).text));

    begin_day(&driver, day + 1);
    assert_memory_not_equal(&driver_kitchen(&driver)->worktop.board, &board, sizeof board);
    give_up(&driver);
    assert_null(records_day(records, day + 1)); /* it was only opened */
    begin_day(&driver, day + 1);
    earn(&driver, 1);
    preferences_set(&driver.app->preferences, SETTING_SPEED, 80);
    await_receipt(&driver);
    assert_int_equal(records_day(records, day + 1)->slowed, 20);
    assert_int_equal(records_streak(records, day + 1), 2);
    assert_int_equal(driver.app->session.profile.career.of[STAT_DAILY_STREAK], 2);
    driver_close(&driver);
}

TEST(a_trophy_is_announced_once_and_kept)
{
    Driver driver;
    start_at_specials(&driver, "trophy", DEVICE_MOUSE);
    take_truck_out(&driver, 3 * TICKS_PER_SECOND, MINUTE);
    assert_string_equal(driver.app->overlays.toast.words.text, "");
    await_receipt(&driver);
    assert_string_equal(driver.app->overlays.toast.words.text, "Trophy: Running on Fumes");
    driver_choose(&driver, "results.retry");
    driver.app->overlays.toast = (Toast){0};
    await_receipt(&driver);
    assert_string_equal(driver.app->overlays.toast.words.text, "");

    relaunch_at_specials(&driver);
    assert_string_equal(driver.app->overlays.toast.words.text, "");
    driver_choose(&driver, "trophies.heading");
    assert_true(driver_shows(&driver, "Earned: 1 of 32"));
    driver_choose(&driver, "badges/fumes");
    assert_true(driver_shows(&driver, "trophies.done"));
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_device_walks_the_three_screens_and_they_come_to_rest),
        cmocka_unit_test(the_largest_numbers_and_every_pair_of_twists_fit),
        cmocka_unit_test(every_device_refuels_and_the_takings_after_gas_are_kept),
        cmocka_unit_test(the_receipt_says_whether_time_gas_or_a_bite_ended_the_shift),
        cmocka_unit_test(a_shift_that_is_left_goes_on_after_a_relaunch),
        cmocka_unit_test(the_daily_card_plays_today_and_shows_its_record),
        cmocka_unit_test(a_day_keeps_its_best_builds_a_streak_and_is_copied),
        cmocka_unit_test(a_trophy_is_announced_once_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
