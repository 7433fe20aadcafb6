#include "world.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "protocol/timing.h"

#include <stdlib.h>

enum { NO_CALL = -1, FIRST_WAIT = 500, GIVE_UP_AFTER = 5 * SECOND, HOUR = 3600 };

/* As in ENet, the server learns of a call only when the caller has confirmed its answer. */
typedef enum Cargo { CARGO_CONNECT, CARGO_CONFIRM, CARGO_BYTES, CARGO_DISCONNECT } Cargo;
typedef enum Way { TO_GUEST, TO_ROOM } Way;

typedef struct Parcel {
    int call;
    Way way;
    Cargo cargo;
    int64_t due;
    uint8_t *bytes;
    size_t size;
} Parcel;

/* One connection. */
typedef struct Call {
    Machine *machine;
    int peer; /* NO_PEER while the server doesn't have it */
    bool broken;
    int64_t last_due[2]; /* of what is surely sent each way */
} Call;

struct World {
    Hall *hall;
    Weather weather;
    Random random;
    int64_t frame;
    Machine **machines;
    Call *calls;
    Parcel *parcels;
    int machine_count, machine_room, call_count, call_room, parcel_count, parcel_room;
    int *call_of_peer;
    Tap *tap;
    void *tap_self;
};

static int64_t now(const World *world)
{
    return world->frame * SECOND / TICKS_PER_SECOND;
}

static int one_way(World *world)
{
    int jitter = world->weather.jitter;
    return max_int(world->weather.round_trip / 2 + random_between(&world->random, -jitter, jitter),
                   0);
}

static int sure_delay(World *world, int wait)
{
    int delay = one_way(world);
    for (; random_chance(&world->random, world->weather.loss); wait *= 2) {
        delay += wait;
    }
    return delay;
}

static void enqueue(World *world, Parcel parcel)
{
    world->parcels =
        memory_make_room(world->parcels, sizeof parcel, world->parcel_count, &world->parcel_room);
    world->parcels[world->parcel_count++] = parcel;
}

/* The server notices only when it has waited long enough. */
static void break_call(World *world, int call)
{
    world->calls[call].broken = true;
    enqueue(world, (Parcel){call, TO_ROOM, CARGO_DISCONNECT, .due = now(world) + GIVE_UP_AFTER});
}

static void post(World *world, Parcel parcel, const uint8_t *bytes, Delivery delivery)
{
    Call *call = &world->calls[parcel.call];
    bool sure = delivery == DELIVER_SURELY;
    if (world->tap != NULL && bytes != NULL) {
        world->tap(world->tap_self, call->peer, parcel.way == TO_ROOM, bytes, parcel.size);
    }
    bool blocked = call->machine->cut || (call->machine->muted && parcel.way == TO_ROOM);
    if (sure && blocked && !call->broken) {
        break_call(world, parcel.call);
    }
    if (call->broken || blocked || (!sure && random_chance(&world->random, world->weather.loss))) {
        return;
    }
    int wait = parcel.cargo == CARGO_CONNECT || parcel.cargo == CARGO_CONFIRM
                   ? FIRST_WAIT
                   : world->weather.round_trip + 4 * world->weather.jitter;
    parcel.due = now(world) + (sure ? sure_delay(world, wait) : one_way(world));
    if (sure) {
        int64_t *last = &call->last_due[parcel.way];
        parcel.due = *last = parcel.due > *last ? parcel.due : *last;
    }
    parcel.bytes = memory_copy(bytes, parcel.size);
    enqueue(world, parcel);
}

static void room_sends(void *self, int peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    World *world = self;
    int call = world->call_of_peer[peer];
    if (call != NO_CALL && !world->calls[call].machine->deceived) {
        post(world, (Parcel){call, TO_GUEST, CARGO_BYTES, .size = size}, bytes, delivery);
    }
}

void machine_tell(Machine *machine, const Packet *packet)
{
    uint8_t bytes[MAX_PACKET];
    size_t size = packet_write(packet, bytes);
    post(machine->world, (Parcel){machine->call, TO_GUEST, CARGO_BYTES, .size = size}, bytes,
         DELIVER_MAYBE);
}

static void free_peer(World *world, int peer)
{
    world->calls[world->call_of_peer[peer]].peer = NO_PEER;
    world->call_of_peer[peer] = NO_CALL;
}

