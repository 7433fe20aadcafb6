/* Every screen but play, with the longest names and largest numbers. Closing the driver fails on
 * any text that overflowed, lacked a glyph or was missing. The shop, the map, the films, the high
 * scores, the options and the manual have the same test in their own suites. */
#include "extremes_steps.h"

#include <limits.h>
#include <string.h>

TEST(every_text_has_its_glyphs)
{
    Driver driver;
    Canvas *canvas = start_full(&driver, "extremes")->frontend.canvas;
    json_t *index = load_texts("index.json");
    assert_true(json_array_size(index) > 0);
    for (size_t i = 0; i < json_array_size(index); i++) {
        json_t *texts = load_texts(json_string_value(json_array_get(index, i)));
        const char *key;
        json_t *text;
        json_object_foreach(texts, key, text)
        {
            if (!draw_can_show(canvas, json_string_value(text))) {
                fail_msg("the font can't show %s: %s", key, json_string_value(text));
            }
        }
        json_decref(texts);
    }
    json_decref(index);
    driver_close(&driver);
}

TEST(every_save_notice_fits_with_a_long_path)
{
    Driver driver;
    App *app = start_full(&driver, "extremes");
    SaveNews news = {0};
    char folder[151] = "";
    memset(folder, 'W', sizeof folder - 1);
    problem_set(&news.cause, "/%s/profile.json: Permission denied", folder);
    for (int state = SAVE_FINE + 1; state <= SAVE_UNUSABLE; state++) {
        news.state = (SaveState)state;
        flow_tell(app, &news);
        assert_scene(&driver, "dialogue");
        look_and_pop(&driver);
    }
    flow_open_file(app, folder);
    assert_scene(&driver, "dialogue");
    look(&driver);
    driver_close(&driver);
}

TEST(every_question_fits)
{
    Driver driver;
    App *app = start_full(&driver, "extremes");
    flow_story(app);
    look_and_pop(&driver);
    app->profile.has_story = true;
    app->profile.story = story_starting(&app->rulebook, DIFFICULTY_HARD);
    flow_new_story(app);
    look_and_pop(&driver);
    for (int night = 0; night < app->rulebook.night_count; night++) {
        app->profile.story.nights[night] = (NightRecord){MAX_STARS, MAX_MONEY};
        if (night >= app->rulebook.night_count - 2) {
            flow_story(app);
            look_and_pop(&driver);
        }
    }
    for (int mode = MODE_ARCADE; mode <= MODE_STORY; mode++) {
        Game *game = push_play(&driver, (Mode)mode, MAX_NIGHTS, OPENING_AT_ONCE)->game;
        game->earns = true;
        look(&driver);
        driver_tick(&driver);
        driver_key(&driver, SDL_SCANCODE_ESCAPE);
        look(&driver);
        driver_choose(&driver, "pause.give_up");
        app_pop(app);
        app_pop(app);
        if (mode == MODE_ARCADE) {
            game->kitchen.door.wave = MOST_WAVES;
            flow_wave_break(app);
            look_and_pop(&driver);
        }
        app_pop(app);
    }
    flow_story(app);
    look_and_pop(&driver);
    flow_arcade(app);
    driver_choose(&driver, "flow.new_game");
    assert_true(driver_shows(&driver, "flow.end_run"));
    driver_close(&driver);
}

TEST(the_briefing_of_every_night_room_and_day_fits)
{
    Driver driver;
    App *app = start_full(&driver, "extremes");
    Kitchen *kitchen = &push_play(&driver, MODE_STORY, 1, OPENING_BRIEFED)->game->kitchen;
    for (int night = 1; night <= app->rulebook.night_count; night++) {
        kitchen->setup.night.number = night;
        look(&driver);
    }
    kitchen = &push_play(&driver, MODE_PUZZLE, 1, OPENING_BRIEFED)->game->kitchen;
    for (int number = 1; number <= app->puzzles.count; number++) { /* each title shows below it */
        kitchen->setup.puzzle_ref.number = number;
        look(&driver);
    }
    for (int scene = 0; scene < 4; scene++) {
        app_pop(app);
    }
    push_play(&driver, MODE_TRUCK, NOT_GIVEN, OPENING_BRIEFED);
    look(&driver);
    kitchen = &push_play(&driver, MODE_DAILY, NOT_GIVEN, OPENING_BRIEFED)->game->kitchen;
    const Twist *all = app->rulebook.specials.twists;
    bool seen[MAX_TWISTS][MAX_TWISTS] = {0};
    for (uint64_t day = 0; day < 3660; day++) {
        const Twist *twists[DAILY_TWISTS];
        rulebook_daily_twists(&app->rulebook, day, twists);
        if (!seen[twists[0] - all][twists[1] - all]) {
            seen[twists[0] - all][twists[1] - all] = seen[twists[1] - all][twists[0] - all] = true;
            kitchen->seed = day;
            look(&driver);
        }
    }
    assert_scene(&driver, "briefing");
    driver_close(&driver);
}

