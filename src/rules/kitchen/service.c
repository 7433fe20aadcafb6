/* The steps of a game that has a lane, which its mode puts in order. */
#include "tick_steps.h"

void service_start(Kitchen *kitchen)
{
    const Setup *setup = &kitchen->setup;
    Random random = random_seeded(kitchen->seed, STREAM_BOARD);
    Pantry first_deal = setup->shift.pantry;
    first_deal.weights[KIND_BOX] = 0;
    Board board;
    pantry_deal(&first_deal, &board, &random);
    worktop_start(&kitchen->worktop, &board, setup->shift.gravity, setup->tuning.tiles);
    kitchen->worktop.random = random;
    kitchen->worktop.marks_swaps = setup->tuning.planning.enabled;
    door_begin_wave(kitchen, 1);
}

static void cook_harvest(Kitchen *kitchen, const Harvest *harvest, EventList *events)
{
    bool ordered[MAX_CHAINS];
    for (int i = 0; i < harvest->count; i++) {
        ordered[i] = serving_customer(kitchen, pot_of(&harvest->chains[i], 0)) != NULL;
        serving_cook(kitchen, harvest->chains[i], events);
    }
    spices_reward(kitchen, harvest, events);
    for (int i = 0; i < harvest->count; i++) {
        gadgets_note_chain(kitchen, &harvest->chains[i], harvest->shells, ordered[i], events);
    }
    weapon_collect(kitchen, harvest->shells, events);
    boosts_open_boxes(kitchen, harvest->boxes, events);
}

int service_cook(Kitchen *kitchen, EventList *events)
{
    Harvest harvest;
    worktop_tick(&kitchen->worktop, &harvest, events);
    if (harvest.count > 0) {
        cook_harvest(kitchen, &harvest, events);
    }
    while (kitchen->worktop.sparks != 0) { /* a gadget can answer a burst with another */
        spices_go_off(kitchen, events);
    }
    hot_plate_tick(kitchen, events);
    serving_tick(kitchen, events);
    weapon_tick(kitchen, events);
    tricks_tick(kitchen, events);
    return harvest.count;
}

void service_walk(Kitchen *kitchen, EventList *events)
{
    int needs[PART_COUNT];
    lane_needs(&kitchen->lane, needs);
    worktop_restock(&kitchen->worktop, needs, events);
    if (kitchen->outcome != OUTCOME_PLAYING) {
        return;
    }
    kitchen->biter = lane_walk(&kitchen->lane, &kitchen->setup.tuning, events);
    if (kitchen->biter != 0) {
        kitchen->outcome = OUTCOME_BITTEN;
        events_add(events, (Event){.type = EVENT_BITTEN, .zombie = kitchen->biter});
    }
}

void service_tick_waves(Kitchen *kitchen, EventList *events)
{
    service_cook(kitchen, events);
    door_run_waves(kitchen, events);
    service_walk(kitchen, events);
}
