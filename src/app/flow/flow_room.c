/* A stay in an online room. Here the network, and not only the player, says which screen is next.
 * The stay lasts for as long as one of its three screens is at the bottom of the stack. */
#include "app_state.h"
#include "flow.h"
#include "os/addresses.h"
#include "router.h"
#include "scenes/lobby.h"
#include "view/seats.h"

#include <stdio.h>
#include <string.h>

#define READY_PATIENCE 2.0 /* seconds for the room to show that it has heard */

enum { MILLISECONDS = 1000, QUIT_ANSWER = 1 };

static ReportHandler on_room, on_match, on_results;

static const OnlineStatus *status_of(const App *app)
{
    return online_status(app->contest.stay.online);
}

/* The scene at the bottom, or the one that is about to be. */
static const StackEntry *ground(const App *app)
{
    return stack_is_changing(&app->stack) ? &app->stack.next : &app->stack.entries[0];
}

static bool is_of_stay(const StackEntry *entry)
{
    ReportHandler *handle = entry->route.handle;
    return handle == on_room || handle == on_match || handle == on_results;
}

bool flow_is_online(const App *app)
{
    return app->contest.stay.online != NULL;
}

static Phrase say_seat(const App *app, int seat)
{
    const Bout *bout = status_of(app)->bout;
    return bout != NULL && seat >= 0 && seat < bout->match.setup.seat_count
               ? seat_name(&app->frontend, &bout->match.setup, seat)
               : phrase_of(say(&app->frontend, "lobby.somebody"));
}

Question flow_ending_notice(const App *app, Ending ending, const char *culprit)
{
    static const char *const names[ENDING_COUNT] = {
        [ENDING_OTHER_VERSION] = "other_version",
        [ENDING_OTHER_DATA] = "other_data",
        [ENDING_NO_NETWORK] = "no_network",
        [ENDING_PORT_TAKEN] = "port_taken",
        [ENDING_UNKNOWN_HOST] = "unknown_host",
        [ENDING_NO_ANSWER] = "no_answer",
        [ENDING_WRONG_CODE] = "wrong_code",
        [ENDING_ROOM_FULL] = "room_full",
        [ENDING_ROOM_PLAYING] = "room_playing",
        [ENDING_SERVER_FULL] = "server_full",
        [ENDING_TOO_MANY_GUESSES] = "too_many_guesses",
        [ENDING_HOST_LOST] = "host_lost",
        [ENDING_ROOM_CLOSED] = "room_closed",
        [ENDING_ROOM_IDLE] = "room_idle",
        [ENDING_FORFEITED] = "forfeited",
        [ENDING_BAD_TRAFFIC] = "bad_traffic",
        [ENDING_IMPOSSIBLE_MOVE] = "impossible_move",
        [ENDING_DRIFT] = "drift",
    };
    Question notice = question_about(app, art_name("lobby.%s", names[ending]).text);
    notice.dialogue.words = phrase_fill(notice.dialogue.words.text, culprit, NULL);
    return notice;
}

static Question notice_of_ending(const App *app)
{
    const OnlineStatus *status = status_of(app);
    int culprit = status->bout != NULL ? status->bout->foul_seat : NO_SEAT;
    return flow_ending_notice(app, status->ending, say_seat(app, culprit).text);
}

static void leave_with_notice(App *app)
{
    Question notice = notice_of_ending(app);
    flow_online(app);
    notices_add(app, &notice);
}

static void ask_to_leave(App *app)
{
    if (status_of(app)->stage == ONLINE_ENDED || status_of(app)->port == 0 ||
        lineup_count(&app->contest.lineup, SITTER_REMOTE) == 0) {
        flow_online(app);
        return;
    }
    Question question = question_about(app, "lobby.ask_close");
    question_add(&question, "lobby.stay", NULL);
    question_add(&question, "lobby.close_room", flow_online);
    question_ask(app, &question);
}

static void on_room(App *app, Report report)
{
    (void)report;
    ask_to_leave(app);
}

/* As a friend would type it; or empty, if this computer is the host and doesn't know its own. */
static Phrase say_address(const App *app)
{
    Address address = app->contest.stay.request.address;
    if (status_of(app)->port > 0) {
        uint32_t own[MOST_OWN_ADDRESSES];
        address.port = status_of(app)->port;
        if (!os_likeliest_address(own, os_own_addresses(own), address.host)) {
            return (Phrase){0};
        }
    }
    Phrase port;
    snprintf(port.text, sizeof port.text, "%d", address.port);
    return phrase_fill(address.port == DEFAULT_PORT ? "{1}" : "{1}:{2}", address.host, port.text);
}

