/* A match: gate-crashers between kitchens, rounds, and that the order of ticks doesn't matter. */
#include "support/trial.h"

#include "base/memory.h"
#include "rules/match.h"

#include <stdlib.h>

enum { FLIGHT = 30, QUEUEING = 100, NEVER = 100000 };

/* Nobody comes but gate-crashers, who stand at the door. */
static MatchSetup quiet_setup(int seats)
{
    MatchSetup setup = {.kitchen = sample_night(), .seat_count = seats, .seed = 1};
    setup.kitchen.mode = MODE_COOKOFF;
    setup.kitchen.tuning.lane.first_arrival = NEVER;
    setup.kitchen.cookoff = (CookoffSpec){.rumour = {.portions = {40, 80, 130}, .crasher_fed = 60},
                                          .flight = FLIGHT,
                                          .queueing = QUEUEING,
                                          .cast = {[TRUCKER] = 1},
                                          .pace = 1,
                                          .rush_after = NEVER,
                                          .rush_every = NEVER};
    for (int seat = 0; seat < seats; seat++) {
        setup.entrants[seat].boss = NO_TYPE;
    }
    return setup;
}

static MatchSetup busy_setup(int seats, uint64_t seed)
{
    MatchSetup setup = quiet_setup(seats);
    setup.seed = seed;
    setup.kitchen.tuning = sample_night().tuning;
    setup.kitchen.tuning.serving.free_swaps = NEVER;
    setup.kitchen.shift.cast[GRANNY] = setup.kitchen.shift.cast[JOGGER] = 1;
    setup.kitchen.cookoff.rumour.streak = 150; /* for every dish */
    setup.kitchen.cookoff.pace = 100;
    setup.kitchen.cookoff.rush_after = setup.kitchen.cookoff.rush_every = 300;
    setup.kitchen.waves = (Waves){.pace = 100, .gap = 80, .overtime = 1};
    return setup;
}

static void run(Match *match, int ticks)
{
    for (; ticks > 0; ticks--) {
        for (int seat = 0; seat < match->setup.seat_count; seat++) {
            if (match_can_tick(match, seat)) {
                match_tick(match, seat, NO_COMMAND, NULL);
            }
        }
    }
}

static Match *begin(MatchSetup setup)
{
    Problem problem;
    Match *match = memory_new(sizeof *match);
    assert_true(match_setup_check(&setup, &problem));
    match_start(match, &setup);
    run(match, COUNTDOWN_TICKS);
    assert_int_equal(match_standings(match)->phase, PHASE_COOKING);
    return match;
}

static Rivalry *rivalry_of(Match *match, int seat)
{
    return &match->seats[seat].kitchen.rivalry;
}

/* They leave on his next tick. */
static void earn(Match *match, int seat, int crashers)
{
    rivalry_of(match, seat)->rumour += crashers * CRASHER_RUMOUR;
}

/* On his next tick. */
static void doom(Match *match, int seat)
{
    Lane *lane = &match->seats[seat].kitchen.lane;
    lane->zombies[lane->count++] = (Zombie){
        .id = ++lane->last_id, .place = LANE_LENGTH - 1, .speed = 1, .wanted = 1, .open = 1};
}

TEST(gate_crashers_fly_then_queue_then_come_in)
{
    Match *match = begin(quiet_setup(2));
    const Lane *lane = &match->seats[1].kitchen.lane;
    earn(match, 0, 2);
    run(match, FLIGHT);
    assert_int_equal(rivalry_of(match, 1)->queued, 0);
    run(match, 1);
    assert_int_equal(rivalry_of(match, 1)->queued, 2);
    run(match, QUEUEING - 2);
    assert_int_equal(lane->count, 0);
    run(match, 1);
    assert_int_equal(lane->count, 1);
    assert_int_equal(lane->zombies[0].sent_by, 1 + 0);
    free(match);
}

TEST(a_gate_crasher_is_hungrier_for_each_who_queues_behind_him)
{
    MatchSetup setup = quiet_setup(2);
    setup.kitchen.cookoff.hunger = 100;
    Match *match = begin(setup);
    earn(match, 0, 3);
    run(match, FLIGHT + 3 * QUEUEING);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(match->seats[1].kitchen.lane.zombies[i].ordered, 3 - i);
    }
    free(match);
}

TEST(what_a_chef_earns_first_cancels_his_own_queue)
{
    Match *match = begin(quiet_setup(2));
    earn(match, 0, 2);
    run(match, FLIGHT + 1);
    earn(match, 1, 3);
    run(match, FLIGHT + 1);
    assert_int_equal(rivalry_of(match, 1)->queued, 0);
    assert_int_equal(rivalry_of(match, 0)->queued, 1);
    free(match);
}

