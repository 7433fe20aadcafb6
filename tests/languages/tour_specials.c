/* The Specials' menu, Cold Storage, and a puzzle of the player's own. */
#include "tour.h"

#include "scenes/specials.h"

static Scene *specials_menu(App *app)
{
    return specials_scene(&app->frontend, &app->session, MODE_TRUCK);
}

static void visit_specials(Driver *driver)
{
    visit(driver, specials_menu(driver->app));
}

static void every_record_fits_its_postcard(Driver *driver)
{
    Profile *profile = &driver->app->session.profile;
    keep_a_replay(driver);
    DayRecord *today = &profile->records.days[profile->records.day_count - 1];
    for (int i = 0; i < 4; i++) {
        today->by_turns = i % 2;
        today->slowed = i / 2 * FULL_SPEED / 2;
        profile->tables[MODE_TRUCK].scores[0].pace = day_pace(today);
        visit_specials(driver);
    }
}

static void every_countdown_fits(Driver *driver)
{
    static const int minutes_left[] = {59, 23 * MINUTES_PER_HOUR, MINUTES_PER_DAY - 1};
    for (int i = 0; i < COUNT_OF(minutes_left); i++) {
        ((Tour *)driver)->minute = (TODAY + 1) * MINUTES_PER_DAY - minutes_left[i];
        visit_specials(driver);
    }
}

static void every_pair_of_twists_fits_the_postcard_and_the_briefing(Driver *driver)
{
    const Rulebook *rulebook = &driver->app->content.rulebook;
    Kitchen *kitchen = &push_play(driver, MODE_DAILY, 0, OPENING_BRIEFED)->game->kitchen;
    const Twist *all = rulebook->specials.twists;
    bool seen[MAX_TWISTS][MAX_TWISTS] = {0};
    for (int day = 0; day < TEN_YEARS; day++) {
        const Twist *twists[DAILY_TWISTS];
        rulebook_daily_twists(rulebook, (uint64_t)day, twists);
        if (!seen[twists[0] - all][twists[1] - all]) {
            seen[twists[0] - all][twists[1] - all] = seen[twists[1] - all][twists[0] - all] = true;
            kitchen->setup.day = day;
            ((Tour *)driver)->minute = day * MINUTES_PER_DAY;
            look(driver);
            visit_specials(driver);
        }
    }
    assert_scene(driver, "briefing");
}

static void an_unfinished_special_fits(Driver *driver)
{
    App *app = driver->app;
    keep_a_replay(driver);
    Profile *profile = &app->session.profile;
    assert_true(profile_suspend(profile, &app->session.last_game, 0, (Pace){.speed = FULL_SPEED}));
    profile->suspended[MODE_DAILY] = profile->suspended[MODE_ARCADE];
    profile->suspended[MODE_ARCADE] = (Suspended){0};
    visit_specials(driver);
    flow_choose(app, MODE_DAILY);
    look_and_pop(driver);
    profile_drop_suspended(profile, MODE_DAILY);
}

static void the_truck_is_explained_on_each_device(Driver *driver)
{
    for (int device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        take_up(driver, (Device)device);
        push_play(driver, MODE_TRUCK, 0, OPENING_BRIEFED);
        look_and_pop(driver);
        stack_pop(&driver->app->stack);
    }
}

static void every_puzzle_fits_its_card(Driver *driver)
{
    App *app = driver->app;
    Records *records = &app->session.profile.records;
    for (int i = 0; i < app->content.puzzles.count; i += 2) {
        records_enter_puzzle(records, app->content.puzzles.sheets[i].id, 1);
    }
    flow_cold_storage(app);
    browse(driver, take_next(app));
    visit_specials(driver);
    records_free(records);
    *records = (Records){0};
    app->session.profile.tables[MODE_TRUCK].count = 0;
    flow_cold_storage(app);
    visit(driver, take_next(app));
    visit_specials(driver);
    records_enter_hinted_puzzle(records, app->content.puzzles.sheets[0].id, MAX_PUZZLE_MOVES);
    flow_cold_storage(app);
    browse(driver, take_next(app));
}

static void tell_of_par(Driver *driver, const char *key)
{
    show_toast(driver, filled(driver, key, "99"));
}

static void an_untitled_puzzle_with_a_wrong_par_fits(Driver *driver)
{
    App *app = driver->app;
    app->own_puzzle = (PuzzleSheet){.puzzle = app->content.puzzles.sheets[0].puzzle};
    flow_own_puzzle(app);
    skip_shutter(app);
    for_each_key(driver, "specials.par_", tell_of_par);
}

Stop *const SPECIAL_STOPS[] = {
    every_record_fits_its_postcard,
    every_countdown_fits,
    every_pair_of_twists_fits_the_postcard_and_the_briefing,
    an_unfinished_special_fits,
    the_truck_is_explained_on_each_device,
    every_puzzle_fits_its_card,
    an_untitled_puzzle_with_a_wrong_par_fits,
    NULL,
};
