#include "faults.h"

#include "support.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void faults_add(Faults *faults, const char *format, ...)
{
    Problem fault;
    va_list values;
    va_start(values, format);
    vsnprintf(fault.text, sizeof fault.text, format, values);
    va_end(values);

    uint32_t hash = hash_bytes(0, fault.text, strlen(fault.text));
    for (int i = 0; i < faults->count; i++) {
        if (faults->seen[i] == hash) {
            return;
        }
    }
    if (faults->count == 0) {
        faults->first = fault;
    }
    if (faults->count < MOST_FAULTS) {
        faults->seen[faults->count++] = hash;
        SDL_Log("%s", fault.text);
    }
}

void faults_add_broken_asset(Faults *faults, const char *cause)
{
    faults_add(faults, "%s", cause);
    if (faults->broken_asset.text[0] == '\0') {
        problem_set(&faults->broken_asset, "%s", cause);
    }
}
