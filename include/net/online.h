/* Playing online: one visit to one room, over any number of matches. No call waits for the network.
 *
 *     Online *online = online_open(&request);
 *     each frame, on every screen, paused or not, and at least 20 times a second:
 *         online_update(online, milliseconds);
 *         const OnlineStatus *status = online_status(online);
 *         while it is ONLINE_PLAYING, bout_step(status->bout, ...) as in any other match
 *     online_close(online);
 *
 * No socket is open before online_open or after online_close. */
#ifndef NET_ONLINE_H
#define NET_ONLINE_H

#include "net/address.h"
#include "play/bout.h"

enum {
    MAX_PARTY = MAX_SEATS - 1, /* the chefs at one machine */
    MOST_SPEED = 20,           /* how many times too fast a test may play a match */
};

/* False in a build with no network, where every visit ends at once with ENDING_NO_NETWORK. */
bool online_exists(void);

typedef enum Approach {
    APPROACH_JOIN,         /* a room that exists, on a server or in somebody's game */
    APPROACH_OPEN,         /* a new room on a server, with a random code */
    APPROACH_JOIN_OR_OPEN, /* the first to name a code opens its room */
    APPROACH_HOST,         /* a new room in this program, with a random code */
} Approach;

typedef struct LocalChef {
    Entrant entrant; /* controls in its name are sent as U+FFFD */
    bool is_bot;
    Bot bot; /* if so; he is given new luck for each match */
} LocalChef;

typedef struct OnlineRequest {
    Approach approach;
    /* Where the room is. To host: where to listen, in dots or "" for every address of this
     * machine, and 0 for any free port. */
    Address address;
    char code[ROOM_CODE_SIZE]; /* from room_code_read, for the two ways to join */
    /* For a new room: the seats that it has, and waits to fill. With 0 it has MAX_SEATS, and can
     * start once two machines are in it. */
    int players;
    LocalChef chefs[MAX_PARTY];
    int chef_count;       /* at least 1 */
    const Setup *kitchen; /* rulebook_cookoff; it is copied */
} OnlineRequest;

typedef enum OnlineStage {
    ONLINE_CONNECTING, /* for under five seconds */
    ONLINE_GATHERING,  /* before a match and after it: the next starts when everyone is ready */
    ONLINE_PLAYING,    /* until the bout is over, and the room agrees */
    ONLINE_ENDED,      /* for good */
} OnlineStage;

/* Why a visit has ended. The numbers travel, so add only at the end. */
typedef enum Ending {
    ENDING_NONE,
    /* On the way in. */
    ENDING_OTHER_VERSION,
    ENDING_OTHER_DATA,   /* its Cook-off is not tuned as this one is */
    ENDING_NO_NETWORK,   /* the system gave no socket */
    ENDING_PORT_TAKEN,   /* or forbidden, so nothing can be hosted on it */
    ENDING_UNKNOWN_HOST, /* the name was not found in time, or is not one machine's */
    ENDING_NO_ANSWER,
    ENDING_WRONG_CODE,
    ENDING_ROOM_FULL,    /* it has too few seats left for these chefs */
    ENDING_ROOM_PLAYING, /* its match has begun */
    ENDING_SERVER_FULL,  /* in all, or for this address */
    ENDING_TOO_MANY_GUESSES,
    /* Later. */
    ENDING_HOST_LOST,
    ENDING_ROOM_CLOSED,     /* its host left, or its server was stopped */
    ENDING_ROOM_IDLE,       /* half an hour passed with no match */
    ENDING_FORFEITED,       /* this machine was away too long, or held the others up too much */
    ENDING_BAD_TRAFFIC,     /* one side sent nonsense, or too much */
    ENDING_IMPOSSIBLE_MOVE, /* these two are fouls, by the bout's foul_seat: keep the replay */
    ENDING_DRIFT,
} Ending;

enum { ENDING_COUNT = ENDING_DRIFT + 1 };

static inline bool ending_is_foul(Ending ending)
{
    return ending == ENDING_IMPOSSIBLE_MOVE || ending == ENDING_DRIFT;
}

typedef struct RoomSeat {
    Entrant entrant; /* its name is plain text, but may have characters that the font lacks */
    bool is_bot;
    bool ready;
    bool away; /* his machine has fallen silent */
} RoomSeat;

/* Who is in a room, in the order that they will sit. One machine's chefs sit together. */
typedef struct Roster {
    RoomSeat seats[MAX_SEATS];
    int seat_count;
    int players;    /* as in the request that opened the room */
    int first_here; /* the seat of the request's first chef */
} Roster;

typedef struct OnlineStatus {
    OnlineStage stage;
    Ending ending;
    int port;      /* that this program listens on, if it hosts */
    Roster roster; /* from ONLINE_GATHERING on */

    /* The latest match, or NULL. Its chefs from the request are COOK_PLAYER or COOK_BOT, in their
     * order, and the rest COOK_TRACK. It lasts until the match after the next, or online_close. */
    Bout *bout;
    int matches; /* that have begun; when this rises, `bout` is a new one */

    int seconds_left; /* until this visit ends, or the first awaited seat forfeits */
    /* At most one of these two is set. Either needs saying on the screen. */
    int awaited;       /* the seats of the bout that are holding it up: a bit for each */
    bool reconnecting; /* the host has fallen silent, and is being called again */

    char code[ROOM_CODE_SIZE];
} OnlineStatus;

typedef struct Online Online;

/* Never NULL: a failure shows in the status. */
Online *online_open(const OnlineRequest *request);

/* Leaves the room, resigning from any match. A hosted room closes for everyone. Takes NULL. */
void online_close(Online *online);

/* Sends and receives. `now` is in milliseconds, by any clock that doesn't go back. */
void online_update(Online *online, int64_t now);

/* It stays at the same address, and is changed only by online_update. */
const OnlineStatus *online_status(const Online *online);

/* These two work while gathering, and show in the roster once the room has heard. */

/* Says that the chefs here are ready for a match or a rematch, or no longer. */
void online_set_ready(Online *online, bool ready);

/* Changes the name, costumes or handicap of one of the request's chefs. After a new handicap or
 * a new arrival, everyone has to say again that he is ready. */
void online_set_entrant(Online *online, int chef, const Entrant *entrant);

#endif
