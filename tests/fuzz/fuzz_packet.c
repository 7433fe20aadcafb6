/* An input is a script: packets from strangers to a server, packets from a false room to a guest,
 * and time passing. Meanwhile two bystanders play in a room of their own on that server, and must
 * send and receive exactly the bytes that they would have with nobody else there.
 *
 * Each step of a script is an Act with its stranger, and for a packet a length and the bytes.
 * An input that begins with LONE_PACKET is for the reader alone, which is far quicker. */
#include "base/memory.h"
#include "fuzz.h"
#include "net/world.h"

#include <stdlib.h>
#include <string.h>

typedef enum Act { ACT_SEND, ACT_SEND_TO_GUEST, ACT_WAIT, ACT_CONNECT, ACT_DISCONNECT } Act;

enum {
    ACTS = ACT_DISCONNECT + 1,
    STRANGERS = 4,
    FIRST_STRANGER = 8, /* as a peer */
    BYSTANDERS = 2,
    OPENING_FRAMES = 20, /* in which their match begins */
    WAIT_FRAMES = 6,
    MOST_WAITS = 64,
    LEAP = 250, /* milliseconds for each stranger number past 0, in a wait of the guest's */
    LONE_PACKET = UINT8_MAX,
    CHALLENGE = 0x5EC2E7, /* of every stranger, so that a script can answer it */
    SCRIPT_ROOM = 1 << 14,
};

typedef struct Stage {
    World *world;
    Guest *guest;
    int64_t guest_time;
    int waits;
    uint64_t overheard; /* a hash of the bystanders' packets */
} Stage;

typedef struct Script {
    uint8_t bytes[SCRIPT_ROOM];
    size_t size;
    size_t longest[PACKET_TRACKS + 1]; /* of each type, so far */
    Sow *sow;
    void *context;
} Script;

static void overhear(void *self, int peer, bool to_room, const uint8_t *bytes, size_t size)
{
    Stage *stage = self;
    for (size_t i = 0; i < size; i++) {
        stage->overheard = random_mix(stage->overheard + bytes[i] + (uint64_t)peer + to_room);
    }
}

static void check_sent(void *self, int peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    (void)self, (void)peer, (void)delivery;
    Packet packet;
    fuzz_require(packet_read(&packet, bytes, size), &(Problem){"a guest sent nonsense"});
}

static void dial(void *self)
{
    (void)self;
}

static Stage *open_stage(void)
{
    Setup kitchen = rulebook_cookoff(fuzz_rulebook());
    Stage *stage = memory_new(sizeof *stage);
    stage->world = world_new(&(ServerPlan){.kitchen = &kitchen, .rooms = 3, .per_address = 3},
                             (Weather){0}, 1);
    world_tap(stage->world, overhear, stage);
    OnlineRequest request = bots_request(&kitchen, "QUIET234", BYSTANDERS, 1, BOT_IDLE);
    for (int i = 0; i < BYSTANDERS; i++) {
        world_add(stage->world, &request, 1);
    }
    for (int frame = 0; frame < OPENING_FRAMES; frame++) {
        world_step(stage->world);
    }
    stage->guest = guest_new(&request, (Token){0}, (Outlet){.send = check_sent, .dial = dial});
    guest_call(stage->guest);
    guest_connect(stage->guest);
    return stage;
}

static void pass_time(Stage *stage, int leaps)
{
    const OnlineStatus *status = guest_status(stage->guest);
    for (int frame = 0; frame < WAIT_FRAMES; frame++) {
        world_step(stage->world);
        if (status->stage == ONLINE_PLAYING) {
            bout_step(status->bout, NULL);
        }
        guest_update(stage->guest, stage->guest_time += 1 + leaps * LEAP);
    }
    stage->waits++;
}

/* Returns what was overheard. */
static uint64_t close_stage(Stage *stage)
{
    pass_time(stage, 0);
    uint64_t overheard = stage->overheard;
    guest_free(stage->guest);
    world_free(stage->world);
    free(stage);
    return overheard;
}

static uint64_t overheard_in_peace(int waits)
{
    static uint64_t known[MOST_WAITS + 1];
    if (known[waits] == 0) {
        Stage *stage = open_stage();
        while (stage->waits < waits) {
            pass_time(stage, 0);
        }
        known[waits] = close_stage(stage);
    }
    return known[waits];
}

/* What is read can be written, and reads back the same. */
static bool read_and_write(const uint8_t *bytes, size_t size)
{
    Packet packet;
    Packet again;
    uint8_t first[MAX_PACKET];
    uint8_t second[MAX_PACKET];
    if (!packet_read(&packet, bytes, size)) {
        return false;
    }
    size_t written = packet_write(&packet, first);
    fuzz_require(packet_read(&again, first, written) && packet_write(&again, second) == written &&
                     memcmp(first, second, written) == 0,
                 &(Problem){"a packet changed on being written and read"});
    return true;
}

