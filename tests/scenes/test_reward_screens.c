/* Bests, builds, gifts, unlocked gadgets and the ending, through the real scenes. */
#include "steps/specials_steps.h"

#include "platform/host.h"
#include "scenes/common/score_marks.h"

#include <limits.h>

enum { LONGEST_NIGHT = 15 * 60 * TICKS_PER_SECOND };

static App *start(Driver *driver, Device device, int nights_won)
{
    driver_start(driver, "rewards");
    driver->device = device;
    App *app = driver->app;
    mute_trophies(app);
    session_begin_story(&app->session, DIFFICULTY_EASY);
    for (int i = 0; i < nights_won; i++) {
        app->session.profile.story.nights[i].stars = 1;
    }
    driver_settle(driver);
    return app;
}

static void go_to_map(Driver *driver)
{
    driver_choose(driver, "title.story");
    driver_choose(driver, "flow.continue");
}

static void look(Driver *driver, const char *name)
{
    driver_wait(driver, 2.2);
    driver_photograph(driver, name);
}

TEST(a_nights_best_is_on_its_receipt_the_map_and_the_high_scores)
{
    Driver driver;
    App *app = start(&driver, DEVICE_MOUSE, 1);
    driver.hurried = true;
    app->session.profile.settings.of[SETTING_SPEED] = 90;
    go_to_map(&driver);
    driver_choose(&driver, "map.play");
    driver_choose(&driver, "briefing.begin");
    driver_play(&driver, BOT_EXPERT, LONGEST_NIGHT);
    look(&driver, "rewards_receipt");
    assert_true(driver_shows(&driver, "results.new_best") && driver_shows(&driver, "90% speed"));
    int points = app->result.kitchen.tally.score;
    driver_close(&driver);
    for (Device device = 0; device <= DEVICE_PAD; device++) {
        driver_open(&driver);
        driver.hurried = false;
        driver.device = device;
        go_to_map(&driver);
        driver_choose(&driver, "2");
        look(&driver, "rewards_map");
        assert_true(shows_count(&driver, "map.best_score", points) &&
                    driver_shows(&driver, "90% speed"));
        driver_choose(&driver, "specials.watch");
        assert_scene(&driver, "viewer");
        flow_scores(driver.app, MODE_STORY, 0);
        driver_settle(&driver);
        assert_true(driver_shows(&driver, "Mild, 1 of 2 scored")); /* the first was not played */
        driver_close(&driver);
    }
}

static void click_without_a_frame(Driver *driver, Vec point)
{
    for (int down = 1; down >= 0; down--) {
        driver_queue_press(driver, point, down);
        assert_int_equal(loop_listen(driver->app, 0), URGENCY_NOW);
    }
}

TEST(a_button_that_a_choice_took_away_is_gone_before_the_next_frame)
{
    Driver driver;
    App *app = start(&driver, DEVICE_MOUSE, 1);
    driver.hurried = true;
    go_to_map(&driver);
    driver_choose(&driver, "map.play");
    driver_choose(&driver, "briefing.begin");
    driver_play(&driver, BOT_EXPERT, LONGEST_NIGHT);
    driver.hurried = false;
    flow_map(app);
    driver_choose(&driver, "2");
    Vec watch = driver_place_of(&driver, "specials.watch");
    click_without_a_frame(&driver, driver_place_of(&driver, "1")); /* which has no game to watch */
    click_without_a_frame(&driver, watch);
    driver_settle(&driver);
    assert_scene(&driver, "map");
    assert_false(driver_shows(&driver, "specials.watch"));
    driver_close(&driver);
}

