#include "shop_skit.h"

#include "base/numbers.h"
#include "board/chains.h"

#include <stddef.h>

enum {
    BEATS = 3,
    FIRST_BEAT = 50,
    BEAT_TICKS = 65,
    CROSSING = 12 * TICKS_PER_SECOND, /* for every zombie, so that each is on his mark in time */
    NEVER = 10 * SKIT_TICKS,
    SEEDS_TRIED = 200,
};

/* Ticks between one zombie and the next. */
enum { HUDDLE = 100, QUEUE = 155, PARADE = 200, LATECOMER = 215, ALONE = NEVER };

typedef enum SkitCue {
    CUE_WAIT,
    CUE_FIRE,
    CUE_BOOST,
    CUE_SERVE,
    CUE_STALL,
    CUE_COOK_AHEAD, /* for a customer who has yet to come in */
    CUE_FIND_SHELL
} SkitCue;

typedef struct Script {
    int mark; /* where the first zombie is at the start, in percent of the lane */
    int gap;
    SkitCue cues[BEATS];
    bool on_board;
    bool unloaded;
} Script;

static const Script SCRIPTS[GEAR_COUNT] = {
    [GEAR_WEAPON] = {55, QUEUE, .cues = {CUE_FIRE, CUE_FIRE, CUE_FIRE}},
    [GEAR_SHELLS] = {55, QUEUE, .cues = {CUE_FIRE, CUE_WAIT, CUE_FIRE}},
    [GEAR_CAPACITY] = {55, QUEUE, .cues = {CUE_FIRE, CUE_FIRE, CUE_FIRE}},
    [GEAR_KILLS] = {55, HUDDLE, .cues = {CUE_FIRE}},
    [GEAR_BARRICADE] = {BARRICADE_PLACE / LANE_PERCENT - 7, ALONE, .cues = {CUE_WAIT}},
    [GEAR_GREASE] = {GREASE_START / LANE_PERCENT - 6, ALONE, .cues = {CUE_WAIT}},
    [GEAR_BEAR_TRAP] = {BEAR_TRAP_PLACE / LANE_PERCENT - 9, ALONE, .cues = {CUE_WAIT}},
    [GEAR_JUKEBOX] = {35, ALONE, .cues = {CUE_STALL}},
    [GEAR_TIP_JAR] = {25, ALONE, .cues = {CUE_SERVE}},
    [GEAR_BANDOLIER] = {40, ALONE, .cues = {CUE_WAIT, CUE_FIRE}, .unloaded = true},
    [GEAR_SHELL_BOX] = {30, ALONE, .cues = {CUE_FIND_SHELL, CUE_WAIT, CUE_FIRE}, .on_board = true,
                        .unloaded = true},
    [GEAR_HOT_PLATE] = {18, LATECOMER, .cues = {CUE_COOK_AHEAD}, .on_board = true},
    [GEAR_TONGS] = {48, QUEUE, .cues = {CUE_BOOST}, .on_board = true},
    [GEAR_CLEAVER] = {48, QUEUE, .cues = {CUE_BOOST}, .on_board = true},
    [GEAR_FREEZER] = {45, QUEUE, .cues = {CUE_WAIT, CUE_BOOST}},
    [GEAR_HEAT_LAMP] = {20, ALONE, .cues = {CUE_BOOST, CUE_SERVE}},
    [GEAR_TILT] = {50, QUEUE, .cues = {CUE_BOOST, CUE_SERVE}, .on_board = true},
    [GEAR_CHEF_COSTUME] = {25, ALONE, .cues = {CUE_WAIT, CUE_SERVE}},
    [GEAR_ZOMBIE_COSTUME] = {38, PARADE, .cues = {CUE_WAIT}},
};

bool skit_uses_board(const Item *item)
{
    return SCRIPTS[item->slot].on_board;
}

static Cells rows_on_show(void)
{
    Cells cells = 0;
    for (int row = BOARD_SIZE - SKIT_ROWS; row < BOARD_SIZE; row++) {
        cells |= cells_row(row);
    }
    return cells;
}

static bool suits(const Board *board, SkitCue cue, Kind wanted)
{
    Cells chain = chains_cells(board);
    bool has_shell = (chain & board->of[KIND_SHELL]) != 0;
    bool serves = (chain & board->of[wanted]) != 0;
    return cells_count(chain) == CHAIN_MINIMUM && (chain & ~rows_on_show()) == 0 &&
           has_shell == (cue == CUE_FIND_SHELL) &&
           serves == (cue == CUE_SERVE || cue == CUE_COOK_AHEAD);
}

static Command swap_for(const Worktop *worktop, SkitCue cue, Kind wanted)
{
    for (int a = 0; a < CELL_COUNT; a++) {
        for (int b = 0; b < a; b++) {
            Board board = worktop->board;
            if (board_swap(&board, a, b) && suits(&board, cue, wanted)) {
                return (Command){COMMAND_SWAP, worktop->tiles[a].id, worktop->tiles[b].id};
            }
        }
    }
    return NO_COMMAND;
}

/* Only where it can be seen to work. */
static Command boost_for(const Board *board, Boost boost, Kind wanted)
{
    int aim = boost == BOOST_TILT ? GRAVITY_LEFT : 0;
    bool shows = true;
    if (boost == BOOST_TONGS) {
        aim = (int)wanted;
        shows = cells_count(board->of[wanted] & rows_on_show()) >= CHAIN_MINIMUM;
    } else if (boost == BOOST_CLEAVER) {
        aim = BOARD_SIZE - 1;
        shows = (board->of[wanted] & cells_row(aim)) != 0;
    }
    return shows ? (Command){COMMAND_BOOST, (int)boost, aim} : NO_COMMAND;
}

