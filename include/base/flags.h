/* Command lines, for both programs. A value follows its flag after a space or an equals sign. */
#ifndef BASE_FLAGS_H
#define BASE_FLAGS_H

#include "base/problem.h"

#include <stdint.h>

enum { EXIT_CHECK_FAILED = 1, EXIT_BAD_INPUT = 2 };

/* Exactly one of `on`, `text`, `seed` and `number` is set, and receives the value. */
typedef struct Flag {
    const char *name; /* "--seed"; or NULL, with `text`, for the one argument that is not a flag */
    bool *on;
    const char **text;
    uint64_t *seed;
    int *number; /* from `low` to `high`, or else an index into `words` */
    int low, high;
    const char *const *words; /* ends with NULL */
    int *repeats; /* optional, with `text`: it has room for `high` values, and this counts them */
    bool *given;  /* optional: set if the flag appears */
} Flag;

/* Reads `count` arguments. A problem names the flag, and what it would have accepted. */
bool flags_read(const Flag *flags, int flag_count, int count, char *const *arguments,
                Problem *problem);

#endif
