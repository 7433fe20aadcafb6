/* Content that loads can be played, and gives replays that load. An input is the name of a file
 * under assets, a line break, and what to put in that file's place. */
#include "base/memory.h"
#include "fuzz.h"
#include "store/content.h"
#include "store/puzzle_file.h"
#include "store/replay/replay_schema.h"
#include "text/texts.h"

#ifdef ZC_GAME
#include "scenes/cutscene/cutscene_script.h"
#include "view/cast.h"
#endif

#include <stdlib.h>
#include <string.h>

static const char *const FILES[] = {
#include "content_files.inc"
    NULL};
static const char *const PUZZLES[] = {
#include "puzzle_files.inc"
    NULL};

static char *read_original(const char *name, size_t *size)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", TEST_ASSETS, name);
    return fuzz_read_file(path, size);
}

static void restore(const char *name)
{
    size_t size = 0;
    char *bytes = read_original(name, &size);
    fuzz_write_file(name, bytes, size);
    free(bytes);
}

/* Makes the working folder a copy of the assets, on the first call. */
static void prepare(void)
{
    static bool ready;
    if (ready) {
        return;
    }
    Problem problem;
    ready = os_make_folders("data", &problem) && os_make_folders("text/en", &problem) &&
            os_make_folders("puzzles", &problem);
    fuzz_require(ready, &problem);
    for (int i = 0; FILES[i] != NULL; i++) {
        restore(FILES[i]);
    }
    for (int i = 0; PUZZLES[i] != NULL; i++) {
        restore(PUZZLES[i]);
    }
}

static void play(Setup setup)
{
    static const Field replay = {.type = &FIELD_RECORDING};
    Problem problem;
    fuzz_require(setup_check(&setup, &problem), &problem);
    Recording recording;
    Recording again = {0};
    Kitchen kitchen;
    recording_start(&recording, &kitchen, &setup, 1);
    json_t *json = schema_write(&replay, &recording, NULL);
    fuzz_require(schema_read(&replay, json, &again, NULL, &problem), &problem);
    fuzz_play(&again);
    json_decref(json);
    recording_free(&again);
    recording_free(&recording);
}

/* Playing every night and day each time would be too slow, so `luck` picks one of each. */
static bool read_rulebook(size_t luck, Problem *problem)
{
    Rulebook rulebook;
    if (!content_load_rulebook(&rulebook, ".", problem)) {
        return false;
    }
    Wallet wallet = wallet_starting(&rulebook.tuning);
    wallet_earn(&wallet, MAX_MONEY);
    for (int i = 0; i < rulebook.shop.count; i++) {
        shop_take(&rulebook.shop.items[i], &wallet, &rulebook.tuning, ANY_NIGHT);
    }
    play(rulebook_arcade(&rulebook, &wallet.gear));
    play(rulebook_night(&rulebook, 1 + (int)(luck % rulebook.night_count), DIFFICULTY_HARD,
                        &wallet.gear));
    play(rulebook_truck(&rulebook));
    play(rulebook_daily(&rulebook, luck));
    return true;
}

static bool read_texts(Problem *problem)
{
    Texts *texts = texts_load(".", problem);
    bool loaded = texts != NULL;
    texts_free(texts);
    return loaded;
}

static bool read_assets(const char *changed, size_t luck, Problem *problem)
{
#ifdef ZC_GAME
    if (strcmp(changed, "data/cast.json") == 0) {
        return cast_load(&(Cast){0}, ".", &fuzz_rulebook()->tuning, problem);
    }
    if (strcmp(changed, "data/cutscenes.json") == 0) {
        Film film;
        return film_load(&film, ".", "opening", problem);
    }
#endif
    if (strcmp(changed, "puzzles/book.json") == 0) {
        PuzzleBook book;
        return puzzle_book_load(&book, ".", problem);
    }
    return strncmp(changed, "text/", strlen("text/")) == 0 ? read_texts(problem)
                                                           : read_rulebook(luck, problem);
}

bool fuzz_read(const char *bytes, size_t size, Problem *problem)
{
    prepare();
    for (int i = 0; FILES[i] != NULL; i++) {
        size_t length = strlen(FILES[i]);
        if (size > length && memcmp(bytes, FILES[i], length) == 0) {
            fuzz_write_file(FILES[i], bytes + length + 1, size - length - 1);
            bool loaded = read_assets(FILES[i], size, problem);
            restore(FILES[i]);
            return loaded;
        }
    }
    return problem_set(problem, "the input names no file");
}

void fuzz_seeds(Sow *sow, void *context)
{
    for (int i = 0; FILES[i] != NULL; i++) {
        size_t size = 0;
        char *bytes = read_original(FILES[i], &size);
        size += strlen(FILES[i]) + 1;
        char *seed = memory_new(size + 1);
        snprintf(seed, size + 1, "%s\n%s", FILES[i], bytes);
        sow(seed, size, context);
        free(seed);
        free(bytes);
    }
}
