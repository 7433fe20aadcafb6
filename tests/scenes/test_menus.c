/* Options, high scores, name entry, credits and the manual. Closing the driver also checks that
 * nothing overflowed or was missing. */
#include "driver.h"

#include "scenes/common/name_text.h"

#include <limits.h>
#include <stdio.h>

static void open_menu(Driver *driver, Device device, const char *button)
{
    driver_start(driver, "menus");
    driver->device = device;
    driver_choose(driver, button);
}

static void reopen(Driver *driver)
{
    driver_close(driver);
    driver_open(driver);
}

static void sign(Driver *driver, Mode mode, int rank)
{
    driver->app->request.mode = mode;
    driver->app->result = (GameResult){.kitchen.setup.mode = mode, .rank = rank};
    flow_sign_result(driver->app);
    driver_settle(driver);
}

static ScoreTable *fill_table(Driver *driver, Mode mode, int count)
{
    static const char *const names[SCORES_KEPT] = {
        "Zoë", "", "Łukasz", "Big Sal", "中文", "Ann★", "José", "Mo", "Grandma Jo", "%s {1}"};
    ScoreTable *table = &driver->app->session.profile.tables[mode];
    table->count = count;
    for (int i = 0; i < count; i++) {
        Score *score = &table->scores[i];
        *score = (Score){.date = "2027-01-31",
                         .hash = (uint64_t)i + 1,
                         .points = 48210 / (i + 1),
                         .ticks = (754 - 61 * i) * TICKS_PER_SECOND,
                         .fed = 131 - 11 * i,
                         .shot = 27 - i,
                         .money = 2450 - 200 * i,
                         .wave = 14 - i,
                         .pace.speed = i % 4 == 2 ? 70 : 100};
        snprintf(score->name, sizeof score->name, "%s", names[i]);
    }
    return table;
}

/* Opens name entry for an unnamed score, and returns that. */
static const Score *begin_signing(Driver *driver, Device device)
{
    driver_start(driver, "menus");
    driver->device = device;
    const Score *score = &fill_table(driver, MODE_STORY, 4)->scores[1];
    sign(driver, MODE_STORY, 1);
    return score;
}

TEST(each_device_opens_and_leaves_each_menu_and_each_comes_to_rest)
{
    static const char *const menus[] = {"options", "scores", "credits", "manual"};
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Driver driver;
        driver_start(&driver, "menus");
        driver.device = device;
        for (int i = 0; i < COUNT_OF(menus); i++) {
            driver_choose(&driver, text_of(driver.app->texts, "title.%s", menus[i]));
            assert_scene(&driver, menus[i]);
            if (device == DEVICE_MOUSE) {
                driver_photograph(&driver, menus[i]);
                driver_wait(&driver, 16);
                assert_false(driver.app->frontend.moving);
            }
            driver_choose(&driver, "ui/button_back");
            assert_scene(&driver, "title");
        }
        driver_close(&driver);
    }
}

TEST(each_device_throws_every_switch_and_it_is_remembered)
{
    static const struct {
        const char *tab, *label;
        Setting setting;
    } switches[] = {{"options.sound", "options.music", SETTING_MUSIC},
                    {"options.sound", "options.effects", SETTING_EFFECTS},
                    {"options.sound", "options.captions", SETTING_CAPTIONS},
                    {"options.game", "options.hints", SETTING_HINTS},
                    {"options.screen", "options.calm", SETTING_REDUCED_MOTION},
                    {"options.game", "options.rumble", SETTING_RUMBLE}};
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Driver driver;
        open_menu(&driver, device, "title.options");
        for (int i = 0; i < COUNT_OF(switches); i++) {
            driver_choose(&driver, switches[i].tab);
            driver_choose(&driver, switches[i].label);
        }
        driver_photograph(&driver, "options_game");
        driver_choose(&driver, "title.credits");
        assert_scene(&driver, "credits");
        reopen(&driver);
        for (int i = 0; i < COUNT_OF(switches); i++) {
            assert_int_equal(preferences_get(&driver.app->preferences, switches[i].setting),
                             !SETTINGS[switches[i].setting].initial);
        }
        driver_close(&driver);
    }
}

TEST(sliders_step_and_stop_at_their_ends)
{
    Driver driver;
    open_menu(&driver, DEVICE_KEYBOARD, "title.options");
    driver_choose(&driver, "options.voice_volume");
    driver_act(&driver, ACTION_LEFT);
    assert_int_equal(preferences_get(&driver.app->preferences, SETTING_VOICE_VOLUME),
                     SETTINGS[SETTING_VOICE_VOLUME].initial - 5);
    driver_act(&driver, ACTION_NEXT);
    driver_choose(&driver, "options.speed");
    for (int i = 0; i < 12; i++) {
        driver_act(&driver, ACTION_LEFT);
    }
    assert_int_equal(preferences_get(&driver.app->preferences, SETTING_SPEED), 50);
    driver_close(&driver);
}

