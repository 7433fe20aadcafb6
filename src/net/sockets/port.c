#include "port.h"

#include "base/memory.h"

#include <enet/enet.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHANNEL = 0,
    CHANNEL_COUNT = 1,
    MOST_WAITING = 4 * MAX_PACKET, /* bytes from one peer that are not yet in order */
    PING_EVERY = 2000,
    GIVE_UP_AFTER = 5000, /* the protocol has long since called again by then */
    TIME_TO_CONFIRM = 3000,
    MOST_RETRIES = 256, /* from one flush to the next, so that a flood can't freeze the program */
    HEADER_BYTES = 28,
    RECEIVE_BUFFER = 2 << 20, /* or as much of it as the system allows */
};

struct Port {
    ENetHost *host;
    ENetPacket *received;
    int *undelivered; /* for each peer, how many of our packets ENet holds */
    int retries;
    ENetSocket probe;
    bool refused;
    uint64_t traffic;
};

bool port_find_host(const char *name, uint32_t *host)
{
    if (enet_initialize() != 0) {
        return false;
    }
    ENetAddress address = {0};
    bool found = enet_address_set_host(&address, name) == 0;
    *host = ENET_NET_TO_HOST_32(address.host);
    enet_deinitialize();
    return found;
}

bool port_is_numeric_host(const char *name)
{
    ENetAddress address;
    return enet_address_set_host_ip(&address, name) == 0;
}

static ENetAddress address_of(Endpoint endpoint)
{
    return (ENetAddress){ENET_HOST_TO_NET_32(endpoint.host), (enet_uint16)endpoint.port};
}

/* The size of one of ENet's commands with what it carries; or 0 for a fragment, an empty packet or
 * nonsense. */
static size_t plain_command_size(const uint8_t *bytes, size_t left)
{
    ENetProtocol command = {0};
    memcpy(&command, bytes, left < sizeof command ? left : sizeof command);
    enet_uint8 type = command.header.command & ENET_PROTOCOL_COMMAND_MASK;
    size_t size = type < ENET_PROTOCOL_COMMAND_COUNT ? enet_protocol_command_size(type) : 0;
    enet_uint16 carried = 0;
    switch (type) {
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
        carried = command.sendReliable.dataLength;
        break;
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
        carried = command.sendUnsequenced.dataLength;
        break;
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
    case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT:
        break;
    default:
        return size;
    }
    return carried > 0 ? size + ENET_NET_TO_HOST_16(carried) : 0;
}

/* Drops any datagram with a kind of packet that this program never sends. ENet would keep 128 kB
 * for a fragment of one byte, and any number of empty packets, outside its own limits. */
