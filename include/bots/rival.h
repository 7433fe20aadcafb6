/* The bosses as rival cooks, in the order of the Cook-off's ladder. */
#ifndef BOTS_RIVAL_H
#define BOTS_RIVAL_H

#include "bots/bot.h"

enum { MAX_RIVALS = 8 };

typedef struct Rival {
    int boss; /* a type of zombie, whose id names him in texts and in the profile */
    BotKind kind;
    int swap; /* see Bot */
    Temper temper;
} Rival;

static inline Bot rival_bot(const Rival *rival, uint64_t seed)
{
    Bot bot = bot_start(rival->kind, seed);
    bot.swap = rival->swap;
    bot.temper = rival->temper;
    return bot;
}

#endif
