/* Profiles and replays going in and out, on a desktop and on a host that is like a browser. */
#include "steps/specials_steps.h"

#include "play/replay.h"
#include "store/transfer.h"

#define MID_STORY TEST_ASSETS "/../tests/corpus/1.0.0/profiles/mid-story/profile.json"
#define REPLAY TEST_ASSETS "/../tests/corpus/1.0.0/replays/truck-won.json"

enum { MY_MONEY = 77, ITS_MONEY = 313, A_DAY = 20000 };

static const int MINUTE = A_DAY * MINUTES_PER_DAY;

static int *money(Driver *driver)
{
    return &driver->app->session.profile.arcade.money;
}

/* With some progress, and nothing set aside by an earlier run. */
static void start(Driver *driver, const char *name)
{
    KeptFile kept;
    driver_prepare(driver, name);
    driver->launch.minute = &MINUTE;
    driver_open(driver);
    while (saves_kept_file(driver->app->session.saves, 0, &kept)) {
        os_remove(kept.path);
    }
    *money(driver) = MY_MONEY;
    saving_store(driver->app);
    driver_settle(driver);
}

static bool refuse_to_ask(void)
{
    return false;
}

static void become_browser(Driver *driver)
{
    driver->app->frontend.host = (Host){.downloads = driver->folder, .choose_file = refuse_to_ask};
    texts_prefer(driver->app->texts, "browser");
    driver_wait(driver, 0.2);
}

static void agree_to_import(Driver *driver)
{
    driver_choose(driver, "files.replace");
    driver_wait(driver, 1);
    assert_true(driver_shows(driver, "files.imported"));
    driver_choose(driver, "common.ok");
    assert_true(session_flush(&driver->app->session, &(Problem){""}));
}

static Phrase take_download(const Driver *driver, const char *what)
{
    Phrase name = phrase_fill("zombie-chef-{1}-{2}.json", what, phrase_date(ISO_DATE, A_DAY).text);
    Phrase path = phrase_fill("{1}/{2}", driver->folder, name.text);
    Phrase taken = phrase_fill("{1}/taken.json", driver->folder, NULL);
    assert_true(os_replace(path.text, taken.text, &(Problem){""}));
    return taken;
}

TEST(a_dropped_profile_asks_first_and_the_one_that_it_replaces_can_come_back)
{
    Driver driver;
    KeptFile kept;
    start(&driver, "import");
    drop_file(&driver, MID_STORY);
    driver_choose(&driver, "files.keep_mine");
    assert_int_equal(*money(&driver), MY_MONEY);
    drop_file(&driver, MID_STORY);
    agree_to_import(&driver);
    driver_close(&driver);

    driver_open(&driver);
    driver_settle(&driver);
    assert_int_equal(*money(&driver), ITS_MONEY);
    assert_true(saves_kept_file(driver.app->session.saves, 0, &kept));
    drop_file(&driver, kept.path);
    agree_to_import(&driver);
    assert_int_equal(*money(&driver), MY_MONEY);
    driver_close(&driver);
}

