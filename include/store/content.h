/* The data and text under the assets folder, checked as they load. */
#ifndef STORE_CONTENT_H
#define STORE_CONTENT_H

#include "os/files.h"
#include "rules/rulebook.h"

/* Finds the assets folder from where the running program is, whatever the working folder. */
bool content_find_assets(char assets[PATH_SIZE], Problem *problem);

/* Loads ASSETS/data. A problem names the file and the field. */
bool content_load_rulebook(Rulebook *rulebook, const char *assets, Problem *problem);

#endif
