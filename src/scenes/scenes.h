/* Every screen. Each function makes a scene for app_go or app_push, as its comment says. Where one
 * takes a Next, it calls that when the player is done and leaves the stack alone; the others pop
 * themselves, or go on through flow.h. */
#ifndef SCENES_SCENES_H
#define SCENES_SCENES_H

#include "game.h"
#include "scene.h"

/* Go. `rested` after the demonstration has been shown, so that it isn't shown again. */
Scene *title_scene(App *app, bool rested);

/* The title's largest pictures, ending with NULL. */
extern const char *const TITLE_ART[];

/* The street at night, as a backdrop for other screens. */
void title_draw_backdrop(Canvas *canvas);

typedef enum Opening {
    OPENING_AT_ONCE,
    OPENING_PAUSED,
    OPENING_BRIEFED, /* with the card for its night, day or room */
    OPENING_DEMO,    /* silent, and any input goes back to the title */
} Opening;

/* Go. It takes the game over. */
Scene *play_scene(App *app, Game *game, Opening opening);

/* The track that suits a game at this moment. */
const char *play_music_for(const Kitchen *kitchen);

/* Push, over play. */
Scene *pause_scene(App *app);
Scene *briefing_scene(App *app);

/* Go. */
Scene *results_scene(App *app, const Result *result);

enum { MAX_ANSWERS = 4 };

typedef struct Answer {
    const char *key; /* of its label; NULL ends those shown, and may be the answer for going back */
    Next *then;      /* called after the dialogue has popped itself; may be NULL */
} Answer;

typedef struct Dialogue {
    Phrase heading;
    Phrase words;
    Problem detail; /* small print */
    Answer answers[MAX_ANSWERS];
    int primary;      /* the answer that is red, and first in focus */
    int back;         /* the answer that going back gives */
    const int *money; /* if not NULL, shown as a wallet */
} Dialogue;

/* A dialogue with the texts KEY and KEY_note, and OK for its one answer. */
Dialogue dialogue_about(const App *app, const char *key);

/* Push. */
Scene *dialogue_scene(App *app, const Dialogue *dialogue);

/* Go. `id` is "opening", "closing" or a boss's id. */
Scene *cutscene_scene(App *app, const char *id, Next *then);

/* Go. */
Scene *map_scene(App *app);
Scene *specials_scene(App *app);
Scene *cold_storage_scene(App *app);

/* Go or push. It takes a copy of a recording that has been verified. */
Scene *viewer_scene(App *app, const Recording *recording, Next *then);

/* Go or push. It sells to the mode's wallet, and calls flow_purchased after each change to it. */
Scene *shop_scene(App *app, Mode mode, Next *then);

/* Push. `marked` is the index of an entry to point out, or -1. */
Scene *scores_scene(App *app, Mode mode, int marked);

/* Push. Names an entry of a table, and keeps the name for next time. */
Scene *name_scene(App *app, Mode mode, int rank);

/* Push. */
Scene *options_scene(App *app);
Scene *credits_scene(App *app);
Scene *manual_scene(App *app);
Scene *trophies_scene(App *app);

#endif
