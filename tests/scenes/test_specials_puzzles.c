/* Cold Storage and a player's own puzzles, through the real scenes. */
#include "steps/specials_steps.h"

#include "base/flags.h"
#include "play/puzzles.h"
#include "scenes/game/play.h"
#include "scenes/game/viewer.h"
#include "scenes/modes/mode_screens.h"
#include "view/kitchen/view_state.h"

#include <string.h>

#define EMPTY_ROWS ". . . . . . .\n. . . . . . .\n. . . . . . .\n. . . . . . .\n. . . . . . .\n"

/* One swap solves it, and there is one to spare. */
static const char SMALL[] = "title: Leftovers\nswaps: 2\n" EMPTY_ROWS "B H H H . . .\n"
                            "H B B B . . .\npar: 1\n";
static const char MISTYPED[] = "swaps: 2\n" EMPTY_ROWS "B H H H . . .\nH B Q B . . .\n";

static const PuzzleMove SOLVING = {PUZZLE_SWAP, 5 * BOARD_SIZE, 6 * BOARD_SIZE};
static const PuzzleMove WASTED = {PUZZLE_SWAP, 5 * BOARD_SIZE + 3, 6 * BOARD_SIZE + 3};

static const Play *play_of(const Driver *driver)
{
    assert_scene(driver, "play");
    return (const Play *)stack_top(&driver->app->stack);
}

static void pick(Driver *driver, int cell)
{
    if (driver->device < DEVICE_KEYBOARD) {
        driver_click_cell(driver, cell);
        return;
    }
    for (int steps = 0; play_of(driver)->hand.cursor != cell; steps++) {
        assert_true(steps < CELL_COUNT);
        bool in_row = cell_row(play_of(driver)->hand.cursor) == cell_row(cell);
        driver_act(driver, in_row ? ACTION_NEXT : ACTION_PREVIOUS);
    }
    driver_act(driver, ACTION_PICK);
}

static void take_boost(Driver *driver, Boost boost)
{
    for (int tries = 0; play_of(driver)->hand.aiming != (int)boost; tries++) {
        assert_true(tries < BOOST_COUNT);
        if (driver->device < DEVICE_KEYBOARD) {
            driver_click(driver, box_centre(layout_boost(&driver_kitchen(driver)->gear, boost)));
        } else {
            driver_act(driver, ACTION_BOOST);
        }
    }
}

static void tilt(Driver *driver, Gravity gravity)
{
    static const Action toward[] = {[GRAVITY_DOWN] = ACTION_DOWN,
                                    [GRAVITY_UP] = ACTION_UP,
                                    [GRAVITY_LEFT] = ACTION_LEFT,
                                    [GRAVITY_RIGHT] = ACTION_RIGHT};
    take_boost(driver, BOOST_TILT);
    if (driver->device < DEVICE_KEYBOARD) {
        driver_click_cell(driver, gravity_cell(gravity, BOARD_SIZE / 2, 0));
    } else {
        driver_act(driver, toward[gravity]);
        driver_act(driver, ACTION_PICK);
    }
}

static void make_move(Driver *driver, PuzzleMove move)
{
    const Kitchen *kitchen = driver_kitchen(driver);
    int made = kitchen_puzzle_moves_made(kitchen);
    if (move.type == PUZZLE_TILT) {
        tilt(driver, (Gravity)move.a);
    } else if (move.type == PUZZLE_FREEZE) {
        take_boost(driver, BOOST_FREEZER);
        pick(driver, move.a);
    } else {
        pick(driver, move.a);
        pick(driver, move.b);
    }
    while (play_of(driver)->hand.queued > 0 ||
           !mode_screens(MODE_PUZZLE)->waits(driver_kitchen(driver))) {
        driver_tick(driver);
    }
    loop_frame(driver->app, 0);
    assert_int_equal(kitchen_puzzle_moves_made(kitchen), made + 1);
}

/* A button under the board, or the action that keys have for it. */
static void press(Driver *driver, const char *button, Action action)
{
    if (driver->device < DEVICE_KEYBOARD) {
        driver_choose(driver, button);
    } else {
        driver_act(driver, action);
    }
}

static void undo(Driver *driver)
{
    press(driver, "ui/button_undo", ACTION_DROP);
}

static void restart(Driver *driver)
{
    press(driver, "ui/button_restart", ACTION_PAUSE);
    if (driver->device >= DEVICE_KEYBOARD) {
        driver_choose(driver, "specials.restart");
    }
}

