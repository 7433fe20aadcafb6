/* Every sound asked for so far, and the samples of those used lately. */
#ifndef PLATFORM_SOUND_CACHE_H
#define PLATFORM_SOUND_CACHE_H

#include "samples.h"

typedef enum SoundState { SOUND_IDLE, SOUND_WANTED, SOUND_READY, SOUND_MISSING } SoundState;

typedef struct CachedSound {
    struct CachedSound *next;
    SoundState state;
    Samples samples;
    int players; /* it keeps its samples while any voice is playing it */
    char name[];
} CachedSound;

typedef struct SoundCache {
    CachedSound *first; /* the most recently used */
} SoundCache;

/* Finds or adds a sound, and marks it as wanted if it has no samples. */
CachedSound *sound_cache_want(SoundCache *sounds, const char *name);

/* The sound to decode next, or NULL. One that a voice is waiting for comes first. */
CachedSound *sound_cache_next_wanted(const SoundCache *sounds);

/* Gives a sound its samples, none meaning that it is missing, and frees old ones to make room. */
void sound_cache_fill(SoundCache *sounds, CachedSound *sound, Samples samples);

void sound_cache_free(SoundCache *sounds);

#endif
