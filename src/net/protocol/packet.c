/* One description of each packet both writes and reads it, so the two can't disagree. Every byte
 * passes through wire_byte, which alone touches the buffer. */
#include "packet.h"

#include "base/memory.h"
#include "base/words.h"
#include "name.h"
#include "store/unicode.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    DIGIT_BITS = 7,
    MORE_DIGITS = 1 << DIGIT_BITS,
    MOST_DIGITS = 5,
    LARGEST_ARGUMENT = (1 << 3 * DIGIT_BITS) - 1, /* of a command; far past any tile's id */
    LARGEST_COUNT = 1 << 30,
    ALL_SEATS = (1 << MAX_SEATS) - 1,
    MOST_SECONDS = 99,
};

/* Each function below takes the value to write, and returns the value written or read. */
typedef struct Wire {
    const uint8_t *in; /* NULL when writing */
    uint8_t *out;
    size_t size, at;
    bool broken;
} Wire;

static uint8_t wire_byte(Wire *wire, uint8_t byte)
{
    if (wire->at == wire->size) {
        wire->broken = true;
        return 0;
    }
    if (wire->in != NULL) {
        return wire->in[wire->at++];
    }
    wire->out[wire->at++] = byte;
    return byte;
}

/* Its distance above `low`, seven bits to a byte. The result is in range whatever happens. */
static int wire_number(Wire *wire, int value, int low, int high)
{
    uint64_t left = (uint64_t)((int64_t)value - low);
    int64_t read = 0;
    bool more = true;
    for (int digit = 0; more && digit < MOST_DIGITS; digit++, left >>= DIGIT_BITS) {
        int byte = wire_byte(wire, (uint8_t)(left >= MORE_DIGITS ? left | MORE_DIGITS : left));
        read |= (int64_t)(byte % MORE_DIGITS) << digit * DIGIT_BITS;
        more = byte >= MORE_DIGITS;
    }
    wire->broken |= more || low + read > high;
    return wire->broken ? low : (int)(low + read);
}

static bool wire_flag(Wire *wire, bool flag)
{
    return wire_number(wire, flag, 0, 1) == 1;
}

static uint64_t wire_bits(Wire *wire, uint64_t bits)
{
    uint64_t read = 0;
    for (int shift = 0; shift < 64; shift += CHAR_BIT) {
        read |= (uint64_t)wire_byte(wire, (uint8_t)(bits >> shift)) << shift;
    }
    return read;
}

static void wire_text(Wire *wire, char *text, int size)
{
    int length = wire_number(wire, (int)strlen(text), 0, size - 1);
    for (int i = 0; i < length; i++) {
        text[i] = (char)wire_byte(wire, (uint8_t)text[i]);
        wire->broken |= text[i] == '\0';
    }
}

static void wire_entrant(Wire *wire, Entrant *entrant)
{
    entrant->handicap = wire_number(wire, entrant->handicap, 0, MAX_HANDICAP);
    entrant->chef_costume =
        wire_number(wire, entrant->chef_costume, 0, word_count(CHEF_COSTUMES) - 1);
    entrant->zombie_costume =
        wire_number(wire, entrant->zombie_costume, 0, word_count(ZOMBIE_COSTUMES) - 1);
    entrant->boss = wire_number(wire, entrant->boss, NO_TYPE, MAX_ZOMBIE_TYPES - 1);
    wire_text(wire, entrant->name, NAME_SIZE);
    wire->broken |= !name_is_plain(entrant->name);
    if (!wire->broken) {
        unicode_normalise(entrant->name);
    }
}

static void wire_seat(Wire *wire, RoomSeat *seat)
{
    wire_entrant(wire, &seat->entrant);
    seat->is_bot = wire_flag(wire, seat->is_bot);
    seat->ready = wire_flag(wire, seat->ready);
    seat->away = wire_flag(wire, seat->away);
}

static int wire_players(Wire *wire, int players)
{
    players = wire_number(wire, players, 0, MAX_SEATS);
    wire->broken |= players > 0 && players < MIN_SEATS;
    return players;
}

static void wire_hello(Wire *wire, Hello *hello)
{
    hello->protocol = wire_number(wire, hello->protocol, 0, LARGEST_COUNT);
    hello->rules = wire_number(wire, hello->rules, 0, LARGEST_COUNT);
    if (hello->protocol != PROTOCOL_VERSION || hello->rules != RULES_VERSION) {
        wire->size = wire->at;
        return;
    }
    hello->challenge = wire_bits(wire, hello->challenge);
    hello->digest = wire_bits(wire, hello->digest);
    hello->token.halves[0] = wire_bits(wire, hello->token.halves[0]);
    hello->token.halves[1] = wire_bits(wire, hello->token.halves[1]);
    hello->intent = (Intent)wire_number(wire, (int)hello->intent, 0, INTENT_RETURN);
    wire_text(wire, hello->code, ROOM_CODE_SIZE);
    wire->broken |= !room_code_read(hello->code, hello->code);
    hello->players = wire_players(wire, hello->players);
    hello->chef_count = wire_number(wire, hello->chef_count, 1, MAX_PARTY);
    for (int chef = 0; chef < hello->chef_count; chef++) {
        wire_seat(wire, &hello->chefs[chef]);
    }
}

static void wire_roster(Wire *wire, Roster *roster)
{
    roster->players = wire_players(wire, roster->players);
    roster->seat_count = wire_number(wire, roster->seat_count, 1, MAX_SEATS);
    roster->first_here = wire_number(wire, roster->first_here, 0, roster->seat_count - 1);
    for (int seat = 0; seat < roster->seat_count; seat++) {
        wire_seat(wire, &roster->seats[seat]);
    }
}

