/* Matches over a simulated link: bad weather, absences, stalling and fouls. */
#include "fixture.h"

#include "play/replay.h"
#include "protocol/exchange.h"
#include "protocol/timing.h"
#include "store/replay_file.h"
#include "trial_match.h"

typedef struct Table {
    World *world;
    Machine *at[MAX_SEATS];
    int seats;
} Table;

/* A machine for each seat, some seconds into the cooking. */
static Table sit_down(int seats)
{
    Table table = {.world = small_world(), .seats = seats};
    for (int seat = 0; seat < seats; seat++) {
        table.at[seat] = arrive(table.world, "TABLE234", seats, (uint32_t)seat);
    }
    world_run(table.world, 5);
    assert_int_equal(table.at[0]->status->stage, ONLINE_PLAYING);
    return table;
}

static const Match *match_at(const Table *table, int machine)
{
    return &table->at[machine]->status->bout->match;
}

/* Plays on. Those from `first` up must agree, with only the seats before them resigned. */
static void finish(Table *table, int first)
{
    assert_true(world_finish(table->world));
    for (int seat = 0; seat < table->seats; seat++) {
        assert_int_equal(match_at(table, first)->seats[seat].resigned, seat < first);
        if (seat >= first) {
            assert_int_equal(table->at[seat]->status->stage, ONLINE_GATHERING);
            assert_true(match_hash(match_at(table, seat)) == match_hash(match_at(table, first)));
        }
    }
    world_free(table->world);
}

TEST(a_fair_link_stalls_no_frame_and_a_foul_one_changes_no_result)
{
    for (uint64_t seed = 0; seed < 2; seed++) {
        Verdict fair = trial_match(kitchen(), (Weather){150, 60, 2}, seed);
        assert_true(fair.agreed);
        assert_int_equal(fair.stalls, 0);
        assert_true(trial_match(kitchen(), (Weather){300, 100, 10}, seed + 2).agreed);
    }
}

TEST(a_rematch_is_a_new_match)
{
    Table table = sit_down(2);
    const Bout *first = table.at[0]->status->bout;
    table.at[0]->matches_wanted = table.at[1]->matches_wanted = 2;
    assert_true(world_finish(table.world));
    assert_int_equal(table.at[1]->status->matches, 2);
    assert_true(bout_is_over(first));
    assert_true(first->match.setup.seed != match_at(&table, 0)->setup.seed);
    finish(&table, 0);
}

TEST(a_player_who_is_back_in_time_plays_on)
{
    for (int frozen = 0; frozen < 2; frozen++) {
        Table table = sit_down(2);
        *(frozen ? &table.at[0]->frozen : &table.at[0]->cut) = true;
        world_run(table.world, 3);
        const OnlineStatus *waiting = table.at[1]->status;
        assert_int_equal(table.at[0]->status->reconnecting, !frozen);
        assert_int_equal(waiting->awaited, 1);
        assert_in_range(waiting->seconds_left, 18, 19);
        assert_true(waiting->roster.seats[0].away);
        world_run(table.world, 16 + frozen);
        table.at[0]->frozen = table.at[0]->cut = false;
        world_run(table.world, 4);
        assert_int_equal(waiting->awaited, 0);
        assert_false(waiting->roster.seats[0].away);
        finish(&table, 0);
    }
}

TEST(a_player_who_hears_but_is_not_heard_is_told_and_calls_again)
{
    Table table = sit_down(2);
    table.at[0]->muted = true;
    world_run(table.world, 3);
    assert_true(table.at[0]->status->reconnecting);
    assert_in_range(table.at[0]->status->seconds_left, 19, 20);
    table.at[0]->muted = false;
    world_run(table.world, 2);
    assert_false(table.at[0]->status->reconnecting);
    finish(&table, 0);
}

TEST(a_player_who_stays_away_forfeits_and_is_told)
{
    Table table = sit_down(3);
    table.at[0]->frozen = true;
    world_run(table.world, 20);
    assert_false(match_at(&table, 1)->seats[0].resigned);
    world_run(table.world, 3);
    assert_true(match_at(&table, 1)->seats[0].resigned);
    table.at[0]->frozen = false;
    world_run(table.world, 4);
    assert_int_equal(table.at[0]->status->ending, ENDING_FORFEITED);
    finish(&table, 1);
}

TEST(when_everyone_is_cut_off_each_loses_the_host_and_the_room_closes)
{
    Table table = sit_down(2);
    table.at[0]->cut = table.at[1]->cut = true;
    world_run(table.world, 23);
    assert_int_equal(table.at[0]->status->ending, ENDING_HOST_LOST);
    assert_int_equal(hall_room_count(world_hall(table.world)), 0);
    world_free(table.world);
}

