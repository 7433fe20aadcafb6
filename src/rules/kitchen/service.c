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
    door_begin_wave(kitchen, 1);
}

int service_cook(Kitchen *kitchen, EventList *events)
{
    Harvest harvest;
    worktop_tick(&kitchen->worktop, &harvest, events);
    for (int i = 0; i < harvest.count; i++) {
        serving_cook(kitchen, harvest.chains[i], events);
    }
    weapon_collect(kitchen, harvest.shells, events);
    boosts_open_boxes(kitchen, harvest.boxes, events);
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
