/* A wallet is saved with its weapons and costumes as the ids of shop items, so that the lists under
 * assets/data can be reordered or added to without changing what anyone owns. */
#include "base/numbers.h"
#include "profile_schema.h"
#include "replay/setup_schema.h"

enum { COUNTED_SLOTS = GEAR_TILT - GEAR_SHELLS + 1, MOST_COUNTED = 99, MOST_SPARE_SHELLS = 9999 };

static Names item_names(const void *context)
{
    const Shop *shop = &((const Rulebook *)context)->shop;
    return ids_of(shop->items, sizeof(Item), shop->count);
}

static const Item *item_at(const void *index, const void *context)
{
    return &((const Rulebook *)context)->shop.items[*(const int *)index];
}

static bool is_bought(const Wallet *wallet, const Item *item)
{
    return (wallet->owned[item->slot] & 1 << item->choice) != 0;
}

static bool is_equipped(const Wallet *wallet, const Item *item)
{
    return wallet->gear.of[item->slot] == item->choice;
}

static bool is_choice(const Item *item, Problem *problem)
{
    return item_is_choice(item) ||
           problem_set(problem, "\"%s\" is not a weapon or a costume", item->id);
}

static bool enter_owned(void *owner, const void *index, const void *context, Problem *problem)
{
    Wallet *wallet = owner;
    const Item *item = item_at(index, context);
    if (!is_choice(item, problem)) {
        return false;
    }
    wallet->owned[item->slot] |= 1 << item->choice;
    return true;
}

/* What is equipped must once have been bought, so it is the list of those that gets mended. */
static bool enter_equipped(void *owner, const void *index, const void *context, Problem *problem)
{
    Wallet *wallet = owner;
    const Item *item = item_at(index, context);
    if (!is_choice(item, problem)) {
        return false;
    }
    wallet->gear.of[item->slot] = item->choice;
    if (item->choice == 0 || is_bought(wallet, item)) {
        return true;
    }
    enter_owned(wallet, index, context, problem);
    return problem_set(problem, "\"%s\" is equipped but not owned", item->id);
}

/* Finds the nth of the weapons and costumes that pass a test. */
static bool find_choice(const Wallet *wallet, bool (*test)(const Wallet *, const Item *), int nth,
                        int *index, const Rulebook *rulebook)
{
    for (*index = 0; *index < rulebook->shop.count; ++*index) {
        const Item *item = &rulebook->shop.items[*index];
        if (item_is_choice(item) && test(wallet, item) && nth-- == 0) {
            return true;
        }
    }
    return false;
}

static bool get_owned(const void *wallet, int nth, void *index, const void *context)
{
    return find_choice(wallet, is_bought, nth, index, context);
}

static bool get_equipped(const void *wallet, int nth, void *index, const void *context)
{
    return find_choice(wallet, is_equipped, nth, index, context);
}

static const Collection OWNED = {.enter = enter_owned, .get = get_owned};
static const Collection EQUIPPED = {.enter = enter_equipped, .get = get_equipped};
static const Field SHOP_ITEM = {.size = sizeof(int), AS_NAME(item_names)};

static const Field WALLET_FIELDS[] = {
    {MEMBER(Wallet, money), AS_INT(0, MAX_MONEY)},
    {MEMBER(Wallet, spare_shells), AS_INT(0, MOST_SPARE_SHELLS)},
    {.name = "gear",
     .offset = offsetof(Wallet, gear.of) + GEAR_SHELLS * sizeof(int),
     .size = COUNTED_SLOTS * sizeof(int),
     AS_MAP(COUNTED_SLOTS),
     .words = &GEAR_NAMES[GEAR_SHELLS],
     EACH(AS_INT(0, MOST_COUNTED))},
    {.name = "owned", AS_COLLECTION(&OWNED), .inner = &SHOP_ITEM},
    {.name = "equipped", AS_COLLECTION(&EQUIPPED), .inner = &SHOP_ITEM},
    {0},
};

static const Field WALLET = {.size = sizeof(Wallet), AS_OBJECT(WALLET_FIELDS)};

static bool fit_gear(Wallet *wallet, const Tuning *tuning, Reader *reader)
{
    Gear *gear = &wallet->gear;
    for (int slot = GEAR_SHELLS + 1; slot <= GEAR_TILT; slot++) {
        int limit = gear_limit(gear, tuning, (GearSlot)slot);
        if (gear->of[slot] > limit) {
            problem_set(reader->problem, "gear.%s is %d, outside 0 to %d", GEAR_NAMES[slot],
                        gear->of[slot], limit);
            if (!schema_may_repair(reader)) {
                return false;
            }
            gear->of[slot] = limit;
        }
    }
    /* How much a weapon holds is a matter of balance, and can change under a saved profile. */
    if (gear->of[GEAR_SHELLS] > gear_limit(gear, tuning, GEAR_SHELLS)) {
        wallet_load_spares(wallet, tuning);
        wallet->spare_shells = min_int(wallet->spare_shells, MOST_SPARE_SHELLS);
    }
    return true;
}

static bool read_wallet(const Field *field, json_t *json, void *value, Reader *reader)
{
    (void)field;
    const Tuning *tuning = &((const Rulebook *)reader->context)->tuning;
    if (json == NULL) {
        *(Wallet *)value = wallet_starting(tuning);
        return true;
    }
    return schema_read_inner(&WALLET, -1, json, value, reader) && fit_gear(value, tuning, reader);
}

static json_t *write_wallet(const Field *field, const void *value, const void *context)
{
    (void)field;
    return schema_write(&WALLET, value, context);
}

const FieldType FIELD_WALLET = {read_wallet, write_wallet};
