/* What a profile holds, and how it is written down. */
#include "base/memory.h"
#include "base/numbers.h"
#include "profile/profile_schema.h"
#include "support/verifying.h"
#include "visits.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

static void assert_same_scores(const ScoreTable *is, const ScoreTable *was)
{
    assert_int_equal(is->count, was->count);
    for (int i = 0; i < is->count; i++) {
        const Score *a = &is->scores[i];
        const Score *b = &was->scores[i];
        assert_true(a->hash == b->hash && a->points == b->points && a->wave == b->wave);
        assert_string_equal(a->date, b->date);
        assert_string_equal(a->night.id, b->night.id);
    }
}

/* Opens the working folder, and checks that it holds the full profile with nothing to report. */
static void assert_loads_in_full(void)
{
    Visit visit;
    visit_open(&visit, ".", WORKER_INLINE);
    Profile before = full_profile(&visit.rulebook);
    const Profile *after = &visit.profile;
    assert_int_equal(visit.report.outcome, LOAD_FINE);
    assert_string_equal(after->name, before.name);
    assert_memory_equal(&after->settings, &before.settings, sizeof(Settings));
    assert_memory_equal(&after->story, &before.story, sizeof(Story));
    assert_memory_equal(&after->arcade, &before.arcade, sizeof(Wallet));
    assert_memory_equal(&after->career, &before.career, sizeof(Career));
    assert_int_equal(records_puzzle_moves(&after->records, "first"), 2);
    assert_int_equal(records_streak(&after->records, 102), 2);
    for (int mode = 0; mode < SOLO_MODE_COUNT; mode++) {
        assert_same_scores(&after->tables[mode], &before.tables[mode]);
    }
    const Suspended *game = &after->suspended[MODE_STORY];
    assert_true(game->present && game->banked == 5 && game->pace.speed == 80);
    assert_true(recording_verify(&game->recording, &(Kitchen){0}, &(Problem){""}));
    assert_true(profile_same_progress(after, &before, &visit.rulebook));
    profile_free(&before);
    visit_leave(&visit);
}

TEST(everything_comes_back_as_it_was)
{
    save_full_profile();
    assert_loads_in_full();
}

TEST(a_file_from_an_ordinary_editor_reads_as_a_clean_one)
{
    save_full_profile();
    scratch_edit(PROFILE_NAME, "version", "2.0");
    scratch_edit(PROFILE_NAME, "settings.speed", "70.0");
    scratch_edit(PROFILE_NAME, "suspended.story.replay.ticks", "9e2");
    json_t *json = json_in(PROFILE_NAME);
    char *text = json_dumps(json, JSON_INDENT(4) | JSON_SORT_KEYS | JSON_ENSURE_ASCII);
    FILE *file = fopen(PROFILE_NAME, "wb");
    fputs("\xef\xbb\xbf", file);
    for (const char *at = text; *at != '\0'; at++) {
        fprintf(file, "%s%c", *at == '\n' ? "\r" : "", *at);
    }
    fclose(file);
    free(text);
    json_decref(json);
    assert_loads_in_full();
    assert_int_equal(os_path_kind("profile-damaged-1.json"), PATH_MISSING);
}

TEST(whatever_is_left_out_starts_afresh)
{
    scratch_write(PROFILE_NAME, "{\"format\": \"zombie-chef profile\", \"version\": 2}");
    Visit visit;
    visit_open(&visit, ".", WORKER_INLINE);
    Profile fresh = profile_starting(&visit.rulebook);
    assert_int_equal(visit.report.outcome, LOAD_FINE);
    assert_memory_equal(&visit.profile.settings, &fresh.settings, sizeof(Settings));
    assert_true(profile_same_progress(&visit.profile, &fresh, &visit.rulebook));
    visit_leave(&visit);
}

