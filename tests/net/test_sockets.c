/* net/online.h over real sockets, in one process. Everything is on loopback, on ports that the
 * system picks, and the clock is the test's own. */
#include "fixture.h"

#include "base/numbers.h"
#include "os/clock.h"
#include "sockets/lookup.h"
#include "sockets/port.h"

#include <enet/enet.h>
#include <string.h>

enum { FRAME = 50 /* milliseconds */, LOOPBACK = 0x7F000001 };

typedef struct Party {
    Online *visits[MAX_SEATS]; /* a NULL is passed over */
    int64_t now;
} Party;

static const OnlineStatus *status_of(const Party *party, int visit)
{
    return online_status(party->visits[visit]);
}

static void pass_frame(Party *party)
{
    party->now += FRAME;
    for (int i = 0; i < MAX_SEATS; i++) {
        if (party->visits[i] == NULL) {
            continue;
        }
        const OnlineStatus *status = status_of(party, i);
        for (int step = 0; status->stage == ONLINE_PLAYING && step < 3; step++) {
            bout_step(status->bout, NULL);
        }
        online_update(party->visits[i], party->now);
    }
}

static void pass_seconds(Party *party, int seconds)
{
    for (int frame = 0; frame < seconds * 1000 / FRAME; frame++) {
        pass_frame(party);
    }
}

/* The clock crawls, since the name is looked up on a thread that takes its own time. */
static const OnlineStatus *enter(Party *party, int visit, const OnlineRequest *request)
{
    party->visits[visit] = online_open(request);
    for (int turn = 0; turn < 2000 && status_of(party, visit)->stage == ONLINE_CONNECTING; turn++) {
        party->now -= FRAME - 2;
        pass_frame(party);
        os_sleep(1);
    }
    return status_of(party, visit);
}

static OnlineRequest hosting(int port)
{
    OnlineRequest request = bots_request(kitchen(), "", 0, 2, BOT_IDLE);
    request.approach = APPROACH_HOST;
    request.address.port = port;
    return request;
}

static OnlineRequest joining(int port, const char *code)
{
    OnlineRequest request = bots_request(kitchen(), code, 0, 1, BOT_REGULAR);
    request.approach = APPROACH_JOIN;
    request.address.port = port;
    return request;
}

/* A host with two chefs and a guest with one, who have just begun. */
static Party begin(void)
{
    Party party = {0};
    OnlineRequest request = hosting(0);
    const OnlineStatus *host = enter(&party, 0, &request);
    request = joining(host->port, host->code);
    assert_int_equal(enter(&party, 1, &request)->stage, ONLINE_GATHERING);
    pass_seconds(&party, 1);
    online_set_ready(party.visits[0], true);
    online_set_ready(party.visits[1], true);
    pass_seconds(&party, 2);
    assert_int_equal(host->stage, ONLINE_PLAYING);
    return party;
}

static void leave(Party *party)
{
    for (int i = 0; i < MAX_SEATS; i++) {
        online_close(party->visits[i]);
    }
}

static void assert_ends_alike(Party *party)
{
    for (int second = 0; second < 600 && status_of(party, 1)->stage == ONLINE_PLAYING; second++) {
        pass_seconds(party, 1);
    }
    pass_seconds(party, 1);
    const Match *match = &status_of(party, 0)->bout->match;
    assert_int_equal(status_of(party, 0)->stage, ONLINE_GATHERING);
    assert_false(match->seats[2].resigned);
    assert_true(match_hash(match) == match_hash(&status_of(party, 1)->bout->match));
    leave(party);
}

TEST(a_game_hosts_a_match_that_survives_a_silence_and_a_new_port)
{
    Party party = begin();
    Party guest_alone = {{NULL, party.visits[1]}, party.now};
    Party host_alone = {{party.visits[0]}, party.now};
    pass_seconds(&guest_alone, 10);
    pass_seconds(&host_alone, 10);
    assert_true(status_of(&party, 1)->reconnecting);
    assert_int_equal(status_of(&party, 0)->awaited, 1 << 2);
    party.now = host_alone.now;
    assert_ends_alike(&party);
}

TEST(a_host_who_leaves_says_so)
{
    Party party = begin();
    online_close(party.visits[0]);
    party.visits[0] = NULL;
    pass_seconds(&party, 1);
    assert_int_equal(status_of(&party, 1)->ending, ENDING_ROOM_CLOSED);
    leave(&party);
}

