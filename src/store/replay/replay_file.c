#include "store/replay_file.h"

#include "replay_document.h"
#include "replay_schema.h"
#include "schema/document.h"

static const Field REPLAY = {.type = &FIELD_RECORDING};

bool replay_document_save(const Recording *recording, const char *path, size_t limit,
                          Problem *problem)
{
    if (recording->track.ticks > LONGEST_RECORDING) {
        return problem_set(problem, "%s: the game is over the limit of %d ticks", path,
                           LONGEST_RECORDING);
    }
    json_t *json = schema_write(&REPLAY, recording, NULL);
    bool saved = document_save(json, path, limit, problem);
    json_decref(json);
    return saved;
}

bool replay_file_save(const Recording *recording, const char *path, Problem *problem)
{
    return replay_document_save(recording, path, REPLAY_FILE_LIMIT, problem);
}

bool replay_file_load(Recording *recording, const char *path, Problem *problem)
{
    *recording = (Recording){0};
    json_t *json = document_load(path, REPLAY_FILE_LIMIT, problem);
    bool loaded = json != NULL && (schema_read(&REPLAY, json, recording, NULL, problem) ||
                                   problem_within(problem, path));
    json_decref(json);
    if (!loaded) {
        recording_free(recording);
    }
    return loaded;
}
