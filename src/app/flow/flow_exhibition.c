/* A Cook-off between the bots that --bots names. Nothing of it is kept. */
#include "app_state.h"
#include "flow.h"
#include "scenes/match.h"

static void on_results(App *app, Report report)
{
    if (report.what == MATCH_REMATCH) {
        flow_exhibition(app, random_next(&app->session.seeds));
    }
}

static void show_results(App *app)
{
    MatchButtons buttons = {.rematch = "match.rematch"};
    stack_go(&app->stack, match_results_scene(&app->frontend, app->exhibition, buttons),
             (Route){.then = {flow_title}, .handle = on_results});
}

static void on_match(App *app, Report report)
{
    if (report.what == MATCH_LEAVE) {
        flow_title(app);
    }
}

void flow_exhibition(App *app, uint64_t seed)
{
    bout_free(app->exhibition);
    app->exhibition = bot_list_bout(&app->launch.bots, &app->content.rulebook, seed);
    stack_go(&app->stack,
             match_scene(&app->frontend, app->exhibition, (Seating){0}, &app->preferences),
             (Route){.then = {show_results}, .handle = on_match});
}
