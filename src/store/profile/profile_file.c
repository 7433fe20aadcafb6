#include "profile_file.h"

#include "migrations/migrations.h"
#include "profile_schema.h"
#include "schema/document.h"

_Static_assert((int)REPAIRS_KEPT >= (int)CAUSES_KEPT, "any cause that is kept can be a repair");

static Migration *const MIGRATIONS[PROFILE_VERSION - 1] = {migrate_profile_from_1};

void report_add(LoadReport *report, LoadOutcome outcome, const Problem *cause)
{
    if (report->cause_count < CAUSES_KEPT) {
        report->causes[report->cause_count] = *cause;
    }
    report->cause_count++;
    report->outcome = outcome > report->outcome ? outcome : report->outcome;
}

/* Tells of the carried values of one kind whose places are not in `reported`, and adds those. */
static void report_carried(LoadReport *report, const json_t *carried, Carried kind,
                           json_t *reported)
{
    for (size_t i = 0; i < json_array_size(carried); i++) {
        const json_t *entry = json_array_get(carried, i);
        Problem place = carried_place(entry);
        if (carried_kind(entry) != kind || json_object_get(reported, place.text) != NULL) {
            continue;
        }
        json_object_set_new(reported, place.text, json_true());
        Problem cause;
        if (kind == CARRIED_UNREADABLE) {
            problem_set(&cause, "%s", json_string_value(json_object_get(entry, "cause")));
            report_add(report, LOAD_GAME_LEFT_OUT, &cause);
        } else {
            problem_set(&cause, "%s: is not a name that this version knows", place.text);
            report_add(report, LOAD_UNKNOWN_NAMES, &cause);
        }
    }
}

/* The gravest causes come first. */
static void report_salvage(LoadReport *report, const Salvage *salvage, json_t *document)
{
    json_t *reported = json_object();
    json_object_update(reported, json_object_get(document, "reported"));
    report_carried(report, salvage->carried, CARRIED_UNREADABLE, reported);
    for (int i = 0; i < salvage->repair_count; i++) {
        report_add(report, LOAD_REPAIRED, &salvage->repairs[min_int(i, REPAIRS_KEPT - 1)]);
    }
    report_carried(report, salvage->carried, CARRIED_NAME, reported);
    json_decref(reported);
}

static Finding interpret(ProfileFile *file, json_t *document, const Rulebook *rulebook,
                         Salvage *salvage, Problem *problem)
{
    double version = json_number_value(json_object_get(document, "version"));
    json_t *current = migrate(document, MIGRATIONS, PROFILE_VERSION);
    bool read = schema_salvage(&PROFILE, current, &file->profile, rulebook, salvage, problem);
    json_decref(current);
    if (!read) {
        profile_free(&file->profile);
        file->profile = profile_starting(rulebook);
        problem_within(problem, file->path);
        return version > PROFILE_VERSION ? FOUND_NEWER : FOUND_DAMAGED;
    }
    file->version = (int)version;
    file->profile.carried = json_incref(salvage->carried);
    report_salvage(&file->report, salvage, document);
    return FOUND_PROFILE;
}

static Finding examine(ProfileFile *file, const Rulebook *rulebook, Problem *problem)
{
    if (!file_read_if_there(file->path, PROFILE_FILE_LIMIT, &file->bytes, problem)) {
        return FOUND_UNREADABLE;
    }
    if (file->bytes.data == NULL) {
        problem_set(problem, "%s: is missing", file->path);
        return FOUND_NOTHING;
    }
    Salvage salvage = {.carried = json_array()};
    json_t *json = document_parse(file->bytes, file->path, PROFILE_FILE_LIMIT, &salvage, problem);
    Finding finding =
        json != NULL ? interpret(file, json, rulebook, &salvage, problem) : FOUND_DAMAGED;
    json_decref(json);
    json_decref(salvage.carried);
    return finding;
}

void profile_file_read(ProfileFile *file, const char *path, const Rulebook *rulebook)
{
    *file = (ProfileFile){.path = path, .profile = profile_starting(rulebook)};
    Problem problem;
    file->finding = examine(file, rulebook, &problem);
    if (file->finding != FOUND_PROFILE) {
        report_add(&file->report, LOAD_FINE, &problem);
    }
}

void profile_file_free(ProfileFile *file)
{
    bytes_free(&file->bytes);
    profile_free(&file->profile);
}
