/* Things that could not be drawn properly. The game goes on without them. */
#ifndef PLATFORM_FAULTS_H
#define PLATFORM_FAULTS_H

#include "base/problem.h"

#include <stdint.h>

enum { MOST_FAULTS = 256 };

typedef struct Faults {
    Problem first;
    Problem broken_asset; /* the first, or empty */
    uint32_t seen[MOST_FAULTS];
    int count;
} Faults;

/* Logs a fault, unless it has been logged before. */
void faults_add(Faults *faults, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same, for one that a file is to blame for. */
void faults_add_broken_asset(Faults *faults, const char *cause);

#endif
