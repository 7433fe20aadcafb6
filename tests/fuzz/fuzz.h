/* A harness for one reader. It is linked with libFuzzer to search for faults, and with
 * run_seeds.c to be an ordinary test. Either way it keeps its files in the working folder. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "rules/recording.h"
#include "rules/rulebook.h"

#include <jansson.h>

/* ---- Each harness has these ---- */

/* Hands bytes to the reader and puts what it accepts to use. Returns whether it accepted them, and
 * aborts if a promise is broken. */
bool fuzz_read(const char *bytes, size_t size, Problem *problem);

typedef void Sow(const char *bytes, size_t size, void *context);

/* Calls `sow` with each of the good inputs that the search starts from. */
void fuzz_seeds(Sow *sow, void *context);

/* ---- And shares these ---- */

/* Aborts with the problem unless `holds`. */
void fuzz_require(bool holds, const Problem *problem);

void fuzz_write_file(const char *path, const char *bytes, size_t size);

/* The caller frees the bytes, which end with an extra zero. */
char *fuzz_read_file(const char *path, size_t *size);

/* Takes over `json`. */
void fuzz_sow_json(json_t *json, Sow *sow, void *context);

/* The game's own. */
const Rulebook *fuzz_rulebook(void);

/* A short sealed game of a bot, for the caller to free. */
Recording fuzz_game(Mode mode);

/* Plays a recording's commands whatever its hashes say, since anyone can write hashes that match,
 * and then lets a bot carry on. */
void fuzz_play(const Recording *recording);

#endif
