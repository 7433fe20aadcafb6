/* Earning spices, and what comes of their going off. */
#include "tick_steps.h"

static void owe(Kitchen *kitchen, Seasoning seasoning, int cell, Cells earner, EventList *events)
{
    cell = worktop_owe(&kitchen->worktop, seasoning, cell);
    if (cell != NO_CELL) {
        events_add(events, (Event){.type = EVENT_SPICE_EARNED,
                                   .cell = cell,
                                   .cells = earner,
                                   .level = (int)seasoning.spice});
    }
}

void spices_earn(Kitchen *kitchen, Spice spice, int cell, Cells earner, EventList *events)
{
    if (!kitchen->door.shift.plain && kitchen->chef.flustered == 0) {
        owe(kitchen, (Seasoning){.spice = spice}, cell, earner, events);
    }
}

static Cells cells_of_swap(const Harvest *harvest, int swap)
{
    Cells cells = 0;
    for (int i = 0; i < harvest->count; i++) {
        cells |= harvest->chains[i].swap == swap ? harvest->chains[i].chain.cells : 0;
    }
    return cells;
}

void spices_reward(Kitchen *kitchen, const Harvest *harvest, EventList *events)
{
    int points = kitchen->setup.tuning.planning.double_points;
    for (int i = 0; i < harvest->count; i++) {
        const Cleared *cleared = &harvest->chains[i];
        if (cleared->ends_double) {
            kitchen->tally.doubles++;
            rivalry_spread(kitchen, kitchen->setup.cookoff.rumour.doubles);
            tally_score(&kitchen->tally, points);
            events_add(events, (Event){.type = EVENT_DOUBLE,
                                       .cells = cells_of_swap(harvest, cleared->swap),
                                       .amount = points});
        }
        if (cleared->earns != SPICE_NONE) {
            spices_earn(kitchen, cleared->earns, cleared->origin, cleared->chain.cells, events);
        }
    }
}

/* Adds the parts that it takes to `portions`. */
static void take(Kitchen *kitchen, const Burst *burst, int portions[PART_COUNT], EventList *events)
{
    const PlanningTuning *tuning = &kitchen->setup.tuning.planning;
    const Board before = kitchen->worktop.board;
    int delay = burst->round * tuning->burst_gap;
    int points = cells_count(burst->cells) * tuning->burst_points;
    worktop_burst(&kitchen->worktop, burst, delay, tuning->burst_spread);
    tally_score(&kitchen->tally, points);
    events_add(events, (Event){.type = EVENT_BURST,
                               .cell = burst->cell,
                               .cells = burst->cells,
                               .delay = delay,
                               .amount = points,
                               .level = (int)burst->spice});
    weapon_collect(kitchen, burst->cells & before.of[KIND_SHELL], events);
    boosts_open_boxes(kitchen, burst->cells & before.of[KIND_BOX], events);
    for (int part = 0; part < PART_COUNT; part++) {
        portions[part] += cells_count(burst->cells & before.of[part]);
    }
}

void spices_take(Kitchen *kitchen, Cells cells, int centre, EventList *events)
{
    int portions[PART_COUNT] = {0};
    Burst burst = {.cells = cells & worktop_resting(&kitchen->worktop), .cell = centre};
    if (burst.cells != 0) {
        take(kitchen, &burst, portions, events);
        serving_share_out(kitchen, portions, false, events);
    }
}

static void show_perks(Kitchen *kitchen, const Burst *burst, EventList *events)
{
    Cells cell = cells_one(burst->cell);
    Seasoning seasoning = kitchen->worktop.tiles[burst->cell].seasoning;
    if (!spice_is_combined(burst->spice)) {
        gadgets_show(kitchen,
                     burst->spice == SPICE_PEPPER ? EFFECT_WIDE_PEPPER : EFFECT_STAR_SKEWER,
                     KIND_EMPTY, cell, events);
    }
    /* Of two that were combined, only the lesser comes back. */
    if (kitchen->perks.lasting && !seasoning.reused) {
        bool skewer = burst->spice == SPICE_SKEWER || burst->spice == SPICE_BARBECUE;
        gadgets_show(kitchen, EFFECT_LASTING, KIND_EMPTY, cell, events);
        owe(kitchen, (Seasoning){skewer ? SPICE_SKEWER : SPICE_PEPPER, 1}, burst->cell, 0, events);
    }
}

void spices_go_off(Kitchen *kitchen, EventList *events)
{
    Worktop *worktop = &kitchen->worktop;
    SpiceMap map = worktop_spices(worktop);
    BurstList bursts;
    int portions[PART_COUNT] = {0};
    Triggers triggers = trigger_bit(TRIGGER_BURST);
    spice_set_off(&map, worktop->sparks, worktop_resting(worktop), kitchen->perks.spices, &bursts);
    for (int i = 0; i < bursts.count; i++) {
        take(kitchen, &bursts.items[i], portions, events);
        triggers |= spice_is_combined(bursts.items[i].spice) ? trigger_bit(TRIGGER_COMBINED) : 0;
    }
    for (int i = 0; i < bursts.count; i++) {
        show_perks(kitchen, &bursts.items[i], events);
    }
    worktop->sparks = 0;
    kitchen->tally.bursts += bursts.count;
    serving_share_out(kitchen, portions, true, events);
    if (bursts.count > 0) {
        int cell = bursts.items[0].cell;
        gadgets_trigger(kitchen, triggers, (Cause){KIND_EMPTY, cells_one(cell), cell}, events);
    }
}
