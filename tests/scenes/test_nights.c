/* The story from the first click to the closing, through the real scenes. */
#include "driver.h"

#include "scenes/game/play.h"
#include "view/kitchen/view_state.h"

#include <string.h>

enum { LONGEST_NIGHT = 15 * 60 * TICKS_PER_SECOND, MOST_RETRIES = 10 };

static bool is_on(const Driver *driver, const char *scene)
{
    return strcmp(driver_scene(driver), scene) == 0;
}

static void begin_story(Driver *driver)
{
    driver_choose(driver, "title.story");
    driver_choose(driver, "common.easy");
    assert_scene(driver, "cutscene");
    driver_key(driver, SDL_SCANCODE_ESCAPE);
    driver_settle(driver);
}

/* From a night's boss scene or card to its winning receipt. */
static void win_night(Driver *driver, int night)
{
    if (night % NIGHTS_PER_WEEK == 0) {
        assert_scene(driver, "cutscene");
        driver_key(driver, SDL_SCANCODE_ESCAPE);
    }
    driver_choose(driver, "briefing.begin");
    assert_int_equal(driver_kitchen(driver)->setup.night.number, night);
    driver_play(driver, BOT_EXPERT, LONGEST_NIGHT);
    for (int retries = 0; driver_shows(driver, "results.retry"); retries++) {
        assert_true(retries < MOST_RETRIES);
        driver_choose(driver, "results.retry");
        driver_play(driver, BOT_EXPERT, LONGEST_NIGHT);
    }
    if (night % NIGHTS_PER_WEEK == 0) {
        driver_wait(driver, 4);
        driver_choose(driver, "gifts.thanks");
    }
    assert_scene(driver, "results");
    assert_int_equal(story_nights_won(&driver->app->session.profile.story), night);
}

TEST(new_game_purchase_quit_continue_last_boss_closing_menu)
{
    Driver driver;
    driver_start(&driver, "story");
    driver.hurried = true;
    begin_story(&driver);
    int night = 1;
    win_night(&driver, night);
    while (driver.app->session.profile.story.wallet.money < 500) {
        driver_choose(&driver, "results.next");
        win_night(&driver, ++night);
    }
    int money = driver.app->session.profile.story.wallet.money;
    driver_choose(&driver, "common.shop");
    driver_buy(&driver, "tip_jar", &driver.app->session.profile.story.wallet);
    assert_true(driver.app->session.profile.story.wallet.money < money);
    money = driver.app->session.profile.story.wallet.money;
    driver_close(&driver);

    driver_open(&driver);
    assert_int_equal(driver.app->session.profile.story.wallet.money, money);
    assert_int_equal(driver.app->session.profile.story.wallet.gear.of[GEAR_TIP_JAR], 1);
    driver_choose(&driver, "title.story");
    driver_choose(&driver, "flow.continue");
    driver_choose(&driver, "map.play");
    while (++night < MAX_NIGHTS) {
        win_night(&driver, night);
        driver_choose(&driver, "results.next");
    }
    win_night(&driver, MAX_NIGHTS);
    driver_choose(&driver, "results.the_end");
    for (int clicks = 0; is_on(&driver, "cutscene"); clicks++) {
        assert_true(clicks < 100);
        driver_click(&driver, box_centre(SCREEN_BOX));
        driver_settle(&driver);
    }
    assert_scene(&driver, "roll");
    driver_choose(&driver, "story.skip_mouse");
    assert_scene(&driver, "title");
    assert_int_equal(driver.app->session.profile.tables[MODE_STORY].count, 1);
    assert_int_equal(driver.app->session.profile.bests.count, MAX_NIGHTS);
    driver_close(&driver);
}

TEST(a_lost_night_costs_nothing_and_retries_on_a_new_board)
{
    Driver driver;
    driver_start(&driver, "story loss");
    begin_story(&driver);
    driver_choose(&driver, "briefing.begin");
    uint64_t seed = driver_kitchen(&driver)->seed;
    driver_play(&driver, BOT_EXPERT, 10 * TICKS_PER_SECOND);
    driver_click(&driver, box_centre(CHEF_BOX));
    driver_play(&driver, BOT_IDLE, LONGEST_NIGHT);
    assert_true(driver_shows(&driver, "results.menu"));
    driver_choose(&driver, "results.retry");
    assert_true(driver_kitchen(&driver)->seed != seed);
    assert_int_equal(driver_kitchen(&driver)->gear.of[GEAR_SHELLS], 2);
    assert_int_equal(story_nights_won(&driver.app->session.profile.story), 0);
    driver_close(&driver);
}

TEST(the_first_customer_waits_for_the_first_dish)
{
    Driver driver;
    driver_start(&driver, "story lesson");
    begin_story(&driver);
    driver_choose(&driver, "briefing.begin");
    driver_play(&driver, BOT_IDLE, 120 * TICKS_PER_SECOND);
    assert_scene(&driver, "play");
    assert_true(driver_shows(&driver, "ui/hand"));
    assert_true(lane_front(&driver_kitchen(&driver)->lane)->place < LANE_LENGTH / 2);
    driver_close(&driver);
}

