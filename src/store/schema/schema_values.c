/* The types of single values. */
#include "store/schema.h"

#include "base/memory.h"
#include "base/words.h"
#include "store/unicode.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool read_int(const Field *field, json_t *json, void *value, Reader *reader)
{
    /* As a real, so that 5.0 is 5. */
    double number = json != NULL ? json_number_value(json) : field->initial;
    if (json != NULL && (!json_is_number(json) || number != floor(number) || number < field->low ||
                         number > field->high)) {
        problem_set(reader->problem, "must be a whole number from %d to %d", field->low,
                    field->high);
        if (!json_is_number(json) || field->unclamped || !schema_may_repair(reader)) {
            return false;
        }
        number = fmin(fmax(round(number), field->low), field->high);
    }
    *(int *)value = (int)number;
    return true;
}

static json_t *write_int(const Field *field, const void *value, const void *context)
{
    (void)field, (void)context;
    return json_integer(*(const int *)value);
}

/* Hundredths are fine enough to give back the same tick. */
static double seconds_of(int ticks)
{
    return round(ticks * 100.0 / TICKS_PER_SECOND) / 100;
}

static bool read_seconds(const Field *field, json_t *json, void *value, Reader *reader)
{
    double ticks =
        json != NULL ? round(json_number_value(json) * TICKS_PER_SECOND) : field->initial;
    if (json != NULL && (!json_is_number(json) || ticks < field->low || ticks > field->high)) {
        return problem_set(reader->problem, "must be a number of seconds from %g to %g",
                           seconds_of(field->low), seconds_of(field->high));
    }
    *(int *)value = (int)ticks;
    return true;
}

static json_t *write_seconds(const Field *field, const void *value, const void *context)
{
    (void)field, (void)context;
    return json_real(seconds_of(*(const int *)value));
}

static bool read_flag(const Field *field, json_t *json, void *value, Reader *reader)
{
    bool on = json != NULL ? json_is_true(json) : field->initial != 0;
    if (field->type == &FIELD_BOOL) {
        *(bool *)value = on;
    } else {
        *(int *)value = on;
    }
    return json == NULL || json_is_boolean(json) ||
           problem_set(reader->problem, "must be true or false");
}

static json_t *write_flag(const Field *field, const void *value, const void *context)
{
    (void)context;
    return json_boolean(field->type == &FIELD_BOOL ? *(const bool *)value : *(const int *)value);
}

static bool read_word(const Field *field, json_t *json, void *value, Reader *reader)
{
    if (json == NULL || (json_is_null(json) && field->initial == NO_WORD)) {
        *(int *)value = field->initial;
        return true;
    }
    if (!json_is_string(json)) {
        return problem_set(reader->problem, "must be a name, in quotes");
    }
    Names names = schema_names(field, reader->context);
    return word_choose(json_string_value(json), names.of, value, reader->problem);
}

static json_t *write_word(const Field *field, const void *value, const void *context)
{
    int index = *(const int *)value;
    if (index == NO_WORD && field->initial == NO_WORD) {
        return json_null();
    }
    Names names = schema_names(field, context);
    return index >= 0 && index < MAX_NAMES ? json_string(names.of[index]) : NULL;
}

static bool read_id(const Field *field, json_t *json, void *value, Reader *reader)
{
    const char *id = json != NULL ? json_string_value(json) : "";
    size_t length = id != NULL ? strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_") : 0;
    if (id == NULL || id[length] != '\0' || length >= field->size ||
        (length == 0 && field->required)) {
        return problem_set(reader->problem, "must be a name of up to %d of a-z, 0-9 and _",
                           (int)field->size - 1);
    }
    memcpy(value, id, length);
    return true;
}

/* The bytes in a text's first line, up to so many characters. */
static size_t line_length(const char *text, int characters)
{
    size_t most = unicode_size_of(text, characters);
    size_t length = 0;
    while (length < most && (unsigned char)text[length] >= ' ') {
        length++;
    }
    return length;
}

/* It is normalised before it is measured, since a decomposed accent takes no room of its own. */
static bool read_text(const Field *field, json_t *json, void *value, Reader *reader)
{
    size_t size = json_string_length(json);
    char *text = memory_new(size + 1);
    memcpy(text, json_is_string(json) ? json_string_value(json) : "", size);
    bool whole = strlen(text) == size;
    unicode_normalise(text);
    size_t length = line_length(text, field->high);
    bool usable = (json == NULL || json_is_string(json)) && length < field->size;
    if (!usable || !whole || text[length] != '\0') {
        problem_set(reader->problem, "must be one line of up to %d characters, in quotes",
                    field->high);
        usable = usable && schema_may_repair(reader);
    }
    memcpy(value, text, usable ? length : 0);
    free(text);
    return usable;
}

static json_t *write_text(const Field *field, const void *value, const void *context)
{
    (void)field, (void)context;
    return json_string(value);
}

/* JSON numbers can't be relied on for 64 bits. */
static bool read_u64(const Field *field, json_t *json, void *value, Reader *reader)
{
    bool is_hash = field->type == &FIELD_HASH;
    return json == NULL ||
           (json_is_string(json) &&
            word_to_u64(json_string_value(json), is_hash ? 16 : 10, value)) ||
           problem_set(reader->problem, "must be a 64-bit %s number, in quotes",
                       is_hash ? "hexadecimal" : "decimal");
}

static json_t *write_u64(const Field *field, const void *value, const void *context)
{
    (void)context;
    uint64_t number = *(const uint64_t *)value;
    char text[sizeof "18446744073709551615"];
    snprintf(text, sizeof text, field->type == &FIELD_HASH ? "%016" PRIx64 : "%" PRIu64, number);
    return json_string(text);
}

static bool read_format(const Field *field, json_t *json, void *value, Reader *reader)
{
    (void)value;
    return (json_is_string(json) && strcmp(json_string_value(json), field->words[0]) == 0) ||
           problem_set(reader->problem, "must be \"%s\"", field->words[0]);
}

static json_t *write_format(const Field *field, const void *value, const void *context)
{
    (void)value, (void)context;
    return json_string(field->words[0]);
}

static bool read_version(const Field *field, json_t *json, void *value, Reader *reader)
{
    (void)value;
    if (!json_is_number(json)) {
        return problem_set(reader->problem, "must be a number");
    }
    return json_number_value(json) == field->high ||
           problem_set(reader->problem, "is %g, but this version of the game reads only %d",
                       json_number_value(json), field->high);
}

static json_t *write_version(const Field *field, const void *value, const void *context)
{
    (void)value, (void)context;
    return json_integer(field->high);
}

const FieldType FIELD_FORMAT = {read_format, write_format};
const FieldType FIELD_VERSION = {read_version, write_version};
const FieldType FIELD_INT = {read_int, write_int};
const FieldType FIELD_SECONDS = {read_seconds, write_seconds};
const FieldType FIELD_FLAG = {read_flag, write_flag};
const FieldType FIELD_BOOL = {read_flag, write_flag};
const FieldType FIELD_WORD = {read_word, write_word};
const FieldType FIELD_ID = {read_id, write_text};
const FieldType FIELD_TEXT = {read_text, write_text};
const FieldType FIELD_SEED = {read_u64, write_u64};
const FieldType FIELD_HASH = {read_u64, write_u64};
