/* The play scene, shared with the part of it that only puzzles use. */
#ifndef SCENES_PLAY_H
#define SCENES_PLAY_H

#include "flow.h"
#include "view/kitchen_view.h"

enum { PAUSE_BUTTON, UNDO_BUTTON, RESTART_BUTTON, HINT_BUTTON };

typedef struct Play {
    Scene scene;
    Game *game;
    Hand hand;
    KitchenView *view;
    Opening opening;
    float ticks_owed;
    int shop_offer_in; /* ticks, or 0 */
    bool finished;
    float ending; /* seconds since then */
    Result result;
} Play;

/* play_puzzle.c */

/* Whether there is nothing for the rules to do: a puzzle's clock runs only while tiles move. */
bool puzzle_is_idle(const Play *play);

void puzzle_draw_controls(Play *play);

/* Points out the first move of a room's first puzzle, until it has once been solved. */
void puzzle_teach(Play *play);

/* Returns whether the action was one of a puzzle's own. */
bool puzzle_act(Play *play, Action action);
void puzzle_choose(Play *play, int button);

/* Takes the puzzle under the pause menu back to its start. */
void puzzle_restart(App *app);

#endif
