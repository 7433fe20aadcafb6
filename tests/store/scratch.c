#include "scratch.h"

#include "base/memory.h"
#include "base/words.h"
#include "bots/bot.h"
#include "store/content.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int scratch_enter(void **state)
{
    *state = memory_new(PATH_SIZE);
    make_temporary_folder(*state);
    return chdir(*state);
}

int scratch_leave(void **state)
{
    int failed = chdir("/");
    remove_tree(*state);
    free(*state);
    return failed;
}

static FILE *open_file(const char *path, const char *mode)
{
    Problem problem;
    FILE *file = os_open(path, mode, &problem);
    if (file == NULL) {
        fail_msg("%s", problem.text);
    }
    return file;
}

void scratch_write_bytes(const char *path, const void *bytes, size_t size)
{
    FILE *file = open_file(path, "wb");
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void scratch_write(const char *path, const char *text)
{
    scratch_write_bytes(path, text, strlen(text));
}

char *scratch_read(const char *path)
{
    FILE *file = open_file(path, "rb");
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    long size = ftell(file);
    rewind(file);
    char *text = memory_new(size + 1);
    assert_int_equal(fread(text, 1, size, file), size);
    fclose(file);
    return text;
}

json_t *scratch_json(const char *text)
{
    char *quoted = strdup(text);
    for (char *at = strchr(quoted, '\''); at != NULL; at = strchr(at, '\'')) {
        *at = '"';
    }
    json_t *json = json_loads(quoted, JSON_DECODE_ANY, NULL);
    free(quoted);
    assert_non_null(json);
    return json;
}

static int index_of(const char *step)
{
    int index = 0;
    assert_true(word_to_int(step, 0, 1000000, &index));
    return index;
}

static int change(json_t *parent, const char *step, const char *value)
{
    if (json_is_array(parent)) {
        return value == NULL ? json_array_remove(parent, index_of(step))
                             : json_array_set_new(parent, index_of(step), scratch_json(value));
    }
    return value == NULL ? json_object_del(parent, step)
                         : json_object_set_new(parent, step, scratch_json(value));
}

void scratch_edit(const char *path, const char *place, const char *value)
{
    json_t *root = json_load_file(path, 0, NULL);
    json_t *parent = root;
    char *steps = strdup(place);
    char *step = steps;
    for (char *dot = strchr(step, '.'); dot != NULL; dot = strchr(step, '.')) {
        *dot = '\0';
        parent = json_is_array(parent) ? json_array_get(parent, index_of(step))
                                       : json_object_get(parent, step);
        step = dot + 1;
    }
    int failed = change(parent, step, value) || json_dump_file(root, path, 0);
    free(steps);
    json_decref(root);
    if (failed) {
        fail_msg("can't change %s in %s", place, path);
    }
}

void assert_file_is(const char *path, const char *text)
{
    char *actual = scratch_read(path);
    assert_string_equal(actual, text);
    free(actual);
}

void assert_mentions(const char *text, const char *part)
{
    if (strstr(text, part) == NULL) {
        fail_msg("expected `%s` in `%s`", part, text);
    }
}

void load_rulebook(Rulebook *rulebook)
{
    Problem problem;
    if (!content_load_rulebook(rulebook, TEST_ASSETS, &problem)) {
        fail_msg("%s", problem.text);
    }
}

void record_game(Recording *recording, Kitchen *kitchen, const Setup *setup, uint64_t seed,
                 int ticks)
{
    Bot bot = bot_start(BOT_REGULAR, seed);
    recording_start(recording, kitchen, setup, seed);
    while (kitchen->outcome == OUTCOME_PLAYING && kitchen->tick < ticks) {
        recording_tick(recording, kitchen, bot_think(&bot, kitchen), NULL);
    }
    recording_seal(recording, kitchen);
}
