/* Checks one language: its files, and then every screen. See scripts/check-language. */
#include "file_check.h"
#include "pseudo.h"
#include "tour.h"

#include "base/flags.h"

#include <stdlib.h>
#include <string.h>

#define PSEUDO "pseudo"

static const char USAGE[] = "Usage: proofread CODE|pseudo [--paint] [--no-tour] [--shots FOLDER]\n";

/* How the keys begin that the game never draws as they stand. */
static const char *const SHOWN_ELSEWHERE[] = {
    /* By the desktop and the browser. */
    "desktop.", "page.", "title.name",
    /* In the system's own message box. */
    "common.cannot_start", "common.broken_asset", "browser.common.broken_asset",
    /* On the clipboard. */
    "results.share",
    /* A letter to a key. */
    "name.upper", "name.lower"};

static bool is_shown_elsewhere(const Language *language, const char *key)
{
    for (int i = 0; i < COUNT_OF(SHOWN_ELSEWHERE); i++) {
        if (strncmp(key, SHOWN_ELSEWHERE[i], strlen(SHOWN_ELSEWHERE[i])) == 0) {
            return true;
        }
    }
    return strcmp(key, "shop.no_refunds") == 0 && language_is_english(language); /* as art */
}

static void check_all_were_seen(Tour *tour)
{
    const char *key;
    json_t *text;
    json_object_foreach(tour->catalogue.texts, key, text)
    {
        if (!sightings_have(tour->sightings, key) &&
            !is_shown_elsewhere(&tour->catalogue.language, key)) {
            complain(&tour->catalogue, key, "is never drawn by the tour, and so is not measured");
        }
    }
}

static void take_tour(void **state)
{
    static Stop *const *const legs[] = {MENU_STOPS, STORY_STOPS,   NOTICE_STOPS,
                                        PLAY_STOPS, SPECIAL_STOPS, COOKOFF_STOPS};
    for (int i = 0; i < COUNT_OF(legs); i++) {
        for (Stop *const *stop = legs[i]; *stop != NULL; stop++) {
            tour_stop_at(*state, *stop);
        }
    }
    check_all_were_seen(*state);
}

static void read_glyphs(Driver *driver)
{
    check_glyphs(tour_catalogue(driver), driver->app->frontend.canvas);
}

static void check_font(void **state)
{
    tour_stop_at(*state, read_glyphs);
}

static int report_complaints(const Catalogue *catalogue, const char *code)
{
    const char *line;
    json_t *nothing;
    json_object_foreach(catalogue->complaints, line, nothing)
    {
        puts(line);
    }
    printf("%s: %zu fault(s).\n", code, json_object_size(catalogue->complaints));
    return (int)json_object_size(catalogue->complaints);
}

/* Reads and checks the language's files. Fails only if the game could not load them. */
static bool begin(Tour *tour, const char *code, Problem *problem)
{
    const char *assets = TEST_ASSETS;
    if (strcmp(code, PSEUDO) == 0) {
        pseudo_write(assets, PSEUDO);
        assets = tour->pseudo = PSEUDO;
        code = ENGLISH;
    }
    Texts *texts = texts_load(assets, problem);
    bool loaded = texts != NULL && texts_switch(texts, code, problem);
    if (loaded) {
        Catalogue english = catalogue_load(assets, &texts_languages(texts)->of[0]);
        tour->catalogue = catalogue_load(assets, texts_language(texts));
        tour->sightings = sightings_new(&tour->catalogue);
        tour->overlaps = overlaps_new();
        check_keys(&tour->catalogue, &english);
        catalogue_free(&english);
    }
    texts_free(texts);
    return loaded;
}

int main(int argc, char *argv[])
{
    Tour tour = {0};
    Problem problem = {"no language is named"};
    bool no_tour = false;
    const Flag flags[] = {{"--paint", .on = &tour.paints},
                          {"--no-tour", .on = &no_tour},
                          {"--shots", .text = &tour.shots}};
    if (argc < 2 || !flags_read(flags, COUNT_OF(flags), argc - 2, argv + 2, &problem)) {
        fprintf(stderr, "%s\n%s", problem.text, USAGE);
        return EXIT_BAD_INPUT;
    }
    if ((tour.shots != NULL && !os_make_folders(tour.shots, &problem)) ||
        !begin(&tour, argv[1], &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return EXIT_BAD_INPUT;
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(check_font, &tour),
                                       cmocka_unit_test_prestate(take_tour, &tour)};
    if (no_tour) {
        cmocka_set_skip_filter("take_tour");
    }
    int faults = cmocka_run_group_tests(tests, NULL, NULL);
    faults += report_complaints(&tour.catalogue, argv[1]);
    sightings_free(tour.sightings);
    overlaps_free(tour.overlaps);
    catalogue_free(&tour.catalogue);
    return faults > 0 ? EXIT_CHECK_FAILED : EXIT_SUCCESS;
}
