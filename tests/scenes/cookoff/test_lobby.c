/* A Cook-off on one screen, from the title to a rematch, by every device. */
#include "scenes/steps/cookoff_steps.h"

enum { PAD_1 = DEVICE_ID_FIRST_PAD, PAD_2, VIKING = 2, SUSHI = 4, TOP_HAT = 2 };

static App *open_lobby(Driver *driver, const char *name)
{
    driver_start(driver, name);
    mute_trophies(driver->app);
    go_to_cookoff(driver, "lobby.here");
    assert_scene(driver, "lobby");
    return driver->app;
}

static void confirm(Driver *driver)
{
    driver_act(driver, ACTION_CONFIRM);
    driver_settle(driver);
}

static void choose_by_keys(Driver *driver, DeviceId device, int id)
{
    steer_to(driver, device, id);
    confirm(driver);
}

static int commands_of(const Bout *bout, int seat)
{
    const Track *track = &bout->recording.tracks[seat];
    int count = 0;
    for (int tick = 0; tick < track->ticks; tick++) {
        count += track_command_at(track, tick).type != COMMAND_NONE;
    }
    return count;
}

static void wait_for_cooking(Driver *driver)
{
    assert_scene(driver, "match");
    for (int tick = 0; tick < COUNTDOWN_TICKS + TICKS_PER_SECOND; tick++) {
        driver_tick(driver);
    }
}

TEST(two_pads_go_from_the_title_to_a_rematch)
{
    Driver driver;
    driver_start(&driver, "lobby pads");
    App *app = driver.app;
    SDL_Joystick *first = use_pad(&driver, NULL);
    driver_photograph(&driver, "cookoff_title");
    driver_choose(&driver, "title.cookoff");
    driver_photograph(&driver, "cookoff_menu");
    driver_choose(&driver, "lobby.here");
    driver_photograph(&driver, "lobby_empty");
    confirm(&driver);
    SDL_Joystick *second = use_pad(&driver, NULL);
    confirm(&driver);
    steer_to(&driver, PAD_2, row_id(1, ROW_HANDICAP));
    driver_act(&driver, ACTION_RIGHT);
    driver_act(&driver, ACTION_RIGHT);
    driver_photograph(&driver, "lobby_handicap");
    choose_by_keys(&driver, PAD_2, row_id(1, ROW_READY));
    choose_by_keys(&driver, PAD_2, START);
    assert_scene(&driver, "lobby"); /* the first is not ready */
    use_pad(&driver, first);
    confirm(&driver);
    confirm(&driver);

    wait_for_cooking(&driver);
    use_pad(&driver, second);
    driver_act(&driver, ACTION_PICK);
    driver_wait(&driver, 0.2);
    assert_int_equal(commands_of(app->contest.bout, 0), 0);
    assert_true(commands_of(app->contest.bout, 1) > 0);
    uint64_t seed = app->contest.bout->match.setup.seed;
    play_out(&driver);
    assert_int_equal(match_winner(&app->contest.bout->match), 1);
    assert_int_equal(app->session.profile.career.of[STAT_MATCHES_WON], 1);

    driver_choose(&driver, "match.rematch");
    assert_scene(&driver, "match");
    const MatchSetup *again = &app->contest.bout->match.setup;
    assert_true(again->seed != seed);
    assert_int_equal(again->entrants[0].handicap, 0);
    assert_int_equal(again->entrants[1].handicap, 2);
    SDL_JoystickClose(first);
    driver_close(&driver);
}

TEST(start_on_a_pad_goes_on_and_seats_outlast_a_stray_back)
{
    Driver driver;
    open_lobby(&driver, "lobby start");
    click_control(&driver, row_id(1, ROW_ADD_BOT));
    use_pad(&driver, NULL);
    for (int i = 0; i < 3; i++) {
        driver_button(&driver, SDL_CONTROLLER_BUTTON_START);
    }
    driver_settle(&driver);
    play_out(&driver);
    driver_act(&driver, ACTION_BACK);
    driver_choose(&driver, "lobby.here");
    assert_int_equal(place_at(&driver, 0)->device, PAD_1);
    driver_key(&driver, SDL_SCANCODE_ESCAPE);
    driver_choose(&driver, "lobby.here");
    assert_int_equal(place_at(&driver, 0)->sitter, SITTER_NONE);
    driver_close(&driver);
}

