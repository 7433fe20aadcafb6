/* A sound, decoded. */
#ifndef PLATFORM_SAMPLES_H
#define PLATFORM_SAMPLES_H

#include "support.h"

enum { MIX_RATE = 44100 };

/* At MIX_RATE, and mono, since every sound is panned as it plays. */
typedef struct Samples {
    int16_t *values;
    int count;
} Samples;

/* Reads an Ogg Vorbis file. Mix_LoadWAV would hold the mixer's lock throughout, and starve the
 * device; this has no need of the mixer. On failure there are no values, and SDL has the cause. */
Samples samples_decode(const char *path);

#endif
