/* The window on displays of many sizes, densities and rates. */
#include "fixture.h"

#include "platform/pacing.h"
#include "window/display.h"

#define RED 0xff0000ffU

static Display display_with_taskbar(int width, int height, int bar)
{
    return (Display){{100, 0, width, height}, {100, bar, width, height - bar}};
}

static void assert_frame_is_on(Display display, SDL_Point size)
{
    SDL_Point corner = display_centre(display, size);
    SDL_Rect frame = {corner.x, corner.y, size.x + 2 * WINDOW_BORDER,
                      size.y + TITLE_BAR + WINDOW_BORDER};
    assert_int_equal(rect_area(rect_overlap(frame, display.usable)), rect_area(frame));
}

TEST(a_first_window_is_16_to_10_and_uses_a_laptops_height)
{
    const SDL_Point laptops[] = {{1366, 768}, {1280, 800}, {1440, 900}, {1536, 864}, {1920, 1080}};
    for (int i = 0; i < COUNT_OF(laptops); i++) {
        for (int bar = 0; bar <= 48; bar += 8) {
            Display display = display_with_taskbar(laptops[i].x, laptops[i].y, bar);
            SDL_Point size = display_default_size(display);
            assert_int_equal(size.x * 10, size.y * 16);
            assert_in_range(size.y, display.usable.h * 85 / 100, display.usable.h);
            assert_frame_is_on(display, size);
        }
    }
}

TEST(any_window_fits_any_display_with_its_title_bar)
{
    const SDL_Point sizes[] = {{640, 960}, {2304, 1440}, {1366, 768}, {500, 760}, {9000, 480}};
    for (int width = 400; width < 4000; width += 161) {
        for (int height = 600; height < 2400; height += 56) {
            Display display = display_with_taskbar(width, height, 30);
            assert_frame_is_on(display, display_default_size(display));
            assert_false(display_is_filled(display, display_default_size(display)));
            for (int i = 0; i < COUNT_OF(sizes); i++) {
                assert_frame_is_on(display, display_fit(display, sizes[i]));
            }
        }
    }
}

TEST(an_exact_size_that_is_too_large_keeps_its_title_bar_in_reach)
{
    SDL_Point corner = display_centre(display_with_taskbar(1366, 768, 30), (SDL_Point){2560, 3840});
    assert_true(corner.x == 100 && corner.y == 30);
}

TEST(a_window_managers_full_screen_or_maximising_is_not_the_windowed_size)
{
    Fixture fixture = fixture_open(400, 600);
    SDL_Rect whole = display_get(0).whole;
    for (int title_bar = 0; title_bar <= 60; title_bar += 20) {
        SDL_SetWindowSize(fixture.canvas->window.handle, whole.w, whole.h - title_bar);
        fixture_drain(fixture);
        assert_int_equal(canvas_window(fixture.canvas).width, 400);
        assert_int_equal(canvas_window(fixture.canvas).height, 600);
    }
    SDL_SetWindowSize(fixture.canvas->window.handle, whole.w / 2, whole.h);
    fixture_drain(fixture);
    assert_int_equal(canvas_window(fixture.canvas).width, whole.w / 2);
    fixture_close(fixture);
}

static void show_dot(Canvas *canvas, Vec spot)
{
    do {
        canvas_begin(canvas);
        draw_fill(canvas, box_around(spot, 2, 2), RED);
        canvas_present(canvas);
    } while (canvas_busy(canvas));
}

TEST(in_a_window_of_two_pixels_to_the_point_clicks_and_taps_land_on_what_is_drawn)
{
    const SDL_Point size = {600, 500};
    const SDL_Point places[] = {{136, 2}, {300, 250}, {463, 497}};
    Fixture fixture = fixture_open(size.x, size.y);
    Window *window = &fixture.canvas->window;
    SDL_Surface *dense =
        SDL_CreateRGBSurfaceWithFormat(0, 2 * size.x, 2 * size.y, 32, SDL_PIXELFORMAT_RGB888);
    window->renderer = SDL_CreateSoftwareRenderer(dense);
    for (int i = 0; i < COUNT_OF(places); i++) {
        SDL_Point at = places[i];
        fixture_push((SDL_Event){
            .button = {
                .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}});
        Vec clicked = fixture_expect(fixture, INPUT_POINTER_DOWN).at;
        show_dot(fixture.canvas, clicked);
        assert_int_equal(surface_row(dense, 2 * at.y)[2 * at.x] & 0xffffffU, RED >> 8);

        fixture_push((SDL_Event){.tfinger = {.type = i == 0 ? SDL_FINGERDOWN : SDL_FINGERMOTION,
                                             .touchId = 1,
                                             .x = (float)at.x / (float)size.x,
                                             .y = (float)at.y / (float)size.y}});
        Vec touched = fixture_expect(fixture, i == 0 ? INPUT_POINTER_DOWN : INPUT_POINTER_MOVE).at;
        assert_true(box_contains(box_around(clicked, 0.1f, 0.1f), touched));
    }
    assert_true(fixture.canvas->pictures.scale > 2); /* art is made for the pixels */
    assert_int_equal(canvas_window(fixture.canvas).width, size.x);
    fixture_close(fixture);
    SDL_FreeSurface(dense);
}

