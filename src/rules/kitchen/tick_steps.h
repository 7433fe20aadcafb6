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

/* How many waves past Waves.overtime this one is, or 0. */
int door_overtime(const Kitchen *kitchen);

/* See Shift for the units. */
typedef struct Arrival {
    int type, pace, extra_dish;
} Arrival;

/* Lets a zombie in, and takes his order. There must be room. */
Zombie *door_admit(Kitchen *kitchen, Arrival arrival, EventList *events);

/* Counts the doorway's wait down, and returns whether someone can come in on this tick. */
bool door_opens(Kitchen *kitchen);

/* Brings the next arrival forward if the lane is all but empty. */
void door_hurry(Kitchen *kitchen);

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
    tally->score = capped_sum(tally->score, points, MAX_SCORE);
}

/* serving.c: from a chain to a paid bill. */

static inline Pot pot_of(const Cleared *cleared, int points)
{
    return (Pot){cleared->chain.part, cells_count(cleared->chain.cells), points, cleared->swap != 0,
                 cleared->seasoned};
}

/* Scores a chain and serves it, at once unless the chef is flustered. */
void serving_cook(Kitchen *kitchen, Cleared cleared, EventList *events);

/* The front-most zombie who would take a pot, or NULL. */
Zombie *serving_customer(Kitchen *kitchen, Pot pot);

/* Throws the portions of a pot that has a customer. */
void serving_dish_up(Kitchen *kitchen, Pot pot, EventList *events);

/* Throws a burst's portions, by part, for as long as anyone wants one. */
void serving_share_out(Kitchen *kitchen, int portions[PART_COUNT], bool seasoned,
                       EventList *events);

/* Throws so many customers, from the front, the next thing on their orders. */
void serving_treat(Kitchen *kitchen, int customers, EventList *events);

/* Throws one plain portion to whoever wants the part. Returns false if nobody does. */
bool serving_offer(Kitchen *kitchen, Kind part, EventList *events);

/* The front-most zombie who wants a part, however big a chain he would need; or NULL. */
Zombie *serving_first_wanting(Kitchen *kitchen, Kind part);

void serving_set_streak(Kitchen *kitchen, int streak, EventList *events);
void serving_tick(Kitchen *kitchen, EventList *events);

/* fluster.c */

/* Flusters a chef who has gone too long without a chain, or without one that was ordered. */
void fluster_note_swap(Kitchen *kitchen, Cells swapped, EventList *events);

/* hot_plate.c */

void hot_plate_keep(Kitchen *kitchen, Pot pot, EventList *events);

/* Keeps a spare portion, if a gadget allows it and there is none of that part yet. */
void hot_plate_keep_leftover(Kitchen *kitchen, Kind part, EventList *events);
void hot_plate_tick(Kitchen *kitchen, EventList *events);

/* spices.c */

/* Counts the Doubles in a harvest, and hands out the spices that it has earned. */
void spices_reward(Kitchen *kitchen, const Harvest *harvest, EventList *events);

/* For the tile that lands in `cell`; see worktop_owe. A flustered chef earns none. */
void spices_earn(Kitchen *kitchen, Spice spice, int cell, Cells earner, EventList *events);

/* Takes tiles for a gadget, as a burst would. */
void spices_take(Kitchen *kitchen, Cells cells, int centre, EventList *events);

/* Sets off the worktop's sparks. */
void spices_go_off(Kitchen *kitchen, EventList *events);

/* gadgets/effects.c and gadgets/offers.c */

/* What set a gadget off, as far as it has a part or a place. */
typedef struct Cause {
    Kind part;
    Cells cells;
    int cell;
} Cause;

#define NO_CAUSE ((Cause){KIND_EMPTY, 0, NO_CELL})

void gadgets_trigger(Kitchen *kitchen, Triggers triggers, Cause cause, EventList *events);

/* Reports that a perk has made a difference: any gadget's, or unless KIND_EMPTY that for a part. */
void gadgets_show(const Kitchen *kitchen, Effect perk, Kind part, Cells cells, EventList *events);

/* Before a swap is counted, and after a chain is cooked. */
void gadgets_note_swap(Kitchen *kitchen);
void gadgets_note_chain(Kitchen *kitchen, const Cleared *cleared, Cells shells, bool ordered,
                        EventList *events);

/* As a wave's shift is chosen, and on its first tick. */
void gadgets_set_out(Kitchen *kitchen);
void gadgets_begin_wave(Kitchen *kitchen, EventList *events);

void offers_make(Kitchen *kitchen);
void offers_shelve(Kitchen *kitchen, int gadget, ShelfSpot spot);

/* match/rivalry.c: gate-crashers. Outside a Cook-off no feat spreads any rumour. */

void rivalry_spread(Kitchen *kitchen, int rumour);

/* Turns the tick's rumour into gate-crashers, who cancel the kitchen's own queue or else leave. */
void rivalry_answer(Kitchen *kitchen, EventList *events);

void rivalry_receive(Kitchen *kitchen, int from, int crashers, EventList *events);

/* Counts the queue's waits down. Returns whether its first is ready to come in. */
bool rivalry_wait(Rivalry *rivalry);

/* Takes the first out of the queue. */
Crasher rivalry_next(Rivalry *rivalry);

/* weapon.c */

void weapon_press(Kitchen *kitchen, EventList *events);
void weapon_release(Kitchen *kitchen, EventList *events);
void weapon_collect(Kitchen *kitchen, Cells shells, EventList *events);
void weapon_load(Kitchen *kitchen, EventList *events); /* one shell, from nowhere */
void weapon_tick(Kitchen *kitchen, EventList *events);

/* tricks.c: what bosses and the night's twists do to the board. */

void tricks_tick(Kitchen *kitchen, EventList *events);

/* boosts.c */

void boosts_open_boxes(Kitchen *kitchen, Cells boxes, EventList *events);
void boosts_use(Kitchen *kitchen, int boost, int aim, EventList *events);

#endif
