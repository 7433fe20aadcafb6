/* Nobody plays on and silently loses it: a second copy, a full disk, a folder that comes and goes.
 */
#include "driver.h"

#include "store/visits.h"
#include "system/process.h"

/* Long enough for the next retry, which the workers do inline so that no test waits for a thread.
 */
#define A_WHILE 1.5

static void prepare(Driver *driver, const char *name)
{
    driver_prepare(driver, name);
    driver->launch.workers = WORKER_INLINE;
}

static void start_arcade(Driver *driver)
{
    driver_choose(driver, "title.arcade");
    driver_wait(driver, 1);
    assert_scene(driver, "play");
}

static const Rulebook *shipped_rulebook(void)
{
    static Rulebook rulebook;
    load_rulebook(&rulebook);
    return &rulebook;
}

/* Another copy of the game, which has earned some money. */
static Saves *open_other_copy(const char *folder, int money)
{
    Profile profile;
    LoadReport report;
    Saves *saves = saves_open(folder, shipped_rulebook(), WORKER_INLINE, &profile, &report);
    assert_int_equal(saves_status(saves, NULL), SAVES_KEEPING);
    profile.arcade.money = money;
    saves_store(saves, &profile);
    profile_free(&profile);
    return saves;
}

/* The ticks of the unfinished Arcade game that is on disk now, or 0. */
static int ticks_on_disk(const char *folder)
{
    Profile profile;
    LoadReport report;
    saves_close(saves_open(folder, shipped_rulebook(), WORKER_INLINE, &profile, &report));
    int ticks = profile.suspended[MODE_ARCADE].recording.track.ticks;
    profile_free(&profile);
    return ticks;
}

static void ask_to_close(Driver *driver)
{
    driver_send(driver, (SDL_Event){.type = SDL_QUIT});
    driver_settle(driver);
}

static int mend_disk(void **state)
{
    empty_disk();
    return scratch_leave(state);
}

#define ON_A_FRESH_DISK(test) cmocka_unit_test_setup_teardown(test, scratch_enter, mend_disk)

TEST(a_second_copy_waits_for_the_first_and_then_loads_what_it_left)
{
    Driver driver;
    prepare(&driver, "twice");
    Saves *other = open_other_copy(driver.folder, 77);
    driver_launch_into(&driver, request_for(MODE_ARCADE, 0));
    driver_open(&driver);
    driver_wait(&driver, A_WHILE);
    driver_act(&driver, ACTION_BACK);
    assert_true(driver_shows(&driver, "saves.in_use"));
    assert_false(driver_shows(&driver, "saves.play_anyway"));
    driver_photograph(&driver, "saving_waiting");

    saves_close(other);
    driver_wait(&driver, A_WHILE);
    driver_settle(&driver);
    assert_scene(&driver, "play");
    assert_int_equal(driver.app->session.profile.arcade.money, 77);
    assert_false(driver_shows(&driver, "saves.mark"));
    driver_close(&driver);
    assert_true(ticks_on_disk(driver.folder) > 0);
}

TEST(practice_runs_beside_another_copy_and_never_takes_its_folder)
{
    Driver driver;
    prepare(&driver, "beside");
    Saves *other = open_other_copy(driver.folder, 77);
    driver_launch_into(&driver, (GameRequest){.mode = MODE_STORY, .level = 3, .practice = true});
    driver_open(&driver);
    driver_wait(&driver, A_WHILE);
    assert_scene(&driver, "play");
    saves_close(other);
    driver_wait(&driver, A_WHILE);
    saves_close(open_other_copy(driver.folder, 78));
    driver_close(&driver);
}

TEST(a_setting_changed_in_practice_is_kept_with_the_rest_of_the_profile)
{
    Driver driver;
    prepare(&driver, "practice setting");
    saves_close(open_other_copy(driver.folder, 77));
    driver_launch_into(&driver, (GameRequest){.mode = MODE_STORY, .level = 3, .practice = true});
    driver_open(&driver);
    driver_key(&driver, SDL_SCANCODE_ESCAPE);
    driver_choose(&driver, "pause.music");
    assert_int_equal(driver.app->session.profile.arcade.money, 77);
    driver_close(&driver);
    assert_int_equal(saves_peek_settings(driver.folder, shipped_rulebook()).of[SETTING_MUSIC], 0);
}

