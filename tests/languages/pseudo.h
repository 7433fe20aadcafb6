/* A language made from English by writing it in other letters: "Play" is "Ρłàý". Whatever is then
 * drawn in plain Latin letters can't have come from the language files. */
#ifndef TESTS_LANGUAGES_PSEUDO_H
#define TESTS_LANGUAGES_PSEUDO_H

#include <stdbool.h>

/* Writes FOLDER/text, in which it has the place of English. */
void pseudo_write(const char *assets, const char *folder);

/* Whether a text has a plain Latin word of two letters or more, other than those of `allowed`,
 * which ends with NULL, and a row of Ws, which is what the widest names are. */
bool has_plain_words(const char *text, const char *const *allowed);

#endif