TEST(a_key_in_use_is_exchanged_and_reset_restores_it)
{
    Driver driver;
    open_menu(&driver, DEVICE_KEYBOARD, "title.options");
    driver_choose(&driver, "options.controls");
    driver_photograph(&driver, "options_controls");
    driver_choose(&driver, "F");
    assert_scene(&driver, "capture");
    driver_photograph(&driver, "options_capture");
    driver_key(&driver, SDL_SCANCODE_SPACE);
    assert_scene(&driver, "options");
    assert_true(driver_shows(&driver, "Pick, swap has moved to F"));
    reopen(&driver);
    assert_int_equal(preferences_bindings(&driver.app->preferences).keys[ACTION_FIRE],
                     SDL_SCANCODE_SPACE);
    assert_int_equal(preferences_bindings(&driver.app->preferences).keys[ACTION_PICK],
                     SDL_SCANCODE_F);

    driver_choose(&driver, "title.options");
    driver_choose(&driver, "options.controls");
    driver_choose(&driver, "options.reset");
    assert_scene(&driver, "dialogue");
    driver_photograph(&driver, "options_reset");
    driver_choose(&driver, "options.reset_all");
    assert_int_equal(preferences_bindings(&driver.app->preferences).keys[ACTION_FIRE],
                     SDL_SCANCODE_F);
    driver_close(&driver);
}

TEST(a_pad_alone_rebinds_even_to_its_back_button_or_waits_to_cancel)
{
    Driver driver;
    open_menu(&driver, DEVICE_PAD, "title.options");
    driver_choose(&driver, "options.controls");
    driver_choose(&driver, input_label(driver.app->frontend.input, DEVICE_PAD, ACTION_FIRE));
    driver_wait(&driver, 6);
    assert_scene(&driver, "options");
    assert_int_equal(preferences_bindings(&driver.app->preferences).buttons[ACTION_FIRE],
                     SDL_CONTROLLER_BUTTON_X);
    driver_act(&driver, ACTION_CONFIRM);
    driver_button(&driver, SDL_CONTROLLER_BUTTON_B);
    assert_scene(&driver, "options");
    assert_int_equal(preferences_bindings(&driver.app->preferences).buttons[ACTION_FIRE],
                     SDL_CONTROLLER_BUTTON_B);
    driver_close(&driver);
}

TEST(each_device_cancels_the_capture_of_a_key)
{
    const Bindings defaults = bindings_default();
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Driver driver;
        open_menu(&driver, device, "title.options");
        driver_choose(&driver, "options.controls");
        driver_choose(&driver, "F");
        assert_scene(&driver, "capture");
        if (device >= DEVICE_KEYBOARD) {
            driver_act(&driver, ACTION_BACK);
        } else {
            driver_choose(&driver, "options.cancel");
        }
        assert_scene(&driver, "options");
        Bindings bindings = preferences_bindings(&driver.app->preferences);
        assert_memory_equal(&bindings, &defaults, sizeof bindings);
        driver_close(&driver);
    }
}

TEST(the_name_of_every_key_fits_its_cap)
{
    Driver driver;
    open_menu(&driver, DEVICE_MOUSE, "title.options");
    driver_choose(&driver, "options.controls");
    Bindings bindings = bindings_default();
    for (int code = 0; code < SDL_NUM_SCANCODES; code++) {
        bindings_assign(&bindings, DEVICE_KEYBOARD, (Action)(code % PLAY_ACTION_COUNT), code);
        if (code % PLAY_ACTION_COUNT == 0) {
            input_set_bindings(driver.app->frontend.input, &bindings);
            driver_wait(&driver, 0.1);
        }
    }
    assert_null(canvas_fault(driver.app->frontend.canvas));
    driver_close(&driver);
}

TEST(each_device_reads_the_details_of_a_score_and_changes_table)
{
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Driver driver;
        driver_start(&driver, "menus");
        driver.device = device;
        fill_table(&driver, MODE_ARCADE, SCORES_KEPT);
        driver_choose(&driver, "title.scores");
        assert_true(driver_shows(&driver, "12:34"));
        driver_choose(&driver, "José");
        driver_photograph(&driver, "scores_full");
        static const char *const details[] = {"#7 · Wave 8", "70% speed", "6:28",      "65",
                                              "21",          "1,250",     "2027-01-31"};
        for (int i = 0; i < COUNT_OF(details); i++) {
            assert_true(driver_shows(&driver, details[i]));
        }
        driver_choose(&driver, "modes.story");
        assert_true(driver_shows(&driver, "scores.empty"));
        driver_close(&driver);
    }
}