typedef struct Panel {
    double hertz;
    int reported;
    bool vsync;
} Panel;

/* How many frames in ten minutes are not shown on the refresh after the last one's. */
static int slips_on(Panel panel)
{
    const double work = 0.001;
    double period = pacing_period(panel.reported, true);
    double due = 0.001;
    double now = 0;
    int last = 0;
    int slips = 0;
    while (now < 600) {
        double began = now < due ? now + ceil((due - now) * 1000) / 1000 : now; /* as SDL sleeps */
        int refresh = (int)((began + work) * panel.hertz) + 1;
        now = panel.vsync ? refresh / panel.hertz : began + work;
        due = pacing_next_due(due, began, now, period);
        slips += refresh != last + 1;
        last = refresh;
    }
    return slips;
}

TEST(each_refresh_gets_one_frame_whatever_rate_is_reported)
{
    const Panel panels[] = {
        {60000 / 1001.0, 59, false},
        {120000 / 1001.0, 119, false},
        {60, 60, false},
        {144, 144, false},
        {60000 / 1001.0, 59, true},
        {120000 / 1001.0, 119, true},
        {60000 / 1001.0, 60, true},
        {59.951, 59, true},
        {60.05, 60, true},
        {74.97, 74, true},
        {143.98, 143, true},
        {165, 165, true},
    };
    for (int i = 0; i < COUNT_OF(panels); i++) {
        assert_int_equal(slips_on(panels[i]), 0);
    }
}

TEST(without_a_gpu_frames_come_about_sixty_a_second_in_step_with_the_display)
{
    assert_true(fabs(1 / pacing_period(59, false) - 59.94) < 0.001);
    assert_true(fabs(1 / pacing_period(119, false) - 59.94) < 0.001);
    const int others[] = {0, 30, 60, 75, 120, 144};
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_true(fabs(1 / pacing_period(others[i], false) - 60) < 0.001);
    }
}

TEST(a_window_grows_about_its_middle_and_stays_on_its_display)
{
    Display display = display_with_taskbar(1366, 768, 30);
    const SDL_Point least = {660, 540};
    SDL_Rect grown = display_grow(display, (SDL_Rect){600, 150, 320, 480}, least);
    assert_true(SDL_RectEquals(&grown, &(SDL_Rect){430, 120, 660, 540}));
    grown = display_grow(display, (SDL_Rect){1100, 80, 440, 660}, (SDL_Point){1320, 540});
    assert_true(SDL_RectEquals(&grown, &(SDL_Rect){108, 80, 1350, 660}));
    const SDL_Rect ample = {-50, 0, 1000, 640};
    grown = display_grow(display, ample, least);
    assert_true(SDL_RectEquals(&grown, &ample));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_window_is_16_to_10_and_uses_a_laptops_height),
        cmocka_unit_test(any_window_fits_any_display_with_its_title_bar),
        cmocka_unit_test(an_exact_size_that_is_too_large_keeps_its_title_bar_in_reach),
        cmocka_unit_test(a_window_managers_full_screen_or_maximising_is_not_the_windowed_size),
        cmocka_unit_test(
            in_a_window_of_two_pixels_to_the_point_clicks_and_taps_land_on_what_is_drawn),
        cmocka_unit_test(each_refresh_gets_one_frame_whatever_rate_is_reported),
        cmocka_unit_test(without_a_gpu_frames_come_about_sixty_a_second_in_step_with_the_display),
        cmocka_unit_test(a_window_grows_about_its_middle_and_stays_on_its_display),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
