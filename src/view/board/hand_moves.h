/* What a hand can do, shared between pointing (hand.c) and keys (hand_keys.c). */
#ifndef VIEW_HAND_MOVES_H
#define VIEW_HAND_MOVES_H

#include "modes/mode_view.h"

static inline const ModeControls *controls_of(const Hand *hand)
{
    return &mode_view(hand->kitchen->setup.mode)->controls;
}

/* Picks up a tile, swaps it with the held one, or drops it if it is the held one. */
void hand_pick(Hand *hand, int cell);

void hand_fire(Hand *hand, bool down);
void hand_take_boost(Hand *hand, int boost);
void hand_take_extra_control(Hand *hand);

/* Uses the boost in hand on a cell, or works the extra control. */
void hand_use_tool(Hand *hand, int cell);

/* A key or pad button. */
void hand_act(Hand *hand, Action action);

#endif
