#include "store/replay_file.h"

#include "match_schema.h"
#include "replay_document.h"
#include "replay_schema.h"
#include "schema/document.h"

static const Field REPLAY = {.type = &FIELD_RECORDING};

static bool save_and_release(json_t *json, const char *path, size_t limit, Problem *problem)
{
    bool saved = document_save(json, path, limit, problem);
    json_decref(json);
    return saved;
}

bool replay_document_save(const Recording *recording, const char *path, size_t limit,
                          Problem *problem)
{
    if (recording->track.ticks > LONGEST_RECORDING) {
        return problem_set(problem, "%s: the game is over the limit of %d ticks", path,
                           LONGEST_RECORDING);
    }
    return save_and_release(schema_write(&REPLAY, recording, NULL), path, limit, problem);
}

bool match_document_save(const MatchRecording *recording, const char *path, size_t limit,
                         Problem *problem)
{
    return save_and_release(match_to_json(recording), path, limit, problem);
}

bool replay_file_save(const Recording *recording, const char *path, Problem *problem)
{
    return replay_document_save(recording, path, REPLAY_FILE_LIMIT, problem);
}

bool match_file_save(const MatchRecording *recording, const char *path, Problem *problem)
{
    return match_document_save(recording, path, REPLAY_FILE_LIMIT, problem);
}

bool replay_file_load(ReplayFile *file, const char *path, Problem *problem)
{
    *file = (ReplayFile){0};
    json_t *json = document_load(path, REPLAY_FILE_LIMIT, problem);
    if (json == NULL) {
        return false;
    }
    file->is_match = match_is_claimed_by(json);
    bool loaded = file->is_match ? match_from_json(json, &file->match, problem)
                                 : schema_read(&REPLAY, json, &file->game, NULL, problem);
    json_decref(json);
    if (!loaded) {
        replay_file_free(file);
    }
    return loaded || problem_within(problem, path);
}

void replay_file_free(ReplayFile *file)
{
    recording_free(&file->game);
    match_recording_free(&file->match);
}
