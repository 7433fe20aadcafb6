/* One game. A Kitchen is a function of its setup, its seed and the commands that it was given,
 * worked out in integers. It holds no pointers, so a copy is a snapshot. Others may read it, but
 * only kitchen_tick changes it. */
#ifndef RULES_KITCHEN_H
#define RULES_KITCHEN_H

#include "rules/command.h"
#include "rules/lane.h"
#include "rules/setup.h"
#include "rules/shelf.h"
#include "rules/worktop.h"

/* Names the way that checks are made. See "Versions" in docs/formats.md. */
enum { RULES_VERSION = 2 };

enum {
    HEARTY_SIZE = 5,
    PLATTER_SIZE = 6,
    FEAST_SIZE = 7,
    MAX_DISHES = 16,
    STOVE_CAPACITY = 3,
    MAX_PLATE_PLACES = 6,
    MAX_SCORE = 999999999,
    STREET_LENGTH = 12,
    LOW_GAS = 12 * TICKS_PER_SECOND,
};

typedef enum Outcome {
    OUTCOME_PLAYING,
    OUTCOME_WON, /* the night is over, the truck's time is up, or the puzzle is solved */
    OUTCOME_BITTEN,
    OUTCOME_OUT_OF_GAS,
    OUTCOME_OUT_OF_MOVES,
} Outcome;

enum { OUTCOME_COUNT = OUTCOME_OUT_OF_MOVES + 1 };

extern const char *const OUTCOME_NAMES[OUTCOME_COUNT + 1];

/* A portion in the air. */
typedef struct Dish {
    int zombie;
    Kind part;
    int age, duration;
} Dish;

/* A chain on its way to being served. */
typedef struct Pot {
    Kind part;
    int size;
    int points;
    int by_swap, seasoned; /* flags */
} Pot;

typedef struct Chef {
    Dish dishes[MAX_DISHES];
    int dish_count;
    Pot stove[STOVE_CAPACITY]; /* chains that wait for a flustered chef, or for the stove */
    int pot_count;
    int cooking;   /* ticks spent on the first of them */
    int stove_off; /* ticks left */
    int streak;
    int dry_swaps;  /* in a row with no chain */
    int junk_swaps; /* that made only chains that nobody ordered, since one that somebody did */
    int flustered;  /* ticks left */
    int heat_lamp;  /* ticks left */
    Pot plate[MAX_PLATE_PLACES]; /* the hot plate, oldest first */
    int plate_count;
    /* For gadgets: see ChainContext. */
    int set_up, last_parts;
    int cooked_parts; /* by the latest swap */
} Chef;

typedef struct Weapon {
    int flying; /* flag: there is a shot in the air */
    int place;  /* of the shot */
    int limit;  /* the place at which it is spent */
    int kills;  /* that it has left */
    int reload; /* ticks left */
    int charge; /* ticks for which the hook has been held, or 0 */
    int empty;  /* ticks without a shell, for the bandolier */
} Weapon;

/* The present night or wave. */
typedef struct Door {
    Shift shift;
    int wave;     /* from 1 */
    int due;      /* customers who have come, those waiting outside included */
    int admitted; /* customers who have come in */
    int finished; /* customers fed or shot */
    int next_in;  /* ticks until more are due */
    int spacing;  /* ticks until the doorway is clear */
    int resting;  /* ticks left of the break between waves */
    int age;      /* ticks that the shift has run */
} Door;

typedef struct Tally {
    int score, money, fed, shot;
    int tips; /* the part of `money` that was not the price of dishes */
    int chains, biggest_chain, deepest_cascade, best_streak;
    int doubles, bursts;
} Tally;

typedef struct Truck {
    int gas;
    int spent;                 /* on gas, and already taken from the money */
    int street[STREET_LENGTH]; /* the ticks at which the next customers are due, soonest first */
    int next_group;            /* the same for the group after those */
    int group_left;            /* of the last of those, how many more there are */
} Truck;

typedef struct Kitchen {
    uint64_t seed;
    uint64_t history; /* a digest of the setup and of every command so far */
    Random random;    /* for the lane; the worktop has its own */
    Worktop worktop;
    Lane lane;
    Setup setup;
    Gear gear; /* as it is now, with shells and boosts spent or found */
    GadgetShelf shelf;
    Perks perks; /* of the shelf, as the wave began */
    Chef chef;
    Weapon weapon;
    Door door;
    Tally tally;
    int tick;
    Outcome outcome;
    int biter; /* the id of the zombie who ended the game */
    Truck truck;
    Rivalry rivalry;
} Kitchen;

/* The setup must pass setup_check. */
void kitchen_start(Kitchen *kitchen, const Setup *setup, uint64_t seed);

/* Advances one tick, unless the game is over. What happened is appended to `events`, which may be
 * NULL. */
void kitchen_tick(Kitchen *kitchen, Command command, EventList *events);

/* A hash of the whole state, made from named values, so it is the same in every build. */
uint64_t kitchen_hash(const Kitchen *kitchen);

/* What the game is ranked by. */
int kitchen_points(const Kitchen *kitchen);

/* The cells that the chef's arms reach from one, whatever is in them. */
Cells kitchen_reach(const Kitchen *kitchen, int cell);

/* Whether the rules would swap the tiles in these two cells now. */
bool kitchen_can_swap(const Kitchen *kitchen, int a, int b);

/* What tips are multiplied by now, in percent: the streak, the tip jar and the Heat Lamp. */
int kitchen_tip_percent(const Kitchen *kitchen);

/* The place that the hook would be cast to if it were released after `charge` ticks. */
int kitchen_hook_place(const Kitchen *kitchen, int charge);

/* How many dishes the hot plate holds, by gear and gadgets. */
int kitchen_plate_places(const Kitchen *kitchen);

/* The most portions that one customer takes from the bursts of one tick. */
int kitchen_helping(const Kitchen *kitchen);

/* The gravity that the next turn or stomp will bring. */
Gravity kitchen_next_gravity(const Kitchen *kitchen);

/* How many portions a chain of that size makes. */
static inline int kitchen_portions(int size)
{
    return 1 + (size >= PLATTER_SIZE) + (size >= FEAST_SIZE);
}

/* The type of the customer who is most likely to come in next, or NO_TYPE. It is for getting his
 * pictures ready, and must not be shown. */
int kitchen_next_customer(const Kitchen *kitchen);

/* In Cold Storage: the puzzle as it now stands, and the command that makes a move in it. Moves are
 * taken only while the board is still. */
Puzzle kitchen_puzzle(const Kitchen *kitchen);
Command kitchen_puzzle_command(const Kitchen *kitchen, PuzzleMove move);
int kitchen_puzzle_moves_made(const Kitchen *kitchen);

static inline const ZombieSpec *kitchen_spec(const Kitchen *kitchen, const Zombie *zombie)
{
    return &kitchen->setup.tuning.zombies[zombie->type];
}

static inline const WeaponSpec *kitchen_weapon(const Kitchen *kitchen)
{
    return gear_weapon(&kitchen->gear, &kitchen->setup.tuning);
}

#endif
