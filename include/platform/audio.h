/* Sound. Only audio_update and audio_close wait for a file, and no call for a fade. With no audio
 * device nothing is heard, but the music and volumes asked for hold once there is one. A sound
 * that is still being downloaded is left out, and looped music begins when it arrives. */
#ifndef PLATFORM_AUDIO_H
#define PLATFORM_AUDIO_H

#include "base/problem.h"
#include "os/worker.h"

typedef struct Audio Audio;

/* Each from 0, which is true silence, to 1. */
typedef struct Volumes {
    float music, effects, voices;
} Volumes;

typedef enum Bus { BUS_EFFECTS, BUS_VOICES } Bus;

/* `assets` is the folder that holds sounds/ and music/. Never NULL. It starts silent: nothing is
 * heard before audio_set_volumes and audio_update. */
Audio *audio_open(const char *assets, WorkerMode mode);
void audio_close(Audio *audio);

/* Call it on each turn of the loop, after the other calls. It starts SDL's audio, and has a
 * missing or lost device tried again from time to time. Where the worker is inline, this is when
 * the device opens and files load, a few milliseconds' worth at a time. Returns true if more is to
 * come, in which case the loop should not sleep for longer than a frame. */
bool audio_update(Audio *audio);

void audio_set_volumes(Audio *audio, Volumes volumes);

/* Plays sounds/NAME.ogg once. `pan` runs from -1 (left) to 1 (right), and `gain` from 0 to 1. */
void audio_play(Audio *audio, const char *name, Bus bus, float pan, float gain);

/* Decodes sounds/NAME.ogg in the background, ahead of its first use. */
void audio_prepare(Audio *audio, const char *name);

/* Fades from whatever music is playing to music/NAME.ogg, or to silence for NULL. Asking for the
 * track that is already playing changes nothing. */
void audio_music(Audio *audio, const char *name, bool loop);

/* Loops sounds/NAME.ogg over the music, which gives way to it, at a level from 0 (off) to 1. It
 * follows the music's volume. Cheap enough to call on every frame. */
void audio_overlay(Audio *audio, const char *name, float level);

/* Whether a sound or a track has been found missing or broken, and if so the first. */
bool audio_broken_asset(Audio *audio, Problem *problem);

#endif
