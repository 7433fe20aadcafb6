/* Arcade from end to end, through the real scenes. */
#include "driver.h"

#include "bots/hint.h"

enum { MINUTE = 60 * TICKS_PER_SECOND };

static void wait_for_a_zombie(Driver *driver)
{
    while (lane_front(&driver_kitchen(driver)->lane) == NULL) {
        driver_wait(driver, 0.1);
    }
}

static void follow_hints_until_fed(Driver *driver)
{
    const Kitchen *kitchen = driver_kitchen(driver);
    while (kitchen->tally.fed == 0) {
        Hint hint;
        assert_true(kitchen->tick < MINUTE);
        if (lane_front(&kitchen->lane) != NULL && worktop_is_still(&kitchen->worktop) &&
            hint_find(kitchen, &hint)) {
            driver_click_cell(driver, worktop_find(&kitchen->worktop, hint.first));
            driver_click_cell(driver, worktop_find(&kitchen->worktop, hint.second));
        }
        driver_wait(driver, 0.5);
    }
}

TEST(title_feed_shoot_pause_lose_retry)
{
    Driver driver;
    driver_start(&driver, "arcade");
    assert_scene(&driver, "title");
    driver_choose(&driver, "title.arcade");
    assert_scene(&driver, "play");
    const Kitchen *kitchen = driver_kitchen(&driver);
    uint64_t first_seed = kitchen->seed;

    wait_for_a_zombie(&driver);
    follow_hints_until_fed(&driver);
    assert_true(kitchen->tally.score >= 80 && kitchen->tally.money > 0);

    wait_for_a_zombie(&driver);
    int shells = kitchen->gear.of[GEAR_SHELLS];
    driver_click(&driver, box_centre(CHEF_BOX));
    driver_tick(&driver);
    assert_true(kitchen->weapon.flying);
    assert_int_equal(kitchen->gear.of[GEAR_SHELLS], shells - 1);
    driver_wait(&driver, 1);
    assert_int_equal(kitchen->tally.shot, 1);

    driver_choose(&driver, "ui/button_pause");
    assert_scene(&driver, "pause");
    int tick = kitchen->tick;
    driver_wait(&driver, 3);
    assert_int_equal(kitchen->tick, tick);
    assert_false(loop_is_moving(driver.app));
    driver_choose(&driver, "pause.resume");

    int money = kitchen->tally.money;
    driver_play(&driver, BOT_IDLE, tick + 2 * MINUTE);
    assert_scene(&driver, "results");
    driver_wait(&driver, 3);
    assert_true(driver_shows(&driver, "results.points") && driver_shows(&driver, "results.fed"));
    assert_true(driver.app->session.profile.arcade.money >= money);
    assert_int_equal(driver.app->session.profile.tables[MODE_ARCADE].count, 1);
    assert_int_equal(driver.app->session.profile.arcade.gear.of[GEAR_SHELLS], 2);

    driver_choose(&driver, "results.retry");
    assert_scene(&driver, "play");
    assert_int_equal(driver_kitchen(&driver)->tally.score, 0);
    assert_true(driver_kitchen(&driver)->seed != first_seed);
    assert_int_equal(driver_kitchen(&driver)->gear.of[GEAR_SHELLS], 2);
    driver_close(&driver);
}

TEST(closing_the_window_keeps_the_game_at_its_tick)
{
    Driver driver;
    driver_start(&driver, "suspend");
    driver_choose(&driver, "title.arcade");
    driver_play(&driver, BOT_EXPERT, 10 * TICKS_PER_SECOND);
    uint64_t hash = kitchen_hash(driver_kitchen(&driver));
    driver_close(&driver);

    driver_open(&driver);
    driver_choose(&driver, "title.arcade");
    driver_choose(&driver, "flow.continue");
    assert_scene(&driver, "pause");
    assert_true(kitchen_hash(driver_kitchen(&driver)) == hash);

    driver_choose(&driver, "pause.exit");
    driver_choose(&driver, "title.arcade");
    driver_choose(&driver, "flow.continue");
    assert_true(kitchen_hash(driver_kitchen(&driver)) == hash);
    driver_close(&driver);
}

