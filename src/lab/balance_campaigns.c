/* Whole campaigns: shop, play the night until it is won, and go on. No night is replayed for
 * money, and nothing is bought between a loss and its retry. */
#include "balance.h"

#include "base/numbers.h"
#include "bots/shopper.h"
#include "rules/story.h"

#include <math.h>

enum { MOST_TRIES = 25, WEEK_FIVE = 4 * NIGHTS_PER_WEEK + 1, SLOW_SWAP = 10 * TICKS_PER_SECOND };

/* Two bad nights together can leave any player short, with only shells and boosts in reach. */
enum { WELL_PACED_PERCENT = 90 };

typedef struct NightTotals {
    int tries;
    /* The rest are sums over the games that were won. */
    int wins, two_stars, three_stars;
    double minutes, money, crowd;
} NightTotals;

typedef struct Campaigns {
    StudiedPlayer player;
    Difficulty difficulty;
    int runs, finished;
    NightTotals nights[MAX_NIGHTS];
    double minutes, shortest, longest; /* of play, losses included */
    int well_paced;     /* campaigns in which no two shop visits in a row went without an upgrade */
    int first_sold_out; /* the earliest night begun with nothing left to buy */
    int upgrades_left;  /* at the end, summed */
} Campaigns;

static void enter_win(const Study *study, const StudiedGame *game, Story *story,
                      NightTotals *totals)
{
    Payout payout = story_enter_win(story, study->rulebook, &game->kitchen);
    totals->wins++;
    totals->two_stars += payout.stars >= 2;
    totals->three_stars += payout.stars >= 3;
    totals->minutes += (double)game->kitchen.tick / TICKS_PER_MINUTE;
    totals->money += payout.paid;
    totals->crowd += game->crowd;
}

/* Returns the minutes that the night took, over all tries. */
static double play_night(const Study *study, Campaigns *all, int run, int night, Story *story)
{
    Setup setup = rulebook_night(study->rulebook, night, story->difficulty, &story->wallet.gear);
    NightTotals *totals = &all->nights[night - 1];
    double minutes = 0;
    for (int tries = 0; tries < MOST_TRIES && story_nights_won(story) < night; tries++) {
        StudiedGame game;
        study_play(study, &setup, all->player, run * MOST_TRIES + tries, &game);
        totals->tries++;
        minutes += (double)game.kitchen.tick / TICKS_PER_MINUTE;
        if (game.kitchen.outcome == OUTCOME_WON) {
            enter_win(study, &game, story, totals);
        }
    }
    return minutes;
}

static void play_campaign(const Study *study, Campaigns *all, int run)
{
    const Rulebook *rulebook = study->rulebook;
    Story story = story_starting(rulebook, all->difficulty);
    double minutes = play_night(study, all, run, 1, &story);
    int left = shopper_upgrades_left(rulebook, &story.wallet);
    int wait = 0;
    int longest_wait = 0;
    for (int night = 2; night <= rulebook->night_count && story_nights_won(&story) == night - 1;
         night++) {
        int before = left;
        shopper_visit(rulebook, &story.wallet, night);
        left = shopper_upgrades_left(rulebook, &story.wallet);
        wait = left == before && left > 0 ? wait + 1 : 0;
        longest_wait = max_int(longest_wait, wait);
        if (left == 0) {
            all->first_sold_out = min_int(all->first_sold_out, night);
        }
        minutes += play_night(study, all, run, night, &story);
    }
    all->finished += story_nights_won(&story) == rulebook->night_count;
    all->well_paced += longest_wait <= 1;
    all->upgrades_left += left;
    all->minutes += minutes;
    all->shortest = fmin(all->shortest, minutes);
    all->longest = fmax(all->longest, minutes);
}

static double win_rate(const NightTotals *totals)
{
    return 100.0 * totals->wins / max_int(totals->tries, 1);
}

static double per_win(const NightTotals *totals, double sum)
{
    return sum / max_int(totals->wins, 1);
}

static int whole(double value)
{
    return (int)lround(value);
}

static double week_five_win_rate(const Campaigns *all)
{
    NightTotals week = {0};
    for (int night = WEEK_FIVE; night <= MAX_NIGHTS; night++) {
        week.tries += all->nights[night - 1].tries;
        week.wins += all->nights[night - 1].wins;
    }
    return win_rate(&week);
}

static Campaigns play_campaigns(Study *study, StudiedPlayer player, Difficulty difficulty,
                                int percent)
{
    Campaigns all = {.player = player,
                     .difficulty = difficulty,
                     .runs = study_games(study, percent),
                     .shortest = INFINITY,
                     .first_sold_out = MAX_NIGHTS + 1};
    for (int run = 0; run < all.runs; run++) {
        play_campaign(study, &all, run);
    }
    double worst = 100;
    for (int i = 0; i < study->rulebook->night_count; i++) {
        worst = fmin(worst, win_rate(&all.nights[i]));
    }
    study_add_row(study, "campaigns",
                  json_pack("{ss sf ss ss si si si si si sf}", "bot", BOT_NAMES[player.kind],
                            "s a swap", (double)player.swap / TICKS_PER_SECOND, "pace",
                            player.by_turns ? "by turns" : "timed", "difficulty",
                            DIFFICULTY_NAMES[difficulty], "runs", all.runs, "finished",
                            all.finished, "minutes", whole(all.minutes / all.runs),
                            "worst night win %", whole(worst), "week five win %",
                            whole(week_five_win_rate(&all)), "upgrades unbought",
                            (double)all.upgrades_left / all.runs));
    return all;
}

