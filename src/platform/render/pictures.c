#include "pictures.h"

#include "os/memory.h"
#include "platform/host.h"
#include "render/paint/gpu.h"

/* The cache may hold as many pixels as this many screens, at no less than the smallest scale. That
 * is as much as the memory target leaves, and holds a crowded night's art once some is packed. */
#define BUDGET_SCREENS 4.5f
#define BUDGET_BARS 1.5f /* and the bars' scenery, with half as much again for what is in front */
#define SMALLEST_BUDGET_SCALE 2.0f
#define BACKDROP_SCREENS 0.5f /* art this large comes only with a change of scene */

/* Resampling blurs, so transforms are taken from a source twice as fine, unless pixels are already
 * too small to tell or the source would be huge. What zooms is soon gone, so less of that is worth
 * it.
 */
#define FINE_SCALE 3.0f
enum { LARGEST_DOUBLED_AREA = 256 * 256, LARGEST_DOUBLED_ZOOMING = 96 * 96 };

bool pictures_open(Pictures *pictures, const char *assets, WorkerMode mode, Problem *problem)
{
    pictures->art_files.assets = assets;
    pictures->art_files.faults = &pictures->faults;
    pictures->queue = raster_queue_open(mode);
    return fonts_open(&pictures->fonts, assets, problem);
}

void pictures_close(Pictures *pictures)
{
    pictures_reset(pictures);
    raster_queue_close(pictures->queue);
    art_files_free(&pictures->art_files);
    fonts_close(&pictures->fonts);
}

void pictures_reset(Pictures *pictures)
{
    raster_queue_cancel(pictures->queue);
    cache_clear(&pictures->cache);
}

static bool has_source(const PictureKey *key)
{
    return key->kind == PICTURE_SLICED || !transform_is_plain(&key->transform);
}

static PictureKey source_key(const PictureKey *key)
{
    if (key->kind == PICTURE_SLICED) {
        return (PictureKey){.kind = PICTURE_ART, .scale = key->scale, .detail = 1, .art = key->art};
    }
    bool doubled = key->scale < FINE_SCALE &&
                   key->art.x * key->art.y <= (transform_is_unzoomed(&key->transform)
                                                   ? LARGEST_DOUBLED_AREA
                                                   : LARGEST_DOUBLED_ZOOMING);
    PictureKey source = *key;
    source.transform = (Transform){0};
    if (key->detail == 0) {
        source.detail = doubled ? 2 : 1;
        source.art = (SDL_Point){key->art.x * source.detail, key->art.y * source.detail};
    }
    return source;
}

PictureKey pictures_unposed_key(const PictureKey *key)
{
    PictureKey unposed = source_key(key);
    unposed.transform = transform_colours(&key->transform);
    return unposed;
}

static float screen_pixels(const Pictures *pictures)
{
    float scale = fmaxf(pictures->scale, SMALLEST_BUDGET_SCALE);
    return SCREEN_WIDTH * SCREEN_HEIGHT * scale * scale;
}

/* Keeps the cache within its budget, with room for so many more pixels. */
static void make_room(Pictures *pictures, float pixels)
{
    float budget = BUDGET_SCREENS * screen_pixels(pictures) + BUDGET_BARS * pictures->bar_pixels;
    cache_shrink(&pictures->cache, (size_t)fmaxf(budget - pixels, 0) * sizeof(uint32_t));
}

static bool is_backdrop(const Pictures *pictures, SDL_Point size)
{
    return (float)size.x * (float)size.y >= BACKDROP_SCREENS * screen_pixels(pictures);
}

/* While it is made, art is in memory twice: cropped, and as SDL_image drew it or packed. */
static void make_room_for_art(Pictures *pictures, SDL_Point size)
{
    make_room(pictures, 2 * (float)size.x * (float)size.y);
    if (is_backdrop(pictures, size)) {
        os_return_free_memory();
    }
}

static void queue_art(Pictures *pictures, Picture *picture, bool urgent)
{
    SDL_Point size = picture->key.art;
    if (picture->state == PICTURE_UNMADE) {
        picture->document = art_files_cut(&pictures->art_files, picture->name, size);
        if (picture->document == NULL) {
            picture->state = PICTURE_MADE; /* with nothing to see */
            return;
        }
    }
    make_room_for_art(pictures, size);
    raster_queue_add(pictures->queue, picture, urgent);
}

static Picture *fetch(Pictures *pictures, const char *name, const PictureKey *key)
{
    Picture *picture = cache_get(&pictures->cache, name, key);
    if (picture->packed.words != NULL) {
        make_room_for_art(pictures, (SDL_Point){picture->raster.area.w, picture->raster.area.h});
        cache_unpack(&pictures->cache, picture);
    }
    return picture;
}

