/* The lane and the zombies in it. Places run from 0 at the door to LANE_LENGTH at the chef. */
#ifndef RULES_LANE_H
#define RULES_LANE_H

#include "rules/event.h"
#include "rules/tuning.h"

enum {
    LANE_LENGTH = 1000000,
    LANE_PERCENT = LANE_LENGTH / 100,
    LANE_CAPACITY = 5,
    FASTEST_CROSSING = 7 * TICKS_PER_SECOND,
    TRICK_WARNING = TICKS_PER_SECOND,

    GREASE_START = 30 * LANE_PERCENT,
    GREASE_END = 55 * LANE_PERCENT,
    BEAR_TRAP_PLACE = 64 * LANE_PERCENT,
    BARRICADE_PLACE = 80 * LANE_PERCENT,
};

/* Why a zombie is standing still. */
typedef enum Halt { HALT_NONE, HALT_DIZZY, HALT_DUCKING, HALT_STAGGERED, HALT_TRAPPED } Halt;

typedef struct Zombie {
    Cells trick_cells; /* what the announced trick will hit */
    int id;            /* from 1, never used again in this game */
    int type;          /* an index into Tuning.zombies */
    int place, speed;
    Kind order[MAX_ORDER]; /* the dishes that no one has thrown him yet */
    int wanted;            /* how many of those; with none he steps out of the way */
    int ordered;           /* how many there were */
    int open;              /* see ZombieSpec.open_dishes */
    int chain;             /* see ZombieSpec.chain */
    int owed;              /* dishes in the air */
    int bill;              /* what he will pay on leaving */
    int tips;              /* the part of the bill that is not the price of dishes */
    int eating;            /* ticks left */
    Halt halt;
    int halted; /* ticks left */
    int stalls; /* so far */
    int push;   /* how far back he still has to slide */
    int hooked; /* flag: the push is the hook's */
    int armour;
    int passed;  /* flag: the shot in the air is done with him */
    Trick trick; /* announced and not yet played */
    int trick_in;
    int hauls;   /* by the hook, so far */
    int sent_by; /* for a gate-crasher, 1 + the seat that sent him; otherwise 0 */
    int shoves;  /* by gadgets, so far */
    int hot; /* flag: he likes it hot, so a seasoned portion counts for two dishes and tips double
              */
} Zombie;

typedef struct Lane {
    Zombie zombies[LANE_CAPACITY]; /* in order of arrival */
    int count;
    int last_id;
    int staring, frozen; /* ticks for which everyone stands still, after a Feast or a Freezer */
    int barricade;       /* chewing that it has left */
    int trap;            /* snaps that it has left */
    int grease;          /* percent slower */
} Lane;

/* How many of his dishes are in his bubble. */
static inline int zombie_open_dishes(const Zombie *zombie)
{
    return zombie->wanted < zombie->open ? zombie->wanted : zombie->open;
}

static inline bool lane_is_stopped(const Lane *lane)
{
    return lane->staring > 0 || lane->frozen > 0;
}

/* Whether the part is in his bubble. */
bool zombie_wants(const Zombie *zombie, Kind part);

/* The dish in his bubble that a portion would do for, or KIND_EMPTY. `stands_for` has a bit for
 * each other part that it passes for. A seasoned portion is as good as a chain of any size. */
Kind zombie_dish_for(const Zombie *zombie, Kind part, int stands_for, int size, bool seasoned);

/* Takes one dish of a part that he wants off his order. */
void zombie_strike_dish(Zombie *zombie, Kind part);

/* Stops him for a while, unless he is already stopped for longer. */
void zombie_halt(Zombie *zombie, Halt halt, int ticks);

/* Whether the bear trap has a snap left and nobody in it. */
bool lane_trap_is_set(const Lane *lane);

/* The index of the zombie with that id, or -1. */
int lane_find(const Lane *lane, int id);

/* Lists the indexes of the zombies who still want something, nearest the chef first, and returns
 * how many there are. */
int lane_queue(const Lane *lane, int queue[LANE_CAPACITY]);

/* The hungry zombie nearest the chef, or NULL. */
const Zombie *lane_front(const Lane *lane);

/* How many tiles of each part the board must have for every dish on show to be cooked. */
void lane_needs(const Lane *lane, int needs[PART_COUNT]);

/* Moves everyone one tick. Returns the id of a zombie who reached the chef, or 0. */
int lane_walk(Lane *lane, const Tuning *tuning, EventList *events);

/* Takes a zombie out of the lane. Pointers to those behind him in the array go stale. */
void lane_remove(Lane *lane, const Zombie *zombie);

#endif
