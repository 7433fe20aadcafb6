/* What a bot decides. bot.c settles when. Nothing here is given the Kitchen. */
#ifndef BOTS_CHOICES_H
#define BOTS_CHOICES_H

#include "bots/bot.h"
#include "bots/sight.h"

typedef enum Style { STYLE_COOK, STYLE_SHOOT, STYLE_STALL } Style;

/* Times are in ticks, and chances in percent. */
typedef struct Skill {
    Style style;
    int swap;     /* on average, from one to the next */
    int waste;    /* chance that a swap is a slip */
    int eye;      /* chance of spotting each further way to make a chain */
    int orders;   /* how many customers he weighs up at once */
    int reaction; /* from seeing something in the lane to acting on it */
    int nerve;    /* he defends himself when a bite is this close */
} Skill;

/* cooking.c: the next swap. False if he sees nothing worth doing. */
bool cooking_choose(const Sight *sight, const Skill *skill, Random *random, Move *move);

/* defence.c: a shot or a boost, or NO_COMMAND if none is called for. */
Command defence_choose(const Sight *sight, const Skill *skill);

/* specials.c: whether to fill the truck's tank now; and the next move of a puzzle, which is one at
 * random for a player who can't see a solution. */
bool specials_should_refuel(const Sight *sight, Refuelling refuelling);
PuzzleMove specials_choose_move(const Puzzle *position, const Skill *skill, Random *random);

#endif