/* The move that the glove points out. */
static PuzzleMove ask_for_hint(Driver *driver)
{
    press(driver, "ui/button_hint", ACTION_FIRE);
    if (puzzles_hint_costs_star(play_of(driver)->game)) {
        press(driver, "ui/button_hint", ACTION_FIRE); /* a double click doesn't agree to that */
        driver_wait(driver, 0.5);
        assert_true(puzzles_hint_costs_star(play_of(driver)->game));
        assert_true(driver_shows(driver, "specials.hint_price"));
        driver_photograph(driver, "cold_hint_price");
        press(driver, "ui/button_hint", ACTION_FIRE);
        assert_false(driver_shows(driver, "specials.hint_price"));
        driver_photograph(driver, "cold_hint_paid");
    }
    assert_true(driver_shows(driver, "ui/hand"));
    return play_of(driver)->view->coach.suggestion;
}

static void solve_by_hints(Driver *driver)
{
    while (driver_kitchen(driver)->outcome == OUTCOME_PLAYING) {
        make_move(driver, ask_for_hint(driver));
    }
    await_receipt(driver);
}

static void play_chosen(Driver *driver, int number)
{
    if (driver->device < DEVICE_KEYBOARD) {
        driver_choose(driver, "specials.play");
    } else {
        driver_act(driver, ACTION_CONFIRM);
        driver_settle(driver);
    }
    if (strcmp(driver_scene(driver), "briefing") == 0) {
        driver_choose(driver, "specials.begin");
    }
    assert_int_equal(driver_kitchen(driver)->setup.puzzle_ref.number, number);
}

static bool has_chosen(const Driver *driver, int number)
{
    Phrase title = phrase_fill(say(&driver->app->frontend, "specials.numbered"),
                               say_figure(&driver->app->frontend, number).text,
                               driver->app->content.puzzles.sheets[number - 1].title);
    return strcmp(driver_scene(driver), "cold_storage") == 0 && driver_shows(driver, title.text);
}

/* Puts SMALL in the place of the book's first puzzle, and plays it. */
static void begin_small(Driver *driver)
{
    PuzzleSheet *first = &driver->app->content.puzzles.sheets[0];
    PuzzleSheet small;
    Problem problem;
    assert_true(puzzle_file_read(&small, SMALL, strlen(SMALL), &problem));
    first->puzzle = small.puzzle;
    first->solution = small.solution;
    driver_choose(driver, "specials.cold");
    play_chosen(driver, 1);
}

TEST(hints_solve_each_room_with_every_device_and_earn_no_star)
{
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Driver driver;
        start_at_specials(&driver, "cold_hints", device);
        driver_choose(&driver, "specials.cold");
        for (int room = 0; room < MAX_PUZZLES / PUZZLES_PER_ROOM; room++) {
            int number = (room + 1) * PUZZLES_PER_ROOM - (int)device;
            driver_choose(&driver, art_name("icons/room_%d", room + 1).text);
            driver_choose(&driver, phrase_digits(number).text);
            if (device < DEVICE_KEYBOARD) {
                assert_true(has_chosen(&driver, number));
                play_chosen(&driver, number);
            }
            solve_by_hints(&driver);
            assert_true(driver_shows(&driver, "results.hinted"));
            const Kitchen *solved = &driver.app->result.kitchen;
            assert_int_equal(kitchen_puzzle_moves_made(solved), solved->setup.puzzle.par);
            driver_choose(&driver, "results.puzzles");
            assert_true(has_chosen(&driver, number));
        }
        driver_photograph(&driver, "cold_room_4");
        relaunch_at_specials(&driver);
        assert_true(driver_shows(&driver, "Solved: 4/40") && driver_shows(&driver, "Stars: 0/40"));
        driver_close(&driver);
    }
}

TEST(the_picker_draws_every_puzzle_and_opens_at_the_first_unsolved)
{
    Driver driver;
    start_at_specials(&driver, "cold_picker", DEVICE_KEYBOARD);
    const PuzzleBook *book = &driver.app->content.puzzles;
    for (int i = 0; i < PUZZLES_PER_ROOM + 3; i++) {
        records_enter_puzzle(&driver.app->session.profile.records, book->sheets[i].id,
                             book->sheets[i].puzzle.par + i % 2);
    }
    driver_choose(&driver, "specials.cold");
    assert_true(has_chosen(&driver, PUZZLES_PER_ROOM + 4));
    driver_photograph(&driver, "cold_room_2");
    driver_act(&driver, ACTION_PREVIOUS);
    assert_true(has_chosen(&driver, 1));
    driver_photograph(&driver, "cold_room_1");
    for (int number = 1; number <= book->count; number++) {
        stack_top(&driver.app->stack)->ui.focus = number;
        loop_frame(driver.app, 0);
        assert_true(has_chosen(&driver, number));
    }
    driver_act(&driver, ACTION_NEXT);
    play_chosen(&driver, 1);
    driver_close(&driver);
}

