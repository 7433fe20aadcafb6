/* What a hand can do, shared between pointing (hand.c) and keys (hand_keys.c). */
#ifndef VIEW_HAND_MOVES_H
#define VIEW_HAND_MOVES_H

#include "view/hand.h"

/* Picks up a tile, swaps it with the held one, or drops it if it is the held one. */
void hand_pick(Hand *hand, int cell);

/* Puts down the tile or the boost. */
void hand_drop(Hand *hand);

void hand_fire(Hand *hand, bool down);
void hand_take_boost(Hand *hand, int boost);
void hand_use_boost(Hand *hand, int cell);

/* A key or pad button. */
void hand_act(Hand *hand, Action action);

#endif
