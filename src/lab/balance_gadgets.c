/* What each gadget is worth. The planner plays the same Arcade runs with it and without it: alone,
 * and if that shows nothing, among the rest of its family. He is offered nothing else. */
#include "balance.h"

#include "base/memory.h"

#include <stdlib.h>

enum { NO_FAMILY = -1 };

/* With the gadgets of a family, less one, and plus one. Either can be NO_GADGET. */
static Setup stock(const Study *study, int family, int without, int with)
{
    const Rulebook *rulebook = study->rulebook;
    Setup setup = study_bare_arcade(study);
    for (int i = 0; i < rulebook->gadget_count; i++) {
        const Gadget *gadget = &rulebook->gadgets[i].gadget;
        if (i == with || ((int)gadget->family == family && i != without)) {
            setup.gadgets[setup.gadget_count++] = *gadget;
        }
    }
    return setup;
}

/* Returns how many were fed in each run. Free it. */
static int *play_runs(const Study *study, const Setup *setup, int runs)
{
    int *fed = memory_new(sizeof(int) * runs);
    for (int run = 0; run < runs; run++) {
        StudiedGame game;
        study_play(study, setup, study_player(BOT_PLANNER), run, &game);
        fed[run] = game.kitchen.tally.fed;
    }
    return fed;
}

/* In percent of what is fed without it. */
static Sample measure_gain(const Study *study, const Setup *setup, const int *without, int runs)
{
    int *with = play_runs(study, setup, runs);
    Sample usual = {0};
    Sample gain = {0};
    for (int run = 0; run < runs; run++) {
        sample_add(&usual, without[run]);
    }
    for (int run = 0; run < runs; run++) {
        sample_add(&gain, 100 * (with[run] - without[run]) / sample_mean(usual));
    }
    free(with);
    return gain;
}

static Sample measure_in_family(const Study *study, int gadget)
{
    int family = (int)study->rulebook->gadgets[gadget].gadget.family;
    int runs = study_games(study, 150);
    Setup setup = stock(study, family, gadget, NO_GADGET);
    int *without = play_runs(study, &setup, runs);
    setup = stock(study, family, NO_GADGET, gadget);
    Sample gain = measure_gain(study, &setup, without, runs);
    free(without);
    return gain;
}

void study_gadgets(Study *study)
{
    int runs = study_games(study, 60);
    Setup setup = study_bare_arcade(study);
    int *bare = play_runs(study, &setup, runs);
    int useless = 0;
    for (int i = 0; i < study->rulebook->gadget_count; i++) {
        const Gadget *gadget = &study->rulebook->gadgets[i].gadget;
        setup = stock(study, NO_FAMILY, NO_GADGET, i);
        Sample gain = measure_gain(study, &setup, bare, runs);
        bool alone = sample_is_gain(gain);
        gain = alone ? gain : measure_in_family(study, i);
        useless += !sample_is_gain(gain);
        study_add_row(study, "gadgets",
                      json_pack("{ss ss ss sf sf ss}", "gadget", gadget->id, "shape",
                                SHAPE_NAMES[gadget->shape], "tried",
                                alone ? "alone" : "with its family", "% more fed",
                                sample_mean(gain), "margin", sample_margin(gain), "helps",
                                sample_is_gain(gain) ? "yes" : "NO"));
    }
    free(bare);
    study_judge(study, "Every gadget measurably helps some build", useless == 0, "%d don't",
                useless);
}