TEST(a_setting_changed_in_practice_leaves_those_that_another_copy_has_changed)
{
    Driver driver;
    Profile profile;
    LoadReport report;
    prepare(&driver, "two settings");
    driver_launch_into(&driver, (GameRequest){.mode = MODE_STORY, .level = 3, .practice = true});
    driver_open(&driver);
    Saves *other = saves_open(driver.folder, shipped_rulebook(), WORKER_INLINE, &profile, &report);
    profile.settings.of[SETTING_SPEED] = 70;
    saves_store(other, &profile);
    saves_close(other);
    profile_free(&profile);

    driver_key(&driver, SDL_SCANCODE_ESCAPE);
    driver_choose(&driver, "pause.music");
    driver_close(&driver);
    Settings kept = saves_peek_settings(driver.folder, shipped_rulebook());
    assert_int_equal(kept.of[SETTING_MUSIC], 0);
    assert_int_equal(kept.of[SETTING_SPEED], 70);
}

TEST(a_press_on_the_first_frame_of_the_title_after_practice_finds_the_profile)
{
    Driver driver;
    prepare(&driver, "hasty");
    saves_close(open_other_copy(driver.folder, 77));
    driver_launch_into(&driver, (GameRequest){.mode = MODE_STORY, .level = 3, .practice = true});
    driver_open(&driver);
    flow_title(driver.app);
    while (!flow_is_at_title(driver.app)) {
        loop_frame(driver.app, 0.1);
    }
    driver_key(&driver, SDL_SCANCODE_RETURN);
    driver_settle(&driver);
    assert_true(driver_shows(&driver, "flow.difficulty"));
    assert_int_equal(driver.app->session.profile.arcade.money, 77);
    driver_close(&driver);
}

TEST(a_crash_costs_at_most_three_seconds)
{
    Driver driver;
    prepare(&driver, "autosave");
    driver_open(&driver);
    start_arcade(&driver);
    for (int i = 0; i < 12; i++) {
        driver_wait(&driver, 0.7);
        assert_true(driver_kitchen(&driver)->tick - ticks_on_disk(driver.folder) <=
                    3.2 * TICKS_PER_SECOND);
    }
    driver_close(&driver);
}

TEST(the_program_saves_and_ends_well_when_it_is_signalled)
{
    skip_on_windows("signals");
    for (int i = 0; i < STOP_REQUESTS; i++) {
        ArtName name = art_name("signal%d", i);
        const char *folder = name.text;
        char line[PATH_SIZE];
        snprintf(line, sizeof line, "--mode arcade --scale 1 --data-dir %s", folder);
        Process *game = process_start(TEST_PROGRAM, line, ERRORS_TO_FILE);
        ArtName profile = art_name("%s/" PROFILE_NAME, folder);
        for (int tries = 0; tries < 3000 && os_path_kind(profile.text) != PATH_FILE; tries++) {
            SDL_Delay(20);
        }
        int autosaved = ticks_on_disk(folder);
        process_ask_to_stop(game, i);
        assert_int_equal(process_finish(game), EXIT_SUCCESS);
        assert_true(autosaved > 0 && ticks_on_disk(folder) >= autosaved);
    }
}

TEST(the_program_takes_a_file_only_if_it_is_there_and_alone)
{
    static const char *const cases[][2] = {{"--version game.json", ""},
                                           {"arcade", "\"arcade\" is not a file"},
                                           {"game.json --mode arcade", "can't go with"}};
    scratch_write("game.json", "{}");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int status = process_finish(process_start(TEST_PROGRAM, cases[i][0], ERRORS_TO_FILE));
        char *errors = scratch_read("err");
        assert_int_equal(status == EXIT_SUCCESS, cases[i][1][0] == '\0');
        assert_mentions(errors, cases[i][1]);
        free(errors);
    }
}

TEST(a_full_disk_is_marked_until_a_retry_works)
{
    Driver driver;
    prepare(&driver, "full");
    driver_open(&driver);
    fill_disk();
    start_arcade(&driver);
    driver_wait(&driver, 10);
    driver_key(&driver, SDL_SCANCODE_ESCAPE);
    assert_true(driver_shows(&driver, "saves.mark"));
    assert_true(driver_shows(&driver, "pause.not_kept"));

    empty_disk();
    driver_photograph(&driver, "saving_marked");
    driver_wait(&driver, A_WHILE);
    assert_false(driver_shows(&driver, "saves.mark"));
    assert_true(driver_shows(&driver, "pause.kept"));
    assert_int_equal(ticks_on_disk(driver.folder), driver_kitchen(&driver)->tick);
    driver_close(&driver);
}

