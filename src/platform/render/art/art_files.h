/* The rig of every art file used so far, and the parsed text of the last few. For the main thread
 * only. A file that is missing or broken is a fault. */
#ifndef PLATFORM_ART_FILES_H
#define PLATFORM_ART_FILES_H

#include "render/faults.h"
#include "svg.h"

/* A file's groups tend to be wanted together, so few files need stay parsed. */
enum { ART_FILE_BUCKETS = 256, PARSED_ART_FILES = 12 };

typedef struct ArtFiles {
    const char *assets;
    Faults *faults;
    struct ArtFile *buckets[ART_FILE_BUCKETS];
    struct ArtFile *parsed[PARSED_ART_FILES]; /* a ring, in which the newest replaces the oldest */
    int oldest_parsed;
} ArtFiles;

/* The rig of the file that `art` is in. A file that can't be read has no size, and nor
 * has one that is still being downloaded. */
const Rig *art_files_rig(ArtFiles *files, const char *art);

/* As svg_cut. */
char *art_files_cut(ArtFiles *files, const char *art, SDL_Point size);

void art_files_free(ArtFiles *files);

#endif
