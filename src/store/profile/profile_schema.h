/* A Profile as JSON. The context of its tables is the Rulebook. */
#ifndef STORE_PROFILE_SCHEMA_H
#define STORE_PROFILE_SCHEMA_H

#include "store/profile.h"
#include "store/schema.h"

#define PROFILE_FORMAT_NAME "zombie-chef profile"

/* See "Versions" in docs/formats.md. */
enum { PROFILE_VERSION = 2 };

/* Room for the longest game in every mode with a command on every tick, and centuries of days. */
enum { PROFILE_FILE_LIMIT = 512 << 20 };

extern const Field PROFILE;

/* With all that it carries. NULL if some value has no spelling. */
json_t *profile_to_json(const Profile *profile, const Rulebook *rulebook);

/* In wallet_schema.c. */
extern const FieldType FIELD_WALLET;

/* In records_schema.c. The owner of the first is a ScoreTable, of the second NightBests, and of
 * the others a Records. */
extern const Collection SCORES, NIGHT_BESTS, PUZZLE_RECORDS, DAY_RECORDS;
extern const Field SCORE, PUZZLE_RECORD, DAY_RECORD;

#endif
