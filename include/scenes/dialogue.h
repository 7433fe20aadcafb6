/* A panel with a few words and a column of answers. */
#ifndef SCENES_DIALOGUE_H
#define SCENES_DIALOGUE_H

#include "scenes/scene.h"

enum { MAX_ANSWERS = 4, NO_WAY_BACK = -1 };

typedef struct Dialogue {
    Phrase heading;
    Phrase words;
    Problem detail;                   /* small print, in any script and of any length */
    const char *answers[MAX_ANSWERS]; /* the keys of their labels; NULL ends those shown */
    int primary;                      /* the answer that is red, and first in focus */
    int back;         /* the answer that going back gives, shown or not; or NO_WAY_BACK */
    const int *money; /* if not NULL, shown as a wallet */
} Dialogue;

/* Reports SCENE_DONE, with the index of an answer. */
Scene *dialogue_scene(Frontend *frontend, const Dialogue *dialogue);

bool scene_is_dialogue(const Scene *scene);

#endif
