#include "bots/shopper.h"

#include <stddef.h>

const char *const CROWD_NAMES[CROWD_COUNT + 1] = {"boss",  "ducking", "rush",
                                                  "tough", "light",   NULL};

enum { RUSH_GROUP = 4, DUCKING_SHARE = 30, TOUGH_SHARE = 40 };

Crowd shopper_judge_crowd(const Rulebook *rulebook, int night)
{
    const Shift *shift = &rulebook->nights[night - 1].shift;
    int all = 0;
    int ducking = 0;
    int tough = 0;
    for (int type = 0; type < rulebook->tuning.zombie_count; type++) {
        all += shift->cast[type];
        ducking += rulebook->tuning.zombies[type].ducks ? shift->cast[type] : 0;
        tough += rulebook->tuning.zombies[type].tough ? shift->cast[type] : 0;
    }
    if (shift->boss != NO_TYPE) {
        return CROWD_BOSS;
    }
    if (ducking * 100 >= all * DUCKING_SHARE) {
        return CROWD_DUCKING;
    }
    if (shift->group.high >= RUSH_GROUP) {
        return CROWD_RUSH;
    }
    return tough * 100 >= all * TOUGH_SHARE ? CROWD_TOUGH : CROWD_LIGHT;
}

static int levels_left(const Item *item, const Wallet *wallet, const Tuning *tuning)
{
    if (item->shelf == SHELF_OUTFITS || item_is_used_up(item)) {
        return 0;
    }
    if (item_is_choice(item)) {
        Offer offer = shop_offer(item, wallet, tuning, ANY_NIGHT);
        return offer == OFFER_FOR_SALE || offer == OFFER_TOO_EXPENSIVE;
    }
    return item->levels - wallet->gear.of[item->slot];
}

int shopper_upgrades_left(const Rulebook *rulebook, const Wallet *wallet)
{
    int left = 0;
    for (int i = 0; i < rulebook->shop.count; i++) {
        left += levels_left(&rulebook->shop.items[i], wallet, &rulebook->tuning);
    }
    return left;
}

static bool buy_cheapest_upgrade(const Rulebook *rulebook, Wallet *wallet, int night)
{
    const Tuning *tuning = &rulebook->tuning;
    const Item *cheapest = NULL;
    for (int i = 0; i < rulebook->shop.count; i++) {
        const Item *item = &rulebook->shop.items[i];
        if (levels_left(item, wallet, tuning) > 0 &&
            shop_offer(item, wallet, tuning, night) == OFFER_FOR_SALE &&
            (cheapest == NULL || shop_price(item, wallet) < shop_price(cheapest, wallet))) {
            cheapest = item;
        }
    }
    return cheapest != NULL && shop_take(cheapest, wallet, tuning, night);
}

static bool suits(const WeaponSpec *weapon, Crowd crowd)
{
    if (weapon->charge > 0) {
        return crowd == CROWD_BOSS;
    }
    if (weapon->light) {
        return crowd == CROWD_LIGHT || crowd == CROWD_DUCKING;
    }
    return weapon->kills > 1 && (crowd == CROWD_RUSH || crowd == CROWD_TOUGH);
}

/* The first weapon serves wherever he owns none that suits better. */
static void choose_weapon(const Rulebook *rulebook, Wallet *wallet, Crowd crowd)
{
    const Tuning *tuning = &rulebook->tuning;
    const Item *best = NULL;
    for (int i = 0; i < rulebook->shop.count; i++) {
        const Item *item = &rulebook->shop.items[i];
        if (item->slot == GEAR_WEAPON && levels_left(item, wallet, tuning) == 0 &&
            (suits(&tuning->weapons[item->choice], crowd) || (best == NULL && item->choice == 0))) {
            best = item;
        }
    }
    if (best != NULL) {
        shop_take(best, wallet, tuning, ANY_NIGHT);
    }
}

static void stock_up(const Rulebook *rulebook, Wallet *wallet, int night, GearSlot slot, int wanted)
{
    for (int i = 0; i < rulebook->shop.count; i++) {
        const Item *item = &rulebook->shop.items[i];
        while (item->slot == slot && wallet->gear.of[slot] < wanted &&
               shop_take(item, wallet, &rulebook->tuning, night)) {
        }
    }
}

static void load_weapon(const Rulebook *rulebook, Wallet *wallet, int night)
{
    choose_weapon(rulebook, wallet, shopper_judge_crowd(rulebook, night));
    stock_up(rulebook, wallet, night, GEAR_SHELLS,
             gear_limit(&wallet->gear, &rulebook->tuning, GEAR_SHELLS));
}

void shopper_visit(const Rulebook *rulebook, Wallet *wallet, int night)
{
    do {
        load_weapon(rulebook, wallet, night);
    } while (buy_cheapest_upgrade(rulebook, wallet, night));
    bool boss = shopper_judge_crowd(rulebook, night) == CROWD_BOSS;
    int boosts = shopper_upgrades_left(rulebook, wallet) == 0 ? MAX_BOOSTS_HELD : boss;
    for (int boost = 0; boost < BOOST_COUNT; boost++) {
        stock_up(rulebook, wallet, night, gear_boost_slot((Boost)boost), boosts);
    }
}
