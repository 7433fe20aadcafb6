/* The controls of a replay viewer, along the kerb: pause, speeds and a seek bar. */
#ifndef SCENES_PLAYBACK_H
#define SCENES_PLAYBACK_H

#include "play/replay.h"
#include "scenes/scene.h"

/* The controls. A viewer answers the last two itself. Download is there if the host has downloads.
 */
enum {
    PLAYBACK_LEAVE,
    PLAYBACK_PLAY,
    PLAYBACK_SPEED,
    PLAYBACK_SEEK,
    PLAYBACK_DOWNLOAD,
    PLAYBACK_OWN
};

/* Zeroed, it plays at the usual speed. */
typedef struct Playback {
    bool paused;
    int speed;        /* which of the speeds, counted from the usual one */
    float ticks_owed; /* the viewer takes off those that it plays */
    float after_end;  /* seconds */
} Playback;

/* Call it after a seek, with the ticks to wait before going on. */
void playback_cue(Playback *playback, float wait);

/* Begins an update, and turns `seconds` into the replay's own. If it returns false, the replay
 * stands still. Otherwise a fast one is silent until playback_end. */
bool playback_begin(Playback *playback, Scene *scene, const Replay *replay, float *seconds);
void playback_end(Scene *scene);

/* `own_button` is the art of one more control, PLAYBACK_OWN, or NULL. */
void playback_draw(const Playback *playback, Scene *scene, const Replay *replay,
                   const char *own_button);

/* As a scene's `input`. */
bool playback_input(Playback *playback, Scene *scene, const InputEvent *event);

/* Returns true if the viewer is to seek to `tick`, which may be beyond either end. */
bool playback_choose(Playback *playback, Scene *scene, const Replay *replay, Choice choice,
                     int *tick);

#endif
