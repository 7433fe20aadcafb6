/* Choosing a language, and what the proofreader makes of a faulty one. */
#include "scenes/driver.h"

#include "cutscene/cutscene_caption.h"
#include "file_check.h"
#include "overlaps.h"
#include "pseudo.h"
#include "sightings.h"

#include <string.h>

/* Gives the game texts in which Russian has one file. */
static void start_with_russian(Driver *driver, const char *name)
{
    pseudo_write(TEST_ASSETS, "two");
    assert_true(os_make_folders("two/text/ru", &(Problem){""}));
    json_t *options = json_pack("{ss}", "done", "Готово");
    assert_int_equal(json_dump_file(options, "two/text/ru/options.json", 0), 0);
    json_decref(options);
    driver_start(driver, name);
    App *app = driver->app;
    texts_free(app->texts);
    app->frontend.texts = app->preferences.texts = app->texts = texts_load("two", &(Problem){""});
}

static const char *followed(App *app)
{
    assert_true(preferences_follow_language(&app->preferences, &(Problem){""}));
    return texts_language(app->texts)->code;
}

TEST(each_device_switches_at_once_and_the_choice_is_kept)
{
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Driver driver;
        start_with_russian(&driver, "switching");
        driver.device = device;
        flow_options(driver.app);
        driver_choose(&driver, "ui/button_globe");
        driver_choose(&driver, "Русский");
        driver_photograph(&driver, "languages");
        driver_choose(&driver, "Готово");
        assert_true(driver_shows(&driver, "Готово") && driver_shows(&driver, "options.music"));
        driver_photograph(&driver, "options_globe");
        driver_close(&driver);
        driver_open(&driver);
        assert_string_equal(driver.app->session.profile.settings.language, "ru");
        driver_close(&driver);
    }
}

static bool has_only_english(const char *code)
{
    return strcmp(code, ENGLISH) == 0;
}

TEST(the_flag_outranks_the_choice_and_the_choice_the_system)
{
    Driver driver;
    start_with_russian(&driver, "following");
    App *app = driver.app;
    app->preferences.locales = "ru_UA";
    app->frontend.host.fetch_language = has_only_english;
    assert_string_equal(followed(app), "en");
    app->frontend.host.fetch_language = NULL;
    driver_wait(&driver, 0.1);
    assert_string_equal(texts_language(app->texts)->code, "ru");
    assert_true(preferences_choose_language(&app->preferences, "en", &(Problem){""}));
    assert_string_equal(followed(app), "en");
    app->preferences.language = "ru";
    assert_string_equal(followed(app), "ru");
    assert_string_equal(app->session.profile.settings.language, "en");
    driver_close(&driver);

    Problem problem;
    driver.launch.language = "xx";
    assert_null(app_open(&driver.launch, &(int){0}, &problem));
    assert_non_null(strstr(problem.text, "--language: \"xx\" is not one of: en"));
}

TEST(a_damaged_translation_is_reported_once)
{
    Driver driver;
    start_with_russian(&driver, "damaged");
    App *app = driver.app;
    assert_int_equal(json_dump_file(json_true(), "two/text/ru/options.json", JSON_ENCODE_ANY), 0);
    app->preferences.locales = "ru";
    app->frontend.host.fetch_language = has_only_english;
    assert_string_equal(followed(app), "en");
    app->frontend.host.fetch_language = NULL;
    driver_wait(&driver, 1);
    assert_true(driver_shows(&driver, "options.language_failed"));
    driver_wait(&driver, 7);
    assert_false(driver_shows(&driver, "options.language_failed"));
    driver_close(&driver);
}

TEST(a_choice_can_be_handed_back_to_the_system)
{
    Driver driver;
    driver_start(&driver, "handing_back");
    App *app = driver.app;
    app->preferences.locales = "de_AT";
    flow_options(app);
    driver_choose(&driver, "ui/button_globe");
    driver_choose(&driver, "Русский");
    driver_choose(
        &driver, phrase_fill(say(&app->frontend, "options.language_system"), "Deutsch", NULL).text);
    driver_photograph(&driver, "system_language");
    assert_string_equal(texts_language(app->texts)->code, "de");
    assert_string_equal(app->session.profile.settings.language, "");
    app->preferences.locales = "fr";
    assert_string_equal(followed(app), "fr");
    driver_close(&driver);
}

TEST(a_score_is_dated_as_the_language_writes_it)
{
    Driver driver;
    driver_prepare(&driver, "dated");
    driver.launch.language = "de";
    driver_open(&driver);
    driver.app->session.profile.tables[MODE_ARCADE] =
        (ScoreTable){{{.date = "2026-12-31", .points = 1}}, 1};
    flow_scores(driver.app, MODE_ARCADE, 0);
    driver_settle(&driver);
    assert_true(driver_shows(&driver, "31.12.2026"));
    driver_close(&driver);
}

static bool title_names_the_diner(const char *code)
{
    Driver driver;
    driver_prepare(&driver, "neon");
    driver.launch.language = code;
    driver_open(&driver);
    driver_settle(&driver);
    assert_true(driver_shows(&driver, "title.story"));
    bool named = driver_shows(&driver, "play.diner");
    driver_close(&driver);
    return named;
}

