#include "view/sides.h"

#include "kitchen/view_state.h"

#define SLIDE_RATE 7.0f /* places a second */
#define DROP_RATE 4.0f  /* whole drops a second, and likewise below */
#define SHUFFLE_RATE 2.0f
#define GATHER_RATE 2.5f

void sides_tick(KitchenView *view, const EventList *events)
{
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].type == EVENT_GADGET) {
            view->sides.acted_at[events->items[i].level] = view->now;
        }
    }
}

/* The one that he has already, or else a new one. */
static Ticket ticket_for(const Sides *sides, int zombie, int place)
{
    for (int i = 0; i < sides->ticket_count; i++) {
        if (sides->tickets[i].zombie == zombie) {
            return sides->tickets[i];
        }
    }
    return (Ticket){.zombie = zombie, .place = (float)place};
}

static void follow_lane(Sides *sides, const Lane *lane, float seconds)
{
    const Sides before = *sides;
    int queue[LANE_CAPACITY];
    sides->ticket_count = lane_queue(lane, queue);
    for (int i = 0; i < sides->ticket_count; i++) {
        Ticket ticket = ticket_for(&before, lane->zombies[queue[i]].id, i);
        ticket.place = approach(ticket.place, (float)i, SLIDE_RATE * seconds);
        ticket.drop = approach(ticket.drop, 1, DROP_RATE * seconds);
        sides->tickets[i] = ticket;
    }
}

static void follow_door(Sides *sides, const Door *door, float seconds)
{
    if (sides->wave != door->wave) {
        sides->wave = door->wave;
        sides->admitted = (float)door->admitted;
        sides->gathered = 0;
    }
    sides->admitted = approach(sides->admitted, (float)door->admitted, SHUFFLE_RATE * seconds);
    sides->gathered = approach(sides->gathered, 1, GATHER_RATE * seconds);
}

void sides_update(KitchenView *view, float seconds)
{
    const float long_enough = 100;
    bool opening = view->sides.wave == 0;
    seconds = opening || frontend_is_calm(view->frontend) ? long_enough : seconds;
    follow_lane(&view->sides, &view->kitchen->lane, seconds);
    follow_door(&view->sides, &view->kitchen->door, seconds);
}
