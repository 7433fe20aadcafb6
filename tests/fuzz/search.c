/* What libFuzzer calls. Changing bytes alone would seldom get past the JSON parser, so most changes
 * to an input that holds JSON are made to one of its values. */
#include "base/numbers.h"
#include "fuzz.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

enum { BYTE_CHANGES = 15 /* percent */, MOST_CHANGES = 3, TEXT_ROOM = 200 };

/* A value, and where it is in the array or object that holds it. */
typedef struct Place {
    json_t *parent, *value;
    const char *key; /* or NULL in an array */
    size_t index;
} Place;

typedef struct Pick {
    Random *random;
    Place place;
    int seen;
} Pick;

/* Each value inside `parent` ends up as likely to be picked as any other. */
static void pick_within(json_t *parent, Pick *pick) /* NOLINT(misc-no-recursion): JSON nests */
{
    void *member = json_object_iter(parent);
    for (size_t i = 0; member != NULL || i < json_array_size(parent); i++) {
        Place place = {parent, json_array_get(parent, i), NULL, i};
        if (member != NULL) {
            place.key = json_object_iter_key(member);
            place.value = json_object_iter_value(member);
            member = json_object_iter_next(parent, member);
        }
        if (random_below(pick->random, ++pick->seen) == 0) {
            pick->place = place;
        }
        pick_within(place.value, pick);
    }
}

static Place pick_place(json_t *root, Random *random)
{
    Pick pick = {.random = random};
    pick_within(root, &pick);
    return pick.place;
}

static json_t *other_number(double number, Random *random)
{
    /* The ends of the ranges in the schemas, in their units, and of an int. */
    static const double edges[] = {-1,  0,    0.02, 0.05, 0.1,   1,       2,       3,      4,   5,
                                   6,   10,   12,   14,   20,    25,      30,      40,     50,  60,
                                   80,  95,   100,  120,  200,   300,     400,     500,    600, 999,
                                   1e3, 3600, 1e4,  1e9,  1e300, 9999999, INT_MAX, INT_MIN};
    const double near[] = {number + 1, number - 1, number * 2, number / 2};
    return json_real(random_chance(random, 70) ? edges[random_below(random, COUNT_OF(edges))]
                                               : near[random_below(random, COUNT_OF(near))]);
}

/* NULL if the result is not UTF-8. */
static json_t *other_text(const char *text)
{
    char copy[TEXT_ROOM];
    snprintf(copy, sizeof copy, "%s", text);
    return json_stringn(copy, LLVMFuzzerMutate((uint8_t *)copy, strlen(copy), sizeof copy));
}

static json_t *other_value(const json_t *value, Place donor, Random *random)
{
    if (random_chance(random, 85)) {
        if (json_is_number(value)) {
            return other_number(json_number_value(value), random);
        }
        if (json_is_boolean(value)) {
            return json_boolean(json_is_false(value));
        }
        if (json_is_string(value) && random_chance(random, 60)) {
            return other_text(json_string_value(value));
        }
    }
    return donor.key != NULL && random_chance(random, 30) ? json_string(donor.key)
                                                          : json_deep_copy(donor.value);
}

static void change(json_t *root, Random *random)
{
    Place place = pick_place(root, random);
    Place donor = pick_place(root, random);
    if (place.parent == NULL) {
        return;
    }
    bool removes = random_chance(random, 8);
    bool adds = random_chance(random, 10);
    if (place.key == NULL && removes) {
        json_array_remove(place.parent, place.index);
    } else if (place.key == NULL && adds) {
        json_array_insert_new(place.parent, place.index, json_deep_copy(place.value));
    } else if (place.key == NULL) {
        json_array_set_new(place.parent, place.index, other_value(place.value, donor, random));
    } else if (removes) {
        json_object_del(place.parent, place.key);
    } else if (adds && donor.key != NULL) {
        json_object_set_new(place.parent, donor.key, json_deep_copy(donor.value));
    } else {
        json_object_set_new(place.parent, place.key, other_value(place.value, donor, random));
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    Random random = random_seeded(seed, 0);
    size_t start = 0; /* of the JSON, which may follow a file's name */
    while (start < size && data[start] != '{' && data[start] != '[') {
        start++;
    }
    char *text = (char *)data + start;
    json_t *root =
        random_chance(&random, BYTE_CHANGES) ? NULL : json_loadb(text, size - start, 0, NULL);
    if (root == NULL) {
        return LLVMFuzzerMutate(data, size, room);
    }
    for (int left = random_between(&random, 1, MOST_CHANGES); left > 0; left--) {
        change(root, &random);
    }
    size_t end = start + json_dumpb(root, text, start < room ? room - start : 0,
                                    JSON_COMPACT | JSON_REAL_PRECISION(10));
    json_decref(root);
    return end < room ? end : room;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Problem problem = {""};
    bool accepted = fuzz_read((const char *)data, size, &problem);
    fuzz_require(accepted || problem.text[0] != '\0', &(Problem){"a refusal gives no reason"});
    return 0;
}