TEST(odd_names_show_sensibly)
{
    static const char *const names[][2] = {
        {"", "Chef"},        {"  ", "Chef"},       {"中文", "□□"},    {"Ann★", "Ann□"},
        {"A\nB", "A□B"},     {"%s {1}", "%s {1}"}, {"Zo\xc3", "Zo□"}, {"A\xe2\x80\x8f!", "A□!"},
        {"Łukasz", "Łukasz"}};
    Driver driver;
    driver_start(&driver, "menus");
    for (int i = 0; i < COUNT_OF(names); i++) {
        Phrase shown = name_shown(&driver.app->frontend, names[i][0]);
        assert_string_equal(shown.text, names[i][1]);
    }
    driver_close(&driver);
}

TEST(the_widest_names_and_largest_numbers_fit)
{
    static const char *const widest[] = {"WWWWWWWWWWWW", "ŒŒŒŒŒŒŒŒŒŒŒŒ", "@@@@@@@@@@@@",
                                         "ЩЩЩЩЩЩЩЩЩЩЩЩ", "ЊЊЊЊЊЊЊЊЊЊЊЊ"};
    Driver driver;
    driver_start(&driver, "menus");
    ScoreTable *table = fill_table(&driver, MODE_ARCADE, SCORES_KEPT);
    for (int i = 0; i < SCORES_KEPT; i++) {
        Score *score = &table->scores[i];
        score->points = score->ticks = score->fed = score->shot = score->money = INT_MAX;
        score->wave = 9999;
        snprintf(score->name, sizeof score->name, "%s", widest[i % COUNT_OF(widest)]);
    }
    sign(&driver, MODE_ARCADE, 6);
    driver_photograph(&driver, "name_widest");
    driver_choose(&driver, "name.done");
    driver_photograph(&driver, "scores_widest");
    assert_true(driver_shows(&driver, "2,147,483,647"));
    table->count = 0;
    driver_close(&driver);
}

TEST(a_typed_name_is_trimmed_limited_and_kept)
{
    static const char *const names[][2] = {{"  Zoë  Ann ", "Zoë Ann"},
                                           {"ééééééééééééé", "éééééééééééé"},
                                           {"A★\t中b\xc2\xa0", "A b"},
                                           {"   ", ""}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Driver driver;
        begin_signing(&driver, DEVICE_KEYBOARD);
        driver_type(&driver, names[i][0]);
        driver_move(&driver, (Vec){100, 250}); /* on to a key */
        driver_key(&driver, SDL_SCANCODE_RETURN);
        assert_scene(&driver, "scores");
        assert_true(driver_shows(&driver, "ui/plate#marked"));
        reopen(&driver);
        assert_string_equal(driver.app->session.profile.tables[MODE_STORY].scores[1].name,
                            names[i][1]);
        assert_string_equal(driver.app->session.profile.name, names[i][1]);
        driver_close(&driver);
    }
}

TEST(the_last_name_is_offered_and_typing_replaces_it)
{
    Driver driver;
    const Score *score = begin_signing(&driver, DEVICE_KEYBOARD);
    driver_type(&driver, "Renée");
    driver_key(&driver, SDL_SCANCODE_BACKSPACE);
    driver_key(&driver, SDL_SCANCODE_BACKSPACE);
    driver_key(&driver, SDL_SCANCODE_RETURN);
    assert_string_equal(score->name, "Ren");

    driver.app->session.profile.tables[MODE_STORY].scores[1].name[0] = '\0';
    sign(&driver, MODE_STORY, 1);
    assert_true(driver_shows(&driver, "Ren"));
    driver_photograph(&driver, "name_offered");
    driver_type(&driver, "Al");
    assert_true(driver_shows(&driver, "Al"));
    driver_key(&driver, SDL_SCANCODE_ESCAPE);
    assert_string_equal(score->name, "");
    assert_string_equal(driver.app->session.profile.name, "Ren");
    driver_close(&driver);
}

