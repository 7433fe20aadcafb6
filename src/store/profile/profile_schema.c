#include "profile_schema.h"

#include "replay/replay_schema.h"
#include "replay/setup_schema.h"
#include "schema/salvage.h"

#include <limits.h>

enum { HIGHEST_CODE = 1023 };

static const char *const PROFILE_FORMAT[] = {PROFILE_FORMAT_NAME, NULL};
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
            .unclamped = SETTINGS[i].unclamped,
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
    const Rulebook *rulebook = context;
    return ids_of(rulebook->nights, sizeof(Night), rulebook->night_count);
}

static Names table_names(const void *context)
{
    (void)context;
    Names names = {.of[SINGLE_NIGHTS] = "single_nights"};
    for (int mode = 0; mode < SOLO_MODE_COUNT; mode++) {
        names.of[mode] = SOLO_MODE_NAMES[mode];
    }
    return names;
}

static Names boss_names(const void *context)
{
    return zombie_names(&((const Rulebook *)context)->tuning);
}

static const Field NIGHT_FIELDS[] = {
    {MEMBER(NightRecord, stars), AS_INT(0, MAX_STARS)},
    {MEMBER(NightRecord, best_take), AS_INT(0, MAX_MONEY)},
    {MEMBER(NightRecord, gift_given), AS_FLAG, UNLESS_ZERO},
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

static const Field CHEF_FIELDS[] = {
    {MEMBER(Entrant, name), AS_TEXT(NAME_LENGTH)},
    {MEMBER(Entrant, handicap), AS_INT(0, MAX_HANDICAP)},
    {MEMBER(Entrant, chef_costume), AS_WORD(CHEF_COSTUMES)},
    {MEMBER(Entrant, zombie_costume), AS_WORD(ZOMBIE_COSTUMES)},
    {0},
};

static const char *const SEAT_NAMES[MAX_SEATS + 1] = {"first", "second", "third", "fourth", NULL};

#define FOR_EACH_SEAT(...) AS_MAP(MAX_SEATS), .words = SEAT_NAMES, EACH(__VA_ARGS__, UNLESS_ZERO)

static const Field COOKOFF_CHOICE_FIELDS[] = {
    {MEMBER(CookoffChoices, chefs), FOR_EACH_SEAT(AS_OBJECT(CHEF_FIELDS))},
    {MEMBER(CookoffChoices, bots), FOR_EACH_SEAT(AS_INT(0, BOT_STRENGTHS))},
    {MEMBER(CookoffChoices, address), AS_TEXT(ADDRESS_LENGTH)},
    {MEMBER(CookoffChoices, code), AS_TEXT(CODE_LENGTH)},
    {MEMBER(CookoffChoices, port), AS_INT(0, UINT16_MAX), UNCLAMPED, UNLESS_ZERO},
    {MEMBER(CookoffChoices, foul), AS_HASH, UNLESS_ZERO},
    {0},
};

/* A recording with a value mended would be another game. */
static const Field SUSPENDED_FIELDS[] = {
    {MEMBER(Suspended, banked), AS_INT(0, INT_MAX)},
    {MEMBER_AS("speed", Suspended, pace.speed), AS_INT(0, 100), .initial = 100},
    {MEMBER_AS("by_turns", Suspended, pace.by_turns), AS_BOOL, UNLESS_ZERO},
    {MEMBER_AS("turn_left", Suspended, pace.turn_left),
     AS_INT(-LONGEST_RECORDING, LONGEST_RECORDING), UNLESS_ZERO},
    {MEMBER(Suspended, hinted), AS_BOOL, UNLESS_ZERO},
    {MEMBER_AS("replay", Suspended, recording), .type = &FIELD_RECORDING, STRICTLY, REQUIRED},
    {0},
};

static const Field SUSPENDED = {AS_OBJECT(SUSPENDED_FIELDS)};

/* The field is named for the mode. */
static bool read_suspended(const Field *field, json_t *json, void *value, Reader *reader)
{
    Suspended *game = value;
    if (json == NULL || json_is_null(json)) {
        return true;
    }
    game->present = schema_read_inner(&SUSPENDED, -1, json, game, reader) &&
                    (SOLO_MODE_NAMES[game->recording.setup.mode] == field->name ||
                     problem_set(reader->problem, "is a game of another mode"));
    if (!game->present) {
        recording_free(&game->recording);
    }
    return game->present;
}

static json_t *write_suspended(const Field *field, const void *value, const void *context)
{
    (void)field;
    const Suspended *game = value;
    return game->present ? schema_write(&SUSPENDED, game, context) : json_null();
}

/* "reported" has the places of the carried values that the player has been told of. It is made
 * afresh from them, and only profile_file.c looks at the old one. */
static bool read_reported(const Field *field, json_t *json, void *value, Reader *reader)
{
    (void)field, (void)json, (void)value, (void)reader;
    return true;
}

static json_t *write_reported(const Field *field, const void *value, const void *context)
{
    (void)field, (void)context;
    const json_t *carried = *(json_t *const *)value;
    json_t *places = json_object();
    for (size_t i = 0; i < json_array_size(carried); i++) {
        const json_t *entry = json_array_get(carried, i);
        if (carried_kind(entry) != CARRIED_ID) {
            json_object_set_new(places, carried_place(entry).text, json_true());
        }
    }
    return places;
}

static const FieldType SETTINGS_TYPE = {read_settings, write_settings};
static const FieldType STORY_TYPE = {read_story, write_story};
static const FieldType SUSPENDED_TYPE = {read_suspended, write_suspended};
static const FieldType REPORTED_TYPE = {read_reported, write_reported};

#define AS_BINDINGS \
    AS_MAP(BOUND_ACTIONS), .words = ACTION_NAMES, EACH(AS_INT(0, HIGHEST_CODE), UNCLAMPED)
#define FOR_EACH_MODE(...) \
    AS_MAP(SOLO_MODE_COUNT), .words = SOLO_MODE_NAMES, EACH(__VA_ARGS__, UNLESS_ZERO)
#define IN_RECORDS(key) .name = (key), .offset = offsetof(Profile, records)

static const Field PROFILE_FIELDS[] = {
    {.name = "format", AS_FORMAT(PROFILE_FORMAT)},
    {.name = "version", AS_VERSION(PROFILE_VERSION)},
    {MEMBER_AS("settings", Profile, settings.of), .type = &SETTINGS_TYPE},
    {MEMBER_AS("keys", Profile, settings.keys), AS_BINDINGS},
    {MEMBER_AS("buttons", Profile, settings.buttons), AS_BINDINGS},
    {MEMBER_AS("language", Profile, settings.language), AS_TEXT(LANGUAGE_CODE_SIZE - 1),
     UNLESS_ZERO},
    {MEMBER(Profile, name), AS_TEXT(NAME_LENGTH)},
    {.name = "story", .type = &STORY_TYPE},
    {MEMBER(Profile, arcade), .type = &FIELD_WALLET},
    {MEMBER_AS("scores", Profile, tables), AS_MAP(TABLE_COUNT), .names = table_names,
     EACH(AS_COLLECTION(&SCORES), .inner = &SCORE, UNLESS_ZERO)},
    {MEMBER_AS("night_bests", Profile, bests), AS_COLLECTION(&NIGHT_BESTS), .inner = &SCORE},
    {IN_RECORDS("puzzles"), AS_COLLECTION(&PUZZLE_RECORDS), .inner = &PUZZLE_RECORD},
    {IN_RECORDS("days"), AS_COLLECTION(&DAY_RECORDS), .inner = &DAY_RECORD},
    {MEMBER_AS("career", Profile, career.of), AS_MAP(STAT_COUNT), .words = STAT_NAMES,
     EACH(AS_INT(0, INT_MAX))},
    {MEMBER_AS("rivals_beaten", Profile, beaten), AS_MAP(MAX_ZOMBIE_TYPES), .names = boss_names,
     EACH(AS_FLAG, UNLESS_ZERO), UNLESS_ZERO},
    {MEMBER(Profile, cookoff), AS_OBJECT(COOKOFF_CHOICE_FIELDS), UNLESS_ZERO},
    {MEMBER(Profile, suspended), FOR_EACH_MODE(.type = &SUSPENDED_TYPE, CARRIED_IF_BAD)},
    {.name = "reported", .offset = offsetof(Profile, carried), .type = &REPORTED_TYPE},
    {0},
};

const Field PROFILE = {.size = sizeof(Profile), AS_OBJECT(PROFILE_FIELDS)};

json_t *profile_to_json(const Profile *profile, const Rulebook *rulebook)
{
    json_t *json = schema_write(&PROFILE, profile, rulebook);
    carried_put_back(profile->carried, json);
    return json;
}
