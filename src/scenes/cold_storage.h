/* Progress through Cold Storage, for the screens that show it. */
#ifndef SCENES_COLD_STORAGE_H
#define SCENES_COLD_STORAGE_H

#include "scene.h"

typedef struct PuzzleTally {
    int solved, stars;
} PuzzleTally;

/* How the player has done at the puzzles numbered from `first` to `last`. */
PuzzleTally cold_storage_tally(const App *app, int first, int last);

#endif
