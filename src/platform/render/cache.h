/* Finds pictures by key, and forgets those that have gone longest unused. */
#ifndef PLATFORM_CACHE_H
#define PLATFORM_CACHE_H

#include "picture.h"

enum { CACHE_BUCKETS = 4096 };

typedef struct UseList {
    Picture *newest, *oldest;
} UseList;

/* Rasterised art is listed apart, so that a stream of transforms and counters can't push it out. So
 * are transforms that zoom, which are large and seldom seen twice: they go before a walk's do. */
typedef struct Cache {
    Picture *buckets[CACHE_BUCKETS];
    UseList costly, cheap, zoomed;
    size_t bytes;
    uint64_t frame;
} Cache;

/* Whether a picture comes straight from an art file. */
static inline bool key_is_plain_art(const PictureKey *key)
{
    return key->kind == PICTURE_ART && transform_is_plain(&key->transform);
}

/* Finds a picture, or adds it unmade. It is safe until the end of the next frame. */
Picture *cache_get(Cache *cache, const char *name, const PictureKey *key);

/* Counts the pixels of a picture that has just been made. */
void cache_count_pixels(Cache *cache, Picture *picture);

/* Shrinks toward the budget, sparing what this frame and the last have used. What was used a moment
 * ago may keep it a little larger. */
void cache_shrink(Cache *cache, size_t budget);

/* Nothing may be queued. */
void cache_clear(Cache *cache);

#endif
