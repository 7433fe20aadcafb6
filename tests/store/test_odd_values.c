/* A profile that has been edited, or damaged, loses as little as it can. */
#include "base/numbers.h"
#include "profile/profile_file.h"
#include "profile/profile_schema.h"
#include "visits.h"

#include <stdlib.h>
#include <string.h>

#define SET_ASIDE "profile-damaged-1.json"
#define HEAD "{\"format\": \"zombie-chef profile\", \"version\": 2,\n"

/* One launch must tell of the cause and keep the file as it was, and the next must find no fault.
 */
static void assert_reported(LoadOutcome outcome, const char *cause)
{
    char *original = scratch_read(PROFILE_NAME);
    Visit visit;
    visit_open(&visit, ".", WORKER_INLINE);
    assert_int_equal(visit.report.outcome, outcome);
    assert_mentions(visit.report.causes[0].text, cause);
    assert_file_is(visit.report.set_aside, original);
    assert_true(visit_close(&visit));
    visit_again(&visit);
    assert_int_equal(visit.report.outcome, LOAD_FINE);
    assert_true(visit_close(&visit));
    free(original);
}

TEST(an_odd_value_is_mended_and_nothing_else_changes)
{
    static const struct {
        const char *place, *odd, *mended, *cause;
    } cases[] = {
        {"settings.speed", "40", "50", "settings.speed: must be a whole number from 50 to 100"},
        {"settings.speed", "'fast'", "100", "settings.speed: must be"},
        {"settings.music", "0", "true", "settings.music: must be true or false"},
        {"settings.window_width", "20000", "0", "settings.window_width: must be"},
        {"keys.pause", "-3", "0", "keys.pause: must be"},
        {"name", "'thirteen long'", "'thirteen lon'", "name: must be one line of up to 12"},
        {"arcade.money", "-1", "0", "arcade.money: must be"},
        {"arcade.money", "1e300", "9999999", "arcade.money: must be"},
        {"arcade.gear.grease", "4", "3", "gear.grease is 4, outside 0 to 3"},
        {"story.wallet.owned", "['barricade', 7]", "[]", "is not a weapon or a costume"},
        {"story.difficulty", "'brutal'", "'normal'", "story.difficulty: \"brutal\" is not one of"},
        {"story.nights.opening_night.stars", "2.4", "2", "opening_night.stars: must be"},
        {"scores.story.0.hash", "5", "'0000000000000000'", "scores.story[0].hash: must be"},
        {"puzzles", "[{'id': 'a', 'moves': 3}, {'id': 'a', 'moves': 2}, null]",
         "[{'id': 'a', 'moves': 2}]", "puzzles[1]: \"a\" is there twice"},
        {"suspended.story.speed", "900", "100", "suspended.story.speed: must be"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        save_full_profile();
        copy_file(PROFILE_NAME, "wanted.json");
        scratch_edit("wanted.json", cases[i].place, cases[i].mended);
        scratch_edit(PROFILE_NAME, cases[i].place, cases[i].odd);
        assert_reported(LOAD_REPAIRED, cases[i].cause);
        json_t *wanted = json_in("wanted.json");
        json_t *found = json_in(PROFILE_NAME);
        assert_file_has(PROFILE_NAME, cases[i].place, cases[i].mended);
        assert_true(json_equal(found, wanted));
        json_decref(found);
        json_decref(wanted);
    }
}

TEST(lists_are_put_in_order)
{
    save_full_profile();
    scratch_edit(PROFILE_NAME, "scores.arcade", "[{'points': 1}, {'points': 2}]");
    scratch_edit(PROFILE_NAME, "days", "[{'day': 6}, {'day': -1}, {'day': 5}]");
    assert_reported(LOAD_REPAIRED, "best first");
    assert_file_has(PROFILE_NAME, "scores.arcade.1.points", "1");
    assert_file_has(PROFILE_NAME, "days.1.day", "6");
}

TEST(what_the_parser_would_refuse_costs_only_that_value)
{
    static const char *const cases[][3] = {
        {HEAD "\"arcade\": {\"money\": 1, \"money\": 2}}", "line 2, column 30", "2"},
        {HEAD "\"arcade\": {\"money\": 99999999999999999999}}", "line 2", "9999999"},
        {HEAD "\"name\": \"A\\u0000\", \"arcade\": {\"money\": 3}}", "name: must be", "3"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(PROFILE_NAME, cases[i][0]);
        assert_reported(LOAD_REPAIRED, cases[i][1]);
        assert_file_has(PROFILE_NAME, "arcade.money", cases[i][2]);
    }
}

TEST(a_file_that_is_not_json_says_where_and_can_be_mended)
{
    static const char *const cases[][2] = {
        {HEAD "\"arcade\": {\"money\": 70,}}", "profile.json: line 2, column 24: not valid JSON"},
        {HEAD "\"name\": \"Zo\xeb\"}", "profile.json: line 2, column 12: not valid UTF-8"},
        {"\xff\xfe{", "profile.json: line 1, column 1: not valid UTF-8"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(PROFILE_NAME, cases[i][0]);
        assert_reported(i == 0 ? LOAD_FRESH_START : LOAD_RESTORED, cases[i][1]);
    }
    scratch_write(SET_ASIDE, HEAD "\"arcade\": {\"money\": 70}}");
    assert_true(os_replace(SET_ASIDE, PROFILE_NAME, &(Problem){""}));
    Visit visit;
    visit_open(&visit, ".", WORKER_INLINE);
    assert_int_equal(visit.report.outcome, LOAD_FINE);
    assert_int_equal(visit.profile.arcade.money, 70);
    assert_true(visit_close(&visit));
    assert_int_equal(money_in(BACKUP_NAME), 70);
}

TEST(an_unfinished_game_that_cannot_be_read_is_kept_as_it_was)
{
    static const char *const cases[][3] = {
        {"suspended.story.replay.rules", "99", "suspended.story.replay.rules: is 99"},
        {"suspended.story.replay.setup.fog", "1", "\"fog\" is not one of"},
        {"suspended.story.replay.checks.2", "2", "checks[2]"},
        {"suspended.story.replay.setup.mode", "'truck'", "suspended.story"},
        {"suspended.story", "{'speed': 900}", "suspended.story.replay: is missing"},
        {"suspended.story", "7", "suspended.story: must be an object"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        save_full_profile();
        scratch_edit(PROFILE_NAME, cases[i][0], cases[i][1]);
        assert_reported(LOAD_GAME_LEFT_OUT, cases[i][2]);
        assert_file_has(PROFILE_NAME, cases[i][0], cases[i][1]);
        assert_file_has(PROFILE_NAME, "suspended.arcade.banked", "5");
    }
}

TEST(the_game_that_takes_its_place_is_kept_in_its_turn)
{
    save_full_profile();
    scratch_edit(PROFILE_NAME, "suspended.truck", "7");
    Visit visit;
    visit_open(&visit, ".", WORKER_INLINE);
    Recording game = short_game(&visit.rulebook, 1);
    profile_suspend(&visit.profile, &game, 0, (Pace){.speed = 100});
    recording_free(&game);
    visit_leave(&visit);
    assert_file_has(SET_ASIDE, "suspended.truck", "7");
    scratch_edit(PROFILE_NAME, "suspended.truck.replay.rules", "99");
    assert_reported(LOAD_GAME_LEFT_OUT, "suspended.truck.replay.rules");
}

enum { PLACE_SIZE = 200 };

/* Walks down at random to a single value, but not into a recording. */
static void pick_place(json_t *json, Random *random, char place[PLACE_SIZE])
{
    place[0] = '\0';
    while (json_object_size(json) + json_array_size(json) > 0 && strstr(place, ".replay") == NULL) {
        int index = random_below(random, (int)(json_object_size(json) + json_array_size(json)));
        size_t used = strlen(place);
        const char *dot = used > 0 ? "." : "";
        if (json_is_array(json)) {
            snprintf(place + used, PLACE_SIZE - used, "%s%d", dot, index);
            json = json_array_get(json, index);
            continue;
        }
        void *member = json_object_iter(json);
        while (index-- > 0) {
            member = json_object_iter_next(json, member);
        }
        snprintf(place + used, PLACE_SIZE - used, "%s%s", dot, json_object_iter_key(member));
        json = json_object_iter_value(member);
    }
}

/* Cuts a place down to what may change with it: a value that an item is known by takes the list
 * with it, what is equipped or loaded takes the wallet, and a recording takes its game. */
static void widen(char *place)
{
    static const char *const links[] = {".points", ".day",      ".id",     ".replay",
                                        ".owned",  ".equipped", ".shells", ".capacity"};
    for (int i = 0; i < COUNT_OF(links); i++) {
        char *link = strstr(place, links[i]);
        if (link != NULL) {
            bool is_item = link[-1] >= '0' && link[-1] <= '9';
            bool is_gear = strstr(place, ".gear.") != NULL;
            *link = '\0';
            *(is_item || is_gear ? strrchr(place, '.') : link) = '\0';
        }
    }
}

static json_t *json_without(const char *path, const char *place)
{
    copy_file(path, "cut.json");
    scratch_edit("cut.json", place, "null");
    json_t *json = json_in("cut.json");
    json_object_del(json, "reported");
    return json;
}

static void load_and_save(const char *path, const Rulebook *rulebook)
{
    ProfileFile file;
    profile_file_read(&file, path, rulebook);
    assert_int_equal(file.finding, FOUND_PROFILE);
    json_t *json = profile_to_json(&file.profile, rulebook);
    assert_int_equal(json_dump_file(json, path, 0), 0);
    json_decref(json);
    profile_file_free(&file);
    profile_file_read(&file, path, rulebook);
    assert_int_equal(file.report.cause_count, 0);
    profile_file_free(&file);
}

TEST(any_one_odd_value_costs_only_that_value)
{
    static const char *const odd[] = {"-1",   "1e30", "0.5", "'x y'",
                                      "null", "true", "[1]", "{'a': 1}"};
    Rulebook rulebook;
    load_rulebook(&rulebook);
    save_full_profile();
    json_t *good = json_in(PROFILE_NAME);
    json_object_del(good, "format");
    json_object_del(good, "version");
    Random random = random_seeded(9, 0);
    for (int round = 0; round < 200; round++) {
        char place[PLACE_SIZE];
        const char *value = odd[random_below(&random, COUNT_OF(odd))];
        pick_place(good, &random, place);
        copy_file(PROFILE_NAME, "odd.json");
        scratch_edit("odd.json", place, value);
        load_and_save("odd.json", &rulebook);
        widen(place);
        json_t *before = json_without(PROFILE_NAME, place);
        json_t *after = json_without("odd.json", place);
        if (!json_equal(before, after)) {
            fail_msg("%s in %s cost something else", value, place);
        }
        json_decref(before);
        json_decref(after);
    }
    json_decref(good);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(an_odd_value_is_mended_and_nothing_else_changes),
        IN_SCRATCH(lists_are_put_in_order),
        IN_SCRATCH(what_the_parser_would_refuse_costs_only_that_value),
        IN_SCRATCH(a_file_that_is_not_json_says_where_and_can_be_mended),
        IN_SCRATCH(an_unfinished_game_that_cannot_be_read_is_kept_as_it_was),
        IN_SCRATCH(the_game_that_takes_its_place_is_kept_in_its_turn),
        IN_SCRATCH(any_one_odd_value_costs_only_that_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
