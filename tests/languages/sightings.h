/* Each text that the game has drawn, traced back to the keys that it was made from. */
#ifndef TESTS_LANGUAGES_SIGHTINGS_H
#define TESTS_LANGUAGES_SIGHTINGS_H

#include "catalogue.h"
#include "platform/draw.h"

typedef struct Sightings Sightings;

/* The catalogue is borrowed. */
Sightings *sightings_new(Catalogue *catalogue);
void sightings_free(Sightings *sightings);

/* Notes a text, and complains if it overflows or can't be read. Returns whether it is the first
 * sighting of some key. */
bool sightings_add(Sightings *sightings, Canvas *canvas, const char *text, Box box,
                   TextStyle style);

/* Whether a key has been seen, in any of its plural forms. */
bool sightings_have(const Sightings *sightings, const char *key);

#endif
