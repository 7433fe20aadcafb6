/* One game from start to finish: who is playing it, and what it does to the profile. It knows
 * nothing of the screen. */
#ifndef SCENES_GAME_H
#define SCENES_GAME_H

#include "bots/bot.h"
#include "scenes/app.h"
#include "store/profile.h"
#include "store/puzzle_file.h"

typedef enum Player { PLAYER_HUMAN, PLAYER_BOT } Player;

typedef struct Game {
    Kitchen kitchen;
    Recording recording;
    Player player;
    Bot bot;
    bool earns; /* until its result has been entered */
    int banked; /* see Suspended */
    int speed;
} Game;

/* How a game ended, for its receipt. */
typedef struct Result {
    Mode mode;
    Outcome outcome;     /* still OUTCOME_PLAYING if it was given up */
    char biter[ID_SIZE]; /* his type's id */
    int stage;           /* the night, the wave, the day or the puzzle */
    int ticks;
    Tally tally;
    int speed; /* see Score.speed */
    bool earned;
    int shells;      /* left unfired */
    Payout payout;   /* for a won night */
    int wallet;      /* what is in it now */
    int rank;        /* its index among the high scores, or -1 */
    uint64_t ousted; /* the hash of the score that it pushed out of the table, or 0 */
    int gas_bill;    /* in the truck */
    int day_best, day_streak;
    int moves, par; /* in a puzzle */
} Result;

/* The ticket has its seed and its night. `puzzle` is for that mode alone. Free it with game_free.
 */
Game *game_new(Ticket ticket, const Rulebook *rulebook, const Profile *profile,
               const PuzzleSheet *puzzle);

/* NULL, with the cause, if the recording no longer plays out as it did. */
Game *game_resume(const Suspended *suspended, Problem *problem);

void game_free(Game *game);

/* Advances one tick. `command` is the human's, and is ignored if a bot is playing. */
void game_tick(Game *game, Command command, EventList *events);

bool game_is_over(const Game *game);

/* Takes a puzzle back to how it stood after so many moves. */
void game_rewind(Game *game, int moves);

/* Puts the game into the profile, to be resumed, if it is one that earns. */
void game_keep(Game *game, Profile *profile);

/* In Arcade: moves the money so far, and the gear as it now is, into the wallet. */
void game_bank(Game *game, Profile *profile);

/* Between waves: brings what was bought for the wallet into the kitchen. */
void game_equip(Game *game, Profile *profile);

/* Enters the game into the profile, once, and drops its suspended copy. */
Result game_finish(Game *game, Profile *profile, const Rulebook *rulebook, const PuzzleBook *book);

#endif
