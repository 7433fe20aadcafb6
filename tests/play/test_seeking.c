/* A seek leaves a replay as playing it from the start does, whatever it stood at before. */
#include "store/scratch.h"
#include "support/testing.h"

#include "base/memory.h"
#include "play/bot_list.h"
#include "play/replay.h"

#include <stdlib.h>

enum { SEEDS = 4, SEEKS = 60, MINUTE = 60 * TICKS_PER_SECOND };

static int open_rulebook(void **state)
{
    *state = memory_new(sizeof(Rulebook));
    load_rulebook(*state);
    return 0;
}

static int close_rulebook(void **state)
{
    free(*state);
    return 0;
}

static uint64_t bout_state(const Bout *bout)
{
    return match_hash(&bout->match) + bout->foul;
}

static uint64_t state_of(const Replay *replay)
{
    return replay->bout != NULL ? bout_state(replay->bout) : kitchen_hash(&replay->kitchen);
}

/* The state at each tick, made with no snapshots. The caller frees it. */
static uint64_t *play_from_the_start(const Replay *replay)
{
    uint64_t *states = memory_new((replay->ticks + 1) * sizeof *states);
    if (replay->bout != NULL) {
        Bout *bout = bout_of_replay(&replay->bout->recording);
        for (int tick = 0; tick <= replay->ticks; tick++) {
            bout_catch_up(bout, tick, NULL);
            states[tick] = bout_state(bout);
        }
        bout_free(bout);
        return states;
    }
    Kitchen kitchen;
    kitchen_start(&kitchen, &replay->game.setup, replay->game.seed);
    for (int tick = 0; tick <= replay->ticks; tick++) {
        states[tick] = kitchen_hash(&kitchen);
        kitchen_tick(&kitchen, track_command_at(&replay->game.track, tick), NULL);
    }
    return states;
}

/* Anywhere, or close to a snapshot, to either end or to where it stands. */
static int draw_tick(const Replay *replay, Random *random)
{
    const Snapshots *snapshots = &replay->snapshots;
    const int places[] = {random_below(random, replay->ticks + 1),
                          random_below(random, snapshots->count + 1) * snapshots->gap, 0,
                          replay->ticks, replay->tick};
    return places[random_below(random, COUNT_OF(places))] + random_between(random, -2, 2);
}

/* Frees the replay. */
static void assert_seeks_truly(Replay *replay, uint64_t seed)
{
    Random random = random_seeded(seed, 0);
    uint64_t *states = play_from_the_start(replay);
    assert_int_equal(state_of(replay), states[0]);
    for (int i = 0; i < SEEKS; i++) {
        int tick = draw_tick(replay, &random);
        replay_seek(replay, tick);
        if (random_chance(&random, 50)) {
            replay_step(replay, NULL);
            tick = max_int(tick, 0) + 1;
        }
        assert_int_equal(replay->tick, clamp_int(tick, 0, replay->ticks));
        assert_int_equal(state_of(replay), states[replay->tick]);
    }
    free(states);
    replay_free(replay);
}

static Recording record_bot(const Setup *setup, BotKind kind, uint64_t seed, int ticks)
{
    Recording recording;
    Kitchen kitchen;
    Bot bot = bot_start(kind, seed);
    recording_start(&recording, &kitchen, setup, seed);
    while (kitchen.outcome == OUTCOME_PLAYING && kitchen.tick < ticks) {
        recording_tick(&recording, &kitchen, bot_think(&bot, &kitchen), NULL);
    }
    recording_seal(&recording, &kitchen);
    return recording;
}

static Bout *record_match(const Rulebook *rulebook, const char *names, uint64_t seed, int ticks)
{
    BotList bots = {0};
    assert_true(bot_list_read(names, MIN_SEATS, MAX_SEATS, &bots, &(Problem){""}));
    Bout *bout = bot_list_bout(&bots, rulebook, seed);
    for (int tick = 0; tick < ticks && !bout_is_over(bout); tick++) {
        bout_step(bout, NULL);
    }
    return bout;
}

