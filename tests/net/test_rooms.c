/* Getting into a room, or being told why not, over a simulated link. */
#include "fixture.h"

#include <string.h>

static const char CODE[] = "ROOM2345";

static Ending ending_of(World *world, const OnlineRequest *request, uint32_t address)
{
    Machine *machine = world_add(world, request, address);
    for (int frame = 0; frame < TICKS_PER_SECOND / 2; frame++) {
        world_step(world);
    }
    return machine->status->ending;
}

static OnlineRequest joining(const char *code)
{
    OnlineRequest request = bots_request(kitchen(), code, 0, 1, BOT_IDLE);
    request.approach = APPROACH_JOIN;
    return request;
}

static Machine *linger(World *world, uint32_t address)
{
    OnlineRequest request = bots_request(kitchen(), CODE, 0, 1, BOT_IDLE);
    Machine *machine = world_add(world, &request, address);
    machine->matches_wanted = 0;
    world_run(world, 1);
    return machine;
}

static void say_ready(World *world, Machine *machine)
{
    guest_set_ready(machine->guest, true);
    world_run(world, 1);
}

TEST(each_refusal_has_its_reason_at_once)
{
    World *world = small_world();
    OnlineRequest request = joining(CODE);
    assert_int_equal(ending_of(world, &request, 1), ENDING_WRONG_CODE);
    arrive(world, CODE, 0, 1);
    arrive(world, CODE, 0, 2);
    assert_int_equal(ending_of(world, &request, 3), ENDING_ROOM_PLAYING);
    request = bots_request(kitchen(), CODE, 0, MAX_PARTY, BOT_IDLE);
    assert_int_equal(ending_of(world, &request, 3), ENDING_ROOM_FULL);
    Setup other = *kitchen();
    other.cookoff.pace++;
    request.kitchen = &other;
    assert_int_equal(ending_of(world, &request, 3), ENDING_OTHER_DATA);
    arrive(world, "SECOND22", 0, 3);
    arrive(world, "THIRD333", 0, 4);
    assert_int_equal(arrive(world, "FOURTH44", 0, 5)->status->ending, ENDING_SERVER_FULL);
    world_free(world);
}

TEST(a_silent_host_is_given_up_within_five_seconds)
{
    World *world = small_world();
    OnlineRequest request = joining(CODE);
    Machine *machine = world_add(world, &request, 1);
    machine->cut = true;
    world_run(world, 5);
    assert_int_equal(machine->status->ending, ENDING_NO_ANSWER);
    world_free(world);
}

TEST(one_address_has_only_its_share)
{
    World *world = small_world();
    assert_int_equal(arrive(world, "FIRST111", 4, 1)->status->ending, ENDING_NONE);
    assert_int_equal(arrive(world, "SECOND22", 4, 1)->status->ending, ENDING_NONE);
    assert_int_equal(arrive(world, "THIRD333", 4, 1)->status->ending, ENDING_SERVER_FULL);
    arrive(world, "FIRST111", 4, 1);
    assert_int_equal(arrive(world, "FIRST111", 4, 1)->status->ending, ENDING_NONE);
    assert_int_equal(arrive(world, "SECOND22", 4, 1)->status->ending, ENDING_SERVER_FULL);
    assert_int_equal(arrive(world, "SECOND22", 4, 2)->status->ending, ENDING_NONE);
    world_free(world);
}

TEST(a_guesser_learns_nothing_once_his_guesses_are_spent)
{
    World *world = small_world();
    linger(world, 1);
    OnlineRequest wrong = joining("WRONG234");
    OnlineRequest right = joining(CODE);
    Machine *last = NULL;
    for (int guess = 0; guess < 12; guess++) {
        last = world_add(world, &wrong, 2);
    }
    world_run(world, 1);
    assert_int_equal(last->status->stage, ONLINE_ENDED);
    assert_int_equal(ending_of(world, &wrong, 2), ENDING_TOO_MANY_GUESSES);
    assert_int_equal(ending_of(world, &right, 2), ENDING_TOO_MANY_GUESSES);
    assert_int_equal(ending_of(world, &right, 3), ENDING_NONE);
    world_run(world, 3);
    assert_int_equal(ending_of(world, &right, 2), ENDING_NONE);
    world_free(world);
}

