/* The screens of a game, from its briefing to its replay. What a scene is given must outlive it,
 * unless it is said to be copied. */
#ifndef SCENES_GAME_H
#define SCENES_GAME_H

#include "play/game.h"
#include "play/replay.h"
#include "scenes/dialogue.h"
#include "scenes/preferences.h"

typedef enum Opening {
    OPENING_AT_ONCE,
    OPENING_PAUSED,
    OPENING_BRIEFED, /* with the card for its night, day or room, if its mode has one */
    OPENING_DEMO,    /* silent, and any input ends it */
} Opening;

/* It takes the game over. SCENE_DONE comes once the game's ending has been watched. */
enum {
    PLAY_PAUSE = SCENE_OWN,
    PLAY_BRIEF,
    PLAY_BREAK,     /* between waves, with gadgets on offer or the shop open */
    PLAY_OVER,      /* on the very tick, so that the result can be entered at once */
    PLAY_DEMO_OVER, /* with 1 if it ran out or was interrupted, and 0 if the player ended it */
};
Scene *play_scene(Frontend *frontend, Game *game, Opening opening);

/* Takes the game of a play scene back to its start, in a mode that undoes. */
void play_restart(Scene *play);

/* Over play. `saving` says whether progress is reaching the disk. */
enum {
    PAUSE_OPTIONS = SCENE_OWN,
    PAUSE_MANUAL,
    PAUSE_GIVE_UP,
    PAUSE_RESTART,
    PAUSE_BUILD,
    PAUSE_EXIT
};
Scene *pause_scene(Frontend *frontend, const Game *game, Preferences *preferences,
                   const bool *saving);

/* Over play. SCENE_DONE begins it. */
enum { BRIEFING_LEAVE = SCENE_OWN };
Scene *briefing_scene(Frontend *frontend, const Game *game);

/* The ways on from a receipt. */
typedef struct ReceiptButtons {
    const char *answers[MAX_ANSWERS]; /* the keys of their labels; the last is the primary one */
    bool back_arrow;
} ReceiptButtons;

/* The result is copied. `entry` is its place among the high scores, or NULL. If it has presents,
 * RESULTS_GIFTS comes once, before any other report. */
enum {
    RESULTS_ANSWER = SCENE_OWN /* with its index */,
    RESULTS_WATCH,
    RESULTS_BOOK,
    RESULTS_SIGN,
    RESULTS_GIFTS
};
Scene *results_scene(Frontend *frontend, const GameResult *result, const Score *entry,
                     ReceiptButtons buttons);

/* It takes over the replay of a game, and frees it. */
enum { VIEWER_DOWNLOAD = SCENE_OWN };
Scene *viewer_scene(Frontend *frontend, Replay *replay);
const Recording *viewer_recording(const Scene *scene);

#endif
