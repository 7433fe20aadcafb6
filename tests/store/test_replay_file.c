#include "base/numbers.h"
#include "scratch.h"
#include "store/replay_file.h"
#include "support/verifying.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Setup arcade_setup(void)
{
    Rulebook rulebook;
    load_rulebook(&rulebook);
    Gear gear = gear_starting(&rulebook.tuning);
    return rulebook_arcade(&rulebook, &gear);
}

/* Saves and frees a recording, and checks that the file plays to the same end. */
static void assert_replays(Recording *recording)
{
    ReplayFile loaded;
    Kitchen kitchen;
    Problem problem;
    if (!replay_file_save(recording, "game.json", &problem) ||
        !replay_file_load(&loaded, "game.json", &problem)) {
        fail_msg("%s", problem.text);
        return;
    }
    assert_true(recording_verify(&loaded.game, &kitchen, &problem));
    assert_true(kitchen_hash(&kitchen) == recording->final_hash);
    replay_file_free(&loaded);
    recording_free(recording);
}

static void write_game(const Setup *setup, uint64_t seed, int ticks)
{
    Recording recording;
    record_game(&recording, &(Kitchen){0}, setup, seed, ticks);
    assert_replays(&recording);
}

/* The problem with game.json. `loads` says whether it should only show in play. */
static Problem refusal(bool loads)
{
    ReplayFile recording;
    Problem problem;
    assert_int_equal(replay_file_load(&recording, "game.json", &problem), loads);
    assert_false(loads && recording_verify(&recording.game, &(Kitchen){0}, &problem));
    replay_file_free(&recording);
    return problem;
}

TEST(seeds_at_the_edges_replay_exactly)
{
    const uint64_t seeds[] = {0, UINT64_C(1) << 32, UINT64_C(1) << 63, UINT64_MAX};
    Setup setup = arcade_setup();
    for (int i = 0; i < COUNT_OF(seeds); i++) {
        write_game(&setup, seeds[i], LONGEST_RECORDING);
    }
    write_game(&setup, 1, 0);
}

TEST(every_night_replays_on_every_difficulty_with_any_gear)
{
    Rulebook rulebook;
    load_rulebook(&rulebook);
    Random random = random_seeded(1, 0);
    for (int game = 0; game < rulebook.night_count * DIFFICULTY_COUNT; game++) {
        Gear gear = {0};
        for (int slot = 0; slot < GEAR_COUNT; slot++) {
            gear.of[slot] = random_between(&random, 0, gear_limit(&gear, &rulebook.tuning, slot));
        }
        Setup setup =
            rulebook_night(&rulebook, game / DIFFICULTY_COUNT + 1, game % DIFFICULTY_COUNT, &gear);
        write_game(&setup, game, 300);
    }
}

TEST(any_command_is_written_down_exactly)
{
    const int values[] = {0, 10, -1, INT_MIN, INT_MAX};
    Setup setup = arcade_setup();
    Recording recording;
    Kitchen kitchen;
    recording_start(&recording, &kitchen, &setup, 1);
    for (int i = 0; i < 25 * COMMAND_TYPE_COUNT; i++) {
        Command command = {(i / 25 + 1) % COMMAND_TYPE_COUNT, values[i % 5], values[i / 5 % 5]};
        recording_tick(&recording, &kitchen, command, NULL);
    }
    recording_seal(&recording, &kitchen);
    assert_replays(&recording);
}

