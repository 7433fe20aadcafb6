/* What each release wrote opens whole, today and after the changes that are likely to come. */
#include "base/numbers.h"
#include "base/words.h"
#include "corpus.h"
#include "migrations/migrations.h"
#include "profile/profile_schema.h"
#include "schema/salvage.h"
#include "support/verifying.h"
#include "visits.h"

#include <stdlib.h>
#include <string.h>

#define ORIGINAL "original.json"

static void remove_file(const char *folder, const char *name, void *context)
{
    (void)folder;
    (void)context;
    os_remove(name);
}

static void install(const char *folder)
{
    char path[PATH_SIZE];
    each_name(".", ".json", remove_file, NULL);
    snprintf(path, sizeof path, "%s/" PROFILE_NAME, folder);
    copy_file(path, ORIGINAL);
    copy_file(path, PROFILE_NAME);
    copy_file(path, BACKUP_NAME);
}

static int number_in(json_t *object, const char *place)
{
    return (int)json_integer_value(json_at(object, place));
}

static void assert_games_resume(const Profile *profile, json_t *expected)
{
    for (int mode = 0; mode < SOLO_MODE_COUNT; mode++) {
        json_t *left =
            json_object_get(json_object_get(expected, "suspended"), SOLO_MODE_NAMES[mode]);
        const Suspended *game = &profile->suspended[mode];
        assert_int_equal(game->present, left != NULL);
        if (left != NULL) {
            Kitchen kitchen;
            assert_true(recording_verify(&game->recording, &kitchen, &(Problem){""}));
            assert_int_equal(kitchen.outcome, OUTCOME_PLAYING);
            assert_int_equal(kitchen.tick, number_in(left, "ticks"));
            assert_int_equal(kitchen.tally.score, number_in(left, "score"));
            assert_int_equal(kitchen.tally.money, number_in(left, "money"));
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

static void visit_quietly(Visit *visit, json_t *expected)
{
    visit_again(visit);
    assert_string_equal(visit->report.causes[0].text, "");
    assert_games_resume(&visit->profile, expected);
}

static void assert_older_file_is_kept(int version)
{
    char name[KEPT_NAME_SIZE];
    snprintf(name, sizeof name, "profile-version-%d.json", version);
    if (version == PROFILE_VERSION) {
        assert_int_equal(os_path_kind(name), PATH_MISSING);
        return;
    }
    char *original = scratch_read(ORIGINAL);
    assert_file_is(name, original);
    free(original);
}

/* With the game's own content, nothing that the release wrote has been lost. */
static void assert_whole(json_t *expected)
{
    Visit visit;
    load_rulebook(&visit.rulebook);
    visit_quietly(&visit, expected);
    visit_leave(&visit);
    json_t *old = json_in(ORIGINAL);
    json_t *now = json_in(PROFILE_NAME);
    assert_int_equal(number_in(now, "version"), PROFILE_VERSION);
    assert_older_file_is_kept(number_in(old, "version"));
    if (number_in(old, "version") == 1) {
        json_t *scores = json_object_get(old, "scores");
        json_object_set(scores, "single_nights", json_object_get(scores, "story"));
        json_object_del(scores, "story");
    }
    assert_holds(now, old, "");
    json_decref(old);
    json_decref(now);
}

static void open_twice(const char *folder, json_t *expected)
{
    install(folder);
    assert_whole(expected);
    assert_whole(expected);
}

TEST(each_opens_whole_and_its_old_file_is_kept)
{
    corpus_each_data_folder(open_twice);
}

static void open_with_other_nights(const char *folder, json_t *expected)
{
    install(folder);
    Visit visit;
    load_rulebook(&visit.rulebook);
    Night *nights = visit.rulebook.nights;
    Night first = nights[0];
    nights[0] = nights[1];
    nights[1] = first;
    snprintf(nights[2].id, ID_SIZE, "encore");
    snprintf(nights[rulebook_find_night(&visit.rulebook, "special_delivery") - 1].id, ID_SIZE,
             "gala");
    visit_quietly(&visit, expected);
    json_t *old = json_in(ORIGINAL);
    const Story *story = &visit.profile.story;
    assert_int_equal(story->nights[1].best_take,
                     number_in(old, "story.nights.opening_night.best_take"));
    assert_int_equal(story->nights[2].stars, 0);
    assert_true(story_nights_won(story) >= number_in(old, "career.nights"));
    json_decref(old);
    visit_leave(&visit);
    assert_whole(expected);
}

TEST(nights_can_be_reordered_and_replaced)
{
    corpus_each_data_folder(open_with_other_nights);
}

static void open_without_the_weapons_and_costumes(const char *folder, json_t *expected)
{
    install(folder);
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
    visit_quietly(&visit, expected);
    assert_int_equal(visit.profile.story.wallet.gear.of[GEAR_WEAPON], 0);
    visit_leave(&visit);

    /* Shells that the first weapon couldn't hold are spare until the next game loads them. */
    load_rulebook(&visit.rulebook);
    visit_again(&visit);
    wallet_load_spares(&visit.profile.story.wallet, &visit.rulebook.tuning);
    wallet_load_spares(&visit.profile.arcade, &visit.rulebook.tuning);
    visit_leave(&visit);
    assert_whole(expected);
}

TEST(items_that_leave_the_shop_are_still_owned_when_they_return)
{
    corpus_each_data_folder(open_without_the_weapons_and_costumes);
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

static void open_through_a_further_step(const char *folder, json_t *expected)
{
    install(folder);
    Visit visit;
    visit_open(&visit, ".", WORKER_INLINE);
    saves_store(visit.saves, &visit.profile);
    static const char *const versions[] = {ORIGINAL, PROFILE_NAME};
    for (int i = 0; i < COUNT_OF(versions); i++) {
        Profile next = read_as_the_next_version(versions[i], &visit.rulebook);
        assert_true(profile_same_progress(&next, &visit.profile, &visit.rulebook));
        assert_games_resume(&next, expected);
        profile_free(&next);
    }
    visit_leave(&visit);
}

TEST(a_further_migration_follows_on)
{
    corpus_each_data_folder(open_through_a_further_step);
}

TEST(scores_and_the_story_gain_what_the_first_version_lacked)
{
    copy_file(TEST_CORPUS "/1.0.0/profiles/mid-story/profile.json", PROFILE_NAME);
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
