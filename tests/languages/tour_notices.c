/* Notices, questions, briefings, receipts and toasts. */
#include "tour.h"

#include "app/save_notices.h"
#include "scenes/menus.h"

#include <limits.h>
#include <string.h>

static void read_notices(Driver *driver, int count)
{
    for (int i = 0; i < count; i++) {
        look(driver);
        assert_scene(driver, "dialogue");
        look_and_pop(driver);
    }
}

static void every_save_notice_fits_with_a_long_path(Driver *driver)
{
    App *app = driver->app;
    Problem cause;
    char folder[151] = "";
    memset(folder, 'W', sizeof folder - 1);
    problem_set(&cause, "/%s/profile.json: Permission denied", folder);
    LoadReport report = {LOAD_FINE,
                         99,
                         {cause, cause, cause},
                         "profile-damaged-20281228-888888-88.json",
                         "profile-other-88.json"};
    for (int outcome = LOAD_FINE + 1; outcome <= LOAD_FRESH_START; outcome++) {
        report.outcome = (LoadOutcome)outcome;
        notify_of_load(app, &report);
        read_notices(driver, 2);
    }
    Mishap mishap = {cause, "replays/unfinished-8888888888888888.json"};
    notify_of_mishap(app, &mishap, true);
    notify_of_mishap(app, &mishap, false);
    notify_of_refusal(app, SAVES_NEWER, &cause);
    notify_of_refusal(app, SAVES_UNUSABLE, &cause);
    flow_open_file(app, folder);
    read_notices(driver, 5);
}

static void every_question_fits(Driver *driver)
{
    App *app = driver->app;
    flow_choose(app, MODE_STORY);
    look_and_pop(driver);
    app->session.profile.has_story = true;
    app->session.profile.story = story_starting(&app->content.rulebook, DIFFICULTY_HARD);
    flow_new_story(app);
    look_and_pop(driver);
    for (int night = 0; night < app->content.rulebook.night_count; night++) {
        app->session.profile.story.nights[night] = (NightRecord){MAX_STARS, MAX_MONEY, true};
        if (night >= app->content.rulebook.night_count - 2) {
            flow_choose(app, MODE_STORY);
            look_and_pop(driver);
        }
    }
    for (int mode = MODE_ARCADE; mode <= MODE_STORY; mode++) {
        Game *game =
            push_play(driver, (Mode)mode, mode == MODE_STORY ? MAX_NIGHTS : 0, OPENING_AT_ONCE)
                ->game;
        game->profile = &app->session.profile;
        look(driver);
        driver_tick(driver);
        driver_key(driver, SDL_SCANCODE_ESCAPE);
        look(driver);
        driver_choose(driver, "pause.give_up");
        stack_pop(&app->stack);
        stack_pop(&app->stack);
        if (mode == MODE_ARCADE) {
            game->kitchen.door.wave = MOST_WAVES;
            flow_offer_shop(app);
            look_and_pop(driver);
        }
        stack_pop(&app->stack);
    }
    flow_choose(app, MODE_STORY);
    look_and_pop(driver);
    flow_choose(app, MODE_ARCADE);
    driver_choose(driver, "flow.new_game");
    assert_true(driver_shows(driver, "flow.end_run"));
}

static void the_briefing_of_every_night_and_room_fits(Driver *driver)
{
    App *app = driver->app;
    Kitchen *kitchen = &push_play(driver, MODE_STORY, 1, OPENING_BRIEFED)->game->kitchen;
    for (int night = 1; night <= app->content.rulebook.night_count; night++) {
        kitchen->setup.night.number = night;
        look(driver);
    }
    kitchen = &push_play(driver, MODE_PUZZLE, 1, OPENING_BRIEFED)->game->kitchen;
    for (int number = 1; number <= app->content.puzzles.count;
         number++) { /* each title shows below it */
        kitchen->setup.puzzle_ref.number = number;
        look(driver);
    }
    assert_scene(driver, "briefing");
}

