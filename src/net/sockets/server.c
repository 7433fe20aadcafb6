#include "net/server.h"

#include "base/memory.h"
#include "os/clock.h"
#include "os/entropy.h"
#include "port.h"
#include "protocol/hall.h"

#include <stdlib.h>

enum {
    /* ENet goes through all its peers each time it is served, so work is done in batches. */
    BUSY_REST = 5,
    IDLE_REST = 250,
    MOST_EVENTS = 4096, /* in one update, so that a flood can't stop the rooms' time */
    /* Past the limit that is explained, so that a refused address can still be told why. */
    SPARE_CONNECTIONS = 16,
};

struct Server {
    Port *port;
    Hall *hall;
};

Server *server_open(const ServerPlan *plan, Problem *problem)
{
    const Address *address = &plan->address;
    Endpoint here = {EVERY_HOST, address->port};
    uint64_t seed = 0;
    if (address->host[0] != '\0' && !port_find_host(address->host, &here.host)) {
        problem_set(problem, "\"%s\" is not an IPv4 address, or the name of one", address->host);
        return NULL;
    }
    if (!os_entropy(&seed, sizeof seed)) {
        problem_set(problem, "the system gives no random numbers");
        return NULL;
    }
    Port *port = port_listen(here, hall_peer_count(plan), plan->per_address + SPARE_CONNECTIONS);
    if (port == NULL) {
        problem_set(problem,
                    "can't listen on UDP port %d: it is in use or forbidden, or the address is not "
                    "this machine's",
                    address->port);
        return NULL;
    }
    Outlet outlet = {.self = port, .send = port_send, .hang_up = port_hang_up};
    return memory_copy(&(Server){port, hall_new(plan, outlet, seed)}, sizeof(Server));
}

void server_close(Server *server)
{
    if (server != NULL) {
        hall_free(server->hall);
        port_close(server->port);
        free(server);
    }
}

int server_port(const Server *server)
{
    return port_number(server->port);
}

/* The hall's own generator won't do: every match's seed gives some of it away. */
static void challenge_caller(Server *server, const PortEvent *event)
{
    uint64_t challenge = 0;
    if (os_entropy(&challenge, sizeof challenge)) {
        hall_connect(server->hall, event->peer, event->host, challenge);
    } else {
        hall_disconnect(server->hall, event->peer);
        port_hang_up(server->port, event->peer);
    }
}

void server_update(Server *server, int64_t now)
{
    PortEvent event;
    for (int i = 0; i < MOST_EVENTS && port_next(server->port, &event); i++) {
        if (event.type == PORT_CONNECTED) {
            challenge_caller(server, &event);
        } else if (event.type == PORT_RECEIVED) {
            hall_receive(server->hall, event.peer, event.bytes, event.size);
        } else {
            hall_disconnect(server->hall, event.peer);
        }
    }
    hall_update(server->hall, now);
    port_flush(server->port);
}

void server_rest(Server *server)
{
    os_sleep(BUSY_REST);
    if (hall_room_count(server->hall) == 0) {
        port_wait(server->port, IDLE_REST);
    }
}

uint64_t server_traffic(const Server *server)
{
    return port_traffic(server->port);
}
