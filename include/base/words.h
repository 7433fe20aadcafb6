/* Reading single words: numbers, and choices from a list that ends with NULL. */
#ifndef BASE_WORDS_H
#define BASE_WORDS_H

#include "base/problem.h"

#include <stdint.h>

/* Digits only, in base 10 or 16: no sign, no spaces and nothing left over. */
bool word_to_u64(const char *word, int base, uint64_t *value);

/* Decimal digits after an optional minus sign, from `low` to `high`. */
bool word_to_int(const char *word, int low, int high, int *value);

/* Finds a word's index. A problem quotes the word and lists the choices. */
bool word_choose(const char *word, const char *const *choices, int *index, Problem *problem);

int word_count(const char *const *choices);

/* The word at an index; NULL if there is none there, or no list. */
const char *word_at(const char *const *choices, int index);

#endif