static void in_a_game(void **state)
{
    const int lengths[SEEDS] = {0, MINUTE, MINUTE + 1, LONGEST_RECORDING};
    for (int seed = 0; seed < SEEDS; seed++) {
        Setup setup = rulebook_daily(*state, seed);
        Recording recording = record_bot(&setup, BOT_REGULAR, seed, lengths[seed]);
        Replay *replay = replay_of_game(&recording);
        assert_false(replay->differs);
        assert_int_equal(replay->ticks, recording.track.ticks);
        assert_seeks_truly(replay, seed);
        recording_free(&recording);
    }
}

static void in_a_game_that_differs_up_to_where_it_does(void **state)
{
    Setup setup = rulebook_daily(*state, 1);
    Recording recording = record_bot(&setup, BOT_EXPERT, 1, MINUTE);
    for (int check = recording.track.check_count - 1; check >= 0; check -= 15) {
        recording.track.checks[check]++;
        Replay *replay = replay_of_game(&recording);
        assert_false(replay_is_watchable(replay, &(Problem){""}));
        assert_int_equal(replay->ticks, check * CHECK_INTERVAL);
        assert_seeks_truly(replay, check);
    }
    recording_free(&recording);
}

static void in_a_match_that_is_finished_left_or_cut_short(void **state)
{
    const char *const tables[SEEDS] = {"idle,novice", "hasty,idle,novice",
                                       "expert,hasty,regular,planner", "expert,regular"};
    for (int seed = 0; seed < SEEDS; seed++) {
        Bout *bout = record_match(*state, tables[seed], seed, seed == 0 ? LONGEST_MATCH : MINUTE);
        if (seed == 1) {
            bout_resign(bout, 0);
            for (int tick = 0; tick < MINUTE; tick++) {
                bout_step(bout, NULL);
            }
        }
        bout_seal(bout);
        Replay *replay = replay_of_match(&bout->recording);
        assert_false(replay->differs);
        assert_int_equal(replay->ticks, match_recording_ticks(&bout->recording));
        assert_seeks_truly(replay, seed);
        bout_free(bout);
    }
}

static void in_a_match_with_a_foul_at_or_between_snapshots(void **state)
{
    Bout *bout = record_match(*state, "expert,hasty,regular", 1, MINUTE / 2);
    Track *track = &bout->recording.tracks[1];
    bout_seal(bout);
    track->commands[track->command_count - 1].command = (Command){.type = COMMAND_EQUIP};
    assert_seeks_truly(replay_of_match(&bout->recording), 1);
    for (int check = 25; check >= 0; check -= 5) {
        track->checks[check]++;
        Replay *replay = replay_of_match(&bout->recording);
        assert_true(replay->differs && replay_is_watchable(replay, &(Problem){""}));
        assert_seeks_truly(replay, check);
    }
    bout_free(bout);
}

static void the_snapshots_of_the_longest_game_keep_to_their_budget_and_reach_its_end(void **state)
{
    const Rulebook *rulebook = *state;
    Gear gear = gear_starting(&rulebook->tuning);
    Setup setup = rulebook_arcade(rulebook, &gear);
    setup.tuning.lane.first_arrival = 2 * LONGEST_RECORDING;
    Recording recording = record_bot(&setup, BOT_IDLE, 1, LONGEST_RECORDING);
    Replay *replay = replay_of_game(&recording);
    const Snapshots *snapshots = &replay->snapshots;
    assert_true(snapshots->count * snapshots->state_size <= SNAPSHOT_BUDGET);
    assert_true(snapshots->gap <= MINUTE && snapshots->count * snapshots->gap > LONGEST_RECORDING);
    replay_seek(replay, LONGEST_RECORDING);
    assert_int_equal(state_of(replay), recording.final_hash);
    replay_free(replay);
    recording_free(&recording);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_game),
        cmocka_unit_test(in_a_game_that_differs_up_to_where_it_does),
        cmocka_unit_test(in_a_match_that_is_finished_left_or_cut_short),
        cmocka_unit_test(in_a_match_with_a_foul_at_or_between_snapshots),
        cmocka_unit_test(the_snapshots_of_the_longest_game_keep_to_their_budget_and_reach_its_end),
    };
    return cmocka_run_group_tests(tests, open_rulebook, close_rulebook);
}
