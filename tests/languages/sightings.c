#include "sightings.h"

#include "base/memory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST_BLANK = 3 };

/* What a key may look like on the screen: its text or one line of it, perhaps in capitals. */
typedef struct Pattern {
    const char *key;
    char *text;
} Pattern;

struct Sightings {
    Catalogue *catalogue;
    Pattern *patterns;
    int count, capacity;
    json_t *measured; /* a set of texts, each with its box and style */
    json_t *traced;   /* for each text, the set of keys in it */
    json_t *asked;    /* a set, of the keys that the game has looked up lately */
    json_t *seen;     /* a set, of those that were then drawn */
    json_t *stems;    /* the same, without their plural suffixes */
};

static void add_to_set(json_t *set, const char *name)
{
    json_object_set_new_nocheck(set, name, json_null());
}

static bool is_in_set(const json_t *set, const char *name)
{
    return json_object_get(set, name) != NULL;
}

static void add_pattern(Sightings *sightings, const char *key, const char *text, size_t length)
{
    Pattern pattern = {key, memory_new(length + 1)};
    memcpy(pattern.text, text, length);
    sightings->patterns = memory_make_room(sightings->patterns, sizeof pattern, sightings->count,
                                           &sightings->capacity);
    sightings->patterns[sightings->count++] = pattern;
}

static void add_patterns(Sightings *sightings, const char *key, const char *text)
{
    add_pattern(sightings, key, text, strlen(text));
    bool has_lines = strchr(text, '\n') != NULL;
    for (; has_lines && text[0] != '\0'; text += strspn(text, "\n")) {
        size_t length = strcspn(text, "\n");
        add_pattern(sightings, key, text, length);
        text += length;
    }
}

Sightings *sightings_new(Catalogue *catalogue)
{
    Sightings *sightings = memory_new(sizeof *sightings);
    *sightings = (Sightings){catalogue,
                             .measured = json_object(),
                             .traced = json_object(),
                             .asked = json_object(),
                             .seen = json_object(),
                             .stems = json_object()};
    const char *key;
    json_t *text;
    json_object_foreach(catalogue->texts, key, text)
    {
        add_patterns(sightings, key, json_string_value(text));
    }
    return sightings;
}

void sightings_free(Sightings *sightings)
{
    for (int i = 0; i < sightings->count; i++) {
        free(sightings->patterns[i].text);
    }
    free(sightings->patterns);
    json_decref(sightings->measured);
    json_decref(sightings->traced);
    json_decref(sightings->asked);
    json_decref(sightings->seen);
    json_decref(sightings->stems);
    free(sightings);
}

/* NOLINTBEGIN(misc-no-recursion): blanks hold texts with blanks, to DEEPEST_BLANK. */
static void trace(const Sightings *sightings, const char *text, int depth, json_t *keys);

/* Whether a text is a pattern with its blanks filled. If so, what fills them is traced too. */
static bool match(const Sightings *sightings, const char *pattern, const char *text, int depth,
                  json_t *keys)
{
    for (; pattern[0] != '{' || blank_at(pattern) == 0; pattern++, text++) {
        if (pattern[0] != text[0] || text[0] == '\0') {
            return pattern[0] == text[0];
        }
    }
    for (size_t length = 1; text[length - 1] != '\0'; length++) {
        if (match(sightings, pattern + strlen("{1}"), text + length, depth, keys)) {
            Phrase filling = {""};
            phrase_append(&filling, text, length);
            trace(sightings, filling.text, depth + 1, keys);
            return true;
        }
    }
    return false;
}

/* Such as "{1} {2}", which nearly anything would match. */
static bool is_all_blanks(const char *pattern)
{
    return pattern[strspn(pattern, "{123456} \n")] == '\0';
}

static void trace(const Sightings *sightings, const char *text, int depth, json_t *keys)
{
    for (int i = 0; depth < DEEPEST_BLANK && i < sightings->count; i++) {
        const Pattern *pattern = &sightings->patterns[i];
        bool may_match = pattern->text[0] == text[0] ||
                         (pattern->text[0] == '{' && !is_all_blanks(pattern->text));
        if (may_match && match(sightings, pattern->text, text, depth, keys)) {
            add_to_set(keys, pattern->key);
        }
    }
}

/* NOLINTEND(misc-no-recursion) */

