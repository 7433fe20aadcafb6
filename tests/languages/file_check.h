/* What can be told of a language from its files alone. */
#ifndef TESTS_LANGUAGES_FILE_CHECK_H
#define TESTS_LANGUAGES_FILE_CHECK_H

#include "catalogue.h"
#include "platform/draw.h"

/* Complains of each key or plural form that is missing or unknown, and of each wrong blank. */
void check_keys(Catalogue *catalogue, const Catalogue *english);

/* Complains of each character that the font lacks. */
void check_glyphs(Catalogue *catalogue, Canvas *canvas);

#endif
