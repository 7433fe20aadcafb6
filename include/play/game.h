/* One game from its start to its end, and who is playing it. It knows nothing of the screen. */
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include "play/request.h"
#include "store/profile.h"

typedef struct Game {
    GameRequest request; /* that would begin it again */
    const Content *content;
    Kitchen kitchen;
    Recording recording;
    Bot bot;          /* if the request is by_bot */
    Profile *profile; /* that it counts toward; NULL in practice, and once its result is entered */
    bool teaching;    /* the player is new to what it asks of him */
    int banked;       /* see Suspended */
    Pace pace;
    bool by_turns; /* just now; a player can change it at any time */
    bool hinted;   /* its puzzle has had a hint, and so earns no star */
} Game;

/* How a game ended, and what came of it. */
typedef struct GameResult {
    Kitchen kitchen; /* still OUTCOME_PLAYING if it was given up */
    Pace pace;
    bool earned;     /* it counted toward a profile */
    Payout payout;   /* what it paid, and its stars */
    int wallet;      /* what is in that now */
    int rank;        /* its index among the high scores, or -1 */
    uint64_t ousted; /* the hash of the score that it has displaced, or 0 */
    bool new_best;   /* of its night */
    bool hinted;
    int day_best, day_streak;
    Pace day_pace; /* of the day's best */
} GameResult;

/* What a request leaves to the moment. */
typedef struct Occasion {
    uint64_t luck; /* the seed, unless the request or its mode gives one */
    int today;     /* from 1 January 1970, in UTC */
} Occasion;

/* The request must pass request_check. The content and the profile must outlive the game; in
 * practice the profile is not used, and may be NULL. Free the result with game_free. */
Game *game_new(GameRequest request, Occasion occasion, const Content *content, Profile *profile);

/* Plays the mode's unfinished game up to where it was left. If it doesn't play out as recorded,
 * `problem` says why; otherwise that is empty. A game that only fails its checks is still resumed.
 * One that ends too soon is dropped from the profile, with its money paid, and the result is NULL.
 */
Game *game_resume(Mode mode, const Content *content, Profile *profile, Problem *problem);

void game_free(Game *game);

/* Advances one tick. `command` is the human's, and is ignored if a bot is playing. */
void game_tick(Game *game, Command command, EventList *events);

/* Whether, turn by turn, it should not be ticked until there is a command. */
bool game_is_waiting(const Game *game);

bool game_is_over(const Game *game);

/* Puts a game that earns into its profile, to be resumed. */
void game_suspend(Game *game);

/* Whether it stands in a break in which the player, and not a bot, is offered gadgets. */
bool game_has_offers(const Game *game);

/* In such a break: makes the kitchen's shelf like `goal`, which was made from a copy of it by
 * the functions of rules/shelf.h. */
void game_shelve(Game *game, const GadgetShelf *goal);

/* Whether it stands in a break in which the player may shop. */
bool game_is_in_shop_break(const Game *game);

/* In such a break: the wallet that the shop works on. */
Wallet *game_wallet(const Game *game);

/* Before shopping: brings the wallet up to date, and loads any spare shells. */
void game_open_shop(Game *game);

/* After each purchase: brings what is in the wallet into the kitchen. */
void game_equip(Game *game);

/* Enters the game into its profile, once, and drops its suspended copy. */
GameResult game_finish(Game *game);

#endif
