#include "play/mode_play.h"

#define PLAY_OF(NAME, name) &NAME##_PLAY,
const ModePlay *mode_play(Mode mode)
{
    static const ModePlay *const table[SOLO_MODE_COUNT] = {EACH_SOLO_MODE(PLAY_OF)};
    return table[mode];
}

int mode_level(const Setup *setup, const Content *content)
{
    const Levels *levels = mode_play(setup->mode)->levels;
    if (levels == NULL) {
        return 0;
    }
    const ContentRef *ref = levels->named_in(setup);
    int number = levels->find(content, ref->id);
    return number > 0 ? number : min_int(ref->number, levels->count(content));
}

bool request_check(const GameRequest *request, const Content *content, Problem *problem)
{
    const Levels *levels = mode_play(request->mode)->levels;
    if (request->level == 0) {
        return true;
    }
    if (levels == NULL) {
        return problem_set(problem, "--night doesn't go with --mode %s",
                           SOLO_MODE_NAMES[request->mode]);
    }
    return request->level <= levels->count(content) ||
           problem_set(problem, "--night must be from 1 to %d", levels->count(content));
}
