/* The languages of assets/text/languages.json, and how each writes numbers and dates. */
#ifndef TEXT_LANGUAGE_H
#define TEXT_LANGUAGE_H

#include "base/problem.h"
#include "store/settings.h"
#include "text/phrase.h"
#include "text/plural.h"

enum { MAX_LANGUAGES = 32 };

#define ENGLISH "en"

typedef struct Language {
    char code[LANGUAGE_CODE_SIZE]; /* such as "pt-BR", which names its folder too */
    char name[64];                 /* in the language itself */
    PluralRules plurals;
    char thousands[8], decimal[8]; /* separators */
    int minimum_grouping; /* the digits that must come before a separator: with 2, "1234" */
    char date[32];        /* for phrase_date */
} Language;

/* English is the first. */
typedef struct Languages {
    Language of[MAX_LANGUAGES];
    int count;
} Languages;

/* Those that are listed and have a folder. */
bool languages_load(Languages *languages, const char *assets, Problem *problem);

/* The one with this code. A problem lists the choices. */
const Language *language_find(const Languages *languages, const char *code, Problem *problem);

/* The best for someone who reads `locales`, such as "pt_PT,en", in that order; or else English. */
const Language *language_for_locales(const Languages *languages, const char *locales);

/* The pictures are lettered in English, so any other language needs captions for them. */
bool language_is_english(const Language *language);

/* 12450 as "12,450" or "12.450". */
Phrase language_number(const Language *language, int number);

/* 25 as "2.5" or "2,5", and 30 as "3". It is not negative. */
Phrase language_tenths(const Language *language, int tenths);

#endif
