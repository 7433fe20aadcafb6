#include "base/numbers.h"
#include "kitchen/tick_steps.h"

#include <string.h>

enum { WALKING_GAP = TICKS_PER_SECOND }; /* between those who come as a group */
enum { AS_GOOD_AS_FULL = 90 };           /* percent of the tank */

/* When the next customer is due. A bigger group is followed by a longer lull. */
static int draw_arrival(Kitchen *kitchen, int last)
{
    const Shift *shift = &kitchen->door.shift;
    Truck *truck = &kitchen->truck;
    if (truck->group_left > 0) {
        truck->group_left--;
        return last + WALKING_GAP;
    }
    int due = max_int(truck->next_group, last + WALKING_GAP);
    int group = random_between(&kitchen->random, shift->group.low, shift->group.high);
    truck->group_left = group - 1;
    truck->next_group =
        due + group * random_between(&kitchen->random, shift->gap.low, shift->gap.high);
    return due;
}

void truck_start(Kitchen *kitchen)
{
    Truck *truck = &kitchen->truck;
    truck->gas = kitchen->setup.truck.tank;
    truck->next_group = kitchen->setup.tuning.lane.first_arrival;
    for (int i = 0; i < STREET_LENGTH; i++) {
        truck->street[i] = draw_arrival(kitchen, i > 0 ? truck->street[i - 1] : 0);
    }
}

/* With less than the price in the till, it buys that share of a tank. */
void truck_refuel(Kitchen *kitchen, EventList *events)
{
    const TruckSpec *spec = &kitchen->setup.truck;
    Truck *truck = &kitchen->truck;
    if (kitchen->setup.mode != MODE_TRUCK || truck->pumping > 0) {
        return;
    }
    bool full = truck->gas > percent_of(spec->tank, AS_GOOD_AS_FULL);
    int cost = full ? 0 : min_int(spec->price, kitchen->tally.money);
    if (cost > 0) {
        truck->gas = min_int(truck->gas + scale_int(spec->tank, cost, spec->price), spec->tank);
        truck->pumping = spec->pumping;
        truck->spent += cost;
        kitchen->tally.money -= cost;
    }
    events_add(events, (Event){.type = EVENT_REFUELLED, .amount = cost, .level = full});
}

static void walk_street(Kitchen *kitchen)
{
    int *street = kitchen->truck.street;
    if (kitchen->tick >= street[0]) {
        kitchen->door.due++;
        memmove(&street[0], &street[1], (STREET_LENGTH - 1) * sizeof street[0]);
        street[STREET_LENGTH - 1] = draw_arrival(kitchen, street[STREET_LENGTH - 2]);
    }
}

void truck_tick(Kitchen *kitchen, int chains, EventList *events)
{
    const TruckSpec *spec = &kitchen->setup.truck;
    Truck *truck = &kitchen->truck;
    int before = truck->gas;
    walk_street(kitchen);
    if (truck->pumping > 0) {
        truck->pumping--;
    } else {
        truck->gas = max_int(truck->gas - 1 - chains * spec->chain_burn, 0);
    }
    if (kitchen->tick + 1 >= spec->length) {
        kitchen->outcome = OUTCOME_WON;
        events_add(events, (Event){.type = EVENT_WON});
    } else if (truck->gas == 0) {
        kitchen->outcome = OUTCOME_OUT_OF_GAS;
        events_add(events, (Event){.type = EVENT_OUT_OF_GAS});
    } else if (before > LOW_GAS && truck->gas <= LOW_GAS) {
        events_add(events, (Event){.type = EVENT_GAS_LOW});
    }
}
