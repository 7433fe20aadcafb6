/* Input that wasn't meant: presses left over from the last screen, and a pointer lying still. */
#include "driver.h"

#include "scenes/game/play.h"
#include "scenes/game/receipt.h"

#include <string.h>

enum { MASHES_AFTER = 8, MOST_MASHES = 400 };

/* Something to press again and again. */
typedef struct Habit {
    Device device;
    Action action;
    int gap; /* ticks */
} Habit;

static const Habit HABITS[] = {
    {DEVICE_KEYBOARD, ACTION_PICK, 8}, {DEVICE_KEYBOARD, ACTION_CONFIRM, 33},
    {DEVICE_PAD, ACTION_PICK, 15},     {DEVICE_PAD, ACTION_DROP, 15},
    {DEVICE_MOUSE, ACTION_PICK, 10},   {DEVICE_TOUCH, ACTION_PICK, 30},
};

static bool is_on(const Driver *driver, const char *scene)
{
    return strcmp(driver_scene(driver), scene) == 0 && !stack_is_changing(&driver->app->stack);
}

static void mash(Driver *driver, Habit habit, Vec point)
{
    driver->hasty = driver->hurried = true;
    driver->device = habit.device;
    if (habit.device < DEVICE_KEYBOARD) {
        driver_click(driver, point);
    } else {
        driver_act(driver, habit.action);
    }
    for (int tick = 0; tick < habit.gap; tick++) {
        driver_tick(driver);
    }
}

/* Mashes until a scene comes up, and goes on mashing, to no effect. */
static void mash_into(Driver *driver, Habit habit, Vec point, const char *scene)
{
    for (int presses = 0; !is_on(driver, scene); presses++) {
        assert_true(presses < MOST_MASHES);
        mash(driver, habit, point);
    }
    for (int presses = 0; presses < MASHES_AFTER; presses++) {
        mash(driver, habit, point);
        assert_true(is_on(driver, scene));
    }
}

static void launch(Driver *driver, GameRequest request)
{
    request.seeded = request.practice = true;
    driver_prepare(driver, "stray input");
    driver_launch_into(driver, request);
    driver_open(driver);
    if (is_on(driver, "briefing")) {
        driver_choose(driver, "briefing.begin");
    }
}

TEST(mashing_through_a_loss_or_a_win_stops_at_the_receipt_until_a_pause)
{
    const Vec over_chef_and_retry = {260, 440};
    for (int i = 0; i < 2 * COUNT_OF(HABITS); i++) {
        Driver driver;
        Habit habit = HABITS[i / 2];
        launch(&driver, (GameRequest){.mode = MODE_STORY, .level = 2});
        for (int presses = 0; presses < 4; presses++) {
            mash(&driver, habit, over_chef_and_retry);
        }
        stack_game(&driver.app->stack)->kitchen.outcome = i % 2 ? OUTCOME_WON : OUTCOME_BITTEN;
        mash_into(&driver, habit, over_chef_and_retry, "results");
        driver_wait(&driver, 0.5);
        mash(&driver, habit, over_chef_and_retry);
        assert_false(is_on(&driver, "results"));
        driver_close(&driver);
    }
}

TEST(a_press_too_slow_to_be_mashing_only_finishes_the_printing)
{
    Driver driver;
    launch(&driver, (GameRequest){.mode = MODE_STORY, .level = 2});
    stack_game(&driver.app->stack)->kitchen.outcome = OUTCOME_BITTEN;
    driver.hasty = true;
    while (!is_on(&driver, "results")) {
        driver_tick(&driver);
    }
    driver_wait(&driver, 0.5);
    assert_true(stack_top(&driver.app->stack)->age < RECEIPT_PRINTED);
    driver_key(&driver, SDL_SCANCODE_SPACE);
    assert_true(is_on(&driver, "results"));
    assert_true(stack_top(&driver.app->stack)->age >= RECEIPT_PRINTED);
    driver_key(&driver, SDL_SCANCODE_SPACE);
    assert_false(is_on(&driver, "results"));
    driver_close(&driver);
}

TEST(mashing_through_a_cutscene_does_not_start_the_night)
{
    for (int i = 0; i < COUNT_OF(HABITS); i++) {
        Driver driver;
        driver_start(&driver, "stray input");
        driver_choose(&driver, "title.story");
        driver_choose(&driver, "common.easy");
        mash_into(&driver, HABITS[i], (Vec){160, 400}, "briefing");
        driver_close(&driver);
    }
}

TEST(mashing_opens_one_menu_or_question_and_answers_nothing)
{
    const Habit enter = {DEVICE_KEYBOARD, ACTION_CONFIRM, 12};
    const Habit escape = {DEVICE_KEYBOARD, ACTION_BACK, 12};
    const Habit click = {DEVICE_MOUSE, ACTION_PICK, 12};
    Driver driver;
    launch(&driver, (GameRequest){.mode = MODE_ARCADE});
    mash_into(&driver, escape, (Vec){0}, "pause");
    driver_wait(&driver, 0.5);
    mash_into(&driver, click, driver_place_of(&driver, "pause.give_up"), "dialogue");
    mash_into(&driver, enter, (Vec){0}, "pause");
    driver_close(&driver);
}

