/* Working a Cook-off: each seat's device, its pauses, its results and its replay. */
#include "scenes/steps/match_steps.h"

#include "arena/arena_state.h"
#include "match/match_viewer.h"
#include "scenes/driver/driver_parts.h"

static const DeviceId TWO_PADS[] = {DEVICE_ID_FIRST_PAD, DEVICE_ID_FIRST_PAD + 1};

static SDL_Joystick *plug_in(Table *table)
{
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                                   SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                                                                   SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    driver_take_input(&table->driver);
    return pad;
}

static void unplug(Table *table, SDL_Joystick *pad)
{
    int index = 0;
    while (SDL_JoystickGetDeviceInstanceID(index) != SDL_JoystickInstanceID(pad)) {
        index++;
    }
    SDL_JoystickClose(pad);
    assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
    driver_take_input(&table->driver);
}

static void press(Table *table, SDL_Joystick *pad, Action action)
{
    Driver *driver = &table->driver;
    driver->device = DEVICE_PAD;
    driver->pad = pad;
    driver_act(driver, action);
    driver->pad = NULL;
}

static const Hand *hand_of(const Table *table, int seat)
{
    return &table_scene(table)->arena->seats[seat].hand;
}

static int clock_of(const Table *table)
{
    return table->bout->match.seats[0].clock;
}

static int swaps_by(const Table *table, int seat)
{
    const Track *track = &table->bout->recording.tracks[seat];
    int swaps = 0;
    for (int i = 0; i < track->command_count; i++) {
        swaps += track->commands[i].command.type == COMMAND_SWAP;
    }
    return swaps;
}

/* Takes the tile under the cursor to the first on its right that is another part. */
static void swap_with_pad(Table *table, SDL_Joystick *pad, int seat)
{
    const Hand *hand = hand_of(table, seat);
    const Board *board = &hand->kitchen->worktop.board;
    Kind kind = board_at(board, hand->cursor);
    press(table, pad, ACTION_PICK);
    do {
        press(table, pad, ACTION_RIGHT);
    } while (board_at(board, hand->cursor) == kind);
    press(table, pad, ACTION_PICK);
    table_tick(table, 3);
}

TEST(two_pads_work_a_kitchen_each_and_one_that_is_unplugged_gets_its_seat_back)
{
    Table table;
    table_open(&table, "match_pads", 640, 480);
    SDL_Joystick *first = plug_in(&table);
    SDL_Joystick *second = plug_in(&table);
    SDL_Joystick *spare = plug_in(&table);
    table_play(&table, 2, TWO_PADS, false);
    press(&table, spare, ACTION_PAUSE);
    unplug(&table, spare);
    assert_scene(&table.driver, "match");
    table_reach(&table, PHASE_COOKING);
    swap_with_pad(&table, first, 0);
    assert_true(swaps_by(&table, 0) == 1 && swaps_by(&table, 1) == 0);
    assert_int_equal(hand_of(&table, 1)->cursor, CELL_COUNT / 2);

    unplug(&table, second);
    int paused_at = clock_of(&table);
    driver_settle(&table.driver);
    driver_photograph(&table.driver, "unplugged");
    assert_scene(&table.driver, "match_pause");
    assert_true(table_says(&table, "match.unplugged", "Bo"));
    second = plug_in(&table);
    driver_wait(&table.driver, 0.1);
    assert_false(table_says(&table, "match.unplugged", "Bo"));

    press(&table, first, ACTION_CONFIRM);
    table_tick(&table, TICKS_PER_SECOND / 2);
    driver_photograph(&table.driver, "resuming");
    assert_int_equal(clock_of(&table), paused_at);
    table_tick(&table, TICKS_PER_SECOND);
    swap_with_pad(&table, second, 1);
    assert_true(swaps_by(&table, 0) == 1 && swaps_by(&table, 1) == 1);
    unplug(&table, first);
    unplug(&table, second);
    table_close(&table);
}

