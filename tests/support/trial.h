/* A kitchen under test, with a note of the events that it has reported. Tests arrange its state
 * directly, and then act on it only through commands. Pictures are as in pictures.h. */
#ifndef TESTS_SUPPORT_TRIAL_H
#define TESTS_SUPPORT_TRIAL_H

#include "rules/kitchen.h"
#include "support/pictures.h"
#include "support/sample_setup.h"
#include "support/testing.h"

enum { EVENT_TYPE_ROOM = 64 };

typedef struct Trial {
    Kitchen kitchen;
    int seen[EVENT_TYPE_ROOM]; /* how many of each EventType */
    Event last[EVENT_TYPE_ROOM];
} Trial;

Trial trial_start(Setup setup, uint64_t seed);

/* A night on which nobody comes to the door, with one piece of gear changed. */
Trial trial_with(GearSlot slot, int value);
Trial trial_quiet(void);

/* Replaces the board, and turns refills off. */
void trial_lay(Trial *trial, const char *picture);

/* Stands a zombie `percent` of the way along the lane, with an order such as "BH". He stays there
 * until given a speed. The pointer lasts until someone ahead of him in the array leaves. */
Zombie *trial_stand(Trial *trial, int type, int percent, const char *order);
Zombie *trial_walk(Trial *trial, int type, int percent, const char *order);

/* Each of these takes one tick. */
void trial_do(Trial *trial, CommandType type, int a, int b);
void trial_swap(Trial *trial, int a, int b);

void trial_wait(Trial *trial, int ticks);

/* Ticks until the next event of a type, and returns how many ticks that took. Fails if none comes.
 */
int trial_until(Trial *trial, EventType type);

void trial_until_still(Trial *trial);

/* Lays a chain and plays up to the tick on which it clears. */
void trial_cook(Trial *trial, Kind part, int size);

/* Fires a gun, and waits until it is ready again. */
void trial_shoot(Trial *trial);

/* What a frantic player might do next: mostly swaps, with every other command among them. */
Command trial_random_command(const Kitchen *kitchen, Random *random);

#endif
