/* Which game to begin, as a menu or a command line asks for it. */
#ifndef PLAY_REQUEST_H
#define PLAY_REQUEST_H

#include "bots/bot.h"
#include "store/content.h"

typedef struct GameRequest {
    Mode mode;
    int level; /* which of the mode's nights or puzzles, from 1; or 0 for the next to be done */
    const PuzzleSheet *own_puzzle; /* in place of a level; it must outlive the game */
    uint64_t seed;
    bool seeded;
    BotKind bot;
    bool by_bot;
    bool by_turns;         /* see Game */
    bool practice;         /* it begins with the starting gear, and earns nothing in the profile */
    Difficulty difficulty; /* of a practice night */
} GameRequest;

/* A game of the player's own, which counts. */
static inline GameRequest request_for(Mode mode, int level)
{
    return (GameRequest){.mode = mode, .level = level, .difficulty = DIFFICULTY_NORMAL};
}

/* Whether the mode has the level that --night asked for. */
bool request_check(const GameRequest *request, const Content *content, Problem *problem);

#endif