TEST(a_stranger_cannot_take_the_seat_of_one_who_is_away)
{
    Table table = sit_down(2);
    table.at[0]->cut = true;
    world_run(table.world, 8);
    assert_int_equal(arrive(table.world, "TABLE234", 2, 0)->status->ending, ENDING_ROOM_FULL);
    world_free(table.world);
}

TEST(stalling_again_and_again_or_running_slowly_uses_up_the_allowance)
{
    for (int slow = 0; slow < 2; slow++) {
        Table table = sit_down(2);
        for (int second = 0; second < 70; second++) {
            table.at[0]->speed = slow ? 40 : second % 10 == 0 ? 100 : 0;
            world_run(table.world, 1);
        }
        assert_int_equal(table.at[0]->status->ending, ENDING_FORFEITED);
        assert_in_range(table.at[1]->stalls, 28 * TICKS_PER_SECOND, 35 * TICKS_PER_SECOND);
        finish(&table, 1);
    }
}

TEST(racing_ahead_neither_hurries_a_rival_nor_gets_him_charged)
{
    Table table = sit_down(2);
    int start = match_at(&table, 1)->seats[1].clock;
    table.at[0]->speed = 400;
    for (int second = 0; second < 60; second++) {
        world_run(table.world, 1);
        assert_int_equal(table.at[0]->status->awaited, 0);
    }
    assert_in_range(match_at(&table, 1)->seats[1].clock - start, 60 * TICKS_PER_SECOND,
                    62 * TICKS_PER_SECOND);
    finish(&table, 0);
}

/* For some seconds, plays the first machine's host: one who talks on every beat, names nobody as
 * awaited and never settles. If he drips, each packet has one tick of the second seat's track. */
static void withhold(Table *table, int seconds, bool drips)
{
    table->at[0]->deceived = true;
    for (int beat = 0; beat < seconds * SECOND / BEAT; beat++) {
        Packet packet = {PACKET_TRACKS, .tracks = {.match = 1}};
        Exchange exchange = {.told = drips ? 1 << 1 : 0};
        exchange.acknowledged[1] = table->at[0]->status->bout->recording.tracks[1].ticks;
        exchange_tell(&exchange, table->at[1]->status->bout, &packet.tracks);
        Stretch *stretch = &packet.tracks.stretches[0];
        stretch->ticks = 1;
        stretch->command_count = stretch->command_count > 0 && stretch->commands[0].tick == 0;
        machine_tell(table->at[0], &packet);
        for (int frame = 0; frame < TICKS_PER_SECOND * BEAT / SECOND; frame++) {
            world_step(table->world);
        }
    }
}

TEST(a_host_who_talks_but_keeps_tracks_back_is_shown_and_then_left)
{
    for (int drips = 0; drips < 2; drips++) {
        Table table = sit_down(2);
        const OnlineStatus *status = table.at[0]->status;
        withhold(&table, 3, drips);
        assert_int_equal(status->awaited, 1 << 1);
        assert_in_range(status->seconds_left, 21, 23);
        withhold(&table, drips ? 36 : 20, drips);
        assert_int_equal(status->awaited, 1 << 1);
        assert_in_range(status->seconds_left, 1, 3);
        withhold(&table, 3, drips);
        assert_int_equal(status->ending, ENDING_HOST_LOST);
        world_free(table.world);
    }
}

TEST(a_host_who_never_agrees_that_the_match_is_over_is_left)
{
    Table table = sit_down(2);
    const OnlineStatus *status = table.at[0]->status;
    bout_resign(status->bout, 0);
    bout_resign(status->bout, 1);
    withhold(&table, 22, false);
    assert_true(bout_is_over(status->bout));
    assert_int_equal(status->stage, ONLINE_PLAYING);
    withhold(&table, 3, false);
    assert_int_equal(status->ending, ENDING_HOST_LOST);
    world_free(table.world);
}

TEST(leaving_resigns_with_no_wait)
{
    Table table = sit_down(2);
    machine_leave(table.at[0]);
    world_run(table.world, 2);
    assert_int_equal(match_winner(match_at(&table, 1)), 1);
    assert_int_equal(table.at[1]->stalls, 0);
    finish(&table, 1);
}

static Command resign_on_a_second(void *self, int seat)
{
    const Machine *machine = self;
    bool now =
        machine->status->bout->match.seats[seat].clock % CHECK_INTERVAL == CHECK_INTERVAL - 1;
    return (Command){.type = now ? COMMAND_RESIGN : COMMAND_NONE};
}

TEST(a_resignation_on_a_whole_second_has_its_check)
{
    Table table = sit_down(2);
    Bout *bout = table.at[0]->status->bout;
    bout->cooks[0] = COOK_PLAYER;
    table.at[0]->spectator = (Spectator){table.at[0], .command = resign_on_a_second};
    world_run(table.world, 3);
    assert_false(track_needs_check(&bout->recording.tracks[0]));
    assert_int_equal(table.at[0]->status->stage, ONLINE_GATHERING);
    finish(&table, 1);
}

