#include "base/numbers.h"
#include "scratch.h"
#include "store/content.h"
#include "store/schema.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const FILES[] = {
    "data/tuning.json", "data/zombies.json", "data/weapons.json",  "data/arcade.json",
    "data/nights.json", "data/shop.json",    "data/specials.json", "data/achievements.json"};

static void copy_content(void)
{
    copy_files(TEST_ASSETS "/data", ".json", "data");
}

static void assert_loads(Rulebook *rulebook)
{
    Problem problem;
    if (!content_load_rulebook(rulebook, ".", &problem)) {
        fail_msg("%s", problem.text);
    }
}

static void assert_refused(const char *file, const char *cause)
{
    Rulebook rulebook;
    Problem problem;
    if (content_load_rulebook(&rulebook, ".", &problem)) {
        fail_msg("loaded in spite of: %s", cause);
    }
    assert_mentions(problem.text, file);
    assert_mentions(problem.text, cause);
}

TEST(a_file_saved_on_windows_loads_the_same)
{
    copy_content();
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        char *text = scratch_read(FILES[i]);
        FILE *file = fopen(FILES[i], "wb");
        fputs("\xef\xbb\xbf", file);
        for (const char *at = text; *at != '\0'; at++) {
            fprintf(file, "%s%c", *at == '\n' ? "\r" : "", *at);
        }
        fclose(file);
        free(text);
    }
    Rulebook clean;
    Rulebook typed;
    load_rulebook(&clean);
    assert_loads(&typed);
    assert_memory_equal(&typed, &clean, sizeof clean);
}

TEST(a_night_needs_only_what_is_unusual)
{
    copy_content();
    scratch_edit("data/nights.json", "nights.0.shift",
                 "{'customers': 3, 'cast': {'granny': 1}, 'gap': [1, 2.5], 'pantry': {'eye': 0, "
                 "'shell': 14}}");
    Rulebook rulebook;
    assert_loads(&rulebook);
    const Shift expected = {
        .customers = 3,
        .cast = {0, 1},
        .debut = NO_TYPE,
        .boss = NO_TYPE,
        .gap = {60, 150},
        .group = {1, 1},
        .pace = {100, 100},
        .pantry = {{100, 100, 100, 100, 100, 0, 100, 14}},
    };
    assert_memory_equal(&rulebook.nights[0].shift, &expected, sizeof expected);
}

TEST(a_file_that_is_not_json_is_named)
{
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        copy_content();
        scratch_write(FILES[i], "{\n\n\"a\": 1,}");
        assert_refused(FILES[i], "line 3, column 8: not valid JSON");
        scratch_write(FILES[i], "{\"a\": 1, \"a\": 2}");
        assert_refused(FILES[i], "duplicate");
        scratch_write(FILES[i], "");
        assert_refused(FILES[i], "not valid JSON");
        assert_int_equal(truncate(FILES[i], DATA_FILE_LIMIT + 1), 0);
        assert_refused(FILES[i], "over the limit of 1 MiB");
        remove(FILES[i]);
        assert_refused(FILES[i], "No such file");
        make_folders(FILES[i]);
        assert_refused(FILES[i], "Is a directory");
        remove_tree(FILES[i]);
    }
}

