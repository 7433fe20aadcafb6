/* Random input, to find crashes, leaks and dead ends. ZC_MONKEY_EVENTS and ZC_MONKEY_SEED make the
 * run longer or different. */
#include "driver.h"

#include <stdlib.h>
#include <string.h>

enum {
    USUAL_EVENTS = 8000,
    EVENTS_PER_LAUNCH = 4000,
    ACTIONS_PER_OUTING = 120,
    SHELF_OUTINGS = 8,
    ACTIONS_AT_SHELF = 250,
    COOKOFF_OUTINGS = 12,
    ACTIONS_AT_COOKOFF = 70,
    MOST_SCENE_TYPES = 48
};

typedef struct Monkey {
    Driver driver;
    Random random;
    const char *visited[MOST_SCENE_TYPES];
    int visited_count;
} Monkey;

static int roll(Monkey *monkey, int limit)
{
    return random_below(&monkey->random, limit);
}

/* Mostly on a control, since most of a menu is nothing. */
static Vec any_point(Monkey *monkey)
{
    const Ui *ui = &stack_top(&monkey->driver.app->stack)->ui;
    if (ui->count > 1 && roll(monkey, 3) > 0) {
        return box_centre(ui->controls[roll(monkey, ui->count)].box);
    }
    return (Vec){(float)roll(monkey, 360) - 20, (float)roll(monkey, 520) - 20};
}

static SDL_Scancode any_key(Monkey *monkey)
{
    static const SDL_Scancode keys[] = {
        SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,      SDL_SCANCODE_LEFT,  SDL_SCANCODE_RIGHT,
        SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE,    SDL_SCANCODE_SPACE, SDL_SCANCODE_TAB,
        SDL_SCANCODE_F,      SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_E,     SDL_SCANCODE_Q,
    };
    return roll(monkey, 12) > 0 ? keys[roll(monkey, COUNT_OF(keys))]
                                : (SDL_Scancode)roll(monkey, SDL_NUM_SCANCODES);
}

static void drop_a_file(Monkey *monkey)
{
    const App *app = monkey->driver.app;
    char paths[][PATH_SIZE] = {TEST_ASSETS "/text/index.json", "nowhere", "", ""};
    snprintf(paths[2], PATH_SIZE, "%s/puzzles/%s.txt", TEST_ASSETS,
             app->content.puzzles.sheets[roll(monkey, app->content.puzzles.count)].id);
    snprintf(paths[3], PATH_SIZE, "%s/replays/last.json", monkey->driver.folder);
    driver_drop(&monkey->driver, paths[roll(monkey, COUNT_OF(paths))]);
}

static void do_something_rare(Monkey *monkey)
{
    static const char *const texts[] = {"é", "W", "%s%n", "{1}", "\xff\xfe", "日本", " ", "../"};
    static const SDL_WindowEventID changes[] = {SDL_WINDOWEVENT_FOCUS_LOST,
                                                SDL_WINDOWEVENT_FOCUS_GAINED,
                                                SDL_WINDOWEVENT_EXPOSED, SDL_WINDOWEVENT_LEAVE};
    Driver *driver = &monkey->driver;
    int what = roll(monkey, 20);
    if (what < 12) {
        driver_type(driver, texts[roll(monkey, COUNT_OF(texts))]);
    } else if (what < 16) {
        driver_window(driver, changes[roll(monkey, COUNT_OF(changes))]);
    } else if (what == 16 && roll(monkey, 4) == 0) {
        drop_a_file(monkey);
    } else if (stack_game(&driver->app->stack) != NULL &&
               strcmp(driver_scene(driver), "play") == 0) {
        /* Random clicks never win, so a bot takes a turn, to reach what lies beyond a win. */
        driver->device = DEVICE_MOUSE;
        driver_play(driver, BOT_EXPERT, driver_kitchen(driver)->tick + 40 * TICKS_PER_SECOND);
    }
}

