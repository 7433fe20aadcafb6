#include "extremes_steps.h"

#include "platform/host.h"

#include <limits.h>
#include <stdio.h>

#define LONG_AFTER 60.0f /* seconds, by which a scene has finished arriving */

static void fill_profile(App *app)
{
    Profile *profile = &app->profile;
    Records *records = &profile->records;
    Score score = {.name = "WWWWWWWWWWWW", .date = "2888-08-28", .points = INT_MAX, .wave = 1};
    profile->arcade.money = MAX_MONEY;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        for (int rank = 0; rank < SCORES_KEPT; rank++) {
            profile->tables[mode].scores[profile->tables[mode].count++] = score;
        }
    }
    for (int day = host_today() - 3660 + 1; day <= host_today(); day++) {
        records->days[records->day_count++] = (DayRecord){.day = day, .points = INT_MAX};
    }
    for (int i = 0; i < app->puzzles.count; i++) {
        records_enter_puzzle(records, app->puzzles.sheets[i].id, MAX_PUZZLE_MOVES);
    }
}

App *start_full(Driver *driver, const char *name)
{
    driver_start(driver, name);
    fill_profile(driver->app);
    driver->app->announced = UINT32_MAX;
    driver->app->profile.settings.of[SETTING_CAPTIONS] = true;
    return driver->app;
}

void look(Driver *driver)
{
    app_top(driver->app)->age = LONG_AFTER;
    driver_settle(driver);
}

void look_and_pop(Driver *driver)
{
    look(driver);
    app_pop(driver->app);
    stack_input(driver->app, &(InputEvent){.type = INPUT_WINDOW}); /* which frees it */
}

void visit(Driver *driver, Scene *scene)
{
    app_push(driver->app, scene);
    look_and_pop(driver);
}

Play *push_play(Driver *driver, Mode mode, int night, Opening opening)
{
    App *app = driver->app;
    const PuzzleSheet *puzzle = mode == MODE_PUZZLE ? flow_sheet(app, night) : NULL;
    app->ticket = flow_ticket(mode, night);
    app->ticket.practice = true;
    Scene *scene =
        play_scene(app, game_new(app->ticket, &app->rulebook, &app->profile, puzzle), opening);
    app_push(app, scene);
    return (Play *)scene;
}

json_t *load_texts(const char *file)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/text/%s", TEST_ASSETS, file);
    json_t *texts = json_load_file(path, 0, NULL);
    assert_non_null(texts);
    return texts;
}