TEST(a_value_that_the_rules_could_not_run_on_is_named)
{
    static const char *const cases[][4] = {
        {"tuning", "tiles.fall", "0", "tiles.fall: must be a number of seconds"},
        {"tuning", "lane.wave_break", "0", "lane.wave_break: must be"},
        {"tuning", "serving.eating", NULL, "serving.eating: is missing"},
        {"tuning", "serving.eeting", "1", "serving: \"eeting\" is not one of"},
        {"zombies", "2.crossing", "0", "[2].crossing: must be a number of seconds from 7"},
        {"zombies", "1.id", "'trucker'", "\"trucker\" is used twice"},
        {"zombies", "0.favourites", "{'shell': 5}", "[0].favourites: \"shell\" is not one of"},
        {"zombies", "0.dishes", "25", "[0].dishes: must be a whole number from 1 to 24"},
        {"weapons", "0.flight", "0", "[0].flight: must be"},
        {"weapons", "1.id", "'shotgun'", "\"shotgun\" is used twice"},
        {"arcade", "first_wave.cast", "{}", "first_wave: the cast is empty"},
        {"arcade", "waves.bosses", "['chef']", "waves.bosses[0]: \"chef\" is not one of: trucker"},
        {"arcade", "first_wave.gap", "[5, 4]",
         "first_wave.gap: must have the smaller number first"},
        {"nights", "nights.1.shift.pantry", "{'arm': 1}", "nights[1].shift.pantry: arm must be 0,"},
        {"nights", "nights.1.shift.pantry", "{'arm': 0, 'leg': 0, 'eye': 0}",
         "nights[1]: the pantry has 4"},
        {"nights", "nights.1.shift.pace", "[10, 500]", "its pace or gap goes out of range"},
        {"nights", "nights.2.stars", "[9, 8]", "nights[2].stars: must have the smaller"},
        {"nights", "nights", "[]", "nights: must be a list of 1 to 30"},
        {"shop", "0.prices", "[-1]", "[0].prices[0]: must be"},
        {"shop", "0.slot", "'hat'", "[0].slot: \"hat\" is not one of"},
        {"shop", "0.slot", "'weapon'", "[0]: choice must be the place of"},
        {"specials", "truck.tank", "0", "the truck needs a length and a tank"},
        {"specials", "twists", "[{'id': 'a', 'group': 1}, {'id': 'b', 'group': 1}]",
         "at least two groups"},
        {"specials", "twists", "[{'id': 'a', 'group': 1}, {'id': 'a', 'group': 2}]",
         "\"a\" is used twice"},
        {"specials", "daily_wave.pace", "[500, 500]", ": pace[0]: must be"},
        {"specials", "daily_wave.gap", "[300, 300]", ": gap[0]: must be"},
        {"specials", "daily_wave.group", "[1, 10]", ": group[1]: must be"},
        {"specials", "daily_wave.pantry", "{'shell': 140}", "weigh over a fifth"},
        {"achievements", "0.goal", "0", "[0].goal: must be"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char file[PATH_SIZE];
        snprintf(file, sizeof file, "data/%s.json", cases[i][0]);
        copy_content();
        scratch_edit(file, cases[i][1], cases[i][2]);
        assert_refused(file, cases[i][3]);
    }
}

TEST(ids_are_unique_and_shelves_have_room)
{
    copy_content();
    scratch_edit("data/nights.json", "nights.0.id", "'again'");
    scratch_edit("data/nights.json", "nights.2.id", "'again'");
    assert_refused("nights.json", "\"again\" is used twice");

    copy_content();
    scratch_edit("data/achievements.json", "0.id", "'again'");
    scratch_edit("data/achievements.json", "2.id", "'again'");
    assert_refused("achievements.json", "\"again\" is used twice");

    copy_content();
    json_t *shop = json_array();
    for (int count = 1; count <= SHELF_CAPACITY + 1; count++) {
        json_array_append_new(shop, scratch_json("{'id': 'jar', 'shelf': 'kitchen', "
                                                 "'slot': 'tip_jar', 'prices': [1]}"));
        json_dump_file(shop, "data/shop.json", 0);
        if (count > 1) {
            assert_refused("shop.json", count > SHELF_CAPACITY ? "shelf has over" : "used twice");
        }
    }
    json_decref(shop);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_file_saved_on_windows_loads_the_same),
        IN_SCRATCH(a_night_needs_only_what_is_unusual),
        IN_SCRATCH(a_file_that_is_not_json_is_named),
        IN_SCRATCH(a_value_that_the_rules_could_not_run_on_is_named),
        IN_SCRATCH(ids_are_unique_and_shelves_have_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
