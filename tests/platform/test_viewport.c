#include "fixture.h"

#include "platform/viewport.h"

#define RED 0xff0000ffU
#define HUGE_BOX ((Box){-2000, -2000, 4000, 4000})

/* The whole logical screen, as large as fits in the middle of a box, and clipped to itself. */
static Viewport viewport_fitting(Box box)
{
    float scale = fminf(box.w / SCREEN_WIDTH, box.h / SCREEN_HEIGHT);
    Box screen = box_around(box_centre(box), SCREEN_WIDTH * scale, SCREEN_HEIGHT * scale);
    return (Viewport){box_corner(screen), scale, screen};
}

/* A little of everything, drawn with no thought of viewports, and spilling over the edges. */
static void draw_scene(Canvas *canvas, float time)
{
    const TextStyle style = {.size = 20, .colour = 0xffffffff, .outline = 0xff, .wrap = true};
    draw_fill(canvas, HUGE_BOX, 0x204060ff);
    draw_art(canvas, "lanes/diner", (Vec){-20, 0});
    draw_shift(canvas, (Vec){3.3f + time, -2});
    draw_clip(canvas, (Box){30, 100, 400, 110});
    draw_art_sliced(canvas, "ui/panel", (Box){10, 90, 200, 150}, (Insets){20, 20, 20, 20});
    draw_clip(canvas, SCREEN_BOX);
    draw_text(canvas, "Two helpings of brains", (Box){40, 250, 120, 60}, style);
    draw_text_as(canvas, "Yum", (Box){200, 250, 100, 30}, style, (Look){.angle = 20});
    draw_art_centred(canvas, "tiles/eye", (Vec){310, 470}, (Look){.angle = 30 + time});
    draw_disc(canvas, (Vec){0, 400}, 15, RED);
}

/* A hash of the window's pixels in a rectangle. */
static uint32_t fingerprint_of(Fixture fixture, SDL_Rect rect)
{
    uint32_t hash = 0;
    for (int i = 0; i < rect_area(rect); i++) {
        uint32_t pixel = fixture_pixel(fixture, rect.x + i % rect.w, rect.y + i / rect.w);
        hash = hash_bytes(hash, &pixel, sizeof pixel);
    }
    return hash;
}

static uint32_t scene_in_a_window_of(SDL_Rect size, float time)
{
    Fixture fixture = fixture_open(size.w, size.h);
    canvas_begin(fixture.canvas);
    draw_scene(fixture.canvas, time);
    canvas_present(fixture.canvas);
    uint32_t hash = fingerprint_of(fixture, (SDL_Rect){0, 0, size.w, size.h});
    fixture_close(fixture);
    return hash;
}

static void assert_red_only_in(Fixture fixture, SDL_Rect red)
{
    SDL_Point size = fixture.canvas->pixels;
    for (int i = 0; i < size.x * size.y; i++) {
        SDL_Point at = {i % size.x, i / size.x};
        assert_int_equal(fixture_pixel(fixture, at.x, at.y) == RED >> 8,
                         SDL_PointInRect(&at, &red));
    }
}

/* Places are pixels of a 1600x960 window, whose screen is twice life size and starts at x = 480. */
static void show_side_by_side(Fixture fixture, const SDL_Rect *places, int count, float time)
{
    canvas_begin(fixture.canvas);
    for (int i = 0; i < count; i++) {
        SDL_Rect place = places[i];
        Box box = {(float)(place.x - 480) / 2, (float)place.y / 2, (float)place.w / 2,
                   (float)place.h / 2};
        viewport_push(fixture.canvas, viewport_fitting(box));
        draw_scene(fixture.canvas, time + (float)i);
        viewport_pop(fixture.canvas);
    }
    canvas_present(fixture.canvas);
}

TEST(screens_side_by_side_each_have_the_pixels_of_a_window_of_their_size)
{
    const SDL_Rect places[] = {
        {0, 0, 640, 960}, {641, 0, 320, 480}, {640, 480, 320, 480}, {1101, 77, 480, 720}};
    uint32_t expected[COUNT_OF(places)];
    for (int i = 0; i < COUNT_OF(places); i++) {
        expected[i] = scene_in_a_window_of(places[i], (float)i);
    }
    Fixture fixture = fixture_open(1600, 960);
    /* After other frames only the changes are painted, and after an exposure everything is. */
    for (int exposed = 0; exposed < 2; exposed++) {
        show_side_by_side(fixture, places, COUNT_OF(places), 9);
        if (exposed) {
            fixture_spoil(fixture);
            fixture_push_window(SDL_WINDOWEVENT_EXPOSED);
            fixture_drain(fixture);
        }
        show_side_by_side(fixture, places, COUNT_OF(places), 0);
        for (int i = 0; i < COUNT_OF(places); i++) {
            assert_int_equal(fingerprint_of(fixture, places[i]), expected[i]);
        }
    }
    assert_null(canvas_fault(fixture.canvas));
    fixture_close(fixture);
}

