#include "fixture.h"

#include "board/random.h"
#include "platform/host.h"
#include "render/paint/damage.h"
#include "render/paint/paint.h"
#include "render/pixels/blend.h"

#include <SDL_image.h>
#include <limits.h>
#include <stdio.h>

enum { PROPS = 40, ROUNDS = 150 };

/* Each prop is drawn from its own seed, or not at all if that is zero. */
typedef struct Arrangement {
    int props[PROPS];
} Arrangement;

static float between(Random *random, int low, int high)
{
    return (float)(low * 8 + random_below(random, (high - low) * 8)) / 8;
}

static void draw_prop(Canvas *canvas, int seed)
{
    static const char *const art[] = {"tiles/eye", "tiles/heart#plate", "lanes/diner", "ui/coin"};
    static const Colour colours[] = {0xff0000ff, 0x00ff0080, 0x2040ffff, 0xffffff20};
    Random random = random_seeded(seed, 0);
    const char *name = art[random_below(&random, COUNT_OF(art))];
    Colour colour = colours[random_below(&random, COUNT_OF(colours))];
    Box box = {between(&random, -40, 300), between(&random, -40, 460), between(&random, 60, 200),
               between(&random, 20, 150)};
    draw_clip(canvas, seed % 5 == 0 ? box_inset(box, 5, 5) : SCREEN_BOX);
    switch (random_below(&random, 7)) {
    case 0:
        draw_fill(canvas, box, colour);
        break;
    case 1:
        draw_disc(canvas, box_centre(box), box.h / 4, colour);
        break;
    case 2:
        draw_art_sliced(canvas, "ui/panel", box, (Insets){20, 20, 20, 20});
        break;
    case 3:
        draw_text(canvas, "Brains", box,
                  (TextStyle){.size = 20, .colour = colour, .outline = 0xff});
        break;
    case 4:
        draw_art_centred(canvas, name, box_centre(box), (Look){.angle = box.x, .tint = colour});
        break;
    default:
        draw_art(canvas, name, box_corner(box));
    }
}

static void draw_props(Canvas *canvas, const Arrangement *arrangement)
{
    for (int i = 0; i < PROPS; i++) {
        if (arrangement->props[i] != 0) {
            draw_prop(canvas, arrangement->props[i]);
        }
    }
}

static bool show(Fixture fixture, const Arrangement *arrangement)
{
    canvas_begin(fixture.canvas);
    draw_props(fixture.canvas, arrangement);
    return canvas_present(fixture.canvas);
}

/* Swaps, removes, duplicates or replaces a prop. */
static void disturb(Arrangement *arrangement, Random *random)
{
    int *one = &arrangement->props[random_below(random, PROPS)];
    int *other = &arrangement->props[random_below(random, PROPS)];
    int was = *one;
    int change = random_below(random, 5);
    *one = change < 2 ? *other : (change - 2) * random_below(random, 100000);
    if (change == 0) {
        *other = was;
    }
}

static Arrangement busy_arrangement(void)
{
    Arrangement arrangement;
    for (int i = 0; i < PROPS; i++) {
        arrangement.props[i] = i + 1;
    }
    return arrangement;
}

TEST(repainting_damage_gives_the_pixels_of_a_full_repaint)
{
    const SDL_Point sizes[] = {{320, 480}, {487, 611}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Fixture fixture = fixture_open(sizes[i].x, sizes[i].y);
        Random random = random_seeded(i, 0);
        Arrangement arrangement = busy_arrangement();
        for (int round = 0; round < ROUNDS; round++) {
            for (int changes = round % 10 == 0 ? 30 : 1 + round % 3; changes > 0; changes--) {
                disturb(&arrangement, &random);
            }
            show(fixture, &arrangement);
            uint32_t patched = fixture_fingerprint(fixture);
            fixture_spoil(fixture);
            fixture_push_window(SDL_WINDOWEVENT_EXPOSED);
            fixture_expect(fixture, INPUT_WINDOW);
            assert_true(show(fixture, &arrangement));
            assert_int_equal(fixture_fingerprint(fixture), patched);
        }
        assert_null(canvas_fault(fixture.canvas));
        fixture_close(fixture);
    }
}

TEST(the_same_frame_again_touches_nothing)
{
    Fixture fixture = fixture_open(320, 480);
    Arrangement arrangement = busy_arrangement();
    assert_true(show(fixture, &arrangement));
    fixture_spoil(fixture);
    uint32_t spoiled = fixture_fingerprint(fixture);
    assert_false(show(fixture, &arrangement));
    assert_false(canvas_busy(fixture.canvas));
    assert_int_equal(fixture_fingerprint(fixture), spoiled);
    fixture_close(fixture);
}

