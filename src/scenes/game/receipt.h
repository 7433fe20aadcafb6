/* The till receipt that a game's result is printed on, and the lines that a mode can print on it.
 */
#ifndef SCENES_RECEIPT_H
#define SCENES_RECEIPT_H

#include "play/game.h"
#include "view/frontend.h"

/* Seconds from the start of printing. */
#define RECEIPT_PRINTED 0.7f
#define RECEIPT_COUNTED 1.4f
#define RECEIPT_STAR_GAP 0.3f

/* Left blank for a high score, or for the result to be copied. */
#define RECEIPT_FOOT ((Box){66, 356, 188, 24})

/* Draws it as it is `age` seconds after it began to print. */
void receipt_draw(Frontend *frontend, const GameResult *result, float age);

typedef struct Printer {
    Frontend *frontend;
    float y;
    float age;
} Printer;

/* Each of these moves down the paper. A `key` is a text's. */
Box receipt_line(Printer *printer, float height);
void receipt_rule(Printer *printer);
void receipt_centred(Printer *printer, const char *words, float height, TextStyle style);
void receipt_note(Printer *printer, const char *words);
void receipt_row(Printer *printer, const char *icon, const char *key, Phrase figure);
void receipt_count(Printer *printer, const char *icon, const char *key, int count);
void receipt_total(Printer *printer, const char *icon, const char *key, int total);

/* Points, time, counts and any build; what this game made, in the largest figure; what the wallet
 * holds, in small print; and a last word. */
void receipt_service(Printer *printer, const GameResult *result);
void receipt_money(Printer *printer, const GameResult *result);
void receipt_wallet(Printer *printer, const GameResult *result);
void receipt_farewell(Printer *printer, const GameResult *result);

/* An empty star, and if the payout has star number `index`, a full one stamped on it in its turn.
 */
void receipt_stamp_star(const Printer *printer, Vec at, float size, const Payout *payout,
                        int index);

#endif