TEST(an_altered_replay_is_refused_with_its_cause)
{
    static const struct {
        const char *place, *value, *cause;
        bool loads;
    } cases[] = {
        {"format", "'zombie-chef profile'", "format: must be \"zombie-chef replay\"", false},
        {"format", NULL, "format: is missing", false},
        {"version", "99", "version: is 99, but this version of the game reads only", false},
        {"version", "'1'", "version: must be a number", false},
        {"rules", "0", "rules: must be", false},
        {"rules", "99", "rules: is 99, but", false},
        {"note", "1", "\"note\" is not one of", false},
        {"seed", "7", "seed: must be", false},
        {"ticks", "1000000000", "ticks: must be a whole number from 0 to 864000", false},
        {"ticks", "1000", "checks: must be a list of 17 hashes", false},
        {"checks.3", NULL, "checks: must be a list of 16 hashes", false},
        {"checks.3", "'xyz'", "checks[3]: must be", false},
        {"commands", "{}", "commands: must be a list", false},
        {"commands", "['5 dance']", "commands[0]: \"dance\" is not one of", false},
        {"commands", "['5 none']", "commands[0]: \"none\" is not one of", false},
        {"commands", "['5 swap 1 2 3']", "commands[0]: must be a tick", false},
        {"commands", "['-5 fire']", "commands[0]: must be a tick", false},
        {"commands", "[5]", "commands[0]: must be a tick", false},
        {"commands", "['5 fire', '5 fire']", "commands[1]: tick 5 is out of order", false},
        {"commands", "['910 fire']", "commands[0]: tick 910 is past the end", false},
        {"setup.night", "999", "setup.night: must be", false},
        {"setup.mode", "'story'", "setup: a game of the story needs its night's id", false},
        {"setup.gear.chef_costume", "'clown'", "\"clown\" is not one of", false},
        {"commands", "['5 boost tilt sideways']", "\"sideways\" is not one of", false},
        {"commands", "['5 swap one two']", "\"one\" is not a whole number", false},
        {"setup.gear.weapon", "9", "setup: gear.weapon is 9", false},
        {"setup.zombies.0.crossing", "0", "setup.zombies[0].crossing: must be", false},
        {"seed", "'8'", "differs at tick 0", true},
        {"setup.gear.tip_jar", "1", "differs at tick 0", true},
        {"setup.tuning.serving.chain_points", "199", "differs at tick 0", true},
        {"setup.weapons.1.id", "'pistol'", "differs at tick 0", true},
        {"commands.0", "'0 release'", "first differs at tick 60 ", true},
        {"commands", "[]", "first differs at tick", true},
        {"checks.3", "'1'", "first differs at tick 180 ", true},
        {"hash", "'1'", "first differs at tick 910 ", true},
        {"ticks", "911", "first differs at tick 911 ", true},
    };
    Setup setup = arcade_setup();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_game(&setup, 7, 910);
        scratch_edit("game.json", cases[i].place, cases[i].value);
        Problem problem = refusal(cases[i].loads);
        assert_mentions(problem.text, cases[i].cause);
    }
}

TEST(no_digit_can_change_unnoticed)
{
    Setup setup = arcade_setup();
    write_game(&setup, 7, 400);
    char *text = scratch_read("game.json");
    for (char *at = strpbrk(text, "0123456789"); at != NULL; at = strpbrk(at + 1, "0123456789")) {
        char digit = *at;
        *at = (char)('0' + (digit - '0' + 5) % 10);
        scratch_write("game.json", text);
        *at = digit;
        ReplayFile recording;
        Problem problem;
        assert_false(replay_file_load(&recording, "game.json", &problem) &&
                     recording_verify(&recording.game, &(Kitchen){0}, &problem));
        replay_file_free(&recording);
    }
    free(text);
}

TEST(a_file_cut_short_or_too_large_is_refused)
{
    Setup setup = arcade_setup();
    write_game(&setup, 7, 100);
    assert_int_equal(truncate("game.json", 900), 0);
    Problem problem = refusal(false);
    assert_mentions(problem.text, "not valid JSON");
    assert_int_equal(truncate("game.json", REPLAY_FILE_LIMIT + 1), 0);
    problem = refusal(false);
    assert_mentions(problem.text, "over the limit of 8 MiB");
}

TEST(a_heap_of_objects_is_refused_before_it_is_parsed)
{
    static char text[300000];
    for (size_t i = 0; i < sizeof text; i++) {
        text[i] = "{},"[i % 3];
    }
    text[0] = '[';
    scratch_write_bytes("game.json", text, sizeof text);
    Problem problem = refusal(false);
    assert_mentions(problem.text, "over the limit of 65536 JSON objects");
}

TEST(a_failed_save_leaves_what_was_there)
{
    Setup setup = arcade_setup();
    Recording recording;
    Problem problem;
    record_game(&recording, &(Kitchen){0}, &setup, 1, 10);
    scratch_write("old.json", "old");
    make_folders("folder.json");
    assert_false(replay_file_save(&recording, "folder.json", &problem));
    assert_mentions(problem.text, "not an ordinary file");
    assert_false(replay_file_save(&recording, "nowhere/game.json", &problem));
    assert_mentions(problem.text, "No such file");
    recording.track.ticks = LONGEST_RECORDING + 1;
    assert_false(replay_file_save(&recording, "old.json", &problem));
    assert_mentions(problem.text, "over the limit");
    assert_file_is("old.json", "old");
    recording_free(&recording);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(seeds_at_the_edges_replay_exactly),
        IN_SCRATCH(every_night_replays_on_every_difficulty_with_any_gear),
        IN_SCRATCH(any_command_is_written_down_exactly),
        IN_SCRATCH(an_altered_replay_is_refused_with_its_cause),
        IN_SCRATCH(no_digit_can_change_unnoticed),
        IN_SCRATCH(a_file_cut_short_or_too_large_is_refused),
        IN_SCRATCH(a_heap_of_objects_is_refused_before_it_is_parsed),
        IN_SCRATCH(a_failed_save_leaves_what_was_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
