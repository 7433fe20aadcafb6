/* Keeping replays and watching them, through the real scenes. */
#include "steps/specials_steps.h"

#include "base/flags.h"
#include "scenes/game/viewer.h"
#include "store/replay_file.h"

#include <string.h>

enum { LENGTH = 40 * TICKS_PER_SECOND };

static const Viewer *viewer_of(const Driver *driver)
{
    assert_scene(driver, "viewer");
    return (const Viewer *)stack_top(&driver->app->stack);
}

/* A bot's game of Arcade. The caller frees it. */
static Recording record_game(const Rulebook *rulebook)
{
    Recording recording;
    Kitchen kitchen;
    Gear gear = gear_starting(&rulebook->tuning);
    Setup setup = rulebook_arcade(rulebook, &gear);
    Bot bot = bot_start(BOT_EXPERT, 1);
    recording_start(&recording, &kitchen, &setup, 1);
    while (kitchen.tick < LENGTH) {
        assert_int_equal(kitchen.outcome, OUTCOME_PLAYING);
        recording_tick(&recording, &kitchen, bot_think(&bot, &kitchen), NULL);
    }
    recording_seal(&recording, &kitchen);
    return recording;
}

/* `shift` is added to the seed, so that with any but 0 the replay plays out differently. */
static void write_replay(const Driver *driver, const char *path, uint64_t shift)
{
    Problem problem;
    Recording recording = record_game(&driver->app->content.rulebook);
    recording.seed += shift;
    assert_true(replay_file_save(&recording, path, &problem));
    recording_free(&recording);
}

static const Viewer *start_watching(Driver *driver, Device device)
{
    driver_start(driver, "viewer");
    driver->device = device;
    write_replay(driver, "viewer_replay.json", 0);
    drop_file(driver, "viewer_replay.json");
    return viewer_of(driver);
}

static void assert_as_played_through(const Viewer *viewer)
{
    Kitchen kitchen;
    kitchen_start(&kitchen, &viewer->replay->game.setup, viewer->replay->game.seed);
    while (kitchen.tick < viewer->replay->kitchen.tick) {
        kitchen_tick(&kitchen, track_command_at(&viewer->replay->game.track, kitchen.tick), NULL);
    }
    assert_int_equal(kitchen_hash(&viewer->replay->kitchen), kitchen_hash(&kitchen));
}

/* Returns the hash that it ends on. */
static uint64_t watch_to_the_end(Driver *driver)
{
    const Viewer *viewer = viewer_of(driver);
    while (!viewer->playback.paused) {
        driver_tick(driver);
    }
    loop_frame(driver->app, 0);
    return kitchen_hash(&viewer->replay->kitchen);
}

static int ticks_in_a_second(Driver *driver)
{
    int before = viewer_of(driver)->replay->kitchen.tick;
    driver_wait(driver, 1);
    return viewer_of(driver)->replay->kitchen.tick - before;
}

TEST(every_device_pauses_changes_speed_and_leaves)
{
    static const int rates[] = {120, 240, 480, 30, 60};
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Driver driver;
        const Viewer *viewer = start_watching(&driver, device);
        driver_choose(&driver, "ui/button_pause");
        assert_int_equal(ticks_in_a_second(&driver), 0);
        assert_false(driver.app->frontend.moving);
        driver_choose(&driver, "ui/button_play");
        for (int i = 0; i < COUNT_OF(rates); i++) {
            driver_choose(&driver, "ui/button_faster");
            int ticks = ticks_in_a_second(&driver);
            assert_in_range(ticks, rates[i] - 1, rates[i] + 1);
        }
        assert_as_played_through(viewer);
        driver_choose(&driver, "ui/button_back");
        assert_scene(&driver, "title");
        driver_close(&driver);
    }
}

