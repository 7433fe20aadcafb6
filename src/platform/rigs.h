/* The size and skeleton of every art file used so far. */
#ifndef PLATFORM_RIGS_H
#define PLATFORM_RIGS_H

#include "faults.h"
#include "platform/rig.h"

enum { RIG_BUCKETS = 256 };

typedef struct Rigs {
    const char *assets;
    Faults *faults;
    struct RigEntry *buckets[RIG_BUCKETS];
} Rigs;

/* The rig of the file that `art` is in. A file that can't be read has no size. */
const Rig *rigs_get(Rigs *rigs, const char *art);
void rigs_free(Rigs *rigs);

#endif
