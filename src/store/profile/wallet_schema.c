/* A wallet is saved with its weapons and costumes as the ids of shop items, so that the lists under
 * assets/data can be reordered or added to without changing what anyone owns. */
#include "base/numbers.h"
#include "profile_schema.h"
#include "replay/setup_schema.h"

#include <string.h>

enum { COUNTED_SLOTS = GEAR_TILT - GEAR_SHELLS + 1, MOST_COUNTED = 99 };

typedef struct SavedWallet {
    int money, spare_shells;
    int gear[COUNTED_SLOTS];
    int owned[MAX_ITEMS], owned_count; /* indexes into the shop */
    int equipped[MAX_ITEMS], equipped_count;
} SavedWallet;

static Names item_names(const void *context)
{
    const Shop *shop = &((const ProfileContext *)context)->rulebook->shop;
    return ids_of(shop->items, sizeof(Item), shop->count);
}

static bool check_choice(const void *index, const void *context, Problem *problem)
{
    const Item *item =
        &((const ProfileContext *)context)->rulebook->shop.items[*(const int *)index];
    return item_is_choice(item) ||
           problem_set(problem, "\"%s\" is not a weapon or a costume", item->id);
}

static const Field WALLET_FIELDS[] = {
    {MEMBER(SavedWallet, money), AS_INT(0, MAX_MONEY)},
    {MEMBER(SavedWallet, spare_shells), AS_INT(0, MOST_COUNTED)},
    {MEMBER(SavedWallet, gear), AS_MAP(COUNTED_SLOTS), .words = &GEAR_NAMES[GEAR_SHELLS],
     EACH(AS_INT(0, MOST_COUNTED))},
    {MEMBER(SavedWallet, owned), AS_LIST(SavedWallet, owned, owned_count, 0, MAX_ITEMS),
     EACH(AS_NAME(item_names), .check = check_choice)},
    {MEMBER(SavedWallet, equipped), AS_LIST(SavedWallet, equipped, equipped_count, 0, MAX_ITEMS),
     EACH(AS_NAME(item_names), .check = check_choice)},
    {0},
};

static const Field WALLET = {.size = sizeof(SavedWallet), AS_OBJECT(WALLET_FIELDS)};

static bool has_bought(const Wallet *wallet, const Item *item)
{
    return (wallet->owned[item->slot] & 1 << item->choice) != 0;
}

static bool unpack(Wallet *wallet, const SavedWallet *saved, const Rulebook *rulebook,
                   Problem *problem)
{
    Gear *gear = &wallet->gear;
    wallet->money = saved->money;
    wallet->spare_shells = saved->spare_shells;
    memcpy(&gear->of[GEAR_SHELLS], saved->gear, sizeof saved->gear);
    for (int i = 0; i < saved->owned_count; i++) {
        const Item *item = &rulebook->shop.items[saved->owned[i]];
        wallet->owned[item->slot] |= 1 << item->choice;
    }
    for (int i = 0; i < saved->equipped_count; i++) {
        const Item *item = &rulebook->shop.items[saved->equipped[i]];
        if (item->choice != 0 && !has_bought(wallet, item)) {
            return problem_set(problem, "\"%s\" is equipped but not owned", item->id);
        }
        gear->of[item->slot] = item->choice;
    }
    for (int slot = GEAR_SHELLS + 1; slot <= GEAR_TILT; slot++) {
        int limit = gear_limit(gear, &rulebook->tuning, (GearSlot)slot);
        if (gear->of[slot] > limit) {
            return problem_set(problem, "gear.%s is %d, outside 0 to %d", GEAR_NAMES[slot],
                               gear->of[slot], limit);
        }
    }
    /* How much a weapon holds is a matter of balance, and can change under a saved profile. */
    gear->of[GEAR_SHELLS] =
        min_int(gear->of[GEAR_SHELLS], gear_limit(gear, &rulebook->tuning, GEAR_SHELLS));
    return true;
}

static bool read_wallet(const Field *field, json_t *json, void *value, Reader *reader)
{
    (void)field;
    const Rulebook *rulebook = ((const ProfileContext *)reader->context)->rulebook;
    if (json == NULL) {
        *(Wallet *)value = wallet_starting(&rulebook->tuning);
        return true;
    }
    SavedWallet saved;
    return schema_read_inner(&WALLET, -1, json, &saved, reader) &&
           unpack(value, &saved, rulebook, reader->problem);
}

static json_t *write_wallet(const Field *field, const void *value, const void *context)
{
    (void)field;
    const Wallet *wallet = value;
    const Shop *shop = &((const ProfileContext *)context)->rulebook->shop;
    SavedWallet saved = {.money = wallet->money, .spare_shells = wallet->spare_shells};
    memcpy(saved.gear, &wallet->gear.of[GEAR_SHELLS], sizeof saved.gear);
    for (int i = 0; i < shop->count; i++) {
        const Item *item = &shop->items[i];
        if (item_is_choice(item) && has_bought(wallet, item)) {
            saved.owned[saved.owned_count++] = i;
        }
        if (item_is_choice(item) && wallet->gear.of[item->slot] == item->choice) {
            saved.equipped[saved.equipped_count++] = i;
        }
    }
    return schema_write(&WALLET, &saved, context);
}

const FieldType FIELD_WALLET = {read_wallet, write_wallet};
