/* The modes. Each layer that cares has a descriptor for each, in its folder "modes", and makes its
 * table from the list here, so shared code never asks which mode it is in. */
#ifndef RULES_MODE_H
#define RULES_MODE_H

/* The second word is the mode's name in files, flags and texts. The order means nothing. A solo
 * mode is one kitchen's game; only the rules and the view know the Cook-off as a mode, and above
 * them it is a match. */
#define EACH_SOLO_MODE(X) \
    X(ARCADE, arcade)     \
    X(STORY, story)       \
    X(TRUCK, truck)       \
    X(DAILY, daily)       \
    X(PUZZLE, puzzle)
#define EACH_MODE(X) EACH_SOLO_MODE(X) X(COOKOFF, cookoff)

#define MODE_CONSTANT(NAME, name) MODE_##NAME,
typedef enum Mode { EACH_MODE(MODE_CONSTANT) MODE_COUNT } Mode;
#undef MODE_CONSTANT

#define SOLO_MODE_COUNT MODE_COOKOFF

/* "arcade", "story" and so on, in the order of Mode, each ending with NULL. */
extern const char *const MODE_NAMES[MODE_COUNT + 1];
extern const char *const SOLO_MODE_NAMES[SOLO_MODE_COUNT + 1];

#endif