static GameResult largest_result(const App *app, Mode mode, Outcome outcome, bool earned)
{
    static const int levels[SOLO_MODE_COUNT] = {
        [MODE_STORY] = MAX_NIGHTS - 1, [MODE_PUZZLE] = MAX_PUZZLES};
    GameRequest request = {.mode = mode, .level = levels[mode], .practice = true};
    Game *game = game_new(request, (Occasion){.today = LAST_DAY}, &app->content, NULL);
    GameResult result = {
        .kitchen = game->kitchen,
        .earned = earned,
        .payout = {.paid = MAX_MONEY - 1, .stars = earned ? 2 : MAX_STARS, .next_star = MAX_MONEY},
        .wallet = MAX_MONEY,
        .pace = {.speed = FULL_SPEED / 2, .by_turns = true},
        .rank = earned && mode <= MODE_TRUCK ? SCORES_KEPT - 1 : -1,
        .day_best = INT_MAX,
        .day_pace = {.speed = FULL_SPEED / 2, .by_turns = true},
        .day_streak = TEN_YEARS};
    game_free(game);
    Kitchen *kitchen = &result.kitchen;
    kitchen->outcome = outcome;
    kitchen->tick = LONGEST_RECORDING;
    kitchen->tally = LARGEST_TALLY;
    kitchen->door.wave = MOST_WAVES;
    kitchen->gear.of[GEAR_SHELLS] = earned;
    kitchen->truck.spent = MAX_MONEY;
    kitchen->setup.puzzle.par = MAX_PUZZLE_MOVES - earned;
    return result;
}

static void push_receipt(Driver *driver, GameResult result)
{
    driver->app->result = result;
    driver->app->request =
        request_for(result.kitchen.setup.mode, result.kitchen.setup.night.number);
    flow_results(driver->app);
    skip_shutter(driver->app);
}

static void visit_receipt(Driver *driver, GameResult result)
{
    push_receipt(driver, result);
    look_and_pop(driver);
}

static void the_receipt_fits_every_mode_outcome_and_biter(Driver *driver)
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
    App *app = driver->app;
    for (int i = 0; i < 2 * COUNT_OF(endings); i++) {
        visit_receipt(driver,
                      largest_result(app, endings[i / 2].mode, endings[i / 2].outcome, i % 2));
    }
    GameResult bitten = largest_result(app, MODE_ARCADE, OUTCOME_BITTEN, true);
    app->session.profile.tables[MODE_ARCADE].scores[bitten.rank].name[0] = '\0';
    for (int type = 0; type < app->content.rulebook.tuning.zombie_count; type++) {
        bitten.kitchen.lane.count = 1;
        bitten.kitchen.lane.zombies[0] = (Zombie){.id = bitten.kitchen.biter, .type = type};
        visit_receipt(driver, bitten);
    }
}

static void the_rarer_lines_of_a_receipt_fit(Driver *driver)
{
    App *app = driver->app;
    GameResult night = largest_result(app, MODE_STORY, OUTCOME_WON, true);
    night.kitchen.setup.night.number = app->content.rulebook.night_count;
    night.payout.paid = 0;
    night.new_best = true;
    visit_receipt(driver, night);

    GameResult run = largest_result(app, MODE_ARCADE, OUTCOME_BITTEN, true);
    Kitchen *kitchen = &run.kitchen;
    rulebook_stock_gadgets(&app->content.rulebook, NULL, &kitchen->setup);
    kitchen->shelf = (GadgetShelf){{{.spot = shelf_spot(0, 0)}}, .count = 1};
    visit_receipt(driver, run);

    GameResult puzzle = largest_result(app, MODE_PUZZLE, OUTCOME_WON, true);
    puzzle.payout.stars = 0;
    visit_receipt(driver, puzzle);
    puzzle.hinted = true;
    visit_receipt(driver, puzzle);
    puzzle.kitchen.setup.puzzle_ref.number = 0;
    visit_receipt(driver, puzzle);

    push_receipt(driver, largest_result(app, MODE_DAILY, OUTCOME_BITTEN, true));
    look(driver);
    driver_choose(driver, "results.copy");
    look(driver);
}

