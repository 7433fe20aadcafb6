#include "mix.h"

#define FADE_OUT_SECONDS 0.35f
#define FADE_IN_SECONDS 0.03f
#define OVERLAY_SECONDS 0.25f
#define DUCKING 0.6f /* the share of the music that a full overlay takes away */

/* The limiter leaves all below the knee alone, and bends the rest toward the ceiling. */
#define KNEE (0.7f * SDL_MAX_SINT16)
#define CEILING (0.97f * SDL_MAX_SINT16)
#define RELEASE (1 - 1 / (0.15f * MIX_RATE))

typedef struct Stereo {
    float left, right;
} Stereo;

float mix_bus_volume(const Mix *mix, Bus bus)
{
    return bus == BUS_VOICES ? mix->volumes.voices : mix->volumes.effects;
}

static void assign(Voice *voice, Voice with)
{
    if (voice->sound != NULL) {
        voice->sound->players--;
    }
    *voice = with;
    if (voice->sound != NULL) {
        voice->sound->players++;
    }
}

void mix_play(Mix *mix, CachedSound *sound, Bus bus, float pan, float gain)
{
    Voice *chosen = mix->voices;
    for (Voice *voice = mix->voices; voice < mix->voices + MOST_VOICES; voice++) {
        if (chosen->sound != NULL && (voice->sound == NULL || voice->position > chosen->position)) {
            chosen = voice;
        }
    }
    assign(chosen, (Voice){sound, 0, bus, gain * clamp_unit(1 - pan), gain * clamp_unit(1 + pan)});
}

void mix_set_overlay(Mix *mix, CachedSound *sound)
{
    if (mix->overlay.sound != sound) {
        assign(&mix->overlay, (Voice){.sound = sound});
    }
}

void mix_stop_sounds(Mix *mix)
{
    for (int i = 0; i < MOST_VOICES; i++) {
        assign(&mix->voices[i], (Voice){0});
    }
}

static float glide(Glide *glide, float up_seconds, float down_seconds)
{
    float up = glide->level + 1 / (up_seconds * MIX_RATE);
    float down = glide->level - 1 / (down_seconds * MIX_RATE);
    glide->level = SDL_clamp(glide->target, down, up);
    return glide->level;
}

static void start_with_music(Mix *mix, const int16_t *music, Stereo *sum, int frames)
{
    Voice *overlay = &mix->overlay;
    Samples loop = overlay->sound != NULL ? overlay->sound->samples : (Samples){0};
    for (int i = 0; i < frames; i++) {
        float level = glide(&mix->overlay_level, OVERLAY_SECONDS, OVERLAY_SECONDS);
        float gain = glide(&mix->track, FADE_IN_SECONDS, FADE_OUT_SECONDS);
        float over = 0;
        if (level > 0 && loop.count > 0) {
            over = (float)loop.values[overlay->position] * level;
            overlay->position = overlay->position + 1 < loop.count ? overlay->position + 1 : 0;
            gain *= 1 - DUCKING * level;
        }
        sum[i].left = ((float)music[2 * i] * gain + over) * mix->volumes.music;
        sum[i].right = ((float)music[2 * i + 1] * gain + over) * mix->volumes.music;
    }
}

static void add_voice(Voice *voice, float volume, Stereo *sum, int frames)
{
    Samples samples = voice->sound->samples;
    Stereo gain = {voice->left * volume, voice->right * volume};
    int count = SDL_min(frames, samples.count - voice->position);
    for (int i = 0; i < count; i++) {
        float value = samples.values[voice->position + i];
        sum[i].left += value * gain.left;
        sum[i].right += value * gain.right;
    }
    voice->position += count;
    if (voice->position == samples.count) {
        assign(voice, (Voice){0});
    }
}

static void limit(Mix *mix, const Stereo *sum, int16_t *stream, int frames)
{
    float peak = mix->peak;
    for (int i = 0; i < frames; i++) {
        float loudest = SDL_max(fabsf(sum[i].left), fabsf(sum[i].right));
        peak = SDL_max(loudest, peak * RELEASE);
        float gain = 1;
        if (peak > KNEE) {
            float excess = peak - KNEE;
            gain = (KNEE + (CEILING - KNEE) * excess / (excess + CEILING - KNEE)) / peak;
        }
        stream[2 * i] = (int16_t)(sum[i].left * gain);
        stream[2 * i + 1] = (int16_t)(sum[i].right * gain);
    }
    mix->peak = SDL_max(peak, KNEE);
}

void mix_render(Mix *mix, int16_t *stream, int frames)
{
    Stereo sum[MIX_FRAMES] = {{0}};
    start_with_music(mix, stream, sum, frames);
    for (Voice *voice = mix->voices; voice < mix->voices + MOST_VOICES; voice++) {
        if (voice->sound != NULL && voice->sound->state != SOUND_WANTED) {
            add_voice(voice, mix_bus_volume(mix, voice->bus), sum, frames);
        }
    }
    limit(mix, sum, stream, frames);
}
