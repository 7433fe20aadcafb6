/* What a swap would do, as far as a player can tell from the screen: nothing of refills, cascades
 * or dishes that are not yet in a bubble. The view's preview and the planning bots both ask here.
 */
#ifndef RULES_FORECAST_H
#define RULES_FORECAST_H

#include "rules/kitchen.h"

/* All that a forecast may know. It can be changed, to look a further swap ahead. */
typedef struct Outlook {
    Board board; /* only the tiles at rest and outside any chain */
    SpiceMap spices;
    Zombie queue[LANE_CAPACITY]; /* the hungry, nearest first; the unseen dishes are KIND_EMPTY */
    int count;
    Perks perks;
    const Gadget *gadgets[MAX_SHELVED]; /* on the shelf, and with a trigger */
    int strengths[MAX_SHELVED];
    int gadget_count;
    ChainContext context; /* for the next swap */
    int helping;          /* see kitchen_helping */
    bool earns_spices;
} Outlook;

/* A swapped shell can be in a chain of a different part on each of its sides. */
enum { MOST_SWAP_CHAINS = 8 };

typedef struct Forecast {
    Cleared chains[MOST_SWAP_CHAINS];
    int chain_count;
    bool ordered[MOST_SWAP_CHAINS];
    Spice combined;
    Cells spent;                /* the cells of the spices that go off */
    Cells taken;                /* by bursts and gadgets, besides the chains */
    int fed[LANE_CAPACITY];     /* dishes, for each of the queue */
    int spare[PART_COUNT];      /* portions from bursts that nobody is seen to want */
    int triggered[MAX_SHELVED]; /* how often each of the outlook's gadgets is */
} Forecast;

/* It points into the kitchen's setup. */
void outlook_take(Outlook *outlook, const Kitchen *kitchen);

/* `from` and `to` must be tiles that can be swapped. Returns whether anything would clear. */
bool forecast_swap(const Outlook *outlook, int from, int to, Forecast *forecast);

/* What the spice on the tile in `from` would take and feed if it went off in `at`, with no chain.
 */
void forecast_spice(const Outlook *outlook, int from, int at, Forecast *forecast);

#endif
