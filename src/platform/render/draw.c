#include "platform/host.h"
#include "window/canvas_state.h"

#include <string.h>

/* Boxes are told apart to this fraction of a logical pixel, so that rounding errors in a moving
 * box don't make its text seem different. */
#define BOX_STEPS 16.0f

static Colour faded(Colour colour, float opacity)
{
    return (colour & 0xffffff00U) | (Colour)nearest((float)(colour & 0xff) * clamp_unit(opacity));
}

static float opacity_of(Colour colour)
{
    return (float)(colour & 0xff) / 0xff;
}

/* Lists a picture by its name alone, and never makes it. */
static void add_unpainted(Canvas *canvas, const char *name, const PictureKey *key, SDL_Point origin)
{
    SDL_Point size = key_is_plain_art(key) ? key->art : key->box;
    if (canvas->preloading == 0) {
        Picture *picture =
            cache_get(&canvas->pictures.cache, name, &(PictureKey){.kind = key->kind});
        frame_add(&canvas->drawing, (DrawItem){.picture = picture,
                                               .origin = origin,
                                               .bounds = {origin.x, origin.y, size.x, size.y},
                                               .colour = OPAQUE_WHITE});
    }
}

static void add_picture(Canvas *canvas, const char *name, PictureKey *key, SDL_Point origin,
                        Colour colour)
{
    key->scale = canvas->placement.scale;
    if (canvas->watcher.unpainted) {
        add_unpainted(canvas, name, key, origin);
        return;
    }
    DrawItem item = {.origin = origin, .bounds = canvas->placement.clip, .colour = colour};
    if (canvas->pictures.gpu != NULL && transform_moves(&key->transform)) {
        item.pose = key->transform;
        *key = pictures_unposed_key(key);
    }
    if (canvas->preloading == 1 && canvas->prepare_until > 0) {
        canvas->unprepared |=
            !pictures_prepare(&canvas->pictures, name, key, canvas->prepare_until);
    } else if (canvas->preloading > 0) {
        pictures_preload(&canvas->pictures, name, key);
    } else if ((colour & 0xff) != 0) {
        item.picture = pictures_request(&canvas->pictures, name, key);
        frame_add(&canvas->drawing, item);
    }
}

/* Adds a picture so that `anchor`, in its own pixels, lands on `at`. */
static void add_transformed(Canvas *canvas, const char *name, PictureKey *key, Vec at, Vec anchor,
                            const Look *look)
{
    Vec to_origin = vec_scale(anchor, -1);
    key->transform = transform_from_look(look);
    if (!transform_is_plain(&key->transform)) {
        /* It turns about a whole pixel, and is placed to make up the difference. */
        SDL_Point pivot = {snap(anchor.x), snap(anchor.y)};
        key->transform.pivot = pivot;
        to_origin =
            transform_move(&key->transform, vec_sub((Vec){(float)pivot.x, (float)pivot.y}, anchor));
    }
    add_picture(canvas, name, key, placement_point(&canvas->placement, at, to_origin),
                faded(look->tint != 0 ? look->tint : OPAQUE_WHITE, 1 - look->fade));
}

void draw_fill(Canvas *canvas, Box box, Colour colour)
{
    if (canvas->preloading == 0 && (colour & 0xff) != 0) {
        SDL_Rect bounds =
            rect_overlap(placement_rect(&canvas->placement, box), canvas->placement.clip);
        frame_add(&canvas->drawing, (DrawItem){.bounds = bounds, .colour = colour});
    }
}

void draw_disc(Canvas *canvas, Vec centre, float radius, Colour colour)
{
    PictureKey key = {.kind = PICTURE_DISC,
                      .radius = nearest(radius * canvas->placement.scale * DISC_STEPS),
                      .colour = colour | 0xff};
    add_picture(canvas, "", &key, placement_point(&canvas->placement, centre, (Vec){0}),
                colour | 0xffffff00U);
}

const Rig *rig_get(Canvas *canvas, const char *file)
{
    return art_files_rig(&canvas->pictures.art_files, file);
}

/* Rounded up, so that art always reaches whatever is drawn next to it. */
static SDL_Point art_pixels(Vec size, float scale)
{
    return (SDL_Point){(int)ceilf(size.x * scale - 0.001f), (int)ceilf(size.y * scale - 0.001f)};
}

