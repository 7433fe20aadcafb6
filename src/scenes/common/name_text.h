/* A player's name as it is typed and shown. */
#ifndef SCENES_NAME_TEXT_H
#define SCENES_NAME_TEXT_H

#include "store/profile.h"
#include "view/frontend.h"

typedef enum Refusal {
    REFUSAL_NONE,
    REFUSAL_UNDRAWABLE,
    REFUSAL_NO_ROOM, /* past NAME_LENGTH */
} Refusal;

/* Adds the letters that the font has and that there is room for, composed, so that an accent joins
 * the letter before it. Any kind of space is a plain one, and is passed over at the start or after
 * another. Returns why the last letter to be refused was. */
Refusal name_append(Phrase *name, Canvas *canvas, const char *text);

/* Removes a space from the end. */
void name_trim(char *text);

/* A stored name made legible, or the name for the unnamed. */
Phrase name_shown(const Frontend *frontend, const char *stored);

#endif
