/* The venues in a window of 32:9. With ZC_SHOTS set, it leaves pictures in that folder. */
#include "screen.h"

#include "base/numbers.h"
#include "support/only_window.h"
#include "view/surround.h"

enum { WIDTH = 1707, HEIGHT = 480, STRIPS_EACH_SIDE = 3 };

/* A window opens no larger than its display, so it has to be stretched afterward. */
static void widen(Screen *screen)
{
    InputEvent event;
    SDL_SetWindowSize(only_window(), WIDTH, HEIGHT);
    while (input_next(screen->frontend.input, 0, &event)) {
    }
}

static void assert_no_strip_is_beside_itself(Screen *screen, Venue venue)
{
    Canvas *canvas = screen->frontend.canvas;
    const char *last[2] = {"", ""}; /* at the left, and at the right */
    const char *name;
    int index = 0;
    int strips = 0;
    Box box;
    canvas_begin(canvas);
    surround_draw(&(Surround){.venue = venue}, &screen->frontend, (Vista){.venue = venue},
                  SHOWING_VENUE, 0);
    canvas_present(canvas);
    while ((name = canvas_next_shown(canvas, &index, &box)) != NULL) {
        int side = box_centre(box).x > 0;
        assert_string_not_equal(name, last[side]);
        last[side] = name;
        strips++;
    }
    assert_int_equal(strips, 2 * STRIPS_EACH_SIDE);
    screen_save_picture(screen, venue.place, venue.outdoors);
}

TEST(no_strip_of_any_venue_is_beside_itself)
{
    static const char *const others[] = {"alley", "cinema", "cold", "daily", "truck"};
    Screen *screen = screen_open();
    widen(screen);
    for (int week = 0; week < MAX_NIGHTS / NIGHTS_PER_WEEK; week++) {
        assert_no_strip_is_beside_itself(screen, venue_of_week(week));
        assert_no_strip_is_beside_itself(screen, (Venue){venue_of_week(week).place, false});
    }
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_no_strip_is_beside_itself(screen, (Venue){others[i], false});
    }
    screen_close(screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_strip_of_any_venue_is_beside_itself)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
