/* Simulated players. A bot is shown only what is on the screen, and acts through commands. */
#ifndef BOTS_BOT_H
#define BOTS_BOT_H

#include "rules/kitchen.h"

typedef enum BotKind { BOT_IDLE, BOT_MASHER, BOT_NOVICE, BOT_REGULAR, BOT_EXPERT } BotKind;

enum { BOT_KIND_COUNT = BOT_EXPERT + 1 };

extern const char *const BOT_NAMES[BOT_KIND_COUNT + 1];

typedef struct Bot {
    Random random;
    BotKind kind;
} Bot;

/* The same kind and seed always play the same way. */
Bot bot_start(BotKind kind, uint64_t seed);

/* The bot's command for this tick. Call it once before each kitchen_tick. */
Command bot_think(Bot *bot, const Kitchen *kitchen);

#endif
