/* Finds pictures by recipe, and forgets those that have gone longest unused. */
#ifndef PLATFORM_CACHE_H
#define PLATFORM_CACHE_H

#include "picture.h"

enum { CACHE_BUCKETS = 4096 };

typedef struct Shelf {
    Picture *newest, *oldest;
} Shelf;

/* Rasterised art is shelved apart, so that a stream of poses and counters can't push it out. So
 * are poses that zoom, which are large and seldom seen twice: they go before a walk's do. */
typedef struct Cache {
    Picture *buckets[CACHE_BUCKETS];
    Shelf dear, cheap, fleeting;
    size_t bytes;
    uint64_t frame;
} Cache;

/* Whether a picture comes straight from an art file. */
static inline bool recipe_is_dear(const Recipe *recipe)
{
    return recipe->kind == PICTURE_ART && pose_is_plain(&recipe->pose);
}

/* Finds a picture, or adds it unmade. It is safe until the end of the next frame. */
Picture *cache_get(Cache *cache, const char *name, const Recipe *recipe);

/* Counts the pixels of a picture that has just been made. */
void cache_weigh(Cache *cache, Picture *picture);

/* Shrinks toward the budget, sparing what this frame and the last have used. What was used a moment
 * ago may keep it up to half as large again. */
void cache_shrink(Cache *cache, size_t budget);

/* Nothing may be on order. */
void cache_clear(Cache *cache);

#endif
