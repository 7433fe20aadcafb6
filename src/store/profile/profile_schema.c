#include "profile_schema.h"

#include "migrations/migrations.h"
#include "replay/replay_schema.h"
#include "replay/setup_schema.h"

#include <limits.h>
#include <string.h>

/* Raised whenever a file could hold a name that the version before would not know, so that the
 * older game leaves it alone instead of taking it for damaged. */
enum { PROFILE_VERSION = 2 };

static Migration *const MIGRATIONS[PROFILE_VERSION - 1] = {migrate_profile_from_1};

enum { HIGHEST_CODE = 1023 };

static const char *const PROFILE_FORMAT[] = {"zombie-chef profile", NULL};
static const char *const ACTION_NAMES[BOUND_ACTIONS + 1] = {
    "up",   "down", "left",     "right", "pick",  "drop",
    "fire", "next", "previous", "boost", "pause", NULL,
};

/* SETTINGS, as a table for the schema. */
static Field settings_object(Field members[SETTING_COUNT + 1])
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        members[i] = (Field){
            .name = SETTINGS[i].name,
            .offset = i * sizeof(int),
            .size = sizeof(int),
            .type = SETTINGS[i].is_switch ? &FIELD_FLAG : &FIELD_INT,
            .low = SETTINGS[i].low,
            .high = SETTINGS[i].high,
            .initial = SETTINGS[i].initial,
        };
    }
    members[SETTING_COUNT] = (Field){0};
    return (Field){AS_OBJECT(members)};
}

static bool read_settings(const Field *field, json_t *json, void *value, Reader *reader)
{
    (void)field;
    Field members[SETTING_COUNT + 1];
    Field object = settings_object(members);
    return schema_read_inner(&object, -1, json, value, reader);
}

static json_t *write_settings(const Field *field, const void *value, const void *context)
{
    (void)field;
    Field members[SETTING_COUNT + 1];
    Field object = settings_object(members);
    return schema_write(&object, value, context);
}

static Names night_names(const void *context)
{
    const Rulebook *rulebook = ((const ProfileContext *)context)->rulebook;
    return ids_of(rulebook->nights, sizeof(Night), rulebook->night_count);
}

static const Field NIGHT_FIELDS[] = {
    {MEMBER(NightRecord, stars), AS_INT(0, MAX_STARS)},
    {MEMBER(NightRecord, best_take), AS_INT(0, MAX_MONEY)},
    {0},
};

static const Field STORY_FIELDS[] = {
    {MEMBER(Story, difficulty), AS_WORD(DIFFICULTY_NAMES), .initial = DIFFICULTY_NORMAL},
    {MEMBER(Story, furthest), AS_INT(0, MAX_NIGHTS)},
    {MEMBER(Story, wallet), .type = &FIELD_WALLET},
    {MEMBER(Story, nights), AS_MAP(MAX_NIGHTS), .names = night_names,
     EACH(AS_OBJECT(NIGHT_FIELDS))},
    {0},
};

static const Field STORY = {AS_OBJECT(STORY_FIELDS)};

/* The value is the whole profile. A story that has not begun is null. */
static bool read_story(const Field *field, json_t *json, void *value, Reader *reader)
{
    (void)field;
    Profile *profile = value;
    profile->has_story = json != NULL && !json_is_null(json);
    return !profile->has_story || schema_read_inner(&STORY, -1, json, &profile->story, reader);
}

static json_t *write_story(const Field *field, const void *value, const void *context)
{
    (void)field;
    const Profile *profile = value;
    return profile->has_story ? schema_write(&STORY, &profile->story, context) : json_null();
}