TEST(the_fullest_builds_and_paces_fit_and_an_unknown_gadget_breaks_nothing)
{
    Driver driver;
    App *app = start(&driver, DEVICE_MOUSE, 0);
    const Rulebook *rulebook = &app->content.rulebook;
    const Pace pace = {.speed = 50, .by_turns = true};
    Kitchen *kitchen = &app->result.kitchen;
    app->result = (GameResult){.pace = pace, .earned = true, .rank = -1};
    kitchen->setup = rulebook_arcade(rulebook, &app->session.profile.arcade.gear);
    kitchen->tally = (Tally){.score = 123450, .fed = 1200, .doubles = 340, .bursts = 1200};
    kitchen->setup.gadgets[1].id[0] = 'x';
    for (int i = 0; i < SHELF_SLOTS / 2; i++) {
        kitchen->shelf.items[kitchen->shelf.count++] = (Shelved){.gadget = i, .spot = 1};
    }
    for (int rank = 0; rank < SCORES_KEPT; rank++) {
        Score score = {.name = "Zoë",
                       .points = 987650 - rank,
                       .wave = 12,
                       .nights = MAX_NIGHTS,
                       .unscored = 2,
                       .difficulty = DIFFICULTY_HARD,
                       .pace = rank % 2 ? (Pace){.speed = FULL_SPEED} : pace,
                       .build = build_of(kitchen)};
        score_table_enter(&app->session.profile.tables[MODE_ARCADE], &score);
        score.build.count = 0;
        score_table_enter(&app->session.profile.tables[MODE_STORY], &score);
        score.night = content_ref("seconds", 2);
        score_table_enter(&app->session.profile.tables[SINGLE_NIGHTS], &score);
    }
    ArtName first = art_name("gadgets/%s", kitchen->setup.gadgets[0].id);
    app->request = request_for(MODE_ARCADE, 0);
    flow_results(app);
    driver_settle(&driver);
    look(&driver, "rewards_build");
    assert_true(driver_shows(&driver, first.text) && driver_shows(&driver, "results.doubles"));
    flow_scores(app, MODE_ARCADE, -1);
    look(&driver, "rewards_scores");
    assert_true(driver_shows(&driver, first.text) && driver_shows(&driver, "icons/mystery_box"));
    assert_true(driver_shows(&driver, say_pace(&app->frontend, pace).text));
    driver_choose(&driver, "modes.story");
    look(&driver, "rewards_stories");
    driver_choose(&driver, "scores.single_nights");
    assert_true(shows_number(&driver, "common.night", 2));
    driver_close(&driver);
}

TEST(a_story_says_so_if_only_some_of_its_nights_are_in_its_score)
{
    Driver driver;
    App *app = start(&driver, DEVICE_MOUSE, 2);
    Profile *profile = &app->session.profile;
    static const char *const described[] = {"Mild, 1 of 2 scored", "Mild, 2 nights"};
    for (int i = 0; i < COUNT_OF(described); i++) {
        Score night = {.points = 100,
                       .pace.speed = FULL_SPEED,
                       .night = content_ref(app->content.rulebook.nights[i].id, i + 1)};
        night_bests_enter(&profile->bests, &night);
        flow_scores(app, MODE_STORY, profile_rank_story(profile, &night));
        driver_settle(&driver);
        assert_true(driver_shows(&driver, described[i]));
    }
    driver_close(&driver);
}

TEST(a_partly_scored_story_still_says_so_after_a_new_game_and_a_relaunch)
{
    Driver driver;
    App *app = start(&driver, DEVICE_MOUSE, 2);
    Score night = {.points = 100,
                   .pace.speed = FULL_SPEED,
                   .night = content_ref(app->content.rulebook.nights[0].id, 1)};
    night_bests_enter(&app->session.profile.bests, &night);
    profile_rank_story(&app->session.profile, &night);
    session_begin_story(&app->session, app->session.profile.story.difficulty);
    relaunch_at_specials(&driver);
    flow_scores(driver.app, MODE_STORY, 0);
    driver_settle(&driver);
    driver_photograph(&driver, "scores_partly");
    assert_true(driver_shows(&driver, "Mild, 1 of 2 scored"));
    driver_close(&driver);
}

TEST(the_dailys_best_says_its_pace)
{
    Driver driver;
    App *app = start(&driver, DEVICE_MOUSE, 0);
    records_enter_day(&app->session.profile.records,
                      (DayRecord){.day = frontend_today(&driver.app->frontend),
                                  .points = 123450,
                                  .slowed = 20,
                                  .by_turns = true});
    driver_choose(&driver, "title.specials");
    look(&driver, "rewards_daily");
    assert_true(driver_shows(&driver, "Best 123,450 by turns, 80%"));
    driver_close(&driver);
}

TEST(owed_gifts_are_handed_over_once_with_each_device)
{
    for (Device device = 0; device <= DEVICE_PAD; device++) {
        Driver driver;
        App *app = start(&driver, device, MAX_NIGHTS);
        app->session.profile.settings.of[SETTING_REDUCED_MOTION] = device == DEVICE_TOUCH;
        app->session.profile.story.wallet.gear.of[GEAR_FREEZER] = 1;
        app->session.profile.story.wallet.gear.of[GEAR_JUKEBOX] = MAX_GEAR_LEVEL;
        go_to_map(&driver);
        for (int week = 1; week <= MAX_NIGHTS / NIGHTS_PER_WEEK; week++) {
            look(&driver, art_name("rewards_gift_%d", week).text);
            driver_choose(&driver, "gifts.thanks");
        }
        assert_scene(&driver, "map");
        driver_close(&driver);
        driver_open(&driver);
        go_to_map(&driver);
        assert_scene(&driver, "map");
        driver_close(&driver);
    }
}