TEST(mashing_through_the_countdown_banks_no_swap_and_holds_nobody_back)
{
    Table table;
    table_open(&table, "match_mashing", 640, 480);
    SDL_Joystick *masher = plug_in(&table);
    SDL_Joystick *other = plug_in(&table);
    table.driver.hasty = table.driver.hurried = true;
    press(&table, masher, ACTION_LEFT);
    table_play(&table, 2, TWO_PADS, false);
    while (table.bout->match.seats[0].standings.phase == PHASE_COUNTDOWN) {
        press(&table, masher, ACTION_PICK);
        press(&table, masher, ACTION_RIGHT);
        table_tick(&table, 12);
    }
    swap_with_pad(&table, other, 1);
    assert_true(swaps_by(&table, 0) == 0 && swaps_by(&table, 1) == 1);
    unplug(&table, masher);
    unplug(&table, other);
    table_close(&table);
}

static Vec in_kitchen(const Table *table, int seat, Vec point)
{
    return viewport_to_outside(arena_booth(table_scene(table)->arena, seat)->kitchen, point);
}

TEST(a_pointer_works_its_own_kitchen_wherever_that_is_and_leaving_is_asked_first)
{
    static const DeviceId cooks[] = {DEVICE_ID_LEFT_KEYS, DEVICE_ID_RIGHT_KEYS, DEVICE_ID_MOUSE};
    static const int corners[] = {0, BOARD_SIZE - 1, CELL_COUNT - 1};
    Table table;
    table_open(&table, "match_pointer", 853, 480);
    table_play(&table, COUNT_OF(cooks), cooks, false);
    table_reach(&table, PHASE_COOKING);
    driver_click(&table.driver, in_kitchen(&table, 0, box_centre(BOARD_BOX)));
    assert_true(hand_of(&table, 0)->held == NO_TILE && hand_of(&table, 2)->held == NO_TILE);
    for (int i = 0; i < COUNT_OF(corners); i++) {
        table.driver.device = i % 2 == 0 ? DEVICE_MOUSE : DEVICE_TOUCH;
        driver_click(&table.driver, in_kitchen(&table, 2, box_centre(layout_cell(corners[i]))));
        assert_int_equal(hand_of(&table, 2)->cursor, corners[i]);
    }
    driver_key(&table.driver, SDL_SCANCODE_UP);
    assert_int_equal(hand_of(&table, 0)->cursor, CELL_COUNT / 2);
    assert_int_equal(hand_of(&table, 1)->cursor, CELL_COUNT / 2 - BOARD_SIZE);

    driver_choose(&table.driver, "ui/button_pause");
    driver_choose(&table.driver, "match.leave");
    driver_photograph(&table.driver, "leave_local");
    assert_int_equal(table_reports(MATCH_LEAVE), 0);
    driver_choose(&table.driver, "match.leave");
    assert_int_equal(table_reports(MATCH_LEAVE), 1);
    table_close(&table);
}

TEST(nothing_stops_an_online_match_and_stray_presses_do_not_leave_it)
{
    static const DeviceId cooks[] = {ANY_DEVICE, A_BOT};
    Table table;
    Driver *driver = &table.driver;
    table_open(&table, "match_online", 640, 480);
    table_play(&table, 2, cooks, true);
    table_reach(&table, PHASE_COOKING);
    int before = clock_of(&table);
    driver->device = DEVICE_KEYBOARD;
    driver_window(driver, SDL_WINDOWEVENT_FOCUS_LOST);
    driver_act(driver, ACTION_PAUSE);
    driver_act(driver, ACTION_LEFT);
    driver_act(driver, ACTION_PICK);
    match_scene_await(stack_top(&driver->app->stack), 1, 17);
    table_tick(&table, TICKS_PER_SECOND);
    driver_photograph(driver, "leave_online");
    assert_int_equal(clock_of(&table), before + TICKS_PER_SECOND);
    assert_true(driver_shows(driver, "match.leave_question"));
    assert_true(driver_shows(
        driver, phrase_fill(say(&driver->app->frontend, "match.waiting"), "Bo", "17").text));
    driver_act(driver, ACTION_PICK);
    assert_false(driver_shows(driver, "match.leave_question"));
    assert_int_equal(table_reports(MATCH_LEAVE), 0);

    driver_act(driver, ACTION_PAUSE);
    table_tick(&table, TICKS_PER_SECOND);
    driver_act(driver, ACTION_LEFT);
    driver_act(driver, ACTION_PICK);
    assert_int_equal(table_reports(MATCH_LEAVE), 1);
    table_close(&table);
}