TEST(moving_one_item_to_the_back_damages_only_that_item)
{
    DrawItem before[PROPS];
    DrawItem after[PROPS];
    for (int i = 0; i < PROPS; i++) {
        before[i] = after[(i + 1) % PROPS] = (DrawItem){.bounds = {i * 100, 0, 10, 10}};
    }
    Damage damage = damage_between(&(Frame){before, PROPS, PROPS}, &(Frame){after, PROPS, PROPS});
    assert_int_equal(damage.count, 1);
    assert_true(SDL_RectEquals(&damage.rects[0], &after[0].bounds));
}

TEST(the_picture_survives_renderer_resets)
{
    const Uint32 resets[] = {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET};
    Fixture fixture = fixture_open(320, 480);
    Arrangement arrangement = busy_arrangement();
    show(fixture, &arrangement);
    uint32_t expected = fixture_fingerprint(fixture);
    for (int i = 0; i < COUNT_OF(resets); i++) {
        fixture_spoil(fixture);
        fixture_push((SDL_Event){.type = resets[i]});
        fixture_expect(fixture, INPUT_WINDOW);
        assert_true(show(fixture, &arrangement));
        assert_int_equal(fixture_fingerprint(fixture), expected);
    }
    fixture_close(fixture);
}

static uint32_t fingerprint_in_new_window(int width, int height, const Arrangement *arrangement)
{
    Fixture fixture = fixture_open(width, height);
    show(fixture, arrangement);
    uint32_t fingerprint = fixture_fingerprint(fixture);
    fixture_close(fixture);
    return fingerprint;
}

TEST(a_resized_window_settles_to_the_picture_of_one_opened_at_that_size)
{
    Arrangement arrangement = busy_arrangement();
    uint32_t expected = fingerprint_in_new_window(500, 700, &arrangement);
    Fixture fixture = fixture_open(320, 480);
    show(fixture, &arrangement);
    SDL_SetWindowSize(fixture.canvas->window.handle, 500, 700);
    fixture_drain(fixture);
    assert_true(canvas_busy(fixture.canvas));
    while (canvas_busy(fixture.canvas)) {
        show(fixture, &arrangement);
        SDL_Delay(10);
    }
    assert_int_equal(fixture_fingerprint(fixture), expected);
    assert_int_equal(canvas_window(fixture.canvas).width, 500);
    fixture_close(fixture);
}

TEST(a_resized_window_stays_stretched_until_its_pictures_are_ready_and_then_waits_for_none)
{
    Arrangement arrangement = busy_arrangement();
    uint32_t expected = fingerprint_in_new_window(500, 700, &arrangement);
    Fixture fixture = fixture_open(320, 480);
    Canvas *canvas = fixture.canvas;
    show(fixture, &arrangement);
    SDL_SetWindowSize(canvas->window.handle, 500, 700);
    fixture_drain(fixture);
    int rehearsals = 0;
    for (canvas_begin(canvas); canvas->settling != SETTLED; canvas_begin(canvas)) {
        if (canvas_prepare_new_size(canvas, ++rehearsals < 5 ? 1e-9 : 0.01)) {
            draw_props(canvas, &arrangement);
            canvas_end_new_size(canvas);
            canvas->resized_at = host_seconds() - 1; /* however slow this machine is */
        } else {
            rehearsals = 0;
            SDL_Delay(10);
        }
        assert_float_equal(canvas_extent(canvas).w, SCREEN_WIDTH, 0);
        draw_props(canvas, &arrangement);
        canvas_present(canvas);
    }
    assert_true(rehearsals >= 5);
    draw_props(canvas, &arrangement);
    for (int i = 0; i < canvas->drawing.count; i++) {
        const Picture *picture = canvas->drawing.items[i].picture;
        assert_true(picture == NULL || picture->state == PICTURE_MADE);
    }
    canvas_present(canvas);
    assert_int_equal(fixture_fingerprint(fixture), expected);
    fixture_close(fixture);
}

/* One frame as the game draws it, on a machine that is never so slow as to give up waiting. */
static void show_settling(Canvas *canvas, const char *art, Look look)
{
    canvas_begin(canvas);
    if (canvas_prepare_new_size(canvas, 1)) {
        draw_art_as(canvas, art, (Vec){0, 0}, look);
        canvas_end_new_size(canvas);
    }
    draw_art_as(canvas, art, (Vec){0, 0}, look);
    canvas_present(canvas);
    canvas->resized_at = host_seconds() - 1;
}

