/* Arcade runs, with no shopping between waves. */
#include "balance.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct Runs {
    double minutes, longest; /* the median, and the most */
    int score, fed;          /* medians */
    int unended;
} Runs;

static Runs play_runs(Study *study, StudiedPlayer player, Gear gear, const char *gear_name,
                      int count)
{
    static const char *const drafts[] = {"nothing", "at random", "for a build"};
    Setup setup = rulebook_arcade(study->rulebook, &gear);
    int *ticks = memory_new(5 * sizeof(int) * count);
    int *scores = ticks + count;
    int *waves = scores + count;
    int *money = waves + count;
    int *fed = money + count;
    Runs runs = {0};
    for (int i = 0; i < count; i++) {
        StudiedGame game;
        study_play(study, &setup, player, i, &game);
        ticks[i] = game.kitchen.tick;
        scores[i] = game.kitchen.tally.score;
        waves[i] = game.kitchen.door.wave;
        money[i] = game.kitchen.tally.money;
        fed[i] = game.kitchen.tally.fed;
        runs.unended += game.kitchen.outcome == OUTCOME_PLAYING;
    }
    runs.minutes = (double)sort_for_median(ticks, count) / TICKS_PER_MINUTE;
    runs.longest = (double)ticks[count - 1] / TICKS_PER_MINUTE;
    runs.score = sort_for_median(scores, count);
    runs.fed = sort_for_median(fed, count);
    study_add_row(study, "arcade",
                  json_pack("{ss sf ss ss ss sf sf si si si si}", "bot", BOT_NAMES[player.kind],
                            "s a swap", (double)player.swap / TICKS_PER_SECOND, "drafts",
                            drafts[player.drafting], "gear", gear_name, "weapon",
                            gear_weapon(&gear, &setup.tuning)->id, "median minutes", runs.minutes,
                            "longest", runs.longest, "wave", sort_for_median(waves, count), "fed",
                            runs.fed, "score", runs.score, "money", sort_for_median(money, count)));
    free(ticks);
    return runs;
}

static Runs play_from_scratch(Study *study, StudiedPlayer player)
{
    return play_runs(study, player, gear_starting(&study->rulebook->tuning), "starting",
                     study->runs);
}

static void judge_planning(Study *study, Runs planner, Runs hasty)
{
    StudiedPlayer player = study_player(BOT_HASTY);
    player.swap = 2 * TICKS_PER_SECOND;
    Runs quick = play_from_scratch(study, player);
    player = study_player(BOT_HASTY);
    player.drafting = DRAFT_NOTHING;
    Runs bare_hasty = play_from_scratch(study, player);
    player.kind = BOT_PLANNER;
    Runs bare_planner = play_from_scratch(study, player);
    study_judge(study, "In Arcade, planner feeds at least twice as many as hasty",
                planner.fed >= 2 * hasty.fed, "%d against %d", planner.fed, hasty.fed);
    study_judge(study, "Planner feeds more than hasty does at 2 s a swap", planner.fed > quick.fed,
                "%d against %d", planner.fed, quick.fed);
    study_judge(study, "Without gadgets, planner feeds at least 1.6 times as many as hasty",
                bare_planner.fed >= 1.6 * bare_hasty.fed, "%d against %d", bare_planner.fed,
                bare_hasty.fed);
}

static void judge_length(Study *study, const char *target, Runs runs, double low, double high)
{
    study_judge(study, target, runs.minutes >= low && runs.minutes <= high, "%.1f minutes",
                runs.minutes);
}

void study_arcade(Study *study)
{
    const Tuning *tuning = &study->rulebook->tuning;
    Runs runs[BOT_KIND_COUNT];
    int unended = 0;
    for (int bot = 0; bot < BOT_KIND_COUNT; bot++) {
        runs[bot] = play_from_scratch(study, study_player((BotKind)bot));
        unended += runs[bot].unended;
    }
    for (int weapon = 0; weapon < tuning->weapon_count; weapon++) {
        Gear gear = study_best_gear(study, weapon);
        unended +=
            play_runs(study, study_player(BOT_EXPERT), gear, "best", study_games(study, 5)).unended;
    }
    judge_length(study, "Novice's median Arcade run is 1.5-4 minutes", runs[BOT_NOVICE], 1.5, 4);
    judge_length(study, "Regular's median Arcade run is 4-9 minutes", runs[BOT_REGULAR], 4, 9);
    judge_length(study, "Planner's median Arcade run is 7-14 minutes", runs[BOT_PLANNER], 7, 14);
    judge_length(study, "Expert's median Arcade run is 10-20 minutes", runs[BOT_EXPERT], 10, 20);
    judge_planning(study, runs[BOT_PLANNER], runs[BOT_HASTY]);
    study_judge(study, "Every Arcade run ends", unended == 0, "%d lasted two hours", unended);
    study_judge(study, "An idle chef loses within a minute", runs[BOT_IDLE].longest < 1,
                "%.0f seconds at most", 60 * runs[BOT_IDLE].longest);
    study_judge(study, "Masher scores below novice",
                runs[BOT_MASHER].score < runs[BOT_NOVICE].score, "%d against %d",
                runs[BOT_MASHER].score, runs[BOT_NOVICE].score);
}
