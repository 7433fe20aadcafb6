#include "rules/shop.h"

#include "base/numbers.h"

#include <string.h>

const char *const SHELF_NAMES[SHELF_COUNT + 1] = {"kitchen", "weapons", "defences", "outfits",
                                                  NULL};

bool item_is_choice(const Item *item)
{
    return item->slot == GEAR_WEAPON || item->slot == GEAR_CHEF_COSTUME ||
           item->slot == GEAR_ZOMBIE_COSTUME;
}

static bool is_used_up(GearSlot slot)
{
    return slot == GEAR_SHELLS || (slot >= GEAR_TONGS && slot <= GEAR_TILT);
}

bool item_is_used_up(const Item *item)
{
    return is_used_up(item->slot);
}

static bool has_levels(const Item *item)
{
    return !item_is_choice(item) && !item_is_used_up(item);
}

static bool is_owned(const Item *item, const Wallet *wallet)
{
    return item->choice == 0 || (wallet->owned[item->slot] & 1 << item->choice) != 0;
}

const Item *shop_find(const Shop *shop, const char *id)
{
    for (int i = 0; i < shop->count; i++) {
        if (strcmp(shop->items[i].id, id) == 0) {
            return &shop->items[i];
        }
    }
    return NULL;
}

int shop_price(const Item *item, const Wallet *wallet)
{
    int level = has_levels(item) ? wallet->gear.of[item->slot] : 0;
    return item->prices[clamp_int(level, 0, max_int(item->levels - 1, 0))];
}

Offer shop_offer(const Item *item, const Wallet *wallet, const Tuning *tuning, int night)
{
    int held = wallet->gear.of[item->slot];
    if (item_is_choice(item)) {
        if (is_owned(item, wallet)) {
            return held == item->choice ? OFFER_EQUIPPED : OFFER_OWNED;
        }
    } else if (held >=
               (has_levels(item) ? item->levels : gear_limit(&wallet->gear, tuning, item->slot))) {
        return OFFER_FULL;
    }
    if (night < item->night) {
        return OFFER_LOCKED;
    }
    return shop_price(item, wallet) > wallet->money ? OFFER_TOO_EXPENSIVE : OFFER_FOR_SALE;
}

bool shop_take(const Item *item, Wallet *wallet, const Tuning *tuning, int night)
{
    Offer offer = shop_offer(item, wallet, tuning, night);
    if (offer != OFFER_FOR_SALE && offer != OFFER_OWNED) {
        return false;
    }
    Gear *gear = &wallet->gear;
    if (offer == OFFER_FOR_SALE) {
        wallet->money -= shop_price(item, wallet);
    }
    if (!item_is_choice(item)) {
        gear->of[item->slot]++;
        wallet_load_spares(wallet, tuning);
        return true;
    }
    wallet->owned[item->slot] |= 1 << item->choice;
    gear->of[item->slot] = item->choice;
    wallet_load_spares(wallet, tuning);
    if (offer == OFFER_FOR_SALE && item->slot == GEAR_WEAPON) {
        gear->of[GEAR_SHELLS] = gear_limit(gear, tuning, GEAR_SHELLS);
    }
    return true;
}

bool shop_give(const Item *item, Wallet *wallet, const Tuning *tuning)
{
    Offer offer = shop_offer(item, wallet, tuning, ANY_NIGHT);
    if (offer != OFFER_FOR_SALE && offer != OFFER_TOO_EXPENSIVE) {
        return false;
    }
    if (item_is_choice(item)) {
        wallet->owned[item->slot] |= 1 << item->choice;
    } else {
        wallet->gear.of[item->slot]++;
        wallet_load_spares(wallet, tuning);
    }
    return true;
}

Wallet wallet_starting(const Tuning *tuning)
{
    return (Wallet){.gear = gear_starting(tuning)};
}

void wallet_earn(Wallet *wallet, int money)
{
    wallet->money = capped_sum(wallet->money, money, MAX_MONEY);
}

void wallet_load_spares(Wallet *wallet, const Tuning *tuning)
{
    int *loaded = &wallet->gear.of[GEAR_SHELLS];
    int shells = *loaded + wallet->spare_shells;
    *loaded = min_int(shells, gear_limit(&wallet->gear, tuning, GEAR_SHELLS));
    wallet->spare_shells = shells - *loaded;
}

void wallet_keep_leftovers(Wallet *wallet, const Gear *left, const Tuning *tuning)
{
    for (int slot = 0; slot < GEAR_COUNT; slot++) {
        if (is_used_up((GearSlot)slot)) {
            wallet->gear.of[slot] =
                min_int(left->of[slot], gear_limit(&wallet->gear, tuning, (GearSlot)slot));
        }
    }
}