/* The copy has no slack, so that reading past its end is caught. */
static bool deliver(Stage *stage, Act act, int peer, const uint8_t *bytes, size_t size)
{
    uint8_t *copy = memory_copy(bytes, size);
    bool good = read_and_write(copy, size);
    if (act == ACT_SEND) {
        hall_receive(world_hall(stage->world), peer, copy, size);
    } else {
        guest_receive(stage->guest, copy, size);
    }
    free(copy);
    return good;
}

static bool run_script(const uint8_t *script, size_t size)
{
    Stage *stage = open_stage();
    bool good = true;
    for (size_t at = 0; at < size;) {
        Act act = (Act)(script[at] % ACTS);
        int stranger = script[at++] / ACTS % STRANGERS;
        int peer = FIRST_STRANGER + stranger;
        if (act == ACT_CONNECT) {
            hall_connect(world_hall(stage->world), peer, 2 + stranger / 3, CHALLENGE);
        } else if (act == ACT_DISCONNECT) {
            hall_disconnect(world_hall(stage->world), peer);
        } else if (act == ACT_WAIT && stage->waits < MOST_WAITS) {
            pass_time(stage, stranger);
        } else if (act != ACT_WAIT && at < size) {
            size_t length = script[at++];
            length = length < size - at ? length : size - at;
            good &= deliver(stage, act, peer, script + at, length);
            at += length;
        }
    }
    int waits = stage->waits;
    fuzz_require(close_stage(stage) == overheard_in_peace(waits),
                 &(Problem){"another room was disturbed"});
    return good;
}

bool fuzz_read(const char *bytes, size_t size, Problem *problem)
{
    const uint8_t *input = (const uint8_t *)bytes;
    bool is_lone = size > 0 && input[0] == LONE_PACKET;
    return (is_lone ? read_and_write(input + 1, size - 1) : run_script(input, size)) ||
           problem_set(problem, "a packet is malformed");
}

static void add_act(Script *script, Act act, int stranger)
{
    script->bytes[script->size++] = (uint8_t)((int)act + stranger * ACTS);
}

static void transcribe(void *self, int peer, bool to_room, const uint8_t *bytes, size_t size)
{
    Script *script = self;
    Packet packet;
    uint8_t hello[MAX_PACKET];
    if (packet_read(&packet, bytes, size) && packet.type == PACKET_HELLO) {
        packet.hello.challenge = CHALLENGE;
        size = packet_write(&packet, hello);
        bytes = hello;
    }
    if (size > script->longest[bytes[0]]) {
        script->longest[bytes[0]] = size;
        uint8_t lone[1 + MAX_PACKET] = {LONE_PACKET};
        memcpy(lone + 1, bytes, size);
        script->sow((const char *)lone, 1 + size, script->context);
    }
    if ((to_room || peer == 0) && peer != NO_PEER && size <= UINT8_MAX) {
        add_act(script, to_room ? ACT_SEND : ACT_SEND_TO_GUEST, peer);
        script->bytes[script->size++] = (uint8_t)size;
        memcpy(script->bytes + script->size, bytes, size);
        script->size += size;
    }
}

/* An honest visit of some machines, of which the last leaves. The bystanders come first, as on the
 * stage, so that the match has the same seed there, and their tokens stay secret. */
static void sow_visit(int machines, int waits, Sow *sow, void *context)
{
    Setup kitchen = rulebook_cookoff(fuzz_rulebook());
    World *world = world_new(&(ServerPlan){.kitchen = &kitchen, .rooms = 3, .per_address = 9},
                             (Weather){0}, 1);
    OnlineRequest request = bots_request(&kitchen, "QUIET234", 0, 1, BOT_MASHER);
    Machine *first = world_add(world, &request, 1);
    Machine *last = world_add(world, &request, 1);
    world_step(world);
    machine_leave(first);
    machine_leave(last);
    world_run(world, 1);
    Script *script = memory_new(sizeof *script);
    script->sow = sow;
    script->context = context;
    world_tap(world, transcribe, script);
    request = bots_request(&kitchen, "SEED2345", machines, 1, BOT_MASHER);
    for (int i = 0; i < machines; i++) {
        add_act(script, ACT_CONNECT, i);
        last = world_add(world, &request, 1);
    }
    guest_set_entrant(last->guest, 0, &(Entrant){.boss = NO_TYPE, .name = "厨师 🧟"});
    for (int frame = 1; frame <= waits * WAIT_FRAMES; frame++) {
        world_step(world);
        if (frame % WAIT_FRAMES == 0) {
            add_act(script, ACT_WAIT, 0);
        }
    }
    machine_leave(last);
    sow((const char *)script->bytes, script->size, context);
    world_free(world);
    free(script);
}

void fuzz_seeds(Sow *sow, void *context)
{
    sow_visit(MIN_SEATS, 2, sow, context);
    sow_visit(MAX_SEATS, 6, sow, context);
    sow_visit(3, 18, sow, context);
    sow_visit(MIN_SEATS, 50, sow, context);
}