TEST(a_rematch_takes_one_press_but_none_that_was_mashed_in_the_match)
{
    Table table;
    table_open(&table, "match_rematch", 320, 480);
    SDL_Joystick *masher = plug_in(&table);
    SDL_Joystick *other = plug_in(&table);
    table.driver.hasty = table.driver.hurried = true;
    table_play(&table, 2, TWO_PADS, false);
    bout_resign(table.bout, 1);
    for (int i = 0; i < 40; i++) {
        press(&table, masher, ACTION_PICK);
        table_tick(&table, 12);
    }
    assert_scene(&table.driver, "match_results");
    assert_true(driver_shows(&table.driver, "match.rematch"));
    assert_int_equal(table_reports(MATCH_REMATCH), 0);
    table_tick(&table, TICKS_PER_SECOND);
    press(&table, other, ACTION_CONFIRM);
    assert_int_equal(table_reports(MATCH_REMATCH), 1);
    unplug(&table, masher);
    unplug(&table, other);
    table_close(&table);
}

/* Of two bots, for so many ticks or until it is over. */
static Bout *bots_bout(Table *table, int ticks)
{
    table->setup.seat_count = 2;
    Bout *bout = bout_new(&table->setup);
    bout_seat_bot(bout, 0, bout_bot(&table->setup, 0, BOT_REGULAR));
    bout_seat_bot(bout, 1, bout_bot(&table->setup, 1, BOT_IDLE));
    for (int tick = 0; tick < ticks && !bout_is_over(bout); tick++) {
        bout_step(bout, NULL);
    }
    bout_seal(bout);
    return bout;
}

static const MatchViewer *watch(Table *table)
{
    App *app = table->driver.app;
    stack_go(&app->stack,
             match_viewer_scene(&app->frontend, replay_of_match(&table->bout->recording)),
             (Route){.then = {flow_title}});
    driver_settle(&table->driver);
    return (const MatchViewer *)stack_top(&app->stack);
}

static void seek_to_share(Table *table, float share)
{
    const Ui *ui = &stack_top(&table->driver.app->stack)->ui;
    const Control *bar = &ui->controls[ui->count - 1];
    driver_click(&table->driver,
                 (Vec){mix(bar->slide.left, bar->slide.right, share), box_centre(bar->box).y});
}

TEST(a_replay_ends_as_the_match_did_however_it_is_sought_through)
{
    Table table;
    table_open(&table, "match_viewer", 640, 480);
    table.bout = bots_bout(&table, LONGEST_MATCH);
    const MatchViewer *viewer = watch(&table);
    seek_to_share(&table, 0.7f);
    int later = viewer->replay->tick;
    seek_to_share(&table, 0.3f);
    assert_in_range(viewer->replay->tick, 1, later / 2);
    assert_int_equal(viewer->replay->bout->match.seats[1].clock, viewer->replay->tick);
    table_tick(&table, 10);
    driver_photograph(&table.driver, "viewer");
    seek_to_share(&table, 0.95f);
    while (!viewer->playback.paused) {
        driver_tick(&table.driver);
    }
    driver_frame(&table.driver, 0);
    assert_true(match_hash(&viewer->replay->bout->match) == table.bout->recording.final_hash);
    assert_true(table_says(&table, "match.wins_match", "Ann"));
    driver_choose(&table.driver, "ui/button_play");
    assert_true(viewer->replay->tick < TICKS_PER_SECOND);
    driver_choose(&table.driver, "ui/button_back");
    assert_scene(&table.driver, "title");
    table_close(&table);
}

