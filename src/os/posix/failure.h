/* How a failed POSIX call becomes a problem. */
#ifndef OS_POSIX_FAILURE_H
#define OS_POSIX_FAILURE_H

#include "base/problem.h"

#include <errno.h>
#include <string.h>

static inline bool failed(const char *path, Problem *problem)
{
    return problem_set(problem, "%s: %s", path, strerror(errno));
}

#endif
