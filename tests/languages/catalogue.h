/* One language's files as they are, with no English beneath them, and the complaints about them. */
#ifndef TESTS_LANGUAGES_CATALOGUE_H
#define TESTS_LANGUAGES_CATALOGUE_H

#include "text/language.h"

#include <jansson.h>

typedef struct Catalogue {
    Language language;
    json_t *texts;      /* by whole key, such as "pause.resume" */
    json_t *complaints; /* each is a member's name, so that none is made twice */
} Catalogue;

/* A file that is missing or broken is complained of, and passed over. */
Catalogue catalogue_load(const char *assets, const Language *language);
void catalogue_free(Catalogue *catalogue);

/* Adds "assets/text/CODE/GROUP.json: MEMBER: ...", or with a NULL key just the words. */
void complain(Catalogue *catalogue, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);

/* A key without its plural suffix, and that suffix; or the key as it is, and PLURAL_COUNT. */
Phrase key_stem(const char *key, Plural *form);

#endif
