/* The whole game as a guest on a desktop: the screensaver, the window and what is kept of them. */
#include "steps/specials_steps.h"

#define LONG_ENOUGH 600.0 /* seconds, for any screensaver */

/* Whether the screensaver may start if the screen stays as it is, moving or still, for so long. */
static bool may_blank_after(Driver *driver, double seconds)
{
    loop_tend(driver->app, driver->now);
    driver->now += seconds;
    loop_tend(driver->app, driver->now);
    return SDL_IsScreenSaverEnabled();
}

static void start_arcade(Driver *driver, const char *name)
{
    driver_prepare(driver, name);
    driver_launch_into(driver, request_for(MODE_ARCADE, 0));
    driver_open(driver);
    driver_settle(driver);
}

TEST(the_screensaver_waits_for_play_and_a_pad_but_not_for_a_pause)
{
    Driver driver;
    start_arcade(&driver, "awake");
    driver.device = DEVICE_PAD;
    assert_false(may_blank_after(&driver, LONG_ENOUGH));
    driver_act(&driver, ACTION_PAUSE);
    driver_wait(&driver, 5);
    assert_scene(&driver, "pause");
    assert_true(may_blank_after(&driver, LONG_ENOUGH));

    driver_button(&driver, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    driver.app->frontend.moving = false; /* so that it is the pad alone that counts */
    assert_false(may_blank_after(&driver, 30));
    assert_true(may_blank_after(&driver, LONG_ENOUGH));
    driver_close(&driver);
}

TEST(the_screensaver_waits_for_a_cutscene_until_its_shot_has_ended)
{
    Driver driver;
    driver_start(&driver, "awake_film");
    driver_settle(&driver);
    flow_cutscene(driver.app, "opening", flow_title);
    driver_settle(&driver);
    assert_scene(&driver, "cutscene");
    assert_false(may_blank_after(&driver, LONG_ENOUGH));
    driver_wait(&driver, 30);
    assert_true(may_blank_after(&driver, LONG_ENOUGH));
    driver_close(&driver);
}

TEST(the_screensaver_waits_for_a_replay_until_it_is_paused)
{
    Driver driver;
    start_arcade(&driver, "awake_replay");
    driver_wait(&driver, 5);
    Game *game = stack_game(&driver.app->stack);
    recording_seal(&game->recording, &game->kitchen);
    flow_replay(driver.app, replay_of_game(&game->recording));
    driver_settle(&driver);
    assert_scene(&driver, "viewer");
    assert_false(may_blank_after(&driver, LONG_ENOUGH));
    driver_choose(&driver, "ui/button_pause");
    driver_wait(&driver, 5);
    assert_true(may_blank_after(&driver, LONG_ENOUGH));
    driver_close(&driver);
}

TEST(a_window_left_filling_the_display_opens_at_its_own_size)
{
    Driver driver;
    SDL_Rect display;
    driver_start(&driver, "filled");
    driver_resize(&driver, 500, 610);
    SDL_GetDisplayBounds(0, &display);
    driver_resize(&driver, display.w, display.h);
    driver_close(&driver);

    driver.launch.scale = 0;
    driver_open(&driver);
    WindowState window = canvas_window(driver.app->frontend.canvas);
    assert_true(window.width == 500 && window.height == 610);
    driver_close(&driver);
}

TEST(a_bad_binding_in_the_profile_costs_only_itself)
{
    static const char *const bad_values[] = {"0", "3", "-7", "99999", "\"F\"", "null", "68"};
    for (int i = 0; i < COUNT_OF(bad_values); i++) {
        Driver driver;
        char text[256];
        driver_start(&driver, "bad_binding");
        driver_close(&driver);
        SDL_snprintf(text, sizeof text,
                     "{\"format\": \"zombie-chef profile\", \"version\": 1,"
                     " \"keys\": {\"up\": %d, \"fire\": %s}}",
                     SDL_SCANCODE_I, bad_values[i]);
        write_file("data/bad_binding/profile.json", text);
        driver_open(&driver);
        Bindings expected = bindings_default();
        expected.keys[ACTION_UP] = SDL_SCANCODE_I;
        assert_memory_equal(input_bindings(driver.app->frontend.input), &expected, sizeof expected);
        driver_close(&driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screensaver_waits_for_play_and_a_pad_but_not_for_a_pause),
        cmocka_unit_test(the_screensaver_waits_for_a_cutscene_until_its_shot_has_ended),
        cmocka_unit_test(the_screensaver_waits_for_a_replay_until_it_is_paused),
        cmocka_unit_test(a_window_left_filling_the_display_opens_at_its_own_size),
        cmocka_unit_test(a_bad_binding_in_the_profile_costs_only_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