/* Texts may be joined, after a sentence or a line. */
static void trace_halves(const Sightings *sightings, const char *text, json_t *keys)
{
    for (const char *gap = strpbrk(text, " \n"); gap != NULL; gap = strpbrk(gap + 1, " \n")) {
        if (gap > text && (gap[0] == '\n' || strchr(".!?", gap[-1]) != NULL)) {
            Phrase before = {""};
            phrase_append(&before, text, (size_t)(gap - text));
            trace(sightings, before.text, 0, keys);
            trace(sightings, gap + 1, 0, keys);
        }
    }
}

static json_t *keys_in(Sightings *sightings, const char *text)
{
    json_t *keys = json_object_get(sightings->traced, text);
    if (keys == NULL) {
        keys = json_object();
        trace(sightings, text, 0, keys);
        trace_halves(sightings, text, keys);
        json_object_set_new_nocheck(sightings->traced, text, keys);
    }
    return keys;
}

/* Empty if nothing is wrong. */
static Problem find_fault(Canvas *canvas, const char *text, Box box, TextStyle style)
{
    Problem fault = {""};
    Vec room = {fminf(box.w, SCREEN_WIDTH), fminf(box.h, SCREEN_HEIGHT)};
    TextMeasure measure = draw_text_measure(canvas, text, room, style);
    if (!measure.fits) {
        problem_set(&fault,
                    "overflows its %.0fx%.0f box: at size %g it is %.0fx%.0f, in %d line(s)",
                    room.x, room.y, measure.size, ceilf(measure.width), ceilf(measure.height),
                    measure.lines);
    } else if (measure.size < SMALLEST_TEXT) {
        problem_set(&fault, "is drawn at size %g, which is too small to read", measure.size);
    } else if (!draw_can_show(canvas, text)) {
        problem_set(&fault, "has a key that is unknown, or a character that the font lacks");
    }
    return fault;
}

/* The key with the most to say is blamed, and the others are named after it. */
void sightings_blame(Sightings *sightings, const char *text, const char *fault)
{
    Catalogue *catalogue = sightings->catalogue;
    json_t *keys = keys_in(sightings, text);
    const char *longest = NULL;
    Phrase all = {""};
    size_t most = 0;
    int count = 0;
    for (void *at = json_object_iter(keys); at != NULL; at = json_object_iter_next(keys, at)) {
        const char *key = json_object_iter_key(at);
        size_t length = json_string_length(json_object_get(catalogue->texts, key));
        if (is_in_set(sightings->asked, key)) {
            longest = length > most ? key : longest;
            most = length > most ? length : most;
            all = phrase_fill("{1} {2}", all.text, key);
            count++;
        }
    }
    complain(catalogue, longest, "%s: \"%s\"%s", fault, text,
             count > 1 ? phrase_fill(" (from{1})", all.text, NULL).text : "");
}

void sightings_expect(Sightings *sightings, const char *key)
{
    if (!is_in_set(sightings->asked, key)) {
        add_to_set(sightings->asked, key);
    }
}

void sightings_expect_nothing(Sightings *sightings)
{
    json_object_clear(sightings->asked);
}

static void measure(Sightings *sightings, Canvas *canvas, const char *text, Box box,
                    TextStyle style)
{
    char sighting[2 * PHRASE_SIZE];
    snprintf(sighting, sizeof sighting, "%d %d %d %d %s", (int)box.w, (int)box.h, (int)style.size,
             style.wrap, text);
    if (!is_in_set(sightings->measured, sighting)) {
        add_to_set(sightings->measured, sighting);
        Problem fault = find_fault(canvas, text, box, style);
        if (fault.text[0] != '\0') {
            sightings_blame(sightings, text, fault.text);
        }
    }
}

bool sightings_add_unmeasured(Sightings *sightings, const char *text)
{
    json_t *keys = keys_in(sightings, text);
    size_t before = json_object_size(sightings->stems);
    for (void *at = json_object_iter(keys); at != NULL; at = json_object_iter_next(keys, at)) {
        const char *key = json_object_iter_key(at);
        if (!is_in_set(sightings->seen, key) && is_in_set(sightings->asked, key)) {
            add_to_set(sightings->seen, key);
            add_to_set(sightings->stems, key_stem(key, &(Plural){0}).text);
        }
    }
    return json_object_size(sightings->stems) > before;
}

bool sightings_add(Sightings *sightings, Canvas *canvas, const char *text, Box box, TextStyle style)
{
    measure(sightings, canvas, text, box, style);
    return sightings_add_unmeasured(sightings, text);
}

bool sightings_have(const Sightings *sightings, const char *key)
{
    const char *text = json_string_value(json_object_get(sightings->catalogue->texts, key));
    return is_all_blanks(text) || is_in_set(sightings->stems, key_stem(key, &(Plural){0}).text);
}
