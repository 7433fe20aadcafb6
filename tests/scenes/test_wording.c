/* The screens around play say what they mean. */
#include "steps/specials_steps.h"

#include "scenes/shop.h"

static const char *const PUZZLE_ROWS = ".......\n.......\n.......\n.......\n.......\n"
                                       "B.E.B.E\nB.E.B.E\n";

static GameResult result_of(const Driver *driver, Mode mode, int money)
{
    GameRequest request = {.mode = mode, .level = mode == MODE_STORY, .practice = true};
    Game *game = game_new(request, (Occasion){0}, &driver->app->content, NULL);
    GameResult result = {.kitchen = game->kitchen, .earned = true, .rank = -1};
    game_free(game);
    result.pace.speed = FULL_SPEED;
    result.kitchen.outcome = mode == MODE_STORY ? OUTCOME_WON : OUTCOME_BITTEN;
    result.kitchen.tally = (Tally){.score = 2480, .money = money, .fed = 12, .doubles = 3};
    result.payout.paid = money;
    return result;
}

static void print_receipt(Driver *driver, GameResult result, const char *photograph)
{
    driver_settle(driver);
    driver->app->result = result;
    driver->app->request = request_for(result.kitchen.setup.mode, 1);
    flow_results(driver->app);
    driver_wait(driver, 4);
    driver_photograph(driver, photograph);
}

static Box box_of(const Driver *driver, Phrase words)
{
    Box box;
    assert_true(canvas_find(driver->app->frontend.canvas, words.text, &box));
    return box;
}

TEST(a_receipt_says_how_short_of_a_star_it_fell_and_puts_the_wallet_last)
{
    Driver driver;
    driver_start(&driver, "wording_story");
    const Frontend *frontend = &driver.app->frontend;
    GameResult result = result_of(&driver, MODE_STORY, 181);
    result.payout = (Payout){.paid = 40, .stars = 1, .next_star = 200};
    result.wallet = 640;
    print_receipt(&driver, result, "receipt_short");
    assert_true(box_of(&driver, say_count(frontend, "results.next_star", 19)).y <
                box_of(&driver, say_number(frontend, "modes.story_wallet", 640)).y);
    assert_true(driver_shows(&driver, "ui/points"));
    assert_false(driver_shows(&driver, "ui/score_star"));
    result.payout.paid = 0;
    print_receipt(&driver, result, "receipt_unpaid");
    assert_true(driver_shows(&driver, "results.under_best"));
    driver_close(&driver);
}

TEST(a_receipt_has_no_row_for_nothing)
{
    Driver driver;
    driver_start(&driver, "wording_zeros");
    print_receipt(&driver, result_of(&driver, MODE_TRUCK, 90), "receipt_truck");
    assert_true(driver_shows(&driver, "results.doubles"));
    assert_false(driver_shows(&driver, "results.bursts"));
    assert_false(driver_shows(&driver, "results.gas"));
    print_receipt(&driver, result_of(&driver, MODE_DAILY, 0), "receipt_daily");
    assert_false(driver_shows(&driver, "results.day_streak"));
    print_receipt(&driver, result_of(&driver, MODE_ARCADE, 0), "receipt_broke");
    assert_false(shows_number(&driver, "modes.arcade_wallet", 0));
    driver_close(&driver);
}

TEST(arcade_explains_its_wallet_and_its_receipt_opens_the_gadget_book)
{
    Driver driver;
    driver_start(&driver, "wording_arcade");
    GameResult result = result_of(&driver, MODE_ARCADE, 90);
    result.wallet = 310;
    result.kitchen.shelf.items[result.kitchen.shelf.count++].spot = OFF_SHELF + 1;
    print_receipt(&driver, result, "receipt_arcade");
    assert_true(driver_shows(&driver, "results.arcade_wallet_note"));
    driver_choose(&driver, "shelf.book");
    assert_scene(&driver, "gadgets");
    driver_choose(&driver, "ui/button_back");
    driver_choose(&driver, "common.shop");
    driver_photograph(&driver, "shop_arcade");
    assert_true(driver_shows(&driver, "shop.arcade_1") || driver_shows(&driver, "shop.arcade_2"));
    driver_close(&driver);
}

