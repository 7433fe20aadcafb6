/* Files for tests to make and spoil. Each test runs inside an empty folder of its own. */
#ifndef TESTS_STORE_SCRATCH_H
#define TESTS_STORE_SCRATCH_H

#include "rules/recording.h"
#include "rules/rulebook.h"
#include "system/system.h"

#include <jansson.h>

int scratch_enter(void **state);
int scratch_leave(void **state);

#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

void scratch_write(const char *path, const char *text);
void scratch_write_bytes(const char *path, const void *bytes, size_t size);

/* The caller frees the text. */
char *scratch_read(const char *path);

/* Sets the value at a place such as "setup.zombies.0.tip" in a JSON file, or with NULL removes it.
 * The value is JSON, with ' for ". */
void scratch_edit(const char *path, const char *place, const char *value);

/* JSON with ' for ", for the caller to release. */
json_t *scratch_json(const char *text);

void assert_file_is(const char *path, const char *text);
void assert_mentions(const char *text, const char *part);

/* The game's own. */
void load_rulebook(Rulebook *rulebook);

/* A sealed recording of the regular bot, stopped after at most `ticks`. */
void record_game(Recording *recording, Kitchen *kitchen, const Setup *setup, uint64_t seed,
                 int ticks);

#endif
