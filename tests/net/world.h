/* A server and its guests on a simulated network, a frame at a time. All but the sockets is the
 * real code. As in ENet, what is surely sent is repeated after ever longer waits. */
#ifndef TESTS_NET_WORLD_H
#define TESTS_NET_WORLD_H

#include "protocol/guest.h"
#include "protocol/hall.h"

/* Of every machine's link to the server. */
typedef struct Weather {
    int round_trip; /* milliseconds, on average */
    int jitter;     /* each packet is up to this much early or late, so some overtake others */
    int loss;       /* percent, each way */
} Weather;

typedef struct World World;

typedef struct Machine {
    Guest *guest; /* NULL once it has left */
    const OnlineStatus *status;
    /* For a test to set. */
    int matches_wanted; /* it says that it is ready until it has played this many */
    int speed;          /* of its bout, in percent */
    bool cut;           /* off from the network */
    bool muted;         /* what it sends is lost, but it still hears */
    bool frozen;        /* as when its process is stopped */
    bool deceived;      /* the server is kept from it, so that the test can play its host */
    Spectator spectator;
    /* For a test to read. */
    int stalls; /* frames in which a chef here could not play */
    /* The world's own. */
    World *world;
    uint32_t address;
    int call, progress;
} Machine;

/* Sees each packet as it is sent. */
typedef void Tap(void *self, int peer, bool to_room, const uint8_t *bytes, size_t size);

World *world_new(const ServerPlan *plan, Weather weather, uint64_t seed);
void world_free(World *world);
void world_tap(World *world, Tap *tap, void *self);

/* It wants one match, at full speed. The world owns it. */
Machine *world_add(World *world, const OnlineRequest *request, uint32_t address);
void machine_leave(Machine *machine);

/* Sends anything at all on a machine's connection. */
void machine_send(Machine *machine, const uint8_t *bytes, size_t size);

/* Sends it anything at all, as its host, on a link that may lose it. */
void machine_tell(Machine *machine, const Packet *packet);

void world_step(World *world);
void world_run(World *world, int seconds);

/* Runs until every machine has played what it wants or is out. False if that takes an hour. */
bool world_finish(World *world);

/* For talking to the server directly, as peers that no machine uses: it hands out the lowest. */
Hall *world_hall(World *world);

/* To join or open a room with some bots of one kind. */
OnlineRequest bots_request(const Setup *kitchen, const char *code, int players, int bots,
                           BotKind kind);

#endif
