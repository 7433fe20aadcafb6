/* Everything that a guest and a room say to each other, and its bytes. */
#ifndef NET_PROTOCOL_PACKET_H
#define NET_PROTOCOL_PACKET_H

#include "net/online.h"

#include <stddef.h>

enum {
    /* Raise it with any change to the bytes. A challenge, a hello's first three and a farewell
     * never change, so that any two versions can tell each other that they differ. */
    PROTOCOL_VERSION = 2,
    FAREWELL_SIZE = 3, /* bytes */
    MAX_PACKET = 1200, /* bytes, so that none is split on the way */
    STRETCH_TICKS = 120,
    STRETCH_COMMANDS = 40,
    STRETCH_CHECKS = STRETCH_TICKS / CHECK_INTERVAL,
};

typedef enum PacketType {
    PACKET_HELLO,     /* to the room, in answer to the challenge, until it replies */
    PACKET_FAREWELL,  /* either way, last */
    PACKET_CHALLENGE, /* to a guest, first on each connection */
    PACKET_CHANGE,    /* to the room */
    PACKET_READY,     /* to the room */
    PACKET_ROSTER,    /* to a guest, whenever it changes */
    PACKET_START,     /* to a guest, on each beat until his tracks name that match */
    PACKET_TRACKS,    /* either way, on each beat, even with nothing in it */
} PacketType;

/* A guest's secret, by which his room knows him on a new connection. */
typedef struct Token {
    uint64_t halves[2];
} Token;

typedef enum Intent { INTENT_JOIN, INTENT_JOIN_OR_OPEN, INTENT_RETURN } Intent;

typedef struct Hello {
    int protocol, rules; /* versions; if either is not this program's, nothing more is read */
    uint64_t challenge;  /* repeated, to show that he receives at his address */
    uint64_t digest;     /* see kitchen_digest */
    Token token;
    Intent intent;
    char code[ROOM_CODE_SIZE];
    int players;
    RoomSeat chefs[MAX_PARTY];
    int chef_count;
} Hello;

typedef struct Farewell {
    Ending ending;
    int seat; /* of a foul */
} Farewell;

typedef struct Change {
    int chef;
    Entrant entrant;
} Change;

typedef struct Readiness {
    int terms; /* those of the roster that he agrees to */
    bool ready;
} Readiness;

typedef struct RosterNews {
    int terms; /* rises with each arrival, handicap and match */
    Roster roster;
} RosterNews;

typedef struct Start {
    int match; /* the room's count of them */
    uint64_t seed;
    Entrant entrants[MAX_SEATS];
    int seat_count;
    int first_here;
} Start;

/* Part of a seat's track. */
typedef struct Stretch {
    int seat;
    int from, ticks;
    TimedCommand commands[STRETCH_COMMANDS]; /* their ticks rise, and count from `from` */
    int command_count;
    uint64_t checks[STRETCH_CHECKS]; /* those due after each of these ticks */
} Stretch;

typedef struct Tracks {
    int match;            /* or 0 before his first */
    int heard[MAX_SEATS]; /* the length of each track at the sender */
    Stretch stretches[MAX_PARTY];
    int stretch_count;
    /* From the room. */
    int awaited, seconds_left; /* as in OnlineStatus */
    bool settled;              /* the match is over there */
} Tracks;

typedef struct Packet {
    PacketType type;
    union {
        Hello hello;
        Farewell farewell;
        uint64_t challenge;
        Change change;
        Readiness readiness;
        RosterNews news;
        Start start;
        Tracks tracks;
    };
} Packet;

/* Returns the size, or 0 if a value is out of its range. */
size_t packet_write(const Packet *packet, uint8_t bytes[MAX_PACKET]);

/* Takes any bytes. In a packet that it accepts, every count and index is within its array, every
 * name is plain, and the code is as room_code_read leaves it. */
bool packet_read(Packet *packet, const uint8_t *bytes, size_t size);

static inline int stretch_check_count(const Stretch *stretch)
{
    return (stretch->from + stretch->ticks) / CHECK_INTERVAL - stretch->from / CHECK_INTERVAL;
}

static inline Ending foul_ending(Foul foul)
{
    return foul == FOUL_DRIFT ? ENDING_DRIFT : ENDING_IMPOSSIBLE_MOVE;
}

/* The match that begins, given what every seat has. */
MatchSetup start_setup(const Start *start, const Setup *kitchen);

/* Differs if anything that a Cook-off takes from the game's data does. */
uint64_t kitchen_digest(const Setup *kitchen);

#endif
