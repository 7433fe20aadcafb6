/* What a room tells its guests. */
#include "room_state.h"
#include "timing.h"

void room_roster_changed(Room *room)
{
    for (int i = 0; i < room->member_count; i++) {
        room->members[i].owed_roster = true;
    }
}

void room_terms_changed(Room *room)
{
    room->terms++;
    for (int i = 0; i < room->member_count; i++) {
        room->members[i].ready = false;
    }
    room_roster_changed(room);
}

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

void room_send_tracks(const Room *room, const Member *to, Delivery delivery)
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

void room_send_news(Room *room, Member *member)
{
    if (member->owed_roster) {
        send_roster(room, member);
        member->owed_roster = false;
    }
    room_send_tracks(room, member, DELIVER_MAYBE);
}
