/* The play screen, with the longest key names, the least room and the largest numbers. */
#include "tour.h"

#include "view/kitchen/view_state.h"

#include <string.h>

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

static void every_prompt_fits_on_each_device_with_the_longest_key_names(Driver *driver)
{
    for (int device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        take_up(driver, (Device)device);
        look(driver);
        push_play(driver, MODE_ARCADE, 0, OPENING_DEMO);
        look_and_pop(driver);

        Play *play = push_play(driver, MODE_ARCADE, 0, OPENING_AT_ONCE);
        while (lane_front(&play->game->kitchen.lane) == NULL) {
            driver_tick(driver);
        }
        play->view->banner.shown_at = 0;
        look_at_prompts(driver, play);
        hold_boosts(&play->game->kitchen, BOOST_COUNT);
        look_at_prompts(driver, play);

        play = push_play(driver, MODE_PUZZLE, MAX_PUZZLES, OPENING_AT_ONCE);
        play->hand.aiming = BOOST_FREEZER;
        look(driver);
        play->hand.aiming = NO_BOOST;
        play->game->kitchen.outcome = OUTCOME_OUT_OF_MOVES;
        look_and_pop(driver);
        stack_pop(&driver->app->stack);
    }
}

static KitchenView *view_on_top(const Driver *driver)
{
    return ((Play *)stack_top(&driver->app->stack))->view;
}

static void tell(Driver *driver, const char *key)
{
    kitchen_view_tell(view_on_top(driver), filled(driver, key, "99").text);
    look(driver);
}

static void every_warning_and_caption_fits_beside_all_the_boosts(Driver *driver)
{
    static const char *const starts[] = {
        "play.flustered",      "play.still_flustered", "play.turn_coming",   "play.freeze_coming",
        "play.snatch_coming",  "play.stomp_coming",    "play.no_tips",       "play.no_shells",
        "play.tank_full",      "play.tongs_note",      "play.cleaver_note",  "play.freezer_note",
        "play.heat_lamp_note", "play.tilt_note",       "play.counts_double", "play.ducked",
        "play.streak_",        "play.stalled",         "play.too_small",     "play.your_move",
        "specials.dead_end",   "specials.better_undo", "specials.no_hint",   "specials.impossible",
        "specials.hint_p",     "prompts.double",       "prompts.use_",       "prompts.skewer",
        "prompts.combine",     "prompts.hot",          "board.restocked_",   "captions.",
    };
    hold_boosts(&push_play(driver, MODE_ARCADE, 0, OPENING_AT_ONCE)->game->kitchen, BOOST_COUNT);
    for (int i = 0; i < COUNT_OF(starts); i++) {
        for_each_key(driver, starts[i], tell);
    }
}

static void label_chain(Driver *driver, const char *key, Cells chain)
{
    Play *play = (Play *)stack_top(&driver->app->stack);
    Phrase words = filled(driver, key, "99");
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        play->game->kitchen.worktop.tiles[cell] =
            (Tile){.id = NO_TILE, .state = cells_has(chain, cell) ? TILE_CLEARING : TILE_RESTING};
    }
    play->view->labels.count = 0;
    label_add(play->view, LABEL_NOTE, words.text, chain, COLOUR_CREAM);
    labels_tick(play->view);
    Sightings *sightings = ((Tour *)driver)->sightings;
    if (play->view->labels.count == 0) {
        sightings_blame(sightings, words.text, "is too long for a chain");
    } else if (play->view->labels.items[0].stacked) {
        sightings_add_unmeasured(sightings, words.text);
    }
    look(driver);
}

/* The shortest chains: in a row, in a column and in a square. */
static void label(Driver *driver, const char *key)
{
    const Cells pair = cells_one(0) | cells_one(1);
    const Cells chains[] = {pair | pair << 2, cells_column(0) & (cells_one(4 * BOARD_SIZE) - 1),
                            pair | pair << BOARD_SIZE};
    for (int i = 0; i < COUNT_OF(chains) && strstr(key, "_note") == NULL; i++) {
        label_chain(driver, key, chains[i]);
    }
}

