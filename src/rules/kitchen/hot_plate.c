/* The hot plate, where dishes that nobody wants yet wait for somebody who does. */
#include "tick_steps.h"

#include <string.h>

enum { IN_SIGHT = 8 * LANE_PERCENT }; /* a customer is seen to come in before he is served */

int kitchen_plate_places(const Kitchen *kitchen)
{
    return min_int(kitchen->gear.of[GEAR_HOT_PLATE] + kitchen->perks.places, MAX_PLATE_PLACES);
}

static Pot take_off(Chef *chef, int place)
{
    Pot pot = chef->plate[place];
    chef->plate_count--;
    memmove(&chef->plate[place], &chef->plate[place + 1],
            (size_t)(chef->plate_count - place) * sizeof(Pot));
    return pot;
}

/* The oldest makes way, or a part that is never ordered would block its place for good. */
void hot_plate_keep(Kitchen *kitchen, Pot pot, EventList *events)
{
    Chef *chef = &kitchen->chef;
    int places = kitchen_plate_places(kitchen);
    bool full = chef->plate_count >= places;
    if (places == 0) {
        return;
    }
    while (chef->plate_count >= places) {
        take_off(chef, 0);
    }
    events_add(events, (Event){.type = EVENT_PLATED,
                               .kind = pot.part,
                               .level = chef->plate_count,
                               .amount = full});
    chef->plate[chef->plate_count++] = pot;
    gadgets_show(kitchen, EFFECT_PLACES, KIND_EMPTY, 0, events);
}

void hot_plate_keep_leftover(Kitchen *kitchen, Kind part, EventList *events)
{
    const Chef *chef = &kitchen->chef;
    bool wanted = kitchen->perks.leftovers && chef->plate_count < kitchen_plate_places(kitchen);
    for (int place = 0; place < chef->plate_count; place++) {
        wanted &= chef->plate[place].part != part;
    }
    if (wanted) {
        gadgets_show(kitchen, EFFECT_LEFTOVERS, KIND_EMPTY, 0, events);
        hot_plate_keep(kitchen, (Pot){.part = part, .size = CHAIN_MINIMUM}, events);
    }
}

void hot_plate_tick(Kitchen *kitchen, EventList *events)
{
    Chef *chef = &kitchen->chef;
    if (chef->plate_count == 0) {
        return;
    }
    while (chef->plate_count > kitchen_plate_places(kitchen)) { /* a gadget has been thrown out */
        take_off(chef, 0);
    }
    for (int place = 0; place < chef->plate_count && chef->flustered == 0; place++) {
        const Zombie *customer = serving_customer(kitchen, chef->plate[place]);
        if (customer != NULL && customer->place >= IN_SIGHT) {
            Pot pot = take_off(chef, place);
            events_add(events, (Event){.type = EVENT_UNPLATED, .kind = pot.part, .level = place});
            serving_dish_up(kitchen, pot, events);
            gadgets_trigger(kitchen, trigger_bit(TRIGGER_PLATE), (Cause){pot.part, 0, NO_CELL},
                            events);
            return;
        }
    }
}
