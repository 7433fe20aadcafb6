/* Who is in a room: their coming and going, what they say, and their silences. */
#include "base/memory.h"
#include "room_state.h"
#include "timing.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_IDLE = 30 * 60 * SECOND };

void room_note(const Room *room, const char *format, ...)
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
    room_note(room, "opened");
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

/* ---- Coming and going ---- */

/* Leaves the members after him one place earlier. */
static void remove_member(Room *room, Member *member, Farewell farewell)
{
    outlet_dismiss(&room->plan.outlet, member->peer, farewell);
    room_forfeit(room, member);
    const Member *last = &room->members[--room->member_count];
    memmove(member, member + 1, (size_t)(last - member) * sizeof *member);
    room_roster_changed(room);
}

void room_dismiss_everyone(Room *room, Farewell farewell)
{
    for (int i = 0; i < room->member_count; i++) {
        room_send_tracks(room, &room->members[i], DELIVER_SURELY);
        outlet_dismiss(&room->plan.outlet, room->members[i].peer, farewell);
    }
    room->member_count = 0;
}

void room_close(Room *room, Ending ending)
{
    room_dismiss_everyone(room, (Farewell){.ending = ending});
    room_note(room, "closed");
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
    room_terms_changed(room);
    return ENDING_NONE;
}

void room_lose(Room *room, int peer)
{
    member_at(room, peer)->peer = NO_PEER;
}

/* ---- Receiving: each returns false for what no honest guest would send ---- */

static bool hear_change(Room *room, Member *member, const Change *change)
{
    if (change->chef >= member->chef_count || !is_known(room, &change->entrant)) {
        return false;
    }
    Entrant *entrant = &member->chefs[change->chef].entrant;
    if (entrant->handicap != change->entrant.handicap) {
        room_terms_changed(room);
    }
    *entrant = change->entrant;
    room_roster_changed(room);
    return true;
}

static void hear_readiness(Room *room, Member *member, Readiness readiness)
{
    if (!room->playing && readiness.terms == room->terms && member->ready != readiness.ready) {
        member->ready = readiness.ready;
        room_roster_changed(room);
    }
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
        return room_hear_tracks(room, member, &packet->tracks);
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
            room_roster_changed(room);
        }
    }
}

void room_update(Room *room, int elapsed)
{
    room->time += elapsed;
    room->idle += elapsed;
    watch_members(room, room->playing ? room_run_match(room, elapsed) : 0, elapsed);
    if (!room->playing && room_can_start(room)) {
        room_start_match(room);
    } else if (!room->playing && room->idle >= LONGEST_IDLE) {
        room_dismiss_everyone(room, (Farewell){.ending = ENDING_ROOM_IDLE});
    }
    for (int i = 0; i < room->member_count; i++) {
        if (take_beat(&room->members[i].next_beat, room->time)) {
            room_send_news(room, &room->members[i]);
        }
    }
}
