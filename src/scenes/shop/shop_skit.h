/* A few seconds of a real game, set up and played so as to show what an item does. */
#ifndef SCENES_SHOP_SKIT_H
#define SCENES_SHOP_SKIT_H

#include "rules/kitchen.h"
#include "rules/rulebook.h"

enum { SKIT_TICKS = 9 * TICKS_PER_SECOND / 2, SKIT_ROWS = 2 };

/* Whether the item's skit is played on the board, of which the lowest SKIT_ROWS are used. */
bool skit_uses_board(const Item *item);

/* Sets a kitchen at the skit's first tick. The chef has the player's weapon and costumes, and the
 * item as it would be once bought. `night` chooses the backdrop. Returns false if no board was
 * found on which every move can be made; the skit can still be played, without those moves. */
bool skit_start(Kitchen *kitchen, const Rulebook *rulebook, const Item *item, const Gear *owned,
                int night);

/* What the chef does on a tick of the skit, counted from 0. */
Command skit_command(const Kitchen *kitchen, const Item *item, int tick);

#endif