TEST(undo_and_restart_work_even_when_the_moves_have_run_out)
{
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Driver driver;
        start_at_specials(&driver, "cold_undo", device);
        begin_small(&driver);
        const Kitchen *kitchen = driver_kitchen(&driver);
        uint64_t at_start = kitchen_hash(kitchen);
        undo(&driver);
        assert_int_equal(kitchen_hash(kitchen), at_start);
        make_move(&driver, WASTED);
        uint64_t after_one = kitchen_hash(kitchen);
        make_move(&driver, WASTED);
        driver_wait(&driver, 4);
        assert_scene(&driver, "play");
        assert_int_equal(kitchen->outcome, OUTCOME_OUT_OF_MOVES);
        driver_photograph(&driver, "cold_out_of_moves");
        press(&driver, "ui/button_hint", ACTION_FIRE);
        driver_wait(&driver, 0.5);
        assert_true(driver_shows(&driver, "specials.hint_price")); /* that news is a hint too */
        driver_wait(&driver, 10); /* by when the offer has lapsed */
        press(&driver, "ui/button_hint", ACTION_FIRE);
        driver_wait(&driver, 0.5);
        assert_false(play_of(&driver)->game->hinted);
        press(&driver, "ui/button_hint", ACTION_FIRE);
        driver_wait(&driver, 0.5);
        assert_true(driver_shows(&driver, "specials.dead_end"));
        driver_photograph(&driver, "cold_dead_end");
        undo(&driver);
        assert_int_equal(kitchen_hash(kitchen), after_one);
        make_move(&driver, WASTED);
        restart(&driver);
        assert_int_equal(kitchen_hash(kitchen), at_start);
        make_move(&driver, SOLVING);
        await_receipt(&driver);
        assert_int_equal(driver.app->result.payout.stars, 0); /* he asked for a hint */
        driver_close(&driver);
    }
}

static void solve_over_par(Driver *driver)
{
    make_move(driver, WASTED);
    make_move(driver, (PuzzleMove){PUZZLE_SWAP, SOLVING.a, WASTED.b});
    await_receipt(driver);
    assert_true(shows_count(driver, "results.over_par", 1));
}

TEST(the_star_needs_par_and_is_never_lost)
{
    Driver driver;
    start_at_specials(&driver, "cold_star", DEVICE_MOUSE);
    const int *stats = driver.app->session.profile.career.of;
    begin_small(&driver);
    solve_over_par(&driver);
    driver_choose(&driver, "results.puzzles");
    assert_true(shows_number(&driver, "specials.over_par", 2));
    assert_true(stats[STAT_PUZZLES] == 1 && stats[STAT_PARS] == 0);
    play_chosen(&driver, 1);
    make_move(&driver, SOLVING);
    await_receipt(&driver);
    driver_choose(&driver, "results.retry");
    solve_over_par(&driver);
    assert_int_equal(
        puzzles_tally(&driver.app->content.puzzles, &driver.app->session.profile.records, 1, 1)
            .stars,
        1);
    assert_true(stats[STAT_PUZZLES] == 1 && stats[STAT_PARS] == 1);
    driver_choose(&driver, "results.next_puzzle");
    assert_int_equal(driver_kitchen(&driver)->setup.puzzle_ref.number, 2);
    driver_close(&driver);
}

TEST(a_puzzle_that_is_left_goes_on_after_a_relaunch_and_can_be_undone)
{
    Driver driver;
    start_at_specials(&driver, "cold_left", DEVICE_MOUSE);
    driver_choose(&driver, "specials.cold");
    driver_choose(&driver, "icons/room_4");
    driver_choose(&driver, "40");
    play_chosen(&driver, MAX_PUZZLES);
    uint64_t at_start = kitchen_hash(driver_kitchen(&driver));
    make_move(&driver, ask_for_hint(&driver));
    uint64_t after_one = kitchen_hash(driver_kitchen(&driver));
    driver_choose(&driver, "ui/button_pause");
    driver_choose(&driver, "pause.exit");
    flow_puzzle(driver.app, 1); /* a look at another doesn't lose it */
    driver_choose(&driver, "common.back");
    relaunch_at_specials(&driver);
    driver_choose(&driver, "specials.cold");
    assert_true(has_chosen(&driver, MAX_PUZZLES));
    driver_choose(&driver, "flow.continue");
    assert_int_equal(kitchen_hash(driver_kitchen(&driver)), after_one);
    undo(&driver);
    assert_int_equal(kitchen_hash(driver_kitchen(&driver)), at_start);
    solve_by_hints(&driver);
    assert_false(driver.app->session.profile.suspended[MODE_PUZZLE].present);
    driver_choose(&driver, "ui/button_play");
    assert_scene(&driver, "viewer");
    const Kitchen *watched = &((const Viewer *)stack_top(&driver.app->stack))->replay->kitchen;
    assert_int_equal(kitchen_puzzle_moves_made(watched), 0); /* there is time to see the board */
    driver_wait(&driver, 0.8);
    assert_int_equal(kitchen_puzzle_moves_made(watched), 1);
    driver_photograph(&driver, "cold_watched");
    driver_choose(&driver, "ui/button_back");
    driver_choose(&driver, "results.next_puzzle");
    assert_scene(&driver, "cold_storage");
    driver_close(&driver);
}

