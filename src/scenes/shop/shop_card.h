/* An item on its shelf. */
#ifndef SCENES_SHOP_CARD_H
#define SCENES_SHOP_CARD_H

#include "shop_stall.h"

#define CARD_WIDTH 96.0f
#define CARD_HEIGHT 90.0f

/* `lit` is how far, from 0 to 1, its icon has risen to meet the player. */
void card_draw(const Stall *stall, const Item *item, Vec corner, ControlState state, float lit);

/* Why an item is not for sale, such as "Owned" or "Night 8". Empty if it is, at any price. */
Phrase card_status(const Stall *stall, const Item *item);

#endif
