/* Which screen follows which. Those that take only the app can serve as a Next. */
#ifndef SCENES_FLOW_H
#define SCENES_FLOW_H

#include "scenes.h"

/* flow.c */

void flow_title(App *app);
void flow_quit(App *app);

/* Goes straight into play, as --mode does. A game that was left unfinished is resumed instead. */
void flow_launch(App *app, Ticket ticket);

/* Begins a game from app->ticket, with a new board unless the ticket has a seed. */
void flow_begin(App *app, Opening opening);
void flow_retry(App *app);

/* A ticket for the player's own game. */
Ticket flow_ticket(Mode mode, int night);

/* Resumes the unfinished game of app->ticket's mode. */
void flow_resume(App *app);

/* Enters a game that is over or given up into the profile, keeps its replay, and saves. */
Result flow_finish(App *app, Game *game);

/* Ends the game in progress at the player's wish. */
void flow_give_up(App *app);

/* Begins app->ticket's game, or offers to continue one of its mode that was left unfinished. */
void flow_offer(App *app);

/* The title's Arcade button. */
void flow_arcade(App *app);

/* Offers the shop between waves. */
void flow_wave_break(App *app);

/* Saves a purchase, and between waves brings it into the kitchen. */
void flow_purchased(App *app);

/* flow_story.c */

/* The title's Story button. */
void flow_story(App *app);

/* Asks for a difficulty, after a warning if there is a story to lose. */
void flow_new_story(App *app);

void flow_map(App *app);

/* Plays a night of the player's story, after its boss's scene if it has one. */
void flow_night(App *app, int night);

/* After a won night: the next one, or after the last the closing. */
void flow_next_night(App *app);

/* flow_specials.c */

void flow_specials(App *app);
void flow_truck(App *app);
void flow_daily(App *app);
void flow_cold_storage(App *app);

/* Plays one of Cold Storage's puzzles, numbered from 1. */
void flow_puzzle(App *app, int number);
void flow_next_puzzle(App *app);
void flow_own_puzzle(App *app);

/* The first puzzle not yet solved, or else the first. */
int flow_open_puzzle(const App *app);

/* The sheet for a puzzle's number, where 0 is the player's own. */
const PuzzleSheet *flow_sheet(const App *app, int number);

/* Loads a replay and plays it through. If it loads but differs, `status` is EXIT_CHECK_FAILED. The
 * caller frees `replay` either way. */
bool flow_load_replay(const char *path, Recording *replay, int *status, Problem *problem);

/* Whether the replay for a hash, or LAST_GAME, is kept; and showing it over the top scene. */
bool flow_can_watch(const App *app, uint64_t hash);
void flow_watch(App *app, uint64_t hash);

/* Opens a replay or a puzzle that was dropped on the window. */
void flow_open_file(App *app, const char *path);

#endif