void flow_room(App *app)
{
    Lineup *lineup = &app->contest.lineup;
    lineup_set_ready(lineup, false);
    stack_go(
        &app->stack,
        room_scene(&app->frontend, &app->session, lineup, status_of(app), say_address(app).text),
        (Route){.handle = on_room});
}

/* The results show neither who is in the room now, nor with what handicap. */
static bool has_new_terms(const OnlineStatus *status)
{
    const MatchSetup *last = &status->bout->match.setup;
    bool changed = status->roster.seat_count != last->seat_count;
    for (int seat = 0; seat < last->seat_count && !changed; seat++) {
        changed = status->roster.seats[seat].entrant.handicap != last->entrants[seat].handicap;
    }
    return changed;
}

static void on_results(App *app, Report report)
{
    if (report.what == MATCH_WATCH) {
        lineup_set_ready(&app->contest.lineup, false);
        flow_watch_match(app, LAST_GAME);
    } else if (status_of(app)->stage == ONLINE_ENDED) {
        leave_with_notice(app);
    } else if (report.what == MATCH_REMATCH && !has_new_terms(status_of(app))) {
        lineup_set_ready(&app->contest.lineup, true);
    } else {
        flow_room(app);
    }
}

static void leave_results(App *app)
{
    (status_of(app)->stage == ONLINE_ENDED ? flow_online : flow_room)(app);
}

static void show_results(App *app)
{
    MatchButtons buttons = {"match.rematch", "match.lobby", "match.watch"};
    stack_go(&app->stack, match_results_scene(&app->frontend, status_of(app)->bout, buttons),
             (Route){.then = {leave_results}, .handle = on_results});
}

static void on_match(App *app, Report report)
{
    if (report.what == MATCH_LEAVE) {
        flow_online(app);
    }
}

static void begin_match(App *app)
{
    Contest *contest = &app->contest;
    Bout *bout = status_of(app)->bout;
    Seating seating = lineup_seating(&contest->lineup, bout);
    seating.online = true;
    seating.hosting = status_of(app)->port > 0;
    lineup_set_ready(&contest->lineup, false);
    contest->stay.said_ready = false;
    contest->kept = false;
    stack_go(
        &app->stack, match_scene(&app->frontend, bout, seating, &app->preferences),
        (Route){.then = {show_results}, .handle = on_match, .is_match = true, .never_waits = true});
}

static bool is_same_entrant(const Entrant *a, const Entrant *b)
{
    return a->handicap == b->handicap && a->chef_costume == b->chef_costume &&
           a->zombie_costume == b->zombie_costume && strcmp(a->name, b->name) == 0;
}

static void tell_of_chefs(Contest *contest)
{
    Lineup party = contest->lineup;
    int count = lineup_close_up(&party);
    for (int chef = 0; chef < count; chef++) {
        Entrant *told = &contest->stay.request.chefs[chef].entrant;
        if (!is_same_entrant(told, &party.places[chef].entrant)) {
            *told = party.places[chef].entrant;
            online_set_entrant(contest->stay.online, chef, told);
        }
    }
}

/* The room has the last word: it takes everyone's readiness back when the terms change. Returns
 * whether it has. */
static bool tell_of_readiness(Contest *contest, const Roster *roster, double now)
{
    Stay *stay = &contest->stay;
    bool shown = roster->seats[roster->first_here].ready;
    bool taken_back =
        stay->said_ready && !shown && (stay->heard_ready || now > stay->said_at + READY_PATIENCE);
    if (taken_back) {
        lineup_set_ready(&contest->lineup, false);
    }
    stay->heard_ready = shown;
    if (lineup_is_ready(&contest->lineup) != stay->said_ready) {
        stay->said_ready = !stay->said_ready;
        stay->said_at = now;
        stay->heard_ready = false;
        online_set_ready(stay->online, stay->said_ready);
    }
    return taken_back;
}

static int first_seat_of(int seats)
{
    int seat = 0;
    while (seat < MAX_SEATS && (seats >> seat & 1) == 0) {
        seat++;
    }
    return seat < MAX_SEATS ? seat : NO_SEAT;
}

/* While the host is silent, it is his seat or at any rate another's that is waited for. */
static int awaited_seat(const OnlineStatus *status)
{
    int seats = status->awaited;
    for (int seat = 0; status->reconnecting && seat < status->bout->match.setup.seat_count;
         seat++) {
        seats |= (status->bout->cooks[seat] == COOK_TRACK) << seat;
    }
    return first_seat_of(seats);
}

