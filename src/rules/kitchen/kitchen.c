/* The way into a kitchen: its start, its commands and its tick. The rest is up to its mode. */
#include "rules/kitchen.h"

#include "modes/mode_rules.h"

#include <stddef.h>

const char *const OUTCOME_NAMES[OUTCOME_COUNT + 1] = {"playing",    "won",          "bitten",
                                                      "out_of_gas", "out_of_moves", NULL};

static const ModeRules *rules_of(const Kitchen *kitchen)
{
    return mode_rules(kitchen->setup.mode);
}

void kitchen_start(Kitchen *kitchen, const Setup *setup, uint64_t seed)
{
    *kitchen = (Kitchen){
        .seed = seed,
        .history = hash_setup(setup),
        .random = random_seeded(seed, STREAM_LANE),
        .setup = *setup,
        .gear = setup->gear,
    };
    rules_of(kitchen)->start(kitchen);
}

Cells kitchen_reach(const Kitchen *kitchen, int cell)
{
    return cells_within_reach(cell, kitchen->door.shift.short_arms);
}

bool kitchen_can_swap(const Kitchen *kitchen, int a, int b)
{
    const ModeRules *rules = rules_of(kitchen);
    if (!cell_exists(a) || !cell_exists(b) ||
        (rules->takes_swaps != NULL && !rules->takes_swaps(kitchen))) {
        return false;
    }
    Cells ready = worktop_resting(&kitchen->worktop) & ~kitchen->worktop.board.frozen;
    return cells_has(ready, a) && cells_has(ready & kitchen_reach(kitchen, a), b);
}

Cells kitchen_swap(Kitchen *kitchen, int first_id, int second_id, EventList *events)
{
    Worktop *worktop = &kitchen->worktop;
    int a = worktop_find(worktop, first_id);
    int b = worktop_find(worktop, second_id);
    Cells both = (cells_one(a) | cells_one(b)) & ALL_CELLS;
    worktop->held = NO_TILE;
    if (!kitchen_can_swap(kitchen, a, b)) {
        events_add(events, (Event){.type = EVENT_SWAP_REFUSED, .cells = both});
        return 0;
    }
    worktop_swap(worktop, a, b);
    events_add(events, (Event){.type = EVENT_SWAPPED, .cells = both});
    Spice spice = worktop->tiles[b].seasoning.spice;
    if (spice_is_combined(spice)) {
        events_add(events, (Event){.type = EVENT_COMBINED, .cell = b, .level = (int)spice});
    }
    return both;
}

void kitchen_win(Kitchen *kitchen, EventList *events)
{
    kitchen->outcome = OUTCOME_WON;
    events_add(events, (Event){.type = EVENT_WON});
}

static void obey(Kitchen *kitchen, Command command, EventList *events)
{
    Cells swapped = 0;
    switch (command.type) {
    case COMMAND_SWAP:
        swapped = kitchen_swap(kitchen, command.a, command.b, events);
        if (swapped != 0) {
            fluster_note_swap(kitchen, swapped, events);
        }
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
        boosts_use(kitchen, command.a, command.b, events);
        break;
    case COMMAND_SHELVE:
        offers_shelve(kitchen, command.a, command.b);
        break;
    default: /* another mode's own */
        break;
    }
}

void kitchen_tick(Kitchen *kitchen, Command command, EventList *events)
{
    const ModeRules *rules = rules_of(kitchen);
    if (kitchen->outcome != OUTCOME_PLAYING) {
        return;
    }
    if (command.type != COMMAND_NONE) {
        kitchen->history = random_mix(kitchen->history ^ hash_command(kitchen->tick, command));
        if (rules->obey == NULL || !rules->obey(kitchen, command, events)) {
            obey(kitchen, command, events);
        }
    }
    rules->tick(kitchen, events);
    kitchen->tick++;
}

int kitchen_points(const Kitchen *kitchen)
{
    const ModeRules *rules = rules_of(kitchen);
    return rules->points != NULL ? rules->points(kitchen) : kitchen->tally.score;
}

int kitchen_next_customer(const Kitchen *kitchen)
{
    const ModeRules *rules = rules_of(kitchen);
    return rules->next_customer != NULL ? rules->next_customer(kitchen) : NO_TYPE;
}
