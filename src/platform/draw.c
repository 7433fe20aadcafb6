#include "canvas_state.h"
#include "platform/host.h"

#include <string.h>

/* Boxes are told apart to this fraction of a logical pixel, so that rounding errors in a moving
 * box don't make its text seem different. */
#define BOX_STEPS 16.0f

/* Halves always go the same way, so that what is moved by whole pixels keeps its shape. */
static int snap(float pixels)
{
    return (int)floorf(pixels + 0.5f);
}

static SDL_Point snap_to_screen(const Canvas *canvas, Vec pixels)
{
    return (SDL_Point){canvas->screen.x + snap(pixels.x), canvas->screen.y + snap(pixels.y)};
}

static Vec in_pixels(const Canvas *canvas, Vec at)
{
    return vec_scale(vec_add(at, canvas->shift), canvas->gallery.scale);
}

/* Each edge is rounded by itself, so boxes that touch still touch. */
static SDL_Rect snap_box(const Canvas *canvas, Box box, Vec shift)
{
    float scale = canvas->gallery.scale;
    Vec corner = vec_add(box_corner(box), shift);
    SDL_Point from = snap_to_screen(canvas, vec_scale(corner, scale));
    SDL_Point to = snap_to_screen(canvas, vec_scale(vec_add(corner, (Vec){box.w, box.h}), scale));
    return (SDL_Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

static Colour faded(Colour colour, float opacity)
{
    return (colour & 0xffffff00U) | (Colour)nearest((float)(colour & 0xff) * clamp_unit(opacity));
}

static float opacity_of(Colour colour)
{
    return (float)(colour & 0xff) / 0xff;
}

static void add_picture(Canvas *canvas, const char *name, const Recipe *recipe, SDL_Point origin,
                        Colour colour)
{
    if (canvas->preloading == 1 && canvas->prepare_until > 0) {
        canvas->unprepared |= !gallery_prepare(&canvas->gallery, name, recipe,
                                               canvas->window.renderer, canvas->prepare_until);
    } else if (canvas->preloading > 0) {
        gallery_preload(&canvas->gallery, name, recipe);
    } else if ((colour & 0xff) != 0) {
        Picture *picture = gallery_request(&canvas->gallery, name, recipe);
        frame_add(&canvas->drawing, (Item){picture, origin, canvas->clip, colour});
    }
}

/* Adds a picture so that `anchor`, in its own pixels, lands on `at`. */
static void add_posed(Canvas *canvas, const char *name, Recipe *recipe, Vec at, Vec anchor,
                      const Look *look)
{
    Vec to_origin = vec_scale(anchor, -1);
    recipe->pose = pose_from_look(look);
    if (!pose_is_plain(&recipe->pose)) {
        /* It turns about a whole pixel, and is placed to make up the difference. */
        SDL_Point pivot = {snap(anchor.x), snap(anchor.y)};
        recipe->pose.pivot = pivot;
        to_origin =
            pose_move(&recipe->pose, vec_sub((Vec){(float)pivot.x, (float)pivot.y}, anchor));
    }
    add_picture(canvas, name, recipe,
                snap_to_screen(canvas, vec_add(in_pixels(canvas, at), to_origin)),
                faded(look->tint != 0 ? look->tint : OPAQUE_WHITE, 1 - look->fade));
}

void draw_fill(Canvas *canvas, Box box, Colour colour)
{
    if (canvas->preloading == 0 && (colour & 0xff) != 0) {
        SDL_Rect bounds = rect_overlap(snap_box(canvas, box, canvas->shift), canvas->clip);
        frame_add(&canvas->drawing, (Item){.bounds = bounds, .colour = colour});
    }
}

void draw_disc(Canvas *canvas, Vec centre, float radius, Colour colour)
{
    Recipe recipe = {.kind = PICTURE_DISC,
                     .radius = nearest(radius * canvas->gallery.scale * DISC_STEPS),
                     .colour = colour | 0xff};
    add_picture(canvas, "", &recipe, snap_to_screen(canvas, in_pixels(canvas, centre)),
                colour | 0xffffff00U);
}

const Rig *rig_get(Canvas *canvas, const char *file)
{
    return rigs_get(&canvas->gallery.rigs, file);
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
    float scale = canvas->gallery.scale * (look->size != 0 ? look->size : 1);
    Recipe recipe = {.kind = PICTURE_ART, .art = art_pixels(size, scale)};
    if (recipe.art.x > 0 && recipe.art.y > 0) {
        Vec anchor = {(look->anchor.x / size.x + from) * (float)recipe.art.x,
                      (look->anchor.y / size.y + from) * (float)recipe.art.y};
        add_posed(canvas, art, &recipe, at, anchor, look);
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
    float scale = canvas->gallery.scale;
    Recipe recipe = {
        .kind = PICTURE_SLICED,
        .art = art_pixels(rig_get(canvas, art)->size, scale),
        .box = art_pixels((Vec){box.w, box.h}, scale),
        .edges = {snap(insets.left * scale), snap(insets.top * scale), snap(insets.right * scale),
                  snap(insets.bottom * scale)},
    };
    if (recipe.art.x > 0) {
        add_picture(canvas, art, &recipe,
                    snap_to_screen(canvas, in_pixels(canvas, box_corner(box))), OPAQUE_WHITE);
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

static Lettering lettering_of(Vec box_size, TextStyle style)
{
    return (Lettering){
        .room = {roundf(box_size.x * BOX_STEPS) / BOX_STEPS,
                 roundf(box_size.y * BOX_STEPS) / BOX_STEPS},
        .size = style.size,
        .colour = style.colour | 0xff,
        .outline = style.outline != 0 ? style.outline | 0xff : 0,
        .align = (int)style.align,
        .wrap = style.wrap,
        .split_words = style.split_words,
    };
}

void draw_text_as(Canvas *canvas, const char *text, Box box, TextStyle style, Look look)
{
    if (shows_nothing(text, style)) {
        return;
    }
    Recipe recipe = {.kind = PICTURE_TEXT, .lettering = lettering_of((Vec){box.w, box.h}, style)};
    look.fade = 1 - (1 - look.fade) * opacity_of(style.colour);
    add_posed(canvas, text, &recipe, box_centre(box), (Vec){0}, &look);
}

TextMeasure draw_text_measure(Canvas *canvas, const char *text, Vec box_size, TextStyle style)
{
    if (shows_nothing(text, style)) {
        return (TextMeasure){.size = style.size, .fits = true};
    }
    Lettering lettering = lettering_of(box_size, style);
    return text_measure(&canvas->gallery.fonts, text, &lettering);
}

float draw_text_width(Canvas *canvas, const char *text, float size)
{
    return fonts_width(&canvas->gallery.fonts, text, strlen(text)) * size;
}

bool draw_can_show(Canvas *canvas, const char *text)
{
    return fonts_can_show(&canvas->gallery.fonts, text);
}

void draw_clip(Canvas *canvas, Box box)
{
    canvas->clip = rect_overlap(snap_box(canvas, box, (Vec){0}), canvas->screen);
}

void draw_shift(Canvas *canvas, Vec shift)
{
    canvas->shift = shift;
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
    gallery_collect(&canvas->gallery);
}

bool draw_prepared(Canvas *canvas)
{
    if (canvas->unprepared) {
        workshop_help(canvas->gallery.workshop, canvas->prepare_until);
    }
    draw_preload(canvas, false);
    canvas->prepare_until = 0;
    return !canvas->unprepared;
}
