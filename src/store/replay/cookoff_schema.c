/* data/cookoff.json, and the part of it that a match's setup carries. */
#include "rules/match.h"
#include "rules/rulebook.h"
#include "setup_schema.h"

#define AS_RUMOUR AS_INT(0, 10 * CRASHER_RUMOUR)

static const Field RUMOUR_FIELDS[] = {
    {MEMBER_AS("hearty", RumourSpec, portions[0]), AS_RUMOUR},
    {MEMBER_AS("platter", RumourSpec, portions[1]), AS_RUMOUR},
    {MEMBER_AS("feast", RumourSpec, portions[2]), AS_RUMOUR},
    {MEMBER_AS("double", RumourSpec, doubles), AS_RUMOUR},
    {MEMBER(RumourSpec, burst), AS_RUMOUR},
    {MEMBER(RumourSpec, streak), AS_RUMOUR},
    {MEMBER(RumourSpec, streak_from), AS_INT(0, 100)},
    {MEMBER(RumourSpec, crasher_fed), AS_RUMOUR},
    {0},
};

/* All may be zero, as they are in other modes. */
const Field COOKOFF_SPEC_FIELDS[] = {
    {MEMBER(CookoffSpec, rumour), AS_OBJECT(RUMOUR_FIELDS)},
    {MEMBER(CookoffSpec, flight), AS_SECONDS(0, LONGEST_FLIGHT)},
    {MEMBER(CookoffSpec, queueing), AS_SECONDS(0, SECONDS(60))},
    {MEMBER(CookoffSpec, cast), AS_MAP(MAX_ZOMBIE_TYPES), .names = zombie_names,
     EACH(AS_INT(0, 1000))},
    {MEMBER(CookoffSpec, pace), AS_INT(0, FASTEST_PACE)},
    {MEMBER(CookoffSpec, hunger), AS_INT(0, 200)},
    {MEMBER(CookoffSpec, rush_after), AS_SECONDS(0, SECONDS(600))},
    {MEMBER(CookoffSpec, rush_every), AS_SECONDS(0, SECONDS(600))},
    {MEMBER(CookoffSpec, handicap_slowing), AS_INT(0, 90 / MAX_HANDICAP)},
    {MEMBER(CookoffSpec, handicap_rumour), AS_INT(0, 100)},
    {0},
};

const Field COOKOFF_FIELDS[] = {
    {MEMBER(Cookoff, shift), AS_OBJECT(SHIFT_FIELDS), REQUIRED},
    {MEMBER(Cookoff, rush), AS_OBJECT(WAVES_FIELDS), REQUIRED},
    {MEMBER(Cookoff, gear), .type = &FIELD_GEAR},
    {MEMBER_AS("rules", Cookoff, spec), AS_OBJECT(COOKOFF_SPEC_FIELDS), REQUIRED},
    {0},
};

bool check_cookoff(const void *cookoff, const void *rulebook, Problem *problem)
{
    (void)cookoff;
    Setup setup = rulebook_cookoff(rulebook);
    return setup_check(&setup, problem);
}