TEST(each_gadget_is_announced_as_it_unlocks_and_shown_on_its_trophy)
{
    Driver driver;
    driver_start(&driver, "rewards");
    App *app = driver.app;
    const Rulebook *rulebook = &app->content.rulebook;
    Career *career = &app->session.profile.career;
    driver_choose(&driver, "title.specials");
    driver_choose(&driver, "trophies.heading");
    for (int i = 0; i < rulebook->gadget_count; i++) {
        const GadgetListing *listing = &rulebook->gadgets[i];
        const Achievement *trophy = rulebook_find_achievement(rulebook, listing->trophy);
        const char *name = text_of(app->texts, "gadgets.%s", listing->gadget.id);
        if (trophy != NULL) {
            driver_choose(&driver, art_name("badges/%s", trophy->id).text);
            driver_wait(&driver, 0.1);
            assert_true(driver_shows(
                &driver, phrase_fill(say(&app->frontend, "trophies.unlocks"), name, NULL).text));
        }
    }
    for (int counted = 0; counted < STAT_COUNT; counted++) {
        career->of[counted] = INT_MAX;
    }
    int announced = 0;
    for (int i = 0; i < rulebook->gadget_count; i++) {
        const GadgetListing *listing = &rulebook->gadgets[i];
        if (rulebook_has_unlocked(rulebook, listing, &(Career){0})) {
            continue;
        }
        const char *name = text_of(app->texts, "gadgets.%s", listing->gadget.id);
        Phrase news = phrase_fill(say(&app->frontend, "trophies.unlocked"), name, NULL);
        for (int waits = 0; !driver_shows(&driver, news.text); waits++) {
            assert_true(waits < 2 * MAX_ACHIEVEMENTS);
            driver_wait(&driver, 2);
        }
        announced++;
    }
    assert_int_equal(announced, rulebook->gadget_count / 2);
    driver_photograph(&driver, "rewards_trophies");
    driver_close(&driver);
}

TEST(the_ending_leads_through_the_roll_to_a_title_that_stays_changed)
{
    Driver driver;
    start(&driver, DEVICE_KEYBOARD, MAX_NIGHTS);
    assert_false(driver_shows(&driver, "screens/party"));
    driver_close(&driver);
    driver_open(&driver);
    driver_choose(&driver, "title.story");
    driver_choose(&driver, "flow.ending");
    assert_true(driver_shows(&driver, "story/stage_mayor"));
    for (int film = 0; film < 2; film++) {
        driver_act(&driver, ACTION_BACK);
        driver_settle(&driver);
    }
    assert_scene(&driver, "roll");
    for (int shot = 0; !driver_shows(&driver, "results.menu"); shot++) {
        assert_true(shot < 20);
        driver_photograph(&driver, art_name("rewards_roll_%d", shot).text);
        driver_wait(&driver, 11);
    }
    assert_true(driver_shows(&driver, "roll.farewell"));
    look(&driver, "rewards_roll_end");
    driver_choose(&driver, "results.menu");
    look(&driver, "rewards_title");
    assert_true(driver_shows(&driver, "screens/party"));
    session_begin_story(&driver.app->session, DIFFICULTY_HARD);
    driver_close(&driver);
    driver_open(&driver);
    driver_settle(&driver);
    assert_true(driver_shows(&driver, "screens/party"));
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_nights_best_is_on_its_receipt_the_map_and_the_high_scores),
        cmocka_unit_test(a_button_that_a_choice_took_away_is_gone_before_the_next_frame),
        cmocka_unit_test(the_fullest_builds_and_paces_fit_and_an_unknown_gadget_breaks_nothing),
        cmocka_unit_test(a_story_says_so_if_only_some_of_its_nights_are_in_its_score),
        cmocka_unit_test(a_partly_scored_story_still_says_so_after_a_new_game_and_a_relaunch),
        cmocka_unit_test(the_dailys_best_says_its_pace),
        cmocka_unit_test(owed_gifts_are_handed_over_once_with_each_device),
        cmocka_unit_test(each_gadget_is_announced_as_it_unlocks_and_shown_on_its_trophy),
        cmocka_unit_test(the_ending_leads_through_the_roll_to_a_title_that_stays_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
