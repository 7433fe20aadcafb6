/* Where the protocol's bytes go: to sockets, or to a simulation of them. */
#ifndef NET_PROTOCOL_OUTLET_H
#define NET_PROTOCOL_OUTLET_H

#include "packet.h"

enum { NO_PEER = -1, THE_ROOM = 0 /* a guest's only peer */ };

typedef enum Delivery {
    DELIVER_SURELY, /* and in order, unless the connection is lost */
    DELIVER_MAYBE,  /* at once, or not at all */
} Delivery;

/* None of its functions calls back into the protocol. */
typedef struct Outlet {
    void *self;
    void (*send)(void *self, int peer, const uint8_t *bytes, size_t size, Delivery delivery);
    /* A room's: ends a connection, once what was surely sent has arrived. */
    void (*hang_up)(void *self, int peer);
    /* A guest's: drops any connection, and begins a new one from a new port. */
    void (*dial)(void *self);
} Outlet;

static inline void outlet_send(const Outlet *outlet, int peer, const Packet *packet,
                               Delivery delivery)
{
    uint8_t bytes[MAX_PACKET];
    size_t size = packet_write(packet, bytes);
    if (peer != NO_PEER) {
        outlet->send(outlet->self, peer, bytes, size, delivery);
    }
}

/* Tells a peer why, and hangs up. */
static inline void outlet_dismiss(const Outlet *outlet, int peer, Farewell farewell)
{
    if (peer != NO_PEER) {
        outlet_send(outlet, peer, &(Packet){PACKET_FAREWELL, .farewell = farewell}, DELIVER_SURELY);
        outlet->hang_up(outlet->self, peer);
    }
}

#endif