static Phrase say_rematch(const App *app)
{
    const Frontend *frontend = &app->frontend;
    const Lineup *lineup = &app->contest.lineup;
    if (status_of(app)->stage == ONLINE_ENDED) {
        return notice_of_ending(app).dialogue.heading;
    }
    if (lineup_count(lineup, SITTER_REMOTE) == 0) {
        return phrase_of(say(frontend, "lobby.all_left"));
    }
    bool ready = lineup_is_ready(lineup);
    if (!ready && has_new_terms(status_of(app))) {
        return phrase_of(say(frontend, "lobby.new_terms"));
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Place *place = &lineup->places[seat];
        if (place->sitter == SITTER_REMOTE && !place->remote_bot && place->ready != ready) {
            return phrase_fill(say(frontend, ready ? "lobby.waiting_for" : "lobby.wants_rematch"),
                               seat_chef_name(frontend, place->entrant.name, seat).text, NULL);
        }
    }
    return (Phrase){0};
}

/* Word of a foul can come after the match has seemed to end well. */
static void keep_match(App *app, bool leaving)
{
    const OnlineStatus *status = status_of(app);
    Contest *contest = &app->contest;
    if (status->bout == NULL) {
        return;
    }
    if ((ending_is_foul(status->ending) || status->bout->foul != FOUL_NONE) &&
        !contest->stay.kept_foul) {
        contest->stay.kept_foul = contest->kept = true;
        session_finish_match(&app->session, status->bout, 0, true);
    } else if (leaving || bout_is_over(status->bout)) {
        flow_keep_match(app, status->bout);
    }
}

void flow_end_stay(App *app)
{
    if (flow_is_online(app)) {
        keep_match(app, true);
        online_close(app->contest.stay.online);
        app->contest.stay.online = NULL;
    }
}

/* Whoever has finished a match fairly may read its results in peace. */
static bool must_leave(const App *app)
{
    const OnlineStatus *status = status_of(app);
    bool finished = ground(app)->route.handle != on_room && !ending_is_foul(status->ending) &&
                    match_is_over(&status->bout->match);
    return status->stage == ONLINE_ENDED && !finished;
}

static void follow_room(App *app)
{
    const OnlineStatus *status = status_of(app);
    if (must_leave(app)) {
        leave_with_notice(app);
    } else if (status->matches != app->contest.stay.seen.matches) {
        begin_match(app);
    } else if (ground(app)->route.handle == on_match) {
        match_scene_await(ground(app)->scene, awaited_seat(status), status->seconds_left);
    } else if (ground(app)->route.handle == on_results) {
        match_results_note(ground(app)->scene, say_rematch(app).text);
    }
}

static void ask_to_quit(App *app)
{
    router_interrupt(app); /* the match won't hear of keys that are let go under the question */
    Question question = question_about(app, "lobby.ask_quit");
    question_add(&question, "lobby.stay", NULL);
    question_add(&question, "title.quit", quitting_begin);
    question_ask(app, &question);
    canvas_raise(app->frontend.canvas);
}

void flow_quit(App *app)
{
    const Route *top = &app->stack.entries[app->stack.count - 1].route;
    bool was_asked = top->then[QUIT_ANSWER] == quitting_begin;
    if (flow_is_online(app) && status_of(app)->stage != ONLINE_ENDED && !was_asked &&
        lineup_count(&app->contest.lineup, SITTER_REMOTE) > 0) {
        app->contest.stay.wants_to_quit = true;
    } else {
        quitting_begin(app);
    }
}

static bool tend_quitting(App *app)
{
    Stay *stay = &app->contest.stay;
    if (!stay->wants_to_quit || stack_is_changing(&app->stack)) {
        return false;
    }
    stay->wants_to_quit = false;
    (flow_is_online(app) ? ask_to_quit : quitting_begin)(app);
    return true;
}

bool flow_tend_stay(App *app, double now)
{
    Contest *contest = &app->contest;
    if (!is_of_stay(ground(app)) && !is_of_stay(&app->stack.entries[0])) {
        flow_end_stay(app); /* not sooner, since a match scene draws the room's bout */
    }
    bool changed = tend_quitting(app);
    if (!flow_is_online(app) || !is_of_stay(ground(app))) {
        return changed;
    }
    const OnlineStatus *status = status_of(app);
    if (status->stage == ONLINE_GATHERING) {
        tell_of_chefs(contest);
        changed |= tell_of_readiness(contest, &status->roster, now);
    }
    keep_match(app, false);
    online_update(contest->stay.online, (int64_t)(now * MILLISECONDS));
    if (status->stage == ONLINE_GATHERING || status->stage == ONLINE_PLAYING) {
        lineup_enter_room(&contest->lineup, &status->roster);
    }
    if (status->matches == contest->stay.seen.matches) {
        keep_match(app, false);
    }
    follow_room(app);
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-*): at worst it costs a frame */
    changed |= memcmp(status, &contest->stay.seen, sizeof *status) != 0;
    memcpy(&contest->stay.seen, status, sizeof *status);
    return changed;
}