TEST(a_pointer_alone_can_do_everything)
{
    for (Device device = DEVICE_MOUSE; device <= DEVICE_TOUCH; device++) {
        Driver driver;
        App *app = open_lobby(&driver, "lobby pointer");
        driver.device = device;
        click_control(&driver, row_id(2, ROW_JOIN));
        click_control(&driver, START);
        assert_true(driver_shows(&driver, "lobby.needs_rival"));
        click_control(&driver, row_id(2, ROW_READY));
        click_control(&driver, row_id(2, ROW_NAME));
        driver_choose(&driver, "Z");
        driver_choose(&driver, "name.done");
        click_control(&driver, row_id(0, ROW_ADD_BOT));
        click_control(&driver, row_id(0, ROW_STRENGTH) + LESS_ARROW);
        click_control(&driver, START);
        assert_scene(&driver, "match");
        const Bout *bout = app->contest.bout;
        assert_int_equal(bout->match.setup.seat_count, 2);
        assert_int_equal(bout->bots[0].kind, BOT_NOVICE);
        assert_int_equal(bout->cooks[1], COOK_PLAYER);
        assert_string_equal(bout->match.setup.entrants[1].name, "Z");
        driver_close(&driver);
    }
}

TEST(keys_or_a_pad_alone_can_fill_every_seat_and_leave_again)
{
    for (Device device = DEVICE_KEYBOARD; device <= DEVICE_PAD; device++) {
        Driver driver;
        App *app = open_lobby(&driver, "lobby keys");
        DeviceId id = device == DEVICE_PAD ? PAD_1 : DEVICE_ID_RIGHT_KEYS;
        driver.device = device;
        confirm(&driver);
        for (int seat = 1; seat < MAX_SEATS; seat++) {
            choose_by_keys(&driver, id, row_id(seat, ROW_ADD_BOT));
            driver_act(&driver, ACTION_RIGHT);
            assert_int_equal(place_at(&driver, seat)->strength, 3);
        }
        choose_by_keys(&driver, id, row_id(3, ROW_LEAVE));
        assert_int_equal(lineup_count(&app->contest.lineup, SITTER_BOT), 2);
        driver_act(&driver, ACTION_BACK);
        driver_act(&driver, ACTION_BACK);
        driver_settle(&driver);
        assert_scene(&driver, "cookoff");
        driver_close(&driver);
    }
}

TEST(each_device_steers_only_its_own_seat)
{
    Driver driver;
    App *app = open_lobby(&driver, "lobby own seats");
    driver_key(&driver, SDL_SCANCODE_SPACE);
    driver_key(&driver, SDL_SCANCODE_RETURN);
    click_control(&driver, row_id(2, ROW_JOIN));
    driver_key(&driver, SDL_SCANCODE_SPACE);
    driver_key(&driver, SDL_SCANCODE_RETURN);
    driver_photograph(&driver, "lobby_keys");
    Lineup before = app->contest.lineup;
    click_control(&driver, row_id(0, ROW_READY));
    click_control(&driver, row_id(1, ROW_LEAVE));
    driver_button(&driver, SDL_CONTROLLER_BUTTON_B); /* a bystander's */
    assert_memory_equal(&before, &app->contest.lineup, sizeof before);

    Random random = random_seeded(1, 0);
    const SDL_Scancode steps[] = {SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D};
    for (int i = 0; i < 60; i++) {
        driver_key(&driver, steps[random_below(&random, COUNT_OF(steps))]);
        int focus = lobby_focus((Lobby *)stack_top(&app->stack), DEVICE_ID_LEFT_KEYS);
        assert_true(focus < FIRST_ROW || seat_of_id(focus) == 0 || seat_of_id(focus) == 3);
    }
    click_control(&driver, START);
    wait_for_cooking(&driver);
    driver_key(&driver, SDL_SCANCODE_SPACE);
    driver_wait(&driver, 0.2);
    for (int seat = 0; seat < 3; seat++) {
        assert_int_equal(commands_of(app->contest.bout, seat) > 0, seat == 0);
    }
    driver_close(&driver);
}