TEST(attacks_that_cross_cancel_however_far_apart_they_left)
{
    for (int gap = 0; gap <= FLIGHT; gap++) {
        Match *match = begin(quiet_setup(2));
        earn(match, 0, 2);
        run(match, gap);
        earn(match, 1, 3);
        run(match, 1);
        Convoy convoys[NEWS_KEPT];
        assert_int_equal(match_convoys(match, 1, 0, convoys), 1);
        assert_int_equal(convoys[0].crashers - convoys[0].crossed, 1);
        run(match, FLIGHT);
        assert_int_equal(rivalry_of(match, 0)->queued, 1);
        assert_int_equal(rivalry_of(match, 1)->queued, 0);
        free(match);
    }
}

TEST(each_gate_crasher_who_is_cancelled_takes_one_of_the_other_side_with_him)
{
    for (uint64_t seed = 0; seed < 50; seed++) {
        Random random = random_seeded(seed, 0);
        Match *match = begin(quiet_setup(2));
        int earned[2] = {0};
        int queued[2] = {0};
        for (int tick = 0; tick < 10 * FLIGHT; tick++) {
            for (int seat = 0; seat < 2; seat++) {
                bool sends = tick < 8 * FLIGHT && random_chance(&random, 4);
                int crashers = sends ? random_between(&random, 1, 4) : 0;
                earn(match, seat, crashers);
                earned[seat] += crashers;
                queued[seat] += rivalry_of(match, seat)->queued;
                rivalry_of(match, seat)->queued = 0;
            }
            run(match, 1);
        }
        assert_int_equal(earned[0] - queued[1], earned[1] - queued[0]);
        free(match);
    }
}

TEST(rivals_take_turns_as_the_target_until_they_fall)
{
    Match *match = begin(quiet_setup(4));
    doom(match, 2);
    run(match, FLIGHT + 1);
    for (int crashers = 1; crashers <= 3; crashers++) {
        earn(match, 1, crashers);
        run(match, 1);
    }
    run(match, FLIGHT);
    assert_int_equal(rivalry_of(match, 3)->queued, 1 + 3);
    assert_int_equal(rivalry_of(match, 0)->queued, 2);
    free(match);
}

TEST(the_last_to_fall_wins_the_round_and_two_rounds_win_the_match)
{
    Match *match = begin(quiet_setup(3));
    for (int round = 1; round <= ROUNDS_TO_WIN; round++) {
        assert_int_equal(match_winner(match), NO_SEAT);
        doom(match, 0);
        doom(match, 2);
        run(match, 1);
        doom(match, 1); /* before he has heard that he is the last */
        run(match, FLIGHT + VERDICT_TICKS + COUNTDOWN_TICKS);
        assert_int_equal(match_standings(match)->wins[1], round);
    }
    assert_true(match_is_over(match));
    assert_int_equal(match_winner(match), 1);
    free(match);
}

TEST(a_dead_heat_goes_to_the_most_points)
{
    Match *match = begin(quiet_setup(3));
    match->seats[1].kitchen.tally.score = 1;
    for (int seat = 0; seat < 3; seat++) {
        doom(match, seat);
    }
    run(match, FLIGHT + 1);
    assert_int_equal(match_standings(match)->winner, 1);
    free(match);
}

TEST(nobody_waits_for_one_who_has_resigned_and_the_last_left_wins)
{
    Match *match = begin(quiet_setup(3));
    match_tick(match, 0, (Command){.type = COMMAND_RESIGN}, NULL);
    run(match, 10 * FLIGHT);
    assert_int_equal(match->seats[1].clock, COUNTDOWN_TICKS + 10 * FLIGHT);
    assert_false(match_is_over(match));
    match_tick(match, 2, (Command){.type = COMMAND_RESIGN}, NULL);
    run(match, FLIGHT + 1);
    assert_true(match_is_over(match));
    assert_int_equal(match_winner(match), 1);
    free(match);
}

TEST(a_seat_runs_one_flight_ahead_and_no_further)
{
    Match *match = begin(quiet_setup(2));
    while (match_can_tick(match, 0)) {
        match_tick(match, 0, NO_COMMAND, NULL);
    }
    assert_int_equal(match->seats[0].clock - match->seats[1].clock, FLIGHT);
    assert_int_equal(match_awaited(match, 0), 1 << 1);
    free(match);
}