static void every_label_fits_a_chain(Driver *driver)
{
    static const char *const starts[] = {
        "play.hearty",  "play.platter",   "play.feast", "play.double", "play.burst_",
        "play.served_", "play.cascade",   "play.full",  "play.tongs",  "play.cleaver",
        "play.freezer", "play.heat_lamp", "play.tilt"};
    push_play(driver, MODE_ARCADE, 0, OPENING_AT_ONCE);
    for (int i = 0; i < COUNT_OF(starts); i++) {
        for_each_key(driver, starts[i], label);
    }
}

static void react_to(Driver *driver, Event event)
{
    KitchenView *view = view_on_top(driver);
    kitchen_view_tick(view, &(EventList){{event}, 1});
    for (int step = 0; step < 6; step++) {
        kitchen_view_update(view, 0.4f, 0);
        look(driver);
    }
}

static void every_ending_fits(Driver *driver)
{
    App *app = driver->app;
    for (int i = 0; i < 2 * SOLO_MODE_COUNT; i++) {
        Game *game = push_play(driver, (Mode)(i / 2), 1, OPENING_AT_ONCE)->game;
        visit(driver, pause_scene(&app->frontend, game, &app->preferences, &(bool){false}));
        react_to(driver, (Event){.type = EVENT_WAVE_CLEARED, .level = MOST_WAVES});
        game->kitchen.outcome = i % 2 ? OUTCOME_WON : OUTCOME_BITTEN;
        react_to(driver, (Event){.type = i % 2 ? EVENT_WON : EVENT_BITTEN});
        stack_pop(&app->stack);
    }
    push_play(driver, MODE_TRUCK, 0, OPENING_AT_ONCE)->game->kitchen.outcome = OUTCOME_OUT_OF_GAS;
    react_to(driver, (Event){.type = EVENT_OUT_OF_GAS});
}

static void look_at_largest_figures(Driver *driver)
{
    for (int mode = MODE_ARCADE; mode < MODE_PUZZLE; mode++) {
        Play *play = push_play(driver, (Mode)mode, MAX_NIGHTS, OPENING_AT_ONCE);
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
        look_and_pop(driver);
    }
}

static void the_largest_figures_fit_in_play(Driver *driver)
{
    App *app = driver->app;
    look_at_largest_figures(driver);
    KitchenView *view = push_play(driver, MODE_ARCADE, 0, OPENING_AT_ONCE)->view;
    for (int money = 99999; money <= MAX_MONEY; money = 10 * money + 9) {
        view->hud.rung_up = money;
        view->hud.money_at = view->now;
        look(driver);
    }
    Game *game = push_play(driver, MODE_ARCADE, 0, OPENING_AT_ONCE)->game;
    while (!game_is_over(game)) {
        game_tick(game, (Command){0}, NULL);
    }
    recording_seal(&game->recording, &game->kitchen);
    stack_push(&app->stack, viewer_scene(&app->frontend, replay_of_game(&game->recording)),
               (Route){0});
    for (int speed = 0; speed < 5; speed++) {
        driver_choose(driver, "ui/button_faster");
        look(driver);
    }
    stack_pop(&app->stack);
}

/* A wide window has panels beside the kitchen. */
static void the_surround_fits_the_largest_figures(Driver *driver)
{
    widen(driver);
    look_at_largest_figures(driver);
    push_play(driver, MODE_STORY, MAX_NIGHTS, OPENING_AT_ONCE);
    look_and_pop(driver);
}

Stop *const PLAY_STOPS[] = {
    the_surround_fits_the_largest_figures,
    every_label_fits_a_chain,
    every_ending_fits,
    every_prompt_fits_on_each_device_with_the_longest_key_names,
    every_warning_and_caption_fits_beside_all_the_boosts,
    the_largest_figures_fit_in_play,
    NULL,
};