static const Field SCORE_FIELDS[] = {
    {MEMBER(Score, name), AS_TEXT(NAME_LENGTH)},
    {MEMBER(Score, date), AS_TEXT(DATE_SIZE - 1)},
    {MEMBER(Score, points), AS_INT(0, INT_MAX), REQUIRED},
    {MEMBER(Score, ticks), AS_INT(0, INT_MAX)},
    {MEMBER(Score, fed), AS_INT(0, INT_MAX)},
    {MEMBER(Score, shot), AS_INT(0, INT_MAX)},
    {MEMBER(Score, money), AS_INT(0, INT_MAX)},
    {MEMBER(Score, night), AS_OBJECT(CONTENT_REF_FIELDS), UNLESS_ZERO},
    {MEMBER(Score, wave), AS_INT(0, INT_MAX)},
    {MEMBER(Score, needs_name), AS_BOOL},
    {MEMBER(Score, speed), AS_INT(0, 100), .initial = 100},
    {MEMBER(Score, hash), AS_HASH},
    {0},
};

static const Field SCORES = {MEMBER(ScoreTable, scores),
                             AS_LIST(ScoreTable, scores, count, 0, SCORES_KEPT),
                             EACH(AS_OBJECT(SCORE_FIELDS))};

/* A table is written as its list alone. */
static bool read_table(const Field *field, json_t *json, void *value, Reader *reader)
{
    (void)field;
    Field list = SCORES;
    list.name = NULL;
    return schema_read_inner(&list, -1, json, value, reader);
}

static json_t *write_table(const Field *field, const void *value, const void *context)
{
    (void)field;
    return schema_write(&SCORES, value, context);
}

static bool check_tables(const void *value, const void *context, Problem *problem)
{
    (void)context;
    const ScoreTable *tables = value;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        const Score *scores = tables[mode].scores;
        for (int i = 0; i < tables[mode].count; i++) {
            if (i > 0 && scores[i].points > scores[i - 1].points) {
                return problem_set(problem, "%s must have its best first", MODE_NAMES[mode]);
            }
        }
    }
    return true;
}

static const Field PUZZLE_RECORD_FIELDS[] = {
    {MEMBER(PuzzleRecord, id), AS_ID, REQUIRED},
    {MEMBER(PuzzleRecord, moves), AS_INT(1, MAX_PUZZLE_MOVES), REQUIRED},
    {0},
};

static const Field DAY_FIELDS[] = {
    {MEMBER(DayRecord, day), AS_INT(0, LAST_DAY), REQUIRED},
    {MEMBER(DayRecord, points), AS_INT(0, INT_MAX)},
    {MEMBER(DayRecord, ticks), AS_INT(0, INT_MAX)},
    {MEMBER(DayRecord, fed), AS_INT(0, INT_MAX)},
    {MEMBER(DayRecord, slowed), AS_INT(0, 100)},
    {0},
};

static bool check_days(const void *value, const void *context, Problem *problem)
{
    (void)context;
    const Records *records = &((const Profile *)value)->records;
    for (int i = 1; i < records->day_count; i++) {
        if (records->days[i].day <= records->days[i - 1].day) {
            return problem_set(problem, "days must be in order, each once");
        }
    }
    return true;
}

static const Field SUSPENDED_FIELDS[] = {
    {MEMBER(Suspended, banked), AS_INT(0, INT_MAX)},
    {MEMBER(Suspended, speed), AS_INT(0, 100), .initial = 100},
    {MEMBER_AS("replay", Suspended, recording), .type = &FIELD_RECORDING, REQUIRED},
    {0},
};

static const Field SUSPENDED = {AS_OBJECT(SUSPENDED_FIELDS)};

static bool belongs(const Recording *recording, const char *mode, Problem *problem)
{
    const Setup *setup = &recording->setup;
    if (MODE_NAMES[setup->mode] != mode) {
        return problem_set(problem, "is a game of another mode");
    }
    return true;
}