TEST(unknown_names_and_ids_are_carried_along_and_mentioned_once)
{
    static const struct {
        const char *place, *value;
        LoadOutcome outcome;
    } cases[] = {
        {"pets", "[{'cat': 1.5}]", LOAD_UNKNOWN_NAMES},
        {"settings.vsync", "true", LOAD_UNKNOWN_NAMES},
        {"story.nights.opening_night.best_score", "900", LOAD_UNKNOWN_NAMES},
        {"story.wallet.coupons", "2", LOAD_UNKNOWN_NAMES},
        {"scores.arcade.1.pace", "'calm'", LOAD_UNKNOWN_NAMES},
        {"days.1.weather", "'fog'", LOAD_UNKNOWN_NAMES},
        {"suspended.story.note", "'later'", LOAD_UNKNOWN_NAMES},
        {"story.nights.encore", "{'stars': 1}", LOAD_FINE},
        {"story.wallet.owned", "['revolver', 'laser']", LOAD_FINE},
        {"arcade.gear.moat", "2", LOAD_FINE},
        {"career.luck", "1", LOAD_FINE},
        {"scores.picnic", "[{'points': 1}]", LOAD_FINE},
        {"suspended.picnic", "{'banked': 1}", LOAD_FINE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        save_full_profile();
        scratch_edit(PROFILE_NAME, cases[i].place, cases[i].value);
        for (int launch = 0; launch < 2; launch++) {
            Visit visit;
            visit_open(&visit, ".", WORKER_INLINE);
            assert_int_equal(visit.report.outcome, launch == 0 ? cases[i].outcome : LOAD_FINE);
            visit.profile.arcade.money = launch;
            visit_leave(&visit);
            assert_file_has(PROFILE_NAME, cases[i].place, cases[i].value);
        }
    }
    assert_int_equal(os_path_kind("profile-damaged-1.json"), PATH_MISSING);
}

TEST(what_is_carried_moves_and_goes_with_what_holds_it)
{
    save_full_profile();
    scratch_edit(PROFILE_NAME, "scores.arcade.0.pace", "'calm'");
    scratch_edit(PROFILE_NAME, "story.nights.encore", "{'stars': 1}");
    Visit visit;
    visit_open(&visit, ".", WORKER_INLINE);
    score_table_enter(&visit.profile.tables[MODE_ARCADE], &(Score){.points = 9000});
    profile_begin_story(&visit.profile, &visit.rulebook, DIFFICULTY_EASY);
    visit_leave(&visit);
    assert_file_has(PROFILE_NAME, "scores.arcade.1.pace", "'calm'");
    json_t *json = json_in(PROFILE_NAME);
    assert_null(json_at(json, "scores.arcade.0.pace"));
    assert_null(json_at(json, "story.nights.encore"));
    json_decref(json);
}

TEST(a_century_of_days_and_thousands_of_puzzles_are_all_kept)
{
    enum { DAYS = 36525, PUZZLES = 2000 };
    Visit visit;
    visit_open(&visit, ".", WORKER_INLINE);
    Records *records = &visit.profile.records;
    for (int day = 1; day <= DAYS; day++) {
        records_enter_day(records, (DayRecord){.day = day, .points = MAX_SCORE});
    }
    for (int i = 0; i < PUZZLES; i++) {
        char id[ID_SIZE];
        snprintf(id, sizeof id, "puzzle_%d", i);
        records_enter_puzzle(records, id, 1);
    }
    visit_leave(&visit);
    visit_again(&visit);
    assert_int_equal(visit.report.outcome, LOAD_FINE);
    assert_int_equal(records_streak(records, DAYS), DAYS);
    assert_int_equal(records->puzzle_count, PUZZLES);
    assert_true(visit_close(&visit));
}

TEST(there_is_room_for_the_longest_and_busiest_game_in_every_mode)
{
    Visit visit;
    visit_open(&visit, ".", WORKER_INLINE);
    Recording game = {.setup = rulebook_truck(&visit.rulebook),
                      .rules = RULES_VERSION,
                      .track.ticks = LONGEST_RECORDING,
                      .track.command_count = LONGEST_RECORDING,
                      .track.check_count = LONGEST_RECORDING / CHECK_INTERVAL + 1};
    game.track.commands = memory_new(game.track.command_count * sizeof *game.track.commands);
    game.track.checks = memory_new(game.track.check_count * sizeof *game.track.checks);
    for (int tick = 0; tick < game.track.ticks; tick++) {
        game.track.commands[tick] = (TimedCommand){tick, {COMMAND_SWAP, INT_MAX, INT_MAX}};
    }
    assert_true(profile_suspend(&visit.profile, &game, 0, (Pace){.speed = 100}));
    recording_free(&game);
    visit_leave(&visit);
    struct stat status;
    assert_int_equal(stat(PROFILE_NAME, &status), 0);
    assert_true(status.st_size * SOLO_MODE_COUNT < PROFILE_FILE_LIMIT);
}

TEST(the_best_ten_are_kept_in_order)
{
    ScoreTable table = {0};
    assert_int_equal(score_table_enter(&table, &(Score){.points = 0}), -1);
    for (int i = 1; i <= SCORES_KEPT; i++) {
        assert_int_equal(score_table_enter(&table, &(Score){.points = 10 * i}), 0);
    }
    assert_int_equal(score_table_enter(&table, &(Score){.points = 10}), -1);
    assert_int_equal(score_table_enter(&table, &(Score){.points = 90, .fed = 1}), 2);
    assert_int_equal(table.count, SCORES_KEPT);
    assert_true(table.scores[2].fed == 1 && table.scores[3].points == 80);
    assert_int_equal(table.scores[SCORES_KEPT - 1].points, 20);
}

TEST(a_game_can_be_suspended_over_itself)
{
    Rulebook rulebook;
    load_rulebook(&rulebook);
    Profile profile = full_profile(&rulebook);
    const Recording *recording = &profile.suspended[MODE_ARCADE].recording;
    profile_suspend(&profile, recording, 9, (Pace){.speed = 100});
    assert_true(recording_verify(recording, &(Kitchen){0}, &(Problem){""}));
    profile_free(&profile);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(everything_comes_back_as_it_was),
        IN_SCRATCH(a_file_from_an_ordinary_editor_reads_as_a_clean_one),
        IN_SCRATCH(whatever_is_left_out_starts_afresh),
        IN_SCRATCH(unknown_names_and_ids_are_carried_along_and_mentioned_once),
        IN_SCRATCH(what_is_carried_moves_and_goes_with_what_holds_it),
        IN_SCRATCH(a_century_of_days_and_thousands_of_puzzles_are_all_kept),
        IN_SCRATCH(there_is_room_for_the_longest_and_busiest_game_in_every_mode),
        IN_SCRATCH(the_best_ten_are_kept_in_order),
        IN_SCRATCH(a_game_can_be_suspended_over_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
