#include "store/match_file.h"

#include "replay_document.h"
#include "replay_schema.h"
#include "schema/document.h"
#include "setup_schema.h"
#include "store/replay_file.h"

#include <limits.h>
#include <string.h>

enum { MATCH_VERSION = 1 };

static const char *const MATCH_FORMAT[] = {"zombie-chef match", NULL};

static const Field ENTRANT_FIELDS[] = {
    {MEMBER(Entrant, name), AS_TEXT(NAME_LENGTH)},
    {MEMBER(Entrant, handicap), AS_INT(0, MAX_HANDICAP)},
    {MEMBER(Entrant, chef_costume), AS_WORD(CHEF_COSTUMES)},
    {MEMBER(Entrant, zombie_costume), AS_WORD(ZOMBIE_COSTUMES)},
    {MEMBER(Entrant, boss), AS_NAME(zombie_names), .initial = NO_TYPE},
    {0},
};

static const Field TRACK_FIELDS[] = {
    {MEMBER(Track, ticks), AS_INT(0, LONGEST_MATCH), REQUIRED},
    {.name = "commands", .type = &FIELD_COMMANDS, REQUIRED},
    {.name = "checks", .type = &FIELD_CHECKS, REQUIRED},
    {0},
};

static const Field MATCH_FIELDS[] = {
    {.name = "format", AS_FORMAT(MATCH_FORMAT)},
    {.name = "version", AS_VERSION(MATCH_VERSION)},
    {MEMBER(MatchRecording, rules), AS_INT(1, INT_MAX), .check = check_rules, REQUIRED},
    {MEMBER_AS("seed", MatchRecording, setup.seed), AS_SEED, REQUIRED},
    {MEMBER_AS("hash", MatchRecording, final_hash), AS_HASH, REQUIRED},
    {MEMBER_AS("setup", MatchRecording, setup.kitchen), AS_OBJECT(SETUP_FIELDS), REQUIRED},
    {MEMBER_AS("chefs", MatchRecording, setup.entrants),
     AS_LIST(MatchSetup, entrants, seat_count, MIN_SEATS, MAX_SEATS),
     EACH(AS_OBJECT(ENTRANT_FIELDS)), REQUIRED},
    {MEMBER(MatchRecording, tracks),
     AS_LIST(MatchRecording, tracks, track_count, MIN_SEATS, MAX_SEATS),
     EACH(AS_OBJECT(TRACK_FIELDS)), REQUIRED},
    {0},
};

static bool check_match(const void *value, const void *context, Problem *problem)
{
    (void)context;
    const MatchRecording *recording = value;
    return match_setup_check(&recording->setup, problem) &&
           (recording->track_count == recording->setup.seat_count ||
            problem_set(problem, "there must be a track for each chef"));
}

static const Field MATCH = {AS_OBJECT(MATCH_FIELDS), .check = check_match};

bool match_document_save(const MatchRecording *recording, const char *path, size_t limit,
                         Problem *problem)
{
    json_t *json = schema_write(&MATCH, recording, &recording->setup.kitchen.tuning);
    bool saved = document_save(json, path, limit, problem);
    json_decref(json);
    return saved;
}

bool match_file_save(const MatchRecording *recording, const char *path, Problem *problem)
{
    return match_document_save(recording, path, REPLAY_FILE_LIMIT, problem);
}

bool match_file_is_one(const char *path)
{
    Problem problem;
    json_t *json = document_load(path, REPLAY_FILE_LIMIT, &problem);
    const char *format = json_string_value(json_object_get(json, "format"));
    bool is_one = format != NULL && strcmp(format, MATCH_FORMAT[0]) == 0;
    json_decref(json);
    return is_one;
}

bool match_file_load(MatchRecording *recording, const char *path, Problem *problem)
{
    *recording = (MatchRecording){0};
    json_t *json = document_load(path, REPLAY_FILE_LIMIT, problem);
    bool loaded = json != NULL && (schema_read(&MATCH, json, recording,
                                               &recording->setup.kitchen.tuning, problem) ||
                                   problem_within(problem, path));
    json_decref(json);
    if (!loaded) {
        match_recording_free(recording);
    }
    return loaded;
}
