/* Playing with each device, and what windows and clocks can do to a game. */
#include "driver.h"
#include "support/verifying.h"

#include "bots/hint.h"

enum { LAST_CELL = CELL_COUNT - 1 };

static const Kitchen *start_practice(Driver *driver, Device device, uint64_t seed)
{
    driver_prepare(driver, "controls");
    driver_launch_into(
        driver, (GameRequest){.mode = MODE_ARCADE, .seed = seed, .seeded = true, .practice = true});
    driver_open(driver);
    driver->device = device;
    driver_tick(driver);
    return driver_kitchen(driver);
}

static int tile_in(const Kitchen *kitchen, int cell)
{
    return kitchen->worktop.tiles[cell].id;
}

static void drag(Driver *driver, Vec from, Vec to)
{
    driver_press(driver, from, true);
    driver_move(driver, vec_mix(from, to, 0.5f));
    driver_move(driver, to);
    driver_press(driver, to, false);
}

static Vec middle(int cell)
{
    return box_centre(layout_cell(cell));
}

static void ticks(Driver *driver, int count)
{
    for (int i = 0; i < count; i++) {
        driver_tick(driver);
    }
}

TEST(clicks_drags_and_touches_each_swap_once)
{
    for (int way = 0; way < 4; way++) {
        Driver driver;
        const Kitchen *kitchen = start_practice(&driver, way < 2 ? DEVICE_MOUSE : DEVICE_TOUCH, 1);
        int first = tile_in(kitchen, 0);
        if (way % 2 == 0) {
            driver_click_cell(&driver, 0);
            assert_true(driver_shows(&driver, "ui/select")); /* before any tick */
            driver_click_cell(&driver, LAST_CELL);
        } else {
            drag(&driver, middle(0), middle(LAST_CELL));
        }
        ticks(&driver, 3);
        assert_int_equal(tile_in(kitchen, LAST_CELL), first);
        assert_int_equal(kitchen->worktop.swaps, 1);
        assert_int_equal(kitchen->worktop.held, NO_TILE);
        driver_close(&driver);
    }
}

TEST(a_second_pick_or_a_drag_off_the_board_drops_the_tile)
{
    Driver driver;
    const Kitchen *kitchen = start_practice(&driver, DEVICE_MOUSE, 1);
    driver_click_cell(&driver, 10);
    driver_click_cell(&driver, 10);
    assert_false(driver_shows(&driver, "ui/select"));
    drag(&driver, middle(10), box_centre(CHEF_BOX));
    assert_false(driver_shows(&driver, "ui/select"));
    /* A hand that slips a little during a click has still picked the tile. */
    drag(&driver, middle(10), vec_add(middle(10), (Vec){12, 0}));
    assert_true(driver_shows(&driver, "ui/select"));
    ticks(&driver, 3);
    assert_int_equal(kitchen->worktop.swaps, 0);
    assert_int_equal(kitchen->gear.of[GEAR_SHELLS], 2);
    driver_close(&driver);
}

/* Steers by the arrows alone, the long way, as someone who hasn't found the jump keys would. */
static void steer(Driver *driver, int *cursor, int cell)
{
    while (cell_row(*cursor) != cell_row(cell)) {
        driver_act(driver, ACTION_DOWN);
        *cursor = (*cursor + BOARD_SIZE) % CELL_COUNT;
    }
    while (*cursor != cell) {
        driver_act(driver, ACTION_RIGHT);
        *cursor = cell_at(cell_row(cell), (cell_column(*cursor) + 1) % BOARD_SIZE);
    }
}

