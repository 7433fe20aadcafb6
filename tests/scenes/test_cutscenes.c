/* The cutscenes: their script, every shot, and the player's ways through them. */
#include "driver.h"

#include "scenes/cutscene/cutscene_caption.h"
#include "scenes/cutscene/cutscene_horde.h"
#include "scenes/cutscene/cutscene_script.h"
#include "scenes/story.h"

#include <string.h>

#define BAD_ASSETS "data/bad_films"

static void load(Film *film, const char *id)
{
    Problem problem;
    if (!film_load(film, TEST_ASSETS, id, &problem)) {
        fail_msg("%s", problem.text);
    }
}

static void show(Driver *driver, const char *id)
{
    driver_settle(driver);
    flow_cutscene(driver->app, id, flow_title);
    driver_settle(driver);
}

static void press_on(Driver *driver)
{
    if (driver->device >= DEVICE_KEYBOARD) {
        driver_act(driver, ACTION_CONFIRM);
    } else {
        driver_click(driver, box_centre(SCREEN_BOX));
    }
    driver_settle(driver);
}

static const char *caption_of(const Driver *driver, const Shot *shot)
{
    return text_of(driver->app->texts, "story.%s", shot->caption);
}

static bool shows_last_line(const Driver *driver, const Shot *shot)
{
    const char *caption = caption_of(driver, shot);
    const char *last_break = strrchr(caption, '\n');
    return driver_shows(driver, last_break != NULL ? last_break + 1 : caption);
}

static void check_shot(const Driver *driver, const Shot *shot)
{
    int lines = 1;
    for (const char *at = caption_of(driver, shot); *at != '\0'; at++) {
        lines += *at == '\n';
    }
    assert_in_range(lines, 1, CAPTION_LINES);
    for (const Layer *layer = shot->layers; layer < shot->layers + shot->layer_count; layer++) {
        if (layer->zombie[0] != '\0') {
            assert_string_equal(cast_role(&driver->app->frontend.cast, layer->zombie)->id,
                                layer->zombie);
        }
    }
    for (const Cue *cue = shot->cues; cue < shot->cues + shot->cue_count; cue++) {
        char path[PATH_SIZE];
        snprintf(path, sizeof path, TEST_ASSETS "/sounds/moans/%s.ogg", cue->moan);
        assert_true(cue->moan[0] == '\0' || os_path_kind(path) == PATH_FILE);
    }
}

static void watch(Driver *driver, const char *id)
{
    Film film;
    load(&film, id);
    show(driver, id);
    for (const Shot *shot = film.shots; shot < film.shots + film.shot_count; shot++) {
        check_shot(driver, shot);
        driver_wait(driver, 3.5);
        driver_photograph(driver, art_name("story_%s", shot->caption).text);
        assert_true(driver_shows(driver, shot->backdrop));
        assert_true(shows_last_line(driver, shot));
        press_on(driver);
    }
    assert_scene(driver, "title");
}

TEST(every_shot_of_every_film_draws_without_a_fault)
{
    Driver driver;
    driver_start(&driver, "films");
    const Tuning *tuning = &driver.app->content.rulebook.tuning;
    watch(&driver, "opening");
    for (int type = 0; type < tuning->zombie_count; type++) {
        if (tuning->zombies[type].boss) {
            watch(&driver, tuning->zombies[type].id);
        }
    }
    watch(&driver, "finale");
    watch(&driver, "closing");
    driver_close(&driver);
}

