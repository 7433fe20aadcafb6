#include "rules/gear.h"

#include <stddef.h>

const char *const GEAR_NAMES[GEAR_COUNT + 1] = {
    "weapon",    "shells",  "capacity",     "kills",          "barricade", "grease",  "bear_trap",
    "jukebox",   "tip_jar", "bandolier",    "shell_box",      "tongs",     "cleaver", "freezer",
    "heat_lamp", "tilt",    "chef_costume", "zombie_costume", NULL,
};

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
    if (slot < GEAR_TONGS) {
        return MAX_GEAR_LEVEL;
    }
    return slot <= GEAR_TILT ? MAX_BOOSTS_HELD : MAX_COSTUMES - 1;
}

bool gear_add(Gear *gear, const Tuning *tuning, GearSlot slot)
{
    if (gear->of[slot] >= gear_limit(gear, tuning, slot)) {
        return false;
    }
    gear->of[slot]++;
    return true;
}