TEST(a_file_on_the_command_line_opens_as_a_dropped_one_does)
{
    static const char *const cases[][2] = {
        {REPLAY, "viewer"}, {TEST_ASSETS "/puzzles/freeze.txt", "play"}, {MID_STORY, "dialogue"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Driver driver;
        driver_prepare(&driver, "argument");
        driver.launch.file = cases[i][0];
        driver_open(&driver);
        driver_wait(&driver, 1);
        assert_scene(&driver, cases[i][1]);
        driver_close(&driver);
    }
}

TEST(a_game_in_progress_stays_with_the_profile_that_is_replaced)
{
    Driver driver;
    KeptFile kept;
    Profile old;
    start(&driver, "import_in_play");
    driver_choose(&driver, "title.arcade");
    driver_wait(&driver, 1);
    int tick = driver_kitchen(&driver)->tick;
    drop_file(&driver, MID_STORY);
    drop_file(&driver, MID_STORY); /* the second question takes the place of the first */
    agree_to_import(&driver);
    assert_scene(&driver, "title");
    assert_true(driver.app->session.profile.suspended[MODE_ARCADE].recording.track.ticks >
                2 * tick);
    assert_true(saves_kept_file(driver.app->session.saves, 0, &kept));
    assert_int_equal(
        transfer_read(kept.path, &driver.app->content.rulebook, &old, &(LoadReport){0}),
        TRANSFER_GOOD);
    assert_in_range(old.suspended[MODE_ARCADE].recording.track.ticks, tick, 2 * tick);
    profile_free(&old);
    driver_close(&driver);
}

TEST(a_damaged_or_later_profile_is_refused)
{
    static const char *const files[] = {"{\"format\": \"zombie-chef profile\", \"vers",
                                        "{\"format\": \"zombie-chef profile\", \"version\": 999}"};
    Driver driver;
    start(&driver, "import_bad");
    for (int i = 0; i < COUNT_OF(files); i++) {
        write_file("data/import_bad/bad.json", files[i]);
        drop_file(&driver, "data/import_bad/bad.json");
        assert_true(driver_shows(&driver, "files.refused"));
        driver_choose(&driver, "common.ok");
    }
    assert_int_equal(*money(&driver), MY_MONEY);
    driver_close(&driver);
}

static bool always_failing(Problem *cause)
{
    return !problem_set(cause, "it is full");
}

TEST(nothing_is_imported_while_the_host_is_not_storing)
{
    Driver driver;
    start(&driver, "import_full");
    driver.app->frontend.host.saves_are_failing = always_failing;
    driver_wait(&driver, 1);
    assert_true(driver_shows(&driver, "saves.mark"));
    drop_file(&driver, MID_STORY);
    assert_true(driver_shows(&driver, "files.not_now"));
    driver_close(&driver);
}

TEST(the_files_screen_exports_and_restores_with_any_device)
{
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Driver driver;
        start(&driver, "files");
        driver.device = device;
        become_browser(&driver);
        assert_false(driver_shows(&driver, "title.quit"));
        driver_choose(&driver, "title.files");
        assert_true(driver_shows(&driver, "files.none_kept"));
        driver_choose(&driver, "files.do_open");
        assert_true(driver_shows(&driver, "files.needs_pointer"));
        driver_choose(&driver, "files.do_export");
        *money(&driver) = 2 * MY_MONEY;
        drop_file(&driver, take_download(&driver, "save").text);
        driver_photograph(&driver, "import_question");
        agree_to_import(&driver);
        assert_int_equal(*money(&driver), MY_MONEY);
        driver_choose(&driver, "title.files");
        driver_choose(&driver, "files.restore");
        agree_to_import(&driver);
        assert_int_equal(*money(&driver), 2 * MY_MONEY);
        driver_choose(&driver, "title.files");
        driver_photograph(&driver, "files");
        assert_true(driver_shows(&driver, "profile-replaced-2.json"));
        driver_choose(&driver, "files.older");
        assert_true(driver_shows(&driver, "profile-replaced-1.json"));
        driver_close(&driver);
    }
}

TEST(a_replay_downloads_only_where_there_are_downloads)
{
    Driver driver;
    start(&driver, "download");
    drop_file(&driver, REPLAY);
    assert_false(driver_shows(&driver, "ui/button_download"));
    become_browser(&driver);
    driver_choose(&driver, "ui/button_download");
    Replay *replay = replay_open(take_download(&driver, "truck").text, &(Problem){""});
    assert_non_null(replay);
    assert_false(replay->differs);
    replay_seek(replay, replay->ticks);
    assert_int_equal(replay->kitchen.outcome, OUTCOME_WON);
    replay_free(replay);
    driver_close(&driver);
}

TEST(options_that_the_host_lacks_are_not_offered)
{
    Driver driver;
    start(&driver, "host_options");
    become_browser(&driver);
    driver_choose(&driver, "title.options");
    driver_choose(&driver, "options.game");
    assert_true(driver_shows(&driver, "options.hints"));
    assert_false(driver_shows(&driver, "options.rumble"));
    driver_choose(&driver, "options.screen");
    assert_true(driver_shows(&driver, "options.calm"));
    assert_false(driver_shows(&driver, "options.fullscreen"));
    driver_close(&driver);
}

TEST(a_finger_can_miss_a_button_narrowly_but_a_mouse_can_not)
{
    const Vec beside_arcade = {32, 371};
    Driver driver;
    start(&driver, "slack");
    driver_click(&driver, beside_arcade);
    driver_settle(&driver);
    assert_scene(&driver, "title");
    driver.device = DEVICE_TOUCH;
    driver_click(&driver, beside_arcade);
    driver_settle(&driver);
    assert_scene(&driver, "play");
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dropped_profile_asks_first_and_the_one_that_it_replaces_can_come_back),
        cmocka_unit_test(a_file_on_the_command_line_opens_as_a_dropped_one_does),
        cmocka_unit_test(a_game_in_progress_stays_with_the_profile_that_is_replaced),
        cmocka_unit_test(a_damaged_or_later_profile_is_refused),
        cmocka_unit_test(nothing_is_imported_while_the_host_is_not_storing),
        cmocka_unit_test(the_files_screen_exports_and_restores_with_any_device),
        cmocka_unit_test(a_replay_downloads_only_where_there_are_downloads),
        cmocka_unit_test(options_that_the_host_lacks_are_not_offered),
        cmocka_unit_test(a_finger_can_miss_a_button_narrowly_but_a_mouse_can_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