static void room_hangs_up(void *self, int peer)
{
    World *world = self;
    int call = world->call_of_peer[peer];
    if (call != NO_CALL && !world->calls[call].machine->deceived) {
        post(world, (Parcel){call, TO_GUEST, .cargo = CARGO_DISCONNECT}, NULL, DELIVER_SURELY);
        free_peer(world, peer);
    }
}

static void guest_sends(void *self, int peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    (void)peer;
    Machine *machine = self;
    post(machine->world, (Parcel){machine->call, TO_ROOM, CARGO_BYTES, .size = size}, bytes,
         delivery);
}

void machine_send(Machine *machine, const uint8_t *bytes, size_t size)
{
    guest_sends(machine, THE_ROOM, bytes, size, DELIVER_SURELY);
}

static void guest_dials(void *self)
{
    Machine *machine = self;
    World *world = machine->world;
    if (machine->call != NO_CALL) {
        break_call(world, machine->call);
    }
    world->calls =
        memory_make_room(world->calls, sizeof(Call), world->call_count, &world->call_room);
    machine->call = world->call_count++;
    world->calls[machine->call] = (Call){.machine = machine, .peer = NO_PEER};
    post(world, (Parcel){machine->call, TO_ROOM, .cargo = CARGO_CONNECT}, NULL, DELIVER_SURELY);
}

static void reach_room(World *world, const Parcel *parcel)
{
    Call *call = &world->calls[parcel->call];
    if (parcel->cargo == CARGO_CONNECT) {
        for (call->peer = 0; world->call_of_peer[call->peer] != NO_CALL;) {
            call->peer++;
        }
        world->call_of_peer[call->peer] = parcel->call;
        post(world, (Parcel){parcel->call, TO_GUEST, .cargo = CARGO_CONNECT}, NULL, DELIVER_SURELY);
    } else if (call->peer != NO_PEER && parcel->cargo == CARGO_CONFIRM) {
        hall_connect(world->hall, call->peer, call->machine->address, random_next(&world->random));
    } else if (call->peer != NO_PEER && parcel->cargo == CARGO_BYTES) {
        hall_receive(world->hall, call->peer, parcel->bytes, parcel->size);
    } else if (call->peer != NO_PEER) {
        hall_disconnect(world->hall, call->peer);
        free_peer(world, call->peer);
    }
}

static void reach_guest(World *world, const Parcel *parcel)
{
    Machine *machine = world->calls[parcel->call].machine;
    if (machine->guest == NULL || machine->call != parcel->call) {
        return;
    }
    if (parcel->cargo == CARGO_CONNECT) {
        post(world, (Parcel){parcel->call, TO_ROOM, .cargo = CARGO_CONFIRM}, NULL, DELIVER_SURELY);
        guest_connect(machine->guest);
    } else if (parcel->cargo == CARGO_BYTES) {
        guest_receive(machine->guest, parcel->bytes, parcel->size);
    } else {
        guest_disconnect(machine->guest);
    }
}

/* What is sent meanwhile joins the end of the list, and is looked at too. */
static void deliver(World *world)
{
    int kept = 0;
    for (int i = 0; i < world->parcel_count; i++) {
        Parcel parcel = world->parcels[i];
        bool is_unread = parcel.way == TO_GUEST && world->calls[parcel.call].machine->frozen;
        if (parcel.due > now(world) || is_unread) {
            world->parcels[kept++] = parcel;
        } else {
            (parcel.way == TO_ROOM ? reach_room : reach_guest)(world, &parcel);
            free(parcel.bytes);
        }
    }
    world->parcel_count = kept;
}

static void step_bout(Machine *machine)
{
    Bout *bout = machine->status->bout;
    int clocks[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        clocks[seat] = bout->match.seats[seat].clock;
    }
    bout_step(bout, &machine->spectator);
    bool stalled = false;
    for (int seat = 0; seat < bout->recording.track_count; seat++) {
        stalled |= bout->cooks[seat] != COOK_TRACK && !match_seat_is_done(&bout->match, seat) &&
                   clocks[seat] == bout->match.seats[seat].clock;
    }
    machine->stalls += stalled;
}

