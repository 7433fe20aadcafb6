/* Walking, cutting and normalising UTF-8, over utf8proc. Any bytes are safe: one that is not UTF-8
 * counts as a character of its own.
 *
 * A character is a code point. A letter is what a reader takes for one: a character with any marks
 * that follow it, or an emoji of several. */
#ifndef STORE_UNICODE_H
#define STORE_UNICODE_H

#include <stdbool.h>
#include <stddef.h>

enum { NOT_UTF8 = -1 };

/* Returns the first character or NOT_UTF8, and moves past it. At the end it returns 0 and stays. */
int unicode_take(const char **text);

/* The bytes in the byte order mark that some editors begin a file with, or 0 if it has none. */
size_t unicode_preamble_size(const char *bytes, size_t size);

/* In characters. */
int unicode_length(const char *text);

/* The bytes in the first `count` characters, or in all if there are fewer. */
size_t unicode_size_of(const char *text, int count);

/* The bytes in as many whole characters as fit in `room` bytes. */
size_t unicode_size_within(const char *text, size_t room);

/* The bytes in the first letter. */
size_t unicode_letter_size(const char *text);

/* Where the last letter starts, or the text itself if it is empty. */
char *unicode_last_letter(char *text);

/* False for NOT_UTF8, and for whatever controls a terminal, breaks a line or turns text round. */
bool unicode_is_plain(int character);

/* Whether it combines with the character before it, as an accent does. */
bool unicode_is_mark(int character);

/* A space of any width, a tab or a line break. */
bool unicode_is_space(int character);

/* Composes each letter (NFC), so that "e" and a diaeresis become "ë". The few letters that this
 * would lengthen are left as they are, so a text that kept to a limit still does. */
void unicode_normalise(char *text);

#endif
