/* Everything that the game says. The key "pause.resume" is the member "resume" of the file
 * assets/text/en/pause.json; assets/text/index.json lists the files. */
#ifndef STORE_TEXTS_H
#define STORE_TEXTS_H

#include "base/problem.h"

#include <stddef.h>

typedef struct Texts Texts;

/* A text with its blanks filled in, cut at a whole character if it is too long. */
typedef struct Phrase {
    char text[320];
} Phrase;

Texts *texts_load(const char *assets, Problem *problem);
void texts_free(Texts *texts);

/* Has the members of one file, whose names are whole keys, take the place of those keys' texts. */
void texts_prefer(Texts *texts, const char *file);

/* The text for a key, valid as long as `texts`. For an unknown key it is a lone U+FFFD, which the
 * font lacks, so that the gap shows up as a drawing fault. */
const char *text_get(const Texts *texts, const char *key);
bool text_exists(const Texts *texts, const char *key);

/* The same for a key made as printf would, from ids and numbers: text_of(t, "shop.%s_note", id). */
const char *text_of(const Texts *texts, const char *key_format, ...) PRINTF_LIKE(2, 3);

/* Puts `first` and `second`, either of which may be NULL, in place of {1} and {2} in a text. They
 * are copied as they are, never read as a pattern. */
Phrase phrase_fill(const char *text, const char *first, const char *second);

/* A text that has no blanks, or any words as they are. */
static inline Phrase phrase_of(const char *words)
{
    return phrase_fill("{1}", words, NULL);
}

/* 12450 as "12,450". */
Phrase phrase_number(int number);

/* A number of ticks as "3:07", or "1:03:07" from an hour up. */
Phrase phrase_time(int ticks);

/* A day, counted from 1 January 1970, as "2027-01-31". */
Phrase phrase_date(int day);

#endif
