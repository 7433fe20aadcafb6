/* `zombie-chef-lab balance`: plays the game with bots, and holds the results against its targets.
 */
#include "balance.h"

#include "base/numbers.h"
#include "commands.h"

#include <stdlib.h>

enum { USUAL_RUNS = 100, MOST_RUNS = 10000, EVERY_PART = -1 };

static const char *const PART_NAMES[] = {"campaigns", "limits",   "items",   "arcade", "builds",
                                         "gadgets",   "specials", "matches", NULL};
static void (*const PARTS[])(Study *) = {study_campaigns, study_limits, study_items,
                                         study_arcade,    study_builds, study_gadgets,
                                         study_specials,  study_matches};

static void run_studies(Study *study, int only)
{
    StudyProgress progress = {.line = progress_start(), .parts = COUNT_OF(PARTS)};
    study->progress = &progress;
    for (; progress.part < progress.parts; progress.part++) {
        if (only == EVERY_PART || only == progress.part) {
            PARTS[progress.part](study);
        }
    }
    study->progress = NULL;
    progress_clear(&progress.line);
}

int lab_balance(int count, char *const *arguments, Problem *problem)
{
    Study study = {.seed = 1, .runs = USUAL_RUNS};
    int only = EVERY_PART;
    bool as_json = false;
    const Flag flags[] = {
        {"--seed", .seed = &study.seed},
        {"--runs", .number = &study.runs, .low = 1, .high = MOST_RUNS},
        {"--only", .number = &only, .words = PART_NAMES},
        {"--json", .on = &as_json},
    };
    Content *content = flags_read(flags, COUNT_OF(flags), count, arguments, problem)
                           ? lab_load_content(problem)
                           : NULL;
    if (content == NULL) {
        return EXIT_BAD_INPUT;
    }
    study.rulebook = &content->rulebook;
    study.rivals = content->rivals;
    study.rival_count = content->rival_count;
    study.report = json_object();
    run_studies(&study, only);
    study_print(&study, as_json);
    json_decref(study.report);
    free(content);
    if (study.misses > 0) {
        problem_set(problem, "balance targets missed: %d", study.misses);
        return EXIT_CHECK_FAILED;
    }
    return EXIT_SUCCESS;
}