/* `from` is where the anchor is counted from, as a share of the art's size. */
static void add_art(Canvas *canvas, const char *art, Vec at, const Look *look, float from)
{
    Vec size = rig_get(canvas, art)->size;
    float scale = canvas->placement.scale * (look->size != 0 ? look->size : 1);
    PictureKey key = {.kind = PICTURE_ART, .art = art_pixels(size, scale)};
    if (key.art.x > 0 && key.art.y > 0) {
        Vec anchor = {(look->anchor.x / size.x + from) * (float)key.art.x,
                      (look->anchor.y / size.y + from) * (float)key.art.y};
        add_transformed(canvas, art, &key, at, anchor, look);
    } else if (canvas->preloading == 1 && canvas->prepare_until > 0) {
        canvas->unprepared |= svg_await(canvas->assets, art);
    }
}

void draw_art(Canvas *canvas, const char *art, Vec at)
{
    add_art(canvas, art, at, &(Look){0}, 0);
}

void draw_art_as(Canvas *canvas, const char *art, Vec at, Look look)
{
    add_art(canvas, art, at, &look, 0);
}

void draw_art_centred(Canvas *canvas, const char *art, Vec at, Look look)
{
    add_art(canvas, art, at, &look, 0.5f);
}

void draw_art_sliced(Canvas *canvas, const char *art, Box box, Insets insets)
{
    float scale = canvas->placement.scale;
    PictureKey key = {
        .kind = PICTURE_SLICED,
        .art = art_pixels(rig_get(canvas, art)->size, scale),
        .box = art_pixels((Vec){box.w, box.h}, scale),
        .edges = {snap(insets.left * scale), snap(insets.top * scale), snap(insets.right * scale),
                  snap(insets.bottom * scale)},
    };
    if (key.art.x > 0) {
        add_picture(canvas, art, &key,
                    placement_point(&canvas->placement, box_corner(box), (Vec){0}), OPAQUE_WHITE);
    }
}

void draw_text(Canvas *canvas, const char *text, Box box, TextStyle style)
{
    draw_text_as(canvas, text, box, style, (Look){0});
}

static bool shows_nothing(const char *text, TextStyle style)
{
    return text[0] == '\0' || style.size <= 0;
}

static TextSpec text_spec(Vec box_size, TextStyle style)
{
    return (TextSpec){
        .room = {roundf(box_size.x * BOX_STEPS) / BOX_STEPS,
                 roundf(box_size.y * BOX_STEPS) / BOX_STEPS},
        .size = style.size,
        .colour = style.colour | 0xff,
        .outline = style.outline != 0 ? style.outline | 0xff : 0,
        .align = (uint16_t)style.align,
        .wrap = style.wrap,
        .split_words = style.split_words,
    };
}

void draw_text_as(Canvas *canvas, const char *text, Box box, TextStyle style, Look look)
{
    if (shows_nothing(text, style)) {
        return;
    }
    if (canvas->watcher.see != NULL && canvas->preloading == 0) {
        canvas->watcher.see(canvas->watcher.data, text, box, style);
    }
    PictureKey key = {.kind = PICTURE_TEXT, .text = text_spec((Vec){box.w, box.h}, style)};
    look.fade = 1 - (1 - look.fade) * opacity_of(style.colour);
    add_transformed(canvas, text, &key, box_centre(box), (Vec){0}, &look);
}

TextMeasure draw_text_measure(Canvas *canvas, const char *text, Vec box_size, TextStyle style)
{
    if (shows_nothing(text, style)) {
        return (TextMeasure){.size = style.size, .fits = true};
    }
    TextSpec spec = text_spec(box_size, style);
    return text_measure(&canvas->pictures.fonts, text, &spec);
}

float draw_text_width(Canvas *canvas, const char *text, float size)
{
    return fonts_width(&canvas->pictures.fonts, text, strlen(text)) * size;
}

bool draw_can_show(Canvas *canvas, const char *text)
{
    return fonts_can_show(&canvas->pictures.fonts, text);
}

void draw_clip(Canvas *canvas, Box box)
{
    Placement unshifted = canvas->placement;
    unshifted.shift = (Vec){0};
    canvas->placement.clip = rect_overlap(placement_rect(&unshifted, box), unshifted.bounds);
}

void draw_shift(Canvas *canvas, Vec shift)
{
    canvas->placement.shift = shift;
}

void draw_preload(Canvas *canvas, bool preloading)
{
    canvas->preloading += preloading ? 1 : -1;
}

void draw_prepare(Canvas *canvas, double seconds)
{
    draw_preload(canvas, true);
    canvas->prepare_until = host_seconds() + seconds;
    canvas->unprepared = false;
    pictures_collect(&canvas->pictures);
}

bool draw_prepared(Canvas *canvas)
{
    if (canvas->unprepared) {
        raster_queue_help(canvas->pictures.queue, canvas->prepare_until);
    }
    draw_preload(canvas, false);
    canvas->prepare_until = 0;
    return !canvas->unprepared;
}
