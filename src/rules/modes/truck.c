/* The Food Truck: a set time, a stove that burns gas, and customers on a schedule drawn ahead. */
#include "mode_rules.h"
#include "rules/rulebook.h"

#include <string.h>

enum { WALKING_GAP = TICKS_PER_SECOND }; /* between those who come as a group */
enum { AS_GOOD_AS_FULL = 90 };           /* percent of the tank */

Setup rulebook_truck(const Rulebook *rulebook)
{
    return (Setup){
        .mode = MODE_TRUCK,
        .tuning = rulebook->tuning,
        .gear = gear_starting(&rulebook->tuning),
        .shift = rulebook->specials.truck_shift,
        .truck = rulebook->specials.truck,
    };
}

static bool check(const Setup *setup, Problem *problem)
{
    return (setup->truck.length > 0 && setup->truck.tank > 0) ||
           problem_set(problem, "the truck needs a length and a tank");
}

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

static void start(Kitchen *kitchen)
{
    Truck *truck = &kitchen->truck;
    service_start(kitchen);
    truck->gas = kitchen->setup.truck.tank;
    truck->next_group = kitchen->setup.tuning.lane.first_arrival;
    for (int i = 0; i < STREET_LENGTH; i++) {
        truck->street[i] = draw_arrival(kitchen, i > 0 ? truck->street[i - 1] : 0);
    }
}

/* With less than the price in the till, it buys that share of a tank. */
static void refuel(Kitchen *kitchen, EventList *events)
{
    const TruckSpec *spec = &kitchen->setup.truck;
    Truck *truck = &kitchen->truck;
    if (kitchen->chef.stove_off > 0) {
        return;
    }
    bool full = truck->gas > percent_of(spec->tank, AS_GOOD_AS_FULL);
    int cost = full ? 0 : min_int(spec->price, kitchen->tally.money);
    if (cost > 0) {
        truck->gas = min_int(truck->gas + scale_int(spec->tank, cost, spec->price), spec->tank);
        kitchen->chef.stove_off = spec->pumping;
        truck->spent += cost;
        kitchen->tally.money -= cost;
    }
    events_add(events, (Event){.type = EVENT_REFUELLED, .amount = cost, .level = full});
}

static bool obey(Kitchen *kitchen, Command command, EventList *events)
{
    if (command.type == COMMAND_REFUEL) {
        refuel(kitchen, events);
    }
    return command.type == COMMAND_REFUEL;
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

static void burn_gas(Kitchen *kitchen, int chains, EventList *events)
{
    const TruckSpec *spec = &kitchen->setup.truck;
    Truck *truck = &kitchen->truck;
    int before = truck->gas;
    if (kitchen->chef.stove_off > 0) {
        kitchen->chef.stove_off--;
    } else {
        truck->gas = max_int(truck->gas - 1 - chains * spec->chain_burn, 0);
    }
    if (kitchen->tick + 1 >= spec->length) {
        kitchen_win(kitchen, events);
    } else if (truck->gas == 0) {
        kitchen->outcome = OUTCOME_OUT_OF_GAS;
        events_add(events, (Event){.type = EVENT_OUT_OF_GAS});
    } else if (before > LOW_GAS && truck->gas <= LOW_GAS) {
        events_add(events, (Event){.type = EVENT_GAS_LOW});
    }
}

/* There is no last customer, and those on the street come whatever is going on. */
static void tick(Kitchen *kitchen, EventList *events)
{
    int chains = service_cook(kitchen, events);
    walk_street(kitchen);
    burn_gas(kitchen, chains, events);
    door_let_in(kitchen, events);
    service_walk(kitchen, events);
}

static int points(const Kitchen *kitchen)
{
    return kitchen->tally.money;
}

static void hash(const Kitchen *kitchen, Hash hash)
{
    const TruckSpec *spec = &kitchen->setup.truck;
    const Truck *truck = &kitchen->truck;
    HASH_MEMBER(hash, spec, length);
    HASH_MEMBER(hash, spec, tank);
    HASH_MEMBER(hash, spec, chain_burn);
    HASH_MEMBER(hash, spec, price);
    HASH_MEMBER(hash, spec, pumping);
    HASH_MEMBER(hash, truck, gas);
    HASH_MEMBER(hash, truck, spent);
    HASH_MEMBER(hash, truck, next_group);
    HASH_MEMBER(hash, truck, group_left);
    hash_list(hash_in(hash, "street"), truck->street, STREET_LENGTH);
}

const ModeRules TRUCK_RULES = {
    .start = start,
    .tick = tick,
    .check = check,
    .obey = obey,
    .points = points,
    .next_customer = door_next_in_line,
    .hash = hash,
};
