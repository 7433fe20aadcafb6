/* What each mode's descriptor makes of the play screen. */
#include "screen.h"

#include "bots/bot.h"
#include "kitchen/view_state.h"
#include "modes/mode_view.h"

static void wait_seconds(Screen *screen, int seconds)
{
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        screen_tick(screen, NO_COMMAND);
    }
}

/* Has a bot finish the game, and returns whether those words are then the verdict. */
static bool ends_with(Screen *screen, Bot bot, const char *key)
{
    while (screen->kitchen.outcome == OUTCOME_PLAYING) {
        screen_tick(screen, bot_think(&bot, &screen->kitchen));
    }
    kitchen_view_update(screen->view, 1, 0);
    return screen_shows(screen, say(&screen->frontend, key));
}

TEST(an_empty_descriptor_shows_a_whole_game)
{
    static const ModeView empty = {0};
    Screen *screen = screen_open();
    screen_begin_night(screen, 1);
    screen->view->mode = &empty;
    wait_seconds(screen, 1);
    assert_true(screen_shows(screen, "lanes/diner"));
    assert_true(screen_shows(screen, "ui/points"));
    assert_true(screen_shows(screen, say_number(&screen->frontend, "common.wave", 1).text));
    assert_true(screen_shows(screen, phrase_time(TICKS_PER_SECOND).text));
    assert_true(ends_with(screen, bot_start(BOT_EXPERT, 1), "play.won"));
    screen_close(screen);
}

static void assert_setting(Screen *screen, const char *backdrop, const char *music)
{
    assert_true(screen_shows(screen, backdrop));
    assert_string_equal(kitchen_view_music(&screen->kitchen), music);
}

TEST(each_mode_has_its_room_and_its_music)
{
    Screen *screen = screen_open();
    screen_begin_arcade(screen);
    assert_setting(screen, "lanes/diner", "play_a");
    screen->kitchen.door.wave = 3;
    assert_setting(screen, "lanes/diner", "play_b");
    screen_begin_night(screen, NIGHTS_PER_WEEK);
    assert_setting(screen, "lanes/diner", "play_b");
    screen_begin_night(screen, NIGHTS_PER_WEEK + 1);
    assert_setting(screen, "lanes/frost", "play_a");
    screen_begin(screen, rulebook_truck(&screen->rulebook));
    assert_setting(screen, "lanes/truck", "play_b");
    screen_begin(screen, rulebook_daily(&screen->rulebook, 1));
    assert_setting(screen, "lanes/daily", "play_a");
    screen_begin_puzzle(screen, 1);
    assert_setting(screen, "lanes/cold", "story");
    screen_close(screen);
}

TEST(a_boss_brings_his_own_music)
{
    Screen *screen = screen_open();
    screen_begin_night(screen, NIGHTS_PER_WEEK);
    Setup setup = screen->kitchen.setup;
    setup.shift.boss_after = 0;
    setup.shift.debut = NO_TYPE;
    screen_begin(screen, setup);
    while (screen->kitchen.lane.count == 0) {
        screen_tick(screen, NO_COMMAND);
    }
    assert_string_equal(kitchen_view_music(&screen->kitchen), "boss");
    screen_close(screen);
}

TEST(a_mode_has_its_own_verdicts_but_a_bite_is_always_a_bite)
{
    Screen *screen = screen_open();
    Bot thrifty = bot_start(BOT_EXPERT, 1);
    thrifty.refuelling = REFUEL_NEVER;
    screen_begin(screen, rulebook_truck(&screen->rulebook));
    assert_true(ends_with(screen, thrifty, "play.out_of_gas"));
    screen_begin(screen, rulebook_truck(&screen->rulebook));
    assert_true(ends_with(screen, bot_start(BOT_IDLE, 1), "play.lost"));
    screen_begin_puzzle(screen, 1);
    assert_true(ends_with(screen, bot_start(BOT_EXPERT, 1), "play.solved"));
    screen_close(screen);
}

TEST(a_puzzle_left_alone_comes_to_rest_and_keeps_its_hint)
{
    Screen *screen = screen_open();
    screen_begin_puzzle(screen, 1);
    kitchen_view_suggest(screen->view, screen->puzzles.sheets[0].solution.moves[0]);
    assert_true(screen_shows(screen, "ui/hand"));
    assert_true(screen->frontend.moving);
    wait_seconds(screen, 9);
    assert_true(screen_shows(screen, "ui/hand"));
    assert_false(screen->frontend.moving);

    screen_begin_arcade(screen);
    assert_false(screen_shows(screen, "ui/hand"));
    kitchen_view_update(screen->view, 9, 0);
    assert_false(screen_shows(screen, "ui/hand"));
    assert_true(screen->frontend.moving);
    screen_close(screen);
}

/* Sets the night's money, and counts the stars that fly from the till over the next few seconds. */
static int stars_cheered_at(Screen *screen, int money)
{
    int stars = 0;
    screen->kitchen.tally.money = money;
    for (int frame = 0; frame < 5 * TICKS_PER_SECOND; frame++) {
        screen->view->particles.count = 0;
        kitchen_view_update(screen->view, 1.0f / TICKS_PER_SECOND, 0);
        stars += screen->view->particles.count;
    }
    return stars;
}

TEST(each_star_is_cheered_once_even_if_the_night_is_resumed)
{
    Screen *screen = screen_open();
    screen_begin_night(screen, 2);
    const int *needed = screen->kitchen.setup.stars;
    assert_int_equal(stars_cheered_at(screen, needed[0] - 1), 0);
    assert_int_equal(stars_cheered_at(screen, needed[0]), 2);
    screen_resume(screen);
    assert_int_equal(screen->view->particles.count, 0);
    assert_int_equal(stars_cheered_at(screen, needed[1] - 1), 0);
    assert_int_equal(stars_cheered_at(screen, needed[1]), 3);
    screen_close(screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_descriptor_shows_a_whole_game),
        cmocka_unit_test(each_mode_has_its_room_and_its_music),
        cmocka_unit_test(a_boss_brings_his_own_music),
        cmocka_unit_test(a_mode_has_its_own_verdicts_but_a_bite_is_always_a_bite),
        cmocka_unit_test(a_puzzle_left_alone_comes_to_rest_and_keeps_its_hint),
        cmocka_unit_test(each_star_is_cheered_once_even_if_the_night_is_resumed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
