#include "room.h"

#include "base/memory.h"
#include "exchange.h"
#include "referee.h"
#include "timing.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_IDLE = 30 * 60 * SECOND };

/* One guest: a machine, with its chefs. */
typedef struct Member {
    int peer; /* or NO_PEER */
    Token token;
    RoomSeat chefs[MAX_PARTY];
    int chef_count;
    bool ready, away;
    int silence;
    int64_t next_beat;
    bool owed_roster;
    /* In the latest match, if he was in it. */
    Exchange exchange;
    int first_seat;
    bool has_started;
} Member;

struct Room {
    RoomPlan plan;
    Random random;
    Member members[MAX_SEATS];
    int member_count;
    int terms; /* see RosterNews */
    int64_t time;
    int idle;
    /* The latest match is kept until the next, for those who have yet to hear its end. */
    Start start;
    Bout *bout;
    Referee referee;
    bool playing;
};

PRINTF_LIKE(2, 3) static void note(const Room *room, const char *format, ...)
{
    if (room->plan.log != NULL) {
        va_list values;
        va_start(values, format);
        fprintf(room->plan.log, "room %d: ", room->plan.number);
        vfprintf(room->plan.log, format, values);
        fputc('\n', room->plan.log);
        fflush(room->plan.log);
        va_end(values);
    }
}

Room *room_new(const RoomPlan *plan)
{
    Room *room = memory_new(sizeof *room);
    room->plan = *plan;
    room->random = random_seeded(plan->seed, 0);
    note(room, "opened");
    return room;
}

bool room_is_empty(const Room *room)
{
    return room->member_count == 0;
}

static Member *member_at(Room *room, int peer)
{
    Member *member = room->members;
    while (member->peer != peer) {
        member++;
    }
    return member;
}

/* The chefs of the first `count` members. */
static int chefs_before(const Room *room, int count)
{
    int chefs = 0;
    for (int i = 0; i < count; i++) {
        chefs += room->members[i].chef_count;
    }
    return chefs;
}

static bool was_in_match(const Member *member)
{
    return member->exchange.heard != 0;
}

static void roster_changed(Room *room)
{
    for (int i = 0; i < room->member_count; i++) {
        room->members[i].owed_roster = true;
    }
}

/* Nobody is held to a match other than the one that he agreed to. */
static void terms_changed(Room *room)
{
    room->terms++;
    for (int i = 0; i < room->member_count; i++) {
        room->members[i].ready = false;
    }
    roster_changed(room);
}

/* ---- Sending ---- */

static void send_roster(const Room *room, const Member *to)
{
    Packet packet = {PACKET_ROSTER, .news = {room->terms, {.players = room->plan.players}}};
    Roster *roster = &packet.news.roster;
    roster->first_here = chefs_before(room, (int)(to - room->members));
    for (int i = 0; i < room->member_count; i++) {
        const Member *member = &room->members[i];
        for (int chef = 0; chef < member->chef_count; chef++) {
            RoomSeat *seat = &roster->seats[roster->seat_count++];
            *seat = member->chefs[chef];
            seat->ready = member->ready;
            seat->away = member->away;
        }
    }
    outlet_send(&room->plan.outlet, to->peer, &packet, DELIVER_SURELY);
}

static void send_tracks(const Room *room, const Member *to, Delivery delivery)
{
    if (was_in_match(to) && !to->has_started) {
        Packet start = {PACKET_START, .start = room->start};
        start.start.first_here = to->first_seat;
        outlet_send(&room->plan.outlet, to->peer, &start, delivery);
    }
    Packet packet = {PACKET_TRACKS, .tracks = {0}};
    if (was_in_match(to)) {
        int time_left = 0;
        packet.tracks.match = room->start.match;
        packet.tracks.awaited = referee_awaited(&room->referee, room->bout, &time_left);
        packet.tracks.seconds_left = whole_seconds(time_left);
        packet.tracks.settled = !room->playing;
        exchange_tell(&to->exchange, room->bout, &packet.tracks);
    }
    outlet_send(&room->plan.outlet, to->peer, &packet, delivery);
}

/* ---- Coming and going ---- */

