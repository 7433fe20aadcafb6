/* After a game: its receipt, and the ways on from there. */
#include "app_state.h"
#include "flow.h"

static void shop_then_title(App *app)
{
    flow_shop_then(app, "", flow_title);
}

static ReceiptPlan plan_arcade_receipt(const App *app)
{
    (void)app;
    return (ReceiptPlan){.buttons.answers = {"results.menu", "common.shop", "results.retry"},
                         .then = {flow_title, shop_then_title, flow_retry},
                         .back = flow_title};
}

const ModeFlow ARCADE_FLOW = {.plan_receipt = plan_arcade_receipt};

static ReceiptPlan plan_receipt(const App *app)
{
    const ModeFlow *flow = flow_of(app->request.mode);
    if (app->result.earned && flow->plan_receipt != NULL) {
        return flow->plan_receipt(app);
    }
    Next *menu = app->result.earned ? flow_specials : flow_title;
    return (ReceiptPlan){.buttons.answers = {"results.menu", "results.retry"},
                         .then = {menu, flow_retry},
                         .back = menu};
}

static void show_place(App *app, Report report)
{
    (void)report;
    stack_pop(&app->stack);
    flow_scores(app, app->request.mode, app->result.rank);
}

void flow_sign_result(App *app)
{
    flow_sign(app, (int)app->request.mode, app->result.rank, show_place);
}

static void on_results(App *app, Report report)
{
    if (report.what == RESULTS_WATCH) {
        flow_watch(app, LAST_GAME);
    } else if (report.what == RESULTS_BOOK) {
        flow_gadget_book(app);
    } else if (report.what == RESULTS_SIGN) {
        flow_sign_result(app);
    } else if (report.what == RESULTS_GIFTS) {
        flow_gifts(app, &app->result.payout.presents);
    } else {
        plan_receipt(app).then[report.value](app);
    }
}

void flow_results(App *app)
{
    ReceiptPlan plan = plan_receipt(app);
    ScoreTable *table = &app->session.profile.tables[app->request.mode];
    Score *entry = app->result.rank >= 0 ? &table->scores[app->result.rank] : NULL;
    /* The receipt shows whose name it bears, and offers to change it. */
    if (entry != NULL && entry->name[0] != '\0') {
        entry->needs_name = false;
        saving_store(app);
    }
    stack_go(&app->stack, results_scene(&app->frontend, &app->result, entry, plan.buttons),
             (Route){.then = {plan.back}, .handle = on_results});
}
