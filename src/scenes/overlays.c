/* What is drawn over every scene: a passing message, and frame times. */
#include "inner.h"

#include <stdio.h>

#define TOAST_SECONDS 6.0f
#define TROPHY_SECONDS 3.0f
#define TOAST_BOX ((Box){2, 0, 316, 32})   /* clear of the board */
#define TROPHY_BOX ((Box){79, 0, 146, 32}) /* and of the ammunition and the score */
#define TIMES_BOX ((Box){4, 34, TIMED_FRAMES + 48, 54})
#define FRAME_BUDGET (1 / 60.0f)
#define GRAPH_HEIGHT 24.0f

void app_toast(App *app, const char *words)
{
    app->toast = (Toast){.words = phrase_of(words), .left = TOAST_SECONDS};
    frontend_keep_moving(&app->frontend);
}

void app_announce(App *app)
{
    for (int i = 0; i < app->rulebook.achievement_count; i++) {
        const Achievement *achievement = &app->rulebook.achievements[i];
        uint32_t bit = UINT32_C(1) << i;
        if ((app->announced & bit) == 0 && career_has(&app->profile.career, achievement) &&
            app->toast.left <= 0) {
            const char *name = text_of(app->texts, "trophies.%s", achievement->id);
            app->announced |= bit;
            app->toast = (Toast){phrase_fill(say(&app->frontend, "trophies.earned"), name, NULL),
                                 art_name("badges/%s", achievement->id), TROPHY_SECONDS};
            sound_play(&app->frontend.speaker, SOUND_RECORD);
        }
    }
}

void overlays_note_frame(App *app, double work, double gap)
{
    FrameTimes *times = &app->times;
    times->work[times->next] = (float)work;
    times->gaps[times->next] = (float)gap;
    times->next = (times->next + 1) % TIMED_FRAMES;
}

static void draw_times(App *app)
{
    const FrameTimes *times = &app->times;
    Canvas *canvas = app->frontend.canvas;
    const Box box = TIMES_BOX;
    float worst = 0;
    float elapsed = 0;
    widget_strip(canvas, box);
    for (int i = 0; i < TIMED_FRAMES; i++) {
        float work = times->work[(times->next + i) % TIMED_FRAMES];
        float height = clamp(work / FRAME_BUDGET * GRAPH_HEIGHT, 1, GRAPH_HEIGHT);
        draw_fill(canvas, (Box){box.x + 24 + (float)i, box.y + box.h - 5 - height, 1, height},
                  work > FRAME_BUDGET ? COLOUR_RED : COLOUR_GREEN);
        worst = fmaxf(worst, work);
        elapsed += times->gaps[i];
    }
    char rate[16];
    char slowest[16];
    snprintf(rate, sizeof rate, "%.0f", TIMED_FRAMES / fmax(elapsed, 0.1));
    snprintf(slowest, sizeof slowest, "%.1f", worst * 1000.0);
    draw_text(canvas, phrase_fill(say(&app->frontend, "common.frame_times"), rate, slowest).text,
              (Box){box.x + 4, box.y + 4, box.w - 8, 16}, text_plain(11, COLOUR_CREAM));
    frontend_keep_moving(&app->frontend);
}

static void draw_toast(App *app)
{
    Canvas *canvas = app->frontend.canvas;
    bool trophy = app->toast.icon.text[0] != '\0';
    Box box = trophy ? TROPHY_BOX : TOAST_BOX;
    Box words = box_inset(box, 8, 1);
    draw_fill(canvas, box_inset(box, 3, 3), COLOUR_NIGHT);
    widget_strip(canvas, box);
    if (trophy) {
        draw_art_centred(canvas, app->toast.icon.text, (Vec){box.x + 17, box_centre(box).y},
                         (Look){.size = 0.7f});
        words = (Box){words.x + 26, words.y, words.w - 24, words.h};
    }
    draw_text(canvas, app->toast.words.text, words, text_wrapped(text_plain(12, COLOUR_GOLD)));
    frontend_keep_moving(&app->frontend);
}

void overlays_draw(App *app)
{
    if (app->toast.left > 0) {
        draw_toast(app);
    }
    if (app->times.shown) {
        draw_times(app);
    }
}
