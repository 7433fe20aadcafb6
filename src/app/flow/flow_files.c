/* Replays, and files that are dropped on the window. */
#include "app_state.h"
#include "flow.h"
#include "play/replay.h"
#include "router.h"

#include <string.h>

void flow_replay(App *app, const Recording *replay)
{
    stack_go(&app->stack, viewer_scene(&app->frontend, replay), (Route){.then = {flow_title}});
}

static void refuse_file(App *app, const Problem *cause)
{
    Question notice = question_about(app, "flow.cannot_open");
    question_explain(&notice, cause);
    notices_add(app, &notice);
}

void flow_watch(App *app, uint64_t hash)
{
    Recording replay = {0};
    Problem cause;
    if (session_load_replay(&app->session, hash, &replay, &cause)) {
        stack_push(&app->stack, viewer_scene(&app->frontend, &replay), (Route){0});
    } else {
        refuse_file(app, &cause);
    }
    recording_free(&replay);
}

static bool ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

void flow_open_file(App *app, const char *path)
{
    if (stack_is_changing(&app->stack) || app->saving.waiting || app->quitting != QUITTING_NOT) {
        return;
    }
    const Game *game = stack_game(&app->stack);
    if (game == NULL || !game->request.by_bot) { /* it would end a demonstration */
        router_interrupt(app);
    }
    Recording replay = {0};
    Kitchen ending;
    Problem as_replay;
    Problem as_puzzle;
    ReplayVerdict verdict = replay_open(path, &replay, &ending, &as_replay);
    if (verdict == REPLAY_GOOD) {
        flow_replay(app, &replay);
    } else if (puzzle_file_load(&app->own_puzzle, path, &as_puzzle)) {
        flow_own_puzzle(app);
    } else {
        refuse_file(app, verdict == REPLAY_DIFFERS || ends_with(path, ".json") ? &as_replay
                                                                               : &as_puzzle);
    }
    recording_free(&replay);
}
