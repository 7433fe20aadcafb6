/* Runs a harness without libFuzzer: each seed must be accepted, and each cut of it survived.
 * Given a folder, it also writes the seeds there. */
#include "fuzz.h"
#include "os/files.h"

#include <stdlib.h>

enum { CUTS = 4 };

typedef struct Bed {
    const char *folder; /* or NULL */
    int count;
} Bed;

static void sow(const char *bytes, size_t size, void *context)
{
    Bed *bed = context;
    Problem problem;
    fuzz_require(fuzz_read(bytes, size, &problem), &problem);
    for (int cut = 0; cut < CUTS; cut++) {
        fuzz_read(bytes, size * cut / CUTS, &problem);
    }
    bed->count++;
    if (bed->folder != NULL) {
        char path[PATH_SIZE];
        snprintf(path, sizeof path, "%s/seed-%d", bed->folder, bed->count);
        fuzz_write_file(path, bytes, size);
    }
}

int main(int argc, char **argv)
{
    Bed bed = {.folder = argc > 1 ? argv[1] : NULL};
    fuzz_seeds(sow, &bed);
    printf("%d seeds\n", bed.count);
    return bed.count > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