static Command cook_ahead(const Kitchen *kitchen)
{
    Kitchen later = *kitchen;
    for (int tick = 0; tick < LATECOMER && later.lane.count == kitchen->lane.count; tick++) {
        kitchen_tick(&later, NO_COMMAND, NULL);
    }
    Kind part = later.lane.zombies[later.lane.count - 1].order[0];
    return zombie_wants(lane_front(&kitchen->lane), part)
               ? NO_COMMAND
               : swap_for(&kitchen->worktop, CUE_COOK_AHEAD, part);
}

static SkitCue cue_at(const Item *item, int tick)
{
    int beat = (tick - FIRST_BEAT) / BEAT_TICKS;
    bool on_beat = tick >= FIRST_BEAT && (tick - FIRST_BEAT) % BEAT_TICKS == 0 && beat < BEATS;
    return on_beat ? SCRIPTS[item->slot].cues[beat] : CUE_WAIT;
}

Command skit_command(const Kitchen *kitchen, const Item *item, int tick)
{
    const Zombie *front = lane_front(&kitchen->lane);
    SkitCue cue = cue_at(item, tick);
    int charge = kitchen->weapon.charge;
    if (front == NULL) {
        return NO_COMMAND;
    }
    if (charge > 0 && kitchen_hook_place(kitchen, charge) <= front->place) {
        return (Command){.type = COMMAND_RELEASE};
    }
    switch (cue) {
    case CUE_WAIT:
        return NO_COMMAND;
    case CUE_FIRE:
        return kitchen->gear.of[GEAR_SHELLS] > 0 ? (Command){.type = COMMAND_FIRE} : NO_COMMAND;
    case CUE_BOOST:
        return boost_for(&kitchen->worktop.board, (Boost)(item->slot - GEAR_TONGS),
                         front->order[0]);
    case CUE_COOK_AHEAD:
        return cook_ahead(kitchen);
    default:
        return swap_for(&kitchen->worktop, cue, front->order[0]);
    }
}

static Gear gear_for(const Item *item, const Gear *owned, const Tuning *tuning)
{
    static const GearSlot kept[] = {GEAR_WEAPON, GEAR_CAPACITY, GEAR_KILLS, GEAR_CHEF_COSTUME,
                                    GEAR_ZOMBIE_COSTUME};
    Gear gear = {0};
    for (int i = 0; i < COUNT_OF(kept); i++) {
        gear.of[kept[i]] = owned->of[kept[i]];
    }
    if (item_is_choice(item)) {
        gear.of[item->slot] = item->choice;
    } else {
        gear.of[item->slot] =
            item_is_used_up(item) ? 1 : min_int(owned->of[item->slot] + 1, item->levels);
    }
    gear.of[GEAR_SHELLS] =
        SCRIPTS[item->slot].unloaded ? 0 : gear_limit(&gear, tuning, GEAR_SHELLS);
    return gear;
}

static int ticks_to_mark(const Item *item)
{
    return percent_of(CROSSING, SCRIPTS[item->slot].mark);
}

/* Only those with no knack of their own, which would muddle what the item does. */
static void cast_extras(Setup *setup)
{
    for (int type = 0; type < setup->tuning.zombie_count; type++) {
        ZombieSpec *spec = &setup->tuning.zombies[type];
        setup->shift.cast[type] = !spec->boss && !spec->tough && !spec->ducks &&
                                  !spec->leaves_box && spec->armour == 0 &&
                                  spec->chain == CHAIN_MINIMUM;
        spec->crossing = CROSSING;
        spec->dishes = 1;
    }
}

static Setup setup_for(const Rulebook *rulebook, const Item *item, const Gear *owned, int night)
{
    int gap = SCRIPTS[item->slot].gap;
    Setup setup = {.mode = MODE_STORY,
                   .night.number = night,
                   .tuning = rulebook->tuning,
                   .gear = gear_for(item, owned, &rulebook->tuning),
                   .shift = {.customers = NEVER,
                             .debut = NO_TYPE,
                             .boss = NO_TYPE,
                             .gap = {gap, gap},
                             .group = {1, 1},
                             .pace = {100, 100},
                             .pantry = rulebook->first_wave.pantry}};
    cast_extras(&setup);
    setup.tuning.lane.first_arrival = 1;
    /* The bandolier's long wait is cut to end on the first beat. */
    setup.tuning.gear.bandolier =
        (ticks_to_mark(item) + FIRST_BEAT) * setup.gear.of[GEAR_BANDOLIER];
    return setup;
}

/* Whether every move on the board can be made, with no lucky cascade to steal the scene and no
 * dish left waiting. */
static bool plays_out(Kitchen kitchen, const Item *item)
{
    for (int tick = 0; tick < SKIT_TICKS; tick++) {
        Command command = skit_command(&kitchen, item, tick);
        if (cue_at(item, tick) > CUE_FIRE && command.type == COMMAND_NONE) {
            return false;
        }
        kitchen_tick(&kitchen, command, NULL);
    }
    return kitchen.tally.deepest_cascade <= 1 && kitchen.chef.plate_count == 0;
}

bool skit_start(Kitchen *kitchen, const Rulebook *rulebook, const Item *item, const Gear *owned,
                int night)
{
    Setup setup = setup_for(rulebook, item, owned, night);
    for (uint64_t seed = 0; seed < SEEDS_TRIED; seed++) {
        kitchen_start(kitchen, &setup, seed);
        while (kitchen->tick < ticks_to_mark(item)) {
            kitchen_tick(kitchen, NO_COMMAND, NULL);
        }
        if (plays_out(*kitchen, item)) {
            return true;
        }
    }
    return false;
}
