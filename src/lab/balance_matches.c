/* The Cook-off: that it is fair, rewards skill, ends, and can be turned round. */
#include "balance.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "play/bout.h"

#include <stdlib.h>

enum {
    MATCH_SEEDS = 4, /* a stream of random numbers from the study's seed */
    MOST_ROUNDS = MAX_SEATS * (ROUNDS_TO_WIN - 1) + 1,
    /* A chef is behind while a zombie is this near him, and this much nearer than to any rival. */
    IN_TROUBLE = 75 * LANE_PERCENT,
    CLEAR_LEAD = 25 * LANE_PERCENT,
};

typedef struct Contender {
    const char *name;
    Rival cook;
    int handicap;
} Contender;

/* What came of many matches between the same cooks. */
typedef struct Series {
    int matches, wins[MAX_SEATS];
    int *round_ticks, rounds, comebacks;
    /* Of the first seat. */
    int swaps, big_dishes, doubles, combined, sent, cancelled;
    /* While a match is played. */
    const Bout *bout;
    bool was_behind[MAX_SEATS];
} Series;

static Contender plain(BotKind kind, int handicap)
{
    return (Contender){BOT_NAMES[kind], {.kind = kind, .swap = bot_start(kind, 0).swap}, handicap};
}

static int front_place(const Seat *seat)
{
    const Zombie *front = lane_front(&seat->kitchen.lane);
    return front != NULL ? front->place : 0;
}

static bool is_behind(const Match *match, int seat)
{
    int place = front_place(&match->seats[seat]);
    bool behind = place > IN_TROUBLE;
    for (int rival = 0; behind && rival < match->setup.seat_count; rival++) {
        behind = rival == seat || place - front_place(&match->seats[rival]) > CLEAR_LEAD;
    }
    return behind;
}

static void note_event(Series *series, const Seat *self, const Event *event)
{
    series->swaps += event->type == EVENT_SWAPPED;
    series->big_dishes += event->type == EVENT_SERVED && event->level >= HEARTY_SIZE;
    series->doubles += event->type == EVENT_DOUBLE;
    series->combined += event->type == EVENT_COMBINED;
    if (event->type != EVENT_PHASE_BEGAN) {
        return;
    }
    int winner = self->standings.winner;
    if (winner != NO_SEAT) {
        series->round_ticks[series->rounds++] = series->bout->match.seats[winner].kitchen.tick;
        series->comebacks += series->was_behind[winner];
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        series->was_behind[seat] = false;
    }
}

static void note_tick(void *self, int seat, const EventList *events)
{
    Series *series = self;
    const Match *match = &series->bout->match;
    series->was_behind[seat] |= is_behind(match, seat);
    for (int i = 0; seat == 0 && i < events->count; i++) {
        note_event(series, &match->seats[0], &events->items[i]);
    }
}

static void play(Series *series, const MatchSetup *setup, const Contender *field)
{
    Bout *bout = bout_new(setup);
    series->bout = bout;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        bout_seat_bot(bout, seat, rival_bot(&field[seat].cook, bout_luck(setup, seat)));
    }
    while (!bout_is_over(bout)) {
        bout_step(bout, &(Spectator){.self = series, .ticked = note_tick});
    }
    series->wins[match_winner(&bout->match)]++;
    series->sent += bout->match.seats[0].sent;
    series->cancelled += bout->match.seats[0].cancelled;
    bout_free(bout);
}

/* The caller frees its round_ticks. */
static Series play_series(const Study *study, const Contender *field, int seats, int matches)
{
    Series series = {.matches = matches,
                     .round_ticks = memory_new(sizeof(int) * MOST_ROUNDS * matches)};
    MatchSetup setup = {.kitchen = rulebook_cookoff(study->rulebook), .seat_count = seats};
    Random seeds = random_seeded(study->seed, MATCH_SEEDS);
    for (int seat = 0; seat < seats; seat++) {
        setup.entrants[seat] = (Entrant){.handicap = field[seat].handicap, .boss = NO_TYPE};
    }
    for (int i = 0; i < matches; i++) {
        setup.seed = random_next(&seeds);
        play(&series, &setup, field);
    }
    return series;
}

/* In percent, but for the lengths of rounds, which are in seconds. */
typedef struct Showing {
    int wins[MAX_SEATS];
    int median, longest, comebacks;
} Showing;