static Picture *request(Pictures *pictures, const char *name, const PictureKey *key, bool urgent)
{
    Picture *picture = fetch(pictures, name, key);
    if (picture->state == PICTURE_MADE) {
        return picture;
    }
    Picture *first = picture;
    if (has_source(key)) {
        PictureKey source = source_key(key);
        first = picture->source = fetch(pictures, name, &source);
    }
    if (key_is_plain_art(&first->key) && first->state != PICTURE_MADE) {
        queue_art(pictures, first, urgent);
    }
    return picture;
}

Picture *pictures_request(Pictures *pictures, const char *name, const PictureKey *key)
{
    return request(pictures, name, key, true);
}

void pictures_preload(Pictures *pictures, const char *name, const PictureKey *key)
{
    PictureKey first = has_source(key) ? source_key(key) : *key;
    Picture *art = key_is_plain_art(&first) ? cache_reserve(&pictures->cache, name, &first) : NULL;
    if (art != NULL && art->state == PICTURE_UNMADE) {
        queue_art(pictures, art, false);
    }
}

static void accept(Pictures *pictures, Picture *picture)
{
    picture->state = PICTURE_MADE;
    cache_count_pixels(&pictures->cache, picture);
    if (picture->fault != NULL) {
        faults_add_broken_asset(&pictures->faults, picture->fault->text);
    }
}

void pictures_collect(Pictures *pictures)
{
    for (Picture *picture; (picture = raster_queue_collect(pictures->queue)) != NULL;) {
        accept(pictures, picture);
        if (is_backdrop(pictures, picture->key.art)) { /* the scene's next may be under way */
            make_room_for_art(pictures, picture->key.art);
        }
    }
}

void pictures_await(Pictures *pictures)
{
    raster_queue_finish_urgent(pictures->queue);
    pictures_collect(pictures);
}

static bool awaits_gpu(const Pictures *pictures, const Picture *picture)
{
    return pictures->gpu != NULL && picture->texture == NULL && picture->raster.pixels != NULL;
}

bool pictures_prepare(Pictures *pictures, const char *name, const PictureKey *key, double deadline)
{
    Picture *picture = request(pictures, name, key, false);
    const Picture *first = picture->source != NULL ? picture->source : picture;
    if (first->state != PICTURE_QUEUED && host_seconds() < deadline) {
        pictures_make(pictures, picture);
    }
    return picture->state == PICTURE_MADE && !awaits_gpu(pictures, picture);
}

static Raster rasterise(Pictures *pictures, const Picture *picture)
{
    const PictureKey *key = &picture->key;
    const Picture *source = picture->source;
    if (key->kind == PICTURE_SLICED) {
        return raster_sliced(&source->raster, key->art, key->box, key->edges);
    }
    if (source != NULL) {
        return transform_raster(&key->transform, &source->raster,
                                source->key.detail / SDL_max(key->detail, 1));
    }
    if (key->kind == PICTURE_DISC) {
        return raster_disc((float)key->radius / DISC_STEPS, key->colour >> 8);
    }
    return text_rasterise(&pictures->fonts, picture->name, &key->text,
                          key->scale * (float)SDL_max(key->detail, 1), &pictures->faults);
}

static void make(Pictures *pictures, Picture *picture)
{
    if (picture != NULL && picture->state == PICTURE_UNMADE) {
        picture->raster = rasterise(pictures, picture);
        picture_finish(picture);
        picture->source = NULL;
        accept(pictures, picture);
        make_room(pictures, 0);
    }
}

static void send_to_gpu(Pictures *pictures, Picture *picture)
{
    picture->texture = gpu_texture_of(pictures->gpu, picture);
    if (picture->texture == NULL) {
        faults_add(&pictures->faults, "%s: %s", picture->name, SDL_GetError());
        picture->raster.area = (SDL_Rect){0};
    }
    /* Others may yet be made from a source. */
    if (picture->texture == NULL || picture->key.detail == 0 || has_source(&picture->key)) {
        raster_free(&picture->raster);
    }
}

void pictures_make(Pictures *pictures, Picture *picture)
{
    make(pictures, picture->source);
    make(pictures, picture);
    if (awaits_gpu(pictures, picture)) {
        send_to_gpu(pictures, picture);
    }
}

void pictures_end_frame(Pictures *pictures)
{
    raster_queue_step(pictures->queue);
    pictures->cache.frame++;
    make_room(pictures, 0);
}
