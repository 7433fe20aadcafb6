/* Whole JSON files, read within a limit and replaced in one step. A problem names the file. */
#ifndef STORE_DOCUMENT_H
#define STORE_DOCUMENT_H

#include "os/files.h"

#include <jansson.h>

/* FOLDER/NAME. */
bool path_join(char path[PATH_SIZE], const char *folder, const char *name, Problem *problem);

/* The limit is in bytes, and a whole number of MiB. The caller releases the result. */
json_t *document_load(const char *path, size_t limit, Problem *problem);

/* The same. On failure `unreadable` says that the system was at fault, not the file's contents. */
json_t *document_try_load(const char *path, size_t limit, bool *unreadable, Problem *problem);

/* Writes the file beside its place and renames it, so that `path` is always whole. `json` is
 * borrowed, and may be the NULL of a failed schema_write. */
bool document_save(const json_t *json, const char *path, size_t limit, Problem *problem);

#endif