TEST(codes_are_random_and_a_wrong_one_or_a_taken_port_is_named)
{
    Party party = {0};
    OnlineRequest request = hosting(0);
    const OnlineStatus *host = enter(&party, 0, &request);
    assert_int_equal(strlen(host->code), ROOM_CODE_LENGTH);
    assert_string_not_equal(enter(&party, 1, &request)->code, host->code);
    request = hosting(host->port);
    assert_int_equal(enter(&party, 2, &request)->ending, ENDING_PORT_TAKEN);
    request = joining(host->port, status_of(&party, 1)->code);
    assert_int_equal(enter(&party, 3, &request)->ending, ENDING_WRONG_CODE);
    leave(&party);
}

TEST(a_silent_port_gives_no_answer)
{
    Port *silent = port_listen((Endpoint){LOOPBACK, 0}, 1, 1);
    Party party = {0};
    OnlineRequest request = joining(port_number(silent), "SILENT23");
    party.visits[0] = online_open(&request);
    for (int turn = 0; turn < 2000 && !port_wait(silent, 5); turn++) {
        online_update(party.visits[0], 0);
    }
    pass_seconds(&party, 5);
    assert_int_equal(status_of(&party, 0)->ending, ENDING_NO_ANSWER);
    leave(&party);
    port_close(silent);
}

/* Nothing is sent here: a lookup only reads the address. */
TEST(only_one_machines_address_is_found)
{
    static const char *const names[] = {"127.0.0.1", "255.255.255.255", "224.0.0.1", "0.0.0.0"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Address address;
        assert_true(address_read(names[i], &address));
        lookup_free(lookup_start(address.host)); /* as when the player backs out at once */
        Lookup *lookup = lookup_start(address.host);
        uint32_t host = 0;
        while (lookup_poll(lookup, &host) == LOOKUP_PENDING) {
            os_sleep(1);
        }
        assert_int_equal(lookup_poll(lookup, &host), i == 0 ? LOOKUP_FOUND : LOOKUP_FAILED);
        lookup_free(lookup);
    }
}

/* Whether a server answers another version's hello of that size, from an ENet that cuts packets
 * into pieces of `mtu`, when each update of the server first finds some oversized datagrams. */
static bool is_answered(size_t size, int mtu, int oversized)
{
    static const uint8_t hello[5000] = {PACKET_HELLO, PROTOCOL_VERSION + 1};
    Problem problem;
    Server *server = server_open(
        &(ServerPlan){
            .address.host = "127.0.0.1", .kitchen = kitchen(), .rooms = 1, .per_address = 1},
        &problem);
    ENetAddress address = {ENET_HOST_TO_NET_32(LOOPBACK), (enet_uint16)server_port(server)};
    ENetHost *caller = enet_host_create(NULL, 1, 1, 0, 0);
    ENetPeer *peer = enet_host_connect(caller, &address, 1, 0);
    peer->mtu = mtu;
    bool answered = false;
    for (int turn = 0; turn < 20 && !answered; turn++) {
        for (int i = 0; i < oversized; i++) {
            ENetBuffer buffer = {.data = (void *)hello, .dataLength = sizeof hello};
            enet_socket_send(caller->socket, &address, &buffer, 1);
        }
        ENetEvent event = {0};
        enet_host_service(caller, &event, 5);
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            enet_peer_send(peer, 0, enet_packet_create(hello, size, ENET_PACKET_FLAG_RELIABLE));
        }
        answered =
            event.type == ENET_EVENT_TYPE_RECEIVE && event.packet->data[0] == PACKET_FAREWELL;
        enet_packet_destroy(event.packet);
        server_update(server, 0);
    }
    enet_host_destroy(caller);
    server_close(server);
    return answered;
}

TEST(fragments_are_dropped_and_oversized_datagrams_hold_nothing_up)
{
    assert_true(is_answered(MAX_PACKET, ENET_HOST_DEFAULT_MTU, 0));
    assert_true(is_answered(MAX_PACKET, ENET_HOST_DEFAULT_MTU, 12));
    assert_false(is_answered(MAX_PACKET + 1, ENET_HOST_DEFAULT_MTU, 0));
    assert_false(is_answered(MAX_PACKET, ENET_PROTOCOL_MINIMUM_MTU, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_one_machines_address_is_found),
        cmocka_unit_test(a_game_hosts_a_match_that_survives_a_silence_and_a_new_port),
        cmocka_unit_test(a_host_who_leaves_says_so),
        cmocka_unit_test(codes_are_random_and_a_wrong_one_or_a_taken_port_is_named),
        cmocka_unit_test(fragments_are_dropped_and_oversized_datagrams_hold_nothing_up),
        cmocka_unit_test(a_silent_port_gives_no_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
