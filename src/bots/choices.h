/* What a bot decides. bot.c settles when. Nothing here is given the Kitchen. */
#ifndef BOTS_CHOICES_H
#define BOTS_CHOICES_H

#include "bots/bot.h"
#include "bots/sight.h"
#include "rules/forecast.h"

typedef enum Style { STYLE_PLAN, STYLE_HURRY, STYLE_SHOOT, STYLE_STALL } Style;

/* Times are in ticks, and chances in percent. */
typedef struct Skill {
    Style style;
    int swap;     /* on average, from one to the next */
    int waste;    /* chance that a swap is a slip */
    int eye;      /* chance of spotting each further way to make a chain */
    int orders;   /* how many customers he weighs up at once */
    int reaction; /* from seeing something in the lane to acting on it */
    int nerve;    /* he defends himself when a bite is this close */
    Drafting drafting;
} Skill;

/* planning.c and cooking.c: the next swap, for STYLE_PLAN and for the others. False if he sees
 * nothing worth doing. */
bool planning_choose(const Sight *sight, const Outlook *outlook, const Skill *skill, Temper temper,
                     Random *random, Move *move);
bool cooking_choose(const Sight *sight, const Skill *skill, Random *random, Move *move);

/* cooking.c: one of the swaps that meet a goal, or any swap at all. False if there is none. */
bool cooking_any_chain(const Sight *sight, Goal goal, Random *random, Move *move);
bool cooking_slip(const Sight *sight, Random *random, Move *move);

/* cooking.c: lists the places in the queue of those whose bubbles he has had time to read, soonest
 * to bite first, and returns how many there are. */
int cooking_rank_customers(const Sight *sight, const Skill *skill, int ranked[LANE_CAPACITY]);

/* drafting.c: the shelf that he would make of one with offers. At random, he takes any that fits.
 */
GadgetShelf drafting_at_random(const GadgetShelf *shelf, const Gadget *gadgets, Random *random);
GadgetShelf drafting_for_build(const GadgetShelf *shelf, const Gadget *gadgets, int build);

/* defence.c: a shot or a boost, or NO_COMMAND if none is called for. */
Command defence_choose(const Sight *sight, const Skill *skill);

/* specials.c: whether to fill the truck's tank now; and the next move of a puzzle, which is one at
 * random for a player who can't see a solution. */
bool specials_should_refuel(const Sight *sight, Refuelling refuelling);
PuzzleMove specials_choose_move(const Puzzle *position, const Skill *skill, Random *random);

#endif
