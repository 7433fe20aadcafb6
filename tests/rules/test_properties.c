/* What must hold on every tick of any game. A failure names its seed and prints the board. */
#include "base/numbers.h"
#include "rules/forecast.h"
#include "rules/recording.h"
#include "support/planning.h"
#include "support/verifying.h"

#include <limits.h>

enum { SEEDS = 24 };

#define REQUIRE(kitchen, condition) require(kitchen, condition, #condition)

static void require(const Kitchen *kitchen, bool holds, const char *condition)
{
    if (!holds) {
        picture_print(condition, &kitchen->worktop.board);
        fail_msg("seed %d, tick %d", (int)kitchen->seed, kitchen->tick);
    }
}

/* Arcade with bosses from the start, and every boost. Odd seeds have five parts, to cascade. */
static Trial busy_trial(int seed)
{
    Setup setup = sample_arcade();
    setup.shift.pantry.weights[KIND_EYE] *= 1 - seed % 2;
    setup.shift.pantry.weights[KIND_LEG] *= 1 - seed % 2;
    setup.shift.gravity = (Gravity)(seed / 2 % GRAVITY_COUNT);
    setup.shift.pace = (Range){20, 40};
    setup.shift.boss = SUNDAE + seed % 4;
    setup.gear.of[GEAR_WEAPON] = seed % 3 == 0 ? MEAT_HOOK : SHOTGUN;
    for (int boost = 0; boost < BOOST_COUNT; boost++) {
        setup.gear.of[gear_boost_slot((Boost)boost)] = MAX_BOOSTS_HELD;
    }
    return trial_start(setup, seed);
}

TEST(a_swap_at_rest_ends_exactly_as_settling_does)
{
    Random random = random_seeded(5, 0);
    const Trial quiet = trial_quiet();
    int cascades = 0;
    for (int i = 0; i < 6000; i++) {
        Gravity gravity = (Gravity)(i % GRAVITY_COUNT);
        Board board = picture_random(&random);
        gravity_settle(&board, gravity);
        Trial trial = quiet;
        TileTuning timing = {.swap = 1 + i % 3, .clear = 1 + i % 5, .fall = 1 + i % 23};
        worktop_start(&trial.kitchen.worktop, &board, gravity, timing);
        int a = random_cell(&random, board_movable(&board));
        int b = random_cell(&random, board_movable(&board));
        if (board_swap(&board, a, b)) {
            int rounds = gravity_settle(&board, gravity);
            trial_swap(&trial, a, b);
            trial_until_still(&trial);
            assert_boards_equal(&trial.kitchen.worktop.board, &board);
            assert_int_equal(trial.kitchen.tally.deepest_cascade, rounds);
            cascades += rounds > 1;
        }
    }
    assert_true(cascades > 100);
}

/* The cells whose tiles left the board in a tick, by the events' account. */
static Cells cells_taken(const EventList *events)
{
    Cells taken = 0;
    for (int i = 0; i < events->count; i++) {
        Event event = events->items[i];
        bool takes = event.type == EVENT_CHAIN || event.type == EVENT_BURST ||
                     event.type == EVENT_BOX_BURST || event.type == EVENT_RESTOCKED ||
                     event.type == EVENT_BOX_LEFT ||
                     (event.type == EVENT_TRICK && event.level != TRICK_FREEZE) ||
                     (event.type == EVENT_BOOST_USED && event.level == BOOST_CLEAVER);
        taken |= takes ? event.cells : 0;
    }
    return taken;
}

static void check_tiles(const Worktop *before, const Kitchen *kitchen, const EventList *events)
{
    const Worktop *after = &kitchen->worktop;
    int kept = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int id = after->tiles[cell].id;
        Kind kind = board_at(&after->board, cell);
        REQUIRE(kitchen, (id == NO_TILE) == (kind == KIND_EMPTY));
        REQUIRE(kitchen, id == NO_TILE || worktop_find(after, id) == cell);
        if (id != NO_TILE && id <= before->last_id) {
            int was_at = worktop_find(before, id);
            REQUIRE(kitchen, was_at != NO_CELL && board_at(&before->board, was_at) == kind);
            REQUIRE(kitchen, was_at == cell || !cells_has(after->board.frozen, cell));
            kept++;
        }
    }
    int lost = cells_count(board_filled(&before->board)) - kept;
    REQUIRE(kitchen, lost == cells_count(cells_taken(events)));
    REQUIRE(kitchen, cells_count(after->board.of[KIND_BOX]) <= MAX_BOXES);
}

