/* The top bar: ammunition, progress and points. */
#include "base/numbers.h"
#include "modes/mode_view.h"
#include "view/widgets.h"
#include "view_state.h"

#define LABEL_WIDTH 36.0f
#define BAR_HEIGHT 11.0f
#define BAR_MARGIN 5.0f
#define WAVE_TEXT 11.0f
#define SHELL_PITCH 13.5f
#define PULSE_SECONDS 0.3f

void hud_update(KitchenView *view, float seconds)
{
    const Kitchen *kitchen = view->kitchen;
    const ModeGauges *gauges = &view->mode->gauges;
    Hud *hud = &view->hud;
    widget_roll(view->frontend, &hud->score, kitchen->tally.score, seconds);
    if (since(view, hud->money_at) > COIN_FLIGHT) {
        widget_roll(view->frontend, &hud->money, kitchen->tally.money, seconds);
    }
    float done = gauges->progress != NULL
                     ? gauges->progress(kitchen)
                     : ratio(kitchen->door.finished, kitchen->door.shift.customers);
    hud->progress = seconds > 0
                        ? approach(hud->progress, done, (done < hud->progress ? 2 : 0.4f) * seconds)
                        : done;
}

Look hud_pulse(const KitchenView *view, float began, float size)
{
    return (Look){.size = size,
                  .zoom = zoomed(1 + 0.4f * ease_hump(since(view, began) / PULSE_SECONDS))};
}

static void draw_ammunition(KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    int capacity = gear_limit(&kitchen->gear, &kitchen->setup.tuning, GEAR_SHELLS);
    int shells = kitchen->gear.of[GEAR_SHELLS];
    float pitch = fminf(SHELL_PITCH, (AMMO_BOX.w - 18) / (float)max_int(capacity - 1, 1));
    for (int i = capacity - 1; i >= 0; i--) {
        Vec at = box_centre(AMMO_BOX);
        at.x += pitch * ((float)i - ratio(capacity - 1, 2));
        bool changed = i == max_int(shells - 1, 0);
        draw_art_centred(view->canvas, i < shells ? "ui/ammo_full" : "ui/ammo_empty", at,
                         changed ? hud_pulse(view, view->hud.ammo_at, 0) : (Look){0});
    }
}

static void draw_bar(KitchenView *view, Box bar)
{
    const Insets ends = {6, 0, 6, 0};
    Canvas *canvas = view->canvas;
    Box filled = bar;
    filled.w = mix(9, bar.w - 7, view->hud.progress);
    draw_art_sliced(canvas, "ui/progress_track", bar, ends);
    draw_clip(canvas, filled);
    draw_art(canvas, "ui/progress_fill", box_corner(bar));
    draw_clip(canvas, SCREEN_BOX);
    draw_art_centred(canvas, "ui/progress_marker", (Vec){filled.x + filled.w, box_centre(bar).y},
                     (Look){0});
}

/* A label, the bar, and then the wave's name, which the bar makes room for. */
static void draw_progress(KitchenView *view)
{
    const Kitchen *kitchen = view->kitchen;
    const ModeGauges *gauges = &view->mode->gauges;
    const Box well = PROGRESS_BOX;
    Phrase label =
        gauges->progress_label != NULL ? gauges->progress_label(view) : phrase_time(kitchen->tick);
    draw_text(view->canvas, label.text, (Box){well.x + 1, well.y, LABEL_WIDTH, well.h},
              text_plain(12, COLOUR_CREAM));
    Box bar = {well.x + LABEL_WIDTH + 2, box_centre(well).y - BAR_HEIGHT / 2,
               well.w - LABEL_WIDTH - 2 - BAR_MARGIN, BAR_HEIGHT};
    if (gauges->names_wave) {
        Phrase name = say_number(view->frontend, "common.wave", kitchen->door.wave);
        float width = ceilf(draw_text_width(view->canvas, name.text, WAVE_TEXT)) + BAR_MARGIN;
        bar.w -= width;
        draw_text(view->canvas, name.text, (Box){bar.x + bar.w, well.y, width, well.h},
                  text_aligned(text_plain(WAVE_TEXT, COLOUR_GREEN), ALIGN_RIGHT));
    }
    draw_bar(view, bar);
}

Phrase hud_figure(const KitchenView *view, int number, float width)
{
    static const char *const units[] = {"play.thousands", "play.millions"};
    Phrase figure = say_figure(view->frontend, number);
    for (int i = 0; i < COUNT_OF(units) && number >= 1000 &&
                    draw_text_width(view->canvas, figure.text, SMALLEST_TEXT) > width;
         i++) {
        number /= 1000;
        figure = say_number(view->frontend, units[i], number);
    }
    return figure;
}

/* What the game is ranked by. */
static void draw_score(KitchenView *view)
{
    const Tally *tally = &view->kitchen->tally;
    bool money = view->mode->gauges.ranks_by_money;
    int shown = (int)(money ? view->hud.money : view->hud.score);
    bool rolling = shown != (money ? tally->money : tally->score);
    Box words = {SCORE_BOX.x + 22, SCORE_BOX.y, SCORE_BOX.w - 27, SCORE_BOX.h};
    draw_art_centred(view->canvas, money ? "effects/coin" : "ui/points",
                     (Vec){SCORE_BOX.x + 12, box_centre(SCORE_BOX).y},
                     (Look){.zoom = zoomed(rolling ? 1.2f : 1)});
    draw_text(view->canvas, hud_figure(view, shown, words.w).text, words,
              text_aligned(text_plain(16, money ? COLOUR_GOLD : COLOUR_ICE), ALIGN_RIGHT));
}

void hud_draw(KitchenView *view)
{
    draw_art(view->canvas, "ui/hud", (Vec){0, 0});
    if (view->mode->gauges.draw != NULL) {
        view->mode->gauges.draw(view);
    } else {
        draw_ammunition(view);
        (view->mode->gauges.draw_progress != NULL ? view->mode->gauges.draw_progress
                                                  : draw_progress)(view);
        draw_score(view);
        till_draw(view);
    }
}
