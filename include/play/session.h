/* A player's visit: his profile, the folder that keeps it, and the games that he plays. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "play/game.h"
#include "play/replay.h"
#include "store/saves.h"

typedef struct Session {
    const Content *content;
    Profile profile;
    Saves *saves;        /* NULL until it is opened; a practice game leaves the folder to others */
    Settings peeked;     /* as they were before then */
    Recording last_game; /* of this visit; it has no ticks until one has ended */
    MatchRecording last_match; /* the same */
    Random seeds;
    int hinted_puzzle; /* the number of the last one played, if it has had a hint; or 0 */
} Session;

/* Begins with a new player's profile, which nothing keeps. The content must outlive the session. */
void session_start(Session *session, const Content *content, Random seeds);

/* Finishes the writes that are under way, and frees. */
void session_close(Session *session);

/* Takes the folder's settings, and leaves it as it is. */
void session_peek_settings(Session *session, const char *folder);

/* Whether they have been changed since. */
bool session_has_new_settings(const Session *session);

/* Loads the folder's profile, and keeps it from now on. Settings that have been changed stay so. */
void session_open(Session *session, const char *folder, WorkerMode mode, LoadReport *report);

/* As saves_poll and saves_resolve. The session must be open. */
bool session_poll(Session *session, double now, bool may_replace, LoadReport *report);
bool session_resolve(Session *session, bool keep_mine, LoadReport *report);

/* As saves_replace, but the window stays as this player has it. The session must be open. */
void session_import(Session *session, Profile other, char kept[KEPT_NAME_SIZE]);

/* As saves_status and saves_flush. Until the session is open, nothing is amiss. */
SaveStatus session_status(const Session *session, Problem *cause);
bool session_flush(Session *session, Problem *problem);

/* Stores the profile, with the game in progress if that is not NULL. Call it after each change. */
void session_save(Session *session, Game *game);

/* The same, more cheaply, for every few seconds of play. */
void session_autosave(Session *session, Game *game);

/* As profile_begin_story. It also drops the old story's unfinished night and replays, and saves. */
void session_begin_story(Session *session, Difficulty difficulty);

/* As game_new. */
Game *session_begin(Session *session, GameRequest request, int today);

/* A hint stays with a puzzle that is begun again, until another is played or this is called. Call
 * it when the player walks away from one that he has solved. */
void session_forget_hint(Session *session);

/* What went wrong in resuming a game. */
typedef struct Mishap {
    Problem cause;             /* empty if nothing did */
    char kept[KEPT_NAME_SIZE]; /* the replay in the data folder that holds the game as it was */
} Mishap;

/* As game_resume. The session must be open. */
Game *session_resume(Session *session, Mode mode, Mishap *mishap);

/* As game_finish. It also saves, and keeps the game's replay. */
GameResult session_finish(Session *session, Game *game);

/* `hash` is a score's, or LAST_GAME. */
bool session_has_replay(const Session *session, uint64_t hash);

/* As replay_open. */
Replay *session_open_replay(const Session *session, uint64_t hash, Problem *problem);

/* Seals a match that has ended or been left, keeps its replay, counts a win by a player here, and
 * saves. `rung` is the rival's place on the ladder, from 1; or 0. Returns whether he won. */
bool session_finish_match(Session *session, Bout *bout, int rung, bool fouled);

/* `hash` is LAST_GAME, or a foul's. */
bool session_has_match(const Session *session, uint64_t hash);

/* As replay_open. */
Replay *session_open_match(const Session *session, uint64_t hash, Problem *problem);

#endif
