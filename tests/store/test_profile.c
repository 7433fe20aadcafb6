/* What a profile holds, and how it is written down. */
#include "base/numbers.h"
#include "scratch.h"
#include "store/saves.h"

static LoadOutcome load(Profile *profile, const Rulebook *rulebook, Problem *problem)
{
    LoadReport report;
    saves_close(saves_open(".", rulebook, WORKER_THREAD, profile, &report));
    *problem = report.causes[0];
    return report.outcome;
}

static void save(const Profile *profile, const Rulebook *rulebook)
{
    Profile old;
    Problem problem;
    Saves *saves = saves_open(".", rulebook, WORKER_THREAD, &old, &(LoadReport){0});
    saves_store(saves, profile);
    if (!saves_flush(saves, &problem)) {
        fail_msg("%s", problem.text);
    }
    saves_close(saves);
    profile_free(&old);
}

/* Something in every part. */
static Profile full_profile(const Rulebook *rulebook)
{
    Profile profile = profile_starting(rulebook);
    snprintf(profile.name, sizeof profile.name, "Zoë %%n \"Ω\"");
    profile.settings.of[SETTING_SPEED] = 70;
    profile.settings.of[SETTING_MUSIC] = 0;
    profile.settings.keys[10] = 41;
    profile.settings.buttons[3] = 7;
    profile.has_story = true;
    profile.story = story_starting(rulebook, DIFFICULTY_HARD);
    profile.story.nights[0] = (NightRecord){3, 120};
    profile.arcade.money = MAX_MONEY;
    for (int i = 0; i < rulebook->shop.count; i++) {
        shop_take(&rulebook->shop.items[i], &profile.arcade, &rulebook->tuning, ANY_NIGHT);
    }
    const Gear *gear = &profile.arcade.gear;
    Setup setups[] = {rulebook_arcade(rulebook, gear), rulebook_night(rulebook, 2, 0, gear)};
    for (int mode = 0; mode < COUNT_OF(setups); mode++) {
        Recording recording;
        Kitchen kitchen;
        record_game(&recording, &kitchen, &setups[mode], UINT64_MAX, 900);
        profile_suspend(&profile, &recording, 5, 80);
        recording_free(&recording);
        Score score = {.hash = kitchen_hash(&kitchen), .wave = 2};
        score.points = 500;
        score_table_enter(&profile.tables[mode], &score);
    }
    return profile;
}

static void save_full_profile(Rulebook *rulebook)
{
    load_rulebook(rulebook);
    Profile profile = full_profile(rulebook);
    save(&profile, rulebook);
    profile_free(&profile);
}

TEST(everything_comes_back_as_it_was)
{
    Rulebook rulebook;
    load_rulebook(&rulebook);
    Profile before = full_profile(&rulebook);
    Profile after;
    save(&before, &rulebook);
    assert_int_equal(load(&after, &rulebook, &(Problem){""}), LOAD_FINE);
    assert_string_equal(after.name, before.name);
    assert_memory_equal(&after.settings, &before.settings, sizeof(Settings));
    assert_true(after.has_story);
    assert_memory_equal(&after.story, &before.story, sizeof(Story));
    assert_memory_equal(&after.arcade, &before.arcade, sizeof(Wallet));
    for (int mode = 0; mode < COUNT_OF(after.tables); mode++) {
        const Score *was = &before.tables[mode].scores[0];
        const Score *is = &after.tables[mode].scores[0];
        assert_int_equal(after.tables[mode].count, before.tables[mode].count);
        assert_true(is->hash == was->hash && is->points == was->points && is->wave == was->wave);
        assert_string_equal(is->date, was->date);
    }
    const Suspended *game = &after.suspended[MODE_STORY];
    Kitchen kitchen;
    assert_true(game->present && game->banked == 5 && game->speed == 80);
    assert_true(recording_verify(&game->recording, &kitchen, &(Problem){""}));
    assert_true(kitchen_hash(&kitchen) == before.suspended[MODE_STORY].recording.final_hash);
    profile_free(&before);
    profile_free(&after);
}

