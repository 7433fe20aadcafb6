/* What the game finds as it starts: older profiles, damaged ones, another copy, and broken assets.
 */
#include "driver.h"
#include "support/verifying.h"

#include "platform/rig.h"

#include <stdio.h>

static void write_profile(const Driver *driver, const char *name, const void *bytes, size_t size)
{
    char path[PATH_SIZE];
    Problem problem;
    assert_true(os_make_folders(driver->folder, &problem));
    snprintf(path, sizeof path, "%s/%s", driver->folder, name);
    FILE *file = os_open(path, "wb", &problem);
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

static void copy_in(const Driver *driver, const char *sample, const char *name)
{
    char path[PATH_SIZE];
    size_t size = 0;
    snprintf(path, sizeof path, "%s/../tests/scenes/profiles/%s", TEST_ASSETS, sample);
    void *bytes = SDL_LoadFile(path, &size);
    assert_non_null(bytes);
    write_profile(driver, name, bytes, size);
    SDL_free(bytes);
}

static void assert_story_is_whole(Driver *driver)
{
    const Profile *profile = &driver->app->session.profile;
    assert_int_equal(story_nights_won(&profile->story), 3);
    assert_int_equal(profile->story.wallet.money, 672);
    assert_int_equal(profile->story.wallet.gear.of[GEAR_TIP_JAR], 1);
    assert_int_equal(profile->arcade.money, 43);
    assert_int_equal(profile->tables[SINGLE_NIGHTS].count, 3);
    assert_int_equal(profile->tables[MODE_ARCADE].count, 1);
    assert_string_equal(profile->tables[SINGLE_NIGHTS].scores[0].name, "Zoë");
    assert_int_equal(profile->settings.of[SETTING_MUSIC_VOLUME], 40);
    driver_choose(driver, "title.story");
    driver_choose(driver, "flow.continue");
    assert_scene(driver, "pause");
    assert_int_equal(driver_kitchen(driver)->tick, 600);
}

TEST(a_profile_with_no_specials_in_it_opens_whole)
{
    Driver driver;
    driver_prepare(&driver, "older");
    copy_in(&driver, "without-specials.json", "profile.json");
    for (int launch = 0; launch < 2; launch++) {
        driver_open(&driver);
        assert_scene(&driver, "title");
        assert_int_equal(driver.app->session.profile.career.of[STAT_NIGHTS], 3);
        assert_story_is_whole(&driver);
        driver_close(&driver);
    }
}

/* Players have such files. If this fails, the change needs a migration, not a new sample. */
TEST(a_profile_of_version_1_opens_whole_with_a_game_left_in_every_mode)
{
    Driver driver;
    driver_prepare(&driver, "released");
    copy_in(&driver, "version-1.json", "profile.json");
    driver_open(&driver);
    assert_scene(&driver, "title");
    const Profile *profile = &driver.app->session.profile;
    assert_int_equal(profile->records.puzzle_count + profile->records.day_count +
                         profile->tables[MODE_TRUCK].count,
                     3);
    for (int mode = 0; mode < SOLO_MODE_COUNT; mode++) {
        Kitchen kitchen;
        Problem problem;
        assert_true(profile->suspended[mode].present);
        assert_true(recording_verify(&profile->suspended[mode].recording, &kitchen, &problem));
    }
    assert_story_is_whole(&driver);
    driver_close(&driver);
}

TEST(the_player_is_told_when_the_backup_loads)
{
    Driver driver;
    driver_prepare(&driver, "damaged");
    write_profile(&driver, "profile.json", "\0\0\0\0", 4);
    copy_in(&driver, "version-1.json", "profile.backup.json");
    driver_open(&driver);
    assert_true(driver_shows(&driver, "saves.restored"));
    driver_choose(&driver, "common.ok");
    assert_story_is_whole(&driver);
    driver_close(&driver);
}

TEST(settings_and_the_windows_size_are_remembered)
{
    Driver driver;
    driver_start(&driver, "remembered");
    preferences_set(&driver.app->preferences, SETTING_SPEED, 70);
    driver_resize(&driver, 500, 610);
    driver_close(&driver);

    driver.launch.scale = 0;
    driver_open(&driver);
    WindowState window = canvas_window(driver.app->frontend.canvas);
    assert_true(window.width == 500 && window.height == 610);
    assert_int_equal(preferences_get(&driver.app->preferences, SETTING_SPEED), 70);
    driver_close(&driver);
}

TEST(a_missing_picture_is_reported_once_and_pauses_the_game)
{
    Driver driver;
    Problem problem;
    driver_start(&driver, "broken");
    driver_choose(&driver, "title.arcade");
    rig_get(driver.app->frontend.canvas, "no/such_picture");
    driver_wait(&driver, 0.1);
    assert_true(canvas_broken_asset(driver.app->frontend.canvas, &problem));
    assert_non_null(SDL_strstr(problem.text, "no/such_picture.svg"));
    driver_choose(&driver, "pause.resume");
    driver_wait(&driver, 0.1);
    assert_scene(&driver, "play");
    assert_true(app_close(driver.app, &problem));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_profile_with_no_specials_in_it_opens_whole),
        cmocka_unit_test(a_profile_of_version_1_opens_whole_with_a_game_left_in_every_mode),
        cmocka_unit_test(the_player_is_told_when_the_backup_loads),
        cmocka_unit_test(settings_and_the_windows_size_are_remembered),
        cmocka_unit_test(a_missing_picture_is_reported_once_and_pauses_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
