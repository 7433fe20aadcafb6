/* The Cook-off's ladder, from its first rival to its finale. */
#include "app_state.h"
#include "flow.h"
#include "scenes/lobby.h"

enum { PLAYER_SEAT, RIVAL_SEAT };

static void show_results(App *app);

/* Nobody has a handicap here: a rung is the same feat for everyone. */
static void begin_match(App *app)
{
    const Rival *rival = &app->content.rivals[app->contest.rung - 1];
    MatchSetup setup = {.kitchen = rulebook_cookoff(&app->content.rulebook),
                        .entrants = {[PLAYER_SEAT] = lineup_chef(&app->session.profile, 0),
                                     [RIVAL_SEAT] = {.boss = rival->boss}},
                        .seat_count = MIN_SEATS,
                        .seed = random_next(&app->session.seeds)};
    setup.entrants[PLAYER_SEAT].handicap = 0;
    Bout *bout = bout_new(&setup);
    bout_seat_player(bout, PLAYER_SEAT);
    bout_seat_bot(bout, RIVAL_SEAT, rival_bot(rival, random_next(&app->session.seeds)));
    flow_match(app, bout, (Seating){.devices[PLAYER_SEAT] = ANY_DEVICE}, show_results);
}

static void on_rival(App *app, Report report)
{
    (void)report;
    begin_match(app);
}

static void introduce(App *app, int rung)
{
    app->contest.rung = rung;
    stack_go(&app->stack, rival_scene(&app->frontend, &app->session, rung),
             (Route){.then = {flow_ladder}, .handle = on_rival});
}

static void show_finale(App *app)
{
    stack_go(&app->stack, champion_scene(&app->frontend, &app->session),
             (Route){.then = {flow_ladder}});
}

static bool is_champion(const App *app)
{
    return app->contest.won && app->contest.rung == app->content.rival_count;
}

static void on_results(App *app, Report report)
{
    if (report.what == MATCH_WATCH) {
        flow_watch_match(app, LAST_GAME);
    } else if (report.what == MATCH_LOBBY) {
        flow_ladder(app);
    } else if (is_champion(app)) {
        show_finale(app);
    } else if (app->contest.won) {
        introduce(app, app->contest.rung + 1);
    } else {
        begin_match(app);
    }
}

static void show_results(App *app)
{
    const Contest *contest = &app->contest;
    MatchButtons buttons = {contest->won ? "lobby.next_rival" : "match.rematch", "lobby.to_ladder",
                            "match.watch"};
    if (is_champion(app)) {
        buttons = (MatchButtons){.rematch = "lobby.to_finale", .watch = "match.watch"};
    }
    Scene *results = match_results_scene(&app->frontend, contest->bout, buttons);
    match_results_note(results, say_of_rival(&app->frontend, &app->content, contest->rung,
                                             contest->won ? "lost" : "won"));
    stack_go(&app->stack, results,
             (Route){.then = {is_champion(app) ? show_finale : flow_ladder}, .handle = on_results});
}

static void on_ladder(App *app, Report report)
{
    introduce(app, report.value);
}

void flow_ladder(App *app)
{
    stack_go(&app->stack, ladder_scene(&app->frontend, &app->session),
             (Route){.then = {flow_cookoff}, .handle = on_ladder});
}