static void check_at_rest(const Kitchen *kitchen)
{
    const Board *board = &kitchen->worktop.board;
    REQUIRE(kitchen, board_filled(board) == ALL_CELLS);
    REQUIRE(kitchen, chains_cells(board) == 0);
    int needs[PART_COUNT];
    lane_needs(&kitchen->lane, needs);
    for (int part = 0; part < PART_COUNT; part++) {
        REQUIRE(kitchen, pantry_stock(board, (Kind)part) >= needs[part]);
    }
}

/* Returns how many times the board was restocked. */
static int checked_tick(Kitchen *kitchen, Command command)
{
    Worktop before = kitchen->worktop;
    EventList events;
    events.count = 0;
    kitchen_tick(kitchen, command, &events);
    check_tiles(&before, kitchen, &events);
    if (worktop_is_still(&kitchen->worktop)) {
        check_at_rest(kitchen);
    }
    int held = kitchen->worktop.held;
    bool held_left =
        worktop_find(&before, held) != NO_CELL && worktop_find(&kitchen->worktop, held) == NO_CELL;
    int restocks = 0;
    for (int i = 0; i < events.count; i++) {
        if (events.items[i].type == EVENT_RESTOCKED) {
            REQUIRE(kitchen, chains_cells(&kitchen->worktop.board) == 0);
            REQUIRE(kitchen, !held_left);
            restocks++;
        }
    }
    return restocks;
}

TEST(no_tile_is_lost_or_doubled_and_every_order_can_be_cooked)
{
    int restocks = 0;
    int deepest = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Trial trial = busy_trial(seed);
        Kitchen *kitchen = &trial.kitchen;
        Random random = random_seeded(seed, 9);
        while (kitchen->tick < 2000 && kitchen->outcome == OUTCOME_PLAYING) {
            for (int left = random_below(&random, 200); left > 0; left--) {
                restocks += checked_tick(kitchen, trial_random_command(kitchen, &random));
            }
            for (int left = 1000;
                 !worktop_is_still(&kitchen->worktop) && kitchen->outcome == OUTCOME_PLAYING;
                 left--) {
                REQUIRE(kitchen, left > 0);
                restocks += checked_tick(kitchen, NO_COMMAND);
            }
        }
        deepest = max_int(deepest, kitchen->tally.deepest_cascade);
    }
    assert_true(restocks > 20 && deepest >= 4);
}

/* A busy trial with planning, hot customers and a shelf full of random gadgets. */
static Trial spicy_trial(int seed)
{
    Random random = random_seeded(seed, 10);
    Setup setup = busy_trial(seed).kitchen.setup;
    planning_enable(&setup);
    setup.shift.hot = 30;
    setup.shift.extra_dish = 200;
    setup.gear.of[GEAR_HOT_PLATE] = seed % 3;
    for (; setup.gadget_count < 30; setup.gadget_count++) {
        setup.gadgets[setup.gadget_count] = planning_random_gadget(&random, setup.gadget_count);
    }
    setup.shift.customers = 2;
    setup.shift.boss_after = 1;
    return trial_start(setup, seed);
}

/* Mostly a swap that clears something, so that spices abound; and in a break, any offer. */
static Command eager_command(const Kitchen *kitchen, Random *random)
{
    const GadgetShelf *shelf = &kitchen->shelf;
    if (shelf->offer_count > 0 && shelf_taken(shelf) == NO_GADGET) {
        int gadget = shelf->offers[random_below(random, shelf->offer_count)];
        return (Command){COMMAND_SHELVE, gadget,
                         shelf_suggest(shelf, kitchen->setup.gadgets, gadget)};
    }
    Outlook outlook;
    Forecast forecast;
    outlook_take(&outlook, kitchen);
    Cells movable = board_movable(&outlook.board);
    for (int tries = 0; tries < 300 && cells_count(movable) > 1; tries++) {
        int from = random_cell(random, movable);
        int to = random_cell(random, movable & ~cells_one(from));
        if (forecast_swap(&outlook, from, to, &forecast) &&
            (forecast.ordered[0] || forecast.spent != 0 || tries > 200)) {
            return (Command){COMMAND_SWAP, kitchen->worktop.tiles[from].id,
                             kitchen->worktop.tiles[to].id};
        }
    }
    return trial_random_command(kitchen, random);
}

