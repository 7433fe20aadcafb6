#include "hall.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "room.h"
#include "timing.h"

#include <stdlib.h>
#include <string.h>

enum {
    SPARE_PEERS = 64, /* for those who are on their way in, or being told why not */
    TIME_TO_GREET = 3 * SECOND,
    PACKET_COST = SECOND / 50,
    PACKET_BURST = 300, /* all that can pile up while this program is stopped for the grace */
    GUESS_COST = 3 * SECOND,
    SPARE_GUESSES = 4, /* beyond one for each room that an address may open */
    /* Addresses share these by chance. A table with an entry for each could be flushed. */
    GUESS_BUDGETS = 4096,
};

/* A limit on a rate: the time by which all that has been spent is earned back. */
typedef int64_t Budget;

typedef struct Caller {
    bool connected;
    uint32_t address;
    uint64_t challenge;
    int64_t since;
    Budget packets;
    Room *room; /* or NULL before his hello */
} Caller;

typedef struct Booking {
    Room *room;
    char code[ROOM_CODE_SIZE];
    uint32_t opener;
} Booking;

struct Hall {
    ServerPlan plan;
    Setup kitchen;
    uint64_t digest;
    Outlet outlet;
    Random random;
    uint64_t salt;
    Clock clock;
    Caller *callers;
    Booking *bookings;
    int room_count, rooms_opened;
    Budget guesses[GUESS_BUDGETS];
};

static bool can_spend(const Hall *hall, Budget budget, int cost, int burst)
{
    return budget - hall->clock.time <= (int64_t)cost * (burst - 1);
}

static void spend(const Hall *hall, Budget *budget, int cost)
{
    *budget = (*budget > hall->clock.time ? *budget : hall->clock.time) + cost;
}

static void send_bytes(void *self, int peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    Hall *hall = self;
    hall->outlet.send(hall->outlet.self, peer, bytes, size, delivery);
}

static void hang_up(void *self, int peer)
{
    Hall *hall = self;
    hall->callers[peer] = (Caller){0};
    hall->outlet.hang_up(hall->outlet.self, peer);
}

/* Through it the hall learns whom a room hangs up on. */
static Outlet inner_outlet(Hall *hall)
{
    return (Outlet){.self = hall, .send = send_bytes, .hang_up = hang_up};
}

static void turn_away(Hall *hall, int peer, Ending ending)
{
    Room *room = hall->callers[peer].room;
    if (room != NULL) {
        room_receive(room, peer, &(Packet){PACKET_FAREWELL, .farewell = {.ending = ending}});
    } else {
        Outlet outlet = inner_outlet(hall);
        outlet_dismiss(&outlet, peer, (Farewell){.ending = ending});
    }
}

int hall_peer_count(const ServerPlan *plan)
{
    return plan->rooms * MAX_SEATS + SPARE_PEERS;
}

Hall *hall_new(const ServerPlan *plan, Outlet outlet, uint64_t seed)
{
    Hall *hall = memory_new(sizeof *hall);
    hall->plan = *plan;
    hall->kitchen = *plan->kitchen;
    hall->digest = kitchen_digest(plan->kitchen);
    hall->outlet = outlet;
    hall->random = random_seeded(seed, 0);
    hall->salt = random_next(&hall->random);
    hall->callers = memory_new(hall_peer_count(plan) * sizeof *hall->callers);
    hall->bookings = memory_new(plan->rooms * sizeof *hall->bookings);
    return hall;
}

void hall_free(Hall *hall)
{
    for (int i = 0; i < hall->room_count; i++) {
        room_close(hall->bookings[i].room, ENDING_ROOM_CLOSED);
    }
    free(hall->bookings);
    free(hall->callers);
    free(hall);
}

int hall_room_count(const Hall *hall)
{
    return hall->room_count;
}

void hall_connect(Hall *hall, int peer, uint32_t address, uint64_t challenge)
{
    hall_disconnect(hall, peer);
    hall->callers[peer] = (Caller){
        .connected = true, .address = address, .challenge = challenge, .since = hall->clock.time};
    outlet_send(&hall->outlet, peer, &(Packet){PACKET_CHALLENGE, .challenge = challenge},
                DELIVER_SURELY);
}

void hall_disconnect(Hall *hall, int peer)
{
    if (hall->callers[peer].room != NULL) {
        room_lose(hall->callers[peer].room, peer);
    }
    hall->callers[peer] = (Caller){0};
}

static Room *find_room(const Hall *hall, const char *code)
{
    for (int i = 0; i < hall->room_count; i++) {
        if (strcmp(hall->bookings[i].code, code) == 0) {
            return hall->bookings[i].room;
        }
    }
    return NULL;
}

static int rooms_per_address(const Hall *hall)
{
    return max_int(hall->plan.per_address / MIN_SEATS, 1);
}

static bool has_too_many_guests(const Hall *hall, uint32_t address)
{
    int guests = 0;
    for (int peer = 0; peer < hall_peer_count(&hall->plan); peer++) {
        guests += hall->callers[peer].room != NULL && hall->callers[peer].address == address;
    }
    return guests >= hall->plan.per_address;
}

