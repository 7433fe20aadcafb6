#include "match_schema.h"

#include "replay_schema.h"
#include "setup_schema.h"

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

json_t *match_to_json(const MatchRecording *recording)
{
    return schema_write(&MATCH, recording, &recording->setup.kitchen.tuning);
}

bool match_is_claimed_by(const json_t *json)
{
    const char *format = json_string_value(json_object_get(json, "format"));
    return format != NULL && strcmp(format, MATCH_FORMAT[0]) == 0;
}

bool match_from_json(json_t *json, MatchRecording *recording, Problem *problem)
{
    return schema_read(&MATCH, json, recording, &recording->setup.kitchen.tuning, problem);
}
