/* Someone who plays with no screen. His assets and his data folder are in the scratch folder, where
 * a test may change them between visits. */
#ifndef TESTS_PLAY_PLAYER_H
#define TESTS_PLAY_PLAYER_H

#include "play/session.h"
#include "store/scratch.h"

#define PLAYER_FOLDER "saves"
#define PLAYER_PROFILE PLAYER_FOLDER "/profile.json"

enum { TODAY = 20830, TO_THE_END = LONGEST_RECORDING };

typedef struct Player {
    Content content;
    Session session;
    Profile *profile; /* the session's */
    LoadReport report;
} Player;

/* Copies the game's own data to the folder "data", and makes an empty PLAYER_FOLDER. */
void player_install(void);

/* Begins a visit with what is installed. */
Player *player_arrive(void);

/* Installs and arrives. */
Player *player_new(void);

/* Ends a visit, with everything written, and frees. */
void player_leave(Player *player);

/* Leaves, and begins another visit. */
void player_return(Player *player);

/* A game that counts. */
Game *player_begin(Player *player, Mode mode, int level, uint64_t seed);

/* Resumes a game with which nothing may be amiss. */
Game *player_resume(Player *player, Mode mode);

/* Saves the game and frees it, returns, and resumes it. */
Game *player_interrupt(Player *player, Game *game);

/* Finishes the game and frees it. */
GameResult player_finish(Player *player, Game *game);

/* Buys or equips an item of the shop, which must be on offer. */
void player_take(Player *player, Wallet *wallet, const char *id);

/* Each of these plays as a human does, so that it counts toward the career. */

void play_command(Game *game, Command command);

/* With a bot's commands, until the game has run `tick` ticks or has an outcome. */
void play_until(Game *game, BotKind kind, int tick);

/* Well, until the shop next opens. */
void play_to_shop_break(Game *game);

/* A puzzle's own solution, from the move that it has come to until `moves` are made. Any other
 * game is left as it is. */
void play_solution(Game *game, int moves);

#endif
