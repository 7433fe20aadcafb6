#include "canvas_state.h"

#include "platform/host.h"
#include "platform/pacing.h"
#include "screensaver.h"
#include "showing.h"
#include "system/system.h"

enum { WIDEST_LIKELY_WINDOW = 7680, TALLEST_LIKELY_WINDOW = 2160 };

/* How long a window must keep its size before art is rasterised to suit it. */
#define SETTLE_SECONDS 0.15
/* And how long that may take before a long frame is the lesser evil. */
#define LONGEST_SETTLING 3.0

static bool has_flag(const Canvas *canvas, Uint32 flags)
{
    return (SDL_GetWindowFlags(canvas->window.handle) & flags) != 0;
}

static SDL_Rect all_of(SDL_Point pixels)
{
    return (SDL_Rect){0, 0, pixels.x, pixels.y};
}

static float scale_of(SDL_Rect screen)
{
    return (float)screen.w / SCREEN_WIDTH;
}

/* The cache's budget goes by the size of frames. While a resize settles it holds two sizes. */
static void budget_for_frames(Canvas *canvas)
{
    Pictures *pictures = &canvas->pictures;
    pictures->scale = scale_of(canvas->screen);
    pictures->bar_pixels = (float)(rect_area(canvas->extent) - rect_area(canvas->screen));
    if (canvas->settling != SETTLED) {
        SDL_Rect next = window_fit_screen(canvas->pixels);
        pictures->scale = hypotf(pictures->scale, scale_of(next));
        pictures->bar_pixels += (float)(rect_area(all_of(canvas->pixels)) - rect_area(next));
    }
}

/* Has drawing start afresh, on frames of this shape. */
static void place_on_screen(Canvas *canvas, SDL_Rect screen, SDL_Rect extent)
{
    canvas->screen = screen;
    canvas->extent = extent;
    canvas->placement = (Placement){.origin = {screen.x, screen.y},
                                    .scale = scale_of(screen),
                                    .bounds = screen,
                                    .clip = screen};
    canvas->viewport_depth = 0;
}

/* A saved size may be anything, and there is no display yet to check it against. */
static bool is_likely(WindowState state)
{
    return !state.fullscreen && state.width > 0 && state.width <= WIDEST_LIKELY_WINDOW &&
           state.height > 0 && state.height <= TALLEST_LIKELY_WINDOW;
}

/* Starting SDL's video takes about as long as a backdrop does, so the two are done side by side. If
 * the window turns out to be another size, the pictures are simply made again. */
static void start_early(Canvas *canvas, WindowState state, const char *const *art)
{
    if (art == NULL || !is_likely(state)) {
        return;
    }
    SDL_Point pixels = {state.width, state.height};
    place_on_screen(canvas, window_fit_screen(pixels), all_of(pixels));
    budget_for_frames(canvas);
    draw_preload(canvas, true);
    for (; *art != NULL; art++) {
        draw_art(canvas, *art, (Vec){0, 0});
    }
    draw_preload(canvas, false);
}

Canvas *canvas_open(const CanvasOptions *options, Problem *problem)
{
    Canvas *canvas = memory_new(sizeof *canvas);
    SDL_strlcpy(canvas->assets, options->assets, sizeof canvas->assets);
    bool has_font = pictures_open(&canvas->pictures, canvas->assets, options->worker, problem);
    if (has_font) {
        start_early(canvas, options->window, options->first_art);
    }
    if (!has_font || !window_open(&canvas->window, options, problem)) {
        canvas_close(canvas);
        return NULL;
    }
    canvas->pictures.gpu = canvas->window.renderer;
    window_note_size(&canvas->window);
    canvas_begin(canvas);
    return canvas;
}

void canvas_close(Canvas *canvas)
{
    if (canvas == NULL) {
        return;
    }
    pictures_close(&canvas->pictures);
    window_close(&canvas->window);
    SDL_FreeSurface(canvas->backing);
    free(canvas->drawing.items);
    free(canvas->shown.items);
    free(canvas->outer_placements);
    free(canvas);
}

WindowState canvas_window(const Canvas *canvas)
{
    return (WindowState){canvas->window.windowed_size.x, canvas->window.windowed_size.y,
                         system_fills_screen(canvas->window.handle)};
}

void canvas_set_title(Canvas *canvas, const char *title)
{
    SDL_SetWindowTitle(canvas->window.handle, title);
}

