/* The data and text under the assets folder, checked as they load. */
#ifndef STORE_CONTENT_H
#define STORE_CONTENT_H

#include "bots/rival.h"
#include "os/files.h"
#include "rules/rulebook.h"
#include "store/puzzle_file.h"

/* All that games are made from. It is large: keep it off the stack. */
typedef struct Content {
    Rulebook rulebook;
    PuzzleBook puzzles;
    Rival rivals[MAX_RIVALS];
    int rival_count;
} Content;

/* Finds the assets folder from where the running program is, whatever the working folder. */
bool content_find_assets(char assets[PATH_SIZE], Problem *problem);

/* Loads ASSETS/data. A problem names the file and the field. */
bool content_load_rulebook(Rulebook *rulebook, const char *assets, Problem *problem);

/* Loads that, the rivals, and ASSETS/puzzles. */
bool content_load(Content *content, const char *assets, Problem *problem);

#endif