/* One game is not worth a whole profile, so this never fails: it leaves the game out. */
static bool read_suspended(const Field *field, json_t *json, void *value, Reader *reader)
{
    const ProfileContext *context = reader->context;
    Suspended *game = value;
    if (json == NULL || json_is_null(json)) {
        return true;
    }
    Reader apart = *reader;
    apart.problem = context->dropped;
    game->present = schema_read_inner(&SUSPENDED, -1, json, game, &apart) &&
                    belongs(&game->recording, field->name, apart.problem);
    if (!game->present) {
        problem_within(apart.problem, apart.path);
        recording_free(&game->recording);
        *game = (Suspended){0};
    }
    return true;
}

static json_t *write_suspended(const Field *field, const void *value, const void *context)
{
    (void)field;
    const Suspended *game = value;
    return game->present ? schema_write(&SUSPENDED, game, context) : json_null();
}

static const FieldType SETTINGS_TYPE = {read_settings, write_settings};
static const FieldType STORY_TYPE = {read_story, write_story};
static const FieldType TABLE_TYPE = {read_table, write_table};
static const FieldType SUSPENDED_TYPE = {read_suspended, write_suspended};

#define AS_BINDINGS AS_MAP(BOUND_ACTIONS), .words = ACTION_NAMES, EACH(AS_INT(0, HIGHEST_CODE))

static const Field PROFILE_FIELDS[] = {
    {.name = "format", AS_FORMAT(PROFILE_FORMAT)},
    {.name = "version", AS_VERSION(PROFILE_VERSION)},
    {MEMBER_AS("settings", Profile, settings.of), .type = &SETTINGS_TYPE},
    {MEMBER_AS("keys", Profile, settings.keys), AS_BINDINGS},
    {MEMBER_AS("buttons", Profile, settings.buttons), AS_BINDINGS},
    {MEMBER(Profile, name), AS_TEXT(NAME_LENGTH)},
    {.name = "story", .type = &STORY_TYPE},
    {MEMBER(Profile, arcade), .type = &FIELD_WALLET},
    {MEMBER_AS("scores", Profile, tables), AS_MAP(MODE_COUNT), .words = MODE_NAMES,
     EACH(.type = &TABLE_TYPE), .check = check_tables},
    {MEMBER_AS("puzzles", Profile, records.puzzles),
     AS_LIST(Records, puzzles, puzzle_count, 0, MAX_PUZZLE_RECORDS),
     EACH(AS_OBJECT(PUZZLE_RECORD_FIELDS))},
    {MEMBER_AS("days", Profile, records.days), AS_LIST(Records, days, day_count, 0, MAX_DAYS),
     EACH(AS_OBJECT(DAY_FIELDS))},
    {MEMBER_AS("career", Profile, career.of), AS_MAP(STAT_COUNT), .words = STAT_NAMES,
     EACH(AS_INT(0, INT_MAX))},
    {MEMBER(Profile, suspended), AS_MAP(MODE_COUNT), .words = MODE_NAMES,
     EACH(.type = &SUSPENDED_TYPE)},
    {0},
};

static const Field PROFILE = {
    .size = sizeof(Profile), AS_OBJECT(PROFILE_FIELDS), .check = check_days};

Verdict profile_from_json(Profile *profile, json_t *json, const Rulebook *rulebook,
                          Problem *problem)
{
    Problem dropped = {""};
    json_t *current = migrate(json, MIGRATIONS, PROFILE_VERSION);
    bool good =
        schema_read(&PROFILE, current, profile, &(ProfileContext){rulebook, &dropped}, problem);
    json_decref(current);
    if (!good) {
        profile_free(profile);
        *profile = profile_starting(rulebook);
        bool newer = json_number_value(json_object_get(json, "version")) > PROFILE_VERSION;
        return newer ? VERDICT_NEWER : VERDICT_DAMAGED;
    }
    if (dropped.text[0] != '\0') {
        *problem = dropped;
        return VERDICT_GAME_DROPPED;
    }
    return VERDICT_GOOD;
}

json_t *profile_to_json(const Profile *profile, const Rulebook *rulebook)
{
    return schema_write(&PROFILE, profile, &(ProfileContext){rulebook, NULL});
}
