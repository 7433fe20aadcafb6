/* What a hall says to a caller who has yet to show that he receives at his address. */
#include "fixture.h"

#include "protocol/timing.h"

enum { PEERS = 2, ADDRESS = 1 };

static const uint64_t CHALLENGE = 0x0123456789ABCDEF;

/* What a peer has been sent since his challenge. */
typedef struct Heard {
    uint64_t challenge;
    size_t bytes;
    Ending ending;
    bool seated, hung_up;
} Heard;

typedef struct Porch {
    Hall *hall;
    Heard heard[PEERS];
    int64_t now;
} Porch;

static void note_packet(void *self, int peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    (void)delivery;
    Heard *heard = &((Porch *)self)->heard[peer];
    Packet packet;
    assert_true(packet_read(&packet, bytes, size));
    if (packet.type == PACKET_CHALLENGE && heard->challenge == 0) {
        heard->challenge = packet.challenge;
        return;
    }
    heard->bytes += size;
    heard->seated |= packet.type == PACKET_ROSTER;
    heard->ending = packet.type == PACKET_FAREWELL ? packet.farewell.ending : heard->ending;
}

static void note_hanging_up(void *self, int peer)
{
    ((Porch *)self)->heard[peer].hung_up = true;
}

static void open_porch(Porch *porch)
{
    *porch = (Porch){hall_new(&(ServerPlan){.kitchen = kitchen(), .rooms = 1, .per_address = 4},
                              (Outlet){porch, note_packet, .hang_up = note_hanging_up}, 1),
                     .now = 0};
}

static const Heard *call(Porch *porch, int peer, uint64_t challenge)
{
    porch->heard[peer] = (Heard){0};
    hall_connect(porch->hall, peer, ADDRESS, challenge);
    assert_true(porch->heard[peer].challenge == challenge);
    return &porch->heard[peer];
}

static void pass_beats(Porch *porch, int beats)
{
    for (int beat = 0; beat < beats; beat++) {
        hall_update(porch->hall, porch->now += BEAT);
    }
}

static void say_hello(Porch *porch, int peer, uint64_t answer)
{
    Packet packet = {PACKET_HELLO, .hello = {.protocol = PROTOCOL_VERSION,
                                             .rules = RULES_VERSION,
                                             .challenge = answer,
                                             .digest = kitchen_digest(kitchen()),
                                             .intent = INTENT_JOIN_OR_OPEN,
                                             .code = "ROOM2345",
                                             .chef_count = 1}};
    uint8_t bytes[MAX_PACKET];
    hall_receive(porch->hall, peer, bytes, packet_write(&packet, bytes));
    pass_beats(porch, 1);
}

static void assert_refused(const Heard *heard, Ending ending)
{
    assert_int_equal(heard->ending, ending);
    assert_int_equal(heard->bytes, FAREWELL_SIZE);
    assert_true(heard->hung_up);
}

TEST(an_answer_wrong_in_any_bit_opens_no_room_spends_no_guess_and_has_no_second_try)
{
    Porch porch;
    open_porch(&porch);
    for (int bit = 0; bit < 64; bit++) {
        const Heard *heard = call(&porch, 0, CHALLENGE);
        say_hello(&porch, 0, CHALLENGE ^ UINT64_C(1) << bit);
        say_hello(&porch, 0, CHALLENGE);
        assert_refused(heard, ENDING_BAD_TRAFFIC);
        assert_int_equal(hall_room_count(porch.hall), 0);
    }
    const Heard *heard = call(&porch, 0, CHALLENGE);
    say_hello(&porch, 0, CHALLENGE);
    assert_true(heard->seated);
    hall_free(porch.hall);
}

TEST(a_token_and_an_old_answer_move_no_seat_to_a_new_connection)
{
    Porch porch;
    open_porch(&porch);
    const Heard *first = call(&porch, 0, CHALLENGE);
    say_hello(&porch, 0, CHALLENGE);
    say_hello(&porch, 0, CHALLENGE); /* an honest guest repeats it */
    const Heard *second = call(&porch, 1, ~CHALLENGE);
    say_hello(&porch, 1, CHALLENGE);
    assert_refused(second, ENDING_BAD_TRAFFIC);
    assert_false(first->hung_up);
    call(&porch, 1, CHALLENGE + 1);
    say_hello(&porch, 1, CHALLENGE + 1);
    assert_true(second->seated && first->hung_up);
    hall_free(porch.hall);
}

TEST(an_unproven_caller_gets_no_more_than_he_sent)
{
    Porch porch;
    open_porch(&porch);
    for (int type = 0; type <= PACKET_TRACKS + 1; type++) {
        const uint8_t bytes[16] = {(uint8_t)type};
        for (size_t size = 0; size <= sizeof bytes; size++) {
            const Heard *heard = call(&porch, 0, CHALLENGE);
            hall_receive(porch.hall, 0, bytes, size);
            assert_true(heard->hung_up && heard->bytes <= size);
        }
    }
    const Heard *mute = call(&porch, 0, CHALLENGE);
    pass_beats(&porch, 4 * SECOND / BEAT);
    assert_true(mute->hung_up && mute->bytes == 0);
    hall_free(porch.hall);
}

TEST(another_version_is_told_so_without_an_answer)
{
    Porch porch;
    open_porch(&porch);
    const uint8_t hellos[][3] = {{PACKET_HELLO, PROTOCOL_VERSION + 1, RULES_VERSION},
                                 {PACKET_HELLO, PROTOCOL_VERSION, RULES_VERSION + 1}};
    for (int peer = 0; peer < PEERS; peer++) {
        const Heard *heard = call(&porch, peer, CHALLENGE);
        hall_receive(porch.hall, peer, hellos[peer], sizeof hellos[peer]);
        assert_refused(heard, ENDING_OTHER_VERSION);
    }
    hall_free(porch.hall);
}

/* Loss has no worst case, so a few may miss the time to enter. None may miss the grace. */
TEST(entering_and_coming_back_fit_their_times_on_a_foul_link)
{
    enum { VISITS = 1000, CUT_FOR = 10 };
    int entered = 0;
    for (uint64_t seed = 0; seed < VISITS; seed++) {
        World *world = world_new(&(ServerPlan){.kitchen = kitchen(), .rooms = 1, .per_address = 1},
                                 (Weather){300, 100, 10}, seed);
        Machine *machine = arrive(world, "ROOM2345", 0, ADDRESS);
        world_run(world, 4);
        if (machine->status->stage == ONLINE_GATHERING) {
            entered++;
            machine->cut = true;
            world_run(world, CUT_FOR);
            machine->cut = false;
            world_run(world, GIVEN_UP / SECOND - CUT_FOR);
            assert_int_equal(machine->status->stage, ONLINE_GATHERING);
            assert_false(machine->status->reconnecting);
        }
        world_free(world);
    }
    assert_in_range(entered, VISITS * 99 / 100, VISITS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            an_answer_wrong_in_any_bit_opens_no_room_spends_no_guess_and_has_no_second_try),
        cmocka_unit_test(a_token_and_an_old_answer_move_no_seat_to_a_new_connection),
        cmocka_unit_test(an_unproven_caller_gets_no_more_than_he_sent),
        cmocka_unit_test(another_version_is_told_so_without_an_answer),
        cmocka_unit_test(entering_and_coming_back_fit_their_times_on_a_foul_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
