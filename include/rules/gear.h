/* What the chef brings to the kitchen. */
#ifndef RULES_GEAR_H
#define RULES_GEAR_H

#include "rules/tuning.h"

typedef enum Boost { BOOST_TONGS, BOOST_CLEAVER, BOOST_FREEZER, BOOST_HEAT_LAMP, BOOST_TILT } Boost;

enum { BOOST_COUNT = 5, MAX_BOOSTS_HELD = 3, MAX_GEAR_LEVEL = 3 };

/* "tongs", "cleaver" and so on, in the order of Boost, ending with NULL. */
extern const char *const BOOST_NAMES[BOOST_COUNT + 1];

/* Each begins with "none" and ends with NULL. The rest name art in art/costumes. */
extern const char *const CHEF_COSTUMES[], *const ZOMBIE_COSTUMES[];

typedef enum GearSlot {
    GEAR_WEAPON, /* an index into Tuning.weapons */
    GEAR_SHELLS, /* loaded now */
    /* Levels. */
    GEAR_CAPACITY,
    GEAR_KILLS,
    GEAR_BARRICADE,
    GEAR_GREASE,
    GEAR_BEAR_TRAP,
    GEAR_JUKEBOX,
    GEAR_TIP_JAR,
    GEAR_BANDOLIER,
    GEAR_SHELL_BOX,
    GEAR_HOT_PLATE,
    /* Boosts held, in the order of Boost. */
    GEAR_TONGS,
    GEAR_CLEAVER,
    GEAR_FREEZER,
    GEAR_HEAT_LAMP,
    GEAR_TILT,
    /* Only for show: indexes into CHEF_COSTUMES and ZOMBIE_COSTUMES. */
    GEAR_CHEF_COSTUME,
    GEAR_ZOMBIE_COSTUME,
} GearSlot;

enum { GEAR_COUNT = GEAR_ZOMBIE_COSTUME + 1 };

/* "weapon", "shells" and so on, in the order of GearSlot, ending with NULL. */
extern const char *const GEAR_NAMES[GEAR_COUNT + 1];

typedef struct Gear {
    int of[GEAR_COUNT];
} Gear;

static inline GearSlot gear_boost_slot(Boost boost)
{
    return (GearSlot)(GEAR_TONGS + (int)boost);
}

/* The names of a slot's values, ending with NULL; or NULL if they are plain numbers. */
const char *const *gear_value_names(GearSlot slot);

/* The first weapon, fully loaded, and nothing else. */
Gear gear_starting(const Tuning *tuning);

const WeaponSpec *gear_weapon(const Gear *gear, const Tuning *tuning);

/* The most that a slot can hold. For shells that depends on the weapon. */
int gear_limit(const Gear *gear, const Tuning *tuning, GearSlot slot);

/* Adds one to a slot. Returns false if it is full. */
bool gear_add(Gear *gear, const Tuning *tuning, GearSlot slot);

#endif
