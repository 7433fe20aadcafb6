#include "overlays.h"

#include "view/layout.h"

#include <stdio.h>

#define TOAST_SECONDS 6.0f
#define TROPHY_SECONDS 3.0f
#define TOAST_BOX ((Box){2, 0, 316, TOAST_HEIGHT})
#define TROPHY_BOX ((Box){79, 0, 146, TOAST_HEIGHT})
#define TOAST_TEXT 12.0f
#define ICON_SIZE 0.7f                   /* in a toast of full height */
#define MARK_BOX ((Box){114, 0, 76, 14}) /* a tab, hanging from the top */
#define TIMES_BOX ((Box){4, 34, TIMED_FRAMES + 48, 54})
#define FRAME_BUDGET (1 / 60.0f)
#define GRAPH_HEIGHT 24.0f

void overlays_toast(Overlays *overlays, const char *words)
{
    overlays->toast = (Toast){.words = phrase_of(words), .left = TOAST_SECONDS};
    frontend_keep_moving(overlays->frontend);
}

void overlays_know_trophies(Overlays *overlays, const Rulebook *rulebook, const Career *career)
{
    for (int i = 0; i < rulebook->achievement_count; i++) {
        overlays->announced[i] = career_has(career, &rulebook->achievements[i]);
    }
    for (int i = 0; i < rulebook->gadget_count; i++) {
        overlays->unlocked[i] = rulebook_has_unlocked(rulebook, &rulebook->gadgets[i], career);
    }
}

static void announce(Overlays *overlays, const char *key, const char *name, ArtName icon)
{
    Frontend *frontend = overlays->frontend;
    overlays->toast = (Toast){phrase_fill(say(frontend, key), name, NULL), icon, TROPHY_SECONDS};
    sound_play(&frontend->speaker, SOUND_RECORD);
}

void overlays_update(Overlays *overlays, const Rulebook *rulebook, const Career *career,
                     float seconds)
{
    const Texts *texts = overlays->frontend->texts;
    overlays->toast.left -= seconds;
    for (int i = 0; i < rulebook->achievement_count && overlays->toast.left <= 0; i++) {
        const char *id = rulebook->achievements[i].id;
        if (!overlays->announced[i] && career_has(career, &rulebook->achievements[i])) {
            overlays->announced[i] = true;
            announce(overlays, "trophies.earned", text_of(texts, "trophies.%s_title", id),
                     art_name("badges/%s", id));
        }
    }
    for (int i = 0; i < rulebook->gadget_count && overlays->toast.left <= 0; i++) {
        const char *id = rulebook->gadgets[i].gadget.id;
        if (!overlays->unlocked[i] &&
            rulebook_has_unlocked(rulebook, &rulebook->gadgets[i], career)) {
            overlays->unlocked[i] = true;
            announce(overlays, "trophies.unlocked", text_of(texts, "gadgets.%s", id),
                     art_name("gadgets/%s", id));
        }
    }
}

void overlays_prepare(Overlays *overlays, const Scene *top)
{
    bool over_play = top->type->map == MAP_PLAY;
    overlays->over_play = over_play;
    overlays->frontend->toast = over_play && overlays->toast.left > 0 ? &overlays->toast : NULL;
}

void overlays_note_frame(Overlays *overlays, double work, double gap)
{
    FrameTimes *times = &overlays->times;
    times->work[times->next] = (float)work;
    times->gaps[times->next] = (float)gap;
    times->next = (times->next + 1) % TIMED_FRAMES;
}

static void draw_times(Overlays *overlays)
{
    const FrameTimes *times = &overlays->times;
    Canvas *canvas = overlays->frontend->canvas;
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
    snprintf(rate, sizeof rate, "%.0f", TIMED_FRAMES / fmax(elapsed, 0.1));
    Phrase slowest =
        language_tenths(texts_language(overlays->frontend->texts), (int)(worst * 1e4f));
    draw_text(canvas,
              phrase_fill(say(overlays->frontend, "common.frame_times"), rate, slowest.text).text,
              (Box){box.x + 4, box.y + 4, box.w - 8, 16}, text_plain(11, COLOUR_CREAM));
    frontend_keep_moving(overlays->frontend);
}

static bool has_icon(const Toast *toast)
{
    return toast->icon.text[0] != '\0';
}

static Box room_for_words(const Toast *toast, Box box)
{
    float icon = has_icon(toast) ? box.h - 8 : 0;
    return box_inset((Box){box.x + icon, box.y, box.w - icon, box.h}, 8, 1);
}

static void draw_toast_in(Canvas *canvas, const Toast *toast, Box box, TextStyle style)
{
    draw_fill(canvas, box_inset(box, 3, 3), COLOUR_NIGHT);
    widget_strip(canvas, box);
    if (has_icon(toast)) {
        draw_art_centred(canvas, toast->icon.text, (Vec){box.x + box.h / 2 + 1, box_centre(box).y},
                         (Look){.size = ICON_SIZE * box.h / TOAST_HEIGHT});
    }
    draw_text(canvas, toast->words.text, room_for_words(toast, box), style);
}

/* With little room under `top` it takes one line, unless its words couldn't be read so. */
static void draw_toast(Canvas *canvas, const Toast *toast, float top)
{
    TextStyle style = text_plain(TOAST_TEXT, COLOUR_GOLD);
    Box slim = {TOAST_BOX.x, top, TOAST_BOX.w, SCREEN_HEIGHT - top};
    Box room = room_for_words(toast, slim);
    if (slim.h < TOAST_HEIGHT &&
        draw_text_measure(canvas, toast->words.text, (Vec){room.w, room.h}, style).fits) {
        draw_toast_in(canvas, toast, slim, style);
    } else {
        Box full = has_icon(toast) ? TROPHY_BOX : TOAST_BOX;
        draw_toast_in(canvas, toast, box_moved(full, 0, fminf(top, TOAST_AT_FOOT)),
                      text_wrapped(style));
    }
}

static void draw_mark(Frontend *frontend, Box box)
{
    draw_art_sliced(frontend->canvas, "ui/not_saving", box, (Insets){8, 0, 8, 7});
    draw_text(frontend->canvas, say(frontend, "saves.mark"), box_inset(box, 3, -1),
              text_plain(SMALLEST_TEXT, COLOUR_CREAM));
}

void overlays_draw(Overlays *overlays, const Scene *top)
{
    if (overlays->not_saving) {
        draw_mark(overlays->frontend, overlays->over_play ? NOT_SAVING_BOX : MARK_BOX);
    }
    if (overlays->toast.left > 0) {
        frontend_keep_moving(overlays->frontend);
    }
    if (overlays->toast.left > 0 && !overlays->over_play) {
        draw_toast(overlays->frontend->canvas, &overlays->toast, top->toast_top);
    }
    if (overlays->times.shown) {
        draw_times(overlays);
    }
}
