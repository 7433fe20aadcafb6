/* A mode's card in the Specials menu. */
#ifndef SCENES_POSTCARD_H
#define SCENES_POSTCARD_H

#include "view/acting.h"

/* One of the two things written along a card's foot. Without an icon, it is left out. */
typedef struct Footnote {
    const char *icon;
    Phrase words;
} Footnote;

typedef struct Postcard {
    const char *title, *backdrop, *icon;
    const char *tool; /* in the chef's hand */
    Pose (*act)(float time);
    Phrase line;
    Phrase countdown; /* under the line; may be empty */
    Footnote left, right;
    bool shows_unfinished; /* a game left part-way is noted in place of `right` */
} Postcard;

#endif
