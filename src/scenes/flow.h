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

void flow_watch(App *app, const Recording *verified);

/* Ends the game in progress at the player's wish. */
void flow_give_up(App *app);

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

#endif
