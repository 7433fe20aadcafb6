/* A replay that loads can be verified, played and written again. */
#include "fuzz.h"
#include "play/replay.h"
#include "store/replay/replay_schema.h"
#include "store/replay_file.h"

#include <string.h>

static const Field REPLAY = {.type = &FIELD_RECORDING};

static void require_round_trip(const Recording *recording)
{
    Problem problem = {"the setup changed on being written and read"};
    Recording again = {0};
    json_t *json = schema_write(&REPLAY, recording, NULL);
    fuzz_require(schema_read(&REPLAY, json, &again, NULL, &problem), &problem);
    /* NOLINTNEXTLINE(*-memory-comparison,cert-exp42-c,cert-flp37-c): reading zeroes the padding */
    fuzz_require(memcmp(&again.setup, &recording->setup, sizeof again.setup) == 0, &problem);
    json_decref(json);
    recording_free(&again);
}

static bool plays_as_recorded(const Recording *recording, Problem *problem)
{
    Replay *replay = replay_of_game(recording);
    bool same = replay_is_watchable(replay, problem);
    replay_seek(replay, replay->ticks);
    replay_free(replay);
    fuzz_play(recording);
    require_round_trip(recording);
    return same;
}

bool fuzz_read(const char *bytes, size_t size, Problem *problem)
{
    ReplayFile file;
    fuzz_write_file("replay.json", bytes, size);
    if (!replay_file_load(&file, "replay.json", problem)) {
        return false;
    }
    bool same = file.is_match ? problem_set(problem, "replay.json: is a match")
                              : plays_as_recorded(&file.game, problem);
    replay_file_free(&file);
    return same;
}

void fuzz_seeds(Sow *sow, void *context)
{
    for (int mode = 0; mode < SOLO_MODE_COUNT; mode++) {
        Recording recording = fuzz_game((Mode)mode);
        fuzz_sow_json(schema_write(&REPLAY, &recording, NULL), sow, context);
        recording_free(&recording);
    }
}