TEST(the_trucks_card_names_the_way_to_the_pump_for_each_device)
{
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Driver driver;
        start_at_specials(&driver, "wording_truck", device);
        driver_choose(&driver, "specials.truck");
        driver_photograph(&driver, art_name("truck_card_%d", (int)device).text);
        assert_int_equal(input_device(driver.app->frontend.input), device);
        Phrase note = say_prompt(&driver.app->frontend, "specials.truck_note", ACTION_BOOST);
        assert_true(driver_shows(&driver, note.text));
        driver_close(&driver);
    }
}

TEST(the_first_shop_has_one_lock_no_zero_figure_and_an_exit_that_leads_on)
{
    Driver driver;
    driver_start(&driver, "wording_shop");
    const Rulebook *rulebook = &driver.app->content.rulebook;
    Wallet wallet = {.money = 190, .gear = gear_starting(&rulebook->tuning)};
    Frontend *frontend = &driver.app->frontend;
    Phrase sign = say_number(frontend, "shop.next_night", 2);
    driver_settle(&driver);
    stack_push(&driver.app->stack, shop_scene(frontend, rulebook, &wallet, 2, sign.text),
               (Route){0});
    driver_settle(&driver);
    driver_photograph(&driver, "shop_first");
    int locks = 0;
    for (int night = 3; night <= rulebook->night_count; night++) {
        locks += shows_number(&driver, "common.night", night);
    }
    assert_int_equal(locks, 1);
    assert_true(driver_shows(&driver, "ui/button_play"));
    assert_false(driver_shows(&driver, "ui/button_exit"));
    driver_choose(&driver, "shop.tip_jar");
    driver_photograph(&driver, "shop_first_sheet");
    assert_false(shows_number(&driver, "shop.percent_more", 0));
    driver_close(&driver);
}

TEST(a_shelf_is_in_order_of_unlocking)
{
    Driver driver;
    driver_start(&driver, "wording_shelf");
    print_receipt(&driver, result_of(&driver, MODE_ARCADE, 0), "receipt_broke");
    driver_choose(&driver, "common.shop");
    const Shop *shop = &driver.app->content.rulebook.shop;
    const Item *end = shop->items + shop->count;
    for (const Item *a = shop->items; a < end; a++) {
        for (const Item *b = shop->items; b < end; b++) {
            if (a->shelf == SHELF_KITCHEN && b->shelf == SHELF_KITCHEN && a->night < b->night) {
                Vec sooner =
                    box_centre(box_of(&driver, phrase_of(art_name("icons/%s", a->id).text)));
                Vec later =
                    box_centre(box_of(&driver, phrase_of(art_name("icons/%s", b->id).text)));
                assert_true(fabsf(sooner.y - later.y) < 20 ? sooner.x < later.x
                                                           : sooner.y < later.y);
            }
        }
    }
    driver_close(&driver);
}

TEST(options_end_with_done_for_each_device)
{
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Driver driver;
        driver_start(&driver, "wording_options");
        driver.device = device;
        driver_choose(&driver, "title.options");
        driver_photograph(&driver, "options_done");
        assert_true(driver_shows(&driver, "title.credits"));
        driver_choose(&driver, "options.done");
        assert_scene(&driver, "title");
        driver_close(&driver);
    }
}

static void drop_puzzle(Driver *driver, const char *settings, const char *rows)
{
    char text[256];
    snprintf(text, sizeof text, "%s\n%s", settings, rows);
    write_file("data/wording_puzzle.txt", text);
    drop_file(driver, "data/wording_puzzle.txt");
    assert_scene(driver, "play");
}

TEST(a_wrong_par_is_told_and_put_right)
{
    static const struct {
        const char *settings, *told, *given;
        int par;
    } cases[] = {{"swaps: 1\ntilts: 1\npar: 1", "specials.par_raised", "1", 2},
                 {"swaps: 3\ntilts: 1\npar: 4", "specials.par_lowered", "4", 2},
                 {"swaps: 1\npar: 1", "specials.impossible", "1", 0},
                 {"swaps: 1\ntilts: 1\npar: 2", NULL, "2", 2}};
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        Driver driver;
        driver_prepare(&driver, "wording_par");
        driver.launch.workers = i % 2 ? WORKER_INLINE : WORKER_THREAD;
        driver_open(&driver);
        drop_puzzle(&driver, cases[i / 2].settings, PUZZLE_ROWS);
        while (driver.app->par_check != NULL) {
            driver_wait(&driver, 0.01);
        }
        driver_wait(&driver, 0.4);
        driver_photograph(&driver, art_name("par_%d", i / 2).text);
        const char *told = cases[i / 2].told;
        Phrase words = phrase_fill(told != NULL ? say(&driver.app->frontend, told) : "",
                                   cases[i / 2].given, "2");
        assert_string_equal(driver.app->overlays.toast.words.text, words.text);
        assert_int_equal(driver_kitchen(&driver)->setup.puzzle.par, cases[i / 2].par);
        driver_close(&driver);
    }
}

