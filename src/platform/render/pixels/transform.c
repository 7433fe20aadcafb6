#include "transform.h"

#include "filter.h"
#include "resample.h"

enum {
    TURN_STEPS = 180,
    ZOOM_STEPS = 64,
    FLASH_STEPS = 8,
    HUE_STEPS = 24,
    FILTER_STEPS = 8,
    LARGEST_ZOOM = 8
};

#define FULL_TURN 6.2831853f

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

bool transform_moves(const Transform *transform)
{
    return transform->zoom.x != 0 || transform->zoom.y != 0 || transform->turn != 0;
}

bool transform_is_plain(const Transform *transform)
{
    return !transform_moves(transform) && transform->flash == 0 && !is_filtered(transform);
}

Transform transform_colours(const Transform *transform)
{
    return (Transform){.flash = transform->flash,
                       .hue = transform->hue,
                       .saturation = transform->saturation,
                       .brightness = transform->brightness};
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

/* A source's area in the result's pixels, from the pivot. */
static Box box_from_pivot(const Transform *transform, SDL_Rect area, int detail)
{
    float unit = 1 / (float)detail;
    return (Box){(float)area.x * unit - (float)transform->pivot.x,
                 (float)area.y * unit - (float)transform->pivot.y, (float)area.w * unit,
                 (float)area.h * unit};
}

void transform_corners(const Transform *transform, SDL_Rect area, int detail, Vec corners[4])
{
    Axes axes = axes_of(transform);
    Box box = box_from_pivot(transform, area, detail);
    corners[0] = along(axes, (Vec){box.x, box.y});
    corners[1] = along(axes, (Vec){box.x + box.w, box.y});
    corners[2] = along(axes, (Vec){box.x + box.w, box.y + box.h});
    corners[3] = along(axes, (Vec){box.x, box.y + box.h});
}

SDL_Rect transform_bounds(const Transform *transform, SDL_Rect area, int detail)
{
    Vec corners[4];
    transform_corners(transform, area, detail, corners);
    SDL_Rect bounds = {0};
    for (int i = 0; i < 4; i++) {
        SDL_Rect pixel = {(int)floorf(corners[i].x), (int)floorf(corners[i].y), 1, 1};
        bounds = i == 0 ? pixel : rect_enclosing(bounds, pixel);
    }
    return bounds;
}

/* What undoes the axes, in a source's finer pixels. */
static Axes axes_back(Axes axes, int detail)
{
    float scale = (float)detail / (axes.x.x * axes.y.y - axes.x.y * axes.y.x);
    return (Axes){vec_scale((Vec){axes.y.y, -axes.x.y}, scale),
                  vec_scale((Vec){-axes.y.x, axes.x.x}, scale)};
}

PIXEL_LOOP static void whiten(uint32_t *pixels, int count, int flash)
{
    for (int i = 0; i < count; i++) {
        uint32_t white = (pixels[i] >> 24) * 0x01010101U;
        pixels[i] = pixel_mixed(pixels[i], white, flash * WHOLE_SHARE / FLASH_STEPS);
    }
}

static void recolour(const Transform *transform, const Raster *raster)
{
    if (transform->flash > 0) {
        whiten(raster->pixels, rect_area(raster->area), transform->flash);
    }
    if (is_filtered(transform) && raster->pixels != NULL) {
        filter_pixels(raster->pixels, rect_area(raster->area),
                      (Filter){(float)transform->hue * 360 / HUE_STEPS,
                               (float)transform->saturation / FILTER_STEPS,
                               (float)transform->brightness / FILTER_STEPS});
    }
}

Raster transform_raster(const Transform *transform, const Raster *source, int detail)
{
    if (source->pixels == NULL || transform->zoom.x == -ZOOM_STEPS ||
        transform->zoom.y == -ZOOM_STEPS) {
        return (Raster){0};
    }
    Axes back = axes_back(axes_of(transform), detail);
    Vec pivot = {(float)(transform->pivot.x * detail - source->area.x),
                 (float)(transform->pivot.y * detail - source->area.y)};
    Raster result = raster_blank(transform_bounds(transform, source->area, detail));
    SDL_Rect area = result.area;
    for (int y = area.y; y < area.y + area.h; y++) {
        Vec start = vec_add(pivot, along(back, (Vec){(float)area.x + 0.5f, (float)y + 0.5f}));
        resample_row(raster_at(&result, area.x, y), area.w, source, start, back.x);
    }
    raster_trim(&result);
    recolour(transform, &result);
    return result;
}
