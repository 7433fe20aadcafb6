#include "play/turns.h"

enum { IN_SIGHT = 12 * LANE_PERCENT }; /* a customer's order can be read from here */

/* Less than any turn, so that every move makes some time pass. */
enum { MOST_CREDIT = OTHER_TURN / 2 };

static bool is_shooting(const Weapon *weapon)
{
    return weapon->flying || weapon->charge > 0 || weapon->reload > 0;
}

/* If the kitchen waited on a fluster or the pump, only a swap would end it, and be spoilt by it. */
static bool is_occupied(const Chef *chef)
{
    return chef->dish_count > 0 || chef->pot_count > 0 || chef->flustered > 0 ||
           chef->stove_off > 0;
}

static bool is_anyone_sliding(const Lane *lane)
{
    bool sliding = false;
    for (int i = 0; i < lane->count; i++) {
        sliding |= lane->zombies[i].wanted > 0 && lane->zombies[i].push > 0;
    }
    return sliding;
}

bool turns_is_waiting(const Kitchen *kitchen, int turn_left)
{
    const Zombie *front = lane_front(&kitchen->lane);
    bool busy = !worktop_is_still(&kitchen->worktop) || is_occupied(&kitchen->chef) ||
                is_shooting(&kitchen->weapon) || is_anyone_sliding(&kitchen->lane);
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
    return turn_left > 0 || was_waiting ? clamp_int(turn_left - 1, -MOST_CREDIT, MOST_OWED)
                                        : turn_left;
}
