/* One match between bots over a simulated link, for the suite and for net_trials. */
#ifndef TESTS_NET_TRIAL_MATCH_H
#define TESTS_NET_TRIAL_MATCH_H

#include "world.h"

typedef struct Verdict {
    bool agreed; /* every machine played it out, to the hash of the same bots with no network */
    int stalls;
    int second_tries; /* at entering the room */
    int64_t frames;   /* of all the machines */
} Verdict;

/* The seed decides the seats, their machines and their bots. */
Verdict trial_match(const Setup *kitchen, Weather weather, uint64_t seed);

#endif
