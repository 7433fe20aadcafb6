#include "view/widgets.h"

#define BUTTON_INSETS ((Insets){16, 17, 16, 19})
#define PANEL_INSETS ((Insets){20, 20, 20, 20})
#define STRIP_INSETS ((Insets){9, 9, 9, 9})
#define TRACK_INSETS ((Insets){8, 0, 8, 0})
#define LABEL_LIFT 2.4f /* a button's face is above its lip until it is pressed */
#define ICON_REACH 38.0f
#define CAPTION_WIDTH 56.0f
#define ROW_MARGIN 8.0f
#define ROW_TEXT 15.0f
#define TOGGLE_WIDTH 52.0f
#define SLIDER_WIDTH 96.0f
#define SLIDER_NUMBER_WIDTH 42.0f
#define SHEET_SECONDS 0.2f
#define SHEET_DROP 16.0f
#define ROLL_RATE 9.0f

void widget_highlight(Canvas *canvas, Box box)
{
    draw_art_sliced(canvas, "ui/strip#lit", box, STRIP_INSETS);
}

void widget_strip(Canvas *canvas, Box box)
{
    draw_art_sliced(canvas, "ui/strip#dark", box, STRIP_INSETS);
}

void widget_panel(Canvas *canvas, Box box)
{
    draw_art_sliced(canvas, "ui/panel", box, PANEL_INSETS);
}

void widget_sheet(Frontend *frontend, Box panel, const char *heading, float age)
{
    float drop = frontend_is_calm(frontend)
                     ? 1
                     : ease_pop(frontend_progress(frontend, age, 0, SHEET_SECONDS));
    draw_fill(frontend->canvas, SCREEN_BOX, COLOUR_SHADE);
    draw_shift(frontend->canvas, (Vec){0, -SHEET_DROP * (1 - drop)});
    widget_panel(frontend->canvas, panel);
    widget_ribbon(frontend->canvas, (Vec){box_centre(panel).x, panel.y + 5}, heading, (Look){0});
}

void widget_button(Ui *ui, int id, Box box, const char *label, ButtonStyle style)
{
    Canvas *canvas = ui->frontend->canvas;
    bool disabled = style == BUTTON_DISABLED;
    ControlState state = ui_control(ui, (Control){.id = id,
                                                  .box = box,
                                                  .sound = disabled ? SOUND_DENY : SOUND_CLICK,
                                                  .first_choice = style == BUTTON_PRIMARY});
    const char *look = state.lit ? "hover" : "normal";
    look = state.pressed ? "pressed" : look;
    look = disabled ? "disabled" : look;
    const char *file = style == BUTTON_PRIMARY ? "button_primary" : "button";
    if (state.lit && frontend_uses_keys(ui->frontend)) {
        draw_art_sliced(canvas, "ui/focus", box_inset(box, -3, -3), (Insets){20, 20, 20, 20});
    }
    draw_art_sliced(canvas, art_name("ui/%s#%s", file, look).text, box, BUTTON_INSETS);
    Box words = box_moved(box_inset(box, 10, 4), 0, state.pressed && !disabled ? 0 : -LABEL_LIFT);
    draw_text(canvas, label, words,
              text_outlined(roundf(box.h * 0.44f), disabled ? COLOUR_LILAC : COLOUR_WHITE));
}

static void draw_icon(Ui *ui, Control control, const char *art, Look look)
{
    Vec centre = {box_centre(control.box).x, control.box.y + ICON_REACH / 2};
    ControlState state = ui_control(ui, control);
    if (state.lit && frontend_uses_keys(ui->frontend)) {
        draw_disc(ui->frontend->canvas, centre, ICON_REACH / 2, COLOUR_GOLD);
    }
    if (state.lit || state.pressed) {
        look.zoom = zoomed(state.pressed ? 0.9f : 1.1f);
    }
    draw_art_centred(ui->frontend->canvas, art, centre, look);
}

void widget_icon(Ui *ui, int id, Vec centre, const char *art, Look look)
{
    draw_icon(ui, (Control){.id = id, .box = box_around(centre, ICON_REACH, ICON_REACH)}, art,
              look);
}

void widget_shortcut(Ui *ui, int id, Vec centre, const char *art, Look look)
{
    Box box = box_around(centre, ICON_REACH, ICON_REACH);
    draw_icon(ui, (Control){.id = id, .box = box, .pointer_only = true}, art, look);
}

void widget_captioned(Ui *ui, Control control, Vec centre, const char *art, const char *caption)
{
    Box words = {centre.x - CAPTION_WIDTH / 2, centre.y + 16, CAPTION_WIDTH, 14};
    control.box = (Box){words.x, centre.y - ICON_REACH / 2, words.w, ICON_REACH + words.h};
    draw_icon(ui, control, art, (Look){0});
    draw_text(ui->frontend->canvas, caption, words, text_outlined(12, COLOUR_CREAM));
}

