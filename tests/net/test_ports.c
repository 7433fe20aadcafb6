/* What one port does about callers who misuse ENet. Both ends are the test's own, on loopback. */
#include "fixture.h"

#include "sockets/port.h"

#include <enet/enet.h>

enum { LOOPBACK = 0x7F000001, PATIENCE = 30000 /* milliseconds; only a failure waits so long */ };

typedef struct Line {
    Port *port;
    ENetAddress address;
    ENetHost *caller;
    ENetPeer *peer;
} Line;

/* The port has room for one, and the caller's request has not yet left. */
static Line dial(void)
{
    Line line = {.port = port_listen((Endpoint){LOOPBACK, 0}, 1, 1)};
    line.address =
        (ENetAddress){ENET_HOST_TO_NET_32(LOOPBACK), (enet_uint16)port_number(line.port)};
    line.caller = enet_host_create(NULL, 1, 1, 0, 0);
    line.peer = enet_host_connect(line.caller, &line.address, 1, 0);
    return line;
}

static void hang_up(Line *line)
{
    enet_host_destroy(line->caller);
    port_close(line->port);
}

/* Serves the port once, when the caller has sent something. Returns whether that was an event. */
static bool serve(Line *line, PortEvent *event)
{
    enet_host_flush(line->caller);
    assert_true(port_wait(line->port, PATIENCE));
    bool happened = port_next(line->port, event);
    port_flush(line->port);
    return happened;
}

static Line connect_line(void)
{
    Line line = dial();
    PortEvent event;
    ENetEvent answer;
    assert_false(serve(&line, &event));
    assert_int_equal(enet_host_service(line.caller, &answer, PATIENCE), 1);
    assert_true(serve(&line, &event));
    assert_int_equal(event.type, PORT_CONNECTED);
    return line;
}

TEST(empty_datagrams_hold_nothing_up)
{
    Line line = connect_line();
    char byte = 0;
    for (int i = 0; i < 20; i++) {
        assert_int_equal(
            enet_socket_send(line.caller->socket, &line.address, &(ENetBuffer){.data = &byte}, 1),
            0);
    }
    enet_peer_send(line.peer, 0, enet_packet_create(&byte, 1, ENET_PACKET_FLAG_RELIABLE));
    PortEvent event;
    assert_true(serve(&line, &event));
    assert_int_equal(event.type, PORT_RECEIVED);
    hang_up(&line);
}

TEST(a_caller_who_never_confirms_gets_three_answers_and_loses_his_place)
{
    Line line = dial();
    PortEvent event;
    assert_false(serve(&line, &event));
    uint64_t call_and_answer = port_traffic(line.port);
    for (int tenth = 0; tenth < 50; tenth++) {
        enet_time_set(enet_time_get() + 100);
        assert_false(port_next(line.port, &event));
        port_flush(line.port);
    }
    assert_true(port_traffic(line.port) <= 2 * call_and_answer);

    enet_host_destroy(line.caller);
    line.caller = enet_host_create(NULL, 1, 1, 0, 0);
    enet_host_connect(line.caller, &line.address, 1, 0);
    uint64_t before = port_traffic(line.port);
    assert_false(serve(&line, &event));
    assert_int_equal(port_traffic(line.port) - before, call_and_answer);
    hang_up(&line);
}

TEST(little_is_kept_for_a_caller_who_acknowledges_nothing)
{
    Line line = connect_line();
    for (int i = 0; i <= MOST_UNDELIVERED; i++) {
        port_send(line.port, 0, (const uint8_t *)"news", 4, DELIVER_SURELY);
    }
    port_flush(line.port);
    ENetEvent event;
    assert_int_equal(enet_host_service(line.caller, &event, PATIENCE), 1);
    assert_int_equal(event.type, ENET_EVENT_TYPE_DISCONNECT);
    hang_up(&line);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(empty_datagrams_hold_nothing_up),
        cmocka_unit_test(a_caller_who_never_confirms_gets_three_answers_and_loses_his_place),
        cmocka_unit_test(little_is_kept_for_a_caller_who_acknowledges_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
