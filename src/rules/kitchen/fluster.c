/* Mashing must not beat thinking: a run of swaps that cook nothing flusters the chef. */
#include "tick_steps.h"

/* Clearing junk leaves a board rich in whatever is on order, so without a limit on it the cascades
 * would do the cooking. Returns whether this swap is past either limit. */
static bool count_swap(Kitchen *kitchen, Cells swapped)
{
    ChainList chains;
    bool made_chain = (chains_find(&kitchen->worktop.board, &chains) & swapped) != 0;
    SpiceMap spices = worktop_spices(&kitchen->worktop);
    Cells seasoned = spice_cells(&spices);
    bool combined = (seasoned & ~spices.of[SPICE_PEPPER] & ~spices.of[SPICE_SKEWER] & swapped) != 0;
    bool junk = !combined && lane_front(&kitchen->lane) != NULL;
    for (int i = 0; i < chains.count; i++) {
        junk &= (chains.items[i].cells & swapped) == 0 ||
                (serving_first_wanting(kitchen, chains.items[i].part) == NULL &&
                 (chains.items[i].cells & seasoned) == 0);
    }
    Chef *chef = &kitchen->chef;
    int free_swaps = kitchen->setup.tuning.serving.free_swaps;
    chef->dry_swaps = made_chain || combined ? 0 : chef->dry_swaps + 1;
    chef->junk_swaps = junk ? chef->junk_swaps + made_chain : 0;
    /* Or each lucky chain would buy a blind player more swaps in which to calm down. */
    bool relapses =
        kitchen->setup.tuning.serving.relapse && chef->flustered > 0 && chef->dry_swaps > 0;
    return relapses || chef->dry_swaps > free_swaps * (kitchen->door.shift.short_arms ? 3 : 1) ||
           chef->junk_swaps > 2 * free_swaps;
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
