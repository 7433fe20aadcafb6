/* Drawing words that came from a file or another player, and so may hold anything. */
#ifndef VIEW_LEGIBLE_H
#define VIEW_LEGIBLE_H

#include "view/frontend.h"

/* What is drawn for whatever the font lacks. */
#define STAND_IN "□"

/* One line that the font can show, with a STAND_IN for each letter that it can't, and for each
 * control. A letter that lacks only its marks keeps its base. This is for drawing: the words
 * themselves are what is saved and sent. */
Phrase legible(Canvas *canvas, const char *words);

/* The same for a name, or `otherwise` if it is nothing but spaces. */
Phrase legible_or(Canvas *canvas, const char *name, const char *otherwise);

/* Draws one line, cut short if it would not fit even at the smallest size. */
void legible_draw(Canvas *canvas, Phrase words, Box box, TextStyle style);

#endif