TEST(a_keyboard_or_a_pad_alone_feeds_shoots_and_pauses)
{
    for (Device device = DEVICE_KEYBOARD; device <= DEVICE_PAD; device++) {
        Driver driver;
        const Kitchen *kitchen = start_practice(&driver, device, 2);
        int cursor = CELL_COUNT / 2;
        Hint hint;
        while (kitchen->tally.fed == 0 || lane_front(&kitchen->lane) == NULL) {
            assert_scene(&driver, "play");
            if (kitchen->tally.fed == 0 && worktop_is_still(&kitchen->worktop) &&
                hint_find(kitchen, &hint)) {
                steer(&driver, &cursor, worktop_find(&kitchen->worktop, hint.first));
                driver_act(&driver, ACTION_PICK);
                steer(&driver, &cursor, worktop_find(&kitchen->worktop, hint.second));
                driver_act(&driver, ACTION_PICK);
            }
            ticks(&driver, 30);
        }
        driver_act(&driver, ACTION_FIRE);
        ticks(&driver, 40);
        assert_int_equal(kitchen->tally.shot, 1);
        driver_act(&driver, ACTION_PAUSE);
        assert_scene(&driver, "pause");
        driver_choose(&driver, "pause.resume");
        assert_scene(&driver, "play");
        driver_close(&driver);
    }
}

/* A falling tile that is in view and will land outside any chain, or NO_CELL. */
static int harmless_falling_tile(const Worktop *worktop)
{
    for (Cells left = worktop->unsettled & ~chains_cells(&worktop->board); left != 0;) {
        int cell = cells_take(&left);
        if (worktop->tiles[cell].state == TILE_FALLING &&
            box_contains(BOARD_BOX, box_centre(layout_tile(worktop, cell, 0)))) {
            return cell;
        }
    }
    return NO_CELL;
}

TEST(a_swap_with_a_falling_tile_waits_for_it_to_land)
{
    Driver driver;
    const Kitchen *kitchen = start_practice(&driver, DEVICE_MOUSE, 4);
    const Worktop *worktop = &kitchen->worktop;
    while (harmless_falling_tile(worktop) == NO_CELL) {
        Hint hint;
        if (worktop_is_still(worktop) && hint_find(kitchen, &hint)) {
            driver_click_cell(&driver, worktop_find(worktop, hint.first));
            driver_click_cell(&driver, worktop_find(worktop, hint.second));
        }
        driver_tick(&driver);
    }
    int falling = harmless_falling_tile(worktop);
    int resting = cells_first(worktop_free(worktop));
    int id = tile_in(kitchen, falling);
    int swaps = worktop->swaps;
    driver_click(&driver, box_centre(layout_tile(worktop, falling, 0)));
    driver_click_cell(&driver, resting);
    for (int tick = 0; worktop->swaps == swaps; tick++) {
        assert_true(tick < TICKS_PER_SECOND);
        driver_tick(&driver);
    }
    assert_int_equal(tile_in(kitchen, resting), id);
    driver_close(&driver);
}

TEST(a_double_click_spends_one_boost)
{
    Driver driver;
    const Kitchen *kitchen = start_practice(&driver, DEVICE_MOUSE, 1);
    Gear *gear = &stack_game(&driver.app->stack)->kitchen.gear;
    gear->of[GEAR_FREEZER] = gear->of[GEAR_HEAT_LAMP] = 1;
    Vec slot = box_centre(layout_boost(gear, BOOST_FREEZER));
    for (int click = 0; click < 2; click++) {
        driver_click(&driver, slot);
        ticks(&driver, 8);
    }
    assert_true(kitchen->lane.frozen > 0);
    assert_int_equal(gear->of[GEAR_HEAT_LAMP], 1);
    driver_close(&driver);
}

TEST(a_double_click_does_not_answer_the_question_that_it_raised)
{
    Driver driver;
    start_practice(&driver, DEVICE_MOUSE, 1);
    driver_choose(&driver, "ui/button_pause");
    driver.hasty = true;
    Box give_up;
    assert_true(canvas_find(driver.app->frontend.canvas, "Give Up", &give_up));
    driver_click(&driver, box_centre(give_up));
    driver_wait(&driver, 0.1);
    driver_click(&driver, box_centre(give_up));
    driver_settle(&driver);
    assert_scene(&driver, "dialogue");
    driver_close(&driver);
}

