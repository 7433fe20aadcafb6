#include "replay_schema.h"

#include "migrations/migrations.h"
#include "rules/recording.h"
#include "setup_schema.h"

#include <limits.h>

enum { REPLAY_VERSION = 2 };

static const char *const REPLAY_FORMAT[] = {"zombie-chef replay", NULL};
static Migration *const MIGRATIONS[REPLAY_VERSION - 1] = {migrate_replay_from_1};

static bool check_setup(const void *value, const void *context, Problem *problem)
{
    (void)context;
    const Setup *setup = value;
    return setup->mode < SOLO_MODE_COUNT
               ? setup_check(setup, problem)
               : problem_set(problem, "one kitchen of a Cook-off is no game by itself");
}

bool check_rules(const void *value, const void *context, Problem *problem)
{
    (void)context;
    int rules = *(const int *)value;
    return rules <= RULES_VERSION ||
           problem_set(problem, "is %d, but this version of the game plays only up to %d", rules,
                       RULES_VERSION);
}

static const Field RECORDING_FIELDS[] = {
    {.name = "format", AS_FORMAT(REPLAY_FORMAT)},
    {.name = "version", AS_VERSION(REPLAY_VERSION)},
    {MEMBER(Recording, rules), AS_INT(1, INT_MAX), .check = check_rules, REQUIRED},
    {MEMBER(Recording, seed), AS_SEED, REQUIRED},
    {MEMBER_AS("ticks", Recording, track.ticks), AS_INT(0, LONGEST_RECORDING), REQUIRED},
    {MEMBER_AS("hash", Recording, final_hash), AS_HASH, REQUIRED},
    {MEMBER(Recording, setup), AS_OBJECT(SETUP_FIELDS), .check = check_setup, REQUIRED},
    {TRACK_PART("commands", Recording, track, FIELD_COMMANDS), REQUIRED},
    {TRACK_PART("checks", Recording, track, FIELD_CHECKS), REQUIRED},
    {0},
};

static const Field RECORDING = {.size = sizeof(Recording), AS_OBJECT(RECORDING_FIELDS)};

/* A recording's zombies are named by its own tuning, not by the game's. */
static bool read_recording(const Field *field, json_t *json, void *value, Reader *reader)
{
    (void)field;
    const void *outer = reader->context;
    reader->context = &((Recording *)value)->setup.tuning;
    json_t *current = migrate(json, MIGRATIONS, REPLAY_VERSION);
    bool good = schema_read_inner(&RECORDING, -1, current, value, reader);
    json_decref(current);
    reader->context = outer;
    return good;
}

static json_t *write_recording(const Field *field, const void *value, const void *context)
{
    (void)field, (void)context;
    return schema_write(&RECORDING, value, &((const Recording *)value)->setup.tuning);
}

const FieldType FIELD_RECORDING = {read_recording, write_recording};