TEST(whatever_is_left_out_starts_afresh)
{
    Rulebook rulebook;
    load_rulebook(&rulebook);
    scratch_write("profile.json", "\xef\xbb\xbf{\"format\": \"zombie-chef profile\",\r\n"
                                  "\"version\": 1.0, \"settings\": {\"speed\": 60.0}}");
    Profile profile;
    Profile fresh = profile_starting(&rulebook);
    fresh.settings.of[SETTING_SPEED] = 60;
    assert_int_equal(load(&profile, &rulebook, &(Problem){""}), LOAD_FINE);
    assert_memory_equal(&profile.settings, &fresh.settings, sizeof(Settings));
    assert_memory_equal(&profile.arcade, &fresh.arcade, sizeof(Wallet));
    assert_false(profile.has_story || profile.suspended[MODE_ARCADE].present);
}

TEST(progress_follows_names_when_the_content_changes)
{
    Rulebook rulebook;
    save_full_profile(&rulebook);
    Night first = rulebook.nights[0];
    rulebook.nights[0] = rulebook.nights[1];
    rulebook.nights[1] = first;
    scratch_edit("profile.json", "arcade",
                 "{'gear': {'shells': 99}, 'owned': ['revolver'], 'equipped': ['revolver']}");
    Profile profile;
    assert_int_equal(load(&profile, &rulebook, &(Problem){""}), LOAD_FINE);
    assert_int_equal(profile.story.nights[1].best_take, 120);
    const WeaponSpec *weapon = gear_weapon(&profile.arcade.gear, &rulebook.tuning);
    assert_string_equal(weapon->id, "revolver");
    assert_int_equal(profile.arcade.gear.of[GEAR_SHELLS], weapon->capacity);
    profile_free(&profile);
}

TEST(nonsense_is_named_and_costs_as_little_as_it_can)
{
    static const struct {
        const char *place, *value, *cause;
        LoadOutcome state;
    } cases[] = {
        {"arcade.money", "-1", "arcade.money: must be a whole number from 0", LOAD_RESTORED},
        {"arcade.owned", "['laser']", "arcade.owned[0]: \"laser\" is not one of", LOAD_RESTORED},
        {"arcade.owned", "['barricade']", "is not a weapon or a costume", LOAD_RESTORED},
        {"arcade.owned", "[]", "is equipped but not owned", LOAD_RESTORED},
        {"arcade.gear.grease", "4", "gear.grease is 4, outside 0 to 3", LOAD_RESTORED},
        {"story.nights.999", "{'stars': 1}", "story.nights: \"999\" is not one of", LOAD_RESTORED},
        {"scores.arcade", "[{'points': 1}, {'points': 2}]", "best first", LOAD_RESTORED},
        {"settings.speed", "0", "settings.speed: must be", LOAD_RESTORED},
        {"name", "'thirteen long'", "name: must be one line of up to 12", LOAD_RESTORED},
        {"version", "0", "version: is 0", LOAD_RESTORED},
        {"suspended.story.replay.rules", "0", "suspended.story.replay.rules", LOAD_GAME_LEFT_OUT},
        {"suspended.story.replay.checks.2", "2", "checks[2]", LOAD_GAME_LEFT_OUT},
        {"suspended.story.replay.setup.night", "999", "night: must be", LOAD_GAME_LEFT_OUT},
        {"suspended.story", "7", "suspended.story: must be an object", LOAD_GAME_LEFT_OUT},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rulebook rulebook;
        save_full_profile(&rulebook);
        scratch_edit("profile.json", cases[i].place, cases[i].value);
        Profile profile;
        Problem problem;
        assert_int_equal(load(&profile, &rulebook, &problem), cases[i].state);
        assert_mentions(problem.text, cases[i].cause);
        assert_int_equal(profile.story.nights[0].stars, 3);
        assert_true(profile.suspended[MODE_ARCADE].present);
        assert_int_equal(profile.suspended[MODE_STORY].present, cases[i].state == LOAD_RESTORED);
        profile_free(&profile);
        assert_int_equal(remove("profile-damaged-1.json"), 0);
        assert_int_equal(load(&profile, &rulebook, &problem), LOAD_FINE);
        profile_free(&profile);
    }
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
    profile_suspend(&profile, recording, 9, 100);
    assert_true(recording_verify(recording, &(Kitchen){0}, &(Problem){""}));
    profile_free(&profile);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(everything_comes_back_as_it_was),
        IN_SCRATCH(whatever_is_left_out_starts_afresh),
        IN_SCRATCH(progress_follows_names_when_the_content_changes),
        IN_SCRATCH(nonsense_is_named_and_costs_as_little_as_it_can),
        IN_SCRATCH(the_best_ten_are_kept_in_order),
        IN_SCRATCH(a_game_can_be_suspended_over_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
