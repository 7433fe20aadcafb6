#include "rules/gear.h"

#include "base/words.h"

#include <stddef.h>

const char *const GEAR_NAMES[GEAR_COUNT + 1] = {
    "weapon",  "shells",    "capacity",  "kills",        "barricade",      "grease", "bear_trap",
    "jukebox", "tip_jar",   "bandolier", "shell_box",    "hot_plate",      "tongs",  "cleaver",
    "freezer", "heat_lamp", "tilt",      "chef_costume", "zombie_costume", NULL,
};

const char *const BOOST_NAMES[BOOST_COUNT + 1] = {"tongs",     "cleaver", "freezer",
                                                  "heat_lamp", "tilt",    NULL};
const char *const CHEF_COSTUMES[] = {"none", "pirate", "viking", "astronaut", "sushi", NULL};
const char *const ZOMBIE_COSTUMES[] = {"none", "party", "top_hat", "flowers", NULL};

const char *const *gear_value_names(GearSlot slot)
{
    if (slot == GEAR_CHEF_COSTUME) {
        return CHEF_COSTUMES;
    }
    return slot == GEAR_ZOMBIE_COSTUME ? ZOMBIE_COSTUMES : NULL;
}

Gear gear_starting(const Tuning *tuning)
{
    return (Gear){.of[GEAR_SHELLS] = tuning->weapons[0].capacity};
}

const WeaponSpec *gear_weapon(const Gear *gear, const Tuning *tuning)
{
    return &tuning->weapons[gear->of[GEAR_WEAPON]];
}

int gear_limit(const Gear *gear, const Tuning *tuning, GearSlot slot)
{
    if (slot == GEAR_WEAPON) {
        return tuning->weapon_count - 1;
    }
    if (slot == GEAR_SHELLS) {
        return gear_weapon(gear, tuning)->capacity + gear->of[GEAR_CAPACITY];
    }
    if (gear_value_names(slot) != NULL) {
        return word_count(gear_value_names(slot)) - 1;
    }
    return slot < GEAR_TONGS ? MAX_GEAR_LEVEL : MAX_BOOSTS_HELD;
}

bool gear_add(Gear *gear, const Tuning *tuning, GearSlot slot)
{
    if (gear->of[slot] >= gear_limit(gear, tuning, slot)) {
        return false;
    }
    gear->of[slot]++;
    return true;
}
