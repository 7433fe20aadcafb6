/* The modes. Each layer that cares has a descriptor for each, in its folder "modes", and makes its
 * table from the list here, so shared code never asks which mode it is in. */
#ifndef RULES_MODE_H
#define RULES_MODE_H

/* The second word is the mode's name in files, flags and texts. The order means nothing. */
#define EACH_MODE(X)  \
    X(ARCADE, arcade) \
    X(STORY, story)   \
    X(TRUCK, truck)   \
    X(DAILY, daily)   \
    X(PUZZLE, puzzle)

#define MODE_CONSTANT(NAME, name) MODE_##NAME,
typedef enum Mode { EACH_MODE(MODE_CONSTANT) MODE_COUNT } Mode;
#undef MODE_CONSTANT

/* "arcade", "story" and so on, in the order of Mode, ending with NULL. */
extern const char *const MODE_NAMES[MODE_COUNT + 1];

#endif
