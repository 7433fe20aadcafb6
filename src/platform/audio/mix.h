/* The final mix: sounds are summed over SDL_mixer's music, then limited. SDL_mixer's own channels
 * would clip the sum before a limiter could see it, and hold every sound in stereo. */
#ifndef PLATFORM_MIX_H
#define PLATFORM_MIX_H

#include "platform/audio.h"
#include "sound_cache.h"

enum { MIX_FRAMES = 512, MOST_VOICES = 32 };

typedef struct Voice {
    CachedSound *sound; /* NULL when free */
    int position;
    Bus bus;
    float left, right;
} Voice;

/* A level that glides to its target, since a jump would click. */
typedef struct Glide {
    float level, target;
} Glide;

typedef struct Mix {
    Volumes volumes;
    Voice voices[MOST_VOICES];
    Voice overlay;
    Glide overlay_level;
    Glide track; /* the music's fade */
    float peak;  /* the limiter's memory of how loud it has been */
} Mix;

float mix_bus_volume(const Mix *mix, Bus bus);

/* The sound starts as soon as it has samples. With no voice free, the furthest on gives way. */
void mix_play(Mix *mix, CachedSound *sound, Bus bus, float pan, float gain);

/* Changes what is looped over the music. */
void mix_set_overlay(Mix *mix, CachedSound *sound);

/* Ends every sound but the overlay. */
void mix_stop_sounds(Mix *mix);

/* `stream` holds up to MIX_FRAMES of stereo music, and is given the whole mix. */
void mix_render(Mix *mix, int16_t *stream, int frames);

#endif
