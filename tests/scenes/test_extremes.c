/* Every screen, with the longest names and largest numbers. Closing the driver fails on any text
 * that overflowed, lacked a glyph or was missing. The shop, the map, the films, the high scores,
 * the options and the manual have the same test in their own suites. */
#include "driver.h"

#include "platform/host.h"
#include "scenes/play.h"
#include "view/kitchen/parts.h"

#include <jansson.h>
#include <limits.h>
#include <string.h>

#define LONG_AFTER 60.0f /* seconds, by which a scene has finished arriving */

enum { MOST_WAVES = 999, LONGEST_STREAK = 999, MOST_CUSTOMERS = 9999 };

static const Tally LARGEST_TALLY = {
    .score = MAX_SCORE, .money = MAX_MONEY, .fed = MOST_CUSTOMERS, .shot = MOST_CUSTOMERS};

static void fill_profile(App *app)
{
    Profile *profile = &app->profile;
    Records *records = &profile->records;
    Score score = {.name = "WWWWWWWWWWWW", .date = "2888-08-28", .points = INT_MAX, .stage = 1};
    profile->arcade.money = MAX_MONEY;
    for (int mode = 0; mode < RANKED_MODES; mode++) {
        for (int rank = 0; rank < SCORES_KEPT; rank++) {
            profile->tables[mode].scores[profile->tables[mode].count++] = score;
        }
    }
    for (int day = host_today() - MAX_DAYS + 1; day <= host_today(); day++) {
        records->days[records->day_count++] = (DayRecord){.day = day, .points = INT_MAX};
    }
    for (int i = 0; i < app->puzzles.count; i++) {
        records_enter_puzzle(records, app->puzzles.sheets[i].id, MAX_PUZZLE_MOVES);
    }
}

static App *start(Driver *driver)
{
    driver_start(driver, "extremes");
    fill_profile(driver->app);
    driver->app->announced = UINT32_MAX;
    driver->app->profile.settings.of[SETTING_CAPTIONS] = true;
    return driver->app;
}

/* Draws the top scene with no time passing, so that a game stays as it was put. */
static void look(Driver *driver)
{
    app_top(driver->app)->age = LONG_AFTER;
    driver_settle(driver);
}

static void look_and_pop(Driver *driver)
{
    look(driver);
    app_pop(driver->app);
    stack_input(driver->app, &(InputEvent){.type = INPUT_WINDOW}); /* which frees it */
}

static void visit(Driver *driver, Scene *scene)
{
    app_push(driver->app, scene);
    look_and_pop(driver);
}

static Play *push_play(Driver *driver, Mode mode, int night, Opening opening)
{
    App *app = driver->app;
    const Puzzle *puzzle = mode == MODE_PUZZLE ? &flow_sheet(app, night)->puzzle : NULL;
    app->ticket = flow_ticket(mode, night);
    app->ticket.practice = true;
    Scene *scene =
        play_scene(app, game_new(app->ticket, &app->rulebook, &app->profile, puzzle), opening);
    app_push(app, scene);
    return (Play *)scene;
}

static json_t *load_texts(const char *file)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/text/%s", TEST_ASSETS, file);
    json_t *texts = json_load_file(path, 0, NULL);
    assert_non_null(texts);
    return texts;
}

