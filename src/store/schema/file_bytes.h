/* Whole files, read at once and replaced in one step. A problem names the file.
 *
 * A new file is written beside its place, synced and renamed, so the path is always whole. A link
 * is followed and stays a link. */
#ifndef STORE_FILE_BYTES_H
#define STORE_FILE_BYTES_H

#include "store/paths.h"

/* Zeroed, it is empty. */
typedef struct Bytes {
    char *data; /* from malloc */
    size_t size;
} Bytes;

void bytes_free(Bytes *bytes);
Bytes bytes_copy(Bytes bytes);
bool bytes_equal(Bytes a, Bytes b);

/* Stops one byte past `limit`. After a problem `bytes` is empty. */
bool file_read(const char *path, size_t limit, Bytes *bytes, Problem *problem);

/* The same for a file that the game keeps. It must be an ordinary one or else missing, which is no
 * problem and leaves `bytes->data` NULL. A link into a folder that is absent is a problem. */
bool file_read_if_there(const char *path, size_t limit, Bytes *bytes, Problem *problem);

/* The file keeps its permissions. */
bool file_replace(const char *path, Bytes bytes, Problem *problem);

/* The copy takes the original's permissions. */
bool file_copy(const char *from, const char *to, Problem *problem);

#endif
