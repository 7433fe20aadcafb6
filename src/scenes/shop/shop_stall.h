/* What the shelves and an item's sheet share: the raccoon, what he says, and the wallet. */
#ifndef SCENES_SHOP_STALL_H
#define SCENES_SHOP_STALL_H

#include "scenes/shop.h"
#include "view/particles.h"

typedef struct Stall {
    Frontend *frontend;
    const Rulebook *rulebook;
    Wallet *wallet;
    int night; /* for shop_offer */
    Vec wallet_corner;
    float rolling_money;
    int money_shown;
    ArtName line; /* the key of what he is saying */
    float now;    /* a clock that stops when the player has left the shop alone for a while */
    float touched_at, said_at, sold_at;
    Particles particles;
} Stall;

Stall stall_open(Frontend *frontend, const Rulebook *rulebook, Wallet *wallet, int night,
                 Vec wallet_corner);

Offer stall_offer(const Stall *stall, const Item *item);

/* Buys or equips an item up to `count` times, and makes a show of it. */
void stall_sell(Stall *stall, const Item *item, int count);

/* He says one of the texts shop.TOPIC_1, shop.TOPIC_2 and so on, never twice running. */
void stall_say(Stall *stall, const char *topic);

/* Call on any input. */
void stall_touch(Stall *stall);
bool stall_is_idle(const Stall *stall);

void stall_update(Stall *stall, float seconds);

/* Draws the alley and the raccoon. When `peeking` he stands on tiptoe and keeps quiet, for a sheet
 * that covers his counter. */
void stall_draw(Stall *stall, bool peeking);

/* Translates the sign on his counter, which is painted in English. A sheet leaves no room for it.
 */
void stall_draw_caption(const Stall *stall);

/* Draws the wallet and the coins in the air, over everything else. */
void stall_draw_money(Stall *stall);

#endif