static Command press_everything(void *self, int seat)
{
    const Machine *machine = self;
    return (Command){COMMAND_HOLD, .a = machine->status->bout->match.seats[seat].clock};
}

TEST(a_command_on_every_tick_stalls_nobody)
{
    Table table = sit_down(2);
    table.at[0]->status->bout->cooks[0] = COOK_PLAYER;
    table.at[0]->spectator = (Spectator){table.at[0], .command = press_everything};
    world_run(table.world, 20);
    assert_int_equal(table.at[0]->stalls + table.at[1]->stalls, 0);
    finish(&table, 0);
}

/* Everyone is told who it was, and an honest machine's replay shows it. */
static void assert_foul(Table *table, Ending ending, Foul foul)
{
    world_run(table->world, 3);
    for (int seat = 0; seat < table->seats; seat++) {
        assert_int_equal(table->at[seat]->status->ending, ending);
        assert_int_equal(table->at[seat]->status->bout->foul_seat, 1);
    }
    Problem problem;
    bout_seal(table->at[0]->status->bout);
    assert_true(match_file_save(&table->at[0]->status->bout->recording, "foul.json", &problem));
    Replay *replay = replay_open("foul.json", &problem);
    assert_non_null(replay);
    assert_true(replay->differs);
    replay_seek(replay, replay->ticks);
    assert_int_equal(replay->bout->foul, foul);
    assert_int_equal(replay->bout->foul_seat, 1);
    replay_free(replay);
    world_free(table->world);
}

TEST(a_kitchen_that_drifts_ends_the_match)
{
    Table table = sit_down(3);
    table.at[1]->status->bout->match.seats[1].kitchen.rivalry.rumour += 1;
    assert_foul(&table, ENDING_DRIFT, FOUL_DRIFT);
}

static void send_command(Machine *machine, int seat, Command command)
{
    Packet packet = {PACKET_TRACKS, .tracks = {.match = 1, .stretch_count = 1}};
    Stretch *stretch = &packet.tracks.stretches[0];
    int ticks = machine->status->bout->recording.tracks[seat].ticks;
    *stretch = (Stretch){seat, ticks, 1, {{0, command}}, .command_count = 1};
    send_packet(machine, &packet);
}

TEST(an_impossible_move_ends_the_match)
{
    Table table = sit_down(3);
    table.at[1]->speed = 0;
    for (int frame = 0; frame < TICKS_PER_SECOND / 3; frame++) {
        world_step(table.world);
    }
    send_command(table.at[1], 1, (Command){COMMAND_EQUIP, GEAR_BARRICADE, 3});
    assert_foul(&table, ENDING_IMPOSSIBLE_MOVE, FOUL_IMPOSSIBLE_MOVE);
}

TEST(nobody_can_move_for_a_rival)
{
    Table table = sit_down(2);
    send_command(table.at[0], 1, (Command){.type = COMMAND_RESIGN});
    world_run(table.world, 1);
    assert_int_equal(table.at[0]->status->ending, ENDING_BAD_TRAFFIC);
    finish(&table, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fair_link_stalls_no_frame_and_a_foul_one_changes_no_result),
        cmocka_unit_test(a_rematch_is_a_new_match),
        cmocka_unit_test(a_player_who_is_back_in_time_plays_on),
        cmocka_unit_test(a_player_who_hears_but_is_not_heard_is_told_and_calls_again),
        cmocka_unit_test(a_player_who_stays_away_forfeits_and_is_told),
        cmocka_unit_test(when_everyone_is_cut_off_each_loses_the_host_and_the_room_closes),
        cmocka_unit_test(a_stranger_cannot_take_the_seat_of_one_who_is_away),
        cmocka_unit_test(stalling_again_and_again_or_running_slowly_uses_up_the_allowance),
        cmocka_unit_test(racing_ahead_neither_hurries_a_rival_nor_gets_him_charged),
        cmocka_unit_test(a_host_who_talks_but_keeps_tracks_back_is_shown_and_then_left),
        cmocka_unit_test(a_host_who_never_agrees_that_the_match_is_over_is_left),
        cmocka_unit_test(leaving_resigns_with_no_wait),
        cmocka_unit_test(a_resignation_on_a_whole_second_has_its_check),
        cmocka_unit_test(a_command_on_every_tick_stalls_nobody),
        IN_SCRATCH(a_kitchen_that_drifts_ends_the_match),
        IN_SCRATCH(an_impossible_move_ends_the_match),
        cmocka_unit_test(nobody_can_move_for_a_rival),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
