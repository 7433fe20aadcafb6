/* Which form of a counted text a number takes, by the rules of the Unicode CLDR. */
#ifndef TEXT_PLURAL_H
#define TEXT_PLURAL_H

#include <stdbool.h>

typedef enum Plural {
    PLURAL_ZERO,
    PLURAL_ONE,
    PLURAL_TWO,
    PLURAL_FEW,
    PLURAL_MANY,
    PLURAL_OTHER,
    PLURAL_COUNT
} Plural;

extern const char *const PLURAL_NAMES[PLURAL_COUNT + 1];

enum { PLURAL_RULE_SIZE = 256 };

/* A condition for each form that a language has, as CLDR spells it: "v = 0 and i % 10 = 2..4".
 * PLURAL_OTHER has none, and takes what is left. */
typedef struct PluralRules {
    char of[PLURAL_COUNT][PLURAL_RULE_SIZE];
} PluralRules;

bool plural_rule_is_valid(const char *rule);
bool plural_exists(const PluralRules *rules, Plural form);
Plural plural_of(const PluralRules *rules, int count);

#endif
