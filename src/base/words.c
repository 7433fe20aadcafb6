#include "base/words.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool word_to_u64(const char *word, int base, uint64_t *value)
{
    size_t digits = strspn(word, base == 16 ? "0123456789abcdefABCDEF" : "0123456789");
    if (digits == 0 || word[digits] != '\0') {
        return false;
    }
    errno = 0;
    *value = strtoull(word, NULL, base);
    return errno == 0;
}

bool word_to_int(const char *word, int low, int high, int *value)
{
    bool negative = word[0] == '-';
    uint64_t size = 0;
    if (!word_to_u64(word + negative, 10, &size) || size > UINT32_MAX) {
        return false;
    }
    int64_t number = negative ? -(int64_t)size : (int64_t)size;
    if (number < low || number > high) {
        return false;
    }
    *value = (int)number;
    return true;
}

bool word_choose(const char *word, const char *const *choices, int *index, Problem *problem)
{
    for (int i = 0; choices[i] != NULL; i++) {
        if (strcmp(word, choices[i]) == 0) {
            *index = i;
            return true;
        }
    }
    problem_set(problem, "\"%.40s\" is not one of", word);
    for (int i = 0; choices[i] != NULL; i++) {
        size_t used = strlen(problem->text);
        snprintf(problem->text + used, sizeof problem->text - used, "%s %s", i > 0 ? "," : ":",
                 choices[i]);
    }
    return false;
}

int word_count(const char *const *choices)
{
    int count = 0;
    while (choices[count] != NULL) {
        count++;
    }
    return count;
}

const char *word_at(const char *const *choices, int index)
{
    return choices != NULL && index >= 0 && index < word_count(choices) ? choices[index] : NULL;
}
