/* Blending and resampling, against the same sums in floating point; and a GPU's poses. */
#include "fixture.h"

#include "board/random.h"
#include "render/pixels/blend.h"
#include "render/pixels/resample.h"

static float channel(uint32_t pixel, int index)
{
    return (float)(pixel >> (8 * index) & 0xff);
}

static float between(Random *random, int low, int high)
{
    return (float)low + (float)random_below(random, (high - low) * 64) / 64;
}

/* A third are opaque and a third transparent, as in art. */
static uint32_t any_pixel(Random *random)
{
    uint32_t plain = (uint32_t)random_next(random);
    int kind = random_below(random, 3);
    return kind == 0 ? 0 : pixel_premultiplied(kind == 1 ? plain | PIXEL_ALPHA : plain);
}

static Raster noise(Random *random, int width, int height)
{
    Raster raster = raster_blank((SDL_Rect){0, 0, width, height});
    for (int i = 0; i < width * height; i++) {
        raster.pixels[i] = any_pixel(random);
    }
    return raster;
}

TEST(blending_is_true_to_within_rounding_and_keeps_the_ground_opaque)
{
    const Colour tints[] = {0xffffffff, 0xffffff80, 0x80c0ffff, 0x20ff9040};
    Random random = random_seeded(1, 0);
    for (int width = 1; width < 200; width++) {
        uint32_t tint = pixel_of_colour(tints[width % COUNT_OF(tints)]);
        uint32_t ground = (uint32_t)random_next(&random) | PIXEL_ALPHA;
        Raster source = noise(&random, width, 2);
        Raster target = raster_blank(source.area);
        blend_fill(&target, target.area, ground);
        blend_over(&target, target.area, &source, tint);
        for (int i = 0; i < rect_area(target.area); i++) {
            float opacity = channel(source.pixels[i], 3) * channel(tint, 3) / 255 / 255;
            assert_true(target.pixels[i] >= PIXEL_ALPHA);
            for (int c = 0; c < 3; c++) {
                float expected = channel(source.pixels[i], c) * channel(tint, c) / 255 +
                                 channel(ground, c) * (1 - opacity);
                assert_float_equal(channel(target.pixels[i], c), expected, 2.5f);
            }
        }
        raster_free(&source);
        raster_free(&target);
    }
}

static float bilinear(const Raster *source, Vec at, int index)
{
    float sum = 0;
    for (int y = 0; y < source->area.h; y++) {
        for (int x = 0; x < source->area.w; x++) {
            sum += fmaxf(1 - fabsf((float)x + 0.5f - at.x), 0) *
                   fmaxf(1 - fabsf((float)y + 0.5f - at.y), 0) *
                   channel(source->pixels[y * source->area.w + x], index);
        }
    }
    return sum;
}

TEST(any_line_through_or_past_a_source_is_sampled_truly)
{
    enum { WIDTH = 300 };
    Random random = random_seeded(2, 0);
    for (int round = 0; round < 200; round++) {
        Raster source = noise(&random, 1 + random_below(&random, 6), 1 + random_below(&random, 6));
        raster_add_rim(&source);
        Vec start = {between(&random, -3, 10), between(&random, -3, 10)};
        Vec step = {between(&random, -1, 1), round % 4 == 0 ? 0 : between(&random, -1, 1)};
        step = vec_scale(step, round % 3 == 0 ? 1.0f / 32 : 2);
        uint32_t row[WIDTH] = {0};
        resample_row(row, WIDTH, &source, start, step);
        for (int x = 0; x < WIDTH; x++) {
            int index = x % 4;
            assert_float_equal(channel(row[x], index),
                               bilinear(&source, vec_add(start, vec_scale(step, (float)x)), index),
                               4);
            assert_true(channel(row[x], index) <= channel(row[x], 3));
        }
        raster_free(&source);
    }
}

static void show_posed(Canvas *canvas, Look look)
{
    canvas_begin(canvas);
    draw_clip(canvas, (Box){0, 0, 170, SCREEN_HEIGHT});
    look.anchor = (Vec){140, 30};
    draw_art_as(canvas, "lanes/diner", (Vec){160, 240}, look);
    canvas_present(canvas);
}

/* SDL's software renderer stands in for the GPU. It neither smooths nor blends as one does. */
static SDL_Surface *lend_renderer(Canvas *canvas)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, canvas->pixels.x, canvas->pixels.y, 32,
                                                          SDL_PIXELFORMAT_RGB888);
    canvas->pictures.gpu = canvas->window.renderer = SDL_CreateSoftwareRenderer(surface);
    canvas->textures_lost = true;
    return surface;
}

static float mean_difference(const SDL_Surface *one, const SDL_Surface *other)
{
    float sum = 0;
    for (int y = 0; y < one->h; y++) {
        for (int x = 0; x < one->w; x++) {
            sum += fabsf(channel(surface_row(one, y)[x], 1) - channel(surface_row(other, y)[x], 1));
        }
    }
    return sum / (float)(one->w * one->h);
}

TEST(a_gpu_puts_a_pose_where_the_processor_does)
{
    const Look looks[] = {{.angle = 30},
                          {.mirror = true},
                          {.zoom = {0.5f, 1.5f}, .angle = -100},
                          {.angle = 60, .flash = 0.5f}};
    for (int i = 0; i < COUNT_OF(looks); i++) {
        Fixture fixture = fixture_open(320, 480);
        show_posed(fixture.canvas, looks[i]);
        SDL_Surface *expected =
            SDL_DuplicateSurface(SDL_GetWindowSurface(fixture.canvas->window.handle));
        SDL_Surface *painted = lend_renderer(fixture.canvas);
        show_posed(fixture.canvas, looks[i]);
        float right = mean_difference(expected, painted);
        show_posed(fixture.canvas, looks[(i + 1) % COUNT_OF(looks)]);
        assert_true(right * 4 < mean_difference(expected, painted));
        fixture_close(fixture);
        SDL_FreeSurface(expected);
        SDL_FreeSurface(painted);
    }
}

TEST(with_a_gpu_no_angle_or_zoom_needs_a_new_picture)
{
    Fixture fixture = fixture_open(320, 480);
    SDL_Surface *painted = lend_renderer(fixture.canvas);
    show_posed(fixture.canvas, (Look){.zoom = {0.5f, 0.5f}});
    size_t bytes = fixture.canvas->pictures.cache.bytes;
    for (int step = 1; step < 10; step++) {
        float zoom = 1 + (float)step / 10;
        show_posed(fixture.canvas, (Look){.angle = 20 * (float)step, .zoom = {zoom, zoom}});
    }
    assert_int_equal(fixture.canvas->pictures.cache.bytes, bytes);
    fixture_close(fixture);
    SDL_FreeSurface(painted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blending_is_true_to_within_rounding_and_keeps_the_ground_opaque),
        cmocka_unit_test(any_line_through_or_past_a_source_is_sampled_truly),
        cmocka_unit_test(a_gpu_puts_a_pose_where_the_processor_does),
        cmocka_unit_test(with_a_gpu_no_angle_or_zoom_needs_a_new_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