TEST(a_puzzle_too_big_to_check_opens_while_the_check_goes_on)
{
    Driver driver;
    driver_start(&driver, "wording_big");
    drop_puzzle(&driver, "swaps: 9\npar: 9",
                "BHIALES\nALESBHI\nSBHIALE\nIALESBH\nESBHIAL\nHIALESB\nLESBHIA\n");
    assert_int_equal(driver_kitchen(&driver)->setup.puzzle.par, 9);
    driver_close(&driver);
}

TEST(the_map_labels_its_figures_and_new_game_is_on_the_story_menu)
{
    Driver driver;
    driver_start(&driver, "wording_map");
    session_begin_story(&driver.app->session, DIFFICULTY_NORMAL);
    driver.app->session.profile.story.nights[0] = (NightRecord){1, 240, true};
    driver_choose(&driver, "title.story");
    assert_true(driver_shows(&driver, "flow.new_game"));
    driver_choose(&driver, "flow.continue");
    driver_choose(&driver, "1");
    driver_photograph(&driver, "map_best");
    assert_true(shows_number(&driver, "map.best_take", 240));
    driver_close(&driver);
}

/* Each of these falls back on other words, so a gap would not show as a fault on the screen. */
TEST(every_puzzle_and_every_biter_has_its_text)
{
    Driver driver;
    driver_start(&driver, "wording_texts");
    const Content *content = &driver.app->content;
    const Texts *texts = driver.app->texts;
    for (int i = 0; i < content->puzzles.count; i++) {
        const PuzzleSheet *sheet = &content->puzzles.sheets[i];
        assert_string_equal(text_of(texts, "puzzles.%s_title", sheet->id), sheet->title);
    }
    const Tuning *tuning = &content->rulebook.tuning;
    for (int i = 0; i < tuning->zombie_count; i++) {
        const char *id = tuning->zombies[i].id;
        assert_true(text_exists(texts, art_name("results.bitten_by_%s", id).text));
    }
    driver_close(&driver);
}

TEST(keys_and_buttons_are_named_by_the_texts)
{
    static const struct {
        Device device;
        int code;
        const char *label;
    } cases[] = {{DEVICE_KEYBOARD, SDL_SCANCODE_PAGEUP, "Page Up"},
                 {DEVICE_KEYBOARD, SDL_SCANCODE_KP_5, "Keypad 5"},
                 {DEVICE_KEYBOARD, SDL_SCANCODE_J, "J"},
                 {DEVICE_PAD, SDL_CONTROLLER_BUTTON_PADDLE1, "Paddle 1"}};
    Driver driver;
    driver_start(&driver, "wording_labels");
    const Frontend *frontend = &driver.app->frontend;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Bindings bindings = bindings_default();
        bindings_assign(&bindings, cases[i].device, ACTION_FIRE, cases[i].code);
        input_set_bindings(frontend->input, &bindings);
        assert_string_equal(frontend_label_for(frontend, cases[i].device, ACTION_FIRE).text,
                            cases[i].label);
    }
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_receipt_says_how_short_of_a_star_it_fell_and_puts_the_wallet_last),
        cmocka_unit_test(a_receipt_has_no_row_for_nothing),
        cmocka_unit_test(arcade_explains_its_wallet_and_its_receipt_opens_the_gadget_book),
        cmocka_unit_test(the_trucks_card_names_the_way_to_the_pump_for_each_device),
        cmocka_unit_test(the_first_shop_has_one_lock_no_zero_figure_and_an_exit_that_leads_on),
        cmocka_unit_test(a_shelf_is_in_order_of_unlocking),
        cmocka_unit_test(options_end_with_done_for_each_device),
        cmocka_unit_test(a_wrong_par_is_told_and_put_right),
        cmocka_unit_test(a_puzzle_too_big_to_check_opens_while_the_check_goes_on),
        cmocka_unit_test(the_map_labels_its_figures_and_new_game_is_on_the_story_menu),
        cmocka_unit_test(every_puzzle_and_every_biter_has_its_text),
        cmocka_unit_test(keys_and_buttons_are_named_by_the_texts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
