#include "fixture.h"

#include "platform/rig.h"

#define RED 0xff0000ffU

static Box where(Fixture fixture, const char *art, Vec at, Look look)
{
    canvas_begin(fixture.canvas);
    draw_art_as(fixture.canvas, art, at, look);
    canvas_present(fixture.canvas);
    Box box = {0};
    assert_true(canvas_find(fixture.canvas, art, &box));
    return box;
}

static void assert_near(Box box, Box expected, float slack)
{
    assert_float_equal(box.x, expected.x, slack);
    assert_float_equal(box.y, expected.y, slack);
    assert_float_equal(box.w, expected.w, 2 * slack);
    assert_float_equal(box.h, expected.h, 2 * slack);
}

TEST(art_turns_mirrors_and_scales_about_its_anchor)
{
    Fixture fixture = fixture_open(640, 960);
    const char *art = "characters/chef#gun";
    Vec at = {160, 240};
    Vec anchor = {52, 55};
    Box plain = box_moved(where(fixture, art, at, (Look){.anchor = anchor}), -at.x, -at.y);
    assert_near(where(fixture, art, at, (Look){.anchor = anchor, .angle = 90}),
                (Box){at.x - plain.y - plain.h, at.y + plain.x, plain.h, plain.w}, 0.51f);
    assert_near(where(fixture, art, at, (Look){.anchor = anchor, .mirror = true}),
                (Box){at.x - plain.x - plain.w, at.y + plain.y, plain.w, plain.h}, 0.51f);
    Box doubled = {at.x + 2 * plain.x, at.y + 2 * plain.y, 2 * plain.w, 2 * plain.h};
    assert_near(where(fixture, art, at, (Look){.anchor = anchor, .size = 2}), doubled, 1.01f);
    assert_near(where(fixture, art, at, (Look){.anchor = anchor, .zoom = {2, 2}}), doubled, 1.01f);
    fixture_close(fixture);
}

TEST(art_laid_edge_to_edge_leaves_no_seams_at_any_scale)
{
    for (int width = 321; width < 460; width += 23) {
        Fixture fixture = fixture_open(width, 700);
        Canvas *canvas = fixture.canvas;
        float height = rig_get(canvas, "lanes/diner")->size.y;
        canvas_begin(canvas);
        draw_fill(canvas, SCREEN_BOX, RED);
        for (int i = 0; i < 5; i++) {
            draw_art_as(canvas, "lanes/diner", (Vec){0, (float)i * height - 7.3f},
                        (Look){.tint = 0x00ffffff});
        }
        canvas_present(canvas);
        SDL_Rect screen = canvas->screen;
        for (int i = 0; i < rect_area(screen); i++) {
            uint32_t pixel =
                fixture_pixel(fixture, screen.x + i % screen.w, screen.y + i / screen.w);
            assert_in_range(pixel >> 16, 0, 4);
        }
        fixture_close(fixture);
    }
}

TEST(a_flash_is_white_and_a_fade_shows_what_is_beneath)
{
    Fixture fixture = fixture_open(320, 480);
    canvas_begin(fixture.canvas);
    draw_fill(fixture.canvas, SCREEN_BOX, RED);
    draw_art_centred(fixture.canvas, "tiles/eye", (Vec){50, 50}, (Look){.flash = 1});
    draw_art_centred(fixture.canvas, "tiles/eye", (Vec){150, 50}, (Look){.flash = 1, .fade = 0.5f});
    draw_art_centred(fixture.canvas, "tiles/eye", (Vec){250, 50}, (Look){.fade = 1});
    canvas_present(fixture.canvas);
    assert_int_equal(fixture_pixel(fixture, 50, 50), 0xffffff);
    assert_in_range(fixture_pixel(fixture, 150, 50) & 0xff, 125, 130);
    assert_int_equal(fixture_pixel(fixture, 250, 50), 0xff0000);
    fixture_close(fixture);
}

TEST(hidden_colours_leave_no_fringe_when_turned)
{
    SDL_Surface *plain = SDL_CreateRGBSurfaceWithFormat(0, 8, 8, 32, RASTER_FORMAT);
    SDL_FillRect(plain, NULL, 0x0000ff00);
    SDL_FillRect(plain, &(SDL_Rect){0, 2, 8, 4}, 0xffff0000);
    SDL_FillRect(plain, &(SDL_Rect){2, 0, 4, 8}, 0xffff0000);
    Raster source = raster_from_surface(plain, (SDL_Point){8, 8});
    SDL_FreeSurface(plain);
    raster_add_rim(&source);
    Transform transform = transform_from_look(&(Look){.angle = 30});
    Raster result = transform_raster(&transform, &source, 1);
    int soft = 0;
    for (int i = 0; i < rect_area(result.area); i++) {
        uint32_t pixel = result.pixels[i];
        assert_int_equal(pixel, (pixel >> 24) * 0x01010000U);
        soft += pixel >> 24 != 0 && pixel >> 24 != 0xff;
    }
    assert_true(soft > 0);
    raster_free(&source);
    raster_free(&result);
}

