/* What paths.c needs from each system. */
#ifndef OS_PATHS_H
#define OS_PATHS_H

#include "os/files.h"

/* The characters that part a path. */
extern const char PATH_SEPARATORS[];

bool path_is_absolute(const char *path);

/* If the path is a symbolic link, gives what the link holds. One that is too long is cut short. */
bool read_link(const char *path, char contents[PATH_SIZE]);

/* Makes one folder, unless something has its name. */
bool make_folder(const char *path, Problem *problem);

#endif