TEST(a_scene_that_wants_new_art_on_every_frame_still_settles)
{
    Fixture fixture =
        fixture_open_with((CanvasOptions){.window = {320, 480, false}, .worker = WORKER_INLINE});
    SDL_SetWindowSize(fixture.canvas->window.handle, 500, 700);
    fixture_drain(fixture);
    for (int frame = 0; canvas_busy(fixture.canvas); frame++) {
        assert_true(frame < 10);
        show_settling(fixture.canvas, "tiles/eye", (Look){.size = 1 + (float)frame / 10});
    }
    fixture_close(fixture);
}

TEST(pictures_for_a_larger_window_do_not_push_out_those_of_the_stretched_frames)
{
    Fixture fixture = fixture_open_with(
        (CanvasOptions){.window = {320, 480, false}, .exact_size = true, .worker = WORKER_INLINE});
    Canvas *canvas = fixture.canvas;
    show_settling(canvas, "tiles/eye", (Look){0});
    SDL_SetWindowSize(canvas->window.handle, 1920, 2880);
    fixture_drain(fixture);
    do {
        show_settling(canvas, "screens/title", (Look){0});
        assert_string_equal(canvas->pictures.cache.costly.oldest->name, "tiles/eye");
    } while (canvas->settling != SETTLING_PREPARED);
    fixture_close(fixture);
}

TEST(a_window_that_goes_out_of_sight_in_mid_resize_wants_no_frames_until_it_is_back)
{
    Fixture fixture = fixture_open(320, 480);
    SDL_Window *window = fixture.canvas->window.handle;
    SDL_SetWindowSize(window, 500, 700);
    SDL_HideWindow(window);
    fixture_drain(fixture);
    assert_false(canvas_busy(fixture.canvas));
    SDL_ShowWindow(window);
    fixture_drain(fixture);
    assert_true(canvas_busy(fixture.canvas));
    fixture_close(fixture);
}

TEST(leaving_out_what_is_hidden_changes_no_pixel)
{
    Fixture fixture = fixture_open(487, 611);
    Random random = random_seeded(7, 0);
    Arrangement arrangement = busy_arrangement();
    Raster plain = raster_blank(fixture.canvas->extent);
    for (int round = 0; round < 20; round++) {
        for (int i = 0; i < PROPS; i++) {
            disturb(&arrangement, &random);
        }
        show(fixture, &arrangement);
        blend_fill(&plain, plain.area, pixel_of_colour(BAR_COLOUR));
        const Frame *frame = &fixture.canvas->shown;
        for (const DrawItem *item = frame->items; item < frame->items + frame->count; item++) {
            if (item->picture == NULL) {
                blend_fill(&plain, item->bounds, pixel_of_colour(item->colour));
            } else {
                blend_over(&plain, item->bounds,
                           &(Raster){item->picture->raster.pixels, item_reach(item)},
                           pixel_of_colour(item->colour));
            }
        }
        assert_memory_equal(SDL_GetWindowSurface(fixture.canvas->window.handle)->pixels,
                            plain.pixels, rect_area(plain.area) * sizeof *plain.pixels);
    }
    raster_free(&plain);
    fixture_close(fixture);
}

TEST(endless_different_pictures_do_not_grow_the_cache)
{
    Fixture fixture = fixture_open(640, 960);
    for (int frame = 0; frame < 300; frame++) {
        canvas_begin(fixture.canvas);
        draw_art_sliced(fixture.canvas, "ui/panel", (Box){0, 0, 100, 100 + (float)frame},
                        (Insets){20, 20, 20, 20});
        canvas_present(fixture.canvas);
    }
    assert_in_range(fixture.canvas->pictures.cache.bytes, 1, 16 << 20);
    fixture_close(fixture);
}

TEST(a_saved_frame_is_a_png_of_the_window)
{
    Fixture fixture = fixture_open(400, 480);
    Problem problem;
    assert_true(canvas_save_png(fixture.canvas, "frame.png", &problem));
    SDL_Surface *saved = IMG_Load("frame.png");
    assert_non_null(saved);
    assert_int_equal(saved->w, 400);
    SDL_FreeSurface(saved);
    remove("frame.png");
    assert_false(canvas_save_png(fixture.canvas, "nowhere/frame.png", &problem));
    assert_non_null(SDL_strstr(problem.text, "nowhere/frame.png"));
    fixture_close(fixture);
}

TEST(missing_assets_are_named)
{
    Problem problem;
    assert_null(canvas_open(&(CanvasOptions){.title = "test", .assets = "nowhere"}, &problem));
    assert_non_null(SDL_strstr(problem.text, "nowhere/font/BluePlate.ttf"));
    SDL_Quit();
}

