/* The one way into the rules, for players, bots and replays alike: at most one command a tick.
 * Any values are safe, and a command that can't be carried out changes nothing in play. */
#ifndef RULES_COMMAND_H
#define RULES_COMMAND_H

typedef enum CommandType {
    COMMAND_NONE,
    COMMAND_SWAP,    /* a, b: the ids of two tiles */
    COMMAND_HOLD,    /* a: the id of the tile in the player's hand, or NO_TILE. The pantry and the
                        frost leave that tile alone; it has no other effect. */
    COMMAND_FIRE,    /* fires a gun, or starts to charge a hook */
    COMMAND_RELEASE, /* casts a charged hook */
    COMMAND_BOOST,   /* a: the Boost. b: the part for Tongs, the row for Cleaver, the Gravity for
                          Tilt, or in a puzzle the cell for Freezer */
    COMMAND_EQUIP,   /* a: a GearSlot. b: its new value. Only between waves of Arcade. */
    COMMAND_REFUEL,  /* fills the truck's tank */
    COMMAND_SHELVE,  /* a: a gadget that is held or on offer. b: its ShelfSpot. Only between waves.
                      */
    COMMAND_RESIGN,  /* leaves a match for good */
} CommandType;

enum { COMMAND_TYPE_COUNT = COMMAND_RESIGN + 1 };

/* "none", "swap" and so on, in the order of CommandType, ending with NULL. */
extern const char *const COMMAND_NAMES[COMMAND_TYPE_COUNT + 1];

typedef struct Command {
    CommandType type;
    int a, b;
} Command;

#define NO_COMMAND ((Command){COMMAND_NONE, 0, 0})

/* The names that `a` or `b` is an index into, ending with NULL; or NULL if it is a plain number.
 * Files and checks use the names. Those for `b` depend on `a`. */
const char *const *command_names_for_a(Command command);
const char *const *command_names_for_b(Command command);

#endif