TEST(a_new_handicap_has_to_be_agreed_to)
{
    Driver driver;
    open_lobby(&driver, "lobby terms");
    driver_key(&driver, SDL_SCANCODE_SPACE);
    driver_key(&driver, SDL_SCANCODE_SPACE);
    click_control(&driver, row_id(1, ROW_JOIN));
    assert_true(place_at(&driver, 0)->ready);
    click_control(&driver, row_id(1, ROW_HANDICAP));
    click_control(&driver, START);
    assert_scene(&driver, "lobby");
    driver_close(&driver);
}

TEST(an_unplugged_pad_gets_its_own_seat_back)
{
    Driver driver;
    App *app = open_lobby(&driver, "lobby unplugged");
    driver_key(&driver, SDL_SCANCODE_SPACE);
    driver_key(&driver, SDL_SCANCODE_SPACE);
    use_pad(&driver, NULL);
    confirm(&driver);
    confirm(&driver);
    unplug_pad(&driver);
    assert_true(driver_shows(&driver, "lobby.unplugged"));
    driver.device = DEVICE_MOUSE;
    click_control(&driver, START);
    assert_scene(&driver, "lobby");
    use_pad(&driver, NULL);
    confirm(&driver);
    assert_int_equal(lineup_count(&app->contest.lineup, SITTER_PLAYER), 2);
    assert_true(place_at(&driver, 1)->ready);
    unplug_pad(&driver);
    driver.device = DEVICE_MOUSE;
    click_control(&driver, row_id(1, ROW_LEAVE)); /* anyone may clear it away */
    assert_int_equal(place_at(&driver, 1)->sitter, SITTER_NONE);
    driver_close(&driver);
}

TEST(only_costumes_come_from_the_shop_and_choices_are_remembered)
{
    Driver driver;
    App *app = open_lobby(&driver, "lobby memory");
    Profile *profile = &app->session.profile;
    profile->arcade.gear.of[GEAR_BARRICADE] = 1;
    profile->arcade.owned[GEAR_CHEF_COSTUME] = 1 << VIKING;
    profile_begin_story(profile, &app->content.rulebook, DIFFICULTY_NORMAL);
    profile->story.wallet.owned[GEAR_CHEF_COSTUME] = 1 << SUSHI;
    profile->story.wallet.owned[GEAR_ZOMBIE_COSTUME] = 1 << TOP_HAT;
    click_control(&driver, row_id(0, ROW_JOIN));
    const int costumes[] = {VIKING, SUSHI, 0, VIKING};
    for (int i = 0; i < COUNT_OF(costumes); i++) {
        click_control(&driver, row_id(0, ROW_COSTUME) + MORE_ARROW);
        assert_int_equal(place_at(&driver, 0)->entrant.chef_costume, costumes[i]);
    }
    click_control(&driver, row_id(0, ROW_HATS));
    click_control(&driver, row_id(0, ROW_NAME));
    driver_type(&driver, "Zoë {1}");
    driver_key(&driver, SDL_SCANCODE_RETURN);
    driver_settle(&driver);
    for (int seat = 1; seat < MAX_SEATS; seat++) {
        click_control(&driver, row_id(seat, ROW_ADD_BOT));
    }
    driver_photograph(&driver, "lobby_bots");
    click_control(&driver, START);
    assert_int_equal(app->contest.bout->match.seats[0].kitchen.gear.of[GEAR_BARRICADE], 0);
    profile->story.wallet.owned[GEAR_ZOMBIE_COSTUME] = 0; /* as when a new story is begun */
    driver_close(&driver);

    driver_open(&driver);
    go_to_cookoff(&driver, "lobby.here");
    driver_key(&driver, SDL_SCANCODE_RETURN);
    assert_string_equal(place_at(&driver, 0)->entrant.name, "Zoë {1}");
    assert_int_equal(place_at(&driver, 0)->entrant.chef_costume, VIKING);
    assert_int_equal(place_at(&driver, 0)->entrant.zombie_costume, 0);
    driver_key(&driver, SDL_SCANCODE_SPACE); /* a friend takes a bot's place */
    assert_int_equal(lineup_count(&driver.app->contest.lineup, SITTER_BOT), 2);
    driver_close(&driver);
}

