/* The parts of a kitchen's tick, one file to each group. kitchen.c calls them in order. */
#ifndef RULES_TICK_STEPS_H
#define RULES_TICK_STEPS_H

#include "rules/kitchen.h"

/* door.c: who comes, and when a night or wave ends. */

void door_begin_wave(Kitchen *kitchen, int wave);
void door_tick(Kitchen *kitchen, EventList *events);

/* Takes a zombie who was fed or shot out of the lane. */
void door_see_out(Kitchen *kitchen, const Zombie *zombie);

static inline void tally_score(Tally *tally, int points)
{
    tally->score += min_int(points, MAX_SCORE - tally->score);
}

/* serving.c: from a chain to a paid bill. */

/* Scores a chain and serves it, at once unless the chef is flustered. */
void serving_cook(Kitchen *kitchen, Cleared cleared, EventList *events);

/* Throws one plain portion to whoever wants the part. Returns false if nobody does. */
bool serving_offer(Kitchen *kitchen, Kind part, EventList *events);

/* Flusters a chef who has gone too long without a chain, or without one that was ordered. */
void serving_note_swap(Kitchen *kitchen, Cells swapped, EventList *events);
void serving_tick(Kitchen *kitchen, EventList *events);

/* weapon.c */

void weapon_press(Kitchen *kitchen, EventList *events);
void weapon_release(Kitchen *kitchen, EventList *events);
void weapon_collect(Kitchen *kitchen, Cells shells, EventList *events);
void weapon_tick(Kitchen *kitchen, EventList *events);

/* tricks.c: what bosses and the night's twists do to the board. */

void tricks_tick(Kitchen *kitchen, EventList *events);

/* truck.c: gas, and the street that the radar shows. */

void truck_start(Kitchen *kitchen);
void truck_refuel(Kitchen *kitchen, EventList *events);
void truck_tick(Kitchen *kitchen, int chains, EventList *events);

/* cold_storage.c: a puzzle, in place of the lane and everything to do with it. */

void cold_storage_start(Kitchen *kitchen);
void cold_storage_use_boost(Kitchen *kitchen, int boost, int aim, EventList *events);
void cold_storage_tick(Kitchen *kitchen, EventList *events);

/* boosts.c */

void boosts_open_boxes(Kitchen *kitchen, Cells boxes, EventList *events);
void boosts_use(Kitchen *kitchen, int boost, int aim, EventList *events);

#endif
