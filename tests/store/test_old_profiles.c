/* What 1.0.0 wrote opens whole, today and after the changes that are likely to come. */
#include "base/numbers.h"
#include "base/words.h"
#include "migrations/migrations.h"
#include "profile/profile_schema.h"
#include "schema/salvage.h"
#include "support/verifying.h"
#include "visits.h"

#include <stdlib.h>
#include <string.h>

#define RELEASE TEST_CORPUS "/1.0.0"
#define FIRST_VERSION "profile-version-1.json"

typedef void Check(json_t *expected_games);

static void for_each_profile(Check *check)
{
    json_t *expected = json_in(RELEASE "/expected.json");
    json_t *profiles = json_object_get(expected, "profiles");
    assert_true(json_object_size(profiles) >= 4);
    for (void *at = json_object_iter(profiles); at != NULL;
         at = json_object_iter_next(profiles, at)) {
        char path[PATH_SIZE];
        snprintf(path, sizeof path, RELEASE "/profiles/%s/profile.json", json_object_iter_key(at));
        remove(FIRST_VERSION);
        copy_file(path, "original.json");
        copy_file(path, PROFILE_NAME);
        copy_file(path, BACKUP_NAME);
        check(json_object_get(json_object_iter_value(at), "suspended"));
    }
    json_decref(expected);
}

static int number_in(json_t *object, const char *place)
{
    return (int)json_integer_value(json_at(object, place));
}

static void assert_games_resume(const Profile *profile, json_t *expected_games)
{
    for (int mode = 0; mode < SOLO_MODE_COUNT; mode++) {
        json_t *expected = json_object_get(expected_games, SOLO_MODE_NAMES[mode]);
        const Suspended *game = &profile->suspended[mode];
        assert_int_equal(game->present, expected != NULL);
        if (expected != NULL) {
            Kitchen kitchen;
            assert_true(recording_verify(&game->recording, &kitchen, &(Problem){""}));
            assert_int_equal(kitchen.outcome, OUTCOME_PLAYING);
            assert_int_equal(kitchen.tick, number_in(expected, "ticks"));
            assert_int_equal(kitchen.tally.score, number_in(expected, "score"));
            assert_int_equal(kitchen.tally.money, number_in(expected, "money"));
        }
    }
}

/* Every value of `old` is still in `now`, but for those that have a new form. */
static void assert_holds(json_t *now, json_t *old, const char *name) // NOLINT(misc-no-recursion)
{
    if (strcmp(name, "version") == 0 || strcmp(name, "replay") == 0 || json_is_null(old)) {
        return;
    }
    for (void *at = json_object_iter(old); at != NULL; at = json_object_iter_next(old, at)) {
        const char *key = json_object_iter_key(at);
        const char *stage = json_object_get(now, "night") != NULL ? "night.number" : "wave";
        assert_holds(json_at(now, strcmp(key, "stage") == 0 ? stage : key),
                     json_object_iter_value(at), key);
    }
    for (size_t i = 0; i < json_array_size(old); i++) {
        assert_holds(json_array_get(now, i), json_array_get(old, i), name);
    }
    if (!json_is_object(old) && !json_is_array(old) && !json_equal(now, old)) {
        fail_msg("%s was %s", name, json_dumps(old, JSON_ENCODE_ANY));
    }
}

static void visit_quietly(Visit *visit, json_t *expected_games)
{
    visit_again(visit);
    assert_string_equal(visit->report.causes[0].text, "");
    assert_games_resume(&visit->profile, expected_games);
}

/* With the game's own content, nothing that 1.0.0 wrote has been lost. */
static void assert_whole(json_t *expected_games)
{
    Visit visit;
    load_rulebook(&visit.rulebook);
    visit_quietly(&visit, expected_games);
    visit_leave(&visit);
    json_t *old = json_in("original.json");
    json_t *now = json_in(PROFILE_NAME);
    assert_int_equal(number_in(now, "version"), PROFILE_VERSION);
    json_t *scores = json_object_get(old, "scores");
    json_object_set(scores, "single_nights", json_object_get(scores, "story"));
    json_object_del(scores, "story");
    assert_holds(now, old, "");
    json_decref(old);
    json_decref(now);
    char *original = scratch_read("original.json");
    assert_file_is(FIRST_VERSION, original);
    free(original);
}

static void open_twice(json_t *expected_games)
{
    assert_whole(expected_games);
    assert_whole(expected_games);
}

TEST(each_opens_whole_and_its_old_file_is_kept)
{
    for_each_profile(open_twice);
}

