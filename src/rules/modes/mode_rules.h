/* What a mode is to the rules. Each is the constant NAME_RULES, in a file of this folder. */
#ifndef RULES_MODE_RULES_H
#define RULES_MODE_RULES_H

#include "kitchen/hash.h"
#include "kitchen/tick_steps.h"

typedef struct ModeRules {
    /* Lays out the board, and whatever else the first tick needs. */
    void (*start)(Kitchen *kitchen);
    /* All of a tick but its command. */
    void (*tick)(Kitchen *kitchen, EventList *events);

    /* The rest are optional. */

    /* What setup_check asks of this mode alone. */
    bool (*check)(const Setup *setup, Problem *problem);
    /* Carries out a command that is the mode's own, or returns false to leave it to the kitchen. */
    bool (*obey)(Kitchen *kitchen, Command command, EventList *events);
    /* Whether any swap is allowed just now. Without it, they always are. */
    bool (*takes_swaps)(const Kitchen *kitchen);
    /* See kitchen_points. Without it, they are the score. */
    int (*points)(const Kitchen *kitchen);
    /* See kitchen_next_customer. Without it, nobody comes. */
    int (*next_customer)(const Kitchen *kitchen);
    /* Adds the parts of the setup and of the state that only this mode has. */
    void (*hash)(const Kitchen *kitchen, Hash hash);
} ModeRules;

#define DECLARE_RULES(NAME, name) extern const ModeRules NAME##_RULES;
EACH_MODE(DECLARE_RULES)
#undef DECLARE_RULES

const ModeRules *mode_rules(Mode mode);

#endif
