/* The order of a tick, and the commands. */
#include "rules/kitchen.h"

#include "base/numbers.h"
#include "tick_steps.h"

#include <stddef.h>

/* Separate streams, so that how one plays the board doesn't change who comes to the door. */
enum { STREAM_BOARD, STREAM_LANE };

const char *const COMMAND_NAMES[COMMAND_TYPE_COUNT + 1] = {
    "none", "swap", "hold", "fire", "release", "boost", "equip", "refuel", NULL,
};

static void deal(Kitchen *kitchen)
{
    const Setup *setup = &kitchen->setup;
    Random random = random_seeded(kitchen->seed, STREAM_BOARD);
    Pantry first_deal = setup->shift.pantry;
    first_deal.weights[KIND_BOX] = 0;
    Board board;
    pantry_deal(&first_deal, &board, &random);
    worktop_start(&kitchen->worktop, &board, setup->shift.gravity, setup->tuning.tiles);
    kitchen->worktop.random = random;
}

void kitchen_start(Kitchen *kitchen, const Setup *setup, uint64_t seed)
{
    *kitchen = (Kitchen){
        .seed = seed,
        .random = random_seeded(seed, STREAM_LANE),
        .setup = *setup,
        .gear = setup->gear,
    };
    if (setup->mode == MODE_PUZZLE) {
        cold_storage_start(kitchen);
        return;
    }
    deal(kitchen);
    door_begin_wave(kitchen, 1);
    if (setup->mode == MODE_TRUCK) {
        truck_start(kitchen);
    }
}

bool kitchen_can_swap(const Kitchen *kitchen, int a, int b)
{
    if (a < 0 || a >= CELL_COUNT || b < 0 || b >= CELL_COUNT || a == b) {
        return false;
    }
    if (kitchen->setup.mode == MODE_PUZZLE &&
        (!worktop_is_still(&kitchen->worktop) || kitchen_puzzle(kitchen).swaps == 0)) {
        return false;
    }
    Cells ready = worktop_resting(&kitchen->worktop) & ~kitchen->worktop.board.frozen;
    Cells reach = kitchen->door.shift.short_arms ? cells_beside(cells_one(a)) : ALL_CELLS;
    return cells_has(ready, a) && cells_has(ready & reach, b);
}

static void swap(Kitchen *kitchen, int first_id, int second_id, EventList *events)
{
    Worktop *worktop = &kitchen->worktop;
    int a = worktop_find(worktop, first_id);
    int b = worktop_find(worktop, second_id);
    Cells both = (cells_one(a) | cells_one(b)) & ALL_CELLS;
    worktop->held = NO_TILE;
    if (!kitchen_can_swap(kitchen, a, b)) {
        events_add(events, (Event){.type = EVENT_SWAP_REFUSED, .cells = both});
        return;
    }
    worktop_swap(worktop, a, b);
    events_add(events, (Event){.type = EVENT_SWAPPED, .cells = both});
    if (kitchen->setup.mode != MODE_PUZZLE) {
        serving_note_swap(kitchen, both, events);
    }
}

static void equip(Kitchen *kitchen, int slot, int value)
{
    Gear *gear = &kitchen->gear;
    const Tuning *tuning = &kitchen->setup.tuning;
    if (kitchen->setup.mode != MODE_ARCADE || kitchen->door.resting == 0 || slot < 0 ||
        slot >= GEAR_COUNT || value < 0 || value > gear_limit(gear, tuning, (GearSlot)slot)) {
        return;
    }
    gear->of[slot] = value;
    gear->of[GEAR_SHELLS] = min_int(gear->of[GEAR_SHELLS], gear_limit(gear, tuning, GEAR_SHELLS));
    kitchen->weapon = (Weapon){0};
    kitchen->door.resting++; /* shopping takes none of the break, however much is bought */
}

static void obey(Kitchen *kitchen, Command command, EventList *events)
{
    switch (command.type) {
    case COMMAND_SWAP:
        swap(kitchen, command.a, command.b, events);
        break;
    case COMMAND_HOLD:
        kitchen->worktop.held = command.a;
        break;
    case COMMAND_FIRE:
        weapon_press(kitchen, events);
        break;
    case COMMAND_RELEASE:
        weapon_release(kitchen, events);
        break;
    case COMMAND_BOOST:
        (kitchen->setup.mode == MODE_PUZZLE ? cold_storage_use_boost
                                            : boosts_use)(kitchen, command.a, command.b, events);
        break;
    case COMMAND_EQUIP:
        equip(kitchen, command.a, command.b);
        break;
    case COMMAND_REFUEL:
        truck_refuel(kitchen, events);
        break;
    case COMMAND_NONE:
        break;
    }
}

static void digest(Kitchen *kitchen, Command command)
{
    const int words[] = {kitchen->tick, (int)command.type, command.a, command.b};
    for (int i = 0; i < COUNT_OF(words); i++) {
        kitchen->commands = random_mix(kitchen->commands ^ (uint32_t)words[i]);
    }
}

/* Returns how many chains cleared. */
static int run_board(Kitchen *kitchen, EventList *events)
{
    Harvest harvest;
    worktop_tick(&kitchen->worktop, &harvest, events);
    for (int i = 0; i < harvest.count; i++) {
        serving_cook(kitchen, harvest.chains[i], events);
    }
    weapon_collect(kitchen, harvest.shells, events);
    boosts_open_boxes(kitchen, harvest.boxes, events);
    return harvest.count;
}

static void keep_stocked(Kitchen *kitchen, EventList *events)
{
    int needs[PART_COUNT];
    lane_needs(&kitchen->lane, needs);
    worktop_restock(&kitchen->worktop, needs, events);
}

static void run_lane(Kitchen *kitchen, EventList *events)
{
    kitchen->biter = lane_walk(&kitchen->lane, &kitchen->setup.tuning, events);
    if (kitchen->biter != 0) {
        kitchen->outcome = OUTCOME_BITTEN;
        events_add(events, (Event){.type = EVENT_BITTEN, .zombie = kitchen->biter});
    }
}

/* The chef goes first, so that a chain or a shot on the last tick still saves him. */
static void run_service(Kitchen *kitchen, EventList *events)
{
    int chains = run_board(kitchen, events);
    serving_tick(kitchen, events);
    weapon_tick(kitchen, events);
    tricks_tick(kitchen, events);
    if (kitchen->setup.mode == MODE_TRUCK) {
        truck_tick(kitchen, chains, events);
    }
    door_tick(kitchen, events);
    keep_stocked(kitchen, events);
    if (kitchen->outcome == OUTCOME_PLAYING) {
        run_lane(kitchen, events);
    }
}

void kitchen_tick(Kitchen *kitchen, Command command, EventList *events)
{
    if (kitchen->outcome != OUTCOME_PLAYING) {
        return;
    }
    if (command.type != COMMAND_NONE) {
        digest(kitchen, command);
        obey(kitchen, command, events);
    }
    if (kitchen->setup.mode == MODE_PUZZLE) {
        cold_storage_tick(kitchen, events);
    } else {
        run_service(kitchen, events);
    }
    kitchen->tick++;
}
