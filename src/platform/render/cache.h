/* Finds pictures by key, and forgets those that have gone longest unused. */
#ifndef PLATFORM_CACHE_H
#define PLATFORM_CACHE_H

#include "picture.h"

enum { CACHE_BUCKETS = 4096 };

typedef struct UseList {
    Picture *newest, *oldest;
} UseList;

/* Rasterised art is listed apart: it is slow to make, so it is packed before it is forgotten. So
 * are transforms that zoom, which are large and seldom seen twice: they go before a walk's do. */
typedef struct Cache {
    Picture *buckets[CACHE_BUCKETS];
    UseList costly, packed, cheap, zoomed;
    size_t bytes;
    uint64_t frame;
} Cache;

/* Whether a picture comes straight from an art file. */
static inline bool key_is_plain_art(const PictureKey *key)
{
    return key->kind == PICTURE_ART && transform_is_plain(&key->transform);
}

/* Finds a picture, or adds it unmade. It is safe until the end of the next frame. If it is packed,
 * it has no pixels until cache_unpack. */
Picture *cache_get(Cache *cache, const char *name, const PictureKey *key);

/* The same for art that is not needed yet, which is not safe: art that could be packed does not
 * count as used until it has been. */
Picture *cache_reserve(Cache *cache, const char *name, const PictureKey *key);

void cache_unpack(Cache *cache, Picture *picture);

/* Counts the pixels of a picture that has just been made or changed. */
void cache_count_pixels(Cache *cache, Picture *picture);

/* Shrinks toward the budget, sparing what this frame and the last have used. What was used a moment
 * ago may keep it a little larger. */
void cache_shrink(Cache *cache, size_t budget);

/* Nothing may be queued. */
void cache_clear(Cache *cache);

#endif
