/* A Profile as JSON. */
#ifndef STORE_PROFILE_SCHEMA_H
#define STORE_PROFILE_SCHEMA_H

#include "store/profile.h"
#include "store/schema.h"

enum { PROFILE_FILE_LIMIT = 24 << 20 };

/* From best to worst. */
typedef enum Verdict {
    VERDICT_GOOD,
    VERDICT_GAME_DROPPED, /* good but for a suspended game, which was left out */
    VERDICT_DAMAGED,
    VERDICT_NEWER,
} Verdict;

/* Always fills in `profile`: with a new one if the verdict is VERDICT_DAMAGED or VERDICT_NEWER.
 * Unless it is VERDICT_GOOD, `problem` says why. */
Verdict profile_from_json(Profile *profile, json_t *json, const Rulebook *rulebook,
                          Problem *problem);

/* NULL if some value has no spelling. */
json_t *profile_to_json(const Profile *profile, const Rulebook *rulebook);

/* The context of the profile's tables. */
typedef struct ProfileContext {
    const Rulebook *rulebook;
    Problem *dropped; /* receives the reason if a suspended game is left out */
} ProfileContext;

extern const FieldType FIELD_WALLET;

#endif
