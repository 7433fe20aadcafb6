/* Gadgets acting on the kitchen. */
#include "kitchen/tick_steps.h"

/* Each push or stop does less to one zombie, or a quick chef could hold him off for ever. */
enum { SHOVES_FELT = 6 };

static const Gadget *gadget_at(const Kitchen *kitchen, int item)
{
    return &kitchen->setup.gadgets[kitchen->shelf.items[item].gadget];
}

static void announce(const Kitchen *kitchen, int item, Cells cells, EventList *events)
{
    events_add(
        events,
        (Event){.type = EVENT_GADGET, .cells = cells, .level = kitchen->shelf.items[item].gadget});
}

static void shove_all(Kitchen *kitchen, Effect effect, int amount)
{
    for (int i = 0; i < kitchen->lane.count; i++) {
        Zombie *zombie = &kitchen->lane.zombies[i];
        if (zombie->wanted == 0 || zombie->shoves >= SHOVES_FELT) {
            continue;
        }
        int left = amount * (SHOVES_FELT - zombie->shoves++);
        if (effect == EFFECT_PUSH) {
            zombie->push = max_int(zombie->push, left * LANE_PERCENT / SHOVES_FELT);
        } else {
            zombie_halt(zombie, HALT_DIZZY, left * TICKS_PER_SECOND / 10 / SHOVES_FELT);
        }
    }
}

static void take_effect(Kitchen *kitchen, Effect effect, int amount, Cause cause, EventList *events)
{
    if (effect == EFFECT_PUSH || effect == EFFECT_STOP) {
        shove_all(kitchen, effect, amount);
        return;
    }
    for (int i = 0; i < amount; i++) {
        if (effect == EFFECT_PEPPER || effect == EFFECT_SKEWER) {
            spices_earn(kitchen, effect == EFFECT_PEPPER ? SPICE_PEPPER : SPICE_SKEWER, cause.cell,
                        cause.cells, events);
        } else if (effect == EFFECT_SHELL) {
            weapon_load(kitchen, events);
        } else if (effect == EFFECT_SERVE || effect == EFFECT_ROUND) {
            serving_treat(kitchen, effect == EFFECT_ROUND ? LANE_CAPACITY : 1, events);
        } else if (cause.cell != NO_CELL) {
            spices_take(kitchen, gadget_reach(effect, cause.cells), cause.cell, events);
        }
    }
}

/* Returns whether it acted. */
static bool trigger(Kitchen *kitchen, int item, Triggers triggers, Cause cause, EventList *events)
{
    Shelved *shelved = &kitchen->shelf.items[item];
    const Gadget *gadget = gadget_at(kitchen, item);
    if (shelved->spot == OFF_SHELF || !gadget_is_triggered(gadget, triggers, cause.part) ||
        ++shelved->triggers < gadget->every) {
        return false;
    }
    int strength = shelf_strength(&kitchen->shelf, kitchen->setup.gadgets, item);
    shelved->triggers = 0;
    announce(kitchen, item, cause.cells, events);
    if (shelf_is_amplified(&kitchen->shelf, kitchen->setup.gadgets, item)) {
        gadgets_show(kitchen, EFFECT_AMPLIFY, KIND_EMPTY, 0, events);
    }
    take_effect(kitchen, gadget->effect, gadget->amount * strength, cause, events);
    return true;
}

/* A flustered chef fumbles his gadgets, so that mashing gains nothing from them. */
void gadgets_trigger(Kitchen *kitchen, Triggers triggers, Cause cause, EventList *events)
{
    const GadgetShelf *shelf = &kitchen->shelf;
    for (int i = 0; i < shelf->count && kitchen->chef.flustered == 0; i++) {
        if (!trigger(kitchen, i, triggers, cause, events)) {
            continue;
        }
        for (int other = 0; other < shelf->count; other++) {
            if (gadget_at(kitchen, other)->when == TRIGGER_NEIGHBOUR &&
                shelf_are_neighbours(shelf, kitchen->setup.gadgets, i, other)) {
                trigger(kitchen, other, trigger_bit(TRIGGER_NEIGHBOUR), cause, events);
            }
        }
    }
}

void gadgets_show(const Kitchen *kitchen, Effect perk, Kind part, Cells cells, EventList *events)
{
    for (int i = 0; i < kitchen->shelf.count && events != NULL; i++) {
        const Gadget *gadget = gadget_at(kitchen, i);
        if (gadget->effect == perk && (part == KIND_EMPTY || gadget->part == (int)part)) {
            announce(kitchen, i, cells, events);
        }
    }
}

void gadgets_note_chain(Kitchen *kitchen, const Cleared *cleared, Cells shells, bool ordered,
                        EventList *events)
{
    Chef *chef = &kitchen->chef;
    Chain chain = cleared->chain;
    if (kitchen->shelf.count == 0) {
        return;
    }
    if (chains_needs_corners(chain.cells)) {
        gadgets_show(kitchen, EFFECT_CORNERS, chain.part, chain.cells, events);
    }
    ChainContext context = {shells, chef->last_parts, chef->set_up != 0, ordered};
    Cause cause = {chain.part, chain.cells,
                   cleared->swap != 0 ? cleared->origin : cells_first(chain.cells)};
    chef->cooked_parts |= cleared->swap != 0 ? 1 << chain.part : 0;
    gadgets_trigger(kitchen, gadget_triggers_of(cleared, context), cause, events);
}

void gadgets_note_swap(Kitchen *kitchen)
{
    Chef *chef = &kitchen->chef;
    if (kitchen->shelf.count > 0) {
        chef->set_up = chef->dry_swaps > 0;
        chef->last_parts = chef->cooked_parts != 0 ? chef->cooked_parts : chef->last_parts;
        chef->cooked_parts = 0;
    }
}

void gadgets_set_out(Kitchen *kitchen)
{
    shelf_close(&kitchen->shelf);
    kitchen->perks = shelf_perks(&kitchen->shelf, kitchen->setup.gadgets);
    for (int part = 0; part < PART_COUNT; part++) {
        if ((kitchen->perks.parts_off >> part & 1) != 0) {
            pantry_take_off(&kitchen->door.shift.pantry, (Kind)part);
        }
    }
    worktop_join_corners(&kitchen->worktop, kitchen->perks.corner_parts);
}

void gadgets_begin_wave(Kitchen *kitchen, EventList *events)
{
    gadgets_show(kitchen, EFFECT_OFF_MENU, KIND_EMPTY, 0, events);
    gadgets_show(kitchen, EFFECT_SLOW, KIND_EMPTY, 0, events);
    gadgets_trigger(kitchen, trigger_bit(TRIGGER_WAVE), NO_CAUSE, events);
}