TEST(a_purchase_between_waves_survives_closing_and_is_paid_once)
{
    Driver driver;
    driver_start(&driver, "wave shop");
    driver.app->session.profile.arcade.money = 5000;
    driver_choose(&driver, "title.arcade");
    driver_play(&driver, BOT_EXPERT, 5 * MINUTE);
    assert_true(driver_shows(&driver, "flow.next_wave"));
    assert_int_equal(driver.app->session.profile.arcade.money,
                     5000 + driver_kitchen(&driver)->tally.money);
    driver_key(&driver, SDL_SCANCODE_ESCAPE); /* pauses, without losing the offer */
    driver_choose(&driver, "pause.resume");
    driver_choose(&driver, "common.shop");
    driver_buy(&driver, "tip_jar", &driver.app->session.profile.arcade);
    int money = driver.app->session.profile.arcade.money;
    assert_true(money < 5000 + driver_kitchen(&driver)->tally.money);
    assert_int_equal(driver_kitchen(&driver)->gear.of[GEAR_TIP_JAR], 1);
    driver_close(&driver);

    driver_open(&driver);
    driver_choose(&driver, "title.arcade");
    driver_choose(&driver, "flow.continue");
    assert_int_equal(driver_kitchen(&driver)->gear.of[GEAR_TIP_JAR], 1);
    driver_choose(&driver, "pause.give_up");
    driver_choose(&driver, "pause.give_up");
    assert_scene(&driver, "results");
    assert_int_equal(driver.app->session.profile.arcade.money, money);
    assert_int_equal(driver.app->session.profile.arcade.gear.of[GEAR_TIP_JAR], 1);
    assert_false(driver.app->session.profile.suspended[MODE_ARCADE].present);
    driver_close(&driver);
}

TEST(a_run_that_is_replaced_still_pays)
{
    Driver driver;
    driver_start(&driver, "replace");
    driver_choose(&driver, "title.arcade");
    follow_hints_until_fed(&driver);
    driver_choose(&driver, "ui/button_pause");
    int money = driver_kitchen(&driver)->tally.money;
    driver_choose(&driver, "pause.exit");
    driver_choose(&driver, "title.arcade");
    driver_choose(&driver, "flow.new_game");
    driver_choose(&driver, "flow.new_game");
    assert_scene(&driver, "play");
    assert_int_equal(driver.app->session.profile.arcade.money, money);
    assert_int_equal(driver.app->session.profile.tables[MODE_ARCADE].count, 1);
    driver_close(&driver);
}

TEST(practice_earns_nothing)
{
    Driver driver;
    driver_prepare(&driver, "practice");
    driver_launch_into(
        &driver, (GameRequest){.mode = MODE_ARCADE, .seed = 5, .seeded = true, .practice = true});
    driver_open(&driver);
    follow_hints_until_fed(&driver);
    driver_play(&driver, BOT_IDLE, 3 * MINUTE);
    assert_scene(&driver, "results");
    driver_choose(&driver, "results.retry");
    assert_true(driver_kitchen(&driver)->seed == 5);
    driver_close(&driver);

    driver_open(&driver);
    const Profile *profile = &driver.app->session.profile;
    assert_int_equal(profile->arcade.money + profile->tables[MODE_ARCADE].count, 0);
    assert_false(profile->suspended[MODE_ARCADE].present);
    driver_close(&driver);
}

TEST(a_bot_never_touches_the_data_folder)
{
    Driver driver;
    driver_prepare(&driver, "never made");
    driver_launch_into(
        &driver,
        (GameRequest){.mode = MODE_ARCADE, .bot = BOT_IDLE, .by_bot = true, .practice = true});
    driver_open(&driver);
    driver_play(&driver, BOT_IDLE, 2 * MINUTE);
    assert_scene(&driver, "results");
    driver_close(&driver);
    assert_int_equal(os_path_kind(driver.folder), PATH_MISSING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(title_feed_shoot_pause_lose_retry),
        cmocka_unit_test(closing_the_window_keeps_the_game_at_its_tick),
        cmocka_unit_test(a_purchase_between_waves_survives_closing_and_is_paid_once),
        cmocka_unit_test(a_run_that_is_replaced_still_pays),
        cmocka_unit_test(practice_earns_nothing),
        cmocka_unit_test(a_bot_never_touches_the_data_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