static Result largest_result(Mode mode, Outcome outcome, bool earned)
{
    static const int stages[MODE_COUNT] = {[MODE_ARCADE] = MOST_WAVES,
                                           [MODE_STORY] = MAX_NIGHTS - 1,
                                           [MODE_DAILY] = LAST_DAY,
                                           [MODE_PUZZLE] = MAX_PUZZLES};
    return (Result){.mode = mode,
                    .outcome = outcome,
                    .stage = stages[mode],
                    .ticks = LONGEST_RECORDING,
                    .tally = LARGEST_TALLY,
                    .earned = earned,
                    .shells = earned,
                    .payout = {MAX_MONEY - 1, earned ? 2 : MAX_STARS, MAX_MONEY},
                    .wallet = MAX_MONEY,
                    .rank = earned && mode <= MODE_TRUCK ? SCORES_KEPT - 1 : -1,
                    .gas_bill = MAX_MONEY,
                    .day_best = INT_MAX,
                    .day_streak = 3660,
                    .moves = MAX_PUZZLE_MOVES,
                    .par = MAX_PUZZLE_MOVES - earned};
}

TEST(the_receipt_fits_every_mode_outcome_and_biter)
{
    static const struct {
        Mode mode;
        Outcome outcome;
    } endings[] = {
        {MODE_ARCADE, OUTCOME_PLAYING}, {MODE_ARCADE, OUTCOME_BITTEN},
        {MODE_STORY, OUTCOME_PLAYING},  {MODE_STORY, OUTCOME_BITTEN},
        {MODE_STORY, OUTCOME_WON},      {MODE_TRUCK, OUTCOME_WON},
        {MODE_TRUCK, OUTCOME_BITTEN},   {MODE_TRUCK, OUTCOME_OUT_OF_GAS},
        {MODE_DAILY, OUTCOME_PLAYING},  {MODE_DAILY, OUTCOME_BITTEN},
        {MODE_PUZZLE, OUTCOME_WON},     {MODE_PUZZLE, OUTCOME_OUT_OF_MOVES},
    };
    Driver driver;
    App *app = start_full(&driver, "extremes");
    for (int i = 0; i < 2 * COUNT_OF(endings); i++) {
        Result result = largest_result(endings[i / 2].mode, endings[i / 2].outcome, i % 2);
        visit(&driver, results_scene(app, &result));
    }
    Result bitten = largest_result(MODE_ARCADE, OUTCOME_BITTEN, true);
    app->profile.tables[MODE_ARCADE].scores[bitten.rank].name[0] = '\0';
    for (int type = 0; type < app->rulebook.tuning.zombie_count; type++) {
        memcpy(bitten.biter, app->rulebook.tuning.zombies[type].id, ID_SIZE);
        visit(&driver, results_scene(app, &bitten));
    }
    driver_close(&driver);
}

TEST(the_specials_and_trophies_fit_the_largest_records)
{
    Driver driver;
    App *app = start_full(&driver, "extremes");
    visit(&driver, specials_scene(app));
    visit(&driver, cold_storage_scene(app));
    app_push(app, trophies_scene(app));
    Ui *ui = &app_top(app)->ui;
    int first_badge = ui->focus;
    for (int i = 0; i < app->rulebook.achievement_count; i++) {
        const Achievement *trophy = &app->rulebook.achievements[i];
        app->profile.career.of[trophy->stat] = trophy->goal - 1;
        ui->focus = first_badge + i;
        look(&driver);
    }
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        app->profile.career.of[stat] = INT_MAX;
    }
    look(&driver);
    driver_close(&driver);
}

TEST(every_toast_fits)
{
    static const char *const keys[] = {"saves.failed", "saves.cannot_resume", "results.copy_failed",
                                       "flow.cannot_open_note"};
    Driver driver;
    App *app = start_full(&driver, "extremes");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        app_toast(app, say(&app->frontend, keys[i]));
        look(&driver);
        assert_true(driver_shows(&driver, keys[i]));
    }
    for (int i = 0; i < app->rulebook.achievement_count; i++) {
        const Achievement *trophy = &app->rulebook.achievements[i];
        app->profile.career.of[trophy->stat] = trophy->goal;
        app->announced = ~(UINT32_C(1) << i);
        app->toast.left = 0;
        look(&driver);
        assert_int_equal(app->announced, UINT32_MAX);
    }
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_text_has_its_glyphs),
        cmocka_unit_test(every_save_notice_fits_with_a_long_path),
        cmocka_unit_test(every_question_fits),
        cmocka_unit_test(the_briefing_of_every_night_room_and_day_fits),
        cmocka_unit_test(the_receipt_fits_every_mode_outcome_and_biter),
        cmocka_unit_test(the_specials_and_trophies_fit_the_largest_records),
        cmocka_unit_test(every_toast_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
