/* The play screen, with the longest key names, the least room and the largest numbers. */
#include "steps/extremes_steps.h"

#include "view/kitchen/view_state.h"

/* Gives each action that a prompt can name the widest name that is left on the device. */
static void bind_widest(App *app, Device device)
{
    static const Action named[] = {ACTION_PICK, ACTION_NEXT, ACTION_FIRE, ACTION_BOOST,
                                   ACTION_DROP};
    int codes = device == DEVICE_PAD ? SDL_CONTROLLER_BUTTON_MAX + 2 : SDL_NUM_SCANCODES;
    bool taken[SDL_NUM_SCANCODES] = {0};
    Bindings bindings = preferences_bindings(&app->preferences);
    for (int i = 0; i < COUNT_OF(named); i++) {
        int widest = 0;
        float most = 0;
        for (int code = 0; code < codes; code++) {
            Bindings trial = bindings;
            bindings_assign(&trial, device, named[i], code);
            input_set_bindings(app->frontend.input, &trial);
            const char *label = input_label(app->frontend.input, device, named[i]);
            float width = draw_text_width(app->frontend.canvas, label, SMALLEST_TEXT);
            if (!taken[code] && width > most) {
                widest = code;
                most = width;
            }
        }
        taken[widest] = true;
        bindings_assign(&bindings, device, named[i], widest);
    }
    preferences_set_bindings(&app->preferences, &bindings);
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
    assert_int_equal(input_device(driver->app->frontend.input), device);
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
    for (int aim = 0; aim < BOOST_COUNT; aim++) {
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
    kitchen_view_tell(play->view,
                      say_prompt(play->hand.frontend, "prompts.pump", ACTION_PICK).text);
    look(driver);
    kitchen_view_tell(play->view,
                      say_prompt(play->hand.frontend, "prompts.gas_low", ACTION_BOOST).text);
    look(driver);
    play->view->warning.shown_at = 0;
}

TEST(every_prompt_fits_on_each_device_with_the_longest_key_names)
{
    for (int device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Driver driver;
        start_full(&driver, "extremes_play");
        take_up(&driver, (Device)device);
        look(&driver);
        push_play(&driver, MODE_ARCADE, 0, OPENING_DEMO);
        look_and_pop(&driver);

        Play *play = push_play(&driver, MODE_ARCADE, 0, OPENING_AT_ONCE);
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
        "play.flustered",       "play.still_flustered", "play.turn_coming",    "play.freeze_coming",
        "play.snatch_coming",   "play.stomp_coming",    "play.no_tips",        "specials.dead_end",
        "specials.better_undo", "specials.no_hint",     "specials.impossible",
    };
    Driver driver;
    const Frontend *frontend = &start_full(&driver, "extremes_play")->frontend;
    Play *play = push_play(&driver, MODE_ARCADE, 0, OPENING_AT_ONCE);
    hold_boosts(&play->game->kitchen, BOOST_COUNT);
    for (int i = 0; i < COUNT_OF(warnings); i++) {
        tell(&driver, play, say(frontend, warnings[i]));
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
    App *app = start_full(&driver, "extremes_play");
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
    Game *game = push_play(&driver, MODE_ARCADE, 0, OPENING_AT_ONCE)->game;
    while (!game_is_over(game)) {
        game_tick(game, (Command){0}, NULL);
    }
    Recording longest = game->recording;
    longest.track.ticks = LONGEST_RECORDING;
    visit(&driver, viewer_scene(&app->frontend, &longest));
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_prompt_fits_on_each_device_with_the_longest_key_names),
        cmocka_unit_test(every_warning_and_caption_fits_beside_all_the_boosts),
        cmocka_unit_test(the_largest_figures_fit_in_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
