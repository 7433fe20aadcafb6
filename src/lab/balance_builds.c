/* Drafting: the planner plays Arcade with every gadget unlocked, for each family's build in turn
 * and then at random. */
#include "balance.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>

enum { AT_RANDOM = FAMILY_COUNT, DRAFT_COUNT, FEWEST_DISTINCT = 5 };

static const double BUILD_GAIN = 1.3;
static const double DISTINCT = 1.25; /* times as often as at random, for a build's own move */

typedef struct DraftedRun {
    int fed;
    GadgetShelf shelf;
} DraftedRun;

typedef struct Drafts {
    Setup setup;
    int runs;                                 /* of each draft */
    DraftedRun *all;                          /* draft by draft */
    double mix[DRAFT_COUNT][MOVE_KIND_COUNT]; /* in a hundred swaps */
    int unended;
} Drafts;

static void play_draft(const Study *study, Drafts *drafts, int draft)
{
    StudiedPlayer player = study_player(BOT_PLANNER);
    MoveMix mix = {0};
    player.drafting = draft == AT_RANDOM ? DRAFT_AT_RANDOM : DRAFT_FOR_BUILD;
    player.build = draft == AT_RANDOM ? ANY_BUILD : draft;
    player.mix = &mix;
    for (int i = draft * drafts->runs; i < (draft + 1) * drafts->runs; i++) {
        StudiedGame game;
        study_play(study, &drafts->setup, player, i, &game);
        drafts->all[i] = (DraftedRun){game.kitchen.tally.fed, game.kitchen.shelf};
        drafts->unended += game.kitchen.outcome == OUTCOME_PLAYING;
    }
    for (int kind = 0; kind < MOVE_KIND_COUNT; kind++) {
        drafts->mix[draft][kind] = 100.0 * mix.of[kind] / max_int(mix.swaps, 1);
    }
}

static int median_fed(const Drafts *drafts, int first_draft, int draft_count)
{
    int count = draft_count * drafts->runs;
    int *fed = memory_new(sizeof(int) * count);
    for (int i = 0; i < count; i++) {
        fed[i] = drafts->all[first_draft * drafts->runs + i].fed;
    }
    int median = sort_for_median(fed, count);
    free(fed);
    return median;
}

/* Whether there is a kind of move that it makes more than any other draft, and clearly more than a
 * random one. */
static bool is_distinct(const Drafts *drafts, int build)
{
    bool distinct = false;
    for (int kind = 0; kind < MOVE_KIND_COUNT; kind++) {
        double own = drafts->mix[build][kind];
        bool leads = own > DISTINCT * drafts->mix[AT_RANDOM][kind];
        for (int other = 0; other < FAMILY_COUNT; other++) {
            leads &= own >= drafts->mix[other][kind];
        }
        distinct |= leads;
    }
    return distinct;
}

static void judge_builds(Study *study, const Drafts *drafts)
{
    int distinct = 0;
    for (int draft = 0; draft < DRAFT_COUNT; draft++) {
        json_t *row =
            json_pack("{ss si}", "build", draft == AT_RANDOM ? "at random" : FAMILY_NAMES[draft],
                      "fed", median_fed(drafts, draft, 1));
        for (int kind = 0; kind < MOVE_KIND_COUNT; kind++) {
            json_object_set_new(row, MOVE_KIND_NAMES[kind], json_real(drafts->mix[draft][kind]));
        }
        study_add_row(study, "builds", row);
        distinct += is_distinct(drafts, draft);
    }
    int built = median_fed(drafts, 0, FAMILY_COUNT);
    int random = median_fed(drafts, AT_RANDOM, 1);
    study_judge(study, "Drafting for a build feeds 1.3 times as many as drafting at random",
                built >= BUILD_GAIN * random, "%d against %d", built, random);
    study_judge(study, "At least five builds play differently", distinct >= FEWEST_DISTINCT,
                "%d of %d have a move of their own", distinct, FAMILY_COUNT);
}

static int compare_best_first(const void *a, const void *b)
{
    return ((const DraftedRun *)b)->fed - ((const DraftedRun *)a)->fed;
}

/* The runs are sorted, best first. Those that tie with the last of the tenth count too. */
static void judge_best_tenth(Study *study, const Drafts *drafts)
{
    int count = DRAFT_COUNT * drafts->runs;
    int shelved[MAX_GADGETS] = {0};
    int best = 0;
    for (; best < count && drafts->all[best].fed >= drafts->all[count / 10].fed; best++) {
        const GadgetShelf *shelf = &drafts->all[best].shelf;
        for (int i = 0; i < shelf->count; i++) {
            shelved[shelf->items[i].gadget]++;
        }
    }
    int commonest = 0;
    for (int i = 0; i < drafts->setup.gadget_count; i++) {
        commonest = shelved[i] > shelved[commonest] ? i : commonest;
        study_add_row(study, "best tenth of runs",
                      json_pack("{ss si}", "gadget", drafts->setup.gadgets[i].id, "on the shelf %",
                                100 * shelved[i] / max_int(best, 1)));
    }
    study_judge(study, "No gadget is on the shelf in more than half of the best tenth of runs",
                2 * shelved[commonest] <= best, "%s, in %d of %d",
                drafts->setup.gadgets[commonest].id, shelved[commonest], best);
}

/* The expert, with the best gear, has the shelf of one of the best runs from the start. */
static void judge_endings(Study *study, const Drafts *drafts)
{
    int unended = drafts->unended;
    int longest = 0;
    for (int run = 0; run < study_games(study, 8); run++) {
        StudiedPlayer player = study_player(BOT_EXPERT);
        player.shelf = &drafts->all[run].shelf;
        player.first_wave = 1;
        Setup setup = drafts->setup;
        setup.gear = study_best_gear(study, run % setup.tuning.weapon_count);
        StudiedGame game;
        study_play(study, &setup, player, run, &game);
        unended += game.kitchen.outcome == OUTCOME_PLAYING;
        longest = max_int(longest, game.kitchen.tick);
    }
    study_judge(study, "Even the expert's run ends, with the best gear and the strongest shelves",
                unended == 0, "%d lasted two hours; the longest took %d minutes", unended,
                longest / TICKS_PER_MINUTE);
}

void study_builds(Study *study)
{
    Drafts drafts = {.setup = study_bare_arcade(study), .runs = study->runs};
    int count = DRAFT_COUNT * drafts.runs;
    rulebook_stock_gadgets(study->rulebook, NULL, &drafts.setup);
    drafts.all = memory_new(sizeof(DraftedRun) * count);
    for (int draft = 0; draft < DRAFT_COUNT; draft++) {
        play_draft(study, &drafts, draft);
    }
    judge_builds(study, &drafts);
    qsort(drafts.all, count, sizeof(DraftedRun), compare_best_first);
    judge_best_tenth(study, &drafts);
    judge_endings(study, &drafts);
    free(drafts.all);
}
