/* What a player can see of a kitchen, and what he knows from having played before. Bots and hints
 * decide from this alone, so they can't use the random state, dishes that are not yet in a bubble,
 * customers outside the door or tiles that have yet to land. */
#ifndef BOTS_SIGHT_H
#define BOTS_SIGHT_H

#include "bots/moves.h"
#include "rules/kitchen.h"

typedef struct Customer {
    Kind bubble[MAX_OPEN_DISHES];
    int bubble_count;
    int portions; /* of the bubble's first part that he would take at once */
    int chain;    /* the smallest that he accepts */
    int place, speed;
    int halted;   /* ticks for which he will stay dizzy or trapped */
    bool sliding; /* back toward the door */
    bool boss, ducks;
} Customer;

/* The Food Truck's gauge, radar, clock and till. Times are in ticks. */
typedef struct Dashboard {
    bool can_refuel;
    int gas, tank;
    int time_left;
    int next_customer;
} Dashboard;

typedef struct Sight {
    Board board; /* only the tiles at rest */
    int ids[CELL_COUNT];
    bool short_arms;
    Gravity gravity;
    Customer queue[LANE_CAPACITY]; /* the hungry, nearest the chef first */
    int count;
    bool lane_stopped, barricade, heat_lamp;
    bool plate_room;  /* the hot plate has a free place */
    int plated_parts; /* a bit for each that is on it */
    Gear gear;
    bool weapon_ready; /* loaded, and not busy */
    bool room_for_shell;
    bool shots_pay; /* a gadget acts when a zombie is shot */
    bool hook, charging;
    int hook_place; /* where the line points while the hook is charging */
    Dashboard dashboard;
    RumourSpec rumour; /* what earns gate-crashers, */
    int crashers;      /* and how many queue at the door */
} Sight;

void sight_take(Sight *sight, const Kitchen *kitchen);

/* Leaves out the chains that are about to clear, which the move finder must not be shown. */
void sight_skip_chains(Sight *sight);

/* The chain that would give a customer one of the dishes in his bubble. */
Goal sight_goal(const Sight *sight, const Customer *customer, int dish);

/* The portions of a part that the bubbles ask for. */
int sight_demand(const Sight *sight, Kind part);

/* How long a customer needs to reach the chef if nothing else stops him. */
static inline int customer_ticks_left(const Customer *customer)
{
    return customer->halted + (LANE_LENGTH - customer->place) / customer->speed;
}

#endif
