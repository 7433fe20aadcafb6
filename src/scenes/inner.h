/* The parts of the app that scenes have no business with. */
#ifndef SCENES_INNER_H
#define SCENES_INNER_H

#include "scene.h"

/* stack.c */
void stack_input(App *app, const InputEvent *event);
void stack_update(App *app, float seconds);

/* Returns false if the last frame should stay up, because the next isn't ready. */
bool stack_draw(App *app);

/* Whether the top scene is still waiting for its pictures. */
bool stack_is_preparing(const App *app);
void stack_close(App *app);

/* keeping.c */

typedef enum SaveState {
    SAVE_FINE,
    SAVE_RESTORED,
    SAVE_LOST,
    SAVE_GAME_DROPPED,
    SAVE_NEWER,
    SAVE_IN_USE,
    SAVE_UNUSABLE,
} SaveState;

typedef struct SaveNews {
    SaveState state;
    Problem cause;
} SaveNews;

/* Loads the profile, unless it is already open. */
SaveNews keeping_open_profile(App *app);

/* Reads only the settings, for a bot or a replay. */
void keeping_peek(App *app);

void keeping_apply_settings(App *app);
void keeping_note_window(App *app);

/* Tells the player if a write has failed. Returns whether one had. */
bool keeping_report_failure(App *app);

/* overlays.c */
void overlays_draw(App *app);
void overlays_note_frame(App *app, double work, double gap);

/* flow.c */

/* Tells the player, over the top scene, anything that he should know about his save. */
void flow_tell(App *app, const SaveNews *news);

#endif