TEST(each_device_spells_a_name_on_the_screen)
{
    static const char *const keys[] = {
        "Z", "o",        "É", "ë", "name.space", "Ł", "ł", "name.erase", "name.to_upper",
        "Ž", "name.tab", "7"};
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Driver driver;
        const Score *score = begin_signing(&driver, device);
        driver_photograph(&driver, "name_empty");
        for (int i = 0; i < COUNT_OF(keys); i++) {
            driver_choose(&driver, keys[i]);
            if (i == 6) {
                driver_photograph(&driver, "name_spelt");
            }
        }
        driver_choose(&driver, "name.done");
        assert_string_equal(score->name, "Zoë Ž7");
        driver_photograph(&driver, "scores_marked");
        driver_choose(&driver, "ui/button_back");
        assert_scene(&driver, "title");
        driver_close(&driver);
    }
}

TEST(every_page_of_the_manual_plays_through)
{
    static const char *const pages[] = {
        "chains",    "serving",   "signs",   "dishes",   "shooting", "doubles", "spices",
        "combining", "hot_plate", "gadgets", "regulars", "awkward",  "twists",  "boosts",
        "modes",     "cookoff",   "turns",   "mouse",    "touch",    "controls"};
    Driver driver;
    open_menu(&driver, DEVICE_KEYBOARD, "title.manual");
    for (int i = 0; i < COUNT_OF(pages); i++) {
        assert_true(driver_shows(&driver, text_of(driver.app->texts, "manual.%s", pages[i])));
        driver_wait(&driver, 2);
        driver_photograph(&driver, art_name("manual_%d", i + 1).text);
        driver_wait(&driver, 4);
        driver_act(&driver, ACTION_CONFIRM);
    }
    assert_scene(&driver, "title");
    driver_close(&driver);
}

static void turn_to(Driver *driver, const char *page)
{
    while (!driver_shows(driver, page)) {
        assert_scene(driver, "manual");
        driver_act(driver, ACTION_CONFIRM);
    }
}

TEST(the_manual_shows_the_star_bar_and_says_how_the_selection_moves)
{
    Driver driver;
    open_menu(&driver, DEVICE_KEYBOARD, "title.manual");
    turn_to(&driver, "manual.signs");
    assert_true(driver_shows(&driver, "ui/meter#fill"));
    turn_to(&driver, "manual.mouse");
    assert_true(driver_shows(&driver, "manual.drop_mouse"));
    assert_non_null(strstr(say(&driver.app->frontend, "manual.drop_mouse"), "same part"));
    driver_close(&driver);
}

TEST(the_controls_page_follows_the_device_and_its_bindings)
{
    static const char *const expected[] = {
        [DEVICE_MOUSE] = "Z", [DEVICE_TOUCH] = "Z", [DEVICE_KEYBOARD] = "Z", [DEVICE_PAD] = "Y"};
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Driver driver;
        open_menu(&driver, device, "title.manual");
        Bindings bindings = bindings_default();
        bindings_assign(&bindings, DEVICE_KEYBOARD, ACTION_FIRE, SDL_SCANCODE_Z);
        preferences_set_bindings(&driver.app->preferences, &bindings);
        if (device >= DEVICE_KEYBOARD) {
            driver_act(&driver, ACTION_PREVIOUS);
        } else {
            driver_click(&driver, (Vec){41, 444}); /* the arrow back, round to the last page */
        }
        assert_true(driver_shows(&driver, expected[device]));
        assert_false(driver_shows(&driver, "F"));
        driver_photograph(&driver, art_name("manual_device_%d", (int)device).text);
        driver_close(&driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_device_opens_and_leaves_each_menu_and_each_comes_to_rest),
        cmocka_unit_test(each_device_throws_every_switch_and_it_is_remembered),
        cmocka_unit_test(sliders_step_and_stop_at_their_ends),
        cmocka_unit_test(a_key_in_use_is_exchanged_and_reset_restores_it),
        cmocka_unit_test(a_pad_alone_rebinds_even_to_its_back_button_or_waits_to_cancel),
        cmocka_unit_test(each_device_cancels_the_capture_of_a_key),
        cmocka_unit_test(the_name_of_every_key_fits_its_cap),
        cmocka_unit_test(each_device_reads_the_details_of_a_score_and_changes_table),
        cmocka_unit_test(odd_names_show_sensibly),
        cmocka_unit_test(the_widest_names_and_largest_numbers_fit),
        cmocka_unit_test(a_typed_name_is_trimmed_limited_and_kept),
        cmocka_unit_test(the_last_name_is_offered_and_typing_replaces_it),
        cmocka_unit_test(each_device_spells_a_name_on_the_screen),
        cmocka_unit_test(every_page_of_the_manual_plays_through),
        cmocka_unit_test(the_manual_shows_the_star_bar_and_says_how_the_selection_moves),
        cmocka_unit_test(the_controls_page_follows_the_device_and_its_bindings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
