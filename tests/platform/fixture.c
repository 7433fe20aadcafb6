#include "fixture.h"

Fixture fixture_open(int width, int height)
{
    return fixture_open_with((CanvasOptions){.window = {width, height, false}, .exact_size = true});
}

Fixture fixture_open_with(CanvasOptions options)
{
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Problem problem = {0};
    options.title = "test";
    options.assets = options.assets != NULL ? options.assets : TEST_ASSETS;
    Canvas *canvas = canvas_open(&options, &problem);
    assert_string_equal(problem.text, "");
    Fixture fixture = {canvas, input_open(canvas)};
    do {
        canvas_begin(canvas);
        canvas_present(canvas);
        fixture_drain(fixture);
    } while (canvas_busy(canvas));
    return fixture;
}

void fixture_close(Fixture fixture)
{
    input_close(fixture.input);
    canvas_close(fixture.canvas);
    SDL_Quit();
}

void fixture_drain(Fixture fixture)
{
    InputEvent event;
    while (input_next(fixture.input, 0, &event)) {
    }
}

void fixture_push(SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void fixture_push_key(SDL_Scancode key, bool down)
{
    fixture_push(
        (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = key}});
}

void fixture_push_window(SDL_WindowEventID change)
{
    fixture_push((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)change}});
}

InputEvent fixture_expect(Fixture fixture, InputType type)
{
    InputEvent event;
    assert_true(input_next(fixture.input, 0, &event));
    assert_int_equal(event.type, type);
    return event;
}

void fixture_expect_action(Fixture fixture, InputType type, Action action)
{
    assert_int_equal(fixture_expect(fixture, type).action, action);
}

void fixture_expect_nothing(Fixture fixture)
{
    InputEvent event;
    assert_false(input_next(fixture.input, 0, &event));
}

static SDL_Surface *surface_of(Fixture fixture)
{
    return SDL_GetWindowSurface(fixture.canvas->window.handle);
}

uint32_t fixture_pixel(Fixture fixture, int x, int y)
{
    return surface_row(surface_of(fixture), y)[x] & 0xffffffU;
}

uint32_t fixture_fingerprint(Fixture fixture)
{
    const SDL_Surface *surface = surface_of(fixture);
    uint32_t hash = 0;
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            hash = hash * 16777619U + (surface_row(surface, y)[x] & 0xffffffU);
        }
    }
    return hash;
}

void fixture_spoil(Fixture fixture)
{
    SDL_FillRect(surface_of(fixture), NULL, 0xff00ffU);
}

Raster fixture_rasterise(const Svg *svg, const char *art)
{
    SDL_Point size = {(int)svg->size.x, (int)svg->size.y};
    Raster raster = {0};
    Problem problem;
    char *document = svg_cut(svg, art, size, &problem);
    if (document == NULL || !svg_rasterise(document, size, &raster, &problem)) {
        fail_msg("%s", problem.text);
    }
    free(document);
    return raster;
}