TEST(corner_tiles_and_bars_at_odd_window_sizes)
{
    const WindowState sizes[] = {{333, 777, false}, {1001, 487, false}, {320, 480, false}};
    const int corners[] = {0, BOARD_SIZE - 1, CELL_COUNT - BOARD_SIZE, LAST_CELL};
    Driver driver;
    const Kitchen *kitchen = start_practice(&driver, DEVICE_MOUSE, 1);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        driver_resize(&driver, sizes[i].width, sizes[i].height);
        driver_click(&driver, (Vec){-3, middle(0).y});
        driver_click(&driver, (Vec){SCREEN_WIDTH + 3, middle(0).y});
        driver_tick(&driver);
        assert_int_equal(kitchen->worktop.held, NO_TILE);
        for (int corner = 0; corner < COUNT_OF(corners); corner++) {
            Box tile = box_inset(layout_cell(corners[corner]), 2, 2);
            Vec outermost = {tile.x + (corner % 2 == 0 ? 0 : tile.w),
                             tile.y + (corner < 2 ? 0 : tile.h)};
            driver_click(&driver, outermost);
            driver_tick(&driver);
            assert_int_equal(kitchen->worktop.held, tile_in(kitchen, corners[corner]));
            driver_click(&driver, outermost);
            driver_tick(&driver);
        }
    }
    driver_close(&driver);
}

TEST(losing_focus_mid_drag_pauses_and_nothing_sticks)
{
    Driver driver;
    const Kitchen *kitchen = start_practice(&driver, DEVICE_MOUSE, 1);
    driver_press(&driver, middle(0), true);
    driver_move(&driver, middle(9));
    driver_window(&driver, SDL_WINDOWEVENT_FOCUS_LOST);
    assert_scene(&driver, "pause");
    driver_window(&driver, SDL_WINDOWEVENT_FOCUS_GAINED);
    driver_choose(&driver, "pause.resume");
    driver_move(&driver, middle(20));
    driver_press(&driver, middle(20), false);
    ticks(&driver, 3);
    assert_int_equal(kitchen->worktop.swaps, 0);
    driver_close(&driver);
}

TEST(losing_focus_behind_the_shutter_pauses_too)
{
    Driver driver;
    Box arcade;
    driver_start(&driver, "controls");
    assert_true(canvas_find(driver.app->frontend.canvas, "Arcade", &arcade));
    driver_click(&driver, box_centre(arcade));
    driver_window(&driver, SDL_WINDOWEVENT_FOCUS_LOST);
    driver_settle(&driver);
    assert_scene(&driver, "pause");
    driver_close(&driver);
}

TEST(a_stopped_process_pauses_with_no_time_jump)
{
    Driver driver;
    const Kitchen *kitchen = start_practice(&driver, DEVICE_MOUSE, 1);
    int tick = kitchen->tick;
    loop_frame(driver.app, 10);
    assert_scene(&driver, "pause");
    assert_int_equal(kitchen->tick, tick);
    driver_close(&driver);
}

TEST(unplugging_the_pad_pauses)
{
    Driver driver;
    start_practice(&driver, DEVICE_PAD, 1);
    driver_act(&driver, ACTION_LEFT);
    SDL_JoystickDetachVirtual(0);
    driver_wait(&driver, 0.1);
    assert_scene(&driver, "pause");
    driver_close(&driver);
}

static uint64_t hash_after_ten_seconds(int frame_rate, uint64_t seed)
{
    Driver driver;
    driver_prepare(&driver, "controls");
    driver_launch_into(&driver, (GameRequest){.mode = MODE_ARCADE,
                                              .bot = BOT_EXPERT,
                                              .by_bot = true,
                                              .seed = seed,
                                              .seeded = true,
                                              .practice = true});
    driver_open(&driver);
    loop_frame(driver.app, 0.5 / TICKS_PER_SECOND); /* clear of the edge between two ticks */
    for (int frame = 0; frame < 10 * frame_rate; frame++) {
        if (frame % frame_rate == 0) {
            driver_move(&driver, middle(frame / frame_rate));
        }
        loop_update(driver.app, 1 / (float)frame_rate);
    }
    assert_int_equal(driver_kitchen(&driver)->tick, 10 * TICKS_PER_SECOND);
    uint64_t hash = kitchen_hash(driver_kitchen(&driver));
    driver_close(&driver);
    return hash;
}

TEST(the_frame_rate_changes_neither_speed_nor_result)
{
    uint64_t hash = hash_after_ten_seconds(60, UINT64_MAX);
    assert_true(hash_after_ten_seconds(30, UINT64_MAX) == hash);
    assert_true(hash_after_ten_seconds(144, UINT64_MAX) == hash);
}