/* Leaves the members after him one place earlier. */
static void remove_member(Room *room, Member *member, Farewell farewell)
{
    outlet_dismiss(&room->plan.outlet, member->peer, farewell);
    for (int seat = 0; room->playing && seat < room->start.seat_count; seat++) {
        if (has_seat(member->exchange.heard, seat) &&
            !match_seat_is_done(&room->bout->match, seat)) {
            note(room, "seat %d forfeits", seat);
            bout_resign(room->bout, seat);
        }
    }
    const Member *last = &room->members[--room->member_count];
    memmove(member, member + 1, (size_t)(last - member) * sizeof *member);
    roster_changed(room);
}

/* The last of the tracks go first, so that everyone's replay is whole. */
static void dismiss_everyone(Room *room, Farewell farewell)
{
    for (int i = 0; i < room->member_count; i++) {
        send_tracks(room, &room->members[i], DELIVER_SURELY);
        outlet_dismiss(&room->plan.outlet, room->members[i].peer, farewell);
    }
    room->member_count = 0;
}

void room_close(Room *room, Ending ending)
{
    dismiss_everyone(room, (Farewell){.ending = ending});
    note(room, "closed");
    bout_free(room->bout);
    free(room);
}

/* It takes the same time however much of a guess is right. */
static bool is_same_token(Token a, Token b)
{
    return ((a.halves[0] ^ b.halves[0]) | (a.halves[1] ^ b.halves[1])) == 0;
}

bool room_take_back(Room *room, int peer, const Hello *hello)
{
    for (int i = 0; i < room->member_count; i++) {
        Member *member = &room->members[i];
        if (is_same_token(member->token, hello->token)) {
            if (member->peer != NO_PEER) {
                room->plan.outlet.hang_up(room->plan.outlet.self, member->peer);
            }
            member->peer = peer;
            member->silence = 0;
            member->owed_roster = true;
            return true;
        }
    }
    return false;
}

static bool is_known(const Room *room, const Entrant *entrant)
{
    return entrant->boss < room->plan.kitchen->tuning.zombie_count;
}

Ending room_admit(Room *room, int peer, const Hello *hello)
{
    int seats = room->plan.players > 0 ? room->plan.players : MAX_SEATS;
    if (chefs_before(room, room->member_count) + hello->chef_count > seats) {
        return ENDING_ROOM_FULL;
    }
    if (room->playing) {
        return ENDING_ROOM_PLAYING;
    }
    Member member = {.peer = peer, .token = hello->token, .chef_count = hello->chef_count};
    for (int chef = 0; chef < hello->chef_count; chef++) {
        member.chefs[chef] = hello->chefs[chef];
        if (!is_known(room, &hello->chefs[chef].entrant)) {
            return ENDING_BAD_TRAFFIC;
        }
    }
    room->members[room->member_count++] = member;
    terms_changed(room);
    return ENDING_NONE;
}

void room_lose(Room *room, int peer)
{
    member_at(room, peer)->peer = NO_PEER;
}

/* ---- Matches ---- */

static bool can_start(const Room *room)
{
    bool can = room->plan.players > 0 ? chefs_before(room, room->member_count) == room->plan.players
                                      : room->member_count > 1;
    for (int i = 0; i < room->member_count; i++) {
        can &= room->members[i].ready && !room->members[i].away;
    }
    return can;
}

static void start_match(Room *room)
{
    Start *start = &room->start;
    int everyone = seat_run(0, chefs_before(room, room->member_count));
    *start = (Start){.match = start->match + 1, .seed = random_next(&room->random)};
    for (int i = 0; i < room->member_count; i++) {
        Member *member = &room->members[i];
        int his = seat_run(start->seat_count, member->chef_count);
        member->exchange = (Exchange){.told = everyone & ~his, .heard = his};
        member->first_seat = start->seat_count;
        member->has_started = false;
        member->next_beat = room->time; /* everyone hears at once */
        for (int chef = 0; chef < member->chef_count; chef++) {
            start->entrants[start->seat_count++] = member->chefs[chef].entrant;
        }
    }
    MatchSetup setup = start_setup(start, room->plan.kitchen);
    bout_free(room->bout);
    room->bout = bout_new(&setup);
    room->referee = (Referee){0};
    room->playing = true;
    terms_changed(room);
    note(room, "a match of %d began", start->seat_count);
}

