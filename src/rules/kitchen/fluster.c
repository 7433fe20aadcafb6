/* Mashing must not beat thinking: a run of swaps that cook nothing flusters the chef. */
#include "tick_steps.h"

typedef enum SwapYield { YIELD_NOTHING, YIELD_JUNK, YIELD_USEFUL } SwapYield;

/* Junk is a chain that nobody in the lane has ordered, and that sets off no spice. */
static SwapYield yield_of(Kitchen *kitchen, Cells swapped)
{
    SpiceMap spices = worktop_spices(&kitchen->worktop);
    Cells seasoned = spice_cells(&spices);
    if ((seasoned & ~spices.of[SPICE_PEPPER] & ~spices.of[SPICE_SKEWER] & swapped) != 0) {
        return YIELD_USEFUL; /* two spices combined */
    }
    ChainList chains;
    chains_find(&kitchen->worktop.board, &chains);
    SwapYield yield = YIELD_NOTHING;
    for (int i = 0; i < chains.count; i++) {
        const Chain *chain = &chains.items[i];
        if ((chain->cells & swapped) == 0) {
            continue;
        }
        if (lane_front(&kitchen->lane) == NULL || (chain->cells & seasoned) != 0 ||
            serving_first_wanting(kitchen, chain->part) != NULL) {
            return YIELD_USEFUL;
        }
        yield = YIELD_JUNK;
    }
    return yield;
}

/* Clearing junk leaves a board rich in whatever is on order, so without a limit on it the cascades
 * would do the cooking. Returns whether this swap is past either limit. */
static bool count_swap(Kitchen *kitchen, Cells swapped)
{
    const ServingTuning *tuning = &kitchen->setup.tuning.serving;
    Chef *chef = &kitchen->chef;
    SwapYield yield = yield_of(kitchen, swapped);
    bool plate_is_full = chef->plate_count >= kitchen_plate_places(kitchen);
    bool dry = yield == YIELD_NOTHING || (yield == YIELD_JUNK && tuning->strict && plate_is_full);
    chef->dry_swaps = dry ? chef->dry_swaps + 1 : 0;
    if (yield == YIELD_USEFUL || lane_front(&kitchen->lane) == NULL) {
        chef->junk_swaps = 0;
    }
    chef->junk_swaps += yield == YIELD_JUNK;
    int free_swaps = tuning->free_swaps * (kitchen->door.shift.short_arms ? 3 : 1);
    return chef->dry_swaps > (tuning->strict && chef->flustered > 0 ? 0 : free_swaps) ||
           chef->junk_swaps > 2 * tuning->free_swaps;
}

void fluster_note_swap(Kitchen *kitchen, Cells swapped, EventList *events)
{
    const ServingTuning *tuning = &kitchen->setup.tuning.serving;
    Chef *chef = &kitchen->chef;
    gadgets_note_swap(kitchen);
    if (!count_swap(kitchen, swapped)) {
        return;
    }
    if (chef->flustered == 0) {
        events_add(events, (Event){.type = EVENT_FLUSTERED});
    }
    chef->flustered = min_int(chef->flustered + tuning->fluster, tuning->fluster_limit);
    serving_set_streak(kitchen, 0, events);
}
