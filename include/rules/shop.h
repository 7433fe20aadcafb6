/* What is for sale, and buying it. */
#ifndef RULES_SHOP_H
#define RULES_SHOP_H

#include "rules/gear.h"

typedef enum Shelf { SHELF_KITCHEN, SHELF_WEAPONS, SHELF_DEFENCES, SHELF_OUTFITS } Shelf;

enum { SHELF_COUNT = 4, SHELF_CAPACITY = 9, MAX_ITEMS = SHELF_COUNT * SHELF_CAPACITY };
enum { MAX_MONEY = 9999999, MAX_CHOICES = 30 /* bits of Wallet.owned */ };

extern const char *const SHELF_NAMES[SHELF_COUNT + 1];

/* What buying does follows from the slot: a weapon or costume is owned and can then be equipped,
 * shells and boosts are added one at a time, and anything else goes up a level. */
typedef struct Item {
    char id[ID_SIZE];
    Shelf shelf;
    GearSlot slot;
    int choice;                 /* which weapon or costume; choice 0 is owned from the start */
    int prices[MAX_GEAR_LEVEL]; /* for each level */
    int levels;
    int night; /* in Story, the first night that it can be bought for */
} Item;

typedef struct Shop {
    Item items[MAX_ITEMS];
    int count;
} Shop;

/* Money and what it has bought. Story and Arcade each have one. */
typedef struct Wallet {
    int money;
    Gear gear;
    int owned[GEAR_COUNT]; /* for weapons and costumes, a bit for each choice bought */
    int spare_shells;      /* paid for, but more than the weapon in hand holds */
} Wallet;

typedef enum Offer {
    OFFER_FOR_SALE,
    OFFER_TOO_EXPENSIVE,
    OFFER_LOCKED, /* until a later night */
    OFFER_FULL,   /* no room for another, or already at its top level */
    OFFER_OWNED,  /* and can be equipped */
    OFFER_EQUIPPED,
} Offer;

/* For `night` below in Arcade, where nothing is locked. */
enum { ANY_NIGHT = 1000 };

bool item_is_choice(const Item *item);
bool item_is_used_up(const Item *item);

/* The item with that id, or NULL. */
const Item *shop_find(const Shop *shop, const char *id);

/* The price of the next one or the next level. */
int shop_price(const Item *item, const Wallet *wallet);

/* `night` is the furthest night that the player can play. */
Offer shop_offer(const Item *item, const Wallet *wallet, const Tuning *tuning, int night);

/* Buys an item that is for sale, or equips one that is owned. A weapon or costume is equipped as
 * it is bought, and a weapon comes loaded. Returns false, and changes nothing, for any other offer.
 */
bool shop_take(const Item *item, Wallet *wallet, const Tuning *tuning, int night);

/* Hands one over for nothing, whatever the night. A weapon or costume is not equipped. Returns
 * false, and changes nothing, if it is owned already or there is no room for it. */
bool shop_give(const Item *item, Wallet *wallet, const Tuning *tuning);

Wallet wallet_starting(const Tuning *tuning);

/* Adds money, up to MAX_MONEY. */
void wallet_earn(Wallet *wallet, int money);

/* Loads as many shells as the weapon has room for, and leaves the rest spare. */
void wallet_load_spares(Wallet *wallet, const Tuning *tuning);

/* Takes over the shells and boosts that a game has left. */
void wallet_keep_leftovers(Wallet *wallet, const Gear *left, const Tuning *tuning);

#endif
