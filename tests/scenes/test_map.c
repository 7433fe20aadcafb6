/* The story map, worked with each device. */
#include "driver.h"

#define TURN_ARROW "screens/map_turn"

static void open_map(Driver *driver, Device device, int nights_won)
{
    driver_start(driver, "map");
    driver->device = device;
    Profile *profile = &driver->app->session.profile;
    profile->has_story = true;
    profile->story = story_starting(&driver->app->content.rulebook, DIFFICULTY_NORMAL);
    profile->story.wallet.money = MAX_MONEY;
    for (int i = 0; i < nights_won; i++) {
        profile->story.nights[i] = (NightRecord){1 + i % MAX_STARS, i % 2 ? MAX_MONEY : 240, true};
    }
    driver_settle(driver);
    flow_map(driver->app);
    driver_settle(driver);
}

static bool card_is_for(const Driver *driver, int night)
{
    return driver_shows(
        driver,
        art_name("nights.%s_note", driver->app->content.rulebook.nights[night - 1].id).text);
}

TEST(each_device_turns_the_page_picks_a_night_and_plays_it)
{
    for (Device device = 0; device <= DEVICE_PAD; device++) {
        Driver driver;
        open_map(&driver, device, 8);
        assert_true(card_is_for(&driver, 9));
        driver_choose(&driver, TURN_ARROW);
        assert_true(card_is_for(&driver, 6));
        driver_choose(&driver, "2");
        assert_true(card_is_for(&driver, 2));
        driver_choose(&driver, "map.play");
        assert_int_equal(driver_kitchen(&driver)->setup.night.number, 2);
        driver_close(&driver);
    }
}

TEST(each_device_reaches_the_shop_and_the_title)
{
    for (Device device = 0; device <= DEVICE_PAD; device++) {
        Driver driver;
        open_map(&driver, device, 3);
        assert_false(driver_shows(&driver, "flow.new_game"));
        driver_choose(&driver, "map.shop");
        assert_scene(&driver, "shop");
        bool keys = device >= DEVICE_KEYBOARD;
        keys ? driver_act(&driver, ACTION_BACK) : driver_choose(&driver, "ui/button_exit");
        assert_true(card_is_for(&driver, 4));
        keys ? driver_act(&driver, ACTION_BACK) : driver_choose(&driver, "ui/button_back");
        driver_settle(&driver);
        assert_scene(&driver, "title");
        driver_close(&driver);
    }
}

TEST(locked_nights_and_weeks_stay_shut)
{
    Driver driver;
    open_map(&driver, DEVICE_MOUSE, 2);
    driver_choose(&driver, "ui/lock");
    assert_true(card_is_for(&driver, 3));
    assert_false(driver_shows(&driver, TURN_ARROW));
    driver.device = DEVICE_KEYBOARD;
    driver_act(&driver, ACTION_NEXT);
    driver_act(&driver, ACTION_PREVIOUS);
    assert_true(card_is_for(&driver, 3));
    driver_wait(&driver, 1);
    driver_photograph(&driver, "map_locked");
    assert_false(loop_is_moving(driver.app));
    driver_close(&driver);
}

TEST(choosing_the_chosen_stop_plays_it_after_its_boss_scene)
{
    Driver driver;
    open_map(&driver, DEVICE_MOUSE, NIGHTS_PER_WEEK - 1);
    driver_choose(&driver, "6");
    assert_true(driver_shows(&driver, "story/stage_glutton"));
    driver_close(&driver);
}

TEST(every_night_has_a_stop_and_a_card_that_fits)
{
    Driver driver;
    open_map(&driver, DEVICE_KEYBOARD, MAX_NIGHTS);
    for (int night = MAX_NIGHTS; night > 0; night--) {
        if (night % NIGHTS_PER_WEEK != 0) {
            driver_choose(&driver, phrase_digits(night).text);
        } else if (night < MAX_NIGHTS) {
            driver_act(&driver, ACTION_PREVIOUS);
        }
        assert_true(card_is_for(&driver, night));
        driver_wait(&driver, 0.3);
        driver_photograph(&driver, art_name("map_%d", night).text);
    }
    driver_close(&driver);
}

TEST(a_night_is_new_only_until_it_is_won)
{

    for (int won = 0; won <= 1; won++) {
        Driver driver;
        open_map(&driver, DEVICE_MOUSE, 3 + won);
        assert_string_not_equal(driver.app->content.rulebook.nights[3].lesson, "");
        flow_night(driver.app, 4);
        driver_settle(&driver);
        assert_scene(&driver, "briefing");
        assert_int_equal(driver_shows(&driver, "briefing.new"), !won);
        driver_close(&driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_device_turns_the_page_picks_a_night_and_plays_it),
        cmocka_unit_test(each_device_reaches_the_shop_and_the_title),
        cmocka_unit_test(locked_nights_and_weeks_stay_shut),
        cmocka_unit_test(choosing_the_chosen_stop_plays_it_after_its_boss_scene),
        cmocka_unit_test(every_night_has_a_stop_and_a_card_that_fits),
        cmocka_unit_test(a_night_is_new_only_until_it_is_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
