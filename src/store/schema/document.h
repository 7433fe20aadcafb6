/* Whole JSON files. A limit is in bytes, and a whole number of MiB. A problem names the file. The
 * caller releases any JSON that is returned. */
#ifndef STORE_DOCUMENT_H
#define STORE_DOCUMENT_H

#include "file_bytes.h"
#include "salvage.h"

#include <jansson.h>

json_t *document_load(const char *path, size_t limit, Problem *problem);

/* Parses what was read from `path`. With a salvage, which may be NULL, a repeated name takes its
 * last value and a number too large to hold becomes merely huge; both are noted as repairs. */
json_t *document_parse(Bytes bytes, const char *path, size_t limit, Salvage *salvage,
                       Problem *problem);

/* The text to write at `path`. `json` is borrowed, and may be the NULL of a failed schema_write. */
bool document_spell(const json_t *json, const char *path, size_t limit, Bytes *bytes,
                    Problem *problem);

/* Spells it and replaces the file. */
bool document_save(const json_t *json, const char *path, size_t limit, Problem *problem);

#endif
