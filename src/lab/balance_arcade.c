/* Arcade runs, with no shopping between waves. */
#include "balance.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct Runs {
    double minutes, longest; /* the median, and the most */
    int score;               /* the median */
    int unended;
} Runs;

static int compare_ints(const void *a, const void *b)
{
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

/* Leaves the values sorted. */
static int median(int *values, int count)
{
    qsort(values, count, sizeof *values, compare_ints);
    return values[count / 2];
}

static Runs play_runs(Study *study, BotKind bot, Gear gear, const char *gear_name, int count)
{
    Setup setup = rulebook_arcade(study->rulebook, &gear);
    int *ticks = memory_new(4 * sizeof(int) * count);
    int *scores = ticks + count;
    int *waves = scores + count;
    int *money = waves + count;
    Runs runs = {0};
    for (int i = 0; i < count; i++) {
        StudiedGame game;
        study_play(study, &setup, bot, i, &game);
        ticks[i] = game.kitchen.tick;
        scores[i] = game.kitchen.tally.score;
        waves[i] = game.kitchen.door.wave;
        money[i] = game.kitchen.tally.money;
        runs.unended += game.kitchen.outcome == OUTCOME_PLAYING;
    }
    runs.minutes = (double)median(ticks, count) / TICKS_PER_MINUTE;
    runs.longest = (double)ticks[count - 1] / TICKS_PER_MINUTE;
    runs.score = median(scores, count);
    study_add_row(study, "arcade",
                  json_pack("{ss ss ss sf sf si si si}", "bot", BOT_NAMES[bot], "gear", gear_name,
                            "weapon", gear_weapon(&gear, &setup.tuning)->id, "median minutes",
                            runs.minutes, "longest", runs.longest, "wave", median(waves, count),
                            "score", runs.score, "money", median(money, count)));
    free(ticks);
    return runs;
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
        runs[bot] = play_runs(study, (BotKind)bot, gear_starting(tuning), "starting", study->runs);
        unended += runs[bot].unended;
    }
    for (int weapon = 0; weapon < tuning->weapon_count; weapon++) {
        Gear gear = study_best_gear(study, weapon);
        unended += play_runs(study, BOT_EXPERT, gear, "best", study_games(study, 10)).unended;
    }
    judge_length(study, "Novice's median Arcade run is 1.5-4 minutes", runs[BOT_NOVICE], 1.5, 4);
    judge_length(study, "Regular's median Arcade run is 3-7 minutes", runs[BOT_REGULAR], 3, 7);
    judge_length(study, "Expert's median Arcade run is 6-14 minutes", runs[BOT_EXPERT], 6, 14);
    study_judge(study, "Every Arcade run ends", unended == 0, "%d lasted two hours", unended);
    study_judge(study, "An idle chef loses within a minute", runs[BOT_IDLE].longest < 1,
                "%.0f seconds at most", 60 * runs[BOT_IDLE].longest);
    study_judge(study, "Masher scores below novice",
                runs[BOT_MASHER].score < runs[BOT_NOVICE].score, "%d against %d",
                runs[BOT_MASHER].score, runs[BOT_NOVICE].score);
}