static int ENET_CALLBACK screen(ENetHost *host, ENetEvent *event)
{
    enum { PASS, DROP };
    (void)event;
    const uint8_t *bytes = host->receivedData;
    size_t length = host->receivedDataLength;
    bool is_timed = (bytes[0] << CHAR_BIT & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
    size_t at = is_timed ? sizeof(ENetProtocolHeader) : offsetof(ENetProtocolHeader, sentTime);
    while (at < length) {
        size_t size = plain_command_size(bytes + at, length - at);
        if (size == 0) {
            return DROP;
        }
        at += size;
    }
    return PASS;
}

static Port *open_port(const ENetAddress *address, int peer_count)
{
    if (enet_initialize() != 0) {
        return NULL;
    }
    ENetHost *host = enet_host_create(address, peer_count, CHANNEL_COUNT, 0, 0);
    if (host == NULL) {
        enet_deinitialize();
        return NULL;
    }
    host->intercept = screen;
    host->maximumPacketSize = MAX_PACKET;
    host->maximumWaitingData = MOST_WAITING;
    enet_socket_set_option(host->socket, ENET_SOCKOPT_BROADCAST, 0);
    Port port = {.host = host,
                 .undelivered = memory_new(peer_count * sizeof *port.undelivered),
                 .probe = ENET_SOCKET_NULL};
    return memory_copy(&port, sizeof port);
}

Port *port_listen(Endpoint here, int peer_count, int per_address)
{
    ENetAddress address = address_of(here);
    Port *port = open_port(&address, peer_count);
    if (port != NULL) {
        port->host->duplicatePeers = per_address;
        enet_socket_set_option(port->host->socket, ENET_SOCKOPT_RCVBUF, RECEIVE_BUFFER);
    }
    return port;
}

Port *port_call(Endpoint there)
{
    ENetAddress address = address_of(there);
    Port *port = open_port(NULL, 1);
    if (port == NULL || enet_host_connect(port->host, &address, CHANNEL_COUNT, 0) == NULL) {
        port_close(port);
        return NULL;
    }
    port->host->duplicatePeers = 0; /* nobody may call a caller */
    return port;
}

static void drop_received(Port *port)
{
    enet_packet_destroy(port->received);
    port->received = NULL;
}

void port_close(Port *port)
{
    if (port != NULL) {
        drop_received(port);
        enet_host_flush(port->host);
        enet_host_destroy(port->host);
        if (port->probe != ENET_SOCKET_NULL) {
            enet_socket_destroy(port->probe);
        }
        enet_deinitialize();
        free(port->undelivered);
        free(port);
    }
}

int port_number(const Port *port)
{
    return port->host->address.port;
}

static void tune(ENetPeer *peer)
{
    enet_peer_ping_interval(peer, PING_EVERY);
    enet_peer_timeout(peer, 0, GIVE_UP_AFTER, GIVE_UP_AFTER);
    /* Left alone, ENet answers jitter by dropping unreliable packets. */
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

/* ENet stops reading at a datagram that is empty, is too long or can't be answered. Those behind it
 * must not have to wait for the next update. */
static bool serve(Port *port, ENetEvent *event)
{
    int served = enet_host_service(port->host, event, 0);
    while (served <= 0 && port->retries < MOST_RETRIES && (served < 0 || port_wait(port, 0))) {
        port->retries++;
        served = enet_host_service(port->host, event, 0);
    }
    return served > 0;
}

bool port_next(Port *port, PortEvent *event)
{
    drop_received(port);
    ENetEvent next;
    if (!serve(port, &next)) {
        return false;
    }
    *event = (PortEvent){.type = PORT_DISCONNECTED,
                         .peer = (int)(next.peer - port->host->peers),
                         .host = ENET_NET_TO_HOST_32(next.peer->address.host)};
    if (next.type == ENET_EVENT_TYPE_CONNECT) {
        event->type = PORT_CONNECTED;
        tune(next.peer);
    } else if (next.type == ENET_EVENT_TYPE_RECEIVE) {
        port->received = next.packet;
        event->type = PORT_RECEIVED;
        event->bytes = next.packet->data;
        event->size = next.packet->dataLength;
    }
    return true;
}

static void ENET_CALLBACK count_off(ENetPacket *packet)
{
    int *undelivered = packet->userData;
    (*undelivered)--;
}

/* ENet would keep any number of packets for a peer who acknowledges just enough to seem alive. */
void port_send(void *self, int peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    Port *port = self;
    ENetPeer *to = &port->host->peers[peer];
    if (port->undelivered[peer] >= MOST_UNDELIVERED) {
        enet_peer_disconnect(to, 0);
        return;
    }
    ENetPacket *packet = enet_packet_create(
        bytes, size,
        delivery == DELIVER_SURELY ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (packet == NULL) {
        return;
    }
    port->undelivered[peer]++;
    packet->userData = &port->undelivered[peer];
    packet->freeCallback = count_off;
    if (enet_peer_send(to, CHANNEL, packet) != 0) {
        enet_packet_destroy(packet);
    }
}

void port_hang_up(void *self, int peer)
{
    Port *port = self;
    enet_peer_disconnect_later(&port->host->peers[peer], 0);
}

/* Left alone, ENet keeps a place for half a minute for a caller who may be forged, and answers his
 * one datagram six times. There is no event for such a caller. */
static void hurry_unconfirmed(ENetHost *host)
{
    for (ENetPeer *peer = host->peers; peer < host->peers + host->peerCount; peer++) {
        if (peer->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT) {
            enet_peer_timeout(peer, 0, TIME_TO_CONFIRM, TIME_TO_CONFIRM);
        }
    }
}

void port_flush(Port *port)
{
    ENetHost *host = port->host;
    port->retries = 0;
    hurry_unconfirmed(host);
    enet_host_flush(host);
    /* Its own counts have only 32 bits. */
    port->traffic += (uint64_t)host->totalSentData + host->totalReceivedData +
                     (uint64_t)HEADER_BYTES * (host->totalSentPackets + host->totalReceivedPackets);
    host->totalSentData = host->totalReceivedData = 0;
    host->totalSentPackets = host->totalReceivedPackets = 0;
}

uint64_t port_traffic(const Port *port)
{
    return port->traffic;
}

bool port_wait(Port *port, int milliseconds)
{
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    return enet_socket_wait(port->host->socket, &condition, milliseconds) == 0 &&
           (condition & ENET_SOCKET_WAIT_RECEIVE) != 0;
}

/* Only a connected socket is told of a refusal, and ENet's own is not one. */
bool port_is_refused(Port *port)
{
    char byte = 0;
    ENetBuffer buffer = {.data = &byte, .dataLength = sizeof byte};
    if (port->probe != ENET_SOCKET_NULL) {
        errno = 0;
        port->refused |=
            enet_socket_receive(port->probe, NULL, &buffer, 1) < 0 && errno == ECONNREFUSED;
        return port->refused;
    }
    port->probe = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (port->probe != ENET_SOCKET_NULL) {
        enet_socket_set_option(port->probe, ENET_SOCKOPT_NONBLOCK, 1);
        enet_socket_connect(port->probe, &port->host->peers[THE_ROOM].address);
        enet_socket_send(port->probe, NULL, &buffer, 1);
    }
    return false;
}
