/* What a game keeps for the sake of the bars, so that what is in them moves smoothly. */
#ifndef VIEW_SIDES_H
#define VIEW_SIDES_H

#include "view/kitchen_view.h"

typedef struct Ticket {
    int zombie;  /* his id */
    float place; /* on the rail, from 0, as it slides toward his place in the queue */
    float drop;  /* how far it has come down to the rail, from 0 to 1 */
} Ticket;

typedef struct Sides {
    Ticket tickets[LANE_CAPACITY]; /* front first */
    int ticket_count;
    float admitted;              /* Door.admitted, as the street shuffles up to it */
    float gathered;              /* how far this wave's queue has appeared, from 0 to 1 */
    int wave;                    /* that the queue is for */
    float acted_at[MAX_GADGETS]; /* by the view's clock */
} Sides;

void sides_tick(KitchenView *view, const EventList *events);
void sides_update(KitchenView *view, float seconds);

#endif