TEST(an_inline_worker_draws_the_same_pixels_however_the_art_was_asked_for)
{
    Arrangement arrangement = busy_arrangement();
    uint32_t expected = fingerprint_in_new_window(320, 480, &arrangement);
    for (int prepared = 0; prepared <= PROPS; prepared += PROPS / 2) {
        Fixture fixture = fixture_open_with(
            (CanvasOptions){.window = {320, 480, false}, .worker = WORKER_INLINE});
        do {
            canvas_begin(fixture.canvas);
            draw_prepare(fixture.canvas, 0.005);
            for (int i = 0; i < prepared; i++) {
                draw_prop(fixture.canvas, arrangement.props[i]);
            }
        } while (!draw_prepared(fixture.canvas));
        show(fixture, &arrangement);
        assert_int_equal(fixture_fingerprint(fixture), expected);
        fixture_close(fixture);
    }
}

TEST(an_inline_worker_gets_through_preloads_as_frames_go_by)
{
    const char *const art[] = {"lanes/diner", "screens/logo", NULL};
    Fixture fixture = fixture_open_with(
        (CanvasOptions){.window = {320, 480, false}, .first_art = art, .worker = WORKER_INLINE});
    for (int i = 0; i < COUNT_OF(art); i++) {
        show(fixture, &(Arrangement){0});
    }
    const UseList *made = &fixture.canvas->pictures.cache.costly;
    assert_int_equal(made->oldest->state, PICTURE_MADE);
    assert_int_equal(made->newest->state, PICTURE_MADE);
    fixture_close(fixture);
}

TEST(a_window_too_large_for_the_display_shrinks_and_keeps_its_shape)
{
    const char *const art[] = {"screens/title", NULL};
    const WindowState sizes[] = {{20000, 20000, false}, {16000, 16000, true},
                                 {2000, 3000, false},   {3000, 2000, false},
                                 {INT_MAX, 480, false}, {400, INT_MAX, false}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Fixture fixture = fixture_open_with((CanvasOptions){.window = sizes[i], .first_art = art});
        SDL_Rect desktop;
        assert_int_equal(SDL_GetDisplayUsableBounds(0, &desktop), 0);
        WindowState got = canvas_window(fixture.canvas);
        assert_in_range(got.width, SCREEN_WIDTH, desktop.w);
        assert_in_range(got.height, SCREEN_HEIGHT, desktop.h);
        if (sizes[i].width != INT_MAX && sizes[i].height != INT_MAX) {
            assert_float_equal((float)got.width / (float)got.height,
                               (float)sizes[i].width / (float)sizes[i].height, 0.01f);
        }
        assert_null(canvas_fault(fixture.canvas));
        fixture_close(fixture);
    }
}

TEST(a_window_that_fits_or_must_be_exact_keeps_its_size)
{
    Fixture fixture = fixture_open_with((CanvasOptions){.window = {500, 710, false}});
    assert_int_equal(canvas_window(fixture.canvas).height, 710);
    fixture_close(fixture);
    fixture = fixture_open_with((CanvasOptions){.window = {500, 2000, false}, .exact_size = true});
    assert_int_equal(canvas_window(fixture.canvas).height, 2000);
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(repainting_damage_gives_the_pixels_of_a_full_repaint),
        cmocka_unit_test(the_same_frame_again_touches_nothing),
        cmocka_unit_test(moving_one_item_to_the_back_damages_only_that_item),
        cmocka_unit_test(the_picture_survives_renderer_resets),
        cmocka_unit_test(a_resized_window_settles_to_the_picture_of_one_opened_at_that_size),
        cmocka_unit_test(
            a_resized_window_stays_stretched_until_its_pictures_are_ready_and_then_waits_for_none),
        cmocka_unit_test(a_scene_that_wants_new_art_on_every_frame_still_settles),
        cmocka_unit_test(
            pictures_for_a_larger_window_do_not_push_out_those_of_the_stretched_frames),
        cmocka_unit_test(
            a_window_that_goes_out_of_sight_in_mid_resize_wants_no_frames_until_it_is_back),
        cmocka_unit_test(leaving_out_what_is_hidden_changes_no_pixel),
        cmocka_unit_test(endless_different_pictures_do_not_grow_the_cache),
        cmocka_unit_test(a_saved_frame_is_a_png_of_the_window),
        cmocka_unit_test(missing_assets_are_named),
        cmocka_unit_test(an_inline_worker_draws_the_same_pixels_however_the_art_was_asked_for),
        cmocka_unit_test(an_inline_worker_gets_through_preloads_as_frames_go_by),
        cmocka_unit_test(a_window_too_large_for_the_display_shrinks_and_keeps_its_shape),
        cmocka_unit_test(a_window_that_fits_or_must_be_exact_keeps_its_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