static void step_machine(Machine *machine)
{
    const OnlineStatus *status = machine->status;
    for (machine->progress += machine->speed; machine->progress >= 100; machine->progress -= 100) {
        if (status->stage == ONLINE_PLAYING) {
            step_bout(machine);
        }
    }
    if (status->stage == ONLINE_GATHERING && status->matches < machine->matches_wanted &&
        !status->roster.seats[status->roster.first_here].ready) {
        guest_set_ready(machine->guest, true);
    }
    guest_update(machine->guest, now(machine->world));
}

void world_step(World *world)
{
    world->frame++;
    deliver(world);
    hall_update(world->hall, now(world));
    for (int i = 0; i < world->machine_count; i++) {
        if (world->machines[i]->guest != NULL && !world->machines[i]->frozen) {
            step_machine(world->machines[i]);
        }
    }
}

void world_run(World *world, int seconds)
{
    for (int frame = 0; frame < seconds * TICKS_PER_SECOND; frame++) {
        world_step(world);
    }
}

static bool is_finished(const Machine *machine)
{
    const OnlineStatus *status = machine->status;
    return machine->guest == NULL || machine->frozen || status->stage == ONLINE_ENDED ||
           (status->stage == ONLINE_GATHERING && status->matches >= machine->matches_wanted);
}

bool world_finish(World *world)
{
    bool finished = false;
    for (int second = 0; !finished && second < HOUR; second++) {
        world_run(world, 1);
        finished = true;
        for (int i = 0; i < world->machine_count; i++) {
            finished &= is_finished(world->machines[i]);
        }
    }
    return finished;
}

World *world_new(const ServerPlan *plan, Weather weather, uint64_t seed)
{
    World *world = memory_new(sizeof *world);
    world->weather = weather;
    world->random = random_seeded(seed, 1);
    world->call_of_peer = memory_new(hall_peer_count(plan) * sizeof(int));
    for (int peer = 0; peer < hall_peer_count(plan); peer++) {
        world->call_of_peer[peer] = NO_CALL;
    }
    world->hall =
        hall_new(plan, (Outlet){.self = world, .send = room_sends, .hang_up = room_hangs_up}, seed);
    return world;
}

void world_tap(World *world, Tap *tap, void *self)
{
    world->tap = tap;
    world->tap_self = self;
}

Hall *world_hall(World *world)
{
    return world->hall;
}

Machine *world_add(World *world, const OnlineRequest *request, uint32_t address)
{
    Machine *machine = memory_new(sizeof *machine);
    *machine = (Machine){
        .matches_wanted = 1, .speed = 100, .world = world, .address = address, .call = NO_CALL};
    world->machines = memory_make_room(world->machines, sizeof(Machine *), world->machine_count,
                                       &world->machine_room);
    world->machines[world->machine_count++] = machine;
    Token token = {{random_next(&world->random), random_next(&world->random)}};
    machine->guest = guest_new(request, token, (Outlet){machine, guest_sends, .dial = guest_dials});
    machine->status = guest_status(machine->guest);
    guest_call(machine->guest);
    return machine;
}

void machine_leave(Machine *machine)
{
    if (machine->guest != NULL) {
        guest_free(machine->guest);
    }
    machine->guest = NULL;
    machine->status = NULL;
}

void world_free(World *world)
{
    world->tap = NULL;
    hall_free(world->hall);
    for (int i = 0; i < world->machine_count; i++) {
        machine_leave(world->machines[i]);
        free(world->machines[i]);
    }
    for (int i = 0; i < world->parcel_count; i++) {
        free(world->parcels[i].bytes);
    }
    free(world->machines);
    free(world->calls);
    free(world->parcels);
    free(world->call_of_peer);
    free(world);
}

OnlineRequest bots_request(const Setup *kitchen, const char *code, int players, int bots,
                           BotKind kind)
{
    OnlineRequest request = {.approach = APPROACH_JOIN_OR_OPEN,
                             .address.host = "127.0.0.1",
                             .players = players,
                             .chef_count = bots,
                             .kitchen = kitchen};
    snprintf(request.code, sizeof request.code, "%s", code);
    for (int chef = 0; chef < bots; chef++) {
        request.chefs[chef] =
            (LocalChef){{.boss = NO_TYPE, .name = "Zoë %s%n"}, true, bot_start(kind, 0)};
    }
    return request;
}