TEST(the_last_match_and_the_last_foul_can_be_watched_on_a_later_visit)
{
    Driver driver;
    App *app = open_lobby(&driver, "lobby replays");
    char path[PATH_SIZE];
    Problem problem;
    assert_true(saves_match_path(app->session.saves, LAST_GAME, path, &problem));
    os_remove(path);
    click_control(&driver, row_id(0, ROW_JOIN));
    click_control(&driver, row_id(1, ROW_ADD_BOT));
    click_control(&driver, START);
    wait_for_cooking(&driver);
    driver_drop(&driver, TEST_ASSETS "/text/index.json");
    assert_scene(&driver, "match");
    app->contest.bout->foul = FOUL_DRIFT;
    play_out(&driver);
    driver_close(&driver);

    driver_open(&driver);
    driver_choose(&driver, "title.cookoff");
    driver_photograph(&driver, "cookoff_menu_full");
    const char *const buttons[] = {"lobby.watch_last", "lobby.watch_foul"};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        driver_choose(&driver, buttons[i]);
        assert_scene(&driver, "match_viewer");
        stack_pop(&driver.app->stack);
    }
    driver_drop(&driver, path);
    driver_settle(&driver);
    assert_scene(&driver, "match_viewer");
    driver_close(&driver);

    driver.launch.replay = path;
    driver_open(&driver);
    assert_scene(&driver, "match_viewer");
    driver_close(&driver);
}

static void wait_for_window(Driver *driver)
{
    driver_wait(driver, 0.2);
    while (canvas_busy(driver->app->frontend.canvas)) {
        driver_wait(driver, 0.1);
    }
}

static bool is_wide(const App *app)
{
    Box extent = canvas_extent(app->frontend.canvas);
    return extent.w > extent.h;
}

TEST(a_narrow_window_is_wide_for_two_players_until_they_are_back_in_the_lobby)
{
    Driver driver;
    App *app = open_lobby(&driver, "lobby wide");
    driver_resize(&driver, 340, 500);
    click_control(&driver, row_id(0, ROW_JOIN));
    driver_key(&driver, SDL_SCANCODE_SPACE);
    driver_key(&driver, SDL_SCANCODE_SPACE);
    driver_choose(&driver, "lobby.start");
    play_out(&driver);
    wait_for_window(&driver);
    assert_true(is_wide(app));
    assert_int_equal(app->session.profile.settings.of[SETTING_WINDOW_WIDTH], 340);
    driver_choose(&driver, "match.lobby");
    wait_for_window(&driver);
    assert_false(is_wide(app));
    assert_int_equal(canvas_window(app->frontend.canvas).height, 500);
    driver_close(&driver);
}

TEST(a_remembered_handicap_has_to_be_agreed_to)
{
    Driver driver;
    App *app = open_lobby(&driver, "lobby late handicap");
    app->session.profile.cookoff.chefs[1].handicap = MAX_HANDICAP;
    click_control(&driver, row_id(0, ROW_JOIN));
    click_control(&driver, row_id(0, ROW_READY));
    driver_key(&driver, SDL_SCANCODE_SPACE);
    assert_false(place_at(&driver, 0)->ready);
    driver_close(&driver);
}

TEST(a_finger_that_is_wide_of_an_arrow_still_steps_its_way)
{
    Driver driver;
    App *app = open_lobby(&driver, "lobby finger");
    app->session.profile.cookoff.chefs[0].handicap = 2;
    driver.device = DEVICE_TOUCH;
    click_control(&driver, row_id(0, ROW_JOIN));
    driver_click(&driver, (Vec){56, 157});
    assert_int_equal(place_at(&driver, 0)->entrant.handicap, 1);
    driver_close(&driver);
}

