#include "file_check.h"

#include <string.h>

enum { COUNT_BLANK = 1, COUNTS_TRIED = 200 };

static const char *text_in(const Catalogue *catalogue, const char *key)
{
    return json_string_value(json_object_get(catalogue->texts, key));
}

static Phrase form_key(const char *stem, Plural form)
{
    return phrase_fill("{1}_{2}", stem, PLURAL_NAMES[form]);
}

static bool is_counted(const Catalogue *english, const char *stem)
{
    return text_in(english, form_key(stem, PLURAL_ONE).text) != NULL &&
           text_in(english, form_key(stem, PLURAL_OTHER).text) != NULL;
}

/* A bit for each blank; bit 0 stands for a brace that is part of none. */
static unsigned blanks_in(const char *text)
{
    unsigned blanks = 0;
    for (text = strpbrk(text, "{}"); text != NULL; text = strpbrk(text, "{}")) {
        int blank = blank_at(text);
        blanks |= 1U << blank;
        text += blank > 0 ? strlen("{1}") : 1;
    }
    return blanks;
}

/* Such a form may spell its number out. Russian's "one", which is for 21 too, may not. */
static bool is_for_one_count(const Language *language, Plural form)
{
    int counts = 0;
    for (int count = 0; count < COUNTS_TRIED; count++) {
        counts += plural_of(&language->plurals, count) == form;
    }
    return counts == 1;
}

static void check_text(Catalogue *catalogue, const char *key, const char *model, bool needs_count)
{
    const char *text = text_in(catalogue, key);
    if (text == NULL || (text[0] == '\0' && model[0] != '\0')) {
        complain(catalogue, key, "is missing");
        return;
    }
    if (strlen(text) >= PHRASE_SIZE) {
        complain(catalogue, key, "is over %d bytes long", PHRASE_SIZE - 1);
    }
    unsigned wanted = blanks_in(model);
    unsigned found = blanks_in(text);
    if (found & 1U) {
        complain(catalogue, key, "has a brace that is not part of a blank such as {1}");
    }
    for (int blank = 1; blank <= MAX_BLANKS; blank++) {
        if (found & ~wanted & 1U << blank) {
            complain(catalogue, key, "has {%d}, which the English has not", blank);
        } else if ((wanted & ~found & 1U << blank) && (needs_count || blank != COUNT_BLANK)) {
            complain(catalogue, key, "lacks {%d}", blank);
        }
    }
}

static void check_forms(Catalogue *catalogue, const char *stem, const char *model)
{
    const Language *language = &catalogue->language;
    for (Plural form = 0; form < PLURAL_COUNT; form++) {
        Phrase key = form_key(stem, form);
        if (plural_exists(&language->plurals, form)) {
            check_text(catalogue, key.text, model, !is_for_one_count(language, form));
        } else if (text_in(catalogue, key.text) != NULL) {
            complain(catalogue, key.text, "is a plural form that %s doesn't have", language->name);
        }
    }
}

void check_keys(Catalogue *catalogue, const Catalogue *english)
{
    const char *key;
    json_t *text;
    Plural form;
    json_object_foreach(english->texts, key, text)
    {
        Phrase stem = key_stem(key, &form);
        if (form == PLURAL_COUNT || !is_counted(english, stem.text)) {
            check_text(catalogue, key, json_string_value(text), true);
        } else if (form == PLURAL_OTHER) {
            check_forms(catalogue, stem.text, json_string_value(text));
        }
    }
    json_object_foreach(catalogue->texts, key, text)
    {
        Phrase stem = key_stem(key, &form);
        if (text_in(english, key) == NULL &&
            (form == PLURAL_COUNT || !is_counted(english, stem.text))) {
            complain(catalogue, key, "is not a key of the English");
        }
    }
}

static void check_characters(Catalogue *catalogue, Canvas *canvas, const char *key,
                             const char *text)
{
    if (draw_can_show(canvas, text)) {
        return;
    }
    while (text[0] != '\0') {
        Phrase character = phrase_start(text, 1);
        if (!draw_can_show(canvas, character.text)) {
            complain(catalogue, key, "the font lacks \"%s\"", character.text);
        }
        text += strlen(character.text);
    }
}

void check_glyphs(Catalogue *catalogue, Canvas *canvas)
{
    const char *key;
    json_t *text;
    json_object_foreach(catalogue->texts, key, text)
    {
        check_characters(catalogue, canvas, key, json_string_value(text));
    }
}
