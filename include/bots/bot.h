/* Simulated players. A bot is shown only what is on the screen, and acts through commands. */
#ifndef BOTS_BOT_H
#define BOTS_BOT_H

#include "rules/kitchen.h"

typedef enum BotKind {
    BOT_IDLE,
    BOT_MASHER,  /* clicks anywhere on the screen, five times a second */
    BOT_NOVICE,  /* about 5 s a swap, 15% of them wasted */
    BOT_REGULAR, /* 3 s, 7% */
    BOT_EXPERT,  /* 1.5 s, 2% */
    BOT_SHOOTER, /* a regular who cooks for nobody: he shoots, and chains only to collect shells */
    BOT_JUNK,    /* a regular who only stalls the lane with chains that nobody ordered */
    BOT_HASTY,   /* has the regular's hands, and takes any chain for the front order */
    BOT_PLANNER, /* has the regular's hands, and weighs every swap */
} BotKind;

enum { BOT_KIND_COUNT = BOT_PLANNER + 1 };

extern const char *const BOT_NAMES[BOT_KIND_COUNT + 1];

/* In the Food Truck. The last two are there to be measured against the first. */
typedef enum Refuelling { REFUEL_WISELY, REFUEL_NEVER, REFUEL_CONSTANTLY } Refuelling;

/* How he picks gadgets between waves. */
typedef enum Drafting { DRAFT_NOTHING, DRAFT_AT_RANDOM, DRAFT_FOR_BUILD } Drafting;

enum { ANY_BUILD = -1 }; /* the family of the first gadget that he takes */

/* His style in a Cook-off: what he adds to the usual worth of things, in percent. */
typedef struct Temper {
    int big_dishes, doubles; /* for the gate-crashers that they earn */
    int thrift;              /* for a spice in hand, while nobody queues at his door */
    int combining;           /* of a spice, for swapping it with another */
} Temper;

/* A bot has one hand, so a shot or a boost puts off his next swap. */
typedef struct Bot {
    Random random;
    BotKind kind;
    /* Habits, which can be changed before he plays. */
    Refuelling refuelling;
    Drafting drafting;
    int build; /* the Family that he drafts for, or ANY_BUILD */
    int swap;  /* ticks from one to the next, on average */
    Temper temper;

    GadgetShelf shelf; /* as he means it to be */
    int drafted;       /* the wave after which he decided that */
    int hand_in;       /* ticks until he picks a tile up, or swaps the one that he holds */
    int held;          /* its id, or NO_TILE */
    int partner;       /* the id of the tile that he means to swap it with */
    int look_in;       /* ticks until he next looks at the lane */
    bool alarmed;      /* he has seen a reason to act, and will at that look */
    bool pressing;     /* on the chef */
} Bot;

/* The same kind and seed always play the same way. */
Bot bot_start(BotKind kind, uint64_t seed);

/* Drops what he was about to do, as when his kitchen is replaced. */
void bot_let_go(Bot *bot);

/* The bot's command for this tick. Call it once before each kitchen_tick. */
Command bot_think(Bot *bot, const Kitchen *kitchen);

#endif
