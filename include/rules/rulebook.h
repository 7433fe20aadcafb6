/* All of the game's content that the rules use, and the setups that it gives. */
#ifndef RULES_RULEBOOK_H
#define RULES_RULEBOOK_H

#include "rules/career.h"
#include "rules/setup.h"
#include "rules/shop.h"

typedef enum Difficulty { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD } Difficulty;

enum { DIFFICULTY_COUNT = 3, NIGHTS_PER_WEEK = 6, MAX_NIGHTS = 30 };

extern const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT + 1];

/* In percent of what a night is written with. */
typedef struct DifficultySpec {
    int pace, gap, extra_dish;
} DifficultySpec;

/* What a boss leaves, once in each story. */
typedef struct Gift {
    char item[ID_SIZE]; /* an id in the shop, or "" */
    int count;          /* of levels, shells or boosts */
} Gift;

typedef struct Night {
    char id[ID_SIZE]; /* its title and its few words are the texts nights.ID and nights.ID_note */
    char lesson[ID_SIZE]; /* the zombie, twist or boost that it introduces, or "" */
    Shift shift;
    int stars[MAX_STARS - 1]; /* the money for a second and a third; winning earns the first */
    Gift gift;
} Night;

/* Something that can happen to a Daily Special.  */
typedef struct Twist {
    char id[ID_SIZE]; /* named by the text twists.ID */
    int group;        /* two twists of one group never come together */
    int pace, gap;    /* percent */
    Gravity gravity;
    int turn_gap, frost_gap, frost_tiles, short_arms; /* see Shift */
    int shells, boxes;                                /* added to their weights in the pantry */
    int parts_off;                                    /* taken off the menu */
    int crowd;                                        /* added to the size of groups */
    int star; /* a type who is there from the start, and often; or NO_TYPE */
} Twist;

enum { MAX_TWISTS = 16, DAILY_TWISTS = 2 };

typedef struct Specials {
    Shift truck_shift;
    TruckSpec truck;
    Shift daily_wave;
    Waves daily_waves;
    Twist twists[MAX_TWISTS]; /* in at least DAILY_TWISTS groups */
    int twist_count;
    int daily_upgrades; /* levels of gear handed out */
} Specials;

typedef struct Cookoff {
    Shift shift;
    Waves rush;
    Gear gear;
    CookoffSpec spec;
} Cookoff;

/* A gadget, and what unlocks it for Arcade. With neither, it is there from the start. */
typedef struct GadgetListing {
    Gadget gadget;
    char trophy[ID_SIZE]; /* an achievement's id, or "" */
    int night;            /* a boss's, to have won in the story; or 0 */
} GadgetListing;

typedef struct Rulebook {
    Tuning tuning;
    Shift first_wave;
    Waves waves;
    Night nights[MAX_NIGHTS];
    int night_count;
    DifficultySpec difficulties[DIFFICULTY_COUNT];
    Shop shop;
    Specials specials;
    Cookoff cookoff;
    Achievement achievements[MAX_ACHIEVEMENTS];
    int achievement_count;
    GadgetListing gadgets[MAX_GADGETS];
    int gadget_count;
} Rulebook;

/* With the gadgets that are there from the start. */
Setup rulebook_arcade(const Rulebook *rulebook, const Gear *gear);

/* The achievement with that id, or NULL. */
const Achievement *rulebook_find_achievement(const Rulebook *rulebook, const char *id);

bool rulebook_has_unlocked(const Rulebook *rulebook, const GadgetListing *listing,
                           const Career *career);

/* Gives a setup the gadgets that a career has unlocked, or with NULL all of them. */
void rulebook_stock_gadgets(const Rulebook *rulebook, const Career *career, Setup *setup);

/* `number` is from 1 to night_count. */
Setup rulebook_night(const Rulebook *rulebook, int number, Difficulty difficulty, const Gear *gear);

/* The number of the night with that id, or 0 if there is none. */
int rulebook_find_night(const Rulebook *rulebook, const char *id);

Setup rulebook_truck(const Rulebook *rulebook);

/* `day` counts from 1 January 1970 in UTC, and decides the twists and the gear. */
Setup rulebook_daily(const Rulebook *rulebook, uint64_t day);
void rulebook_daily_twists(const Rulebook *rulebook, uint64_t day,
                           const Twist *twists[DAILY_TWISTS]);

/* What every seat of a match has, before its handicap and costumes. */
Setup rulebook_cookoff(const Rulebook *rulebook);

Setup rulebook_puzzle(const Rulebook *rulebook, const Puzzle *puzzle, ContentRef ref);

#endif
