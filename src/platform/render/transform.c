#include "transform.h"

#include "filter.h"

#include <string.h>

enum {
    TURN_STEPS = 180,
    ZOOM_STEPS = 64,
    FLASH_STEPS = 8,
    HUE_STEPS = 24,
    FILTER_STEPS = 8,
    LARGEST_ZOOM = 8
};

/* Places in the source are stepped through in fixed point. */
#define FIXED_ONE 65536.0f
#define FULL_TURN 6.2831853f
#define EVEN_BYTES 0x00ff00ffU

/* Where a transform takes one step right and one step down. */
typedef struct Axes {
    Vec x, y;
} Axes;

static int zoom_steps(float zoom)
{
    return nearest(SDL_clamp(zoom, -LARGEST_ZOOM, LARGEST_ZOOM) * ZOOM_STEPS) - ZOOM_STEPS;
}

Transform transform_from_look(const Look *look)
{
    Vec zoom = look->zoom.x == 0 && look->zoom.y == 0 ? (Vec){1, 1} : look->zoom;
    int turn = nearest(look->angle * TURN_STEPS / 360) % TURN_STEPS;
    return (Transform){
        .zoom = {zoom_steps(look->mirror ? -zoom.x : zoom.x), zoom_steps(zoom.y)},
        .turn = turn < 0 ? turn + TURN_STEPS : turn,
        .flash = nearest(clamp_unit(look->flash) * FLASH_STEPS),
        .hue = nearest(look->filter.hue * HUE_STEPS / 360) % HUE_STEPS,
        .saturation = nearest(look->filter.saturation * FILTER_STEPS),
        .brightness = nearest(look->filter.brightness * FILTER_STEPS),
    };
}

static bool is_filtered(const Transform *transform)
{
    return transform->hue != 0 || transform->saturation != 0 || transform->brightness != 0;
}

bool transform_is_plain(const Transform *transform)
{
    return transform->zoom.x == 0 && transform->zoom.y == 0 && transform->turn == 0 &&
           transform->flash == 0 && !is_filtered(transform);
}

bool transform_is_unzoomed(const Transform *transform)
{
    return transform->zoom.y == 0;
}

static Axes axes_of(const Transform *transform)
{
    float radians = (float)transform->turn * FULL_TURN / TURN_STEPS;
    Vec right = {cosf(radians), sinf(radians)};
    return (Axes){vec_scale(right, 1 + (float)transform->zoom.x / ZOOM_STEPS),
                  vec_scale((Vec){-right.y, right.x}, 1 + (float)transform->zoom.y / ZOOM_STEPS)};
}

static Vec along(Axes axes, Vec point)
{
    return vec_add(vec_scale(axes.x, point.x), vec_scale(axes.y, point.y));
}

Vec transform_move(const Transform *transform, Vec point)
{
    return along(axes_of(transform), point);
}

/* The whole pixels that a box covers once it is turned. */
static SDL_Rect bounds_of(Axes axes, Box box)
{
    Vec middle = along(axes, box_centre(box));
    Vec reach = {(fabsf(axes.x.x) * box.w + fabsf(axes.y.x) * box.h) / 2,
                 (fabsf(axes.x.y) * box.w + fabsf(axes.y.y) * box.h) / 2};
    int left = (int)floorf(middle.x - reach.x);
    int top = (int)floorf(middle.y - reach.y);
    return (SDL_Rect){left, top, (int)ceilf(middle.x + reach.x) - left,
                      (int)ceilf(middle.y + reach.y) - top};
}

/* Goes `share` 256ths of the way from one pixel to another, two channels at a time. */
static inline uint32_t mix(uint32_t from, uint32_t to, uint32_t share)
{
    uint32_t even = (from & EVEN_BYTES) * (256 - share) + (to & EVEN_BYTES) * share;
    uint32_t odd = (from >> 8 & EVEN_BYTES) * (256 - share) + (to >> 8 & EVEN_BYTES) * share;
    return (even >> 8 & EVEN_BYTES) | (odd & ~EVEN_BYTES);
}

