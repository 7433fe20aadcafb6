/* What the two suites of extremes share. */
#ifndef TESTS_SCENES_EXTREMES_STEPS_H
#define TESTS_SCENES_EXTREMES_STEPS_H

#include "scenes/driver.h"

#include "scenes/game/play.h"

#include <jansson.h>

enum { MOST_WAVES = 999, LONGEST_STREAK = 999, MOST_CUSTOMERS = 9999 };

static const Tally LARGEST_TALLY = {
    .score = MAX_SCORE, .money = MAX_MONEY, .fed = MOST_CUSTOMERS, .shot = MOST_CUSTOMERS};

/* Starts the game with every table and record full, of the widest names and largest numbers. */
App *start_full(Driver *driver, const char *name);

/* Draws the top scene with no time passing, so that a game stays as it was put. */
void look(Driver *driver);
void look_and_pop(Driver *driver);

/* Pushes a scene, looks at it and pops it. */
void visit(Driver *driver, Scene *scene);

/* Pushes a game that earns nothing. */
Play *push_play(Driver *driver, Mode mode, int level, Opening opening);

/* A file of assets/text, for the caller to release. */
json_t *load_texts(const char *file);

/* Pushes the scene that is waiting for the shutter over the others, and returns it. */
Scene *skip_shutter(App *app);

#endif
