#ifndef STORE_PATHS_H
#define STORE_PATHS_H

#include "os/files.h"

/* FOLDER/NAME. */
bool path_join(char path[PATH_SIZE], const char *folder, const char *name, Problem *problem);

#endif
