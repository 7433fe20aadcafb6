/* Finds texts that are drawn over one another, though each may fit its own box. */
#ifndef TESTS_LANGUAGES_OVERLAPS_H
#define TESTS_LANGUAGES_OVERLAPS_H

#include "platform/draw.h"

typedef struct Overlaps Overlaps;

Overlaps *overlaps_new(void);
void overlaps_free(Overlaps *overlaps);

/* For each text that a TextWatcher sees, while frames are unpainted. */
void overlaps_note(Overlaps *overlaps, Canvas *canvas, const char *text, Box box, TextStyle style);

typedef void OverlapReport(void *data, const char *under, const char *over);

/* Reports each pair of texts in the last frame whose letters meet, with no panel between them. */
void overlaps_find(const Overlaps *overlaps, const Canvas *canvas, OverlapReport *report,
                   void *data);

#endif