void canvas_set_fullscreen(Canvas *canvas, bool fullscreen)
{
    system_fill_screen(canvas->window.handle, fullscreen);
    canvas->pixels_lost = true;
}

void canvas_make_room(Canvas *canvas, Vec least)
{
    window_make_room(&canvas->window, (SDL_Point){nearest(least.x), nearest(least.y)});
}

void canvas_raise(Canvas *canvas)
{
    if (has_flag(canvas, SDL_WINDOW_MINIMIZED)) {
        SDL_RestoreWindow(canvas->window.handle);
    }
    SDL_RaiseWindow(canvas->window.handle);
}

void canvas_keep_awake(Canvas *canvas, bool awake)
{
    screensaver_allow(canvas->window.handle, !awake);
}

bool canvas_visible(const Canvas *canvas)
{
    return !canvas->has_shown || !has_flag(canvas, SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

double canvas_frame_period(const Canvas *canvas)
{
    if (SYSTEM.in_page) {
        return 0;
    }
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(canvas->window.handle), &mode);
    return pacing_period(mode.refresh_rate, canvas->window.renderer != NULL);
}

bool canvas_busy(const Canvas *canvas)
{
    return (canvas->settling != SETTLED || canvas->pixels_lost) && canvas_visible(canvas);
}

bool canvas_notice(Canvas *canvas, const SDL_Event *event)
{
    if (event->type == SDL_WINDOWEVENT) {
        switch (event->window.event) {
        case SDL_WINDOWEVENT_SIZE_CHANGED:
        case SDL_WINDOWEVENT_RESIZED:
            window_note_size(&canvas->window);
            break;
        case SDL_WINDOWEVENT_EXPOSED:
        case SDL_WINDOWEVENT_SHOWN:
        case SDL_WINDOWEVENT_RESTORED:
        case SDL_WINDOWEVENT_DISPLAY_CHANGED:
            break;
        default:
            return false;
        }
    }
    canvas->textures_lost = canvas->textures_lost || event->type == SDL_RENDER_DEVICE_RESET;
    canvas->pixels_lost = true;
    return true;
}

static bool is_resized(const Canvas *canvas)
{
    return canvas->pixels.x != canvas->extent.w || canvas->pixels.y != canvas->extent.h;
}

static Settling next_settling(const Canvas *canvas)
{
    double held = host_seconds() - canvas->resized_at;
    if (!is_resized(canvas) || !canvas->has_shown || canvas->textures_lost) {
        return SETTLED;
    }
    if (held < SETTLE_SECONDS) {
        return SETTLING_DRAGGED;
    }
    if (canvas->settling == SETTLED || canvas->settling == SETTLING_DRAGGED) {
        return SETTLING_HELD;
    }
    return canvas->settling == SETTLING_PREPARING && held < LONGEST_SETTLING ? SETTLING_PREPARING
                                                                             : SETTLED;
}

static void follow_window(Canvas *canvas)
{
    SDL_Point pixels = window_pixels(&canvas->window);
    if (pixels.x != canvas->pixels.x || pixels.y != canvas->pixels.y) {
        canvas->pixels = pixels;
        canvas->resized_at = host_seconds();
        canvas->pixels_lost = true;
    }
    canvas->settling = next_settling(canvas);
}

void canvas_begin(Canvas *canvas)
{
    follow_window(canvas);
    SDL_Rect screen = window_fit_screen(canvas->pixels);
    if (canvas->textures_lost || (screen.w != canvas->screen.w && !canvas->has_shown)) {
        pictures_reset(&canvas->pictures);
        canvas->shown.count = 0;
    }
    canvas->pixels_lost |=
        (canvas->settling == SETTLED && is_resized(canvas)) || canvas->textures_lost;
    canvas->textures_lost = false;
    if (canvas->settling == SETTLED) {
        place_on_screen(canvas, screen, all_of(canvas->pixels));
    } else {
        place_on_screen(canvas, canvas->screen, canvas->extent);
    }
    budget_for_frames(canvas);
    canvas->drawing.count = 0;
    canvas->preloading = 0;
}

bool canvas_prepare_new_size(Canvas *canvas, double seconds)
{
    bool begun = canvas->settling == SETTLING_PREPARING;
    if (!begun && canvas->settling != SETTLING_HELD) {
        return false;
    }
    canvas->caught_up = begun && raster_queue_is_idle(canvas->pictures.queue);
    canvas->stretched_screen = canvas->screen;
    canvas->stretched_extent = canvas->extent;
    place_on_screen(canvas, window_fit_screen(canvas->pixels), all_of(canvas->pixels));
    draw_prepare(canvas, seconds);
    return true;
}

/* A busy scene wants some new picture on nearly every frame, so it is enough that only those are
 * missing. */
void canvas_end_new_size(Canvas *canvas)
{
    bool keeping_up = canvas->caught_up && host_seconds() < canvas->prepare_until;
    canvas->settling = draw_prepared(canvas) || keeping_up ? SETTLING_PREPARED : SETTLING_PREPARING;
    place_on_screen(canvas, canvas->stretched_screen, canvas->stretched_extent);
}

/* Text needs no art, so it is made while the raster queue is at work. */
static void make_texts(Canvas *canvas)
{
    for (int i = 0; i < canvas->drawing.count; i++) {
        Picture *picture = canvas->drawing.items[i].picture;
        if (picture != NULL && picture->key.kind == PICTURE_TEXT) {
            pictures_make(&canvas->pictures, picture);
        }
    }
}

/* Makes the frame's pictures, which settles their bounds, and drops what can't be seen. */
static void complete_frame(Canvas *canvas)
{
    Frame *frame = &canvas->drawing;
    make_texts(canvas);
    pictures_await(&canvas->pictures);
    int kept = 0;
    for (int i = 0; i < frame->count; i++) {
        DrawItem item = frame->items[i];
        if (item.picture != NULL) {
            pictures_make(&canvas->pictures, item.picture);
            item.bounds = rect_overlap(item.bounds, item_reach(&item));
        }
        if (item.bounds.w > 0) {
            frame->items[kept++] = item;
        }
    }
    frame->count = kept;
}

static void swap_frames(Canvas *canvas)
{
    Frame spare = canvas->shown;
    canvas->shown = canvas->drawing;
    canvas->drawing = (Frame){spare.items, 0, spare.capacity};
}

bool canvas_present(Canvas *canvas)
{
    if (!canvas->has_shown) {
        /* The desktop takes a while over this, and the raster queue is at work meanwhile. */
        SDL_ShowWindow(canvas->window.handle);
        canvas->pixels = window_pixels(&canvas->window);
    }
    if (canvas->watcher.unpainted) {
        swap_frames(canvas);
        canvas->pixels_lost = false;
        canvas->has_shown = true;
        return false;
    }
    complete_frame(canvas);
    Damage damage = damage_between(&canvas->shown, &canvas->drawing);
    swap_frames(canvas);

    bool changed = damage.count > 0 || canvas->pixels_lost;
    if (changed) {
        show_frame(canvas, &damage);
    }
    canvas->pixels_lost = false;
    canvas->has_shown = true;
    pictures_end_frame(&canvas->pictures);
    return changed;
}

void canvas_watch_texts(Canvas *canvas, TextWatcher watcher)
{
    canvas->watcher = watcher;
    canvas->shown.count = 0;
    canvas->pixels_lost = true;
}

const char *canvas_fault(const Canvas *canvas)
{
    const Faults *faults = &canvas->pictures.faults;
    return faults->count > 0 ? faults->first.text : NULL;
}

bool canvas_broken_asset(const Canvas *canvas, Problem *problem)
{
    const char *cause = canvas->pictures.faults.broken_asset.text;
    return cause[0] != '\0' && !problem_set(problem, "%s", cause);
}

Box canvas_logical_box(const Canvas *canvas, SDL_Rect pixels)
{
    SDL_Rect rect = rect_moved(pixels, -canvas->screen.x, -canvas->screen.y);
    float scale = scale_of(canvas->screen);
    return (Box){(float)rect.x / scale, (float)rect.y / scale, (float)rect.w / scale,
                 (float)rect.h / scale};
}

Box canvas_extent(const Canvas *canvas)
{
    return canvas_logical_box(canvas, canvas->extent);
}

Vec canvas_from_window(const Canvas *canvas, Vec point)
{
    Box screen = window_screen_box(&canvas->window);
    return vec_scale(vec_sub(point, box_corner(screen)), SCREEN_WIDTH / screen.w);
}
