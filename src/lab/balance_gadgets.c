/* What each gadget is worth. The planner plays the same Arcade runs with it and without it: alone,
 * and if that shows nothing, among the rest of its family. Nothing is decided in the early waves,
 * so he is put down in a late one with the shelf already packed. */
#include "balance.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>

enum { LONE_WAVE = 9, FAMILY_WAVE = 13, LONE_BATCHES = 4, FAMILY_BATCHES = 8, UNPLAYED = -1 };

/* Looking after each batch gives chance more tries, so only so many margins stop a trial early. */
static const double BEYOND_DOUBT = 1.5;

typedef struct Trial {
    Setup setup;
    GadgetShelf with, without;
    int wave;
    Sample usual, gain; /* in zombies fed */
} Trial;

static void pack(GadgetShelf *shelf, const Setup *setup, int gadget)
{
    shelf->offers[0] = gadget;
    shelf->offer_count = 1;
    shelf_pack(shelf, setup->gadgets, gadget);
    shelf_close(shelf);
}

static Trial set_trial(const Study *study, int gadget, bool with_family)
{
    Trial trial = {.setup = study_bare_arcade(study),
                   .wave = with_family ? FAMILY_WAVE : LONE_WAVE};
    const Gadget *gadgets = trial.setup.gadgets;
    rulebook_stock_gadgets(study->rulebook, NULL, &trial.setup);
    pack(&trial.with, &trial.setup, gadget);
    for (int i = 0; i < trial.setup.gadget_count && with_family; i++) {
        if (i != gadget && gadgets[i].family == gadgets[gadget].family) {
            pack(&trial.with, &trial.setup, i);
        }
    }
    trial.without = trial.with;
    shelf_place(&trial.without, gadgets, gadget, OFF_SHELF);
    return trial;
}

static int play_from(const Study *study, const Trial *trial, const GadgetShelf *shelf, int run)
{
    StudiedPlayer player = study_player(BOT_PLANNER);
    player.drafting = DRAFT_NOTHING;
    player.shelf = shelf;
    player.first_wave = trial->wave;
    StudiedGame game;
    study_play(study, &trial->setup, player, run, &game);
    return game.kitchen.tally.fed;
}

static bool is_settled(Sample gain)
{
    return sample_mean(gain) > BEYOND_DOUBT * sample_margin(gain);
}

static int batch_size(const Study *study)
{
    return max_int(study_games(study, 50), 2);
}

/* `known` keeps the runs without it for the next trial, or is NULL. */
static Trial try_gadget(const Study *study, int gadget, bool with_family, int batches, int *known)
{
    Trial trial = set_trial(study, gadget, with_family);
    int batch = batch_size(study);
    while (trial.gain.count < batches * batch && !is_settled(trial.gain)) {
        for (int left = batch; left > 0; left--) {
            int run = trial.gain.count;
            int without = known != NULL && known[run] != UNPLAYED
                              ? known[run]
                              : play_from(study, &trial, &trial.without, run);
            if (known != NULL) {
                known[run] = without;
            }
            sample_add(&trial.usual, without);
            sample_add(&trial.gain, play_from(study, &trial, &trial.with, run) - without);
        }
    }
    return trial;
}

static bool report_gadget(Study *study, int gadget, int *bare)
{
    Trial trial = try_gadget(study, gadget, false, LONE_BATCHES, bare);
    bool alone = is_settled(trial.gain);
    if (!alone) {
        trial = try_gadget(study, gadget, true, FAMILY_BATCHES, NULL);
    }
    bool helps = sample_is_gain(trial.gain);
    study_add_row(study, "gadgets",
                  json_pack("{ss ss si sf sf sf ss}", "gadget", trial.setup.gadgets[gadget].id,
                            "tried", alone ? "alone" : "with its family", "runs", trial.gain.count,
                            "fed without", sample_mean(trial.usual), "gained",
                            sample_mean(trial.gain), "margin", sample_margin(trial.gain), "helps",
                            helps ? "yes" : "NO"));
    return helps;
}

void study_gadgets(Study *study)
{
    int useless = 0;
    int *bare = memory_new(sizeof(int) * LONE_BATCHES * batch_size(study));
    for (int run = 0; run < LONE_BATCHES * batch_size(study); run++) {
        bare[run] = UNPLAYED;
    }
    for (int gadget = 0; gadget < study->rulebook->gadget_count; gadget++) {
        useless += !report_gadget(study, gadget, bare);
    }
    free(bare);
    study_judge(study, "Every gadget measurably helps some build", useless == 0, "%d don't",
                useless);
}