TEST(closing_on_a_full_disk_asks_until_the_save_works)
{
    Driver driver;
    Problem problem;
    prepare(&driver, "closing");
    driver_open(&driver);
    start_arcade(&driver);
    fill_disk();
    ask_to_close(&driver);
    driver_choose(&driver, "common.back");
    assert_scene(&driver, "pause");
    ask_to_close(&driver);
    ask_to_close(&driver);
    driver_choose(&driver, "results.retry");
    assert_true(driver_shows(&driver, "saves.quit_anyway"));
    assert_int_equal(driver.app->stack.count, 3);

    empty_disk();
    driver_photograph(&driver, "saving_closing");
    driver_choose(&driver, "results.retry");
    assert_int_equal(driver.app->quitting, QUITTING_DONE);
    int tick = driver_kitchen(&driver)->tick;
    assert_true(app_close(driver.app, &problem));
    assert_int_equal(ticks_on_disk(driver.folder), tick);
}

TEST(closing_goes_ahead_once_saving_recovers_by_itself)
{
    Driver driver;
    Problem problem;
    prepare(&driver, "recovering");
    driver_open(&driver);
    start_arcade(&driver);
    fill_disk();
    ask_to_close(&driver);
    driver_wait(&driver, A_WHILE);
    assert_int_equal(driver.app->quitting, QUITTING_ASKED);
    empty_disk();
    driver_wait(&driver, 4 * A_WHILE);
    assert_int_equal(driver.app->quitting, QUITTING_DONE);
    assert_int_equal(ticks_on_disk(driver.folder), driver_kitchen(&driver)->tick);
    assert_true(app_close(driver.app, &problem));
}

TEST(quitting_anyway_is_reported_as_a_failure)
{
    Driver driver;
    Problem problem;
    prepare(&driver, "anyway");
    driver_open(&driver);
    start_arcade(&driver);
    fill_disk();
    ask_to_close(&driver);
    driver_choose(&driver, "saves.quit_anyway");
    assert_false(app_step(driver.app, false));
    assert_false(app_close(driver.app, &problem));
}

static void play_without_folder(Driver *driver)
{
    driver_open(driver);
    assert_true(driver_shows(driver, "saves.unusable"));
    driver_choose(driver, "saves.play_anyway");
    start_arcade(driver);
    assert_true(driver_shows(driver, "saves.mark"));
    driver_key(driver, SDL_SCANCODE_ESCAPE);
}

TEST(play_is_kept_once_the_folder_can_be_used)
{
    Driver driver;
    prepare(&driver, "blocked");
    scratch_write("data", "");
    play_without_folder(&driver);
    os_remove("data");
    driver_wait(&driver, A_WHILE);
    assert_false(driver_shows(&driver, "saves.mark"));
    assert_int_equal(ticks_on_disk(driver.folder), driver_kitchen(&driver)->tick);
    driver_close(&driver);
}

TEST(play_is_kept_once_the_system_has_a_folder_to_give)
{
    skip_on_windows("XDG_DATA_HOME");
    Driver driver;
    prepare(&driver, "no home");
    scratch_write("data", "");
    driver.launch.data_folder = NULL;
    SDL_setenv("XDG_DATA_HOME", driver.folder, 1);
    play_without_folder(&driver);
    os_remove("data");
    driver_wait(&driver, A_WHILE);
    assert_int_equal(ticks_on_disk("data/no home/zombie-chef"), driver_kitchen(&driver)->tick);
    driver_close(&driver);
}

TEST(when_a_folder_returns_with_a_save_the_player_chooses_at_the_title_or_on_closing)
{
    for (int i = 0; i < 4; i++) {
        bool keep_mine = i % 2;
        bool closing = i / 2;
        Driver driver;
        prepare(&driver, art_name("drive%d/zombie-chef", i).text);
        ArtName drive = art_name("data/drive%d", i);
        assert_true(os_make_folders("data", &(Problem){""}));
        scratch_write(drive.text, "");
        play_without_folder(&driver);
        os_remove(drive.text);
        saves_close(open_other_copy(driver.folder, 77));
        driver_wait(&driver, A_WHILE);
        assert_scene(&driver, "pause");
        if (closing) {
            ask_to_close(&driver);
        } else {
            driver_choose(&driver, "pause.exit");
        }
        driver_photograph(&driver, "saving_conflict");
        driver_choose(&driver, keep_mine ? "saves.keep_mine" : "saves.keep_theirs");
        assert_int_equal(driver.app->quitting, closing ? QUITTING_DONE : QUITTING_NOT);
        assert_int_equal(driver.app->session.profile.arcade.money, keep_mine ? 0 : 77);
        driver_close(&driver);
        assert_int_equal(ticks_on_disk(driver.folder) > 0, keep_mine);
    }
}

