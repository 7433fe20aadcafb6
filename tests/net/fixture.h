/* What the network's suites share. */
#ifndef TESTS_NET_FIXTURE_H
#define TESTS_NET_FIXTURE_H

#include "store/scratch.h"
#include "world.h"

#include <stdlib.h>

/* The game's own Cook-off. */
static inline const Setup *kitchen(void)
{
    static Setup setup;
    if (setup.mode != MODE_COOKOFF) {
        Rulebook *rulebook = test_calloc(1, sizeof *rulebook);
        load_rulebook(rulebook);
        setup = rulebook_cookoff(rulebook);
        test_free(rulebook);
    }
    return &setup;
}

/* A server with few rooms, on a fair link. */
static inline World *small_world(void)
{
    return world_new(&(ServerPlan){.kitchen = kitchen(), .rooms = 3, .per_address = 4},
                     (Weather){.round_trip = 80, .jitter = 10}, 1);
}

/* One regular bot, after he has had a second to enter. */
static inline Machine *arrive(World *world, const char *code, int players, uint32_t address)
{
    OnlineRequest request = bots_request(kitchen(), code, players, 1, BOT_REGULAR);
    Machine *machine = world_add(world, &request, address);
    world_run(world, 1);
    return machine;
}

static inline void send_packet(Machine *machine, const Packet *packet)
{
    uint8_t bytes[MAX_PACKET];
    size_t size = packet_write(packet, bytes);
    assert_true(size > 0);
    machine_send(machine, bytes, size);
}

#endif
