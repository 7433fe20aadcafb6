/* Trials with Doubles, spices and gadgets. */
#ifndef TESTS_SUPPORT_PLANNING_H
#define TESTS_SUPPORT_PLANNING_H

#include "support/trial.h"

enum { DOUBLE_POINTS = 60, BURST_POINTS = 10 };

void planning_enable(Setup *setup);

/* As trial_quiet and trial_lay. Pictures are best drawn from the top with gravity up, as here. */
Trial planning_trial(const char *picture);

void planning_season(Trial *trial, int cell, Spice spice);

/* Puts a gadget on the shelf, and has its perks take effect. Defaults are filled in, and a `part`
 * of KIND_BRAIN, being zero, means any. Returns its index. */
int planning_shelve(Trial *trial, Gadget gadget, ShelfSpot spot);

/* Any gadget that a file could hold. */
Gadget planning_random_gadget(Random *random, int number);

#endif
