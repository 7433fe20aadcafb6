/* What tells the seats of a Cook-off apart. Each has a shape and a number as well as a colour. */
#ifndef VIEW_SEATS_H
#define VIEW_SEATS_H

#include "rules/match.h"
#include "view/puppet.h"

#define SEAT_PLATE_HEIGHT 24.0f

Colour seat_colour(int seat);

/* `piece` is "plate", "badge" or "ring". */
ArtName seat_art(int seat, const char *piece);

/* What the gate-crashers that a seat sends wear, and the head of one. */
ArtName seat_hat(int seat);
ArtName seat_crasher(int seat);

/* His own, made legible, or else his boss's, or else "Chef 2". */
Phrase seat_name(const Frontend *frontend, const MatchSetup *setup, int seat);

/* The same for one who is no boss, before there is a match. */
Phrase seat_chef_name(const Frontend *frontend, const char *name, int seat);

/* A text with his seat_name in place of {1}. */
Phrase say_of_seat(const Frontend *frontend, const char *key, const MatchSetup *setup, int seat);

/* His number on his shape, about 20 across. */
void seat_draw_badge(Canvas *canvas, int seat, Vec centre);

/* A bar in his colour, SEAT_PLATE_HEIGHT high. */
void seat_draw_plate(Canvas *canvas, int seat, Box box);

/* A star for each round that it takes to win, around `centre`. The latest is drawn with `look`. */
void seat_draw_wins(Canvas *canvas, int wins, Vec centre, Look look);

/* Draws the chef, or the boss who is cooking in his place and with his tools. */
void seat_draw_cook(const Frontend *frontend, const MatchSetup *setup, int seat, const Puppet *chef,
                    const Pose *pose, Vec feet);

#endif