TEST(a_shift_moves_what_is_drawn_but_not_the_clip)
{
    Fixture fixture = fixture_open(320, 480);
    canvas_begin(fixture.canvas);
    draw_shift(fixture.canvas, (Vec){10, 0});
    draw_clip(fixture.canvas, (Box){0, 0, 20, 20});
    draw_fill(fixture.canvas, (Box){0, 0, 50, 50}, RED);
    canvas_present(fixture.canvas);
    for (int x = 0; x < 30; x++) {
        assert_int_equal(fixture_pixel(fixture, x, 5) == 0xff0000, x >= 10 && x < 20);
    }
    fixture_close(fixture);
}

TEST(sliced_art_keeps_its_corners_and_fills_any_box)
{
    Fixture fixture = fixture_open(320, 480);
    const Insets insets = {20, 20, 20, 20};
    canvas_begin(fixture.canvas);
    draw_art(fixture.canvas, "ui/panel", (Vec){0, 0});
    draw_art_sliced(fixture.canvas, "ui/panel", (Box){0, 100, 300, 200}, insets);
    for (int size = 0; size < 45; size++) {
        draw_art_sliced(fixture.canvas, "ui/panel", (Box){0, 400, (float)size, (float)size},
                        insets);
    }
    canvas_present(fixture.canvas);
    for (int i = 0; i < 20; i++) {
        assert_int_equal(fixture_pixel(fixture, i, 100 + i), fixture_pixel(fixture, i, i));
        assert_int_equal(fixture_pixel(fixture, 299 - i, 299 - i),
                         fixture_pixel(fixture, 95 - i, 95 - i));
    }
    assert_null(canvas_fault(fixture.canvas));
    fixture_close(fixture);
}

TEST(a_preload_shows_nothing_and_changes_nothing_later)
{
    Fixture fixture = fixture_open(640, 960);
    Look look = {.angle = 10};
    where(fixture, "screens/logo", (Vec){0, 0}, look);
    uint32_t unpreloaded = fixture_fingerprint(fixture);
    fixture_close(fixture);

    fixture = fixture_open(640, 960);
    canvas_begin(fixture.canvas);
    draw_preload(fixture.canvas, true);
    draw_fill(fixture.canvas, SCREEN_BOX, RED);
    draw_art_as(fixture.canvas, "screens/logo", (Vec){0, 0}, look);
    draw_art(fixture.canvas, "screens/title", (Vec){0, 0});
    assert_false(canvas_present(fixture.canvas));
    where(fixture, "screens/logo", (Vec){0, 0}, look);
    assert_int_equal(fixture_fingerprint(fixture), unpreloaded);
    fixture_close(fixture);
}

TEST(a_missing_file_or_group_is_a_fault_that_names_it)
{
    const char *const missing[][2] = {{"tiles/elbow", "tiles/elbow.svg"},
                                      {"tiles/eye#plate+lid", "tiles/eye#plate+lid"},
                                      {"screens/title#sun", "screens/title#sun"}};
    for (int i = 0; i < COUNT_OF(missing); i++) {
        Fixture fixture = fixture_open(640, 960);
        canvas_begin(fixture.canvas);
        draw_art(fixture.canvas, missing[i][0], (Vec){0, 0});
        draw_art_as(fixture.canvas, missing[i][0], (Vec){0, 0}, (Look){.angle = 30});
        draw_art_sliced(fixture.canvas, missing[i][0], SCREEN_BOX, (Insets){0});
        assert_false(canvas_present(fixture.canvas));
        assert_non_null(SDL_strstr(canvas_fault(fixture.canvas), missing[i][1]));
        assert_int_equal(fixture.canvas->pictures.faults.count, 1);
        fixture_close(fixture);
    }
}

TEST(a_rig_is_read_from_its_art)
{
    Fixture fixture = fixture_open(320, 480);
    const Rig *rig = rig_get(fixture.canvas, "characters/chef");
    const Bone *gun = &rig->bones[rig_find(rig, "gun")];
    assert_string_equal(gun->art, "characters/chef#gun");
    assert_int_equal(gun->parent, rig_find(rig, "torso"));
    assert_int_equal(rig->bones[gun->parent].parent, NO_BONE);
    assert_true(gun->pivot.x > 0 && gun->pivot.y > 0);
    assert_int_equal(rig_find(rig, "tail"), NO_BONE);
    assert_int_equal(rig_get(fixture.canvas, "characters/nobody")->count, 0);
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(art_turns_mirrors_and_scales_about_its_anchor),
        cmocka_unit_test(art_laid_edge_to_edge_leaves_no_seams_at_any_scale),
        cmocka_unit_test(a_flash_is_white_and_a_fade_shows_what_is_beneath),
        cmocka_unit_test(hidden_colours_leave_no_fringe_when_turned),
        cmocka_unit_test(a_shift_moves_what_is_drawn_but_not_the_clip),
        cmocka_unit_test(sliced_art_keeps_its_corners_and_fills_any_box),
        cmocka_unit_test(a_preload_shows_nothing_and_changes_nothing_later),
        cmocka_unit_test(a_missing_file_or_group_is_a_fault_that_names_it),
        cmocka_unit_test(a_rig_is_read_from_its_art),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
