/* The state of a room, and the files that share it. */
#ifndef NET_PROTOCOL_ROOM_STATE_H
#define NET_PROTOCOL_ROOM_STATE_H

#include "exchange.h"
#include "referee.h"
#include "room.h"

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

/* The chefs of the first `count` members. */
static inline int chefs_before(const Room *room, int count)
{
    int chefs = 0;
    for (int i = 0; i < count; i++) {
        chefs += room->members[i].chef_count;
    }
    return chefs;
}

static inline bool was_in_match(const Member *member)
{
    return member->exchange.heard != 0;
}

/* room.c */
PRINTF_LIKE(2, 3) void room_note(const Room *room, const char *format, ...);

/* The last of the tracks go first, so that everyone's replay is whole. */
void room_dismiss_everyone(Room *room, Farewell farewell);

/* room_news.c. A changed roster goes with each member's next news. */
void room_roster_changed(Room *room);
void room_send_news(Room *room, Member *member);
void room_send_tracks(const Room *room, const Member *to, Delivery delivery);

/* Takes back all readiness: nobody is held to a match other than the one that he agreed to. */
void room_terms_changed(Room *room);

/* room_match.c */
bool room_can_start(const Room *room);
void room_start_match(Room *room);

/* Returns the seats that have run out of time. */
int room_run_match(Room *room, int elapsed);

/* Returns false for what no honest guest would send. */
bool room_hear_tracks(Room *room, Member *member, const Tracks *tracks);

/* Resigns whichever of his seats are still in a match. */
void room_forfeit(Room *room, const Member *member);

#endif
