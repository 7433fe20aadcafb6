#include "window.h"

#include "base/numbers.h"
#include "display.h"
#include "render/art/svg.h"
#include "system/system.h"

#include <string.h>

#define ICON_ART "screens/icon"

enum { ICON_PIXELS = 64, GL_RENDERER_NAME = 0x1f01 };

#ifdef _WIN32
#define GL_CALL __stdcall
#else
#define GL_CALL
#endif

static bool video_is(const char *driver)
{
    return strcmp(SDL_GetCurrentVideoDriver(), driver) == 0;
}

/* Loading Mesa only to learn that it has no GPU to drive costs time and memory. */
static bool might_have_gpu(void)
{
    static const char *const signs[] = {"/sys/class/drm/renderD128/dev", "/sys/class/misc/dxg/dev",
                                        "/proc/driver/nvidia/version"};
    if (video_is("dummy")) {
        return false;
    }
    if (strcmp(SDL_GetPlatform(), "Linux") != 0) {
        return true;
    }
    for (int i = 0; i < COUNT_OF(signs); i++) {
        SDL_RWops *sign = SDL_RWFromFile(signs[i], "rb");
        if (sign != NULL) {
            SDL_RWclose(sign);
            return true;
        }
    }
    return false;
}

static bool opengl_is_emulated(void)
{
    static const char *const emulators[] = {"llvmpipe", "softpipe", "swrast", "Software",
                                            "GDI Generic"};
    if (SDL_GL_GetCurrentContext() == NULL) {
        return false;
    }
    const char *(GL_CALL * get_string)(unsigned) = NULL;
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy(&get_string, &address, sizeof get_string);
    const char *name = get_string != NULL ? get_string(GL_RENDERER_NAME) : NULL;
    for (int i = 0; name != NULL && i < COUNT_OF(emulators); i++) {
        if (strstr(name, emulators[i]) != NULL) {
            return true;
        }
    }
    return false;
}

/* SDL itself would ask for any size, and the desktop may grant it. */
static SDL_Point starting_size(const CanvasOptions *options, Display display)
{
    SDL_Point size = {options->window.width, options->window.height};
    if (size.x <= 0 || size.y <= 0) {
        return display_default_size(display);
    }
    if (!options->exact_size) {
        return display_fit(display, size);
    }
    return (SDL_Point){max_int(size.x, (int)SCREEN_WIDTH), max_int(size.y, (int)SCREEN_HEIGHT)};
}

/* SDL's own centring allows for neither the title bar nor the desktop's panels. */
static SDL_Rect starting_place(const CanvasOptions *options)
{
    Display display = display_get(0);
    SDL_Point size = starting_size(options, display);
    SDL_Point corner = display_centre(display, size);
    SDL_Rect place = {corner.x, corner.y, size.x, size.y};
    /* X11 puts a new window's frame at the position given, and the others put its inside there. */
    return video_is("x11") ? place : rect_moved(place, WINDOW_BORDER, TITLE_BAR);
}

static void destroy(Window *window)
{
    if (window->renderer != NULL) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle != NULL) {
        SDL_DestroyWindow(window->handle);
    }
    *window = (Window){.started = window->started};
}

