/* A match that loads can be played as far as it goes. */
#include "fuzz.h"

#include "play/bout.h"
#include "store/match_file.h"
#include "store/schema.h"
#include "store/schema/document.h"

enum { SEED_TICKS = 15 * TICKS_PER_SECOND };

bool fuzz_read(const char *bytes, size_t size, Problem *problem)
{
    MatchRecording recording;
    fuzz_write_file("match.json", bytes, size);
    if (!match_file_load(&recording, "match.json", problem)) {
        return false;
    }
    Bout *bout = bout_of_replay(&recording);
    bool same = bout_verify(bout, problem);
    bout_free(bout);
    recording.rules = 0; /* so that a changed game is not stopped by its first check */
    bout = bout_of_replay(&recording);
    bout_catch_up(bout, LONGEST_MATCH, NULL);
    bout_free(bout);
    match_recording_free(&recording);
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