static int count_spices(const Worktop *worktop)
{
    SpiceMap map = worktop_spices(worktop);
    return cells_count(spice_cells(&map) & board_filled(&worktop->board)) +
           cells_count(worktop->owing);
}

static int spices_gained(const EventList *events)
{
    int gained = 0;
    for (int i = 0; i < events->count; i++) {
        Event event = events->items[i];
        gained += event.type == EVENT_SPICE_EARNED;
        gained -= event.type == EVENT_COMBINED ||
                  (event.type == EVENT_BURST && event.level != SPICE_NONE);
    }
    return gained;
}

TEST(with_spices_and_gadgets_nothing_is_lost_orders_can_be_cooked_and_replays_verify)
{
    int bursts = 0;
    int shelved = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = random_seeded(seed, 9);
        Setup setup = spicy_trial(seed).kitchen.setup;
        Recording recording;
        Kitchen kitchen;
        Kitchen twin;
        recording_start(&recording, &twin, &setup, seed);
        kitchen = twin;
        int spices = 0;
        while (kitchen.tick < 9000 && kitchen.outcome == OUTCOME_PLAYING) {
            Command command =
                random_chance(&random, 3) ? eager_command(&kitchen, &random) : NO_COMMAND;
            EventList events;
            events.count = 0;
            recording_tick(&recording, &twin, command, &events);
            checked_tick(&kitchen, command);
            spices += spices_gained(&events);
            REQUIRE(&kitchen,
                    events.count < MAX_EVENTS && spices == count_spices(&kitchen.worktop));
            REQUIRE(&kitchen, spices <= MAX_SPICES && kitchen.chef.plate_count <= MAX_PLATE_PLACES);
        }
        Problem problem;
        recording_seal(&recording, &kitchen);
        assert_true(recording_verify(&recording, &twin, &problem));
        recording_free(&recording);
        bursts += kitchen.tally.bursts;
        shelved += kitchen.shelf.count;
    }
    assert_true(bursts > 20 * SEEDS && shelved > 3 * SEEDS);
}

static void check_forecast(Kitchen kitchen, Command swap)
{
    Outlook outlook;
    Forecast forecast;
    outlook_take(&outlook, &kitchen);
    forecast_swap(&outlook, worktop_find(&kitchen.worktop, swap.a),
                  worktop_find(&kitchen.worktop, swap.b), &forecast);
    EventList events;
    events.count = 0;
    for (int tick = 0; tick < SWAP_TICKS; tick++) {
        kitchen_tick(&kitchen, tick == 0 ? swap : NO_COMMAND, &events);
    }
    Cells taken = 0;
    int chains = 0;
    int dishes = 0;
    bool all_seen = true; /* or a hidden dish may take a portion from someone behind */
    for (int i = 0; i < events.count; i++) {
        EventType type = events.items[i].type;
        if (type == EVENT_RESTOCKED || type == EVENT_BOX_LEFT) {
            return; /* which nobody could foresee */
        }
        taken |= events.items[i].type == EVENT_BURST ? events.items[i].cells : 0;
        chains += events.items[i].type == EVENT_CHAIN;
        dishes += events.items[i].type == EVENT_THROWN ? events.items[i].amount : 0;
    }
    for (int i = 0; i < outlook.count; i++) {
        dishes -= forecast.fed[i];
        all_seen &= outlook.queue[i].wanted <= outlook.queue[i].open;
    }
    REQUIRE(&kitchen, chains == forecast.chain_count && taken == forecast.taken);
    REQUIRE(&kitchen, dishes >= 0 || !all_seen);
}