static bool create(Window *window, const char *title, SDL_Rect place, bool gpu)
{
    destroy(window);
    if (!gpu && video_is("x11")) {
        /* Otherwise SDL puts the window's surface on the screen through OpenGL after all. */
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    window->handle =
        SDL_CreateWindow(title, place.x, place.y, place.w, place.h,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->handle == NULL || !gpu) {
        return window->handle != NULL && SDL_GetWindowSurface(window->handle) != NULL;
    }
    window->renderer = SDL_CreateRenderer(window->handle, -1,
                                          SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    SDL_RendererInfo info;
    return window->renderer != NULL && SDL_GetRendererInfo(window->renderer, &info) == 0 &&
           (info.flags & SDL_RENDERER_SOFTWARE) == 0;
}

static bool create_best(Window *window, const char *title, SDL_Rect place)
{
    const char *driver = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    bool chosen = driver != NULL && driver[0] != '\0';
    bool try_gpu = chosen ? SDL_strcasecmp(driver, "software") != 0 : might_have_gpu();
    if (try_gpu && create(window, title, place, true) && (chosen || !opengl_is_emulated())) {
        return true;
    }
    return create(window, title, place, false);
}

static void set_icon(const Window *window, const char *assets)
{
    const SDL_Point size = {ICON_PIXELS, ICON_PIXELS};
    Svg svg;
    Problem problem;
    char *document =
        svg_read(&svg, assets, ICON_ART, &problem) ? svg_cut(&svg, ICON_ART, size, &problem) : NULL;
    SDL_Surface *icon = document != NULL ? svg_to_surface(document, &problem) : NULL;
    if (icon != NULL) {
        SDL_SetWindowIcon(window->handle, icon);
        SDL_FreeSurface(icon);
    } else {
        SDL_Log("%s", problem.text);
    }
    free(document);
    svg_free(&svg);
}

static void settle_on_desktop(Window *window, const CanvasOptions *options, SDL_Rect place)
{
    window->windowed_size = (SDL_Point){place.w, place.h};
    SDL_SetWindowMinimumSize(window->handle, (int)SCREEN_WIDTH, (int)SCREEN_HEIGHT);
    set_icon(window, options->assets);
    if (options->window.fullscreen) {
        system_fill_screen(window->handle, true);
        SDL_ShowWindow(window->handle); /* its size is not known until then */
    }
}

bool window_open(Window *window, const CanvasOptions *options, Problem *problem)
{
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    window->started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (!window->started) {
        return problem_set(problem, "there is no display to open a window on: %s", SDL_GetError());
    }
    /* With no display SDL falls back on drivers that show nothing. */
    if ((video_is("offscreen") || video_is("dummy")) && SDL_GetHint("SDL_VIDEODRIVER") == NULL) {
        return problem_set(problem, "there is no display to open a window on");
    }
    SDL_Rect place = starting_place(options);
    if (SYSTEM.in_page ? !create(window, options->title, place, true)
                       : !create_best(window, options->title, place)) {
        return problem_set(problem, "can't open a window: %s", SDL_GetError());
    }
    if (!SYSTEM.in_page) {
        settle_on_desktop(window, options, place);
    }
    return true;
}

void window_close(Window *window)
{
    destroy(window);
    if (window->started) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
}

void window_note_size(Window *window)
{
    SDL_Point size = {0};
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    /* On X11 no flag tells of the window manager's own full screen, and the one for maximising can
     * come after the size. */
    Uint32 filling = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED;
    if (!SYSTEM.in_page && !window->loan.granted &&
        (SDL_GetWindowFlags(window->handle) & filling) == 0 &&
        !display_is_filled(display_get(SDL_GetWindowDisplayIndex(window->handle)), size)) {
        window->windowed_size = size;
    }
}

static SDL_Rect place_of(const Window *window)
{
    SDL_Rect place = {0};
    SDL_GetWindowPosition(window->handle, &place.x, &place.y);
    SDL_GetWindowSize(window->handle, &place.w, &place.h);
    return place;
}

static void borrow_room(Window *window, SDL_Point least)
{
    SDL_Rect own = place_of(window);
    SDL_Rect lent =
        display_grow(display_get(SDL_GetWindowDisplayIndex(window->handle)), own, least);
    window->loan = (Loan){.asked = true,
                          .granted = !SDL_RectEquals(&own, &lent),
                          .shift = {lent.x - own.x, lent.y - own.y}};
    if (window->loan.granted) {
        SDL_SetWindowPosition(window->handle, lent.x, lent.y);
        SDL_SetWindowSize(window->handle, lent.w, lent.h);
    }
}

static void return_room(Window *window)
{
    if (window->loan.granted) {
        SDL_Rect lent = place_of(window);
        SDL_SetWindowSize(window->handle, window->windowed_size.x, window->windowed_size.y);
        SDL_SetWindowPosition(window->handle, lent.x - window->loan.shift.x,
                              lent.y - window->loan.shift.y);
    }
    window->loan = (Loan){0};
}

void window_make_room(Window *window, SDL_Point least)
{
    Uint32 fixed = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED;
    bool asking = least.x > 0;
    if (SYSTEM.in_page || asking == window->loan.asked ||
        (SDL_GetWindowFlags(window->handle) & fixed) != 0) {
        return;
    }
    if (asking) {
        borrow_room(window, least);
    } else {
        return_room(window);
    }
}

SDL_Point window_pixels(const Window *window)
{
    SDL_Point size = {0};
    if (window->renderer != NULL) {
        SDL_GetRendererOutputSize(window->renderer, &size.x, &size.y);
    } else {
        const SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
        size = surface != NULL ? (SDL_Point){surface->w, surface->h} : size;
    }
    return (SDL_Point){max_int(size.x, 1), max_int(size.y, 1)};
}

SDL_Rect window_fit_screen(SDL_Point pixels)
{
    float scale = fminf((float)pixels.x / SCREEN_WIDTH, (float)pixels.y / SCREEN_HEIGHT);
    /* Rounded up, since a row cut from the foot is less noticed than a row left blank. */
    int width = max_int(1, min_int(pixels.x, (int)ceilf(SCREEN_WIDTH * scale - 0.01f)));
    int height = min_int(pixels.y, nearest((float)width * SCREEN_HEIGHT / SCREEN_WIDTH));
    return (SDL_Rect){(pixels.x - width) / 2, (pixels.y - height) / 2, width, height};
}

Box window_screen_box(const Window *window)
{
    SDL_Point pixels = window_pixels(window);
    SDL_Rect screen = window_fit_screen(pixels);
    int width = 0;
    SDL_GetWindowSize(window->handle, &width, NULL);
    float unit = (float)max_int(width, 1) / (float)pixels.x;
    return (Box){(float)screen.x * unit, (float)screen.y * unit, (float)screen.w * unit,
                 (float)screen.h * unit};
}
