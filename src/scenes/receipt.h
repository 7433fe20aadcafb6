/* The till receipt that a game's result is printed on. */
#ifndef SCENES_RECEIPT_H
#define SCENES_RECEIPT_H

#include "game.h"
#include "view/frontend.h"

/* Seconds from the start of printing. */
#define RECEIPT_PRINTED 0.7f
#define RECEIPT_COUNTED 1.4f
#define RECEIPT_STAR_GAP 0.3f

/* Left blank for a high score, or for the day's result to be copied. */
#define RECEIPT_FOOT ((Box){66, 356, 188, 24})

/* Draws it as it is `age` seconds after it began to print. */
void receipt_draw(Frontend *frontend, const Result *result, float age);

/* How many stars are stamped on it. */
int receipt_stars(const Result *result);

#endif
