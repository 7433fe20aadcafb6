#include "guest.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "bots/rival.h"
#include "exchange.h"
#include "name.h"
#include "referee.h"
#include "timing.h"

#include <stdlib.h>
#include <string.h>

enum {
    TIME_TO_ENTER = 4500,
    REDIAL_AFTER = 1500,
    LONG_PAUSE = 4 * SECOND,   /* of this program, after which the room may have hung up */
    HOST_IS_GONE = 3 * SECOND, /* of silence, if its machine says so too */
    IN_TOUCH = 5 * BEAT,       /* of silence, past which a late track may be this link's fault */
    LEEWAY = 3 * SECOND,       /* for an honest room's word of a forfeit to get here first */
};

typedef enum Line {
    LINE_UNKNOWN, /* the address is being looked up */
    LINE_DOWN,
    LINE_OPEN,     /* the challenge has yet to come */
    LINE_GREETING, /* the hello has gone, and nothing else may overtake it */
    LINE_UP,
} Line;

struct Guest {
    OnlineStatus status;
    Setup kitchen;
    LocalChef chefs[MAX_PARTY];
    Hello hello;
    Outlet outlet;
    Clock clock;
    Line line;
    int silence, since_dialling;
    bool unheard; /* the room says that nothing reaches it on this connection */
    int64_t next_beat;
    int terms; /* see RosterNews */
    /* What the player has asked for goes on the next beat, however often he asks. */
    Readiness readiness;
    bool owes_readiness, owes_change[MAX_PARTY];
    /* The latest match. */
    int match; /* by the room's count */
    Exchange exchange;
    bool settled;
    int awaited, seconds_left; /* as the room last said */
    Referee referee; /* of the tracks as they arrive here, in case the room keeps them back */
    int unsettled;   /* how long the match has been over here, and not there */
    Bout *earlier;   /* a screen may still be showing it */
};

static Entrant fit_to_travel(const Entrant *entrant)
{
    Entrant fit = *entrant;
    name_make_plain(fit.name);
    return fit;
}

Guest *guest_new(const OnlineRequest *request, Token token, Outlet outlet)
{
    Guest *guest = memory_new(sizeof *guest);
    guest->kitchen = *request->kitchen;
    guest->outlet = outlet;
    guest->hello = (Hello){
        .protocol = PROTOCOL_VERSION,
        .rules = RULES_VERSION,
        .digest = kitchen_digest(request->kitchen),
        .token = token,
        .intent = request->approach == APPROACH_JOIN ? INTENT_JOIN : INTENT_JOIN_OR_OPEN,
        .players = request->players,
        .chef_count = request->chef_count,
    };
    for (int chef = 0; chef < request->chef_count; chef++) {
        guest->chefs[chef] = request->chefs[chef];
        guest->hello.chefs[chef].entrant = fit_to_travel(&request->chefs[chef].entrant);
        guest->hello.chefs[chef].is_bot = request->chefs[chef].is_bot;
    }
    if (!room_code_read(request->code, guest->hello.code)) {
        guest_end(guest, ENDING_WRONG_CODE);
    }
    memcpy(guest->status.code, guest->hello.code, ROOM_CODE_SIZE);
    return guest;
}

static bool has_ended(const Guest *guest)
{
    return guest->status.stage == ONLINE_ENDED;
}

OnlineStatus *guest_status(Guest *guest)
{
    return &guest->status;
}

/* ---- Sending ---- */

static void send_surely(const Guest *guest, const Packet *packet)
{
    outlet_send(&guest->outlet, THE_ROOM, packet, DELIVER_SURELY);
}

static void send_hello(const Guest *guest, Delivery delivery)
{
    outlet_send(&guest->outlet, THE_ROOM, &(Packet){PACKET_HELLO, .hello = guest->hello}, delivery);
}

