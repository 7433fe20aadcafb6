/* Rooms for others to meet in: the whole of zombie-chef-server, and the host's part of a game. */
#ifndef NET_SERVER_H
#define NET_SERVER_H

#include "net/address.h"
#include "rules/setup.h"

#include <stdio.h>

enum { DEFAULT_ROOMS = 256, MOST_ROOMS = 1000, DEFAULT_PER_ADDRESS = 32 };

typedef struct ServerPlan {
    Address address;      /* where to listen, as in OnlineRequest */
    const Setup *kitchen; /* rulebook_cookoff; it is copied */
    int rooms;            /* the most at once */
    int per_address;      /* the most guests from one address, which may open half as many rooms */
    char only_code[ROOM_CODE_SIZE]; /* the one room that can be opened, or "" for any */
    int speed; /* if above 1, matches may run that many times too fast; every wait stays as long */
    FILE *log; /* or NULL */
} ServerPlan;

typedef struct Server Server;

/* Returns NULL if it can't listen there. */
Server *server_open(const ServerPlan *plan, Problem *problem);

/* Tells every guest that his room has closed. Takes NULL. */
void server_close(Server *server);

int server_port(const Server *server);

/* Sends and receives, without waiting. `now` is in milliseconds. */
void server_update(Server *server, int64_t now);

/* Sleeps until it is time for the next update: a moment, or with no rooms a little longer. */
void server_rest(Server *server);

/* What has passed both ways, with the 28 bytes of each datagram's IP and UDP headers. */
uint64_t server_traffic(const Server *server);

#endif
