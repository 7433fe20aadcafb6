#include "app_state.h"
#include "flow.h"
#include "play/puzzles.h"
#include "scenes/specials.h"

static void on_cold_storage(App *app, Report report)
{
    flow_puzzle(app, report.value);
}

void flow_cold_storage(App *app)
{
    int last = app->request.mode == MODE_PUZZLE ? app->request.level : 0;
    app->request = request_for(MODE_PUZZLE, last);
    saving_store(app);
    stack_go(&app->stack,
             cold_storage_scene(&app->frontend, &app->content.puzzles, &app->session.profile, last),
             (Route){.then = {flow_specials}, .handle = on_cold_storage});
}

void flow_puzzle(App *app, int number)
{
    app->request = request_for(MODE_PUZZLE, number);
    if (puzzles_unfinished(&app->content.puzzles, &app->session.profile) == number) {
        flow_resume(app);
    } else { /* the first of a room explains the room's idea */
        flow_begin(app, number % PUZZLES_PER_ROOM == 1 ? OPENING_BRIEFED : OPENING_AT_ONCE);
    }
}

static void next_puzzle(App *app)
{
    if (app->request.level < app->content.puzzles.count) {
        flow_puzzle(app, app->request.level + 1);
    } else {
        flow_cold_storage(app);
    }
}

void flow_own_puzzle(App *app)
{
    app->request =
        (GameRequest){.mode = MODE_PUZZLE, .own_puzzle = &app->own_puzzle, .practice = true};
    flow_begin(app, OPENING_AT_ONCE);
}

static ReceiptPlan plan_receipt(const App *app)
{
    (void)app;
    return (ReceiptPlan){
        .buttons.answers = {"results.puzzles", "results.retry", "results.next_puzzle"},
        .then = {flow_cold_storage, flow_retry, next_puzzle},
        .back = flow_cold_storage};
}

const ModeFlow PUZZLE_FLOW = {
    .choose = flow_cold_storage,
    .menu = flow_cold_storage,
    .exit = flow_cold_storage,
    .plan_receipt = plan_receipt,
};
