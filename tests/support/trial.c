#include "support/trial.h"

#include <string.h>

enum { PATIENCE = 5000, NEVER = 1000000 };

Trial trial_start(Setup setup, uint64_t seed)
{
    Problem problem;
    if (!setup_check(&setup, &problem)) {
        fail_msg("%s", problem.text);
    }
    Trial trial = {.seen = {0}};
    kitchen_start(&trial.kitchen, &setup, seed);
    return trial;
}

Trial trial_with(GearSlot slot, int value)
{
    Setup setup = sample_night();
    setup.tuning.lane.first_arrival = NEVER;
    setup.shift.customers = NEVER;
    setup.gear.of[slot] = value;
    if (slot == GEAR_WEAPON) {
        setup.gear.of[GEAR_SHELLS] = setup.tuning.weapons[value].capacity;
    }
    return trial_start(setup, 1);
}

Trial trial_quiet(void)
{
    return trial_with(GEAR_WEAPON, SHOTGUN);
}

static void lay(Trial *trial, const Board *board)
{
    Worktop *worktop = &trial->kitchen.worktop;
    worktop_start(worktop, board, worktop->gravity, worktop->timing);
}

void trial_lay(Trial *trial, const char *picture)
{
    Board board = picture_board(picture);
    lay(trial, &board);
}

Zombie *trial_stand(Trial *trial, int type, int percent, const char *order)
{
    Lane *lane = &trial->kitchen.lane;
    const ZombieSpec *spec = &trial->kitchen.setup.tuning.zombies[type];
    int dishes = (int)strlen(order);
    assert_true(lane->count < LANE_CAPACITY);
    Zombie *zombie = &lane->zombies[lane->count++];
    *zombie = (Zombie){
        .id = ++lane->last_id,
        .type = type,
        .place = percent * LANE_PERCENT,
        .wanted = dishes,
        .ordered = dishes,
        .open = spec->open_dishes,
        .chain = spec->chain,
        .armour = spec->armour,
        .trick = TRICK_NONE,
        .trick_in = spec->trick_gap,
    };
    for (int dish = 0; dish < dishes; dish++) {
        zombie->order[dish] = picture_kind(order[dish]);
    }
    return zombie;
}

Zombie *trial_walk(Trial *trial, int type, int percent, const char *order)
{
    Zombie *zombie = trial_stand(trial, type, percent, order);
    zombie->speed = USUAL_SPEED;
    return zombie;
}

void trial_do(Trial *trial, CommandType type, int a, int b)
{
    EventList events;
    events.count = 0;
    kitchen_tick(&trial->kitchen, (Command){type, a, b}, &events);
    assert_true(events.count < MAX_EVENTS);
    for (int i = 0; i < events.count; i++) {
        trial->seen[events.items[i].type]++;
        trial->last[events.items[i].type] = events.items[i];
    }
}

void trial_swap(Trial *trial, int a, int b)
{
    const Tile *tiles = trial->kitchen.worktop.tiles;
    trial_do(trial, COMMAND_SWAP, tiles[a].id, tiles[b].id);
}

void trial_wait(Trial *trial, int ticks)
{
    for (; ticks > 0; ticks--) {
        trial_do(trial, COMMAND_NONE, 0, 0);
    }
}

int trial_until(Trial *trial, EventType type)
{
    int ticks = 0;
    for (int before = trial->seen[type]; trial->seen[type] == before; ticks++) {
        if (ticks == PATIENCE) {
            fail_msg("no event of type %d came", (int)type);
        }
        trial_wait(trial, 1);
    }
    return ticks;
}

void trial_until_still(Trial *trial)
{
    for (int ticks = 0; !worktop_is_still(&trial->kitchen.worktop); ticks++) {
        assert_true(ticks < PATIENCE);
        trial_wait(trial, 1);
    }
}

void trial_cook(Trial *trial, Kind part, int size)
{
    Board board = {0};
    board.of[part] = cells_one(size) - 1;
    lay(trial, &board);
    trial_swap(trial, 0, 1);
    trial_until(trial, EVENT_CHAIN);
}

void trial_shoot(Trial *trial)
{
    trial_do(trial, COMMAND_FIRE, 0, 0);
    trial_wait(trial, RELOAD_TICKS);
}

/* Without planning there is no hot plate, so the pinned game keeps its commands. */
static int random_slot(const Kitchen *kitchen, CommandType type, Random *random)
{
    int absent = !kitchen->setup.tuning.planning.enabled;
    int slot = random_below(random, GEAR_COUNT - absent);
    return slot + (type == COMMAND_EQUIP && slot >= GEAR_HOT_PLATE ? absent : 0);
}

Command trial_random_command(const Kitchen *kitchen, Random *random)
{
    static const int weights[COMMAND_TYPE_COUNT] = {
        [COMMAND_NONE] = 140,  [COMMAND_SWAP] = 50, [COMMAND_HOLD] = 4,   [COMMAND_FIRE] = 1,
        [COMMAND_RELEASE] = 1, [COMMAND_BOOST] = 1, [COMMAND_EQUIP] = 10,
    };
    Command command = {.type = (CommandType)random_weighted(random, weights, COMMAND_TYPE_COUNT)};
    if (command.type == COMMAND_SWAP || command.type == COMMAND_HOLD) {
        command.a = kitchen->worktop.tiles[random_below(random, CELL_COUNT)].id;
        command.b = kitchen->worktop.tiles[random_below(random, CELL_COUNT)].id;
    } else {
        command.a = command.type == COMMAND_BOOST ? random_below(random, BOOST_COUNT)
                                                  : random_slot(kitchen, command.type, random);
        command.b = random_below(random, GRAVITY_COUNT);
    }
    return command;
}