/* Returns NULL if there are too many. */
static Room *open_room(Hall *hall, const Hello *hello, uint32_t opener)
{
    int his = 0;
    for (int i = 0; i < hall->room_count; i++) {
        his += hall->bookings[i].opener == opener;
    }
    if (hall->room_count == hall->plan.rooms || his >= rooms_per_address(hall)) {
        return NULL;
    }
    hall->rooms_opened = hall->rooms_opened % INT32_MAX + 1;
    Booking *booking = &hall->bookings[hall->room_count++];
    booking->opener = opener;
    memcpy(booking->code, hello->code, sizeof booking->code);
    booking->room = room_new(&(RoomPlan){.kitchen = &hall->kitchen,
                                         .outlet = inner_outlet(hall),
                                         .players = hello->players,
                                         .speed = max_int(hall->plan.speed, 1),
                                         .seed = random_next(&hall->random),
                                         .log = hall->plan.log,
                                         .number = hall->rooms_opened});
    return booking->room;
}

static bool may_open(const Hall *hall, const Hello *hello)
{
    const char *only = hall->plan.only_code;
    return hello->intent == INTENT_JOIN_OR_OPEN &&
           (*only == '\0' || strcmp(only, hello->code) == 0);
}

/* `room` is the one with his code, if any, and becomes the one that he is in. Any answer tells
 * whether a code is in use, so a spent budget refuses right codes too, and opening is a guess. */
static Ending seat_newcomer(Hall *hall, int peer, const Hello *hello, Room **room)
{
    uint32_t address = hall->callers[peer].address;
    Budget *guesses = &hall->guesses[random_mix(hall->salt + address) % GUESS_BUDGETS];
    if (has_too_many_guests(hall, address)) {
        return ENDING_SERVER_FULL;
    }
    if (!can_spend(hall, *guesses, GUESS_COST, rooms_per_address(hall) + SPARE_GUESSES)) {
        return ENDING_TOO_MANY_GUESSES;
    }
    if (*room == NULL) {
        spend(hall, guesses, GUESS_COST);
    }
    if (hello->intent == INTENT_RETURN) {
        return *room != NULL ? ENDING_FORFEITED : ENDING_ROOM_CLOSED;
    }
    if (*room == NULL && !may_open(hall, hello)) {
        return ENDING_WRONG_CODE;
    }
    *room = *room != NULL ? *room : open_room(hall, hello, address);
    return *room != NULL ? room_admit(*room, peer, hello) : ENDING_SERVER_FULL;
}

static Ending greet(Hall *hall, int peer, const Hello *hello)
{
    if (hello->protocol != PROTOCOL_VERSION || hello->rules != RULES_VERSION) {
        return ENDING_OTHER_VERSION;
    }
    /* Before anything is spent or looked up in the name of his address. */
    if (hello->challenge != hall->callers[peer].challenge) {
        return ENDING_BAD_TRAFFIC;
    }
    if (hello->digest != hall->digest) {
        return ENDING_OTHER_DATA;
    }
    Room *room = find_room(hall, hello->code);
    bool is_back = room != NULL && room_take_back(room, peer, hello);
    Ending ending = is_back ? ENDING_NONE : seat_newcomer(hall, peer, hello, &room);
    hall->callers[peer].room = ending == ENDING_NONE ? room : NULL;
    return ending;
}

static Ending hear(Hall *hall, int peer, const uint8_t *bytes, size_t size)
{
    Caller *caller = &hall->callers[peer];
    Packet packet;
    if (!can_spend(hall, caller->packets, PACKET_COST, PACKET_BURST) ||
        !packet_read(&packet, bytes, size)) {
        return ENDING_BAD_TRAFFIC;
    }
    spend(hall, &caller->packets, PACKET_COST);
    if (caller->room != NULL) {
        if (packet.type != PACKET_HELLO) { /* he repeats that until he hears from the room */
            room_receive(caller->room, peer, &packet);
        }
        return ENDING_NONE;
    }
    return packet.type == PACKET_HELLO ? greet(hall, peer, &packet.hello) : ENDING_BAD_TRAFFIC;
}

void hall_receive(Hall *hall, int peer, const uint8_t *bytes, size_t size)
{
    const Caller *caller = &hall->callers[peer];
    Ending ending = caller->connected ? hear(hall, peer, bytes, size) : ENDING_NONE;
    if (ending == ENDING_NONE) {
        return;
    }
    if (caller->room == NULL && size < FAREWELL_SIZE) {
        hang_up(hall, peer); /* an unproven address gets no more than it sent */
    } else {
        turn_away(hall, peer, ending);
    }
}

void hall_update(Hall *hall, int64_t now)
{
    int elapsed = clock_advance(&hall->clock, now);
    for (int peer = 0; peer < hall_peer_count(&hall->plan); peer++) {
        const Caller *caller = &hall->callers[peer];
        if (caller->connected && caller->room == NULL &&
            hall->clock.time - caller->since > TIME_TO_GREET) {
            hang_up(hall, peer); /* with no farewell, so that a guest on a bad link calls again */
        }
    }
    for (int i = hall->room_count - 1; i >= 0; i--) {
        Booking *booking = &hall->bookings[i];
        room_update(booking->room, elapsed);
        if (room_is_empty(booking->room)) {
            room_close(booking->room, ENDING_ROOM_CLOSED);
            *booking = hall->bookings[--hall->room_count];
        }
    }
}
