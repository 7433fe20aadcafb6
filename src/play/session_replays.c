/* Finding a game or a match to watch: this visit's last, or one in the data folder. */
#include "play/session.h"

typedef bool FindPath(const Saves *saves, uint64_t hash, char path[PATH_SIZE], Problem *problem);

static bool is_kept(const Session *session, FindPath *find, uint64_t hash)
{
    char path[PATH_SIZE];
    return session->saves != NULL && find(session->saves, hash, path, &(Problem){""}) &&
           os_path_kind(path) == PATH_FILE;
}

static Replay *open_kept(const Session *session, FindPath *find, uint64_t hash, Problem *problem)
{
    char path[PATH_SIZE];
    return find(session->saves, hash, path, problem) ? replay_open(path, problem) : NULL;
}

static bool is_last_game(const Session *session, uint64_t hash)
{
    return session->last_game.track.ticks > 0 &&
           (hash == LAST_GAME || hash == session->last_game.final_hash);
}

bool session_has_replay(const Session *session, uint64_t hash)
{
    return is_last_game(session, hash) || is_kept(session, saves_replay_path, hash);
}

Replay *session_open_replay(const Session *session, uint64_t hash, Problem *problem)
{
    return is_last_game(session, hash) ? replay_of_game(&session->last_game)
                                       : open_kept(session, saves_replay_path, hash, problem);
}

static bool is_last_match(const Session *session, uint64_t hash)
{
    return session->last_match.track_count > 0 &&
           (hash == LAST_GAME || hash == session->last_match.final_hash);
}

bool session_has_match(const Session *session, uint64_t hash)
{
    return is_last_match(session, hash) || is_kept(session, saves_match_path, hash);
}

Replay *session_open_match(const Session *session, uint64_t hash, Problem *problem)
{
    return is_last_match(session, hash) ? replay_of_match(&session->last_match)
                                        : open_kept(session, saves_match_path, hash, problem);
}
