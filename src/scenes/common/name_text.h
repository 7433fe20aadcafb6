/* A player's name as text: whole UTF-8 characters that the font can show. */
#ifndef SCENES_NAME_TEXT_H
#define SCENES_NAME_TEXT_H

#include "store/profile.h"
#include "view/frontend.h"

typedef struct Name {
    char text[NAME_SIZE];
} Name;

/* Takes the first character of a text, and moves past it. At the end it is empty. */
Name name_take(const char **text);

/* In characters. */
int name_length(const Name *name);

/* Adds those characters that can be shown and that there is room for, but no space at the start or
 * after another. Returns whether any was added. */
bool name_append(Name *name, Canvas *canvas, const char *text);

/* Removes the last character of any text, if there is one. */
void name_erase(char *text);

/* Removes a space from the end. */
void name_trim(char *text);

/* A stored name, with a question mark for each character that the font lacks. If that leaves
 * nothing to read, it is the name for the unnamed. */
Name name_shown(const Frontend *frontend, const char *stored);

#endif
