/* The figures on an item's sheet, worked out from the tuning. */
#ifndef SCENES_SHOP_FACTS_H
#define SCENES_SHOP_FACTS_H

#include "shop_stall.h"

enum { MAX_FACTS = 3 };

typedef struct Fact {
    const char *label;
    Phrase value;
    bool promised; /* true only after buying */
} Fact;

typedef struct Facts {
    Fact items[MAX_FACTS];
    int count;
} Facts;

/* For an item with levels: what it does at the player's level, and what it would at the next. */
Facts facts_about(const Stall *stall, const Item *item);

/* How many are held, or the level, out of the most that there can be: "2/3". */
Phrase facts_holding(const Stall *stall, const Item *item);

#endif
