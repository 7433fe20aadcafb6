#include "rules/rulebook.h"
#include "setup_schema.h"

_Static_assert(offsetof(GadgetListing, gadget) == 0, "a gadget's fields serve for its listing too");
_Static_assert((int)ANY_PART == (int)NO_WORD, "a part that is left out is any part");

enum { MOST_AMOUNT = 50, MOST_EVERY = 20 };

#define AS_PART AS_WORD(KIND_NAMES), .initial = ANY_PART

#define GADGET_MEMBERS                                                                      \
    {MEMBER(Gadget, id), AS_ID, REQUIRED},                                                  \
        {MEMBER(Gadget, family), AS_WORD(FAMILY_NAMES), REQUIRED},                          \
        {MEMBER(Gadget, shape), AS_WORD(SHAPE_NAMES), REQUIRED},                            \
        {MEMBER(Gadget, when), AS_WORD(TRIGGER_NAMES), UNLESS_ZERO},                        \
        {MEMBER(Gadget, every), AS_INT(1, MOST_EVERY), .initial = 1},                       \
        {MEMBER(Gadget, effect), AS_WORD(EFFECT_NAMES), REQUIRED},                          \
        {MEMBER(Gadget, amount), AS_INT(1, MOST_AMOUNT), .initial = 1},                     \
        {MEMBER(Gadget, by_family), AS_FLAG, UNLESS_ZERO}, {MEMBER(Gadget, part), AS_PART}, \
        {MEMBER(Gadget, other_part), AS_PART},                                              \
        {MEMBER(Gadget, places), AS_INT(0, MAX_GEAR_LEVEL), UNLESS_ZERO},                   \
        {MEMBER(Gadget, helping), AS_INT(0, MAX_ORDER), UNLESS_ZERO},                       \
        {MEMBER(Gadget, shells), AS_INT(0, 20), UNLESS_ZERO},                               \
    {                                                                                       \
        MEMBER(Gadget, hurry), AS_INT(0, 50), UNLESS_ZERO                                   \
    }

const Field GADGET_FIELDS[] = {GADGET_MEMBERS, {0}};

const Field GADGET_LISTING_FIELDS[] = {
    GADGET_MEMBERS,
    {MEMBER(GadgetListing, trophy), AS_ID},
    {MEMBER(GadgetListing, night), AS_INT(0, MAX_NIGHTS)},
    {0},
};

bool check_gadget(const void *gadget, const void *context, Problem *problem)
{
    (void)context;
    const Gadget *checked = gadget;
    Effect effect = checked->effect;
    if (((int)effect >= FIRST_PERK) != (checked->when == TRIGGER_ALWAYS)) {
        return problem_set(problem, "the effect \"%s\" %s \"when\"", EFFECT_NAMES[effect],
                           (int)effect >= FIRST_PERK ? "takes no" : "needs a");
    }
    if (checked->part >= PART_COUNT || checked->other_part >= PART_COUNT) {
        return problem_set(problem, "a shell or a box is no part");
    }
    bool needs_part =
        effect == EFFECT_CORNERS || effect == EFFECT_OFF_MENU || effect == EFFECT_STAND_IN;
    if (needs_part && checked->part == ANY_PART) {
        return problem_set(problem, "the effect \"%s\" needs a part", EFFECT_NAMES[effect]);
    }
    return effect != EFFECT_STAND_IN || checked->other_part != ANY_PART ||
           problem_set(problem, "the effect \"stand_in\" needs an other_part");
}

bool check_gadget_listing(const void *listing, const void *rulebook, Problem *problem)
{
    const char *trophy = ((const GadgetListing *)listing)->trophy;
    if (trophy[0] != '\0' && rulebook_find_achievement(rulebook, trophy) == NULL) {
        return problem_set(problem, "there is no trophy \"%s\"", trophy);
    }
    return check_gadget(listing, rulebook, problem);
}