TEST(a_forecast_names_the_tiles_that_go_and_promises_no_dish_that_is_not_served)
{
    int checked = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = random_seeded(seed, 9);
        Setup setup = spicy_trial(seed).kitchen.setup;
        setup.gadget_count = setup.shift.frost_gap = setup.shift.turn_gap = setup.waves.boss_every =
            0;
        setup.shift.boss = NO_TYPE;
        setup.shift.extra_dish *= seed % 2;
        Kitchen kitchen = trial_start(setup, seed).kitchen;
        while (kitchen.tick < 6000 && kitchen.outcome == OUTCOME_PLAYING) {
            bool due = kitchen.tick % 40 == 0 && worktop_is_still(&kitchen.worktop) &&
                       kitchen.chef.flustered == 0;
            Command command = due ? eager_command(&kitchen, &random) : NO_COMMAND;
            kitchen.chef.junk_swaps = kitchen.chef.dry_swaps = 0;
            if (command.type == COMMAND_SWAP && command.a != command.b) {
                check_forecast(kitchen, command);
                checked++;
            }
            kitchen_tick(&kitchen, command, NULL);
        }
    }
    assert_true(checked > 40 * SEEDS);
}

TEST(a_game_begins_at_rest_with_no_chain)
{
    for (int seed = 0; seed < 200; seed++) {
        Trial trial = busy_trial(seed);
        check_at_rest(&trial.kitchen);
        assert_true(worktop_is_still(&trial.kitchen.worktop));
    }
}

TEST(any_command_values_are_safe)
{
    const int values[] = {INT_MIN, -64, -1, 0, 1, 2, 3, 4, 5, 7, 8, 17, 18, 49, 64, INT_MAX};
    for (int type = -1; type <= COMMAND_TYPE_COUNT; type++) {
        Trial trial = spicy_trial(1);
        trial_wait(&trial, 100);
        trial.kitchen.shelf = (GadgetShelf){.offers = {0, 1, 2}, .offer_count = OFFER_COUNT};
        trial.kitchen.door.resting = type == COMMAND_EQUIP || type == COMMAND_SHELVE ? 1000 : 0;
        for (int a = 0; a < COUNT_OF(values); a++) {
            for (int b = 0; b < COUNT_OF(values); b++) {
                checked_tick(&trial.kitchen, (Command){(CommandType)type, values[a], values[b]});
                Setup now = trial.kitchen.setup;
                now.gear = trial.kitchen.gear;
                Problem problem;
                assert_true(setup_check(&now, &problem));
            }
        }
    }
}

TEST(kitchens_run_side_by_side_and_a_copy_is_a_snapshot)
{
    Trial watched = busy_trial(1);
    Trial other = busy_trial(2);
    Kitchen alone = watched.kitchen;
    Random random = random_seeded(0, 9);
    for (int tick = 0; tick < 2000; tick++) {
        kitchen_tick(&alone, trial_random_command(&alone, &random), NULL);
    }
    random = random_seeded(0, 9);
    for (int tick = 0; tick < 2000; tick++) {
        Command command = trial_random_command(&watched.kitchen, &random);
        trial_do(&watched, command.type, command.a, command.b);
        trial_do(&other, command.type, command.b, command.a);
    }
    assert_memory_equal(&watched.kitchen, &alone, sizeof alone);
    assert_int_not_equal(kitchen_hash(&other.kitchen), kitchen_hash(&alone));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swap_at_rest_ends_exactly_as_settling_does),
        cmocka_unit_test(no_tile_is_lost_or_doubled_and_every_order_can_be_cooked),
        cmocka_unit_test(
            with_spices_and_gadgets_nothing_is_lost_orders_can_be_cooked_and_replays_verify),
        cmocka_unit_test(
            a_forecast_names_the_tiles_that_go_and_promises_no_dish_that_is_not_served),
        cmocka_unit_test(a_game_begins_at_rest_with_no_chain),
        cmocka_unit_test(any_command_values_are_safe),
        cmocka_unit_test(kitchens_run_side_by_side_and_a_copy_is_a_snapshot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
