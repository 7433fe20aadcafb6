#include "screen.h"

#include "base/memory.h"
#include "store/content.h"

#include <stdlib.h>

Screen *screen_open(void)
{
    Screen *screen = memory_new(sizeof *screen);
    Frontend *frontend = &screen->frontend;
    CanvasOptions options = {.title = "view",
                             .assets = TEST_ASSETS,
                             .window = {(int)SCREEN_WIDTH, (int)SCREEN_HEIGHT, false}};
    Problem problem;
    assert_true(content_load_rulebook(&screen->rulebook, TEST_ASSETS, &problem));
    assert_true(puzzle_book_load(&screen->puzzles, TEST_ASSETS, &problem));
    assert_true(cast_load(&frontend->cast, TEST_ASSETS, &screen->rulebook.tuning, &problem));
    screen->texts = texts_load(TEST_ASSETS, &problem);
    assert_non_null(screen->texts);
    screen->settings = settings_default();
    frontend->canvas = canvas_open(&options, &problem);
    assert_non_null(frontend->canvas);
    frontend->input = input_open(frontend->canvas);
    frontend->speaker.audio = audio_open(TEST_ASSETS, WORKER_INLINE);
    frontend->texts = screen->texts;
    frontend->settings = &screen->settings;
    return screen;
}

void screen_close(Screen *screen)
{
    const char *fault = canvas_fault(screen->frontend.canvas);
    if (fault != NULL) {
        fail_msg("%s", fault);
    }
    kitchen_view_close(screen->view);
    audio_close(screen->frontend.speaker.audio);
    input_close(screen->frontend.input);
    canvas_close(screen->frontend.canvas);
    texts_free(screen->texts);
    free(screen);
}

void screen_resume(Screen *screen)
{
    kitchen_view_close(screen->view);
    screen->hand = hand_start(&screen->frontend, &screen->kitchen);
    screen->view = kitchen_view_open(&screen->frontend, &screen->kitchen, &screen->hand, false);
}

void screen_begin(Screen *screen, Setup setup)
{
    kitchen_start(&screen->kitchen, &setup, 1);
    screen_resume(screen);
}

void screen_begin_arcade(Screen *screen)
{
    Gear gear = gear_starting(&screen->rulebook.tuning);
    screen_begin(screen, rulebook_arcade(&screen->rulebook, &gear));
}

void screen_begin_night(Screen *screen, int number)
{
    Gear gear = gear_starting(&screen->rulebook.tuning);
    screen_begin(screen, rulebook_night(&screen->rulebook, number, DIFFICULTY_NORMAL, &gear));
}

void screen_begin_puzzle(Screen *screen, int number)
{
    const PuzzleSheet *sheet = &screen->puzzles.sheets[number - 1];
    screen_begin(
        screen, rulebook_puzzle(&screen->rulebook, &sheet->puzzle, content_ref(sheet->id, number)));
}

void screen_tick(Screen *screen, Command command)
{
    EventList events;
    events.count = 0;
    kitchen_tick(&screen->kitchen, command, &events);
    kitchen_view_tick(screen->view, &events);
    kitchen_view_update(screen->view, 1.0f / TICKS_PER_SECOND, 0);
}

bool screen_shows(Screen *screen, const char *art_or_words)
{
    screen->frontend.moving = false;
    canvas_begin(screen->frontend.canvas);
    kitchen_view_draw(screen->view);
    canvas_present(screen->frontend.canvas);
    return canvas_find(screen->frontend.canvas, art_or_words, NULL);
}

void screen_save_picture(Screen *screen, const char *name, int number)
{
    const char *folder = getenv("ZC_SHOTS");
    Problem problem;
    if (folder != NULL) {
        assert_true(canvas_save_png(screen->frontend.canvas,
                                    art_name("%s/%s_%02d.png", folder, name, number).text,
                                    &problem));
    }
}

void screen_photograph(Screen *screen, const char *name, int number)
{
    if (getenv("ZC_SHOTS") != NULL) {
        screen_shows(screen, "");
        screen_save_picture(screen, name, number);
    }
}