TEST(seeking_either_way_gives_the_state_that_playing_through_does)
{
    Driver driver;
    const Viewer *viewer = start_watching(&driver, DEVICE_MOUSE);
    const Kitchen *kitchen = &viewer->replay->kitchen;
    Box knob;
    driver_choose(&driver, "ui/button_pause");
    assert_true(canvas_find(driver.app->frontend.canvas, "ui/slider_knob", &knob));
    Vec grip = box_centre(knob);
    driver_press(&driver, grip, true);
    driver_move(&driver, (Vec){SCREEN_WIDTH - 1, grip.y});
    assert_int_equal(kitchen_hash(kitchen), viewer->replay->game.final_hash);
    driver_move(&driver, (Vec){grip.x + 62, grip.y});
    driver_press(&driver, (Vec){grip.x + 62, grip.y}, false);
    assert_in_range(kitchen->tick, LENGTH / 3, 2 * LENGTH / 3);
    assert_as_played_through(viewer);
    driver_photograph(&driver, "viewer");

    static const Action keys[] = {ACTION_LEFT, ACTION_NEXT, ACTION_RIGHT, ACTION_PREVIOUS};
    driver.device = DEVICE_PAD;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        int before = kitchen->tick;
        driver_act(&driver, keys[i]);
        assert_true(keys[i] == ACTION_NEXT || keys[i] == ACTION_RIGHT ? kitchen->tick > before
                                                                      : kitchen->tick < before);
        assert_as_played_through(viewer);
    }
    driver_act(&driver, ACTION_UP);
    driver_act(&driver, ACTION_CONFIRM);
    assert_int_equal(watch_to_the_end(&driver), viewer->replay->game.final_hash);
    driver_act(&driver, ACTION_CONFIRM);
    assert_true(kitchen->tick == 0 && !viewer->playback.paused);
    driver_close(&driver);
}

/* Returns the game's hash. */
static uint64_t score_in_the_truck(Driver *driver)
{
    begin_special(driver, "specials.truck");
    earn(driver, 1);
    give_up(driver);
    return driver->app->session.last_game.final_hash;
}

TEST(a_game_is_watched_from_its_receipt_and_after_a_relaunch)
{
    Driver driver;
    start_at_specials(&driver, "viewer_kept", DEVICE_MOUSE);
    uint64_t hash = score_in_the_truck(&driver);
    driver_choose(&driver, "ui/button_play");
    assert_int_equal(watch_to_the_end(&driver), hash);
    driver_choose(&driver, "ui/button_back");
    assert_scene(&driver, "results");

    relaunch_at_specials(&driver);
    driver_choose(&driver, "specials.watch_last");
    assert_int_equal(watch_to_the_end(&driver), hash);
    driver_choose(&driver, "ui/button_back");
    driver_choose(&driver, "ui/button_back");
    driver_choose(&driver, "title.scores");
    driver_choose(&driver, "modes.truck");
    driver_choose(&driver, "ui/button_play");
    assert_int_equal(watch_to_the_end(&driver), hash);
    driver_choose(&driver, "ui/button_back");
    assert_scene(&driver, "scores");
    assert_int_equal(driver.app->session.profile.career.of[STAT_GAMES], 1);
    driver_close(&driver);
}

TEST(a_score_that_leaves_the_table_takes_its_replay_with_it)
{
    Driver driver;
    start_at_specials(&driver, "viewer_ousted", DEVICE_MOUSE);
    uint64_t first = score_in_the_truck(&driver);
    relaunch_at_specials(&driver);
    assert_true(session_has_replay(&driver.app->session, first));
    ScoreTable *table = &driver.app->session.profile.tables[MODE_TRUCK];
    table->scores[0].points = 1;
    while (table->count < SCORES_KEPT) {
        Score better = table->scores[0];
        better.points++;
        better.hash++;
        score_table_enter(table, &better);
    }
    uint64_t second = score_in_the_truck(&driver);
    relaunch_at_specials(&driver);
    assert_false(session_has_replay(&driver.app->session, first));
    assert_true(session_has_replay(&driver.app->session, second));
    driver_close(&driver);
}