static void the_specials_and_trophies_fit_the_largest_records(Driver *driver)
{
    App *app = driver->app;
    flow_specials(app);
    look(driver);
    flow_cold_storage(app);
    look(driver);
    stack_push(&app->stack,
               trophies_scene(&app->frontend, &app->content.rulebook, &app->session.profile.career),
               (Route){0});
    Ui *ui = &stack_top(&app->stack)->ui;
    int first_badge = ui->focus;
    for (int i = 0; i < app->content.rulebook.achievement_count; i++) {
        const Achievement *trophy = &app->content.rulebook.achievements[i];
        app->session.profile.career.of[trophy->stat] = trophy->goal - 1;
        ui->focus = first_badge + i;
        look(driver);
    }
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        app->session.profile.career.of[stat] = INT_MAX;
    }
    look(driver);
}

static void every_toast_fits(Driver *driver)
{
    static const char *const keys[] = {"saves.failed",
                                       "saves.recovered",
                                       "results.copy_failed",
                                       "flow.cannot_open_note",
                                       "options.language_failed",
                                       "files.downloaded",
                                       "files.needs_pointer",
                                       "lobby.copied",
                                       "lobby.not_copied",
                                       "lobby.no_files",
                                       "common.download_failed"};
    App *app = driver->app;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        show_toast(driver, phrase_of(say(&app->frontend, keys[i])));
        assert_true(driver_shows(driver, keys[i]));
    }
    for (int i = 0; i < app->content.rulebook.achievement_count; i++) {
        const Achievement *trophy = &app->content.rulebook.achievements[i];
        app->session.profile.career.of[trophy->stat] = trophy->goal;
        app->overlays.announced[i] = false;
        app->overlays.toast.left = 0;
        look(driver);
        assert_true(app->overlays.announced[i]);
    }
}

static void the_marks_over_a_screen_fit(Driver *driver)
{
    App *app = driver->app;
    app->overlays.times.shown = true;
    look(driver);
    app->overlays.times.shown = false;
    app->overlays.not_saving = true;
    loop_frame(app, 0); /* a look would tend the saves, and find nothing wrong */
    Game *game = push_play(driver, MODE_ARCADE, 0, OPENING_AT_ONCE)->game;
    game->profile = &app->session.profile;
    look(driver);
    visit(driver, pause_scene(&app->frontend, game, &app->preferences, &(bool){false}));
    game->profile = NULL;
}

/* Those that only a failing disk, a second copy of the game or a network would bring up. */
static void every_rare_question_fits(Driver *driver)
{
    static const struct {
        const char *key, *answers[2];
    } questions[] = {
        {"files.failed", {NULL}},
        {"files.ask", {"files.keep_mine", "files.replace"}},
        {"files.imported", {NULL}},
        {"files.not_now", {NULL}},
        {"files.refused", {NULL}},
        {"saves.in_use", {"saves.play_anyway"}},
        {"saves.unsaved", {"common.back", "saves.quit_anyway"}},
        {"saves.conflict", {"saves.keep_theirs", "saves.keep_mine"}},
        {"shelf.ask_bin", {"common.back", "shelf.throw_it_out"}},
        {"story.broken", {NULL}},
        {"lobby.ask_close", {"lobby.stay", "lobby.close_room"}},
        {"lobby.ask_quit", {"lobby.stay"}},
    };
    for (int i = 0; i < COUNT_OF(questions); i++) {
        Question question = question_about(driver->app, questions[i].key);
        for (int answer = 0; answer < 2 && questions[i].answers[answer] != NULL; answer++) {
            question_add(&question, questions[i].answers[answer], NULL);
        }
        question_ask(driver->app, &question);
        look_and_pop(driver);
    }
}

static void every_notice_fits_in_a_browser(Driver *driver)
{
    become_browser(driver);
    every_save_notice_fits_with_a_long_path(driver);
    every_rare_question_fits(driver);
    every_toast_fits(driver);
}

Stop *const NOTICE_STOPS[] = {
    every_rare_question_fits,
    every_notice_fits_in_a_browser,
    every_save_notice_fits_with_a_long_path,
    every_question_fits,
    the_briefing_of_every_night_and_room_fits,
    the_receipt_fits_every_mode_outcome_and_biter,
    the_rarer_lines_of_a_receipt_fit,
    the_specials_and_trophies_fit_the_largest_records,
    every_toast_fits,
    the_marks_over_a_screen_fit,
    NULL,
};