static void wire_start(Wire *wire, Start *start)
{
    start->match = wire_number(wire, start->match, 1, LARGEST_COUNT);
    start->seed = wire_bits(wire, start->seed);
    start->seat_count = wire_number(wire, start->seat_count, MIN_SEATS, MAX_SEATS);
    start->first_here = wire_number(wire, start->first_here, 0, start->seat_count - 1);
    for (int seat = 0; seat < start->seat_count; seat++) {
        wire_entrant(wire, &start->entrants[seat]);
    }
}

/* Whether a command is allowed is for the bout to say, so that the replay shows the foul. */
static void wire_command(Wire *wire, Command *command)
{
    command->type =
        (CommandType)wire_number(wire, (int)command->type, COMMAND_SWAP, COMMAND_TYPE_COUNT - 1);
    command->a = wire_number(wire, command->a, 0, LARGEST_ARGUMENT);
    command->b = wire_number(wire, command->b, 0, LARGEST_ARGUMENT);
}

static void wire_stretch(Wire *wire, Stretch *stretch)
{
    stretch->seat = wire_number(wire, stretch->seat, 0, MAX_SEATS - 1);
    stretch->from = wire_number(wire, stretch->from, 0, LONGEST_MATCH);
    stretch->ticks = wire_number(wire, stretch->ticks, 1, STRETCH_TICKS);
    stretch->command_count = wire_number(wire, stretch->command_count, 0, STRETCH_COMMANDS);
    int tick = -1;
    for (int i = 0; i < stretch->command_count; i++) {
        TimedCommand *timed = &stretch->commands[i];
        tick = timed->tick = wire_number(wire, timed->tick, tick + 1, stretch->ticks - 1);
        wire_command(wire, &timed->command);
    }
    for (int i = 0; i < stretch_check_count(stretch); i++) {
        stretch->checks[i] = wire_bits(wire, stretch->checks[i]);
    }
}

static void wire_tracks(Wire *wire, Tracks *tracks)
{
    tracks->match = wire_number(wire, tracks->match, 0, LARGEST_COUNT);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        tracks->heard[seat] = wire_number(wire, tracks->heard[seat], 0, LARGEST_COUNT);
    }
    tracks->awaited = wire_number(wire, tracks->awaited, 0, ALL_SEATS);
    tracks->seconds_left = wire_number(wire, tracks->seconds_left, 0, MOST_SECONDS);
    tracks->settled = wire_flag(wire, tracks->settled);
    tracks->stretch_count = wire_number(wire, tracks->stretch_count, 0, MAX_PARTY);
    for (int i = 0; i < tracks->stretch_count; i++) {
        wire_stretch(wire, &tracks->stretches[i]);
    }
}

static void wire_packet(Wire *wire, Packet *packet)
{
    packet->type = (PacketType)wire_number(wire, (int)packet->type, 0, PACKET_TRACKS);
    switch (packet->type) {
    case PACKET_HELLO:
        wire_hello(wire, &packet->hello);
        break;
    case PACKET_FAREWELL:
        packet->farewell.ending =
            (Ending)wire_number(wire, (int)packet->farewell.ending, 1, ENDING_COUNT - 1);
        packet->farewell.seat = wire_number(wire, packet->farewell.seat, 0, MAX_SEATS - 1);
        break;
    case PACKET_CHALLENGE:
        packet->challenge = wire_bits(wire, packet->challenge);
        break;
    case PACKET_CHANGE:
        packet->change.chef = wire_number(wire, packet->change.chef, 0, MAX_PARTY - 1);
        wire_entrant(wire, &packet->change.entrant);
        break;
    case PACKET_READY:
        packet->readiness.terms = wire_number(wire, packet->readiness.terms, 0, LARGEST_COUNT);
        packet->readiness.ready = wire_flag(wire, packet->readiness.ready);
        break;
    case PACKET_ROSTER:
        packet->news.terms = wire_number(wire, packet->news.terms, 0, LARGEST_COUNT);
        wire_roster(wire, &packet->news.roster);
        break;
    case PACKET_START:
        wire_start(wire, &packet->start);
        break;
    case PACKET_TRACKS:
        wire_tracks(wire, &packet->tracks);
        break;
    }
}

/* NOLINTNEXTLINE(readability-non-const-parameter): it is written through the wire */
size_t packet_write(const Packet *packet, uint8_t bytes[MAX_PACKET])
{
    Packet copy = *packet;
    Wire wire = {.out = bytes, .size = MAX_PACKET};
    wire_packet(&wire, &copy);
    return wire.broken ? 0 : wire.at;
}

bool packet_read(Packet *packet, const uint8_t *bytes, size_t size)
{
    if (bytes == NULL || size > MAX_PACKET) {
        return false;
    }
    memset(packet, 0, sizeof *packet);
    Wire wire = {.in = bytes, .size = size};
    wire_packet(&wire, packet);
    return !wire.broken && wire.at == wire.size;
}

MatchSetup start_setup(const Start *start, const Setup *kitchen)
{
    MatchSetup setup = {.kitchen = *kitchen, .seat_count = start->seat_count, .seed = start->seed};
    memcpy(setup.entrants, start->entrants, sizeof setup.entrants);
    return setup;
}

uint64_t kitchen_digest(const Setup *kitchen)
{
    Kitchen *started = memory_new(sizeof *started);
    kitchen_start(started, kitchen, 0);
    uint64_t digest = kitchen_hash(started);
    free(started);
    return digest;
}