TEST(a_replay_opens_by_flag_and_a_damaged_one_is_refused)
{
    static const struct {
        const char *path;
        int status;
    } damaged[] = {{"viewer_differs.json", EXIT_CHECK_FAILED}, {"viewer_cut.json", EXIT_BAD_INPUT}};
    Driver driver;
    driver_start(&driver, "viewer_flag");
    write_replay(&driver, "viewer_flag.json", 0);
    write_replay(&driver, damaged[0].path, 1);
    write_file(damaged[1].path, "{\"format\": 1, \"se");
    for (int i = 0; i < COUNT_OF(damaged); i++) {
        Launch launch = driver.launch;
        Problem problem;
        int status;
        launch.replay = damaged[i].path;
        assert_null(app_open(&launch, &status, &problem));
        assert_int_equal(status, damaged[i].status);
        assert_non_null(strstr(problem.text, damaged[i].path));
        drop_file(&driver, damaged[i].path);
        assert_true(driver_shows(&driver, strstr(problem.text, damaged[i].path)));
        driver_choose(&driver, "common.ok");
        assert_scene(&driver, "title");
    }
    driver_close(&driver);
    driver.launch.replay = "viewer_flag.json";
    driver_open(&driver);
    assert_int_equal(watch_to_the_end(&driver), viewer_of(&driver)->replay->game.final_hash);
    driver_choose(&driver, "ui/button_back");
    assert_scene(&driver, "title");
    driver_close(&driver);
}

TEST(a_kept_replay_that_has_been_damaged_is_refused)
{
    Driver driver;
    char path[PATH_SIZE];
    Problem problem;
    start_at_specials(&driver, "viewer_rotten", DEVICE_MOUSE);
    score_in_the_truck(&driver);
    relaunch_at_specials(&driver);
    assert_true(saves_replay_path(driver.app->session.saves, LAST_GAME, path, &problem));
    write_file(path, "");
    driver_choose(&driver, "specials.watch_last");
    assert_true(driver_shows(&driver, "flow.cannot_open"));
    driver_choose(&driver, "common.ok");
    assert_scene(&driver, "specials");
    driver_close(&driver);
}

TEST(a_replay_dropped_on_a_game_keeps_that_game)
{
    Driver driver;
    start_at_specials(&driver, "viewer_over", DEVICE_MOUSE);
    write_replay(&driver, "viewer_over.json", 0);
    begin_special(&driver, "specials.truck");
    earn(&driver, 1);
    uint64_t hash = kitchen_hash(driver_kitchen(&driver));
    drop_file(&driver, "viewer_over.json");
    driver_choose(&driver, "ui/button_back");
    driver_choose(&driver, "title.specials");
    driver_choose(&driver, "specials.truck");
    driver_choose(&driver, "flow.continue");
    assert_int_equal(kitchen_hash(driver_kitchen(&driver)), hash);
    driver_close(&driver);
}

TEST(a_file_refused_during_the_demonstration_still_gets_its_notice)
{
    Driver driver;
    driver_start(&driver, "viewer_demo");
    for (int tick = 0; strcmp(driver_scene(&driver), "title") == 0; tick++) {
        assert_true(tick < 120 * TICKS_PER_SECOND);
        driver_tick(&driver);
    }
    driver_settle(&driver);
    drop_file(&driver, "no_such_replay.json");
    assert_true(driver_shows(&driver, "flow.cannot_open"));
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_device_pauses_changes_speed_and_leaves),
        cmocka_unit_test(seeking_either_way_gives_the_state_that_playing_through_does),
        cmocka_unit_test(a_game_is_watched_from_its_receipt_and_after_a_relaunch),
        cmocka_unit_test(a_score_that_leaves_the_table_takes_its_replay_with_it),
        cmocka_unit_test(a_replay_opens_by_flag_and_a_damaged_one_is_refused),
        cmocka_unit_test(a_kept_replay_that_has_been_damaged_is_refused),
        cmocka_unit_test(a_replay_dropped_on_a_game_keeps_that_game),
        cmocka_unit_test(a_file_refused_during_the_demonstration_still_gets_its_notice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
