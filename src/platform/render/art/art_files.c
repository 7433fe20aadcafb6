#include "art_files.h"

#include "svg.h"

#include <string.h>

typedef struct RigEntry {
    struct RigEntry *next;
    Rig rig;
    char file[];
} RigEntry;

const Rig *art_files_rig(ArtFiles *rigs, const char *art)
{
    size_t length = strcspn(art, "#");
    RigEntry **bucket = &rigs->buckets[hash_bytes(0, art, length) % RIG_BUCKETS];
    for (RigEntry *entry = *bucket; entry != NULL; entry = entry->next) {
        if (strncmp(entry->file, art, length) == 0 && entry->file[length] == '\0') {
            return &entry->rig;
        }
    }
    RigEntry *entry = memory_new(sizeof *entry + length + 1);
    memcpy(entry->file, art, length);
    entry->next = *bucket;
    *bucket = entry;
    Problem problem;
    if (!svg_read_rig(rigs->assets, entry->file, &entry->rig, &problem)) {
        faults_add_broken_asset(rigs->faults, problem.text);
    }
    return &entry->rig;
}

void art_files_free(ArtFiles *rigs)
{
    for (int i = 0; i < RIG_BUCKETS; i++) {
        while (rigs->buckets[i] != NULL) {
            RigEntry *entry = rigs->buckets[i];
            rigs->buckets[i] = entry->next;
            free(entry);
        }
    }
}