TEST(a_replay_says_why_it_stops_short)
{
    enum { FOUL_AT = 5 };
    Table table;
    table_open(&table, "match_foul", 640, 480);
    table.bout = bots_bout(&table, (FOUL_AT + 1) * TICKS_PER_SECOND);
    watch(&table);
    table_tick(&table, (FOUL_AT + 2) * TICKS_PER_SECOND);
    assert_true(driver_shows(&table.driver, "match.cut_short"));

    table.bout->recording.tracks[1].checks[FOUL_AT]++;
    const MatchViewer *viewer = watch(&table);
    assert_false(table_says(&table, "match.foul_drift", "Bo"));
    table_tick(&table, (FOUL_AT + 1) * TICKS_PER_SECOND);
    driver_photograph(&table.driver, "foul");
    assert_true(table_says(&table, "match.foul_drift", "Bo"));
    assert_int_equal(viewer->replay->bout->match.seats[1].clock, FOUL_AT * TICKS_PER_SECOND);
    seek_to_share(&table, 0.1f);
    assert_false(table_says(&table, "match.foul_drift", "Bo"));
    table_close(&table);
}

TEST(bots_named_at_launch_play_a_match_that_can_be_paused_and_left)
{
    Driver driver;
    Problem problem;
    driver_prepare(&driver, "match_bots");
    assert_true(
        bot_list_read("idle+3,regular", MIN_SEATS, MAX_SEATS, &driver.launch.bots, &problem));
    driver_open(&driver);
    assert_scene(&driver, "match");
    assert_true(driver_shows(&driver, "regular"));
    assert_int_equal(driver.app->exhibition->match.setup.entrants[0].handicap, 3);
    driver_key(&driver, SDL_SCANCODE_ESCAPE);
    driver_choose(&driver, "match.leave");
    driver_choose(&driver, "match.leave");
    assert_scene(&driver, "title");
    driver_close(&driver);
}

TEST(one_who_cooks_on_under_the_question_does_not_forfeit)
{
    static const DeviceId cooks[] = {DEVICE_ID_LEFT_KEYS, DEVICE_ID_RIGHT_KEYS, A_BOT};
    Table table;
    table_open(&table, "match_cooking_on", 900, 540);
    table_play(&table, COUNT_OF(cooks), cooks, true);
    table_reach(&table, PHASE_COOKING);
    table.driver.hasty = table.driver.hurried = true;
    driver_key(&table.driver, SDL_SCANCODE_ESCAPE);
    for (int i = 0; i < 4; i++) {
        table_tick(&table, TICKS_PER_SECOND / 3);
        driver_key(&table.driver, SDL_SCANCODE_A);
        driver_key(&table.driver, SDL_SCANCODE_SPACE);
    }
    assert_true(driver_shows(&table.driver, "match.leave_question"));
    assert_int_equal(table_reports(MATCH_LEAVE), 0);
    table_close(&table);
}

TEST(the_shutter_opens_within_an_online_countdown_however_slow_the_pictures)
{
    static const DeviceId cooks[] = {ANY_DEVICE, A_BOT};
    Table table;
    table_open(&table, "match_slow_pictures", 320, 480);
    table_play(&table, COUNT_OF(cooks), cooks, true);
    Stack *stack = &table.driver.app->stack;
    stack->entries[0].route.never_waits = stack->preparing = true;
    stack->shutter = 1;
    while (stack->shutter > 0) { /* with no frames, no picture is ever ready */
        assert_true(clock_of(&table) < COUNTDOWN_TICKS);
        stack_update(stack, 0.1f);
    }
    table_close(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_pads_work_a_kitchen_each_and_one_that_is_unplugged_gets_its_seat_back),
        cmocka_unit_test(mashing_through_the_countdown_banks_no_swap_and_holds_nobody_back),
        cmocka_unit_test(
            a_pointer_works_its_own_kitchen_wherever_that_is_and_leaving_is_asked_first),
        cmocka_unit_test(nothing_stops_an_online_match_and_stray_presses_do_not_leave_it),
        cmocka_unit_test(a_rematch_takes_one_press_but_none_that_was_mashed_in_the_match),
        cmocka_unit_test(a_replay_ends_as_the_match_did_however_it_is_sought_through),
        cmocka_unit_test(a_replay_says_why_it_stops_short),
        cmocka_unit_test(bots_named_at_launch_play_a_match_that_can_be_paused_and_left),
        cmocka_unit_test(one_who_cooks_on_under_the_question_does_not_forfeit),
        cmocka_unit_test(the_shutter_opens_within_an_online_countdown_however_slow_the_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