static void do_something(Monkey *monkey)
{
    Driver *driver = &monkey->driver;
    int what = roll(monkey, 100);
    driver->device = roll(monkey, 4) > 0 ? DEVICE_MOUSE : DEVICE_TOUCH;
    if (what < 40) {
        driver_click(driver, any_point(monkey));
    } else if (what < 48) {
        driver_press(driver, any_point(monkey), roll(monkey, 2));
    } else if (what < 58) {
        driver_move(driver, any_point(monkey));
    } else if (what < 76) {
        driver_key(driver, any_key(monkey));
    } else if (what < 80) {
        driver_hold_key(driver, any_key(monkey), roll(monkey, 2));
    } else if (what < 94) {
        driver_button(driver, (SDL_GameControllerButton)roll(monkey, SDL_CONTROLLER_BUTTON_MISC1));
    } else {
        do_something_rare(monkey);
    }
    driver->app->stack.preparing = false; /* or time would stand still until the next frame */
    loop_update(driver->app, ratio(roll(monkey, 100), 1000));
    driver->app->quitting = QUITTING_NOT; /* Quit works, but there is more to try */
}

static void note_scene(Monkey *monkey)
{
    const char *scene = driver_scene(&monkey->driver);
    for (int i = 0; i < monkey->visited_count; i++) {
        if (monkey->visited[i] == scene) {
            return;
        }
    }
    monkey->visited[monkey->visited_count++] = scene;
}

static void print_screen(const Driver *driver)
{
    const char *name = NULL;
    Box box;
    for (int i = 0; (name = canvas_next_shown(driver->app->frontend.canvas, &i, &box)) != NULL;) {
        print_message("shown: %s\n", name);
    }
}

/* In some languages a screen underneath has the same word for Quit or Exit. */
static bool offers_to_leave(const Driver *driver)
{
    const Frontend *frontend = &driver->app->frontend;
    const Ui *ui = &stack_top(&driver->app->stack)->ui;
    Box word;
    bool shown = canvas_find(frontend->canvas, say(frontend, "match.leave"), &word);
    for (int i = 0; shown && i < ui->count; i++) {
        if (box_contains(ui->controls[i].box, box_centre(word))) {
            return true;
        }
    }
    return false;
}

/* Wherever the monkey has got to, going back and Exit must lead to the title. */
static void go_home(Driver *driver)
{
    driver->device = DEVICE_MOUSE;
    driver_press(driver, (Vec){-1, -1}, false);
    for (int steps = 0; driver_settle(driver), strcmp(driver_scene(driver), "title") != 0;
         steps++) {
        if (steps == 30) {
            print_screen(driver);
            fail_msg("there is no way out of the %s scene", driver_scene(driver));
        }
        if (strcmp(driver_scene(driver), "pause") == 0) {
            driver_choose(driver, "pause.exit");
        } else if (offers_to_leave(driver)) {
            driver_choose(driver, "match.leave");
        } else {
            driver_hold_key(driver, SDL_SCANCODE_ESCAPE, false);
            driver_key(driver, SDL_SCANCODE_ESCAPE);
            driver_wait(driver, 0.3);
        }
    }
}

static bool has_visited(const Monkey *monkey, const char *scene)
{
    bool found = false;
    for (int i = 0; i < monkey->visited_count; i++) {
        found |= strcmp(monkey->visited[i], scene) == 0;
    }
    return found;
}

static int from_environment(const char *name, int otherwise)
{
    const char *value = SDL_getenv(name);
    return value != NULL ? (int)strtol(value, NULL, 10) : otherwise;
}

TEST(random_input_never_crashes_or_gets_stuck)
{
    static Monkey monkey;
    int events = from_environment("ZC_MONKEY_EVENTS", USUAL_EVENTS);
    int seed = from_environment("ZC_MONKEY_SEED", 1);
    monkey.random = random_seeded((uint64_t)seed, 0);
    driver_prepare(&monkey.driver, art_name("monkey %d", seed).text);
    monkey.driver.hurried = true;
    while (monkey.driver.events < events) {
        int last = monkey.driver.events + EVENTS_PER_LAUNCH;
        driver_open(&monkey.driver);
        assert_scene(&monkey.driver, "title"); /* so the last launch left a sound profile */
        wallet_earn(&monkey.driver.app->session.profile.arcade, 2000);
        for (int i = 1; monkey.driver.events < last; i++) {
            do_something(&monkey);
            note_scene(&monkey);
            if (i % ACTIONS_PER_OUTING == 0) {
                go_home(&monkey.driver);
            }
        }
        driver_close(&monkey.driver);
    }
    for (int i = 0; i < monkey.visited_count; i++) {
        print_message("visited %s\n", monkey.visited[i]);
    }
    print_message("%d events\n", monkey.driver.events);
    assert_true(monkey.visited_count >= 10);
}