TEST(a_card_that_was_drawn_for_another_sitter_does_nothing)
{
    static const Row rows[] = {ROW_NAME, ROW_COSTUME, ROW_HANDICAP, ROW_READY};
    Driver driver;
    App *app = open_lobby(&driver, "lobby stale");
    const Lobby *lobby = (const Lobby *)stack_top(&app->stack);
    click_control(&driver, row_id(0, ROW_JOIN));
    assert_false(lobby_allows(lobby, DEVICE_ID_MOUSE, row_id(0, ROW_JOIN)));
    assert_false(lobby_allows(lobby, DEVICE_ID_MOUSE, row_id(0, ROW_ADD_BOT)));
    click_control(&driver, row_id(0, ROW_LEAVE));
    for (int i = 0; i < COUNT_OF(rows); i++) {
        assert_false(lobby_allows(lobby, DEVICE_ID_MOUSE, row_id(0, rows[i])));
    }
    click_control(&driver, row_id(0, ROW_ADD_BOT));
    assert_false(lobby_allows(lobby, DEVICE_ID_MOUSE, row_id(0, ROW_NAME)));
    driver_close(&driver);
}

TEST(every_arrow_is_as_high_as_a_button)
{
    enum { CARD_TOP = 48, READY_TOP = CARD_TOP + 139, HEIGHT = 36 };
    static const Row rows[] = {ROW_HANDICAP, ROW_HATS, ROW_COSTUME}; /* upwards */
    Driver driver;
    App *app = open_lobby(&driver, "lobby arrows");
    app->session.profile.arcade.owned[GEAR_CHEF_COSTUME] = 1 << VIKING;
    app->session.profile.arcade.owned[GEAR_ZOMBIE_COSTUME] = 1 << TOP_HAT;
    click_control(&driver, row_id(0, ROW_JOIN));
    const Lobby *lobby = (const Lobby *)stack_top(&app->stack);
    for (int above = 0; above < COUNT_OF(rows) * HEIGHT; above += 5) {
        driver_click(&driver, (Vec){20, (float)(READY_TOP - 1 - above)});
        assert_int_equal(lobby->explained, row_id(0, rows[above / HEIGHT]) + LESS_ARROW);
    }
    driver_close(&driver);
}

TEST(a_ready_player_reads_his_keys_whole_in_any_language)
{
    static const char *const languages[] = {"en", "de", "ru", "uk"};
    for (int i = 0; i < COUNT_OF(languages); i++) {
        Driver driver;
        driver_prepare(&driver, "lobby keys");
        driver.launch.language = languages[i];
        driver_open(&driver);
        go_to_cookoff(&driver, "lobby.here");
        for (int press = 0; press < 2; press++) {
            driver_key(&driver, SDL_SCANCODE_SPACE);
            driver_key(&driver, SDL_SCANCODE_RETURN);
        }
        driver_photograph(&driver, art_name("lobby_keys_%s", languages[i]).text);
        assert_true(driver_shows(&driver, "labels.key_space"));
        assert_true(driver_shows(&driver, "labels.key_backspace"));
        driver_close(&driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_pads_go_from_the_title_to_a_rematch),
        cmocka_unit_test(start_on_a_pad_goes_on_and_seats_outlast_a_stray_back),
        cmocka_unit_test(a_pointer_alone_can_do_everything),
        cmocka_unit_test(keys_or_a_pad_alone_can_fill_every_seat_and_leave_again),
        cmocka_unit_test(each_device_steers_only_its_own_seat),
        cmocka_unit_test(a_new_handicap_has_to_be_agreed_to),
        cmocka_unit_test(an_unplugged_pad_gets_its_own_seat_back),
        cmocka_unit_test(only_costumes_come_from_the_shop_and_choices_are_remembered),
        cmocka_unit_test(the_last_match_and_the_last_foul_can_be_watched_on_a_later_visit),
        cmocka_unit_test(a_narrow_window_is_wide_for_two_players_until_they_are_back_in_the_lobby),
        cmocka_unit_test(a_remembered_handicap_has_to_be_agreed_to),
        cmocka_unit_test(a_finger_that_is_wide_of_an_arrow_still_steps_its_way),
        cmocka_unit_test(a_card_that_was_drawn_for_another_sitter_does_nothing),
        cmocka_unit_test(every_arrow_is_as_high_as_a_button),
        cmocka_unit_test(a_ready_player_reads_his_keys_whole_in_any_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
