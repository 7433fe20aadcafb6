/* The steps of a kitchen's tick, one file to each group. A mode calls them in order. */
#ifndef RULES_TICK_STEPS_H
#define RULES_TICK_STEPS_H

#include "rules/kitchen.h"

/* Separate streams, so that how one plays the board doesn't change who comes to the door. */
enum { STREAM_BOARD, STREAM_LANE };

/* kitchen.c */

/* Swaps two tiles by their ids. Returns their cells, or none if the swap was refused. */
Cells kitchen_swap(Kitchen *kitchen, int first_id, int second_id, EventList *events);
void kitchen_win(Kitchen *kitchen, EventList *events);

/* service.c: a game with a lane. Its tick is service_cook, the door, and service_walk. The chef
 * goes first, so that a chain or a shot on the last tick still saves him. */

/* Deals the board and begins the first wave. */
void service_start(Kitchen *kitchen);

/* Runs the board, the dishes, the weapon and the tricks. Returns how many chains cleared. */
int service_cook(Kitchen *kitchen, EventList *events);

/* Restocks the board and, unless the game has just ended, moves the zombies. */
void service_walk(Kitchen *kitchen, EventList *events);

/* A whole tick of a game of endless waves. */
void service_tick_waves(Kitchen *kitchen, EventList *events);

/* door.c: who comes, and when a night or wave ends. */

void door_begin_wave(Kitchen *kitchen, int wave);

/* A tick of the door, in one of three ways. The first lets in those who are due, and leaves it to
 * the mode to say when they are. The second follows the shift, and returns whether its last
 * customer has gone. The third goes on from shift to shift, with a break between. */
void door_let_in(Kitchen *kitchen, EventList *events);
bool door_run_shift(Kitchen *kitchen, EventList *events);
void door_run_waves(Kitchen *kitchen, EventList *events);

/* Guesses for kitchen_next_customer: who would come in now, and who will by the shift. */
int door_next_in_line(const Kitchen *kitchen);
int door_next_customer(const Kitchen *kitchen);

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

/* boosts.c */

void boosts_open_boxes(Kitchen *kitchen, Cells boxes, EventList *events);
void boosts_use(Kitchen *kitchen, int boost, int aim, EventList *events);

#endif