static int solve_unaided(Driver *driver)
{
    PuzzleSheet sheet = puzzles_sheet(play_of(driver)->game);
    for (int i = 0; i < sheet.solution.count; i++) {
        make_move(driver, sheet.solution.moves[i]);
    }
    await_receipt(driver);
    return driver->app->result.payout.stars;
}

TEST(a_hinted_puzzle_earns_its_star_only_on_coming_back_after_solving_it)
{
    Driver driver;
    start_at_specials(&driver, "cold_second_try", DEVICE_MOUSE);
    flow_puzzle(driver.app, 3);
    driver_settle(&driver);
    ask_for_hint(&driver);
    driver_choose(&driver, "ui/button_pause");
    driver_choose(&driver, "pause.exit");
    play_chosen(&driver, 3);
    assert_int_equal(solve_unaided(&driver), 0);
    assert_true(driver_shows(&driver, "results.come_back"));
    driver_photograph(&driver, "cold_hinted_receipt");
    driver_choose(&driver, "results.retry");
    assert_int_equal(solve_unaided(&driver), 0);
    driver_choose(&driver, "results.puzzles");
    play_chosen(&driver, 3);
    assert_int_equal(solve_unaided(&driver), 1);
    driver_close(&driver);
}

TEST(a_players_puzzle_opens_by_flag_or_drop_and_earns_nothing)
{
    Driver driver;
    write_file("own_puzzle.txt", SMALL);
    driver_prepare(&driver, "cold_own");
    driver.launch.puzzle = "own_puzzle.txt";
    driver_open(&driver);
    assert_true(driver_shows(&driver, "Leftovers"));
    solve_by_hints(&driver);
    assert_true(driver_shows(&driver, "specials.own_puzzle"));
    driver_choose(&driver, "results.retry");
    assert_true(driver_shows(&driver, "Leftovers"));
    driver_choose(&driver, "ui/button_pause");
    driver_choose(&driver, "pause.exit");
    drop_file(&driver, "own_puzzle.txt");
    solve_by_hints(&driver);
    assert_int_equal(driver.app->session.profile.records.puzzle_count, 0);
    assert_int_equal(driver.app->session.profile.career.of[STAT_GAMES], 0);
    driver_close(&driver);
}

TEST(a_mistake_in_a_puzzle_is_named_by_its_line_and_spoils_no_game)
{
    Driver driver;
    Problem problem;
    int status;
    write_file("bad_puzzle.txt", MISTYPED);
    driver_prepare(&driver, "cold_bad");
    driver.launch.puzzle = "bad_puzzle.txt";
    assert_null(app_open(&driver.launch, &status, &problem));
    assert_int_equal(status, EXIT_BAD_INPUT);
    assert_non_null(strstr(problem.text, "The game can't start: "));
    const char *detail = strstr(problem.text, "bad_puzzle.txt: line 8");
    assert_non_null(detail);

    start_at_specials(&driver, "cold_bad", DEVICE_MOUSE);
    begin_small(&driver);
    drop_file(&driver, "bad_puzzle.txt");
    assert_true(driver_shows(&driver, "flow.cannot_open") && driver_shows(&driver, detail));
    driver_photograph(&driver, "cold_bad");
    driver_choose(&driver, "common.ok");
    driver_choose(&driver, "pause.resume");
    solve_by_hints(&driver);
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_solve_each_room_with_every_device_and_earn_no_star),
        cmocka_unit_test(the_picker_draws_every_puzzle_and_opens_at_the_first_unsolved),
        cmocka_unit_test(undo_and_restart_work_even_when_the_moves_have_run_out),
        cmocka_unit_test(the_star_needs_par_and_is_never_lost),
        cmocka_unit_test(a_puzzle_that_is_left_goes_on_after_a_relaunch_and_can_be_undone),
        cmocka_unit_test(a_hinted_puzzle_earns_its_star_only_on_coming_back_after_solving_it),
        cmocka_unit_test(a_players_puzzle_opens_by_flag_or_drop_and_earns_nothing),
        cmocka_unit_test(a_mistake_in_a_puzzle_is_named_by_its_line_and_spoils_no_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