TEST(a_game_that_will_not_resume_pays_and_is_kept)
{
    Driver driver;
    prepare(&driver, "unresumable");
    driver_open(&driver);
    start_arcade(&driver);
    driver_play(&driver, BOT_EXPERT, 20 * TICKS_PER_SECOND);
    int money = driver_kitchen(&driver)->tally.money;
    driver_key(&driver, SDL_SCANCODE_ESCAPE);
    driver_choose(&driver, "pause.exit");
    Profile *profile = &driver.app->session.profile;
    profile->suspended[MODE_ARCADE].recording.track.ticks += 600 * TICKS_PER_SECOND;
    profile->suspended[MODE_ARCADE].recording.rules = 1;
    driver_choose(&driver, "title.arcade");
    driver_choose(&driver, "flow.continue");
    assert_true(driver_shows(&driver, "saves.cannot_resume"));
    driver_photograph(&driver, "saving_unresumable");
    assert_true(money > 0 && profile->arcade.money >= money);
    driver_close(&driver);
}

TEST(a_score_entered_without_its_receipt_is_signed_in_high_scores)
{
    for (int device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Driver driver;
        prepare(&driver, "unsigned");
        driver.launch.workers = WORKER_THREAD;
        driver_open(&driver);
        start_arcade(&driver);
        driver_play(&driver, BOT_EXPERT, 15 * TICKS_PER_SECOND);
        while (driver_kitchen(&driver)->outcome == OUTCOME_PLAYING) {
            driver_tick(&driver);
        }
        driver_close(&driver);

        driver_open(&driver);
        driver.device = (Device)device;
        driver_choose(&driver, "title.scores");
        driver_photograph(&driver, "saving_unsigned");
        if (device >= DEVICE_KEYBOARD) {
            driver_act(&driver, ACTION_CONFIRM);
        } else {
            driver_choose(&driver, "ui/button_sign");
        }
        driver_type(&driver, "Zoë");
        driver_key(&driver, SDL_SCANCODE_RETURN);
        assert_scene(&driver, "scores");
        assert_string_equal(driver.app->session.profile.tables[MODE_ARCADE].scores[0].name, "Zoë");
        driver_close(&driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_FRESH_DISK(a_second_copy_waits_for_the_first_and_then_loads_what_it_left),
        ON_A_FRESH_DISK(practice_runs_beside_another_copy_and_never_takes_its_folder),
        ON_A_FRESH_DISK(a_setting_changed_in_practice_is_kept_with_the_rest_of_the_profile),
        ON_A_FRESH_DISK(a_setting_changed_in_practice_leaves_those_that_another_copy_has_changed),
        ON_A_FRESH_DISK(a_press_on_the_first_frame_of_the_title_after_practice_finds_the_profile),
        ON_A_FRESH_DISK(a_crash_costs_at_most_three_seconds),
        ON_A_FRESH_DISK(the_program_saves_and_ends_well_when_it_is_signalled),
        ON_A_FRESH_DISK(the_program_takes_a_file_only_if_it_is_there_and_alone),
        ON_A_FRESH_DISK(a_full_disk_is_marked_until_a_retry_works),
        ON_A_FRESH_DISK(closing_on_a_full_disk_asks_until_the_save_works),
        ON_A_FRESH_DISK(closing_goes_ahead_once_saving_recovers_by_itself),
        ON_A_FRESH_DISK(quitting_anyway_is_reported_as_a_failure),
        ON_A_FRESH_DISK(play_is_kept_once_the_folder_can_be_used),
        ON_A_FRESH_DISK(play_is_kept_once_the_system_has_a_folder_to_give),
        ON_A_FRESH_DISK(
            when_a_folder_returns_with_a_save_the_player_chooses_at_the_title_or_on_closing),
        ON_A_FRESH_DISK(a_game_that_will_not_resume_pays_and_is_kept),
        ON_A_FRESH_DISK(a_score_entered_without_its_receipt_is_signed_in_high_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
