#include "cache.h"

#include <string.h>

enum {
    DEAR_PATIENCE = 16, /* a dear picture may go unused this many times as long as a cheap one */
    /* Frames for which each is kept even over budget, or it would be made again and again. */
    DEAR_GRACE = 90,
    CHEAP_GRACE = 8,
    FLEETING_GRACE = 1,
    SDL_OVERHEAD = 600, /* about what SDL keeps for a texture, beside its pixels */
};

static Shelf *shelf_of(Cache *cache, const Picture *picture)
{
    if (recipe_is_dear(&picture->recipe)) {
        return &cache->dear;
    }
    return pose_is_life_size(&picture->recipe.pose) ? &cache->cheap : &cache->fleeting;
}

static void unshelve(Shelf *shelf, Picture *picture)
{
    *(picture->newer != NULL ? &picture->newer->older : &shelf->newest) = picture->older;
    *(picture->older != NULL ? &picture->older->newer : &shelf->oldest) = picture->newer;
}

static void shelve(Shelf *shelf, Picture *picture)
{
    picture->newer = NULL;
    picture->older = shelf->newest;
    *(shelf->newest != NULL ? &shelf->newest->newer : &shelf->oldest) = picture;
    shelf->newest = picture;
}

static bool matches(const Picture *picture, const char *name, const void *recipe)
{
    return memcmp((const void *)&picture->recipe, recipe, sizeof(Recipe)) == 0 &&
           strcmp(picture->name, name) == 0;
}

Picture *cache_get(Cache *cache, const char *name, const Recipe *recipe)
{
    size_t length = strlen(name);
    uint32_t hash = hash_bytes(hash_bytes(0, recipe, sizeof *recipe), name, length);
    Picture **bucket = &cache->buckets[hash % CACHE_BUCKETS];
    Picture *picture = *bucket;
    while (picture != NULL && (picture->hash != hash || !matches(picture, name, recipe))) {
        picture = picture->same_bucket;
    }
    if (picture == NULL) {
        picture = must(SDL_calloc(1, sizeof *picture + length + 1));
        memcpy(picture->name, name, length + 1);
        picture->recipe = *recipe;
        picture->hash = hash;
        picture->bytes = sizeof *picture + length + SDL_OVERHEAD;
        cache->bytes += picture->bytes;
        picture->same_bucket = *bucket;
        *bucket = picture;
    } else {
        unshelve(shelf_of(cache, picture), picture);
    }
    shelve(shelf_of(cache, picture), picture);
    picture->last_frame = cache->frame;
    return picture;
}

void cache_weigh(Cache *cache, Picture *picture)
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
    unshelve(shelf_of(cache, picture), picture);
    cache->bytes -= picture->bytes;
    if (picture->texture != NULL) {
        SDL_DestroyTexture(picture->texture);
    }
    raster_free(&picture->raster);
    SDL_free(picture->fault);
    SDL_free(picture);
}

/* The oldest picture that is not on order and has gone unused for more than `grace`; or NULL. */
static Picture *spare_picture(const Cache *cache, const Shelf *shelf, int grace)
{
    Picture *picture = shelf->oldest;
    while (picture != NULL && picture->state == PICTURE_ORDERED) {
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
        bool far_over = cache->bytes > budget + budget / 2;
        Picture *dear = spare_picture(cache, &cache->dear, far_over ? 1 : DEAR_GRACE);
        Picture *cheap = spare_picture(cache, &cache->cheap, far_over ? 1 : CHEAP_GRACE);
        Picture *loser = spare_picture(cache, &cache->fleeting, FLEETING_GRACE);
        if (loser == NULL) {
            loser = age_of(cache, cheap) * DEAR_PATIENCE > age_of(cache, dear) ? cheap : dear;
        }
        if (loser == NULL) {
            return;
        }
        forget(cache, loser);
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