TEST(hovering_and_hints_leave_a_replay_exact)
{
    Driver driver;
    const Kitchen *kitchen = start_practice(&driver, DEVICE_MOUSE, UINT64_C(1) << 63);
    for (int cell = 0; !driver_shows(&driver, "ui/hand"); cell++) {
        driver_move(&driver, middle(cell % CELL_COUNT));
        driver_wait(&driver, 0.3);
        assert_scene(&driver, "play");
    }
    driver_play(&driver, BOT_EXPERT, kitchen->tick + 5 * TICKS_PER_SECOND);
    Kitchen again;
    Problem problem;
    recording_seal(&stack_game(&driver.app->stack)->recording, kitchen);
    assert_true(recording_verify(&stack_game(&driver.app->stack)->recording, &again, &problem));
    driver_close(&driver);
}

TEST(half_speed_halves_the_ticks_and_is_noted)
{
    Driver driver;
    const Kitchen *kitchen = start_practice(&driver, DEVICE_MOUSE, 1);
    preferences_set(&driver.app->preferences, SETTING_SPEED, 50);
    ticks(&driver, 120);
    preferences_set(&driver.app->preferences, SETTING_SPEED, 100);
    assert_in_range(kitchen->tick, 60, 62);
    ticks(&driver, 1);
    assert_int_equal(stack_game(&driver.app->stack)->pace.speed, 50);
    driver_close(&driver);
}

TEST(menus_pauses_and_minimised_windows_want_no_frames)
{
    Driver driver;
    driver_start(&driver, "controls");
    driver_window(&driver, SDL_WINDOWEVENT_FOCUS_LOST);
    driver_wait(&driver, 0.5);
    assert_false(loop_is_moving(driver.app));
    driver_choose(&driver, "title.arcade");
    assert_true(loop_is_moving(driver.app));
    driver_window(&driver, SDL_WINDOWEVENT_MINIMIZED);
    driver_wait(&driver, 0.5);
    assert_scene(&driver, "pause");
    assert_false(loop_is_moving(driver.app));
    driver_close(&driver);
}

TEST(the_title_shows_a_demonstration_once_and_then_rests)
{
    Driver driver;
    driver_start(&driver, "controls");
    ticks(&driver, 35 * TICKS_PER_SECOND);
    assert_scene(&driver, "play");
    ticks(&driver, 90 * TICKS_PER_SECOND);
    driver_wait(&driver, 0.1);
    assert_scene(&driver, "title");
    assert_false(loop_is_moving(driver.app));
    assert_int_equal(driver.app->session.profile.arcade.money, 0);
    assert_false(driver.app->frontend.speaker.hushed);
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clicks_drags_and_touches_each_swap_once),
        cmocka_unit_test(a_second_pick_or_a_drag_off_the_board_drops_the_tile),
        cmocka_unit_test(a_keyboard_or_a_pad_alone_feeds_shoots_and_pauses),
        cmocka_unit_test(a_swap_with_a_falling_tile_waits_for_it_to_land),
        cmocka_unit_test(a_double_click_spends_one_boost),
        cmocka_unit_test(a_double_click_does_not_answer_the_question_that_it_raised),
        cmocka_unit_test(corner_tiles_and_bars_at_odd_window_sizes),
        cmocka_unit_test(losing_focus_mid_drag_pauses_and_nothing_sticks),
        cmocka_unit_test(losing_focus_behind_the_shutter_pauses_too),
        cmocka_unit_test(a_stopped_process_pauses_with_no_time_jump),
        cmocka_unit_test(unplugging_the_pad_pauses),
        cmocka_unit_test(the_frame_rate_changes_neither_speed_nor_result),
        cmocka_unit_test(hovering_and_hints_leave_a_replay_exact),
        cmocka_unit_test(half_speed_halves_the_ticks_and_is_noted),
        cmocka_unit_test(menus_pauses_and_minimised_windows_want_no_frames),
        cmocka_unit_test(the_title_shows_a_demonstration_once_and_then_rests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
