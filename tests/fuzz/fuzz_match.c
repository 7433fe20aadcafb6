/* A match that loads can be played as far as it goes. */
#include "fuzz.h"

#include "play/replay.h"
#include "store/replay_file.h"
#include "store/schema.h"
#include "store/schema/document.h"

enum { SEED_TICKS = 15 * TICKS_PER_SECOND };

static bool plays_as_recorded(MatchRecording *recording, Problem *problem)
{
    Replay *replay = replay_of_match(recording);
    bool same = !replay->differs || problem_set(problem, "%s", replay->difference.text);
    replay_seek(replay, replay->ticks);
    replay_free(replay);
    recording->rules = 0; /* so that a changed game is not stopped by its first check */
    replay_free(replay_of_match(recording));
    return same;
}

bool fuzz_read(const char *bytes, size_t size, Problem *problem)
{
    ReplayFile file;
    fuzz_write_file("match.json", bytes, size);
    if (!replay_file_load(&file, "match.json", problem)) {
        return false;
    }
    bool same = file.is_match ? plays_as_recorded(&file.match, problem)
                              : problem_set(problem, "match.json: is no match");
    replay_file_free(&file);
    return same;
}

static void sow_match(const MatchSetup *setup, Sow *sow, void *context)
{
    Problem problem;
    Bout *bout = bout_new(setup);
    for (int seat = 0; seat < setup->seat_count; seat++) {
        bout_seat_bot(bout, seat, bout_bot(setup, seat, BOT_EXPERT));
    }
    for (int tick = 0; tick < SEED_TICKS; tick++) {
        bout_step(bout, NULL);
    }
    bout_resign(bout, 0);
    bout_seal(bout);
    fuzz_require(match_file_save(&bout->recording, "seed.json", &problem), &problem);
    fuzz_sow_json(document_load("seed.json", DATA_FILE_LIMIT, &problem), sow, context);
    bout_free(bout);
}

void fuzz_seeds(Sow *sow, void *context)
{
    MatchSetup setup = {.kitchen = rulebook_cookoff(fuzz_rulebook()), .seat_count = MIN_SEATS};
    for (; setup.seat_count <= MAX_SEATS; setup.seat_count++) {
        sow_match(&setup, sow, context);
    }
}
