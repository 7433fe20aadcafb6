/* All of the game's content that the rules use, and the setups that it gives. */
#ifndef RULES_RULEBOOK_H
#define RULES_RULEBOOK_H

#include "rules/setup.h"
#include "rules/shop.h"

typedef enum Difficulty { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD } Difficulty;

enum { DIFFICULTY_COUNT = 3, NIGHTS_PER_WEEK = 6, MAX_NIGHTS = 30, MAX_STARS = 3 };

extern const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT + 1];

/* In percent of what a night is written with. */
typedef struct DifficultySpec {
    int pace, gap;
} DifficultySpec;

typedef struct Night {
    char id[ID_SIZE]; /* its title and its few words are the texts nights.ID and nights.ID_note */
    char lesson[ID_SIZE]; /* the zombie, twist or boost that it introduces, or "" */
    Shift shift;
    int stars[MAX_STARS - 1]; /* the money for a second and a third; winning earns the first */
} Night;

typedef struct Rulebook {
    Tuning tuning;
    Shift first_wave;
    Waves waves;
    Night nights[MAX_NIGHTS];
    int night_count;
    DifficultySpec difficulties[DIFFICULTY_COUNT];
    Shop shop;
} Rulebook;

Setup rulebook_arcade(const Rulebook *rulebook, const Gear *gear);

/* `night` is from 1 to night_count. */
Setup rulebook_night(const Rulebook *rulebook, int night, Difficulty difficulty, const Gear *gear);

#endif
