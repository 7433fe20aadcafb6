#include "base/flags.h"
#include "flow.h"
#include "inner.h"
#include "store/replay_file.h"

#include <stdio.h>
#include <string.h>

void flow_specials(App *app)
{
    app_save(app);
    app_go(app, specials_scene(app));
}

void flow_truck(App *app)
{
    app->ticket = flow_ticket(MODE_TRUCK, NOT_GIVEN);
    flow_offer(app);
}

void flow_daily(App *app)
{
    app->ticket = flow_ticket(MODE_DAILY, NOT_GIVEN);
    flow_offer(app);
}

void flow_cold_storage(App *app)
{
    app_save(app);
    app_go(app, cold_storage_scene(app));
}

const PuzzleSheet *flow_sheet(const App *app, int number)
{
    return number > 0 ? &app->puzzles.sheets[number - 1] : &app->own_puzzle;
}

int flow_open_puzzle(const App *app)
{
    for (int i = 0; i < app->puzzles.count; i++) {
        if (records_puzzle_moves(&app->profile.records, app->puzzles.sheets[i].id) == 0) {
            return i + 1;
        }
    }
    return 1;
}

void flow_puzzle(App *app, int number)
{
    const Suspended *left = &app->profile.suspended[MODE_PUZZLE];
    app->ticket = flow_ticket(MODE_PUZZLE, number);
    if (left->present && left->recording.setup.puzzle_ref.number == number) {
        flow_resume(app);
    } else { /* the first of a room explains the room's idea */
        flow_begin(app, number % PUZZLES_PER_ROOM == 1 ? OPENING_BRIEFED : OPENING_AT_ONCE);
    }
}

void flow_next_puzzle(App *app)
{
    if (app->ticket.night < app->puzzles.count) {
        flow_puzzle(app, app->ticket.night + 1);
    } else {
        flow_cold_storage(app);
    }
}

void flow_own_puzzle(App *app)
{
    app->ticket = flow_ticket(MODE_PUZZLE, 0);
    app->ticket.practice = true;
    flow_retry(app);
}

bool flow_load_replay(const char *path, Recording *replay, int *status, Problem *problem)
{
    Kitchen kitchen;
    if (!replay_file_load(replay, path, problem)) {
        return false;
    }
    if (!recording_verify(replay, &kitchen, problem)) {
        *status = EXIT_CHECK_FAILED;
        return problem_within(problem, path);
    }
    return true;
}

static void refuse_file(App *app, const Problem *cause)
{
    Dialogue notice = dialogue_about(app, "flow.cannot_open");
    notice.detail = *cause;
    fprintf(stderr, "zombie-chef: %s\n", cause->text);
    if (app->stack.count < MAX_SCENES / 2) {
        app_push(app, dialogue_scene(app, &notice));
    } else { /* file after file, with none of the notices read */
        app_toast(app, notice.words.text);
    }
}

bool flow_can_watch(const App *app, uint64_t hash)
{
    char path[PATH_SIZE];
    Problem ignored;
    bool in_memory =
        app->last_game.ticks > 0 && (hash == LAST_GAME || hash == app->last_game.final_hash);
    return in_memory ||
           (app->saves != NULL && saves_replay_path(app->saves, hash, path, &ignored) &&
            os_path_kind(path) == PATH_FILE);
}

void flow_watch(App *app, uint64_t hash)
{
    if (app->last_game.ticks > 0 && (hash == LAST_GAME || hash == app->last_game.final_hash)) {
        app_push(app, viewer_scene(app, &app->last_game, app_pop));
        return;
    }
    char path[PATH_SIZE];
    Recording replay = {0};
    Problem cause;
    int status;
    if (saves_replay_path(app->saves, hash, path, &cause) &&
        flow_load_replay(path, &replay, &status, &cause)) {
        app_push(app, viewer_scene(app, &replay, app_pop));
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
    Recording replay = {0};
    PuzzleSheet sheet;
    Problem as_replay;
    Problem as_puzzle;
    int status = EXIT_BAD_INPUT;
    if (app->stack.next != NULL) {
        return;
    }
    /* This pauses and keeps a player's game. It would end a demonstration, and any notice too. */
    if (app->game == NULL || app->game->player == PLAYER_HUMAN) {
        stack_input(app, &(InputEvent){.type = INPUT_INTERRUPTED});
    }
    if (flow_load_replay(path, &replay, &status, &as_replay)) {
        app_go(app, viewer_scene(app, &replay, flow_title));
    } else if (puzzle_file_load(&sheet, path, &as_puzzle)) {
        app->own_puzzle = sheet;
        flow_own_puzzle(app);
    } else {
        refuse_file(app, status == EXIT_CHECK_FAILED || ends_with(path, ".json") ? &as_replay
                                                                                 : &as_puzzle);
    }
    recording_free(&replay);
}
