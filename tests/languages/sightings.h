/* Each text that the game has drawn, traced back to the keys that it was made from. */
#ifndef TESTS_LANGUAGES_SIGHTINGS_H
#define TESTS_LANGUAGES_SIGHTINGS_H

#include "catalogue.h"
#include "platform/draw.h"

typedef struct Sightings Sightings;

/* The catalogue is borrowed. */
Sightings *sightings_new(Catalogue *catalogue);
void sightings_free(Sightings *sightings);

/* Different keys can have the same words, so a key counts as seen only while it is expected. */
void sightings_expect(Sightings *sightings, const char *key);
void sightings_expect_nothing(Sightings *sightings);

/* Complains of a text, under the key that it was made from. */
void sightings_blame(Sightings *sightings, const char *text, const char *fault);

/* Notes a text, and complains if it overflows or can't be read. Returns whether it is the first
 * sighting of some key. */
bool sightings_add(Sightings *sightings, Canvas *canvas, const char *text, Box box,
                   TextStyle style);

/* The same for a text that is drawn in parts, each of which is measured. */
bool sightings_add_unmeasured(Sightings *sightings, const char *text);

/* Whether one of the catalogue's keys has been seen in any plural form, or has no words to see. */
bool sightings_have(const Sightings *sightings, const char *key);

#endif
