/* Why something failed, in words fit to show. A function that can fail takes a Problem as its
 * last argument, and fills it in only when it returns false or NULL. */
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H

#include <stdbool.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
#else
#define PRINTF_LIKE(format_at, values_at)
#endif

typedef struct Problem {
    char text[768];
} Problem;

/* Sets the message. Returns false, so that a caller can `return problem_set(...)`. */
bool problem_set(Problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts "PLACE: " before the message, to say where it happened. Returns false. */
bool problem_within(Problem *problem, const char *place);

#endif
