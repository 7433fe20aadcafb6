/* The player's hand: turns clicks, drags, touches, keys and buttons into commands. It changes on
 * the input event itself, so a selection shows without waiting for a tick. */
#ifndef VIEW_HAND_H
#define VIEW_HAND_H

#include "rules/kitchen.h"
#include "view/frontend.h"

enum { NO_BOOST = -1, HAND_QUEUE = 16 };

typedef struct Hand {
    Frontend *frontend;
    const Kitchen *kitchen;
    int held;              /* a tile's id, so that the selection follows it as it falls */
    int cursor;            /* the cell for keys */
    int aiming;            /* a Boost or NO_BOOST */
    bool on_extra_control; /* keys have selected the control that the mode adds */
    int boosts_rest_until; /* a tick: the row closes up after one is used, under a second click */
    Vec pointer;
    Vec pressed_at;
    bool pressing; /* on the held tile */
    bool dragging;
    bool drops_on_release; /* the press was a second pick of the held tile */
    bool firing;
    bool pressing_chef; /* so it is the pointer, and not a key, that holds the shot */
    int dropped; /* the id of the tile last let go of in a drag, which lands from `dropped_at` */
    Vec dropped_at;
    Cells refused; /* tiles that would not be picked or swapped; whoever shows that clears it */
    Command queue[HAND_QUEUE];
    int queued;
} Hand;

/* The frontend and kitchen must outlive the hand. */
Hand hand_start(Frontend *frontend, const Kitchen *kitchen);

void hand_input(Hand *hand, const InputEvent *event);

/* Ends any drag or held button, as when the game is paused. The selection stays. */
void hand_relax(Hand *hand);

/* Puts down the tile, the boost or the extra control. */
void hand_drop(Hand *hand);

/* The command for this tick. A swap waits until both of its tiles have landed, and a mode may
 * make everything wait. */
Command hand_next_command(Hand *hand);

/* Whether the next pick would use a boost or the extra control, and not take a tile. */
static inline bool hand_has_tool(const Hand *hand)
{
    return hand->aiming != NO_BOOST || hand->on_extra_control;
}

/* The cell that the player is pointing at with the device in use, or NO_CELL. */
int hand_target(const Hand *hand);

/* Whether picking a cell would swap it with the held tile, and not move the selection there. */
bool hand_would_swap(const Hand *hand, int cell);

/* Where ACTION_NEXT, which jumps across, or ACTION_PREVIOUS, which jumps down, puts the cursor. */
int hand_jump_landing(const Hand *hand, Action jump);

/* The tiles that the boost being aimed would hit. */
Cells hand_aimed_cells(const Hand *hand);

#endif
