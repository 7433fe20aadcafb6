/* The numbers that the rules run on. They are loaded from assets/data, and a replay carries its own
 * copy. Times are in ticks, distances in percent of the lane, and flags are 0 or 1. */
#ifndef RULES_TUNING_H
#define RULES_TUNING_H

#include "base/numbers.h"
#include "board/board.h"

enum {
    TICKS_PER_SECOND = 60,
    ID_SIZE = 24,
    MAX_ZOMBIE_TYPES = 20,
    MAX_WEAPONS = 6,
    MAX_ORDER = 24,      /* dishes in one zombie's order */
    MAX_OPEN_DISHES = 2, /* dishes in one bubble */
    NO_TYPE = -1,
};

typedef struct Range {
    int low, high;
} Range;

static inline Range range_scaled(Range range, int percent)
{
    return (Range){max_int(percent_of(range.low, percent), 1),
                   max_int(percent_of(range.high, percent), 1)};
}

typedef enum Trick { TRICK_FREEZE, TRICK_SNATCH, TRICK_STOMP, TRICK_NONE } Trick;

enum { TRICK_COUNT = TRICK_NONE };

extern const char *const TRICK_NAMES[TRICK_COUNT + 1];

typedef struct ZombieSpec {
    char id[ID_SIZE];
    int crossing;               /* from the door to the chef, at the usual pace */
    int favourites[PART_COUNT]; /* how likely he is to order each part */
    int dishes;
    int open_dishes;         /* how many of them he shows, and will take in any order */
    int same_dish;           /* flag: his dishes are all one part; otherwise they keep changing */
    int chain;               /* the smallest chain that he accepts */
    int price, tip;          /* for each dish; the tip is what he would give at the door */
    int armour;              /* shots that only take his helmet */
    int ducks;               /* flag: shots pass over him */
    int tough;               /* flag: light weapons only stagger him */
    int leaves_box;          /* flag */
    int boss;                /* flag: a shot knocks him back and strikes off one dish */
    int hot;                 /* flag: see Zombie.hot */
    int tricks[TRICK_COUNT]; /* tiles that each trick takes, or 0; several are used in phases */
    int trick_gap;
} ZombieSpec;

typedef struct WeaponSpec {
    char id[ID_SIZE];
    int capacity;
    int kills;  /* zombies that one shot can stop */
    int spread; /* how far the shot carries on past the first of them */
    int flight; /* to cross the whole lane */
    int reload;
    int light;  /* flag: see ZombieSpec.tough */
    int charge; /* for a hook, the hold that casts it to the door; 0 for a gun */
} WeaponSpec;

typedef struct TileTuning {
    int swap, clear, arrive;
    int fall; /* for one cell; longer falls speed up */
    int thaw;
} TileTuning;

typedef struct ServingTuning {
    int chain_points, extra_tile_points, shot_points;
    int flight, eating;
    int hearty_tip; /* percent */
    int feast_stare;
    int quick_line;    /* serves before this point of the lane add to the streak */
    int streak_step;   /* percent more tips for each serve of a streak */
    int streak_limit;  /* the streak at which tips stop growing */
    int free_swaps;    /* swaps in a row that may make no chain; tripled for Short Arms */
    int fluster;       /* added by each swap after those */
    int strict;        /* flag: junk chains count as such swaps, and none is free while flustered */
    int fluster_limit; /* the most that can build up */
    int slow_cooking;  /* for each chain while flustered */
    int stall;
    int stall_decay; /* percent of the last stall that the next one lasts */
} ServingTuning;

/* Doubles, spices and the hot plate, none of which Cold Storage has. */
typedef struct PlanningTuning {
    int enabled;       /* flag */
    int double_points; /* on top of its chains' */
    int burst_points;  /* for each tile taken, and again for each dish served */
    int burst_spread;  /* for a burst to travel one cell */
    int burst_gap;     /* from one burst to the one that it sets off */
    int helping; /* the most portions that one customer takes from a tick's bursts, or 0 for any */
} PlanningTuning;

typedef struct LaneTuning {
    int first_arrival;
    int empty_wait; /* the longest that the lane stays empty; with one customer, twice this */
    int wave_break;
    int stagger, duck;
    int stagger_push, boss_push;
} LaneTuning;

/* What gear and boosts do. Gear does this much for each level. */
typedef struct GearTuning {
    int barricade;  /* chewing that it takes from one zombie */
    int trap_snaps; /* zombies that the bear trap catches in a night or wave */
    int grease;     /* percent slower */
    int bear_trap;  /* how long it holds each, at any level */
    int jukebox;    /* percent longer stalls, and stares at a Feast */
    int tip_jar;    /* percent more tips */
    int shell_box;  /* added to the shell's weight in the pantry */
    int bandolier;  /* an empty weapon gets a shell after this long, divided by the level */
    int freezer, heat_lamp;
    int tilt_push;
} GearTuning;

typedef struct Tuning {
    TileTuning tiles;
    ServingTuning serving;
    PlanningTuning planning;
    LaneTuning lane;
    GearTuning gear;
    ZombieSpec zombies[MAX_ZOMBIE_TYPES];
    int zombie_count;
    WeaponSpec weapons[MAX_WEAPONS];
    int weapon_count;
} Tuning;

#endif
