/* The Cook-off's menu, and matches on this screen. */
#include "app_state.h"
#include "flow.h"
#include "scenes/lobby.h"
#include "scenes/menus.h"

static void show_lobby(App *app);

void flow_keep_match(App *app, Bout *bout)
{
    Contest *contest = &app->contest;
    if (!contest->kept) {
        int rung = contest->way == COOKOFF_LADDER ? contest->rung : 0;
        contest->kept = true;
        contest->won = session_finish_match(&app->session, bout, rung, bout->foul != FOUL_NONE);
    }
}

static void on_match(App *app, Report report)
{
    Bout *bout = app->contest.bout;
    for (int seat = 0; seat < bout->match.setup.seat_count && !bout_is_over(bout); seat++) {
        if (bout->cooks[seat] == COOK_PLAYER) {
            bout_resign(bout, seat);
        }
    }
    flow_keep_match(app, bout);
    if (report.what == MATCH_LEAVE) {
        (app->contest.way == COOKOFF_LADDER ? flow_ladder : show_lobby)(app);
    }
}

void flow_match(App *app, Bout *bout, Seating seating, Next *then)
{
    Contest *contest = &app->contest;
    bout_free(contest->bout);
    contest->bout = bout;
    contest->kept = false;
    stack_go(&app->stack, match_scene(&app->frontend, bout, seating, &app->preferences),
             (Route){.then = {then}, .handle = on_match, .is_match = true});
}

static void show_results(App *app);

static void begin_match(App *app)
{
    Lineup *lineup = &app->contest.lineup;
    lineup_close_up(lineup);
    Bout *bout = lineup_bout(lineup, &app->content.rulebook, random_next(&app->session.seeds));
    flow_match(app, bout, lineup_seating(lineup, bout), show_results);
}

static void on_results(App *app, Report report)
{
    const Lineup *lineup = &app->contest.lineup;
    bool can_play = lineup_count(lineup, SITTER_PLAYER) == 1 ||
                    !lineup_lacks_a_pad(lineup, app->frontend.input);
    if (report.what == MATCH_WATCH) {
        flow_watch_match(app, LAST_GAME);
    } else if (report.what == MATCH_REMATCH && can_play) {
        begin_match(app);
    } else {
        show_lobby(app);
    }
}

static void show_results(App *app)
{
    MatchButtons buttons = {"match.rematch", "match.lobby", "match.watch"};
    stack_go(&app->stack, match_results_scene(&app->frontend, app->contest.bout, buttons),
             (Route){.then = {flow_cookoff}, .handle = on_results});
}

static void on_lobby(App *app, Report report)
{
    lineup_remember_bots(&app->contest.lineup, &app->session.profile);
    if (report.what == LOBBY_START) {
        saving_store(app);
        begin_match(app);
    } else {
        app->contest.lineup = (Lineup){0};
        flow_cookoff(app);
    }
}

static void show_lobby(App *app)
{
    lineup_set_ready(&app->contest.lineup, false);
    stack_go(&app->stack, lobby_scene(&app->frontend, &app->session, &app->contest.lineup),
             (Route){.handle = on_lobby});
}

static void choose_way(App *app, int way)
{
    /* One stray press of Back at the results must not cost everyone his seat. */
    bool still_seated = app->contest.way == COOKOFF_HERE && app->contest.lineup.size > 0;
    app->contest.way = way;
    if (way == COOKOFF_HERE) {
        if (!still_seated) {
            app->contest.lineup = lineup_remembered(&app->frontend, &app->session.profile);
        }
        show_lobby(app);
    } else if (way == COOKOFF_LADDER) {
        flow_ladder(app);
    } else {
        app->contest.lineup = (Lineup){0};
        flow_online(app);
    }
}

static void on_menu(App *app, Report report)
{
    if (report.what == COOKOFF_MANUAL) {
        stack_push(&app->stack, manual_scene_at(&app->frontend, "manual.cookoff"), (Route){0});
    } else if (report.what == COOKOFF_WATCH) {
        flow_watch_match(app, LAST_GAME);
    } else if (report.what == COOKOFF_WATCH_FOUL) {
        flow_watch_match(app, app->session.profile.cookoff.foul);
    } else {
        choose_way(app, report.what);
    }
}

void flow_cookoff(App *app)
{
    saving_store(app);
    stack_go(&app->stack, cookoff_scene(&app->frontend, &app->session, app->contest.way),
             (Route){.then = {flow_title}, .handle = on_menu});
}
