/* One player's way through the nights. */
#ifndef RULES_STORY_H
#define RULES_STORY_H

#include "rules/kitchen.h"
#include "rules/rulebook.h"

typedef struct NightRecord {
    int stars; /* 0 until it is won */
    int best_take;
    int gift_given; /* flag */
} NightRecord;

typedef struct Story {
    Difficulty difficulty;
    Wallet wallet;
    NightRecord nights[MAX_NIGHTS]; /* in the rulebook's order */
    int furthest; /* the highest number won, which outlasts the night that had it */
} Story;

/* What came of a night's gift. */
typedef struct Present {
    int night; /* from 1 */
    int count; /* of its item */
    int money; /* in place of what was owned already */
} Present;

typedef struct Presents {
    Present items[MAX_NIGHTS];
    int count;
} Presents;

typedef struct Payout {
    int paid;      /* the part of the night's money that beat its best take */
    int stars;     /* for this game */
    int next_star; /* the money that another star needs, or 0 with all three */
    Presents presents;
} Payout;

Story story_starting(const Rulebook *rulebook, Difficulty difficulty);

/* How far the player has come. A night that is new before there holds nobody back. */
int story_nights_won(const Story *story);

/* The furthest night that can be played, from 1. */
int story_open_night(const Story *story, const Rulebook *rulebook);

/* What a won night is worth, given the best take before it. Changes nothing. */
Payout story_payout(const Kitchen *kitchen, int best_take);

/* Gives the gifts of the won nights that have not had theirs. */
Presents story_claim_gifts(Story *story, const Rulebook *rulebook);

/* Enters a won night: its pay, its stars, any gifts, and the shells and boosts that are left. A
 * lost night is not entered at all, so a retry begins with what the night began with. A night that
 * the rulebook has lost since the game began still pays. */
Payout story_enter_win(Story *story, const Rulebook *rulebook, const Kitchen *kitchen);

#endif
