#include "rules/command.h"

#include "board/gravity.h"
#include "rules/gear.h"

#include <stddef.h>

const char *const COMMAND_NAMES[COMMAND_TYPE_COUNT + 1] = {
    "none", "swap", "hold", "fire", "release", "boost", "equip", "refuel", "shelve", "resign", NULL,
};

const char *const *command_names_for_a(Command command)
{
    if (command.type == COMMAND_BOOST) {
        return BOOST_NAMES;
    }
    return command.type == COMMAND_EQUIP ? GEAR_NAMES : NULL;
}

const char *const *command_names_for_b(Command command)
{
    if (command.type == COMMAND_EQUIP) {
        return gear_value_names((GearSlot)command.a);
    }
    if (command.type == COMMAND_BOOST && command.a == BOOST_TONGS) {
        return KIND_NAMES;
    }
    return command.type == COMMAND_BOOST && command.a == BOOST_TILT ? GRAVITY_NAMES : NULL;
}
