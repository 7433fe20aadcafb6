#include "cache.h"

#include <string.h>

enum {
    COSTLY_PATIENCE =
        64, /* a costly picture may go unused this many times as long as a cheap one */
    /* Frames for which each is kept even over budget, or it would be made again and again. */
    COSTLY_GRACE = 90,
    CHEAP_GRACE = 8,
    ZOOMED_GRACE = 1,
    RELISTING_GAP = 4, /* frames; the lists are in order only to within this, which saves time */
};

static UseList *list_for(Cache *cache, const Picture *picture)
{
    if (key_is_plain_art(&picture->key)) {
        return &cache->costly;
    }
    return transform_is_unzoomed(&picture->key.transform) ? &cache->cheap : &cache->zoomed;
}

static void remove_from(UseList *list, Picture *picture)
{
    *(picture->newer != NULL ? &picture->newer->older : &list->newest) = picture->older;
    *(picture->older != NULL ? &picture->older->newer : &list->oldest) = picture->newer;
}

static void add_as_newest(UseList *list, Picture *picture)
{
    picture->newer = NULL;
    picture->older = list->newest;
    *(list->newest != NULL ? &list->newest->newer : &list->oldest) = picture;
    list->newest = picture;
}

static bool matches(const Picture *picture, const char *name, const void *key)
{
    return memcmp((const void *)&picture->key, key, sizeof(PictureKey)) == 0 &&
           strcmp(picture->name, name) == 0;
}

Picture *cache_get(Cache *cache, const char *name, const PictureKey *key)
{
    size_t length = strlen(name);
    uint32_t hash = hash_bytes(hash_bytes(0, key, sizeof *key), name, length);
    Picture **bucket = &cache->buckets[hash % CACHE_BUCKETS];
    Picture *picture = *bucket;
    while (picture != NULL && (picture->hash != hash || !matches(picture, name, key))) {
        picture = picture->same_bucket;
    }
    if (picture == NULL) {
        picture = memory_new(sizeof *picture + length + 1);
        memcpy(picture->name, name, length + 1);
        picture->key = *key;
        picture->hash = hash;
        picture->bytes = sizeof *picture + length;
        cache->bytes += picture->bytes;
        picture->same_bucket = *bucket;
        *bucket = picture;
        add_as_newest(list_for(cache, picture), picture);
    } else if (picture->last_frame / RELISTING_GAP != cache->frame / RELISTING_GAP) {
        remove_from(list_for(cache, picture), picture);
        add_as_newest(list_for(cache, picture), picture);
    }
    picture->last_frame = cache->frame;
    return picture;
}

void cache_count_pixels(Cache *cache, Picture *picture)
{
    size_t bytes = rect_area(picture->raster.area) * sizeof(uint32_t);
    picture->bytes += bytes;
    cache->bytes += bytes;
}

static void forget(Cache *cache, Picture *picture)
{
    Picture **link = &cache->buckets[picture->hash % CACHE_BUCKETS];
    while (*link != picture) {
        link = &(*link)->same_bucket;
    }
    *link = picture->same_bucket;
    remove_from(list_for(cache, picture), picture);
    cache->bytes -= picture->bytes;
    if (picture->texture != NULL) {
        SDL_DestroyTexture(picture->texture);
    }
    raster_free(&picture->raster);
    free(picture->fault);
    free(picture->document);
    free(picture);
}

/* The oldest picture that is not queued and has gone unused for more than `grace`; or NULL. */
static Picture *eviction_candidate(const Cache *cache, const UseList *list, int grace)
{
    Picture *picture = list->oldest;
    while (picture != NULL && picture->state == PICTURE_QUEUED) {
        picture = picture->newer;
    }
    return picture != NULL && picture->last_frame + grace < cache->frame ? picture : NULL;
}

static uint64_t age_of(const Cache *cache, const Picture *picture)
{
    return picture != NULL ? cache->frame - picture->last_frame : 0;
}

void cache_shrink(Cache *cache, size_t budget)
{
    while (cache->bytes > budget) {
        bool far_over = cache->bytes > budget + budget / 16;
        Picture *costly = eviction_candidate(cache, &cache->costly, far_over ? 1 : COSTLY_GRACE);
        Picture *cheap = eviction_candidate(cache, &cache->cheap, far_over ? 1 : CHEAP_GRACE);
        Picture *evicted = eviction_candidate(cache, &cache->zoomed, ZOOMED_GRACE);
        if (evicted == NULL) {
            evicted =
                age_of(cache, cheap) * COSTLY_PATIENCE > age_of(cache, costly) ? cheap : costly;
        }
        if (evicted == NULL) {
            return;
        }
        forget(cache, evicted);
    }
}

void cache_clear(Cache *cache)
{
    for (int i = 0; i < CACHE_BUCKETS; i++) {
        for (Picture *picture = cache->buckets[i], *next; picture != NULL; picture = next) {
            next = picture->same_bucket;
            forget(cache, picture);
        }
    }
}