/* The first seat against the rest, who are all alike. */
static Showing contest(Study *study, Contender first, Contender rest, int seats, int percent)
{
    Contender field[MAX_SEATS] = {first, rest, rest, rest};
    Series series = play_series(study, field, seats, study_games(study, percent));
    Showing showing = {.median =
                           sort_for_median(series.round_ticks, series.rounds) / TICKS_PER_SECOND,
                       .comebacks = 100 * series.comebacks / max_int(series.rounds, 1)};
    showing.longest = series.round_ticks[series.rounds - 1] / TICKS_PER_SECOND;
    for (int seat = 0; seat < seats; seat++) {
        showing.wins[seat] = (100 * series.wins[seat] + series.matches / 2) / series.matches;
    }
    double per_100_swaps = 100.0 / max_int(series.swaps, 1);
    study_add_row(study, "matches",
                  json_pack("{ss si ss si si si si si si sf sf sf sf sf}", "first seat", first.name,
                            "handicap", first.handicap, "against", rest.name, "seats", seats,
                            "matches", series.matches, "won %", showing.wins[0], "median round s",
                            showing.median, "longest", showing.longest, "from behind %",
                            showing.comebacks, "big dishes", series.big_dishes * per_100_swaps,
                            "Doubles", series.doubles * per_100_swaps, "combined",
                            series.combined * per_100_swaps, "sent", series.sent * per_100_swaps,
                            "cancelled", series.cancelled * per_100_swaps));
    free(series.round_ticks);
    return showing;
}

static void study_fairness(Study *study)
{
    const Contender regular = plain(BOT_REGULAR, 0);
    Showing two = contest(study, regular, regular, 2, 800);
    Showing four = contest(study, regular, regular, 4, 600);
    bool even = true;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        even &= abs(four.wins[seat] - 25) <= 5;
    }
    study_judge(study,
                "Equal bots win 45-55% of matches from either seat, and 20-30% from each of four",
                abs(two.wins[0] - 50) <= 5 && even, "%d and %d; %d, %d, %d and %d", two.wins[0],
                two.wins[1], four.wins[0], four.wins[1], four.wins[2], four.wins[3]);
    study_judge(study, "The median round is 1-3 minutes",
                min_int(two.median, four.median) >= 60 && max_int(two.median, four.median) <= 180,
                "%d s for two, %d for four", two.median, four.median);
    study_judge(study, "At least a fifth of rounds are won from behind", two.comebacks >= 20,
                "%d%%", two.comebacks);
}

static void study_skill(Study *study)
{
    const Contender expert = plain(BOT_EXPERT, 0);
    const Contender helped = plain(BOT_EXPERT, MAX_HANDICAP);
    int won = contest(study, expert, plain(BOT_REGULAR, 0), 2, 100).wins[0];
    study_judge(study, "Expert beats regular in at least 85% of matches", won >= 85, "%d%%", won);
    int nearest = 0;
    int level = 0;
    for (int handicap = 1; handicap <= MAX_HANDICAP; handicap++) {
        won = contest(study, plain(BOT_REGULAR, handicap), expert, 2, 50 * handicap).wins[0];
        if (abs(won - 50) < abs(nearest - 50)) {
            nearest = won;
            level = handicap;
        }
    }
    study_judge(study, "A handicap brings that to 40-60%", abs(nearest - 50) <= 10,
                "%d%% at level %d", 100 - nearest, level);
    won = contest(study, plain(BOT_PLANNER, 0), plain(BOT_HASTY, 0), 2, 100).wins[0];
    study_judge(study, "Planner beats hasty in at least 75% of matches", won >= 75, "%d%%", won);
    contest(study, plain(BOT_NOVICE, 0), plain(BOT_NOVICE, 0), 2, 100);
    won = contest(study, plain(BOT_MASHER, 0), plain(BOT_NOVICE, 0), 2, 100).wins[0];
    study_judge(study, "Masher loses to novice", won <= 5, "he wins %d%%", won);
    int longest = max_int(contest(study, expert, expert, 2, 50).longest,
                          contest(study, helped, helped, 2, 50).longest);
    study_judge(study, "No round passes five minutes, even between experts with every handicap",
                longest <= 300, "the longest took %d s", longest);
}

static void study_ladder(Study *study)
{
    bool rising = true;
    int last = -1;
    for (int i = 0; i < study->rival_count; i++) {
        const Rival *rival = &study->rivals[i];
        Contender boss = {study->rulebook->tuning.zombies[rival->boss].id, *rival, 0};
        int won = contest(study, boss, plain(BOT_REGULAR, 0), 2, 100).wins[0];
        rising &= won > last;
        last = won;
    }
    study_judge(study, "Each rival cook beats regular more often than the last", rising,
                "up to %d%%", last);
}

void study_matches(Study *study)
{
    study_fairness(study);
    study_skill(study);
    study_ladder(study);
}
