#include "base/problem.h"

#include <stdarg.h>
#include <stdio.h>

bool problem_set(Problem *problem, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(problem->text, sizeof problem->text, format, values);
    va_end(values);
    return false;
}

bool problem_within(Problem *problem, const char *place)
{
    Problem cause = *problem;
    return problem_set(problem, "%s: %s", place, cause.text);
}