static void send_tracks(const Guest *guest, Delivery delivery)
{
    Packet packet = {PACKET_TRACKS, .tracks = {.match = guest->match}};
    if (guest->status.bout != NULL) {
        exchange_tell(&guest->exchange, guest->status.bout, &packet.tracks);
    }
    outlet_send(&guest->outlet, THE_ROOM, &packet, delivery);
}

static void beat(Guest *guest)
{
    if (guest->line == LINE_GREETING) {
        send_hello(guest, DELIVER_MAYBE); /* far sooner than a lost one would be sent again */
        return;
    }
    for (int chef = 0; chef < guest->hello.chef_count; chef++) {
        if (guest->owes_change[chef]) {
            Change change = {chef, guest->hello.chefs[chef].entrant};
            send_surely(guest, &(Packet){PACKET_CHANGE, .change = change});
            guest->owes_change[chef] = false;
        }
    }
    if (guest->owes_readiness && guest->status.stage == ONLINE_GATHERING) {
        send_surely(guest, &(Packet){PACKET_READY, .readiness = guest->readiness});
        guest->owes_readiness = false;
    }
    send_tracks(guest, DELIVER_MAYBE);
}

void guest_set_ready(Guest *guest, bool ready)
{
    const Bout *bout = guest->status.bout;
    guest->readiness = (Readiness){guest->terms, ready};
    guest->owes_readiness = bout == NULL || bout_is_over(bout);
}

void guest_set_entrant(Guest *guest, int chef, const Entrant *entrant)
{
    guest->hello.chefs[chef].entrant = fit_to_travel(entrant);
    guest->owes_change[chef] = true;
}

/* ---- Ending ---- */

void guest_end(Guest *guest, Ending ending)
{
    if (has_ended(guest)) {
        return;
    }
    if (guest->line >= LINE_GREETING) {
        send_tracks(guest, DELIVER_SURELY);
        send_surely(guest, &(Packet){PACKET_FAREWELL, .farewell = {.ending = ending}});
    }
    guest->line = LINE_DOWN;
    guest->status.stage = ONLINE_ENDED;
    guest->status.ending = ending;
    guest->status.reconnecting = false;
    guest->status.awaited = 0;
}

void guest_free(Guest *guest)
{
    guest_end(guest, ENDING_ROOM_CLOSED);
    bout_free(guest->status.bout);
    bout_free(guest->earlier);
    free(guest);
}

/* ---- The connection ---- */

void guest_call(Guest *guest)
{
    if (!has_ended(guest)) {
        guest->line = LINE_DOWN;
        guest->since_dialling = 0;
        guest->outlet.dial(guest->outlet.self);
    }
}

/* What was surely sent on an earlier connection may have been lost with it. */
static void owe_everything(Guest *guest)
{
    guest->owes_readiness = true;
    for (int chef = 0; chef < guest->hello.chef_count; chef++) {
        guest->owes_change[chef] = true;
    }
}

void guest_connect(Guest *guest)
{
    if (has_ended(guest)) {
        return;
    }
    guest->line = LINE_OPEN;
    guest->since_dialling = 0;
}

/* A challenge doesn't end a silence: only the room's own word shows that he is in it. */
static void answer_challenge(Guest *guest, uint64_t challenge)
{
    guest->line = LINE_GREETING;
    guest->since_dialling = 0;
    guest->unheard = false;
    guest->hello.challenge = challenge;
    guest->next_beat = guest->clock.time + BEAT;
    send_hello(guest, DELIVER_SURELY);
    if (guest->hello.intent == INTENT_RETURN) {
        owe_everything(guest);
    }
}

void guest_disconnect(Guest *guest)
{
    guest->line = LINE_DOWN;
}

void guest_refuse(Guest *guest)
{
    if (guest->silence >= HOST_IS_GONE) {
        guest_end(guest, ENDING_HOST_LOST);
    }
}

/* ---- Receiving: each returns false for what no honest room would send ---- */

static bool fits(const Guest *guest, int first_here, int seat_count)
{
    return first_here + guest->hello.chef_count <= seat_count;
}