TEST(every_text_has_its_glyphs)
{
    Driver driver;
    Canvas *canvas = start(&driver)->stage.canvas;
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
    App *app = start(&driver);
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
    App *app = start(&driver);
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
    App *app = start(&driver);
    Kitchen *kitchen = &push_play(&driver, MODE_STORY, 1, OPENING_BRIEFED)->game->kitchen;
    for (int night = 1; night <= app->rulebook.night_count; night++) {
        kitchen->setup.night = night;
        look(&driver);
    }
    kitchen = &push_play(&driver, MODE_PUZZLE, 1, OPENING_BRIEFED)->game->kitchen;
    for (int number = 1; number <= app->puzzles.count; number++) { /* each title shows below it */
        kitchen->setup.night = number;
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
    for (uint64_t day = 0; day < MAX_DAYS; day++) {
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

/* Gives each action that a prompt can name the widest name that is left on the device. */
static void bind_widest(App *app, Device device)
{
    static const Action named[] = {ACTION_PICK, ACTION_NEXT, ACTION_FIRE, ACTION_BOOST,
                                   ACTION_DROP};
    int codes = device == DEVICE_PAD ? SDL_CONTROLLER_BUTTON_MAX + 2 : SDL_NUM_SCANCODES;
    bool taken[SDL_NUM_SCANCODES] = {0};
    Bindings bindings = app_bindings(app);
    for (int i = 0; i < COUNT_OF(named); i++) {
        int widest = 0;
        float most = 0;
        for (int code = 0; code < codes; code++) {
            Bindings trial = bindings;
            bindings_assign(&trial, device, named[i], code);
            input_set_bindings(app->stage.input, &trial);
            const char *label = input_label(app->stage.input, device, named[i]);
            float width = draw_text_width(app->stage.canvas, label, SMALLEST_TEXT);
            if (!taken[code] && width > most) {
                widest = code;
                most = width;
            }
        }
        taken[widest] = true;
        bindings_assign(&bindings, device, named[i], widest);
    }
    app_set_bindings(app, &bindings);
}

static void take_up(Driver *driver, Device device)
{
    driver->device = device;
    if (device >= DEVICE_KEYBOARD) {
        driver_act(driver, ACTION_UP);
        bind_widest(driver->app, device);
    } else {
        driver_click(driver, (Vec){1, 1});
    }
    assert_int_equal(input_device(driver->app->stage.input), device);
}

/* The more boosts are held, the less room the strip of prompts has. */
static void hold_boosts(Kitchen *kitchen, int kinds)
{
    for (int boost = 0; boost < BOOST_COUNT; boost++) {
        kitchen->gear.of[gear_boost_slot((Boost)boost)] = boost < kinds ? MAX_BOOSTS_HELD : 0;
    }
}

static void look_at_prompts(Driver *driver, Play *play)
{
    for (int aim = 0; aim <= THE_PUMP; aim++) {
        play->hand.aiming = aim;
        look(driver);
    }
    play->hand.aiming = NO_BOOST;
    for (int lesson = LESSON_SWAP; lesson <= LESSON_OVER; lesson++) {
        play->view->coach.lesson = (Lesson)lesson;
        look(driver);
    }
    play->view->coach.lesson = LESSON_SWAP;
    play->hand.held = play->game->kitchen.worktop.tiles[0].id;
    look(driver);
    play->hand.held = NO_TILE;
    react_in_lane(play->view, &(Event){.type = EVENT_GAS_LOW});
    look(driver);
    play->view->warning.shown_at = 0;
}

TEST(every_prompt_fits_on_each_device_with_the_longest_key_names)
{
    for (int device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Driver driver;
        start(&driver);
        take_up(&driver, (Device)device);
        look(&driver);
        push_play(&driver, MODE_ARCADE, NOT_GIVEN, OPENING_DEMO);
        look_and_pop(&driver);

        Play *play = push_play(&driver, MODE_ARCADE, NOT_GIVEN, OPENING_AT_ONCE);
        while (lane_front(&play->game->kitchen.lane) == NULL) {
            driver_tick(&driver);
        }
        play->view->banner.shown_at = 0;
        look_at_prompts(&driver, play);
        hold_boosts(&play->game->kitchen, BOOST_COUNT);
        look_at_prompts(&driver, play);

        play = push_play(&driver, MODE_PUZZLE, MAX_PUZZLES, OPENING_AT_ONCE);
        play->hand.aiming = BOOST_FREEZER;
        look(&driver);
        play->hand.aiming = NO_BOOST;
        play->game->kitchen.outcome = OUTCOME_OUT_OF_MOVES;
        look(&driver);
        driver_close(&driver);
    }
}

static void tell(Driver *driver, Play *play, const char *words)
{
    kitchen_view_tell(play->view, words);
    look(driver);
    assert_true(driver_shows(driver, words));
}

TEST(every_warning_and_caption_fits_beside_all_the_boosts)
{
    static const char *const warnings[] = {
        "play.flustered",    "play.turn_coming",    "play.freeze_coming", "play.snatch_coming",
        "play.stomp_coming", "play.no_tips",        "specials.dead_end",  "specials.better_undo",
        "specials.no_hint",  "specials.impossible",
    };
    Driver driver;
    const Stage *stage = &start(&driver)->stage;
    Play *play = push_play(&driver, MODE_ARCADE, NOT_GIVEN, OPENING_AT_ONCE);
    hold_boosts(&play->game->kitchen, BOOST_COUNT);
    for (int i = 0; i < COUNT_OF(warnings); i++) {
        tell(&driver, play, say(stage, warnings[i]));
    }
    const char *key;
    json_t *text;
    json_t *captions = load_texts("captions.json");
    json_object_foreach(captions, key, text)
    {
        tell(&driver, play, json_string_value(text));
    }
    json_decref(captions);
    driver_close(&driver);
}

TEST(the_largest_figures_fit_in_play)
{
    Driver driver;
    App *app = start(&driver);
    for (int mode = MODE_ARCADE; mode < MODE_PUZZLE; mode++) {
        Play *play = push_play(&driver, (Mode)mode, MAX_NIGHTS, OPENING_AT_ONCE);
        Kitchen *kitchen = &play->game->kitchen;
        kitchen->tally = LARGEST_TALLY;
        kitchen->tick = mode == MODE_TRUCK ? 0 : LONGEST_RECORDING - 1;
        kitchen->chef.streak = LONGEST_STREAK;
        kitchen->door.wave = MOST_WAVES;
        kitchen->door.finished = kitchen->door.shift.customers;
        play->view->hud.score = (float)MAX_SCORE;
        play->view->hud.money = MAX_MONEY;
        const EventList events = {{{.type = EVENT_WAVE_BEGAN, .level = MOST_WAVES},
                                   {.type = EVENT_STREAK, .level = LONGEST_STREAK + 1}},
                                  2};
        kitchen_view_tick(play->view, &events);
        kitchen_view_update(play->view, 0.3f, 0);
        look_and_pop(&driver);
    }
    Game *game = push_play(&driver, MODE_ARCADE, NOT_GIVEN, OPENING_AT_ONCE)->game;
    while (!game_is_over(game)) {
        game_tick(game, (Command){0}, NULL);
    }
    Recording longest = game->recording;
    longest.ticks = LONGEST_RECORDING;
    visit(&driver, viewer_scene(app, &longest, app_pop));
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
                    .rank = earned && (int)mode < RANKED_MODES ? SCORES_KEPT - 1 : -1,
                    .gas_bill = MAX_MONEY,
                    .day_best = INT_MAX,
                    .day_streak = MAX_DAYS,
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
    App *app = start(&driver);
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
    App *app = start(&driver);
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
    App *app = start(&driver);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        app_toast(app, say(&app->stage, keys[i]));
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
        cmocka_unit_test(every_prompt_fits_on_each_device_with_the_longest_key_names),
        cmocka_unit_test(every_warning_and_caption_fits_beside_all_the_boosts),
        cmocka_unit_test(the_largest_figures_fit_in_play),
        cmocka_unit_test(the_receipt_fits_every_mode_outcome_and_biter),
        cmocka_unit_test(the_specials_and_trophies_fit_the_largest_records),
        cmocka_unit_test(every_toast_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