/* Draws what rows share, leaving `reserved` at the right for the control itself. */
static ControlState draw_row(Ui *ui, Control control, const char *label, float reserved)
{
    ControlState state = ui_control(ui, control);
    Box row = control.box;
    if (state.lit) {
        widget_highlight(ui->frontend->canvas, row);
    }
    draw_text(ui->frontend->canvas, label,
              (Box){row.x + ROW_MARGIN, row.y, row.w - reserved - 2 * ROW_MARGIN, row.h},
              text_aligned(text_outlined(ROW_TEXT, COLOUR_CREAM), ALIGN_LEFT));
    return state;
}

void widget_toggle(Ui *ui, int id, Box row, const char *label, bool on)
{
    draw_row(ui, (Control){.id = id, .box = row, .sound = SOUND_TOGGLE}, label, TOGGLE_WIDTH);
    Vec centre = {row.x + row.w - ROW_MARGIN / 2 - TOGGLE_WIDTH / 2, box_centre(row).y};
    draw_art_centred(ui->frontend->canvas, on ? "ui/toggle#on" : "ui/toggle#off", centre,
                     (Look){0});
}

Slide widget_slide_on(Slide slide, Box track)
{
    slide.left = track.x + TRACK_INSETS.left;
    slide.right = track.x + track.w - TRACK_INSETS.right;
    return slide;
}

void widget_track(Canvas *canvas, Box track, Slide slide, bool pressed)
{
    slide = widget_slide_on(slide, track);
    float knob =
        mix(slide.left, slide.right, ratio(slide.value - slide.low, slide.high - slide.low));
    draw_art_sliced(canvas, "ui/slider_track#track", track, TRACK_INSETS);
    draw_clip(canvas, (Box){0, 0, knob, SCREEN_HEIGHT});
    draw_art_sliced(canvas, "ui/slider_track#fill", track, TRACK_INSETS);
    draw_clip(canvas, SCREEN_BOX);
    draw_art_centred(canvas, "ui/slider_knob", (Vec){knob, box_centre(track).y},
                     (Look){.size = pressed ? 1 : 0.85f});
}

void widget_slider(Ui *ui, int id, Box row, const char *label, Slide slide)
{
    Box number = {row.x + row.w - ROW_MARGIN - SLIDER_NUMBER_WIDTH, row.y, SLIDER_NUMBER_WIDTH,
                  row.h};
    Box track = {number.x - SLIDER_WIDTH - 2, box_centre(row).y - 7, SLIDER_WIDTH, 14};
    ControlState state =
        draw_row(ui, (Control){.id = id, .box = row, .slide = widget_slide_on(slide, track)}, label,
                 SLIDER_WIDTH + SLIDER_NUMBER_WIDTH + ROW_MARGIN);
    widget_track(ui->frontend->canvas, track, slide, state.pressed);
    draw_text(ui->frontend->canvas, say_number(ui->frontend, "common.percent", slide.value).text,
              number, text_aligned(text_outlined(13, COLOUR_GOLD), ALIGN_RIGHT));
}

void widget_tab(Ui *ui, int id, Box box, const char *label, bool active)
{
    Canvas *canvas = ui->frontend->canvas;
    ControlState state = ui_control(ui, (Control){.id = id, .box = box, .sound = SOUND_PAGE});
    const char *look = state.lit ? "hover" : "normal";
    draw_art_sliced(canvas, art_name("ui/tab#%s", active ? "active" : look).text, box,
                    (Insets){12, 0, 12, 0});
    if (state.lit && frontend_uses_keys(ui->frontend)) {
        widget_highlight(canvas, box);
    }
    draw_text(canvas, label, box_moved(box_inset(box, 5, 2), 0, active ? 0 : 2),
              active ? text_outlined(14, COLOUR_WHITE) : text_plain(13, COLOUR_CREAM));
}

void widget_ribbon(Canvas *canvas, Vec centre, const char *heading, Look look)
{
    draw_art_centred(canvas, "ui/ribbon", centre, look);
    draw_text_as(canvas, heading, box_around((Vec){centre.x, centre.y - 3.5f}, 188, 28),
                 text_outlined(21, COLOUR_WHITE), look);
}

void widget_wallet(const Frontend *frontend, Vec corner, int money)
{
    Canvas *canvas = frontend->canvas;
    Box plate = {corner.x, corner.y, 96, 26};
    draw_art_sliced(canvas, "ui/wallet", plate, (Insets){13, 0, 13, 0});
    draw_art(canvas, "ui/coin", (Vec){plate.x + 3, plate.y + 3});
    draw_text(canvas, say_figure(frontend, money).text, (Box){plate.x + 24, plate.y, 64, plate.h},
              text_aligned(text_plain(16, COLOUR_GOLD), ALIGN_RIGHT));
}

int widget_roll(Frontend *frontend, float *shown, int value, float seconds)
{
    float target = (float)value;
    /* Fast while far off, yet never so slow that the last digit dawdles. */
    *shown = approach(*shown, target, (fabsf(target - *shown) * ROLL_RATE + 20) * seconds);
    if (*shown == target) {
        return value;
    }
    frontend_keep_moving(frontend);
    return (int)*shown;
}
