#include "gpu.h"

#include "base/numbers.h"

static SDL_BlendMode premultiplied_blending(void)
{
    return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                      SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
                                      SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
}

SDL_Texture *gpu_texture_of(SDL_Renderer *renderer, const Picture *picture)
{
    const Raster *raster = &picture->raster;
    SDL_Texture *texture = SDL_CreateTexture(renderer, RASTER_FORMAT, SDL_TEXTUREACCESS_STATIC,
                                             raster->area.w, raster->area.h);
    if (texture == NULL) {
        return NULL;
    }
    if (SDL_UpdateTexture(texture, NULL, raster->pixels, 4 * raster->area.w) != 0) {
        SDL_DestroyTexture(texture);
        return NULL;
    }
    SDL_SetTextureBlendMode(texture, premultiplied_blending());
    SDL_SetTextureScaleMode(texture,
                            picture->key.detail > 0 ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    return texture;
}

static void choose_colour(const Gpu *gpu, Colour colour)
{
    SDL_Color paint = channels_of(colour);
    SDL_SetRenderDrawBlendMode(gpu->renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(gpu->renderer, paint.r, paint.g, paint.b, paint.a);
}

void gpu_clear(const Gpu *gpu, Colour colour)
{
    choose_colour(gpu, colour);
    SDL_RenderClear(gpu->renderer);
}

/* Premultiplied, as the textures are. */
static SDL_Color tint_of(const DrawItem *item)
{
    uint32_t pixel = pixel_of_colour(item->colour);
    return channels_of(pixel << 8 | pixel >> 24);
}

static void paint_upright(const Gpu *gpu, const DrawItem *item, SDL_Rect part, SDL_Rect target)
{
    SDL_Texture *texture = item->picture->texture;
    SDL_Color tint = tint_of(item);
    SDL_Rect reach = item_reach(item);
    SDL_Rect source = rect_moved(part, -reach.x, -reach.y);
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    SDL_RenderCopy(gpu->renderer, texture, &source, &target);
}

static void paint_posed(const Gpu *gpu, const DrawItem *item, SDL_Rect part, SDL_Rect target)
{
    static const SDL_FPoint texture_corners[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    static const int triangles[] = {0, 1, 2, 0, 2, 3};
    const Picture *picture = item->picture;
    Vec corners[4];
    transform_corners(&item->pose, picture->raster.area, picture->key.detail, corners);
    SDL_Vertex vertices[4];
    for (int i = 0; i < 4; i++) {
        Vec origin = {(float)item->origin.x, (float)item->origin.y};
        Vec at = stretch_point(&gpu->stretch, vec_add(origin, corners[i]));
        vertices[i] = (SDL_Vertex){{at.x, at.y}, tint_of(item), texture_corners[i]};
    }
    /* A change of clip ends the renderer's batch, so there is none unless it cuts something off. */
    SDL_Rect reach = item_reach(item);
    bool clipped = !SDL_RectEquals(&part, &reach);
    if (clipped) {
        SDL_RenderSetClipRect(gpu->renderer, &target);
    }
    SDL_RenderGeometry(gpu->renderer, picture->texture, vertices, 4, triangles,
                       COUNT_OF(triangles));
    if (clipped) {
        SDL_RenderSetClipRect(gpu->renderer, NULL);
    }
}

void gpu_paint(const Gpu *gpu, const DrawItem *item, SDL_Rect part)
{
    SDL_Rect target = stretch_rect(&gpu->stretch, part);
    if (SDL_RectEmpty(&target)) {
        return;
    }
    if (item->picture == NULL) {
        choose_colour(gpu, item->colour);
        SDL_RenderFillRect(gpu->renderer, &target);
    } else if (item_is_posed(item)) {
        paint_posed(gpu, item, part, target);
    } else {
        paint_upright(gpu, item, part, target);
    }
}