TEST(a_flood_or_nonsense_ends_only_its_sender)
{
    World *world = small_world();
    Machine *quiet = linger(world, 1);
    Machine *flooder = linger(world, 2);
    Machine *babbler = linger(world, 3);
    for (int i = 0; i < 400; i++) {
        send_packet(flooder, &(Packet){PACKET_TRACKS, .tracks = {0}});
    }
    machine_send(babbler, (const uint8_t *)"hello?", 6);
    world_run(world, 1);
    assert_int_equal(flooder->status->ending, ENDING_BAD_TRAFFIC);
    assert_int_equal(babbler->status->ending, ENDING_BAD_TRAFFIC);
    assert_int_equal(quiet->status->stage, ONLINE_GATHERING);
    assert_int_equal(quiet->status->roster.seat_count, 1);
    world_free(world);
}

TEST(mashing_ready_is_no_flood)
{
    World *world = small_world();
    Machine *masher = linger(world, 1);
    for (int frame = 0; frame < 30 * TICKS_PER_SECOND; frame++) {
        guest_set_ready(masher->guest, frame % 2 == 0);
        guest_set_entrant(masher->guest, 0, &(Entrant){.handicap = frame % 5, .boss = NO_TYPE});
        world_step(world);
    }
    assert_int_equal(masher->status->stage, ONLINE_GATHERING);
    world_free(world);
}

TEST(nobody_is_held_to_a_handicap_that_he_has_not_seen)
{
    World *world = small_world();
    Machine *first = linger(world, 1);
    Machine *second = linger(world, 2);
    guest_set_ready(first->guest, true);
    guest_set_entrant(second->guest, 0, &(Entrant){.handicap = 5, .boss = NO_TYPE, .name = "a\nb"});
    world_run(world, 1);
    say_ready(world, second);
    const Roster *roster = &first->status->roster;
    assert_int_equal(first->status->stage, ONLINE_GATHERING);
    assert_true(!roster->seats[0].ready && roster->seats[1].ready);
    assert_string_equal(roster->seats[0].entrant.name, "Zoë %s%n");
    assert_string_equal(roster->seats[1].entrant.name, "a\ufffdb");
    say_ready(world, first);
    assert_int_equal(first->status->stage, ONLINE_PLAYING);
    assert_int_equal(first->status->bout->match.setup.entrants[1].handicap, 5);
    world_free(world);
}

TEST(what_was_said_on_a_broken_line_is_said_again)
{
    World *world = small_world();
    Machine *first = linger(world, 1);
    Machine *second = linger(world, 2);
    say_ready(world, first);
    first->cut = true;
    guest_set_ready(first->guest, false);
    guest_set_entrant(first->guest, 0, &(Entrant){.boss = NO_TYPE, .name = "Renamed"});
    world_run(world, 3);
    first->cut = false;
    world_run(world, 3);
    const RoomSeat *seat = &second->status->roster.seats[0];
    assert_false(seat->away);
    assert_false(seat->ready);
    assert_string_equal(seat->entrant.name, "Renamed");
    world_free(world);
}

TEST(a_room_outlives_its_opener_but_not_half_an_idle_hour)
{
    World *world = small_world();
    Machine *first = linger(world, 1);
    Machine *second = linger(world, 2);
    machine_leave(first);
    world_run(world, 29 * 60);
    assert_int_equal(second->status->roster.seat_count, 1);
    assert_int_equal(second->status->roster.first_here, 0);
    assert_int_equal(second->status->ending, ENDING_NONE);
    world_run(world, 61);
    assert_int_equal(second->status->ending, ENDING_ROOM_IDLE);
    assert_int_equal(hall_room_count(world_hall(world)), 0);
    world_free(world);
}

TEST(a_games_own_server_opens_no_other_room)
{
    ServerPlan plan = {.kitchen = kitchen(), .rooms = 1, .per_address = 4};
    memcpy(plan.only_code, CODE, sizeof CODE);
    World *world = world_new(&plan, (Weather){0}, 1);
    assert_int_equal(arrive(world, "OTHER234", 0, 2)->status->ending, ENDING_WRONG_CODE);
    assert_int_equal(arrive(world, CODE, 0, 1)->status->stage, ONLINE_GATHERING);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_refusal_has_its_reason_at_once),
        cmocka_unit_test(a_silent_host_is_given_up_within_five_seconds),
        cmocka_unit_test(one_address_has_only_its_share),
        cmocka_unit_test(a_guesser_learns_nothing_once_his_guesses_are_spent),
        cmocka_unit_test(a_flood_or_nonsense_ends_only_its_sender),
        cmocka_unit_test(mashing_ready_is_no_flood),
        cmocka_unit_test(nobody_is_held_to_a_handicap_that_he_has_not_seen),
        cmocka_unit_test(what_was_said_on_a_broken_line_is_said_again),
        cmocka_unit_test(a_room_outlives_its_opener_but_not_half_an_idle_hour),
        cmocka_unit_test(a_games_own_server_opens_no_other_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
