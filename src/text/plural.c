#include "text/plural.h"

#include <stdlib.h>
#include <string.h>

const char *const PLURAL_NAMES[PLURAL_COUNT + 1] = {"zero", "one", "two", "few", "many", "other"};

/* A rule is worked out as it is read. */
typedef struct Reading {
    const char *at;
    long long count;
    bool broken;
} Reading;

static bool take(Reading *reading, const char *token)
{
    reading->at += strspn(reading->at, " ");
    bool found = strncmp(reading->at, token, strlen(token)) == 0;
    reading->at += found ? strlen(token) : 0;
    return found;
}

static long long read_number(Reading *reading)
{
    char *end = NULL;
    long long number = strtoll(reading->at, &end, 10);
    reading->broken |= end == reading->at;
    reading->at = end;
    return number;
}

/* Counts are whole, so every operand that tells of a fraction or an exponent is 0. */
static long long read_operand(Reading *reading)
{
    if (take(reading, "n") || take(reading, "i")) {
        return reading->count;
    }
    reading->broken |= !(take(reading, "v") || take(reading, "w") || take(reading, "f") ||
                         take(reading, "t") || take(reading, "e") || take(reading, "c"));
    return 0;
}

/* Such as "i % 100 != 0,12..14". */
static bool read_relation(Reading *reading)
{
    long long value = read_operand(reading);
    if (take(reading, "%")) {
        long long modulus = read_number(reading);
        reading->broken |= modulus <= 0;
        value = modulus > 0 ? value % modulus : 0;
    }
    bool negated = take(reading, "!");
    reading->broken |= !take(reading, "=");
    bool listed = false;
    do {
        long long low = read_number(reading);
        long long high = take(reading, "..") ? read_number(reading) : low;
        listed |= value >= low && value <= high;
    } while (take(reading, ","));
    return listed != negated;
}

static bool read_condition(Reading *reading)
{
    bool any = false;
    do {
        bool all = true;
        do {
            all &= read_relation(reading);
        } while (take(reading, "and"));
        any |= all;
    } while (take(reading, "or"));
    return any;
}

bool plural_rule_is_valid(const char *rule)
{
    Reading reading = {.at = rule};
    read_condition(&reading);
    return !reading.broken && reading.at[0] == '\0';
}

bool plural_exists(const PluralRules *rules, Plural form)
{
    return form == PLURAL_OTHER || rules->of[form][0] != '\0';
}

Plural plural_of(const PluralRules *rules, int count)
{
    for (Plural form = 0; form < PLURAL_OTHER; form++) {
        Reading reading = {.at = rules->of[form], .count = llabs(count)};
        if (plural_exists(rules, form) && read_condition(&reading)) {
            return form;
        }
    }
    return PLURAL_OTHER;
}