static void end_match(Room *room)
{
    const Bout *bout = room->bout;
    room->playing = false;
    room->idle = 0;
    if (bout->foul == FOUL_NONE) {
        note(room, "the match ended: winner %d, hash %016" PRIx64, match_winner(&bout->match),
             match_hash(&bout->match));
        return;
    }
    Problem problem;
    bout_explain_foul(bout, &problem);
    note(room, "%s", problem.text);
    dismiss_everyone(room, (Farewell){foul_ending(bout->foul), bout->foul_seat});
}

/* Returns the seats that have run out of time. */
static int run_match(Room *room, int elapsed)
{
    bout_catch_up(room->bout, LONGEST_MATCH, NULL);
    if (bout_is_over(room->bout)) {
        end_match(room);
        return 0;
    }
    return referee_advance(&room->referee, room->bout, elapsed);
}

/* ---- Receiving: each returns false for what no honest guest would send ---- */

static bool hear_change(Room *room, Member *member, const Change *change)
{
    if (change->chef >= member->chef_count || !is_known(room, &change->entrant)) {
        return false;
    }
    Entrant *entrant = &member->chefs[change->chef].entrant;
    if (entrant->handicap != change->entrant.handicap) {
        terms_changed(room);
    }
    *entrant = change->entrant;
    roster_changed(room);
    return true;
}

static void hear_readiness(Room *room, Member *member, Readiness readiness)
{
    if (!room->playing && readiness.terms == room->terms && member->ready != readiness.ready) {
        member->ready = readiness.ready;
        roster_changed(room);
    }
}

static bool hear_tracks(Room *room, Member *member, const Tracks *tracks)
{
    if (!was_in_match(member) || tracks->match != room->start.match) {
        return true;
    }
    member->has_started = true;
    return exchange_hear(&member->exchange, room->bout, tracks,
                         referee_last_tick(&room->referee, room->bout) * room->plan.speed);
}

static bool hear(Room *room, Member *member, const Packet *packet)
{
    switch (packet->type) {
    case PACKET_CHANGE:
        return hear_change(room, member, &packet->change);
    case PACKET_READY:
        hear_readiness(room, member, packet->readiness);
        return true;
    case PACKET_TRACKS:
        return hear_tracks(room, member, &packet->tracks);
    default:
        return false;
    }
}

void room_receive(Room *room, int peer, const Packet *packet)
{
    Member *member = member_at(room, peer);
    member->silence = 0;
    if (packet->type == PACKET_FAREWELL) {
        if (room->playing) {
            bout_catch_up(room->bout, LONGEST_MATCH, NULL); /* he may have finished */
        }
        remove_member(room, member, packet->farewell);
    } else if (!hear(room, member, packet)) {
        remove_member(room, member, (Farewell){.ending = ENDING_BAD_TRAFFIC});
    }
}

/* ---- Time ---- */

static void watch_members(Room *room, int out_of_time, int elapsed)
{
    for (int i = room->member_count - 1; i >= 0; i--) {
        Member *member = &room->members[i];
        member->silence += elapsed;
        bool away = member->peer == NO_PEER || member->silence >= FALLEN_SILENT;
        if (member->silence >= GIVEN_UP || (member->exchange.heard & out_of_time) != 0) {
            remove_member(room, member, (Farewell){.ending = ENDING_FORFEITED});
        } else if (member->away != away) {
            member->away = away;
            roster_changed(room);
        }
    }
}

static void beat(Room *room, Member *member)
{
    if (member->owed_roster) {
        send_roster(room, member);
        member->owed_roster = false;
    }
    send_tracks(room, member, DELIVER_MAYBE);
}

void room_update(Room *room, int elapsed)
{
    room->time += elapsed;
    room->idle += elapsed;
    watch_members(room, room->playing ? run_match(room, elapsed) : 0, elapsed);
    if (!room->playing && can_start(room)) {
        start_match(room);
    } else if (!room->playing && room->idle >= LONGEST_IDLE) {
        dismiss_everyone(room, (Farewell){.ending = ENDING_ROOM_IDLE});
    }
    for (int i = 0; i < room->member_count; i++) {
        if (take_beat(&room->members[i].next_beat, room->time)) {
            beat(room, &room->members[i]);
        }
    }
}
