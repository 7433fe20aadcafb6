#include "play/replay.h"

#include "store/replay_file.h"

ReplayVerdict replay_open(const char *path, Recording *replay, Kitchen *ending, Problem *problem)
{
    if (!replay_file_load(replay, path, problem)) {
        return REPLAY_UNREADABLE;
    }
    if (!recording_verify(replay, ending, problem)) {
        problem_within(problem, path);
        return REPLAY_DIFFERS;
    }
    return REPLAY_GOOD;
}
