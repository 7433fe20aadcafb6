/* The few things that menus are made of. Those that take a Ui declare a control as they draw. */
#ifndef VIEW_WIDGETS_H
#define VIEW_WIDGETS_H

#include "view/ui.h"

#define BUTTON_HEIGHT 40.0f
#define ROW_HEIGHT 32.0f

typedef enum ButtonStyle {
    BUTTON_PLAIN,
    BUTTON_PRIMARY,  /* red, and the first choice for keys */
    BUTTON_DISABLED, /* grey; choosing it makes the refusing sound, and still reports a choice */
} ButtonStyle;

/* The box is at least 36 high. */
void widget_button(Ui *ui, int id, Box box, const char *label, ButtonStyle style);

/* A round button, such as "ui/button_back", that keys can reach. */
void widget_icon(Ui *ui, int id, Vec centre, const char *art, Look look);

/* The same for something that keys already have an action for, such as going back or a page on. */
void widget_shortcut(Ui *ui, int id, Vec centre, const char *art, Look look);

/* A round button with a word under it, which can be clicked too. The control needs no box. */
void widget_captioned(Ui *ui, Control control, Vec centre, const char *art, const char *caption);

/* A row with a label at the left and a switch or slider at the right. */
void widget_toggle(Ui *ui, int id, Box row, const char *label, bool on);
void widget_slider(Ui *ui, int id, Box row, const char *label, Slide slide);

/* The parts of a slider: a slide fitted to a track 14 high, and the track with its knob. */
Slide widget_slide_on(Slide slide, Box track);
void widget_track(Canvas *canvas, Box track, Slide slide, bool pressed);

/* The box is 30 high. */
void widget_tab(Ui *ui, int id, Box box, const char *label, bool active);

/* Marks a box as the one that is lit, for controls that a screen draws itself. */
void widget_highlight(Canvas *canvas, Box box);

/* A chalkboard in a wooden frame. */
void widget_panel(Canvas *canvas, Box box);

/* Shades the screen and drops a panel on to it, with a ribbon across its top edge. It leaves the
 * canvas shifted while the panel is on its way, so that what is drawn on it comes along. `age` is
 * the seconds since it appeared. */
void widget_sheet(Frontend *frontend, Box panel, const char *heading, float age);

/* A dark rounded strip, to set words on. */
void widget_strip(Canvas *canvas, Box box);

/* A red ribbon with a heading on it. */
void widget_ribbon(Canvas *canvas, Vec centre, const char *heading, Look look);

/* A coin and an amount, on the usual 96x26 plate. */
void widget_wallet(const Frontend *frontend, Vec corner, int money);

/* A number on show that rolls toward its true value. Returns the number to show now. */
int widget_roll(Frontend *frontend, float *shown, int value, float seconds);

#endif