TEST(the_neon_sign_has_a_caption_except_in_english)
{
    assert_true(title_names_the_diner("ru"));
    assert_false(title_names_the_diner(ENGLISH));
}

TEST(a_caption_is_timed_by_character)
{
    assert_float_equal(caption_length("Привет\nмир"), caption_length("Privet\nmir"), 0);
}

static Catalogue catalogue_of(const char *code, const char *texts)
{
    Catalogue catalogue = {{.name = "Ours", .plurals.of[PLURAL_ONE] = "n % 10 = 1"},
                           json_loads(texts, 0, NULL),
                           json_object()};
    snprintf(catalogue.language.code, LANGUAGE_CODE_SIZE, "%s", code);
    return catalogue;
}

TEST(each_kind_of_fault_is_named_with_its_file_and_key)
{
    static const char *const faults[] = {"a.json: gone: is missing",
                                         "a.json: two: lacks {2}",
                                         "a.json: two: has {3}",
                                         "a.json: n_one: lacks {1}",
                                         "a.json: n_few: is a plural form",
                                         "a.json: n_other: is missing",
                                         "a.json: odd: is not a key",
                                         "a.json: odd: the font lacks \"日\"",
                                         "a.json: two: overflows its 20x12 box"};
    Catalogue english = catalogue_of("en", "{\"a.gone\": \"Go\", \"a.two\": \"{1} {2}\", "
                                           "\"a.n_one\": \"A pie\", \"a.n_other\": \"{1} pies\"}");
    Catalogue ours = catalogue_of("xx", "{\"a.two\": \"{1} and {3}\", \"a.n_one\": \"Pie\", "
                                        "\"a.n_few\": \"{1}!\", \"a.odd\": \"日\"}");
    Driver driver;
    driver_start(&driver, "faults");
    Canvas *canvas = driver.app->frontend.canvas;
    Sightings *sightings = sightings_new(&ours);
    check_keys(&ours, &english);
    check_glyphs(&ours, canvas);
    sightings_expect(sightings, "a.two");
    sightings_add(sightings, canvas, "this and that", (Box){0, 0, 20, 12},
                  text_plain(12, COLOUR_INK));
    void *at = json_object_iter(ours.complaints);
    for (int i = 0; i < COUNT_OF(faults); i++, at = json_object_iter_next(ours.complaints, at)) {
        assert_non_null(strstr(json_object_iter_key(at), faults[i]));
    }
    assert_null(at);
    assert_true(sightings_have(sightings, "a.two"));
    sightings_add(sightings, canvas, "Pie", SCREEN_BOX, text_plain(12, COLOUR_INK));
    assert_false(sightings_have(sightings, "a.n_one")); /* the game never asked for it */
    assert_true(has_plain_words("Ρĺàý OK", (const char *[]){NULL}));
    sightings_free(sightings);
    catalogue_free(&ours);
    catalogue_free(&english);
    driver_close(&driver);
}

typedef struct Proof {
    Overlaps *overlaps;
    Canvas *canvas;
} Proof;

static void note(void *data, const char *text, Box box, TextStyle style)
{
    Proof *proof = data;
    overlaps_note(proof->overlaps, proof->canvas, text, box, style);
}

static void list_overlap(void *data, const char *under, const char *over)
{
    Phrase *list = data;
    *list = phrase_fill_all("{1}{2}/{3};", BLANKS(list->text, over, under));
}

TEST(texts_overlap_by_their_letters_unless_a_panel_parts_them)
{
    Driver driver;
    driver_start(&driver, "overlaps");
    Proof proof = {overlaps_new(), driver.app->frontend.canvas};
    Canvas *canvas = proof.canvas;
    const Box line = {0, 0, 200, 20};
    TextStyle left = text_aligned(text_plain(14, COLOUR_INK), ALIGN_LEFT);
    canvas_watch_texts(canvas, (TextWatcher){note, &proof, .unpainted = true});
    canvas_begin(canvas);
    draw_text(canvas, "covered", line, left);
    draw_fill(canvas, line, COLOUR_CREAM);
    draw_text(canvas, "label", line, left);
    draw_text(canvas, "figure", line, text_aligned(left, ALIGN_RIGHT));
    draw_shift(canvas, (Vec){10, 0});
    draw_text(canvas, "stamp", line, left);
    canvas_present(canvas);
    Phrase list = {""};
    overlaps_find(proof.overlaps, canvas, list_overlap, &list);
    assert_string_equal(list.text, "stamp/label;");
    canvas_watch_texts(canvas, (TextWatcher){0});
    overlaps_free(proof.overlaps);
    driver_close(&driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_device_switches_at_once_and_the_choice_is_kept),
        cmocka_unit_test(the_flag_outranks_the_choice_and_the_choice_the_system),
        cmocka_unit_test(a_damaged_translation_is_reported_once),
        cmocka_unit_test(a_choice_can_be_handed_back_to_the_system),
        cmocka_unit_test(a_score_is_dated_as_the_language_writes_it),
        cmocka_unit_test(texts_overlap_by_their_letters_unless_a_panel_parts_them),
        cmocka_unit_test(the_neon_sign_has_a_caption_except_in_english),
        cmocka_unit_test(a_caption_is_timed_by_character),
        cmocka_unit_test(each_kind_of_fault_is_named_with_its_file_and_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
