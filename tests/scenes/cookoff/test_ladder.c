/* The Cook-off's ladder, through its screens. */
#include "scenes/steps/cookoff_steps.h"

static int *rivals_beaten_by(const Driver *driver)
{
    return &driver->app->session.profile.career.of[STAT_RIVALS];
}

/* A bot stands in for the player until the last blow, against a rival who does nothing. */
static void win(Driver *driver)
{
    Bout *bout = driver->app->contest.bout;
    const Seat *rival = &bout->match.seats[1];
    bout_seat_bot(bout, 0, bot_start(BOT_REGULAR, 1));
    bout_seat_bot(bout, 1, bot_start(BOT_IDLE, 1));
    while (rival->standings.wins[0] < ROUNDS_TO_WIN - 1 ||
           rival->standings.phase != PHASE_COOKING || match_seat_is_cooking(rival)) {
        assert_false(bout_is_over(bout));
        driver_tick(driver);
    }
    bout_seat_player(bout, 0);
    play_out(driver);
}

TEST(rivals_are_unlocked_in_turn_and_stay_so)
{
    Driver driver;
    driver_start(&driver, "ladder");
    driver.app->session.profile.cookoff.chefs[0].handicap = MAX_HANDICAP;
    go_to_cookoff(&driver, "lobby.ladder");
    driver_choose(&driver, "zombies.sundae");
    assert_scene(&driver, "ladder");
    driver_choose(&driver, "zombies.glutton");
    assert_true(driver_shows(&driver, "lobby.glutton_taunt"));
    driver_choose(&driver, "lobby.accept");
    const MatchSetup *setup = &driver.app->contest.bout->match.setup;
    assert_int_equal(setup->entrants[0].handicap, 0);
    assert_int_equal(setup->entrants[1].boss, driver.app->content.rivals[0].boss);
    play_out(&driver);
    assert_true(driver_shows(&driver, "lobby.glutton_won"));
    assert_int_equal(*rivals_beaten_by(&driver), 0);
    driver_choose(&driver, "match.rematch");
    win(&driver);
    driver_photograph(&driver, "ladder_results");
    driver_choose(&driver, "lobby.next_rival");
    assert_true(driver_shows(&driver, "lobby.sundae_taunt"));
    driver_close(&driver);

    driver_open(&driver);
    driver.device = DEVICE_PAD;
    go_to_cookoff(&driver, "lobby.ladder");
    driver_photograph(&driver, "ladder");
    driver_choose(&driver, "zombies.sundae");
    assert_scene(&driver, "rival");
    driver_close(&driver);

    /* In another order, it is still the Glutton who has been beaten. */
    driver_open(&driver);
    Rival *rivals = driver.app->content.rivals;
    Rival glutton = rivals[0];
    rivals[0] = rivals[3];
    rivals[3] = glutton;
    go_to_cookoff(&driver, "lobby.ladder");
    assert_true(driver_shows(&driver, "lobby.glutton_style"));
    assert_false(driver_shows(&driver, "lobby.sundae_style"));
    driver_close(&driver);
}

TEST(beating_the_last_brings_the_finale_and_a_trophy)
{
    Driver driver;
    driver_start(&driver, "ladder finale");
    App *app = driver.app;
    const Achievement *trophy = rulebook_find_achievement(&app->content.rulebook, "best_in_town");
    for (int i = 0; i < app->content.rival_count - 1; i++) {
        app->session.profile.beaten[app->content.rivals[i].boss] = 1;
    }
    go_to_cookoff(&driver, "lobby.ladder");
    driver_choose(&driver, "zombies.mayor");
    driver_photograph(&driver, "rival");
    driver_choose(&driver, "lobby.accept");
    assert_false(career_has(&app->session.profile.career, trophy));
    win(&driver);
    assert_true(career_has(&app->session.profile.career, trophy));
    driver_choose(&driver, "lobby.to_finale");
    assert_scene(&driver, "champion");
    driver_wait(&driver, 2);
    driver_photograph(&driver, "champion");
    driver_choose(&driver, "common.ok");
    assert_scene(&driver, "ladder");
    driver_close(&driver);
}

TEST(the_menu_opens_how_to_play_at_the_cook_off)
{
    Driver driver;
    driver_start(&driver, "ladder manual");
    go_to_cookoff(&driver, "title.manual");
    assert_true(driver_shows(&driver, "manual.cookoff"));
    driver_photograph(&driver, "cookoff_manual");
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rivals_are_unlocked_in_turn_and_stay_so),
        cmocka_unit_test(beating_the_last_brings_the_finale_and_a_trophy),
        cmocka_unit_test(the_menu_opens_how_to_play_at_the_cook_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