static void open_with_other_nights(json_t *expected_games)
{
    Visit visit;
    load_rulebook(&visit.rulebook);
    Night *nights = visit.rulebook.nights;
    Night first = nights[0];
    nights[0] = nights[1];
    nights[1] = first;
    snprintf(nights[2].id, ID_SIZE, "encore");
    snprintf(nights[rulebook_find_night(&visit.rulebook, "special_delivery") - 1].id, ID_SIZE,
             "gala");
    visit_quietly(&visit, expected_games);
    json_t *old = json_in("original.json");
    const Story *story = &visit.profile.story;
    assert_int_equal(story->nights[1].best_take,
                     number_in(old, "story.nights.opening_night.best_take"));
    assert_int_equal(story->nights[2].stars, 0);
    assert_true(story_nights_won(story) >= number_in(old, "career.nights"));
    json_decref(old);
    visit_leave(&visit);
    assert_whole(expected_games);
}

TEST(nights_can_be_reordered_and_replaced)
{
    for_each_profile(open_with_other_nights);
}

static void open_without_the_weapons_and_costumes(json_t *expected_games)
{
    Visit visit;
    load_rulebook(&visit.rulebook);
    Shop *shop = &visit.rulebook.shop;
    int kept = 0;
    for (int i = 0; i < shop->count; i++) {
        Item item = shop->items[i];
        shop->items[kept] = item;
        kept += item.choice == 0;
    }
    shop->count = kept;
    visit.rulebook.tuning.weapon_count = 1;
    visit_quietly(&visit, expected_games);
    assert_int_equal(visit.profile.story.wallet.gear.of[GEAR_WEAPON], 0);
    visit_leave(&visit);

    /* Shells that the first weapon couldn't hold are spare until the next game loads them. */
    load_rulebook(&visit.rulebook);
    visit_again(&visit);
    wallet_load_spares(&visit.profile.story.wallet, &visit.rulebook.tuning);
    wallet_load_spares(&visit.profile.arcade, &visit.rulebook.tuning);
    visit_leave(&visit);
    assert_whole(expected_games);
}

TEST(items_that_leave_the_shop_are_still_owned_when_they_return)
{
    for_each_profile(open_without_the_weapons_and_costumes);
}

static void rename_arcade(json_t *document)
{
    json_object_set(document, "purse", json_object_get(document, "arcade"));
    json_object_del(document, "arcade");
}

/* The next version, in which Arcade's wallet has another name. */
static Profile read_as_the_next_version(const char *path, const Rulebook *rulebook)
{
    static Migration *const steps[PROFILE_VERSION] = {migrate_profile_from_1, rename_arcade};
    Field members[MAX_NAMES] = {0};
    for (int i = 0; PROFILE.inner[i].name != NULL; i++) {
        members[i] = PROFILE.inner[i];
        members[i].high += members[i].type == &FIELD_VERSION;
        members[i].name = strcmp(members[i].name, "arcade") == 0 ? "purse" : members[i].name;
    }
    Field table = {.size = sizeof(Profile), AS_OBJECT(members)};
    json_t *old = json_in(path);
    json_t *next = migrate(old, steps, PROFILE_VERSION + 1);
    Profile profile;
    Problem problem;
    if (!schema_read(&table, next, &profile, rulebook, &problem)) {
        fail_msg("%s", problem.text);
    }
    json_decref(next);
    json_decref(old);
    return profile;
}

static void open_through_a_further_step(json_t *expected_games)
{
    Visit visit;
    visit_open(&visit, ".", WORKER_INLINE);
    saves_store(visit.saves, &visit.profile);
    static const char *const versions[] = {"original.json", PROFILE_NAME};
    for (int i = 0; i < COUNT_OF(versions); i++) {
        Profile next = read_as_the_next_version(versions[i], &visit.rulebook);
        assert_true(profile_same_progress(&next, &visit.profile, &visit.rulebook));
        assert_games_resume(&next, expected_games);
        profile_free(&next);
    }
    visit_leave(&visit);
}

TEST(a_further_migration_follows_on)
{
    for_each_profile(open_through_a_further_step);
}

TEST(scores_and_the_story_gain_what_the_first_version_lacked)
{
    copy_file(RELEASE "/profiles/mid-story/profile.json", PROFILE_NAME);
    scratch_edit(PROFILE_NAME, "scores.arcade.1.name", "''");
    save_money(1);
    assert_file_has(PROFILE_NAME, "story.furthest", "13");
    assert_file_has(PROFILE_NAME, "scores.single_nights.0.night",
                    "{'id': 'all_you_can_eat', 'number': 6}");
    assert_file_has(PROFILE_NAME, "scores.arcade.0.needs_name", "false");
    assert_file_has(PROFILE_NAME, "scores.arcade.1.needs_name", "true");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(each_opens_whole_and_its_old_file_is_kept),
        IN_SCRATCH(nights_can_be_reordered_and_replaced),
        IN_SCRATCH(items_that_leave_the_shop_are_still_owned_when_they_return),
        IN_SCRATCH(a_further_migration_follows_on),
        IN_SCRATCH(scores_and_the_story_gain_what_the_first_version_lacked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