/* Were time to stand still for him, the fluster would last, and nothing that he made be served. */
TEST(the_first_lesson_lets_a_fluster_pass)
{
    enum { SWAPS_TO_A_CHAIN = 3, LONGEST_WAIT = 30 };
    Driver driver;
    driver_start(&driver, "story fluster");
    begin_story(&driver);
    driver_choose(&driver, "briefing.begin");
    driver_play(&driver, BOT_IDLE, 120 * TICKS_PER_SECOND);
    Play *play = (Play *)stack_top(&driver.app->stack);
    Kitchen *kitchen = &play->game->kitchen;
    const Coach *coach = &play->view->coach;
    kitchen->chef.flustered = kitchen->setup.tuning.serving.fluster_limit;
    int swaps = 0;
    bool told_why = false;
    for (int second = 0; coach->lesson == LESSON_SWAP; second++) {
        assert_true(second < LONGEST_WAIT);
        Hint hint = coach->hint;
        if (hint.first != NO_TILE) {
            driver_click_cell(&driver, worktop_find(&kitchen->worktop, hint.first));
            driver_click_cell(&driver, worktop_find(&kitchen->worktop, hint.second));
            swaps++;
        }
        driver_wait(&driver, 1);
        told_why |= driver_shows(&driver, "play.still_flustered");
    }
    assert_in_range(swaps, 1, SWAPS_TO_A_CHAIN);
    assert_true(told_why);
    assert_int_equal(kitchen->outcome, OUTCOME_PLAYING);
    driver_close(&driver);
}

TEST(going_back_from_the_last_receipt_still_shows_the_closing)
{
    Driver driver;
    driver_start(&driver, "story ending");
    Setup setup =
        rulebook_night(&driver.app->content.rulebook, MAX_NIGHTS, DIFFICULTY_NORMAL, &(Gear){0});
    driver.app->result =
        (GameResult){{.setup = setup, .outcome = OUTCOME_WON}, .earned = true, .rank = -1};
    driver.app->request = request_for(MODE_STORY, MAX_NIGHTS);
    flow_results(driver.app);
    driver_settle(&driver);
    driver_key(&driver, SDL_SCANCODE_ESCAPE);
    driver_settle(&driver);
    assert_scene(&driver, "cutscene");
    driver_close(&driver);
}

TEST(new_game_asks_before_it_overwrites)
{
    Driver driver;
    driver_start(&driver, "story again");
    begin_story(&driver);
    driver.app->session.profile.story.wallet.money = 77;
    driver_close(&driver);

    driver_open(&driver);
    driver_choose(&driver, "title.story");
    driver_choose(&driver, "flow.new_game");
    driver_key(&driver, SDL_SCANCODE_RETURN); /* the safe answer is the one in focus */
    assert_scene(&driver, "title");
    assert_int_equal(driver.app->session.profile.story.wallet.money, 77);
    driver_choose(&driver, "title.story");
    driver_choose(&driver, "flow.new_game");
    driver_choose(&driver, "flow.erase_story");
    driver_choose(&driver, "common.hard");
    assert_int_equal(driver.app->session.profile.story.wallet.money, 0);
    assert_int_equal(driver.app->session.profile.story.difficulty, DIFFICULTY_HARD);
    driver_close(&driver);
}

TEST(closing_on_the_winning_tick_pays_exactly_once)
{
    Driver driver;
    driver_start(&driver, "story close");
    begin_story(&driver);
    driver_choose(&driver, "briefing.begin");
    Game *game = stack_game(&driver.app->stack);
    Bot bot = bot_start(BOT_EXPERT, 1);
    while (game->kitchen.door.finished < game->kitchen.door.shift.customers - 1) {
        game_tick(game, bot_think(&bot, &game->kitchen), NULL);
    }
    game->request.by_bot = true;
    game->bot = bot;
    while (game->kitchen.outcome == OUTCOME_PLAYING) {
        driver_tick(&driver);
    }
    int made = game->kitchen.tally.money;
    driver_close(&driver);

    driver_open(&driver);
    assert_int_equal(driver.app->session.profile.story.wallet.money, made);
    assert_int_equal(story_nights_won(&driver.app->session.profile.story), 1);
    assert_false(driver.app->session.profile.suspended[MODE_STORY].present);
    driver_close(&driver);
}

TEST(confirming_on_every_frame_neither_pays_nor_buys_twice)
{
    Driver driver;
    driver_start(&driver, "story mash");
    for (int frames = 0; !is_on(&driver, "play"); frames++) {
        assert_true(frames < 2000);
        driver_key(&driver, SDL_SCANCODE_RETURN);
        driver_tick(&driver);
    }
    driver_play(&driver, BOT_EXPERT, LONGEST_NIGHT);
    const Wallet *wallet = &driver.app->session.profile.story.wallet;
    int money = wallet->money;
    assert_int_equal(money, driver.app->session.profile.story.nights[0].best_take);
    while (!is_on(&driver, "play")) {
        driver_key(&driver, SDL_SCANCODE_RETURN);
        driver_tick(&driver);
    }
    assert_int_equal(driver_kitchen(&driver)->setup.night.number, 2);
    assert_int_equal(wallet->money, money);
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(new_game_purchase_quit_continue_last_boss_closing_menu),
        cmocka_unit_test(a_lost_night_costs_nothing_and_retries_on_a_new_board),
        cmocka_unit_test(the_first_customer_waits_for_the_first_dish),
        cmocka_unit_test(the_first_lesson_lets_a_fluster_pass),
        cmocka_unit_test(going_back_from_the_last_receipt_still_shows_the_closing),
        cmocka_unit_test(new_game_asks_before_it_overwrites),
        cmocka_unit_test(closing_on_the_winning_tick_pays_exactly_once),
        cmocka_unit_test(confirming_on_every_frame_neither_pays_nor_buys_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
