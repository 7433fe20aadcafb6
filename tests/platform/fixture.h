/* A window on SDL's dummy driver, and ways to poke it and look at it. */
#ifndef TESTS_PLATFORM_FIXTURE_H
#define TESTS_PLATFORM_FIXTURE_H

#include "support/looking.h"
#include "support/testing.h"

#include "base/numbers.h"
#include "platform/input.h"
#include "window/canvas_state.h"

typedef struct Fixture {
    Canvas *canvas;
    Input *input;
} Fixture;

/* It has shown an empty frame and has no events waiting. */
Fixture fixture_open(int width, int height);

/* The title is filled in, and so are the assets unless given. */
Fixture fixture_open_with(CanvasOptions options);
void fixture_close(Fixture fixture);

/* Takes every waiting event. */
void fixture_drain(Fixture fixture);

void fixture_push(SDL_Event event);
void fixture_push_key(SDL_Scancode key, bool down);
void fixture_push_window(SDL_WindowEventID change);

/* Takes the next event, which must be of this type. */
InputEvent fixture_expect(Fixture fixture, InputType type);
void fixture_expect_action(Fixture fixture, InputType type, Action action);
void fixture_expect_nothing(Fixture fixture);

static inline const uint32_t *surface_row(const SDL_Surface *surface, int y)
{
    return (const uint32_t *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
}

/* What the window shows: one pixel as 0xRRGGBB, or a hash of them all. */
uint32_t fixture_pixel(Fixture fixture, int x, int y);
uint32_t fixture_fingerprint(Fixture fixture);

/* Paints the window magenta behind the canvas's back. */
void fixture_spoil(Fixture fixture);

/* Art at its own size. Fails the test if it can't be made. */
Raster fixture_rasterise(const Svg *svg, const char *art);

#endif