/* Weighs each colour by its opacity, so that what can't be seen leaves no fringe. */
static uint32_t mix_at_edge(const uint32_t four[4], uint32_t across, uint32_t down)
{
    const uint32_t shares[4] = {(256 - across) * (256 - down), across * (256 - down),
                                (256 - across) * down, across * down};
    uint32_t alpha = 0;
    uint32_t red = 0;
    uint32_t green = 0;
    uint32_t blue = 0;
    for (int i = 0; i < 4; i++) {
        uint32_t weight = shares[i] * (four[i] >> 24);
        alpha += weight;
        red += weight * (four[i] >> 16 & 0xff);
        green += weight * (four[i] >> 8 & 0xff);
        blue += weight * (four[i] & 0xff);
    }
    if (alpha >> 16 == 0) {
        return 0;
    }
    return alpha >> 16 << 24 | red / alpha << 16 | green / alpha << 8 | blue / alpha;
}

static inline uint32_t pixel_or_none(const SDL_Surface *surface, int x, int y)
{
    bool inside = x >= 0 && x < surface->w && y >= 0 && y < surface->h;
    return inside ? surface_row(surface, y)[x] : 0;
}

static inline uint32_t sample(const SDL_Surface *surface, int64_t fixed_x, int64_t fixed_y)
{
    int x = (int)(fixed_x >> 16);
    int y = (int)(fixed_y >> 16);
    if (x < -1 || x >= surface->w || y < -1 || y >= surface->h) {
        return 0;
    }
    uint32_t four[4];
    if (x >= 0 && x < surface->w - 1 && y >= 0 && y < surface->h - 1) {
        memcpy(four, surface_row(surface, y) + x, sizeof four / 2);
        memcpy(four + 2, surface_row(surface, y + 1) + x, sizeof four / 2);
    } else {
        for (int i = 0; i < 4; i++) {
            four[i] = pixel_or_none(surface, x + i % 2, y + i / 2);
        }
    }
    if ((four[0] | four[1] | four[2] | four[3]) >> 24 == 0) {
        return 0;
    }
    uint32_t across = fixed_x >> 8 & 0xff;
    uint32_t down = fixed_y >> 8 & 0xff;
    if ((four[0] & four[1] & four[2] & four[3]) >> 24 != 0xff) {
        return mix_at_edge(four, across, down);
    }
    return mix(mix(four[0], four[1], across), mix(four[2], four[3], across), down);
}

static void whiten(uint32_t *row, int width, int flash)
{
    for (int x = 0; x < width; x++) {
        row[x] = mix(row[x], row[x] | 0xffffffU, flash * 256 / FLASH_STEPS);
    }
}

Raster transform_raster(const Transform *transform, const Raster *source, int detail)
{
    if (source->surface == NULL || transform->zoom.x == -ZOOM_STEPS ||
        transform->zoom.y == -ZOOM_STEPS) {
        return (Raster){0};
    }
    Axes axes = axes_of(transform);
    axes = (Axes){vec_scale(axes.x, 1 / (float)detail), vec_scale(axes.y, 1 / (float)detail)};
    float inverse = 1 / (axes.x.x * axes.y.y - axes.x.y * axes.y.x);
    Axes back = {vec_scale((Vec){axes.y.y, -axes.x.y}, inverse),
                 vec_scale((Vec){-axes.y.x, axes.x.x}, inverse)};
    Box box = {(float)(source->area.x - transform->pivot.x * detail),
               (float)(source->area.y - transform->pivot.y * detail), (float)source->area.w,
               (float)source->area.h};

    Raster result = raster_blank(bounds_of(axes, box));
    int32_t step_x = nearest(back.x.x * FIXED_ONE);
    int32_t step_y = nearest(back.x.y * FIXED_ONE);
    for (int y = 0; y < result.area.h; y++) {
        uint32_t *row = surface_row(result.surface, y);
        Vec start =
            along(back, (Vec){(float)result.area.x + 0.5f, (float)(result.area.y + y) + 0.5f});
        int64_t from_x = (int64_t)((start.x - box.x - 0.5f) * FIXED_ONE);
        int64_t from_y = (int64_t)((start.y - box.y - 0.5f) * FIXED_ONE);
        for (int x = 0; x < result.area.w; x++, from_x += step_x, from_y += step_y) {
            row[x] = sample(source->surface, from_x, from_y);
        }
        if (transform->flash > 0) {
            whiten(row, result.area.w, transform->flash);
        }
        if (is_filtered(transform)) {
            filter_pixels(row, result.area.w,
                          (Filter){(float)transform->hue * 360 / HUE_STEPS,
                                   (float)transform->saturation / FILTER_STEPS,
                                   (float)transform->brightness / FILTER_STEPS});
        }
    }
    return result;
}
