/* One UDP port and its connections. This is all of the program that knows ENet. */
#ifndef NET_SOCKETS_PORT_H
#define NET_SOCKETS_PORT_H

#include "protocol/outlet.h"

/* An IPv4 address, with its first number in the top byte. */
typedef struct Endpoint {
    uint32_t host;
    int port;
} Endpoint;

enum {
    EVERY_HOST = 0,
    MOST_UNDELIVERED = 256, /* packets kept for one peer; at the next he is disconnected */
};

/* Reads or looks up a host's name, which can take many seconds. Any thread may call it. */
bool port_find_host(const char *name, uint32_t *host);

/* Whether the name is an address in dots, which is found at once. */
bool port_is_numeric_host(const char *name);

typedef struct Port Port;

/* Each returns NULL if the system refuses. A caller's one connection is THE_ROOM. */
Port *port_listen(Endpoint here, int peer_count, int per_address);
Port *port_call(Endpoint there);

/* Sends what is waiting, and closes at once. Takes NULL. */
void port_close(Port *port);

int port_number(const Port *port);

typedef enum PortEventType { PORT_CONNECTED, PORT_RECEIVED, PORT_DISCONNECTED } PortEventType;

typedef struct PortEvent {
    PortEventType type;
    int peer;
    uint32_t host;
    const uint8_t *bytes; /* valid until the next event */
    size_t size;
} PortEvent;

/* Returns false, without waiting, if nothing more has happened. */
bool port_next(Port *port, PortEvent *event);

/* As in Outlet, with the port as `self`. Nothing leaves until the port is flushed, which
 * must end each update. */
void port_send(void *self, int peer, const uint8_t *bytes, size_t size, Delivery delivery);
void port_hang_up(void *self, int peer);
void port_flush(Port *port);

/* Sleeps until a datagram comes, or for that long. Returns whether one has. */
bool port_wait(Port *port, int milliseconds);

/* Whether the machine that was called has said that nothing listens on that port. The first call
 * asks it, with one byte. Firewalls and Windows keep the answer back. */
bool port_is_refused(Port *port);

/* As server_traffic. */
uint64_t port_traffic(const Port *port);

#endif
