/* A bout: any mix of cooks plays one match, which its file plays again. */
#include "store/scratch.h"
#include "support/testing.h"

#include "base/memory.h"
#include "play/bout.h"
#include "store/replay_file.h"

#include <stdlib.h>

static MatchSetup setup_for(int seats, uint64_t seed)
{
    Rulebook *rulebook = memory_new(sizeof *rulebook);
    load_rulebook(rulebook);
    MatchSetup setup = {.kitchen = rulebook_cookoff(rulebook), .seat_count = seats, .seed = seed};
    free(rulebook);
    for (int seat = 0; seat < seats; seat++) {
        setup.entrants[seat] =
            (Entrant){.handicap = seat, .chef_costume = seat, .boss = NO_TYPE, .name = "Zoë %s"};
    }
    return setup;
}

static Bout *played_by_bots(int seats, uint64_t seed)
{
    MatchSetup setup = setup_for(seats, seed);
    Bout *bout = bout_new(&setup);
    for (int seat = 0; seat < seats; seat++) {
        bout_seat_bot(bout, seat, bout_bot(&setup, seat, BOT_HASTY));
    }
    while (!bout_is_over(bout)) {
        bout_step(bout, NULL);
    }
    bout_seal(bout);
    return bout;
}

static Foul foul_in(const MatchRecording *recording)
{
    Problem problem;
    Bout *replay = bout_of_replay(recording);
    bool good = bout_verify(replay, &problem);
    Foul foul = replay->foul;
    assert_int_equal(good, foul == FOUL_NONE);
    bout_free(replay);
    return foul;
}

TEST(a_match_plays_again_from_its_file)
{
    Problem problem;
    const char *path = "match.json";
    Bout *bout = played_by_bots(MAX_SEATS, UINT64_MAX);
    assert_true(match_file_save(&bout->recording, path, &problem));
    ReplayFile loaded;
    assert_true(replay_file_load(&loaded, path, &problem));
    assert_true(loaded.is_match);
    assert_string_equal(loaded.match.setup.entrants[1].name, "Zoë %s");
    assert_int_equal(foul_in(&loaded.match), FOUL_NONE);
    replay_file_free(&loaded);
    bout_free(bout);
}

TEST(a_changed_or_impossible_move_is_a_foul)
{
    Bout *bout = played_by_bots(2, 1);
    Command *command = &bout->recording.tracks[1].commands[5].command;
    *command = (Command){COMMAND_SWAP, 1, 2};
    assert_int_equal(foul_in(&bout->recording), FOUL_DRIFT);
    *command = (Command){COMMAND_EQUIP, GEAR_SHELLS, 2};
    assert_int_equal(foul_in(&bout->recording), FOUL_IMPOSSIBLE_MOVE);
    bout_free(bout);
}

/* Gives a track the next tick of another, as the network would. */
static void feed(Track *track, const Track *whole)
{
    if (track->ticks < whole->ticks) {
        track_add_tick(track, track_command_at(whole, track->ticks));
        if (track_needs_check(track)) {
            track_add_check(track, whole->checks[track->check_count]);
        }
    }
}

static Command replay_seat_zero(void *self, int seat)
{
    Bout *const *bouts = self;
    return track_command_at(&bouts[0]->recording.tracks[seat], bouts[1]->match.seats[seat].clock);
}

TEST(a_player_a_bot_and_a_late_track_play_the_match_that_three_bots_did)
{
    Bout *bouts[2] = {played_by_bots(3, 2)};
    Bout *mixed = bouts[1] = bout_new(&bouts[0]->match.setup);
    int lag = mixed->match.setup.kitchen.cookoff.flight - 1;
    bout_seat_player(mixed, 0);
    bout_seat_bot(mixed, 1, bout_bot(&mixed->match.setup, 1, BOT_HASTY));
    for (int step = 0; !bout_is_over(mixed); step++) {
        if (step > lag) {
            feed(&mixed->recording.tracks[2], &bouts[0]->recording.tracks[2]);
        }
        bout_step(mixed, &(Spectator){.self = bouts, .command = replay_seat_zero});
        assert_true(mixed->match.seats[0].clock > step || match_seat_is_done(&mixed->match, 0));
    }
    assert_int_equal(mixed->foul, FOUL_NONE);
    assert_int_equal(match_hash(&mixed->match), bouts[0]->recording.final_hash);
    bout_free(bouts[0]);
    bout_free(mixed);
}

TEST(a_silent_seat_holds_the_match_up_until_it_is_resigned)
{
    for (int heard = CHECK_INTERVAL - 2; heard <= CHECK_INTERVAL; heard++) {
        Bout *whole = played_by_bots(2, 3);
        Bout *bout = bout_new(&whole->match.setup);
        bout_seat_player(bout, 0);
        for (int step = 0; step < 4 * CHECK_INTERVAL; step++) {
            if (step < heard) {
                feed(&bout->recording.tracks[1], &whole->recording.tracks[1]);
            }
            bout_step(bout, NULL);
        }
        assert_int_equal(bout_awaited(bout), 1 << 1);
        bout_resign(bout, 1);
        bout_step(bout, NULL);
        assert_int_equal(match_winner(&bout->match), 0);
        bout_seal(bout);
        assert_int_equal(foul_in(&bout->recording), FOUL_NONE);
        bout_free(bout);
        bout_free(whole);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_match_plays_again_from_its_file),
        cmocka_unit_test(a_changed_or_impossible_move_is_a_foul),
        cmocka_unit_test(a_player_a_bot_and_a_late_track_play_the_match_that_three_bots_did),
        cmocka_unit_test(a_silent_seat_holds_the_match_up_until_it_is_resigned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
