/* Arcade: endless waves, with a change of gear allowed in the breaks. */
#include "mode_rules.h"
#include "rules/rulebook.h"

Setup rulebook_arcade(const Rulebook *rulebook, const Gear *gear)
{
    Setup setup = {
        .mode = MODE_ARCADE,
        .tuning = rulebook->tuning,
        .gear = *gear,
        .shift = rulebook->first_wave,
        .waves = rulebook->waves,
    };
    rulebook_stock_gadgets(rulebook, &(Career){0}, &setup);
    return setup;
}

static void equip(Kitchen *kitchen, int slot, int value)
{
    Gear *gear = &kitchen->gear;
    const Tuning *tuning = &kitchen->setup.tuning;
    if (kitchen->door.resting == 0 || slot < 0 || slot >= GEAR_COUNT || value < 0 ||
        value > gear_limit(gear, tuning, (GearSlot)slot)) {
        return;
    }
    gear->of[slot] = value;
    gear->of[GEAR_SHELLS] = min_int(gear->of[GEAR_SHELLS], gear_limit(gear, tuning, GEAR_SHELLS));
    kitchen->weapon = (Weapon){0};
    kitchen->door.resting++; /* shopping takes none of the break, however much is bought */
}

static bool obey(Kitchen *kitchen, Command command, EventList *events)
{
    (void)events;
    if (command.type == COMMAND_EQUIP) {
        equip(kitchen, command.a, command.b);
    }
    return command.type == COMMAND_EQUIP;
}

const ModeRules ARCADE_RULES = {
    .start = service_start,
    .tick = service_tick_waves,
    .obey = obey,
    .next_customer = door_next_customer,
};
