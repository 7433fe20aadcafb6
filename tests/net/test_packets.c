/* What may travel, and what a player may type. */
#include "fixture.h"

#include "base/numbers.h"
#include "protocol/name.h"

#include <string.h>

static bool is_plain(const char *text)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s", text);
    return name_is_plain(name);
}

TEST(a_name_is_twelve_characters_of_plain_text)
{
    static const char *const good[] = {"", "%s%n../..", "ЖЖЖЖЖЖЖЖЖЖЖЖ",
                                       "🧟🧟🧟🧟🧟🧟🧟🧟🧟🧟🧟🧟"};
    static const char *const bad[] = {
        "thirteen long", "a\nb",         "\x1b[2J",          "\x7f",         "\xc2\x9b",
        "\xc3",          "\x80",         "\xc0\xaf",         "\xe0\x80\xaf", "\xed\xa0\x80",
        "\xe2\x82",      "\xe2\x80\xa8", "\xf4\x90\x80\x80", "\xff",         "\xd8\x9c",
    };
    for (int i = 0; i < COUNT_OF(good); i++) {
        assert_true(is_plain(good[i]));
    }
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(is_plain(bad[i]));
    }
}

TEST(a_name_travels_without_its_controls_and_arrives_composed)
{
    char name[NAME_SIZE] = "花\xe2\x80\x8f\x7f!";
    name_make_plain(name);
    assert_string_equal(name, "花\ufffd\ufffd!");

    Packet packet = {PACKET_START, .start = {.match = 1, .seat_count = 2}};
    snprintf(packet.start.entrants[0].name, NAME_SIZE, "Zoe\u0308 花");
    uint8_t bytes[MAX_PACKET];
    assert_true(packet_read(&packet, bytes, packet_write(&packet, bytes)));
    assert_string_equal(packet.start.entrants[0].name, "Zoë 花");
}

TEST(a_code_is_read_however_it_was_pasted)
{
    char code[ROOM_CODE_SIZE];
    assert_true(room_code_read(" abcd-12iZ\r\n", code));
    assert_string_equal(code, "ABCD12IZ");
    static const char *const bad[] = {"", "ABCD123", "ABCD12345", "ABCD_123", "ABCD123é"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(room_code_read(bad[i], code));
    }
}

TEST(an_address_is_a_host_and_perhaps_a_port)
{
    Address address;
    assert_true(address_read(" diner.example:65535\n", &address));
    assert_string_equal(address.host, "diner.example");
    assert_int_equal(address.port, LAST_PORT);
    assert_true(address_read("127.0.0.1", &address));
    assert_int_equal(address.port, DEFAULT_PORT);
    static const char *const bad[] = {"",    ":1",  "a:",      "a:0",   "a:65536",
                                      "a b", "::1", "udp://a", "a:1:2", "a:0000010"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(address_read(bad[i], &address));
    }
    char longest[HOST_NAME_SIZE + 1] = "";
    memset(longest, 'a', HOST_NAME_SIZE);
    assert_false(address_read(longest, &address));
    assert_true(address_read(longest + 1, &address));
}

static Packet fullest_tracks(void)
{
    enum { LARGE = (1 << 21) - 1 };
    Packet packet = {PACKET_TRACKS, .tracks = {.match = 1 << 30, .stretch_count = MAX_PARTY}};
    for (int i = 0; i < MAX_PARTY; i++) {
        Stretch *stretch = &packet.tracks.stretches[i];
        *stretch = (Stretch){i, LONGEST_MATCH - 1, STRETCH_TICKS, .command_count = STRETCH_COMMANDS,
                             .checks = {1, UINT64_MAX}};
        for (int n = 0; n < STRETCH_COMMANDS; n++) {
            stretch->commands[n] = (TimedCommand){3 * n, {COMMAND_SWAP, LARGE, LARGE - n}};
        }
        packet.tracks.heard[i] = LONGEST_MATCH;
    }
    return packet;
}

TEST(the_fullest_packet_fits_and_is_read_only_when_whole)
{
    Packet packet = fullest_tracks();
    Packet read;
    uint8_t bytes[MAX_PACKET + 1] = {0};
    size_t size = packet_write(&packet, bytes);
    for (size_t cut = 0; cut <= sizeof bytes; cut++) {
        assert_int_equal(packet_read(&read, bytes, cut), cut == size);
    }
    assert_true(packet_read(&read, bytes, size));
    assert_memory_equal(read.tracks.stretches[2].commands, packet.tracks.stretches[2].commands,
                        sizeof packet.tracks.stretches[2].commands);
    assert_true(read.tracks.stretches[2].checks[1] == UINT64_MAX);
}

TEST(commands_must_be_in_order_and_within_their_stretch)
{
    uint8_t bytes[MAX_PACKET];
    Packet packet = fullest_tracks();
    packet.tracks.stretches[0].commands[1].tick = 0;
    assert_int_equal(packet_write(&packet, bytes), 0);
    packet = fullest_tracks();
    packet.tracks.stretches[0].commands[STRETCH_COMMANDS - 1].tick = STRETCH_TICKS;
    assert_int_equal(packet_write(&packet, bytes), 0);
}

TEST(every_version_spells_its_refusal_alike)
{
    Packet packet;
    assert_true(packet_read(&packet, (const uint8_t *)"\0\x63\x02 whatever follows", 20));
    assert_int_equal(packet.hello.protocol, 0x63);
    assert_true(packet_read(&packet, (const uint8_t *)"\1\0\0", 3));
    assert_int_equal(packet.type, PACKET_FAREWELL);
    assert_int_equal(packet.farewell.ending, ENDING_OTHER_VERSION);
    assert_true(packet_read(&packet, (const uint8_t *)"\2\1\2\3\4\5\6\7\x08", 9));
    assert_int_equal(packet.type, PACKET_CHALLENGE);
    assert_true(packet.challenge == 0x0807060504030201);
    uint8_t bytes[MAX_PACKET];
    packet = (Packet){PACKET_FAREWELL, .farewell = {ENDING_COUNT - 1, MAX_SEATS - 1}};
    assert_int_equal(packet_write(&packet, bytes), FAREWELL_SIZE);
}

TEST(the_digest_covers_the_data_of_the_cookoff)
{
    Setup other = *kitchen();
    int *const values[] = {&other.cookoff.rumour.doubles, &other.cookoff.handicap_rumour,
                           &other.cookoff.rush_after, &other.gear.of[GEAR_BARRICADE]};
    for (int i = 0; i < COUNT_OF(values); i++) {
        assert_true(kitchen_digest(&other) == kitchen_digest(kitchen()));
        ++*values[i];
        assert_false(kitchen_digest(&other) == kitchen_digest(kitchen()));
        --*values[i];
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_twelve_characters_of_plain_text),
        cmocka_unit_test(a_name_travels_without_its_controls_and_arrives_composed),
        cmocka_unit_test(a_code_is_read_however_it_was_pasted),
        cmocka_unit_test(an_address_is_a_host_and_perhaps_a_port),
        cmocka_unit_test(the_fullest_packet_fits_and_is_read_only_when_whole),
        cmocka_unit_test(commands_must_be_in_order_and_within_their_stretch),
        cmocka_unit_test(every_version_spells_its_refusal_alike),
        cmocka_unit_test(the_digest_covers_the_data_of_the_cookoff),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
