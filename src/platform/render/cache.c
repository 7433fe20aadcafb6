#include "cache.h"

#include <string.h>

enum {
    PACKED_PATIENCE = 64, /* packed art may go unused this many times as long as other pictures */
    /* Frames for which each is kept a little over budget, or it would be made again and again. */
    PACKED_GRACE = 300,
    GRACE = 8,
    LEAST_GRACE = 1,
    RELISTING_GAP = 4, /* frames; the lists are in order only to within this, which saves time */
};

static UseList *list_for(Cache *cache, const Picture *picture)
{
    if (key_is_plain_art(&picture->key)) {
        return picture->packed.words != NULL ? &cache->packed : &cache->costly;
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

static Picture *find_or_add(Cache *cache, const char *name, const PictureKey *key)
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
        picture->last_frame = cache->frame;
        picture->same_bucket = *bucket;
        *bucket = picture;
        add_as_newest(list_for(cache, picture), picture);
        cache_count_pixels(cache, picture);
    }
    return picture;
}

static void note_use(Cache *cache, Picture *picture)
{
    if (picture->last_frame / RELISTING_GAP != cache->frame / RELISTING_GAP) {
        remove_from(list_for(cache, picture), picture);
        add_as_newest(list_for(cache, picture), picture);
    }
    picture->last_frame = cache->frame;
}

static bool can_pack(const Picture *picture)
{
    return key_is_plain_art(&picture->key) && picture->state == PICTURE_MADE &&
           picture->texture == NULL && picture->raster.pixels != NULL;
}

static void pack(Cache *cache, Picture *picture, Packed packed)
{
    remove_from(&cache->costly, picture);
    add_as_newest(&cache->packed, picture);
    picture->packed = packed;
    raster_free(&picture->raster);
    cache_count_pixels(cache, picture);
}

void cache_unpack(Cache *cache, Picture *picture)
{
    remove_from(&cache->packed, picture);
    add_as_newest(&cache->costly, picture);
    picture->raster = raster_unpack(picture->packed, picture->raster.area);
    free(picture->packed.words);
    picture->packed = (Packed){0};
    cache_count_pixels(cache, picture);
}

Picture *cache_get(Cache *cache, const char *name, const PictureKey *key)
{
    Picture *picture = find_or_add(cache, name, key);
    note_use(cache, picture);
    return picture;
}

Picture *cache_reserve(Cache *cache, const char *name, const PictureKey *key)
{
    Picture *picture = find_or_add(cache, name, key);
    if (!can_pack(picture)) {
        note_use(cache, picture);
    }
    return picture;
}

void cache_count_pixels(Cache *cache, Picture *picture)
{
    size_t words = picture->packed.words != NULL ? picture->packed.count
                                                 : (size_t)rect_area(picture->raster.area);
    cache->bytes -= picture->bytes;
    picture->bytes = sizeof *picture + strlen(picture->name) + words * sizeof(uint32_t);
    cache->bytes += picture->bytes;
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
    free(picture->packed.words);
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

/* What there is least reason to keep as it is; or NULL. */
static Picture *least_needed(const Cache *cache, bool far_over)
{
    Picture *zoomed = eviction_candidate(cache, &cache->zoomed, LEAST_GRACE);
    if (zoomed != NULL) {
        return zoomed;
    }
    Picture *cheap = eviction_candidate(cache, &cache->cheap, far_over ? LEAST_GRACE : GRACE);
    Picture *costly = eviction_candidate(cache, &cache->costly, far_over ? LEAST_GRACE : GRACE);
    Picture *packed =
        eviction_candidate(cache, &cache->packed, far_over ? LEAST_GRACE : PACKED_GRACE);
    Picture *older = age_of(cache, cheap) > age_of(cache, costly) ? cheap : costly;
    return age_of(cache, packed) > age_of(cache, older) * PACKED_PATIENCE ? packed : older;
}

void cache_shrink(Cache *cache, size_t budget)
{
    while (cache->bytes > budget) {
        Picture *picture = least_needed(cache, cache->bytes > budget + budget / 16);
        if (picture == NULL) {
            return;
        }
        Packed packed = can_pack(picture) ? raster_pack(&picture->raster) : (Packed){0};
        if (packed.words != NULL) {
            pack(cache, picture, packed);
        } else {
            forget(cache, picture);
        }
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
