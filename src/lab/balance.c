/* `zombie-chef-lab balance`: plays the game with bots, and holds the results against its targets.
 */
#include "balance.h"

#include "base/numbers.h"
#include "commands.h"

#include <stdlib.h>

enum { USUAL_RUNS = 100, MOST_RUNS = 10000 };

static void run_studies(Study *study)
{
    static void (*const parts[])(Study *) = {study_campaigns, study_limits, study_items,
                                             study_arcade,    study_builds, study_gadgets,
                                             study_specials};
    StudyProgress progress = {.line = progress_start(), .parts = COUNT_OF(parts)};
    study->progress = &progress;
    for (; progress.part < progress.parts; progress.part++) {
        parts[progress.part](study);
    }
    study->progress = NULL;
    progress_clear(&progress.line);
}

int lab_balance(int count, char *const *arguments, Problem *problem)
{
    Rulebook rulebook;
    Study study = {.rulebook = &rulebook, .seed = 1, .runs = USUAL_RUNS};
    bool as_json = false;
    const Flag flags[] = {
        {"--seed", .seed = &study.seed},
        {"--runs", .number = &study.runs, .low = 1, .high = MOST_RUNS},
        {"--json", .on = &as_json},
    };
    if (!flags_read(flags, COUNT_OF(flags), count, arguments, problem) ||
        !lab_load_rulebook(&rulebook, problem)) {
        return EXIT_BAD_INPUT;
    }
    study.report = json_object();
    run_studies(&study);
    study_print(&study, as_json);
    json_decref(study.report);
    if (study.misses > 0) {
        problem_set(problem, "balance targets missed: %d", study.misses);
        return EXIT_CHECK_FAILED;
    }
    return EXIT_SUCCESS;
}