static void list_nights(Study *study, const Campaigns *regular, const Campaigns *expert,
                        const Campaigns *easy, const Campaigns *hasty)
{
    for (int i = 0; i < study->rulebook->night_count; i++) {
        const NightTotals *night = &regular->nights[i];
        const NightTotals *best = &expert->nights[i];
        study_add_row(
            study, "nights",
            json_pack("{si ss si sf sf si si si si si si si si}", "night", i + 1, "id",
                      study->rulebook->nights[i].id, "win %", whole(win_rate(night)), "minutes",
                      per_win(night, night->minutes), "in lane", per_win(night, night->crowd),
                      "income", whole(per_win(night, night->money)), "2 stars %",
                      whole(per_win(night, 100.0 * night->two_stars)), "3 stars %",
                      whole(per_win(night, 100.0 * night->three_stars)), "expert income",
                      whole(per_win(best, best->money)), "expert 3 stars %",
                      whole(per_win(best, 100.0 * best->three_stars)), "easy novice win %",
                      whole(win_rate(&easy->nights[i])), "hasty win %",
                      whole(win_rate(&hasty->nights[i])), "hasty 2 stars %",
                      whole(per_win(&hasty->nights[i], 100.0 * hasty->nights[i].two_stars))));
    }
}

static void judge_regular(Study *study, const Campaigns *regular)
{
    int worst = 0;
    for (int i = 0; i < study->rulebook->night_count; i++) {
        worst = win_rate(&regular->nights[i]) < win_rate(&regular->nights[worst]) ? i : worst;
    }
    double rate = win_rate(&regular->nights[worst]);
    study_judge(study, "Regular, shopping, wins every night at least 55% of the time", rate >= 55,
                "lowest %.0f%%, night %d", rate, worst + 1);
    study_judge(study, "Regular finishes in 60-120 minutes",
                regular->finished == regular->runs && regular->shortest >= 60 &&
                    regular->longest <= 120,
                "%.0f to %.0f minutes", regular->shortest, regular->longest);
    study_judge(study, "Regular can afford a lasting upgrade at least every second night",
                100 * regular->well_paced >= WELL_PACED_PERCENT * regular->runs,
                "throughout %d of %d campaigns", regular->well_paced, regular->runs);
}

static void judge_expert(Study *study, const Campaigns *expert, const Campaigns *regular)
{
    int sold_out = min_int(expert->first_sold_out, regular->first_sold_out);
    study_judge(study, "Neither regular nor expert buys the last upgrade before week five",
                sold_out >= WEEK_FIVE, "something is left until night %d", sold_out);
    double rarest = 100;
    for (int i = 0; i < study->rulebook->night_count; i++) {
        rarest = fmin(rarest, per_win(&expert->nights[i], 100.0 * expert->nights[i].three_stars));
    }
    study_judge(study, "Expert can earn every star", rarest > 0,
                "three stars in at least %.0f%% of wins", rarest);
}

static void judge_finishing(Study *study, const char *target, const Campaigns *all)
{
    study_judge(study, target, all->finished == all->runs, "%d of %d campaigns", all->finished,
                all->runs);
}

static void judge_week_five(Study *study, const Campaigns *hasty)
{
    Campaigns planner = play_campaigns(study, study_player(BOT_PLANNER), DIFFICULTY_NORMAL, 15);
    Campaigns hard = play_campaigns(study, study_player(BOT_EXPERT), DIFFICULTY_HARD, 30);
    double rate = week_five_win_rate(hasty);
    study_judge(study, "On normal, hasty wins under half of week five's tries",
                hasty->nights[WEEK_FIVE - 1].tries > 0 && rate < 50, "%.0f%%", rate);
    rate = week_five_win_rate(&planner);
    study_judge(study, "On normal, planner wins over 70% of week five's tries", rate > 70, "%.0f%%",
                rate);
    rate = 100 - week_five_win_rate(&hard);
    study_judge(study, "Hard beats the expert on at least a fifth of week five's tries", rate >= 20,
                "%.0f%%", rate);
    judge_finishing(study, "Expert can finish on hard", &hard);
}

/* The same slow hands, against the clock and without it. */
static void judge_turns(Study *study)
{
    StudiedPlayer slow = study_player(BOT_REGULAR);
    slow.swap = SLOW_SWAP;
    play_campaigns(study, slow, DIFFICULTY_NORMAL, 10);
    slow.by_turns = true;
    Campaigns by_turns = play_campaigns(study, slow, DIFFICULTY_NORMAL, 10);
    judge_finishing(study, "A regular who takes 10 s a swap finishes turn by turn", &by_turns);
}

void study_campaigns(Study *study)
{
    Campaigns easy = play_campaigns(study, study_player(BOT_NOVICE), DIFFICULTY_EASY, 20);
    Campaigns easy_hasty = play_campaigns(study, study_player(BOT_HASTY), DIFFICULTY_EASY, 10);
    Campaigns hasty = play_campaigns(study, study_player(BOT_HASTY), DIFFICULTY_NORMAL, 20);
    Campaigns regular = play_campaigns(study, study_player(BOT_REGULAR), DIFFICULTY_NORMAL, 100);
    Campaigns expert = play_campaigns(study, study_player(BOT_EXPERT), DIFFICULTY_NORMAL, 40);
    list_nights(study, &regular, &expert, &easy, &hasty);
    judge_finishing(study, "Novice can finish on easy", &easy);
    judge_finishing(study, "Hasty can finish on easy", &easy_hasty);
    judge_regular(study, &regular);
    judge_expert(study, &expert, &regular);
    judge_week_five(study, &hasty);
    judge_turns(study);
}