/* Each seat is played at random by luck of its own, and ticked in an order that `shuffle` gives. */
static uint64_t hash_of_play(MatchSetup setup, uint64_t shuffle, int *sent)
{
    Match *match = begin(setup);
    Random order = random_seeded(shuffle, MAX_SEATS);
    Random hands[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        hands[seat] = random_seeded(setup.seed, seat);
    }
    while (!match_is_over(match)) {
        int seat = random_below(&order, setup.seat_count);
        for (int left = random_below(&order, 3 * FLIGHT); left > 0 && match_can_tick(match, seat);
             left--) {
            match_tick(match, seat, trial_random_command(&match->seats[seat].kitchen, &hands[seat]),
                       NULL);
        }
    }
    uint64_t hash = match_hash(match);
    *sent += match->seats[0].sent;
    free(match);
    return hash;
}

TEST(a_match_comes_out_the_same_in_whatever_order_its_seats_are_ticked)
{
    int sent = 0;
    for (int seed = 0; seed < 6; seed++) {
        MatchSetup setup = busy_setup(MIN_SEATS + seed % 3, (uint64_t)seed);
        assert_int_equal(hash_of_play(setup, 1, &sent), hash_of_play(setup, 2, &sent));
    }
    assert_true(sent > 50);
}

TEST(every_kitchen_has_the_same_first_board_and_customers_however_it_is_played)
{
    enum { CUSTOMERS = 8 };
    MatchSetup setup = busy_setup(2, 7);
    setup.kitchen.cookoff.rush_after = NEVER;
    Match *match = begin(setup);
    assert_memory_equal(match->seats[0].kitchen.worktop.board.of,
                        match->seats[1].kitchen.worktop.board.of, sizeof(Cells) * KIND_COUNT);
    int orders[2][CUSTOMERS] = {0};
    earn(match, 0, 3);
    while (match->seats[1].kitchen.door.admitted < CUSTOMERS) {
        run(match, 1);
        for (int seat = 0; seat < 2; seat++) {
            Kitchen *kitchen = &match->seats[seat].kitchen;
            const Zombie *zombie = &kitchen->lane.zombies[0];
            if (kitchen->lane.count > 0 && zombie->sent_by == 0 &&
                kitchen->door.admitted <= CUSTOMERS) {
                orders[seat][kitchen->door.admitted - 1] =
                    zombie->type * PART_COUNT + (int)zombie->order[0];
            }
            kitchen->lane.count = 0;
        }
    }
    assert_memory_equal(orders[0], orders[1], sizeof orders[0]);
    free(match);
}

TEST(big_dishes_and_fed_gate_crashers_spread_a_rumour_unless_the_chef_is_flustered)
{
    for (int flustered = 0; flustered <= 1; flustered++) {
        Trial trial = trial_start(quiet_setup(2).kitchen, 1);
        trial.kitchen.chef.flustered = flustered * NEVER;
        trial_stand(&trial, TRUCKER, 0, "B");
        trial_cook(&trial, KIND_BRAIN, HEARTY_SIZE);
        trial_until(&trial, EVENT_PAID);
        assert_int_equal(trial.kitchen.rivalry.rumour, flustered ? 0 : 40);
        trial_stand(&trial, TRUCKER, 0, "B")->sent_by = 2;
        trial_cook(&trial, KIND_BRAIN, CHAIN_MINIMUM);
        trial_until(&trial, EVENT_PAID);
        assert_int_equal(trial.kitchen.rivalry.sent, !flustered);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gate_crashers_fly_then_queue_then_come_in),
        cmocka_unit_test(a_gate_crasher_is_hungrier_for_each_who_queues_behind_him),
        cmocka_unit_test(what_a_chef_earns_first_cancels_his_own_queue),
        cmocka_unit_test(attacks_that_cross_cancel_however_far_apart_they_left),
        cmocka_unit_test(each_gate_crasher_who_is_cancelled_takes_one_of_the_other_side_with_him),
        cmocka_unit_test(rivals_take_turns_as_the_target_until_they_fall),
        cmocka_unit_test(the_last_to_fall_wins_the_round_and_two_rounds_win_the_match),
        cmocka_unit_test(a_dead_heat_goes_to_the_most_points),
        cmocka_unit_test(nobody_waits_for_one_who_has_resigned_and_the_last_left_wins),
        cmocka_unit_test(a_seat_runs_one_flight_ahead_and_no_further),
        cmocka_unit_test(a_match_comes_out_the_same_in_whatever_order_its_seats_are_ticked),
        cmocka_unit_test(every_kitchen_has_the_same_first_board_and_customers_however_it_is_played),
        cmocka_unit_test(
            big_dishes_and_fed_gate_crashers_spread_a_rumour_unless_the_chef_is_flustered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
