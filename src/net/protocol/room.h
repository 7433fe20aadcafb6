/* One room: who is in it, and their matches. It plays every kitchen again from its track, passes
 * the tracks on, and ends for everyone at a foul. It shares nothing with any other room. */
#ifndef NET_PROTOCOL_ROOM_H
#define NET_PROTOCOL_ROOM_H

#include "outlet.h"

#include <stdio.h>

typedef struct Room Room;

typedef struct RoomPlan {
    const Setup *kitchen; /* it outlives the room */
    Outlet outlet;
    int players; /* as in OnlineRequest */
    int speed;   /* as in ServerPlan, but at least 1 */
    uint64_t seed;
    FILE *log;  /* or NULL. No name or code is ever written to it. */
    int number; /* for that */
} RoomPlan;

Room *room_new(const RoomPlan *plan);

/* Tells whoever is still there why. */
void room_close(Room *room, Ending ending);

/* If the hello's token is that of a guest here, moves him to this peer and returns true. */
bool room_take_back(Room *room, int peer, const Hello *hello);

/* Seats a newcomer and returns ENDING_NONE, or says why not. */
Ending room_admit(Room *room, int peer, const Hello *hello);

/* For these two, the peer is one that the room has taken in and not hung up on. */
void room_receive(Room *room, int peer, const Packet *packet);
void room_lose(Room *room, int peer); /* his seats are kept for him to come back to */

/* Lets some milliseconds pass. */
void room_update(Room *room, int elapsed);

/* Whether everyone has gone, so that it can be closed. */
bool room_is_empty(const Room *room);

#endif