TEST(each_device_finishes_a_caption_then_moves_on_and_can_skip)
{
    Film film;
    load(&film, "opening");
    for (Device device = 0; device <= DEVICE_PAD; device++) {
        Driver driver;
        driver_start(&driver, "film_devices");
        driver.device = device;
        show(&driver, "opening");
        assert_false(shows_last_line(&driver, &film.shots[0]));
        press_on(&driver);
        assert_true(shows_last_line(&driver, &film.shots[0]));
        press_on(&driver);
        assert_true(driver_shows(&driver, film.shots[1].backdrop));
        if (device >= DEVICE_KEYBOARD) {
            driver_act(&driver, ACTION_PREVIOUS);
            assert_true(driver_shows(&driver, film.shots[0].backdrop));
            driver_act(&driver, ACTION_BACK);
            driver_settle(&driver);
        } else {
            driver_choose(&driver, "story.skip_mouse");
        }
        assert_scene(&driver, "title");
        driver_close(&driver);
    }
}

TEST(a_shot_left_alone_waits_and_comes_to_rest)
{
    Driver driver;
    driver_start(&driver, "film_rest");
    show(&driver, "opening");
    driver_wait(&driver, ratio(SHOT_TICKS, TICKS_PER_SECOND) + 1);
    assert_true(driver_shows(&driver, "story.headline_bad"));
    assert_false(loop_is_moving(driver.app));
    driver_close(&driver);
}

TEST(a_missing_film_is_explained_and_the_game_goes_on)
{
    Driver driver;
    driver_start(&driver, "film_missing");
    show(&driver, "sequel");
    assert_true(driver_shows(&driver, "story.broken"));
    driver_choose(&driver, "common.ok");
    assert_scene(&driver, "title");
    driver_close(&driver);
}

TEST(at_least_1300_zombies_are_in_view_and_all_close_in)
{
    const Box above_caption = {0, 0, SCREEN_WIDTH, 370};
    Film film;
    load(&film, "opening");
    const Layer *horde = &film.shots[film.shot_count - 1].layers[0];
    Vec goal = {(float)horde->at[0], (float)horde->at[1]};
    int in_view = 0;
    for (int member = 0; member < horde->horde; member++) {
        Vec first = horde_place(member, goal, 0);
        Vec later = horde_place(member, goal, 10);
        in_view += box_contains(above_caption, first);
        assert_true(vec_length(vec_sub(later, goal)) < vec_length(vec_sub(first, goal)));
    }
    assert_in_range(in_view, 1300, MAX_HORDE);
}

static void assert_refused(const char *layer, const char *cause)
{
    Film film;
    Problem problem;
    assert_true(os_make_folders(BAD_ASSETS "/data", &problem));
    FILE *file = os_open(BAD_ASSETS "/data/cutscenes.json", "w", &problem);
    assert_non_null(file);
    fprintf(file,
            "[{\"id\": \"a\", \"music\": \"story\", \"shots\": [{\"caption\": \"b\", "
            "\"backdrop\": \"c\", \"layers\": [{\"at\": [0, 0]%s}]}]}]",
            layer);
    assert_int_equal(fclose(file), 0);
    assert_false(film_load(&film, BAD_ASSETS, "a", &problem));
    assert_non_null(strstr(problem.text, "cutscenes.json: [0].shots[0].layers[0]"));
    assert_non_null(strstr(problem.text, cause));
}

TEST(a_mistake_in_the_script_is_named)
{
    assert_refused("", "exactly one");
    assert_refused(", \"art\": \"a\", \"chef\": \"pan\"", "exactly one");
    assert_refused(", \"art\": \"a\", \"during\": [2, 2]", "during");
    assert_refused(", \"art\": \"a\", \"enter\": 2, \"exit\": 1", "exit");
    assert_refused(", \"zombie\": \"cop\", \"act\": \"juggle\"", "juggle");
    assert_refused(", \"horde\": 1000000", "horde");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shot_of_every_film_draws_without_a_fault),
        cmocka_unit_test(each_device_finishes_a_caption_then_moves_on_and_can_skip),
        cmocka_unit_test(a_shot_left_alone_waits_and_comes_to_rest),
        cmocka_unit_test(a_missing_film_is_explained_and_the_game_goes_on),
        cmocka_unit_test(at_least_1300_zombies_are_in_view_and_all_close_in),
        cmocka_unit_test(a_mistake_in_the_script_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
