/* The title and the menus around it, on a desktop and in a browser. */
#include "tour.h"

#include "scenes/menus.h"
#include "scenes/shelf.h"

#include <limits.h>

static void title_and_credits(Driver *driver)
{
    Frontend *frontend = &driver->app->frontend;
    visit(driver, title_scene(frontend, true, true));
    browse(driver, credits_scene(frontend));
    visit(driver, files_scene(frontend, driver->app->session.saves));
}

static void options(Driver *driver)
{
    App *app = driver->app;
    browse(driver, options_scene(&app->frontend, &app->preferences));
    bind_widest(app, DEVICE_KEYBOARD);
    bind_widest(app, DEVICE_PAD);
    flow_options(app);
    driver_choose(driver, "options.controls");
    look(driver);
    driver_choose(driver, "options.reset");
    look(driver);
}

static void show_key_label(Driver *driver, int code)
{
    Bindings bindings = bindings_default();
    bindings_assign(&bindings, DEVICE_KEYBOARD, ACTION_PICK, code);
    preferences_set_bindings(&driver->app->preferences, &bindings);
    look(driver);
}

static void key_names(Driver *driver)
{
    flow_options(driver->app);
    driver_choose(driver, "options.controls");
    for (int code = SDL_SCANCODE_RETURN; code <= SDL_SCANCODE_APPLICATION; code++) {
        show_key_label(driver, code);
    }
    for (int code = SDL_SCANCODE_LCTRL; code <= SDL_SCANCODE_RGUI; code++) {
        show_key_label(driver, code);
    }
}

static void manual(Driver *driver)
{
    App *app = driver->app;
    for (int device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        take_up(driver, (Device)device);
        flow_manual(app);
        for (int page = 0; page < MENU_MOST_TABS * 2; page++) {
            watch(driver, device == DEVICE_MOUSE ? IDLE_LOOP : 0);
            press(driver, (Choice){CHOICE_PAGE, .value = 1});
        }
        stack_pop(&app->stack);
    }
}

static void scores(Driver *driver)
{
    App *app = driver->app;
    Profile *profile = &app->session.profile;
    browse(driver, scores_scene(&app->frontend, &app->session, MODE_ARCADE, 0));
    for (int table = 0; table < TABLE_COUNT; table++) {
        for (int rank = 0; rank < SCORES_KEPT; rank++) {
            Score *score = &profile->tables[table].scores[rank];
            *score = profile->tables[MODE_ARCADE].scores[0];
            score->fed = score->shot = score->wave = MOST_CUSTOMERS;
            score->ticks = LONGEST_RECORDING;
            score->money = MAX_MONEY;
            score->nights = MAX_NIGHTS - rank;
            score->unscored = rank % 2;
            score->difficulty = (Difficulty)(rank % DIFFICULTY_COUNT);
            score->pace = (Pace){.speed = rank % 2 ? FULL_SPEED : 50, .by_turns = rank % 3 == 0};
            score->night = content_ref("seconds", MAX_NIGHTS);
            score->name[0] = rank == 1 ? '\0' : 'W';
        }
        profile->tables[table].count = SCORES_KEPT;
    }
    browse(driver, scores_scene(&app->frontend, &app->session, MODE_ARCADE, 1));
    Score *unsigned_score = &profile->tables[MODE_ARCADE].scores[1];
    visit(driver, name_scene(&app->frontend, unsigned_score, SCORES_KEPT - 1, profile->name));
    for (int table = 0; table < TABLE_COUNT; table++) {
        profile->tables[table].count = 0;
    }
    browse(driver, scores_scene(&app->frontend, &app->session, MODE_ARCADE, -1));
}

static void gadget_book(Driver *driver)
{
    App *app = driver->app;
    Career career = {0};
    browse(driver, gadget_book_scene(&app->frontend, &app->content.rulebook, &career));
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        career.of[stat] = INT_MAX;
    }
    browse(driver, gadget_book_scene(&app->frontend, &app->content.rulebook, &career));
    browse(driver, trophies_scene(&app->frontend, &app->content.rulebook, &career));
}

static void in_a_browser(Driver *driver)
{
    App *app = driver->app;
    become_browser(driver);
    look(driver);
    browse(driver, files_scene(&app->frontend, app->session.saves));
    browse(driver, options_scene(&app->frontend, &app->preferences));
}

Stop *const MENU_STOPS[] = {title_and_credits, options,      key_names, manual, scores,
                            gadget_book,       in_a_browser, NULL};