TEST(mashing_in_the_shop_opens_an_item_and_buys_nothing)
{
    Driver driver;
    driver_start(&driver, "stray input");
    Wallet *wallet = &driver.app->session.profile.arcade;
    wallet->money = 100000;
    driver.app->request = request_for(MODE_ARCADE, 0);
    flow_shop_then(driver.app, "", flow_title);
    driver_settle(&driver);
    driver.device = DEVICE_KEYBOARD;
    mash_into(&driver, HABITS[0], (Vec){0}, "shop_sheet");
    assert_int_equal(wallet->money, 100000);
    driver_close(&driver);
}

TEST(a_different_key_or_an_aimed_click_is_not_kept_waiting)
{
    Driver driver;
    launch(&driver, (GameRequest){.mode = MODE_ARCADE});
    driver_wait(&driver, 1);
    driver.hasty = true;
    driver_key(&driver, SDL_SCANCODE_ESCAPE);
    driver_key(&driver, SDL_SCANCODE_RETURN);
    assert_scene(&driver, "play");
    driver_click(&driver, PAUSE_POINT);
    driver_wait(&driver, 0.3);
    driver_click(&driver, driver_place_of(&driver, "pause.resume"));
    assert_scene(&driver, "play");
    driver_close(&driver);
}

TEST(a_quick_hand_is_not_locked_out_of_the_kitchen_it_has_gone_back_to)
{
    Driver driver;
    launch(&driver, (GameRequest){.mode = MODE_ARCADE});
    driver_wait(&driver, 1);
    const Hand *hand = &((Play *)stack_top(&driver.app->stack))->hand;
    driver_click(&driver, PAUSE_POINT);
    driver_wait(&driver, 1);
    Vec resume = driver_place_of(&driver, "pause.resume");
    driver.hasty = true;
    driver_click(&driver, resume);
    driver_click(&driver, resume); /* a double click picks no tile up */
    assert_scene(&driver, "play");
    assert_int_equal(hand->held, NO_TILE);
    driver_click_cell(&driver, 0);
    assert_int_not_equal(hand->held, NO_TILE);
    driver_close(&driver);
}

TEST(a_pointer_takes_the_focus_only_by_moving)
{
    Driver driver;
    launch(&driver, (GameRequest){.mode = MODE_ARCADE});
    driver_key(&driver, SDL_SCANCODE_ESCAPE);
    driver_settle(&driver);
    Vec give_up = driver_place_of(&driver, "pause.give_up");
    driver_key(&driver, SDL_SCANCODE_RETURN);
    for (int moved = 0; moved <= 1; moved++) {
        driver_press(&driver, give_up, true);
        driver_key(&driver, SDL_SCANCODE_ESCAPE);
        driver_settle(&driver);
        driver_press(&driver, give_up, false);
        driver_window(&driver, SDL_WINDOWEVENT_LEAVE);
        driver_move(&driver, vec_add(give_up, (Vec){moved ? 10 : 1, 0}));
        driver_key(&driver, SDL_SCANCODE_RETURN);
        assert_scene(&driver, moved ? "dialogue" : "play");
    }
    driver_close(&driver);
}

TEST(a_hint_puts_the_held_tile_down)
{
    Driver driver;
    launch(&driver, (GameRequest){.mode = MODE_PUZZLE, .level = 2});
    const Hand *hand = &((Play *)stack_top(&driver.app->stack))->hand;
    driver_click_cell(&driver, cells_first(board_movable(&hand->kitchen->worktop.board)));
    assert_int_not_equal(hand->held, NO_TILE);
    driver_choose(&driver, "ui/button_hint");
    assert_int_equal(hand->held, NO_TILE);
    driver_close(&driver);
}

TEST(a_pad_plugged_in_mid_game_works_at_once_and_unplugged_leaves_nothing_held)
{
    Driver driver;
    launch(&driver, (GameRequest){.mode = MODE_ARCADE});
    const Hand *hand = &((Play *)stack_top(&driver.app->stack))->hand;
    int cursor = hand->cursor;
    driver_wait(&driver, 1);
    driver_button(&driver, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_int_equal(hand->cursor, cursor + 3);
    SDL_JoystickSetVirtualButton(driver.pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    SDL_JoystickSetVirtualButton(driver.pad, SDL_CONTROLLER_BUTTON_X, 1);
    driver_wait(&driver, 0.1);
    assert_true(hand->firing);
    SDL_JoystickDetachVirtual(0);
    driver_wait(&driver, 0.1);
    assert_scene(&driver, "pause");
    cursor = hand->cursor;
    driver_choose(&driver, "pause.resume");
    driver_wait(&driver, 1);
    assert_false(hand->firing);
    assert_int_equal(hand->cursor, cursor);
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mashing_through_a_loss_or_a_win_stops_at_the_receipt_until_a_pause),
        cmocka_unit_test(a_press_too_slow_to_be_mashing_only_finishes_the_printing),
        cmocka_unit_test(mashing_through_a_cutscene_does_not_start_the_night),
        cmocka_unit_test(mashing_opens_one_menu_or_question_and_answers_nothing),
        cmocka_unit_test(mashing_in_the_shop_opens_an_item_and_buys_nothing),
        cmocka_unit_test(a_different_key_or_an_aimed_click_is_not_kept_waiting),
        cmocka_unit_test(a_quick_hand_is_not_locked_out_of_the_kitchen_it_has_gone_back_to),
        cmocka_unit_test(a_pointer_takes_the_focus_only_by_moving),
        cmocka_unit_test(a_hint_puts_the_held_tile_down),
        cmocka_unit_test(a_pad_plugged_in_mid_game_works_at_once_and_unplugged_leaves_nothing_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
