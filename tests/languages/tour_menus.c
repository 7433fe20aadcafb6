/* The title and the menus around it, on a desktop and in a browser. */
#include "tour.h"

#include "app/save_notices.h"
#include "menus/options_controls.h"
#include "scenes/menus.h"
#include "scenes/shelf.h"

#include <limits.h>

static void title_and_credits(Driver *driver)
{
    Frontend *frontend = &driver->app->frontend;
    visit(driver, title_scene(frontend, true, true));
    browse(driver, credits_scene(frontend));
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

static void show_label(Driver *driver, Device device, int code)
{
    Bindings bindings = bindings_default();
    bindings_assign(&bindings, device, ACTION_PICK, code);
    preferences_set_bindings(&driver->app->preferences, &bindings);
    look(driver);
}

static void key_names(Driver *driver)
{
    flow_options(driver->app);
    driver_choose(driver, "options.controls");
    for (int code = SDL_SCANCODE_RETURN; code <= SDL_SCANCODE_APPLICATION; code++) {
        show_label(driver, DEVICE_KEYBOARD, code);
    }
    show_label(driver, DEVICE_KEYBOARD, SDL_SCANCODE_MENU);
    for (int code = SDL_SCANCODE_LCTRL; code <= SDL_SCANCODE_RGUI; code++) {
        show_label(driver, DEVICE_KEYBOARD, code);
    }
}

static void button_names(Driver *driver, PadMaker maker)
{
    plug_in(driver, maker);
    take_up(driver, DEVICE_PAD);
    take_up(driver, DEVICE_MOUSE);
    flow_options(driver->app);
    driver_choose(driver, "options.controls");
    for (int code = 0; code < SDL_CONTROLLER_BUTTON_MAX; code++) {
        show_label(driver, DEVICE_PAD, code);
    }
}

static void xbox_names(Driver *driver)
{
    button_names(driver, PAD_XBOX);
}

static void playstation_names(Driver *driver)
{
    button_names(driver, PAD_PLAYSTATION);
}

static void nintendo_names(Driver *driver)
{
    button_names(driver, PAD_NINTENDO);
}

static void moved_keys(Driver *driver)
{
    Frontend *frontend = &driver->app->frontend;
    bind_widest(driver->app, DEVICE_KEYBOARD);
    Phrase key = frontend_label_for(frontend, DEVICE_KEYBOARD, ACTION_PICK);
    flow_options(driver->app);
    for (Action action = 0; (int)action < PLAY_ACTION_COUNT; action++) {
        show_toast(driver, phrase_fill(say(frontend, "options.moved"),
                                       controls_action_name(frontend, action), key.text));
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
    keep_a_replay(driver);
    for (int table = 0; table < TABLE_COUNT; table++) {
        for (int rank = 0; rank < SCORES_KEPT; rank++) {
            Score *score = &profile->tables[table].scores[rank];
            *score = profile->tables[MODE_ARCADE].scores[0];
            score->fed = score->shot = score->wave = MOST_CUSTOMERS;
            score->ticks = LONGEST_RECORDING;
            score->money = MAX_MONEY;
            score->nights = MAX_NIGHTS - rank;
            score->unscored = rank % 2;
            score->needs_name = rank == 1;
            score->hash = app->session.last_game.final_hash;
            score->difficulty = (Difficulty)(rank % DIFFICULTY_COUNT);
            score->pace = (Pace){.speed = rank % 2 ? FULL_SPEED : 50, .by_turns = rank % 3 == 0};
            score->night =
                table == SINGLE_NIGHTS ? content_ref("seconds", MAX_NIGHTS) : (ContentRef){0};
            score->name[0] = rank == 1 ? '\0' : 'W';
        }
        profile->tables[table].count = SCORES_KEPT;
    }
    browse(driver, scores_scene(&app->frontend, &app->session, MODE_ARCADE, 1));
    for (int table = 0; table < TABLE_COUNT; table++) {
        profile->tables[table].count = 0;
    }
    browse(driver, scores_scene(&app->frontend, &app->session, MODE_ARCADE, -1));
}

static void signing(Driver *driver)
{
    App *app = driver->app;
    Score score = {.points = INT_MAX, .needs_name = true};
    stack_push(&app->stack,
               name_scene(&app->frontend, &score, SCORES_KEPT - 1, app->session.profile.name),
               (Route){0});
    look(driver);
    driver_choose(driver, "name.to_lower");
    driver_type(driver, "日");
    look(driver);
    driver_type(driver, WIDEST_NAME);
    driver_type(driver, "W");
    look_and_pop(driver);
}

static void files(Driver *driver)
{
    App *app = driver->app;
    char kept[KEPT_NAME_SIZE];
    KeptFile file;
    while (saves_kept_file(app->session.saves, 0, &file)) { /* from an earlier stop */
        os_remove(file.path);
        assert_int_equal(os_path_kind(file.path), PATH_MISSING);
    }
    visit(driver, files_scene(&app->frontend, app->session.saves));
    for (int count = 1; count <= 2; count++) {
        session_import(&app->session, profile_copy(&app->session.profile), kept);
        assert_true(session_flush(&app->session, &(Problem){""}));
        visit(driver, files_scene(&app->frontend, app->session.saves));
    }
    notify_of_import(app, &(LoadReport){0}, kept);
    look_and_pop(driver);
    assert_true(saves_kept_file(app->session.saves, 0, &file) && flow_import(app, file.path));
    look_and_pop(driver);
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
    files(driver);
    flow_cold_storage(app);
    visit(driver, take_next(app));
}

Stop *const MENU_STOPS[] = {title_and_credits,
                            options,
                            key_names,
                            xbox_names,
                            playstation_names,
                            nintendo_names,
                            moved_keys,
                            manual,
                            scores,
                            signing,
                            files,
                            gadget_book,
                            in_a_browser,
                            NULL};
