/* Packing pictures that lie unused, and getting them back. */
#include "fixture.h"

#include "board/random.h"

#define ART "tiles/brain"

/* Stripes of one to `longest` pixels, some the same as their neighbours. */
static Raster stripes(Random *random, int longest)
{
    Raster raster =
        raster_blank((SDL_Rect){-3, 5, 1 + random_below(random, 40), 1 + random_below(random, 9)});
    uint32_t pixel = 0;
    for (int i = 0, left = 0; i < rect_area(raster.area); i++, left--) {
        if (left == 0) {
            left = 1 + random_below(random, longest);
            pixel = 0x55555555U * (uint32_t)random_below(random, 4);
        }
        raster.pixels[i] = pixel;
    }
    return raster;
}

TEST(any_raster_unpacks_to_itself_and_grows_by_a_word_at_most)
{
    Random random = random_seeded(1, 0);
    for (int trial = 0; trial < 3000; trial++) {
        Raster raster = stripes(&random, 1 + trial % 12);
        Packed packed = raster_pack(&raster);
        Raster back = raster_unpack(packed, raster.area);
        assert_in_range(packed.count, 2, rect_area(raster.area) + 1);
        assert_true(SDL_RectEquals(&back.area, &raster.area));
        assert_memory_equal(back.pixels, raster.pixels, rect_area(raster.area) * sizeof(uint32_t));
        raster_free(&raster);
        raster_free(&back);
        free(packed.words);
    }
}

static void show_art(Fixture fixture, Look look)
{
    canvas_begin(fixture.canvas);
    draw_art_as(fixture.canvas, ART, (Vec){100, 100}, look);
    canvas_present(fixture.canvas);
}

/* Draws a new and large picture, as a busy scene does, and preloads the art. */
static void crowd(Fixture fixture, int frame, Look look)
{
    canvas_begin(fixture.canvas);
    draw_art_sliced(fixture.canvas, "ui/panel", (Box){0, 0, 200, 100 + (float)frame},
                    (Insets){20, 20, 20, 20});
    draw_preload(fixture.canvas, true);
    draw_art_as(fixture.canvas, ART, (Vec){0, 0}, look);
    draw_preload(fixture.canvas, false);
    canvas_present(fixture.canvas);
}

TEST(art_that_is_crowded_out_waits_packed_and_comes_back_the_same)
{
    const Look looks[] = {{.angle = 0}, {.angle = 30}};
    for (int i = 0; i < COUNT_OF(looks); i++) {
        Fixture fixture = fixture_open(640, 960);
        const Cache *cache = &fixture.canvas->pictures.cache;
        show_art(fixture, looks[i]);
        uint32_t first = fixture_fingerprint(fixture);
        const Picture *art = cache->costly.newest;
        size_t unpacked = art->bytes;
        for (int frame = 0; frame < 100; frame++) {
            crowd(fixture, frame, looks[i]);
        }
        assert_ptr_equal(cache->packed.newest, art);
        assert_true(art->bytes < unpacked * 2 / 3);

        show_art(fixture, looks[i]);
        assert_int_equal(art->bytes, unpacked);
        assert_int_equal(fixture_fingerprint(fixture), first);
        fixture_close(fixture);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_raster_unpacks_to_itself_and_grows_by_a_word_at_most),
        cmocka_unit_test(art_that_is_crowded_out_waits_packed_and_comes_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
