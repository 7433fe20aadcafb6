/* Every sound asked for so far, and the samples of those used lately. */
#ifndef PLATFORM_SOUNDS_H
#define PLATFORM_SOUNDS_H

#include "support.h"

typedef enum SoundState { SOUND_IDLE, SOUND_WANTED, SOUND_READY, SOUND_MISSING } SoundState;

/* Mono, since every sound is panned as it plays. */
typedef struct Samples {
    int16_t *values;
    int count;
} Samples;

typedef struct Sound {
    struct Sound *next;
    SoundState state;
    Samples samples;
    int players; /* it keeps its samples while any voice is playing it */
    char name[];
} Sound;

typedef struct Sounds {
    Sound *first; /* the most recently used */
} Sounds;

/* Finds or adds a sound, and marks it as wanted if it has no samples. */
Sound *sounds_want(Sounds *sounds, const char *name);

/* The sound to decode next, or NULL. One that a voice is waiting for comes first. */
Sound *sounds_next_wanted(const Sounds *sounds);

/* Gives a sound its samples, none meaning that it is missing, and frees old ones to make room. */
void sounds_fill(Sounds *sounds, Sound *sound, Samples samples);

void sounds_free(Sounds *sounds);

/* Reads a file through SDL_mixer, which must be open for 16-bit stereo. On failure there are no
 * values, and SDL has the cause. */
Samples samples_decode(const char *path);

#endif
