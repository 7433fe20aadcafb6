/* A server without its sockets: it greets each connection, holds it to the limits, and shows it to
 * its room. Bytes and the time come in, and bytes go out. */
#ifndef NET_PROTOCOL_HALL_H
#define NET_PROTOCOL_HALL_H

#include "net/server.h"
#include "outlet.h"

typedef struct Hall Hall;

/* The seed decides every match's. */
Hall *hall_new(const ServerPlan *plan, Outlet outlet, uint64_t seed);

/* Tells every guest that his room has closed. */
void hall_free(Hall *hall);

/* How many connections it has use for: each peer is a number below this. */
int hall_peer_count(const ServerPlan *plan);

/* `address` is the same for all connections from one machine. It may be forged, so the peer is sent
 * `challenge`, which must be new and unguessable. Until his hello repeats that, he is sent nothing
 * else but a farewell no larger than what he sent. */
void hall_connect(Hall *hall, int peer, uint32_t address, uint64_t challenge);

/* These two pass over a peer that it has hung up on. */
void hall_receive(Hall *hall, int peer, const uint8_t *bytes, size_t size);
void hall_disconnect(Hall *hall, int peer);

void hall_update(Hall *hall, int64_t now);

int hall_room_count(const Hall *hall);

#endif
