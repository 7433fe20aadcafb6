#include "mode_rules.h"

#include <stddef.h>

#define NAME_OF(NAME, name) #name,
const char *const MODE_NAMES[MODE_COUNT + 1] = {EACH_MODE(NAME_OF) NULL};
const char *const SOLO_MODE_NAMES[SOLO_MODE_COUNT + 1] = {EACH_SOLO_MODE(NAME_OF) NULL};

#define RULES_OF(NAME, name) &NAME##_RULES,
const ModeRules *mode_rules(Mode mode)
{
    static const ModeRules *const table[MODE_COUNT] = {EACH_MODE(RULES_OF)};
    return table[mode];
}
