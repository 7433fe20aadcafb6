/* Turn by turn: the kitchen runs for a while after each swap, shot or boost, and then waits. The
 * rules know nothing of it, since a kitchen that waits is simply not ticked, and so a replay is the
 * same at either pace. */
#ifndef PLAY_TURNS_H
#define PLAY_TURNS_H

#include "rules/kitchen.h"

/* In ticks. Moves made while the kitchen runs add theirs, so quick hands gain nothing; but
 * only up to MOST_OWED, so that a flurry of swaps can't leave it running for a minute. */
enum { SWAP_TURN = 5 * TICKS_PER_SECOND / 2, OTHER_TURN = TICKS_PER_SECOND };
enum { MOST_OWED = 4 * SWAP_TURN };

/* Whether a kitchen that is owed so many ticks waits. It never does while something is still
 * happening, or while there is nobody to cook for. */
bool turns_is_waiting(const Kitchen *kitchen, int turn_left);

/* What it is owed after a tick with these events, in which it `was_waiting` or not. Picking a tile
 * up takes a tick even while it waits, and the next turn is shorter by that. */
int turns_left_after(int turn_left, bool was_waiting, const EventList *events);

#endif