static bool hear_roster(Guest *guest, const RosterNews *news)
{
    const Roster *roster = &news->roster;
    bool good = fits(guest, roster->first_here, roster->seat_count);
    for (int seat = 0; seat < roster->seat_count; seat++) {
        good &= roster->seats[seat].entrant.boss < guest->kitchen.tuning.zombie_count;
    }
    if (good) {
        guest->terms = news->terms;
        guest->status.roster = *roster;
        guest->unheard = roster->seats[roster->first_here].away;
        guest->hello.intent = INTENT_RETURN;
        if (guest->status.stage == ONLINE_CONNECTING) {
            guest->status.stage = ONLINE_GATHERING;
        }
    }
    return good;
}

static void seat_chefs(const Guest *guest, Bout *bout, int first_seat)
{
    for (int chef = 0; chef < guest->hello.chef_count; chef++) {
        int seat = first_seat + chef;
        const Bot *bot = &guest->chefs[chef].bot;
        Rival habits = {.kind = bot->kind, .swap = bot->swap, .temper = bot->temper};
        if (guest->chefs[chef].is_bot) {
            bout_seat_bot(bout, seat, rival_bot(&habits, bout_luck(&bout->match.setup, seat)));
        } else {
            bout_seat_player(bout, seat);
        }
    }
}

static bool hear_start(Guest *guest, const Start *start)
{
    OnlineStatus *status = &guest->status;
    if (start->match <= guest->match || status->stage != ONLINE_GATHERING) {
        return true;
    }
    MatchSetup setup = start_setup(start, &guest->kitchen);
    Problem problem;
    if (!fits(guest, start->first_here, start->seat_count) ||
        !match_setup_check(&setup, &problem)) {
        return false;
    }
    bout_free(guest->earlier);
    guest->earlier = status->bout;
    status->bout = bout_new(&setup);
    status->matches++;
    status->stage = ONLINE_PLAYING;
    seat_chefs(guest, status->bout, start->first_here);
    int here = seat_run(start->first_here, guest->hello.chef_count);
    guest->exchange = (Exchange){.told = here, .heard = seat_run(0, start->seat_count) & ~here};
    guest->match = start->match;
    guest->settled = guest->owes_readiness = false;
    guest->awaited = guest->unsettled = 0;
    guest->referee = (Referee){.leeway = LEEWAY};
    return true;
}

static bool hear_tracks(Guest *guest, const Tracks *tracks)
{
    if (guest->status.bout == NULL || tracks->match != guest->match) {
        return true;
    }
    guest->settled |= tracks->settled;
    guest->awaited = tracks->awaited & guest->exchange.heard;
    guest->seconds_left = tracks->seconds_left;
    return exchange_hear(&guest->exchange, guest->status.bout, tracks, LONGEST_MATCH);
}

/* The chef who fouled can't see it in his own bout, so the room's word is written into it. */
static bool hear_farewell(Guest *guest, Farewell farewell)
{
    Bout *bout = guest->status.bout;
    if (ending_is_foul(farewell.ending)) {
        if (bout == NULL || farewell.seat >= bout->recording.track_count) {
            return false;
        }
        bout_catch_up(bout, LONGEST_MATCH, NULL);
        bout->foul = farewell.ending == ENDING_DRIFT ? FOUL_DRIFT : FOUL_IMPOSSIBLE_MOVE;
        bout->foul_seat = farewell.seat;
    }
    guest->line = LINE_DOWN;
    guest_end(guest, farewell.ending);
    return true;
}

static bool hear(Guest *guest, const Packet *packet)
{
    switch (packet->type) {
    case PACKET_ROSTER:
        return hear_roster(guest, &packet->news);
    case PACKET_START:
        return hear_start(guest, &packet->start);
    case PACKET_TRACKS:
        return hear_tracks(guest, &packet->tracks);
    case PACKET_FAREWELL:
        return hear_farewell(guest, packet->farewell);
    default:
        return false;
    }
}

