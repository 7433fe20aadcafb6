/* The phases of a match, and who wins each round. */
#include "steps.h"

static bool is_alone(int seats)
{
    return (seats & (seats - 1)) == 0;
}

Standings standings_start(int seat_count)
{
    int everyone = seat_bit(seat_count) - 1;
    return (Standings){.round = 1, .cooking = everyone, .present = everyone, .winner = NO_SEAT};
}

/* Of those who fell together, the one with most points. After that it is the toss of a coin. */
static int best_of(int seats, const News news[MAX_SEATS], uint64_t toss)
{
    int best = NO_SEAT;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if ((seats & seat_bit(seat)) != 0 &&
            (best == NO_SEAT || news[seat].points > news[best].points ||
             (news[seat].points == news[best].points &&
              random_mix(toss + (uint64_t)seat) > random_mix(toss + (uint64_t)best)))) {
            best = seat;
        }
    }
    return best;
}

static MatchPhase end_round(Standings *standings, int last, const News news[MAX_SEATS],
                            uint64_t seed)
{
    standings->winner = best_of(last, news, random_mix(seed + (uint64_t)standings->round));
    return ++standings->wins[standings->winner] == ROUNDS_TO_WIN ? PHASE_OVER : PHASE_VERDICT;
}

/* `cooking` is as it was before this tick's news. */
static MatchPhase next_phase(Standings *standings, int cooking, const News news[MAX_SEATS],
                             uint64_t seed)
{
    if (is_alone(standings->present)) {
        standings->winner = best_of(standings->present, news, 0);
        return PHASE_OVER;
    }
    if (standings->phase == PHASE_COUNTDOWN && standings->phase_age == COUNTDOWN_TICKS) {
        return PHASE_COOKING;
    }
    if (standings->phase == PHASE_COOKING && is_alone(standings->cooking)) {
        int last = standings->cooking != 0 ? standings->cooking : cooking & standings->present;
        return last != 0 ? end_round(standings, last, news, seed) : PHASE_VERDICT;
    }
    if (standings->phase == PHASE_VERDICT && standings->phase_age == VERDICT_TICKS) {
        standings->round++;
        standings->cooking = standings->present;
        standings->winner = NO_SEAT;
        return PHASE_COUNTDOWN;
    }
    return standings->phase;
}

bool standings_tick(Standings *standings, const News news[MAX_SEATS], uint64_t seed)
{
    int cooking = standings->cooking;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        standings->cooking &= ~(news[seat].fell || news[seat].resigned ? seat_bit(seat) : 0);
        standings->present &= ~(news[seat].resigned ? seat_bit(seat) : 0);
    }
    standings->phase_age++;
    MatchPhase phase = next_phase(standings, cooking, news, seed);
    if (phase == standings->phase) {
        return false;
    }
    standings->phase = phase;
    standings->phase_age = 0;
    return true;
}
