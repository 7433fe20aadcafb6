/* What is drawn over every scene: a passing message, and frame times. */
#include "inner.h"
#include "platform/host.h"

#include <stdio.h>

#define TOAST_SECONDS 6.0
#define TOAST_BOX ((Box){10, 36, 300, 44})
#define TIMES_BOX ((Box){4, 34, TIMED_FRAMES + 48, 54})
#define FRAME_BUDGET (1 / 60.0f)
#define GRAPH_HEIGHT 24.0f

void app_toast(App *app, const char *words)
{
    app->toast = (Toast){phrase_fill("{1}", words, NULL), host_seconds() + TOAST_SECONDS};
    stage_keep_moving(&app->stage);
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
    Canvas *canvas = app->stage.canvas;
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
    draw_text(canvas, phrase_fill(say(&app->stage, "common.frame_times"), rate, slowest).text,
              (Box){box.x + 4, box.y + 4, box.w - 8, 16}, text_plain(11, COLOUR_CREAM));
    stage_keep_moving(&app->stage);
}

void overlays_draw(App *app)
{
    if (host_seconds() < app->toast.until) {
        widget_strip(app->stage.canvas, TOAST_BOX);
        draw_text(app->stage.canvas, app->toast.words.text, box_inset(TOAST_BOX, 8, 3),
                  text_wrapped(text_plain(13, COLOUR_GOLD)));
        stage_keep_moving(&app->stage);
    }
    if (app->times.shown) {
        draw_times(app);
    }
}