TEST(only_a_viewport_draws_in_the_bars_and_they_are_cleared_after_it)
{
    Fixture fixture = fixture_open(1000, 720);
    Canvas *canvas = fixture.canvas;
    uint32_t empty = fixture_fingerprint(fixture);
    Box extent = canvas_extent(canvas);
    assert_float_equal(extent.x, -260 / 1.5f, 0.01f);
    assert_float_equal(extent.h, SCREEN_HEIGHT, 0.01f);

    canvas_begin(canvas);
    viewport_push(canvas, (Viewport){.scale = 1, .clip = HUGE_BOX});
    draw_fill(canvas, extent, RED);
    canvas_present(canvas);
    assert_red_only_in(fixture, (SDL_Rect){0, 0, 1000, 720});

    canvas_begin(canvas);
    draw_clip(canvas, extent);
    draw_fill(canvas, extent, RED);
    canvas_present(canvas);
    assert_red_only_in(fixture, (SDL_Rect){260, 0, 480, 720});

    canvas_begin(canvas);
    canvas_present(canvas);
    assert_int_equal(fixture_fingerprint(fixture), empty);
    fixture_close(fixture);
}

TEST(an_inner_viewport_is_scaled_shifted_and_clipped_by_the_outer)
{
    Fixture fixture = fixture_open(320, 480);
    Canvas *canvas = fixture.canvas;
    canvas_begin(canvas);
    viewport_push(canvas, (Viewport){{100, 100}, 0.5f, SCREEN_BOX});
    draw_shift(canvas, (Vec){20, 0});
    draw_clip(canvas, (Box){0, 0, 400, 100});
    viewport_push(canvas, (Viewport){{40, 40}, 4, HUGE_BOX});
    draw_clip(canvas, HUGE_BOX);
    draw_fill(canvas, (Box){5, 5, 10, 100}, RED);
    canvas_present(canvas);
    assert_red_only_in(fixture, (SDL_Rect){140, 130, 20, 20});
    fixture_close(fixture);
}

TEST(a_pop_restores_the_clip_and_shift_and_one_too_many_is_a_fault)
{
    Fixture fixture = fixture_open(320, 480);
    Canvas *canvas = fixture.canvas;
    canvas_begin(canvas);
    draw_shift(canvas, (Vec){10, 0});
    draw_clip(canvas, (Box){0, 0, 20, 20});
    for (int depth = 0; depth < 100; depth++) {
        viewport_push(canvas, viewport_fitting((Box){1, 1, 310, 470}));
        draw_shift(canvas, (Vec){7, 7});
    }
    for (int depth = 0; depth < 100; depth++) {
        viewport_pop(canvas);
    }
    assert_null(canvas_fault(canvas));
    viewport_pop(canvas);
    assert_non_null(canvas_fault(canvas));
    draw_fill(canvas, (Box){0, 0, 50, 50}, RED);
    canvas_present(canvas);
    assert_red_only_in(fixture, (SDL_Rect){10, 0, 10, 20});
    fixture_close(fixture);
}

TEST(a_click_in_the_bars_maps_to_what_a_viewport_drew_under_it)
{
    Fixture fixture = fixture_open(1600, 960);
    Viewport viewport = viewport_fitting((Box){-230, 10, 200, 240});
    Vec spot = {100, 300};
    canvas_begin(fixture.canvas);
    viewport_push(fixture.canvas, viewport);
    draw_fill(fixture.canvas, box_around(spot, 2, 2), RED);
    canvas_present(fixture.canvas);
    assert_red_only_in(fixture, (SDL_Rect){159, 319, 2, 2});

    fixture_push((SDL_Event){
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 160, .y = 320}});
    Vec pointer = fixture_expect(fixture, INPUT_POINTER_DOWN).at;
    assert_true(box_contains(viewport.clip, pointer));
    assert_true(box_contains(box_around(spot, 0.1f, 0.1f), viewport_to_inside(viewport, pointer)));
    assert_true(box_contains(box_around(pointer, 0.1f, 0.1f), viewport_to_outside(viewport, spot)));
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(screens_side_by_side_each_have_the_pixels_of_a_window_of_their_size),
        cmocka_unit_test(only_a_viewport_draws_in_the_bars_and_they_are_cleared_after_it),
        cmocka_unit_test(an_inner_viewport_is_scaled_shifted_and_clipped_by_the_outer),
        cmocka_unit_test(a_pop_restores_the_clip_and_shift_and_one_too_many_is_a_fault),
        cmocka_unit_test(a_click_in_the_bars_maps_to_what_a_viewport_drew_under_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
