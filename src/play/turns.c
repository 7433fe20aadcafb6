#include "play/turns.h"

enum { IN_SIGHT = 12 * LANE_PERCENT }; /* a customer's order can be read from here */

bool turns_is_waiting(const Kitchen *kitchen, int turn_left)
{
    const Weapon *weapon = &kitchen->weapon;
    const Zombie *front = lane_front(&kitchen->lane);
    bool busy = !worktop_is_still(&kitchen->worktop) || kitchen->chef.dish_count > 0 ||
                weapon->flying || weapon->charge > 0 || weapon->reload > 0;
    return turn_left <= 0 && !busy && front != NULL && front->place >= IN_SIGHT &&
           kitchen->outcome == OUTCOME_PLAYING;
}

int turns_left_after(int turn_left, bool was_waiting, const EventList *events)
{
    for (int i = 0; i < events->count; i++) {
        EventType type = events->items[i].type;
        if (type == EVENT_SWAPPED) {
            turn_left += SWAP_TURN;
        } else if (type == EVENT_FIRED || type == EVENT_BOOST_USED) {
            turn_left += OTHER_TURN;
        }
    }
    return turn_left > 0 || was_waiting ? max_int(turn_left - 1, -OTHER_TURN) : turn_left;
}
