/* Texts with their blanks filled in. Nothing here depends on the language. */
#ifndef TEXT_PHRASE_H
#define TEXT_PHRASE_H

#include <stdbool.h>
#include <stddef.h>

/* A phrase has room for a paragraph in an alphabet of two bytes a letter. */
enum { PHRASE_SIZE = 768, MAX_BLANKS = 6 };

/* Cut at a whole character if it is too long. */
typedef struct Phrase {
    char text[PHRASE_SIZE];
} Phrase;

/* What goes in place of {1}, {2} and so on. Each is copied as it is, never read as a pattern, and
 * a NULL leaves nothing. */
typedef struct Blanks {
    const char *of[MAX_BLANKS];
} Blanks;

#define BLANKS(...) ((Blanks){{__VA_ARGS__}})

/* The number of the blank that a text starts with, or 0. */
int blank_at(const char *text);

Phrase phrase_fill_all(const char *text, Blanks blanks);

static inline Phrase phrase_fill(const char *text, const char *first, const char *second)
{
    return phrase_fill_all(text, BLANKS(first, second));
}

/* A text that has no blanks, or any words as they are. */
static inline Phrase phrase_of(const char *words)
{
    return phrase_fill("{1}", words, NULL);
}

/* Adds as many whole characters as fit. Returns whether all did. */
bool phrase_append(Phrase *phrase, const char *text, size_t length);

/* The first so many characters. */
Phrase phrase_start(const char *text, int characters);

/* Bare digits, for a number that never reaches a thousand, such as a seat's or a night's. */
Phrase phrase_digits(int number);

/* A number of ticks as "3:07", or "1:03:07" from an hour up. */
Phrase phrase_time(int ticks);

/* A day, counted from 1 January 1970, by a pattern such as "dd.MM.yyyy". A run of d, M or y is
 * the day, month or year in at least that many digits. */
Phrase phrase_date(const char *pattern, int day);

/* The pattern for a date in a file, or in its name. */
#define ISO_DATE "yyyy-MM-dd"

/* An ISO_DATE by another pattern. Any other words are left as they are. */
Phrase phrase_redate(const char *pattern, const char *iso);

#endif
