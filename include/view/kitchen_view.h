/* The play screen: draws a kitchen, and turns its events into animation and sound. It only ever
 * reads the kitchen. */
#ifndef VIEW_KITCHEN_VIEW_H
#define VIEW_KITCHEN_VIEW_H

#include "rules/career.h"
#include "rules/match.h"
#include "view/hand.h"

#define ENDING_SECONDS 2.4f /* for which a finished game is worth watching */

typedef struct KitchenView KitchenView;

/* `hand` is NULL when a bot or a replay is playing. With `teaching`, a coach shows the first few
 * moves. The frontend, kitchen and hand must outlive the view. */
KitchenView *kitchen_view_open(Frontend *frontend, const Kitchen *kitchen, Hand *hand,
                               bool teaching);
void kitchen_view_close(KitchenView *view);

/* Call after each tick of the kitchen, with that tick's events. */
void kitchen_view_tick(KitchenView *view, const EventList *events);

/* Call once a frame. `between` is how far, from 0 to 1, the clock is toward the next tick. */
void kitchen_view_update(KitchenView *view, float seconds, float between);

void kitchen_view_draw(KitchenView *view);

/* Only the room and the orders: all that is in WALK_BOX. */
void kitchen_view_draw_walk(KitchenView *view);

/* Says whose kitchen of a Cook-off it is. The match must outlive the view. */
void kitchen_view_set_seat(KitchenView *view, const Match *match, int seat);

/* Spares the player reminders of what this career shows that he knows. It must outlive the view. */
void kitchen_view_set_career(KitchenView *view, const Career *career);

/* Points out a move in a puzzle, until the next one is made. */
void kitchen_view_suggest(KitchenView *view, PuzzleMove move);

/* Shows words on the sign in the kerb for a while. */
void kitchen_view_tell(KitchenView *view, const char *words);

/* Says whether a turn-by-turn game is waiting for the player to move. */
void kitchen_view_set_waiting(KitchenView *view, bool waiting);

/* Whether the coach is waiting for a first move, and would like the zombie to wait too. */
bool kitchen_view_is_waiting(const KitchenView *view);

/* How near the chef is to being bitten, from 0 to 1. */
float kitchen_view_danger(const KitchenView *view);

/* The name of the track that suits the game as it stands. */
const char *kitchen_view_music(const Kitchen *kitchen);

#endif
