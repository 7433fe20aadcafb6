#include "sound_cache.h"

#include <string.h>

enum { KEPT_SAMPLES = 20 * MIX_RATE };

CachedSound *sound_cache_want(SoundCache *sounds, const char *name)
{
    CachedSound **link = &sounds->first;
    while (*link != NULL && strcmp((*link)->name, name) != 0) {
        link = &(*link)->next;
    }
    CachedSound *sound = *link;
    if (sound != NULL) {
        *link = sound->next;
    } else {
        size_t size = strlen(name) + 1;
        sound = memory_new(sizeof *sound + size);
        memcpy(sound->name, name, size);
    }
    sound->next = sounds->first;
    sounds->first = sound;
    if (sound->state == SOUND_IDLE) {
        sound->state = SOUND_WANTED;
    }
    return sound;
}

CachedSound *sound_cache_next_wanted(const SoundCache *sounds)
{
    CachedSound *best = NULL;
    for (CachedSound *sound = sounds->first; sound != NULL; sound = sound->next) {
        if (sound->state == SOUND_WANTED && (best == NULL || sound->players >= best->players)) {
            best = sound;
        }
    }
    return best;
}

void sound_cache_fill(SoundCache *sounds, CachedSound *sound, Samples samples)
{
    sound->samples = samples;
    sound->state = samples.count > 0 ? SOUND_READY : SOUND_MISSING;
    int kept = 0;
    for (CachedSound *each = sounds->first; each != NULL; each = each->next) {
        kept += each->samples.count;
        if (kept > KEPT_SAMPLES && each->state == SOUND_READY && each->players == 0) {
            free(each->samples.values);
            each->samples = (Samples){0};
            each->state = SOUND_IDLE;
        }
    }
}

void sound_cache_free(SoundCache *sounds)
{
    while (sounds->first != NULL) {
        CachedSound *sound = sounds->first;
        sounds->first = sound->next;
        free(sound->samples.values);
        free(sound);
    }
}
