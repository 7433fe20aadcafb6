#include "art_files.h"

#include <string.h>

typedef struct ArtFile {
    struct ArtFile *next;
    Rig rig;
    Svg svg; /* empty unless it is in the ring */
    char name[];
} ArtFile;

static bool parse(ArtFiles *files, ArtFile *file)
{
    Problem problem;
    if (!svg_read(&file->svg, files->assets, file->name, &problem)) {
        faults_add_broken_asset(files->faults, problem.text);
        return false;
    }
    ArtFile **oldest = &files->parsed[files->oldest_parsed];
    if (*oldest != NULL) {
        svg_free(&(*oldest)->svg);
    }
    *oldest = file;
    files->oldest_parsed = (files->oldest_parsed + 1) % PARSED_ART_FILES;
    return true;
}

/* NULL while it is on its way. */
static ArtFile *file_of(ArtFiles *files, const char *art)
{
    size_t length = strcspn(art, "#");
    ArtFile **bucket = &files->buckets[hash_bytes(0, art, length) % ART_FILE_BUCKETS];
    for (ArtFile *file = *bucket; file != NULL; file = file->next) {
        if (strncmp(file->name, art, length) == 0 && file->name[length] == '\0') {
            return file;
        }
    }
    if (svg_is_coming(files->assets, art)) {
        return NULL;
    }
    ArtFile *file = memory_new(sizeof *file + length + 1);
    memcpy(file->name, art, length);
    file->next = *bucket;
    *bucket = file;
    if (parse(files, file)) {
        file->rig = svg_rig(&file->svg, file->name);
    }
    return file;
}

const Rig *art_files_rig(ArtFiles *files, const char *art)
{
    static const Rig nothing;
    const ArtFile *file = file_of(files, art);
    return file != NULL ? &file->rig : &nothing;
}

char *art_files_cut(ArtFiles *files, const char *art, SDL_Point size)
{
    ArtFile *file = file_of(files, art);
    if (file == NULL || (file->svg.size.x == 0 && !parse(files, file))) {
        return NULL;
    }
    Problem problem;
    char *document = svg_cut(&file->svg, art, size, &problem);
    if (document == NULL) {
        faults_add_broken_asset(files->faults, problem.text);
    }
    return document;
}

void art_files_free(ArtFiles *files)
{
    for (int i = 0; i < ART_FILE_BUCKETS; i++) {
        while (files->buckets[i] != NULL) {
            ArtFile *file = files->buckets[i];
            files->buckets[i] = file->next;
            svg_free(&file->svg);
            free(file);
        }
    }
}
