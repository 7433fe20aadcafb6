/* `zombie-chef-lab match`: one whole match between bots. */
#include "base/numbers.h"
#include "commands.h"
#include "store/replay_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct MatchOptions {
    BotList bots;
    uint64_t seed;
    const char *record; /* the file to write the match to, or NULL */
} MatchOptions;

void lab_print_match(const Bout *bout)
{
    const Match *match = &bout->match;
    const Standings *standings = match_standings(match);
    printf("{\"winner\": %d, \"ticks\": %d, \"hash\": \"%016" PRIx64 "\", \"seed\": \"%" PRIu64
           "\", \"rounds\": %d, \"seats\": [",
           match_winner(match), match_recording_ticks(&bout->recording), match_hash(match),
           match->setup.seed, standings->round);
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        const Seat *self = &match->seats[seat];
        printf("%s{\"wins\": %d, \"fed\": %d, \"sent\": %d, \"cancelled\": %d, \"resigned\": %s}",
               seat > 0 ? ", " : "", standings->wins[seat], self->total.fed, self->sent,
               self->cancelled, self->resigned ? "true" : "false");
    }
    puts("]}");
}

static bool read_options(MatchOptions *options, int count, char *const *arguments, Problem *problem)
{
    const char *bots = NULL;
    bool seeded = false;
    const Flag flags[] = {
        {"--bots", .text = &bots},
        {"--seed", .seed = &options->seed, .given = &seeded},
        {"--record", .text = &options->record},
    };
    if (!flags_read(flags, COUNT_OF(flags), count, arguments, problem)) {
        return false;
    }
    if (bots == NULL || !seeded) {
        return problem_set(problem, "match needs%s%s", bots != NULL ? "" : " --bots",
                           seeded ? "" : " --seed");
    }
    return bot_list_read(bots, MIN_SEATS, MAX_SEATS, &options->bots, problem) ||
           problem_within(problem, "--bots");
}

static bool play(const MatchOptions *options, const Rulebook *rulebook, Problem *problem)
{
    Bout *bout = bot_list_bout(&options->bots, rulebook, options->seed);
    while (!bout_is_over(bout)) {
        bout_step(bout, NULL);
    }
    bout_seal(bout);
    bool kept =
        options->record == NULL || match_file_save(&bout->recording, options->record, problem);
    if (kept) {
        lab_print_match(bout);
    }
    bout_free(bout);
    return kept;
}

int lab_match(int count, char *const *arguments, Problem *problem)
{
    MatchOptions options = {0};
    Content *content =
        read_options(&options, count, arguments, problem) ? lab_load_content(problem) : NULL;
    bool played = content != NULL && play(&options, &content->rulebook, problem);
    free(content);
    return played ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}
