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

/* Retry would only copy the hints. Coming back is a fresh attempt, which can earn the star. */
static void leave_solved_puzzle(App *app)
{
    session_forget_hint(&app->session);
    flow_cold_storage(app);
}

static void next_puzzle(App *app)
{
    if (app->request.level < app->content.puzzles.count) {
        flow_puzzle(app, app->request.level + 1);
    } else {
        leave_solved_puzzle(app);
    }
}

void flow_own_puzzle(App *app)
{
    app->request =
        (GameRequest){.mode = MODE_PUZZLE, .own_puzzle = &app->own_puzzle, .practice = true};
    par_check_close(app->par_check);
    app->par_check = par_check_open(&app->own_puzzle.puzzle, app->launch.workers);
    flow_begin(app, OPENING_AT_ONCE);
}

static Phrase say_verdict(const Frontend *frontend, ParVerdict verdict, int given)
{
    const char *too_low = verdict.par > 0 ? "specials.par_raised" : "specials.par_dropped";
    const char *key = verdict.fault == PAR_UNSOLVABLE ? "specials.impossible"
                      : verdict.fault == PAR_TOO_HIGH ? "specials.par_lowered"
                                                      : too_low;
    return say_numbers(frontend, key, given, verdict.par);
}

bool flow_correct_par(App *app)
{
    ParVerdict verdict = {0};
    if (app->par_check == NULL || stack_is_changing(&app->stack)) {
        return false;
    }
    bool has_left = app->request.own_puzzle == NULL;
    if (!has_left && !par_check_verdict(app->par_check, &verdict)) {
        return false;
    }
    par_check_close(app->par_check);
    app->par_check = NULL;
    if (verdict.fault == PAR_STANDS) {
        return false;
    }
    Puzzle *puzzle = &app->own_puzzle.puzzle;
    Game *game = stack_game(&app->stack);
    overlays_toast(&app->overlays, say_verdict(&app->frontend, verdict, puzzle->par).text);
    puzzle->par = verdict.par;
    if (game != NULL && game->request.own_puzzle != NULL && !game_is_over(game)) {
        puzzles_set_par(game, verdict.par);
    }
    return true;
}

static ReceiptPlan plan_receipt(const App *app)
{
    (void)app;
    return (ReceiptPlan){
        .buttons.answers = {"results.puzzles", "results.retry", "results.next_puzzle"},
        .then = {leave_solved_puzzle, flow_retry, next_puzzle},
        .back = leave_solved_puzzle};
}

const ModeFlow PUZZLE_FLOW = {
    .choose = flow_cold_storage,
    .menu = flow_cold_storage,
    .exit = flow_cold_storage,
    .plan_receipt = plan_receipt,
};
