#include "base/flags.h"

#include "base/words.h"

#include <inttypes.h>
#include <string.h>

/* The flag that the first `length` characters name. A length of 0 finds the plain argument. */
static const Flag *find(const Flag *flags, int count, const char *argument, size_t length)
{
    for (int i = 0; i < count; i++) {
        const char *name = flags[i].name != NULL ? flags[i].name : "";
        if (strlen(name) == length && strncmp(name, argument, length) == 0) {
            return &flags[i];
        }
    }
    return NULL;
}

static bool take_value(const Flag *flag, const char *value, Problem *problem)
{
    if (flag->on != NULL) {
        *flag->on = true;
        return value == NULL || problem_set(problem, "takes no value");
    }
    if (value == NULL || value[0] == '\0') {
        return problem_set(problem, "needs a value");
    }
    if (flag->repeats != NULL && *flag->repeats == flag->high) {
        return problem_set(problem, "can be given at most %d times", flag->high);
    }
    if (flag->text != NULL) {
        flag->text[flag->repeats != NULL ? (*flag->repeats)++ : 0] = value;
        return true;
    }
    if (flag->seed != NULL) {
        return word_to_u64(value, 10, flag->seed) ||
               problem_set(problem, "\"%.40s\" is not a whole number from 0 to %" PRIu64, value,
                           UINT64_MAX);
    }
    if (flag->words != NULL) {
        return word_choose(value, flag->words, flag->number, problem);
    }
    return word_to_int(value, flag->low, flag->high, flag->number) ||
           problem_set(problem, "\"%.40s\" is not a whole number from %d to %d", value, flag->low,
                       flag->high);
}

static bool take(const Flag *flag, const char *value, Problem *problem)
{
    if (flag->given != NULL) {
        *flag->given = true;
    }
    return take_value(flag, value, problem) ||
           problem_within(problem, flag->name != NULL ? flag->name : "the argument");
}

bool flags_read(const Flag *flags, int flag_count, int count, char *const *arguments,
                Problem *problem)
{
    const Flag *plain = find(flags, flag_count, "", 0);
    for (int i = 0; i < count; i++) {
        const char *argument = arguments[i];
        const char *value = argument;
        const Flag *flag = plain;
        if (argument[0] == '-' && argument[1] != '\0') {
            size_t length = strcspn(argument, "=");
            flag = find(flags, flag_count, argument, length);
            if (flag == NULL) {
                return problem_set(problem, "unknown option %.60s", argument);
            }
            value = argument[length] == '=' ? argument + length + 1 : NULL;
        } else if (plain == NULL) {
            return problem_set(problem, "unexpected argument \"%.60s\"", argument);
        } else {
            plain = NULL;
        }
        /* A forgotten value must not swallow the next flag. */
        if (value == NULL && flag->on == NULL && i + 1 < count &&
            strncmp(arguments[i + 1], "--", 2) != 0) {
            value = arguments[++i];
        }
        if (!take(flag, value, problem)) {
            return false;
        }
    }
    return true;
}