void guest_receive(Guest *guest, const uint8_t *bytes, size_t size)
{
    if (guest->line < LINE_OPEN) {
        return;
    }
    Packet packet;
    bool is_read = packet_read(&packet, bytes, size);
    if (is_read && guest->line == LINE_OPEN && packet.type == PACKET_CHALLENGE) {
        answer_challenge(guest, packet.challenge);
        return;
    }
    guest->line = LINE_UP;
    if (!is_read || !hear(guest, &packet)) {
        guest_end(guest, ENDING_BAD_TRAFFIC);
    }
    /* A line that works one way, as when a router has given this machine a new port, is down. */
    guest->silence = guest->unheard ? max_int(guest->silence, FALLEN_SILENT) : 0;
}

/* ---- Time ---- */

static void watch_line(Guest *guest)
{
    OnlineStatus *status = &guest->status;
    bool entering = status->stage == ONLINE_CONNECTING;
    bool silent = guest->silence >= FALLEN_SILENT;
    status->reconnecting = silent && !entering;
    status->awaited = silent ? 0 : guest->awaited;
    status->seconds_left = silent ? whole_seconds(GIVEN_UP - guest->silence) : guest->seconds_left;
    if (entering && guest->clock.time >= TIME_TO_ENTER) {
        guest_end(guest, guest->line == LINE_UNKNOWN ? ENDING_UNKNOWN_HOST : ENDING_NO_ANSWER);
    } else if (guest->silence >= GIVEN_UP) {
        guest_end(guest, ENDING_HOST_LOST);
    } else if (guest->line != LINE_UNKNOWN && silent && guest->since_dialling >= REDIAL_AFTER) {
        guest_call(guest);
    }
}

/* Adds to the room's word whom this bout waits for. The referee leaves out a rival who is on time,
 * and is only waited for because this machine runs fast. */
static void show_awaited(Guest *guest)
{
    OnlineStatus *status = &guest->status;
    int time_left = 0;
    int late = referee_awaited(&guest->referee, status->bout, &time_left) & guest->exchange.heard;
    int awaited = late & bout_awaited(status->bout);
    if (awaited != 0 && !status->reconnecting) {
        int seconds = whole_seconds(time_left);
        status->seconds_left =
            status->awaited != 0 ? min_int(status->seconds_left, seconds) : seconds;
        status->awaited |= awaited;
    }
}

/* Whether the room has let the match stand for longer than an honest one would. */
static bool has_overrun(Guest *guest, int elapsed)
{
    const Bout *bout = guest->status.bout;
    if (bout_is_over(bout)) {
        guest->unsettled += elapsed;
        return guest->unsettled >= GRACE + LEEWAY;
    }
    return (referee_advance(&guest->referee, bout, elapsed) & guest->exchange.heard) != 0;
}

static void watch_match(Guest *guest, int elapsed)
{
    const Bout *bout = guest->status.bout;
    if (bout->foul != FOUL_NONE) {
        guest_end(guest, foul_ending(bout->foul));
    } else if (guest->settled && bout_is_over(bout)) {
        guest->status.stage = ONLINE_GATHERING;
    } else if (guest->silence < IN_TOUCH && has_overrun(guest, elapsed)) {
        guest_end(guest, ENDING_HOST_LOST);
    } else {
        show_awaited(guest);
    }
}

void guest_update(Guest *guest, int64_t now)
{
    if (has_ended(guest)) {
        return;
    }
    if (guest->line == LINE_UP && now - guest->clock.reading >= LONG_PAUSE) {
        guest_call(guest);
    }
    int elapsed = clock_advance(&guest->clock, now);
    guest->silence += elapsed;
    guest->since_dialling = min_int(guest->since_dialling + elapsed, REDIAL_AFTER);
    watch_line(guest);
    if (guest->status.stage == ONLINE_PLAYING) {
        watch_match(guest, elapsed);
    }
    if (guest->line >= LINE_GREETING && take_beat(&guest->next_beat, guest->clock.time)) {
        beat(guest);
    }
}
