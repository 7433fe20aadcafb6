#include "gallery.h"

#include "platform/host.h"

/* The cache may hold as many pixels as this many screens for each unit of scale, at no less than
 * the smallest. A large window gets more screens, because making a pose again costs more there. */
#define BUDGET_SCREENS_PER_SCALE 1.5f
#define SMALLEST_BUDGET_SCALE 2.0f
#define LARGEST_BUDGET_SCALE 4.0f

/* Resampling blurs, so poses are taken from a source twice as fine, unless pixels are already too
 * small to tell or the source would be huge. What zooms is soon gone, so less of that is worth it.
 */
#define FINE_SCALE 3.0f
enum { LARGEST_DOUBLED_AREA = 256 * 256, LARGEST_DOUBLED_ZOOMING = 96 * 96 };

bool gallery_open(Gallery *gallery, const char *assets, Problem *problem)
{
    gallery->rigs.assets = assets;
    gallery->rigs.faults = &gallery->faults;
    gallery->workshop = workshop_open(assets);
    return fonts_open(&gallery->fonts, assets, problem);
}

void gallery_close(Gallery *gallery)
{
    gallery_reset(gallery, 0);
    workshop_close(gallery->workshop);
    rigs_free(&gallery->rigs);
    fonts_close(&gallery->fonts);
}

void gallery_reset(Gallery *gallery, float scale)
{
    workshop_cancel(gallery->workshop);
    cache_clear(&gallery->cache);
    gallery->scale = scale;
}

static bool has_source(const Recipe *recipe)
{
    return recipe->kind == PICTURE_SLICED || !pose_is_plain(&recipe->pose);
}

static Recipe source_recipe(const Gallery *gallery, const Recipe *recipe)
{
    if (recipe->kind == PICTURE_SLICED) {
        return (Recipe){.kind = PICTURE_ART, .detail = 1, .art = recipe->art};
    }
    bool doubled =
        gallery->scale < FINE_SCALE &&
        recipe->art.x * recipe->art.y <=
            (pose_is_life_size(&recipe->pose) ? LARGEST_DOUBLED_AREA : LARGEST_DOUBLED_ZOOMING);
    Recipe source = *recipe;
    source.pose = (Pose){0};
    source.detail = doubled ? 2 : 1;
    source.art = (SDL_Point){recipe->art.x * source.detail, recipe->art.y * source.detail};
    return source;
}

/* Keeps the cache within its budget, with room for so many more pixels. */
static void make_room(Gallery *gallery, float pixels)
{
    float scale = fmaxf(gallery->scale, SMALLEST_BUDGET_SCALE);
    float budget = BUDGET_SCREENS_PER_SCALE * fminf(scale, LARGEST_BUDGET_SCALE) * SCREEN_WIDTH *
                   SCREEN_HEIGHT * scale * scale;
    cache_shrink(&gallery->cache, (size_t)fmaxf(budget - pixels, 0) * sizeof(uint32_t));
}

static Picture *request(Gallery *gallery, const char *name, const Recipe *recipe, bool urgent)
{
    Picture *picture = cache_get(&gallery->cache, name, recipe);
    if (picture->state == PICTURE_MADE) {
        return picture;
    }
    Picture *first = picture;
    if (has_source(recipe)) {
        Recipe source = source_recipe(gallery, recipe);
        first = picture->source = cache_get(&gallery->cache, name, &source);
    }
    if (recipe_is_dear(&first->recipe) && first->state != PICTURE_MADE) {
        make_room(gallery, (float)first->recipe.art.x * (float)first->recipe.art.y);
        workshop_order(gallery->workshop, first, urgent);
    }
    return picture;
}

Picture *gallery_request(Gallery *gallery, const char *name, const Recipe *recipe)
{
    return request(gallery, name, recipe, true);
}

void gallery_preload(Gallery *gallery, const char *name, const Recipe *recipe)
{
    request(gallery, name, recipe, false);
}

static void accept(Gallery *gallery, Picture *picture)
{
    picture->state = PICTURE_MADE;
    cache_weigh(&gallery->cache, picture);
    if (picture->fault != NULL) {
        faults_add_broken_asset(&gallery->faults, picture->fault);
    }
}

void gallery_collect(Gallery *gallery)
{
    for (Picture *picture; (picture = workshop_collect(gallery->workshop)) != NULL;) {
        accept(gallery, picture);
    }
}

void gallery_gather(Gallery *gallery)
{
    workshop_finish(gallery->workshop);
    gallery_collect(gallery);
}

bool gallery_prepare(Gallery *gallery, const char *name, const Recipe *recipe,
                     SDL_Renderer *renderer, double deadline)
{
    Picture *picture = request(gallery, name, recipe, false);
    const Picture *first = picture->source != NULL ? picture->source : picture;
    if (first->state != PICTURE_ORDERED && host_seconds() < deadline) {
        gallery_hang(gallery, picture, renderer);
    }
    return picture->state == PICTURE_MADE && picture->raster.surface == NULL;
}

static Raster rasterise(Gallery *gallery, const Picture *picture)
{
    const Recipe *recipe = &picture->recipe;
    const Picture *source = picture->source;
    if (source != NULL) {
        return recipe->kind == PICTURE_SLICED
                   ? raster_sliced(&source->raster, recipe->art, recipe->box, recipe->edges)
                   : pose_raster(&recipe->pose, &source->raster, source->recipe.detail);
    }
    if (recipe->kind == PICTURE_DISC) {
        return raster_disc((float)recipe->radius / DISC_STEPS, recipe->colour >> 8);
    }
    return text_rasterise(&gallery->fonts, picture->name, &recipe->lettering,
                          gallery->scale * (float)SDL_max(recipe->detail, 1), &gallery->faults);
}

static void make(Gallery *gallery, Picture *picture)
{
    if (picture != NULL && picture->state == PICTURE_UNMADE) {
        picture->raster = rasterise(gallery, picture);
        raster_trim(&picture->raster);
        picture->solid = raster_solid_part(&picture->raster);
        picture->source = NULL;
        accept(gallery, picture);
    }
}

void gallery_hang(Gallery *gallery, Picture *picture, SDL_Renderer *renderer)
{
    make(gallery, picture->source);
    make(gallery, picture);
    Raster *raster = &picture->raster;
    if (raster->surface == NULL) {
        return;
    }

    /* With no alpha channel it has the window's own format, and drawing it is a plain copy. */
    bool opaque = rect_area(picture->solid) == rect_area(raster->area);
    picture->texture = SDL_CreateTexture(renderer, opaque ? SDL_PIXELFORMAT_RGB888 : RASTER_FORMAT,
                                         SDL_TEXTUREACCESS_STATIC, raster->area.w, raster->area.h);
    if (picture->texture == NULL ||
        SDL_UpdateTexture(picture->texture, NULL, raster->surface->pixels,
                          raster->surface->pitch) != 0) {
        faults_add(&gallery->faults, "%s: %s", picture->name, SDL_GetError());
    }
    raster_free(raster);
}

void gallery_end_frame(Gallery *gallery)
{
    gallery->cache.frame++;
    make_room(gallery, 0);
}
