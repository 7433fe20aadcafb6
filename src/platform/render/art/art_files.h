/* The size and skeleton of every art file used so far. */
#ifndef PLATFORM_ART_FILES_H
#define PLATFORM_ART_FILES_H

#include "platform/rig.h"
#include "render/faults.h"

enum { RIG_BUCKETS = 256 };

typedef struct ArtFiles {
    const char *assets;
    Faults *faults;
    struct RigEntry *buckets[RIG_BUCKETS];
} ArtFiles;

/* The rig of the file that `art` is in. A file that can't be read has no size. */
const Rig *art_files_rig(ArtFiles *rigs, const char *art);
void art_files_free(ArtFiles *rigs);

#endif
