#include "extremes_steps.h"

#include "platform/host.h"

#include <limits.h>
#include <stdio.h>

#define LONG_AFTER 60.0f /* seconds, by which a scene has finished arriving */

static void fill_profile(App *app)
{
    Profile *profile = &app->session.profile;
    Records *records = &profile->records;
    Score score = {.name = "WWWWWWWWWWWW", .date = "2888-08-28", .points = INT_MAX, .wave = 1};
    profile->arcade.money = MAX_MONEY;
    for (int mode = 0; mode < SOLO_MODE_COUNT; mode++) {
        for (int rank = 0; rank < SCORES_KEPT; rank++) {
            profile->tables[mode].scores[profile->tables[mode].count++] = score;
        }
    }
    for (int day = frontend_today(&app->frontend) - 3660 + 1; day <= frontend_today(&app->frontend);
         day++) {
        records_enter_day(records, (DayRecord){.day = day, .points = INT_MAX});
    }
    for (int i = 0; i < app->content.puzzles.count; i++) {
        records_enter_puzzle(records, app->content.puzzles.sheets[i].id, MAX_PUZZLE_MOVES);
    }
}

App *start_full(Driver *driver, const char *name)
{
    driver_start(driver, name);
    fill_profile(driver->app);
    mute_trophies(driver->app);
    driver->app->session.profile.settings.of[SETTING_CAPTIONS] = true;
    return driver->app;
}

void look(Driver *driver)
{
    stack_top(&driver->app->stack)->age = LONG_AFTER;
    driver_settle(driver);
}

void look_and_pop(Driver *driver)
{
    look(driver);
    stack_pop(&driver->app->stack);
}

void visit(Driver *driver, Scene *scene)
{
    stack_push(&driver->app->stack, scene, (Route){0});
    look_and_pop(driver);
}

Scene *skip_shutter(App *app)
{
    StackEntry next = app->stack.next;
    app->stack.next = (StackEntry){0};
    stack_push(&app->stack, next.scene, next.route);
    router_run(app);
    return next.scene;
}

Play *push_play(Driver *driver, Mode mode, int level, Opening opening)
{
    App *app = driver->app;
    app->request = request_for(mode, level);
    app->request.practice = true;
    flow_begin(app, opening);
    return (Play *)skip_shutter(app);
}

json_t *load_texts(const char *file)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/text/en/%s", TEST_ASSETS, file);
    json_t *texts = json_load_file(path, 0, NULL);
    assert_non_null(texts);
    return texts;
}
