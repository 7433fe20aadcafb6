/* The commands that play one whole match: between bots, or from a file. */
#include "base/memory.h"
#include "base/numbers.h"
#include "base/words.h"
#include "commands.h"
#include "store/match_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct MatchOptions {
    MatchSetup setup;
    BotList bots;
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

/* NAME, or NAME+LEVEL for a handicap. */
static bool read_bot(const char *text, int length, BotList *bots, Problem *problem)
{
    Entrant *entrant = &bots->entrants[bots->count];
    char word[NAME_SIZE];
    snprintf(word, sizeof word, "%.*s", length, text);
    char *plus = strchr(word, '+');
    int kind = 0;
    if (plus != NULL) {
        *plus = '\0';
        if (!word_to_int(plus + 1, 0, MAX_HANDICAP, &entrant->handicap)) {
            return problem_set(problem, "a handicap is from 0 to %d", MAX_HANDICAP);
        }
    }
    if (!word_choose(word, BOT_NAMES, &kind, problem)) {
        return false;
    }
    entrant->boss = NO_TYPE;
    snprintf(entrant->name, sizeof entrant->name, "%s", BOT_NAMES[kind]);
    bots->kinds[bots->count++] = (BotKind)kind;
    return true;
}

bool lab_read_bots(const char *list, int fewest, int most, BotList *bots, Problem *problem)
{
    bool more = true;
    while (more && bots->count < most) {
        int length = (int)strcspn(list, ",");
        if (!read_bot(list, length, bots, problem)) {
            return false;
        }
        more = list[length] != '\0';
        list += length + more;
    }
    return (!more && bots->count >= fewest) ||
           problem_set(problem, "takes %d to %d names, with commas between", fewest, most);
}

static bool read_options(MatchOptions *options, int count, char *const *arguments, Problem *problem)
{
    const char *bots = NULL;
    bool seeded = false;
    const Flag flags[] = {
        {"--bots", .text = &bots},
        {"--seed", .seed = &options->setup.seed, .given = &seeded},
        {"--record", .text = &options->record},
    };
    if (!flags_read(flags, COUNT_OF(flags), count, arguments, problem)) {
        return false;
    }
    if (bots == NULL || !seeded) {
        return problem_set(problem, "match needs%s%s", bots != NULL ? "" : " --bots",
                           seeded ? "" : " --seed");
    }
    if (!lab_read_bots(bots, MIN_SEATS, MAX_SEATS, &options->bots, problem)) {
        return problem_within(problem, "--bots");
    }
    options->setup.seat_count = options->bots.count;
    memcpy(options->setup.entrants, options->bots.entrants, sizeof options->setup.entrants);
    return true;
}

static bool play(const MatchOptions *options, Problem *problem)
{
    Bout *bout = bout_new(&options->setup);
    for (int seat = 0; seat < options->setup.seat_count; seat++) {
        bout_seat_bot(bout, seat, bout_bot(&options->setup, seat, options->bots.kinds[seat]));
    }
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
    Rulebook *rulebook = memory_new(sizeof *rulebook);
    bool ready =
        read_options(&options, count, arguments, problem) && lab_load_rulebook(rulebook, problem);
    options.setup.kitchen = rulebook_cookoff(rulebook);
    free(rulebook);
    return ready && play(&options, problem) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

int lab_verify_match(const char *path, Problem *problem)
{
    MatchRecording recording;
    if (!match_file_load(&recording, path, problem)) {
        return EXIT_BAD_INPUT;
    }
    Bout *bout = bout_of_replay(&recording);
    match_recording_free(&recording);
    bool good = bout_verify(bout, problem) || problem_within(problem, path);
    if (good) {
        lab_print_match(bout);
    }
    bout_free(bout);
    return good ? EXIT_SUCCESS : EXIT_CHECK_FAILED;
}
