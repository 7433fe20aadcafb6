/* Everything that is settled before a game begins. With the commands, it decides the whole game.
 * A new rule is a value here whose zero plays as before. Units are as in tuning.h. */
#ifndef RULES_SETUP_H
#define RULES_SETUP_H

#include "base/problem.h"
#include "board/gravity.h"
#include "board/pantry.h"
#include "rules/cookoff.h"
#include "rules/gadget.h"
#include "rules/gear.h"
#include "rules/mode.h"
#include "rules/puzzle.h"

enum { MAX_BOSS_TURNS = 8, MAX_STARS = 3, MOST_EXTRA_DISH = 100 * MAX_ORDER };
enum { LAST_DAY = 2932896 }; /* 31 December 9999 */

/* Names a night or a puzzle. A zeroed one names none. */
typedef struct ContentRef {
    char id[ID_SIZE]; /* what it is known by, wherever its list has since put it */
    int number;       /* its place in that list when the game began, from 1 */
} ContentRef;

ContentRef content_ref(const char *id, int number);

/* One night of the story, or one wave of Arcade. */
typedef struct Shift {
    int customers;              /* to feed or shoot, the boss among them */
    int cast[MAX_ZOMBIE_TYPES]; /* how likely each type is */
    int debut;      /* the type of the first customer, or NO_TYPE to leave it to chance */
    int boss;       /* a type, or NO_TYPE */
    int boss_after; /* customers who come before him */
    int warm_up;    /* the first customers come one at a time and slowly */
    Range gap;      /* between arrivals, for each customer of a group */
    Range group;    /* how many arrive together */
    Range pace;     /* percent of each type's usual speed */
    int extra_dish; /* percent chance of one more dish; 150 is one and maybe two */
    Pantry pantry;
    Gravity gravity;
    int turn_gap;    /* between turns of gravity, or 0 */
    int frost_gap;   /* between frosts, or 0 */
    int frost_tiles; /* frozen by each */
    int short_arms;  /* flag: only neighbours swap */
    int plain;       /* flag: no spice is earned */
    int hot;         /* percent chance that a customer likes it hot, and orders one more dish */
} Shift;

/* How each wave grows from the one before. */
typedef struct Waves {
    int customers, pace, extra_dish; /* added */
    int gap;                         /* percent of the last */
    int joins[MAX_ZOMBIE_TYPES];     /* the wave that a type of the cast first comes in */
    int boss_every;                  /* waves, or 0 */
    int bosses[MAX_BOSS_TURNS];      /* types, taken in turn */
    int boss_count;
    /* After this wave FASTEST_CROSSING gives way, and nobody stares at a Feast, so that every run
     * ends. Or 0 for never. */
    int overtime;
} Waves;

/* The Food Truck's gas is counted in the ticks that it would burn for. */
typedef struct TruckSpec {
    int length; /* of the shift */
    int tank;
    int chain_burn; /* extra gas for each chain cooked */
    int price;      /* of filling up, however much was left */
    int pumping;    /* for which the stove is off meanwhile */
} TruckSpec;

typedef struct Setup {
    Mode mode;
    Tuning tuning;
    Gear gear;
    Shift shift;                 /* the night, or the first wave */
    Waves waves;                 /* for Arcade and the Daily Special */
    Gadget gadgets[MAX_GADGETS]; /* that can be offered between those */
    int gadget_count;
    /* Each of the rest belongs to one mode, and is zero in the others. */
    ContentRef night;
    int stars[MAX_STARS - 1]; /* see Night */
    int day;                  /* of a Daily Special, from 1 January 1970 in UTC */
    TruckSpec truck;
    ContentRef puzzle_ref; /* zero for a player's own */
    Puzzle puzzle;
    CookoffSpec cookoff;
} Setup;

/* Checks what the range of a single field can't: that the types and gear exist, that someone can
 * come and that the pantry can deal. The rules assume a setup that passes. */
bool setup_check(const Setup *setup, Problem *problem);

/* The shift for a wave, counted from 1. Modes without waves have only the one. */
Shift setup_shift(const Setup *setup, int wave);

#endif
