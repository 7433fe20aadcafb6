/* Bots for a match, as a command line names them. */
#ifndef PLAY_BOT_LIST_H
#define PLAY_BOT_LIST_H

#include "play/bout.h"
#include "rules/rulebook.h"

typedef struct BotList {
    Entrant entrants[MAX_SEATS];
    BotKind kinds[MAX_SEATS];
    int count;
} BotList;

/* Reads a list such as "regular+2,expert", in which a plus gives a handicap, into a zeroed one. */
bool bot_list_read(const char *list, int fewest, int most, BotList *bots, Problem *problem);

/* A match between them alone, which the caller frees. There must be at least MIN_SEATS. */
Bout *bot_list_bout(const BotList *bots, const Rulebook *rulebook, uint64_t seed);

#endif