/* Ends the wave, with as many gadgets as a few tries will fit. Returns how many. */
static int crowd_shelf(Monkey *monkey, Kitchen *kitchen)
{
    GadgetShelf *shelf = &kitchen->shelf;
    rulebook_stock_gadgets(&monkey->driver.app->content.rulebook, NULL, &kitchen->setup);
    for (int tries = 4 + roll(monkey, 8); tries > 0; tries--) {
        shelf->offers[shelf->offer_count++] = roll(monkey, kitchen->setup.gadget_count);
        shelf_pack(shelf, kitchen->setup.gadgets, shelf->offers[0]);
        shelf_close(shelf);
    }
    kitchen->door.admitted = kitchen->door.due = kitchen->door.shift.customers;
    kitchen->door.finished = kitchen->door.shift.customers;
    return shelf->count;
}

/* He would seldom get as far as a crowded shelf, so he is put in front of one, again and again. */
TEST(random_input_on_the_shelf_loses_no_gadget)
{
    static Monkey monkey;
    Driver *driver = &monkey.driver;
    monkey.random = random_seeded((uint64_t)from_environment("ZC_MONKEY_SEED", 1), 1);
    for (int outing = 0; outing < SHELF_OUTINGS; outing++) {
        driver_prepare(driver, "monkey shelf");
        driver_launch_into(driver, (GameRequest){.mode = MODE_ARCADE, .practice = true});
        driver_open(driver);
        driver_settle(driver);
        Kitchen *kitchen = &stack_game(&driver->app->stack)->kitchen;
        int owned = crowd_shelf(&monkey, kitchen);
        driver_wait(driver, 2);
        driver_settle(driver);
        assert_scene(driver, "shelf");
        for (int i = 0; i < ACTIONS_AT_SHELF; i++) {
            do_something(&monkey);
            note_scene(&monkey);
            if (stack_is_changing(&driver->app->stack) || driver->app->stack.count == 1) {
                break;
            }
            assert_int_equal(kitchen->shelf.count - (shelf_taken(&kitchen->shelf) != NO_GADGET),
                             owned);
            if (driver->app->stack.count > 2 && roll(&monkey, 6) == 0) {
                stack_pop(&driver->app->stack);
            }
            driver_wait(driver, 0.01);
        }
        go_home(driver);
        driver_close(driver);
    }
    assert_true(has_visited(&monkey, "gadgets") && has_visited(&monkey, "build"));
}

/* The driver's only_address keeps whatever he types, hosts or joins on this machine. */
TEST(random_input_in_the_cook_off_always_has_a_way_home)
{
    static const char *const ways[] = {"lobby.here", "lobby.ladder", "lobby.online"};
    static Monkey monkey;
    Driver *driver = &monkey.driver;
    monkey.random = random_seeded((uint64_t)from_environment("ZC_MONKEY_SEED", 1), 2);
    driver_start(driver, "monkey cook-off");
    driver->hurried = true;
    assert_string_equal(driver->launch.only_address->host, "127.0.0.1");
    for (int outing = 0; outing < COOKOFF_OUTINGS; outing++) {
        int way = outing % (online_exists() ? 3 : 2);
        driver_choose(driver, "title.cookoff");
        driver_choose(driver, ways[way]);
        if (way == 2 && outing % 2 == 0) { /* he would seldom find his way into a room */
            driver_choose(driver, "lobby.way_host");
            driver_choose(driver, "lobby.next");
            driver_choose(driver, "lobby.join");
            driver_choose(driver, "lobby.go_host");
        }
        for (int i = 0; i < ACTIONS_AT_COOKOFF && !flow_is_at_title(driver->app); i++) {
            note_scene(&monkey);
            do_something(&monkey);
        }
        go_home(driver);
        assert_false(flow_is_online(driver->app));
    }
    driver_close(driver);
    assert_true(has_visited(&monkey, "lobby") && has_visited(&monkey, "ladder"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_input_never_crashes_or_gets_stuck),
        cmocka_unit_test(random_input_on_the_shelf_loses_no_gadget),
        cmocka_unit_test(random_input_in_the_cook_off_always_has_a_way_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
