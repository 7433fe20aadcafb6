/* What a mode is to a player's progress: how a request becomes a setup, and what a game does to the
 * profile. Each is the constant NAME_PLAY, in a file of src/play/modes. */
#ifndef PLAY_MODE_PLAY_H
#define PLAY_MODE_PLAY_H

#include "play/game.h"

/* A mode's numbered nights or puzzles. */
typedef struct Levels {
    int (*count)(const Content *content);
    /* The number of the one with that id, or 0. */
    int (*find)(const Content *content, const char *id);
    const ContentRef *(*named_in)(const Setup *setup);
    /* The one to play next. */
    int (*next)(const Content *content, const Profile *profile);
} Levels;

typedef struct ModePlay {
    /* The request has its level and its seed. `profile` is NULL in practice. */
    Setup (*setup)(const GameRequest *request, const Content *content, Profile *profile);

    /* The rest are optional. */

    const Levels *levels;
    bool has_difficulty;
    bool dated;  /* everyone has the same game on one day, whose number is its seed */
    bool ranked; /* it has a table of high scores */
    bool undoes; /* moves can be taken back, so running out of them doesn't end a player's game */
    /* The money and gear that its shop works on. */
    Wallet *(*wallet)(Profile *profile);
    /* Money and gear go to the wallet as they come, and the shop opens between waves. */
    bool pays_as_it_goes;
    /* See Game.teaching. The game has a human player. */
    bool (*teaches)(const Game *game);
    /* Counts a tick toward the career. Without it, career_note_tick does. */
    void (*note_tick)(Career *career, const Kitchen *kitchen, const EventList *events);
    /* Fills in the mode's part of a result, and enters it in the game's profile if there is one.
     * Returns whether its score may be ranked, as any may without this. */
    bool (*finish)(Game *game, GameResult *result);
    /* Enters a score that may be ranked. Without it, that goes straight into the table. */
    void (*enter_score)(Profile *profile, const Score *score, GameResult *result);
    /* Brings up to date the statistics that follow from the rest of the profile. */
    void (*take_stock)(Profile *profile, const Content *content);
} ModePlay;

#define DECLARE_PLAY(NAME, name) extern const ModePlay NAME##_PLAY;
EACH_SOLO_MODE(DECLARE_PLAY)
#undef DECLARE_PLAY

const ModePlay *mode_play(Mode mode);

/* The number that a setup's night or puzzle has today; for one that is gone, of the one that has
 * its place. 0 if it names none. */
int mode_level(const Setup *setup, const Content *content);

#endif
