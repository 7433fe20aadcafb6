/* A guest with sockets, and to host a server too, which he calls as anyone else would. */
#include "net/online.h"

#include "base/memory.h"
#include "lookup.h"
#include "net/server.h"
#include "os/entropy.h"
#include "port.h"
#include "protocol/guest.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_EVENTS = 256 }; /* in one update, so that a flood can't freeze the window */

struct Online {
    Guest *guest;
    Server *server; /* or NULL */
    Lookup *lookup; /* until the room's address is known */
    Endpoint room;
    Port *port; /* or NULL */
    bool has_no_socket;
};

bool online_exists(void)
{
    return true;
}

static bool make_code(char code[ROOM_CODE_SIZE])
{
    /* None looks like another, and 32 divides 256, so each is as likely as the next. */
    static const char SIGNS[] = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
    uint8_t bytes[ROOM_CODE_LENGTH] = {0};
    bool made = os_entropy(bytes, sizeof bytes);
    for (int i = 0; i < ROOM_CODE_LENGTH; i++) {
        code[i] = SIGNS[bytes[i] % (sizeof SIGNS - 1)];
    }
    code[ROOM_CODE_LENGTH] = '\0';
    return made;
}

static void send_bytes(void *self, int peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    Online *online = self;
    port_send(online->port, peer, bytes, size, delivery);
}

static void dial(void *self)
{
    Online *online = self;
    port_close(online->port);
    online->port = port_call(online->room);
    online->has_no_socket = online->port == NULL;
}

/* Leaves in the request the address at which to call the new server. */
static bool host(Online *online, OnlineRequest *request)
{
    ServerPlan plan = {.address = request->address,
                       .kitchen = request->kitchen,
                       .rooms = 1,
                       .per_address = 2 * MAX_SEATS};
    memcpy(plan.only_code, request->code, sizeof plan.only_code);
    Problem problem;
    online->server = server_open(&plan, &problem);
    if (online->server == NULL) {
        return false;
    }
    if (request->address.host[0] == '\0') {
        request->address = (Address){.host = "127.0.0.1"};
    }
    guest_status(online->guest)->port = request->address.port = server_port(online->server);
    return true;
}

Online *online_open(const OnlineRequest *request)
{
    Online *online = memory_new(sizeof *online);
    OnlineRequest own = *request;
    Token token = {0};
    bool is_new = own.approach == APPROACH_OPEN || own.approach == APPROACH_HOST;
    bool has_secrets = (!is_new || make_code(own.code)) && os_entropy(&token, sizeof token);
    online->guest =
        guest_new(&own, token, (Outlet){.self = online, .send = send_bytes, .dial = dial});
    if (!has_secrets) {
        guest_end(online->guest, ENDING_NO_NETWORK);
    } else if (own.approach == APPROACH_HOST && !host(online, &own)) {
        guest_end(online->guest, ENDING_PORT_TAKEN);
    } else {
        online->room.port = own.address.port;
        online->lookup = lookup_start(own.address.host);
    }
    return online;
}

void online_close(Online *online)
{
    if (online != NULL) {
        guest_free(online->guest);
        port_close(online->port);
        server_close(online->server);
        lookup_free(online->lookup);
        free(online);
    }
}

static void await_address(Online *online)
{
    LookupState state = lookup_poll(online->lookup, &online->room.host);
    if (state == LOOKUP_PENDING) {
        return;
    }
    lookup_free(online->lookup);
    online->lookup = NULL;
    if (state == LOOKUP_FOUND) {
        guest_call(online->guest);
    } else {
        guest_end(online->guest, ENDING_UNKNOWN_HOST);
    }
}

static void receive(Online *online)
{
    PortEvent event;
    for (int i = 0; i < MOST_EVENTS && port_next(online->port, &event); i++) {
        if (event.type == PORT_CONNECTED) {
            guest_connect(online->guest);
        } else if (event.type == PORT_RECEIVED) {
            guest_receive(online->guest, event.bytes, event.size);
        } else {
            guest_disconnect(online->guest);
        }
    }
    if (online_status(online)->reconnecting && port_is_refused(online->port)) {
        guest_refuse(online->guest);
    }
}

void online_update(Online *online, int64_t now)
{
    const OnlineStatus *status = online_status(online);
    if (online->lookup != NULL) {
        await_address(online);
    }
    if (online->port != NULL) {
        receive(online);
    }
    guest_update(online->guest, now);
    if (online->has_no_socket && status->stage == ONLINE_CONNECTING) {
        guest_end(online->guest, ENDING_NO_NETWORK);
    }
    if (online->port != NULL) {
        port_flush(online->port);
    }
    if (online->server != NULL) {
        server_update(online->server, now);
    }
}

const OnlineStatus *online_status(const Online *online)
{
    return guest_status(online->guest);
}

void online_set_ready(Online *online, bool ready)
{
    guest_set_ready(online->guest, ready);
}

void online_set_entrant(Online *online, int chef, const Entrant *entrant)
{
    guest_set_entrant(online->guest, chef, entrant);
}
