/* The controls of one screen. A screen declares them afresh each time it draws (see widgets.h);
 * input is then matched against what was last drawn, so no screen does its own hit testing, and
 * mouse, touch, keyboard and pad all work everything. */
#ifndef VIEW_UI_H
#define VIEW_UI_H

#include "view/frontend.h"

enum { MAX_CONTROLS = 64, NO_CONTROL = -1 };

typedef struct Slide {
    int value, low, high, step; /* a step of 0 means that the control doesn't slide */
    float left, right;          /* where the pointer means `low` and `high` */
} Slide;

typedef struct Control {
    int id; /* chosen by the screen: 0 or more, and unique on it */
    Box box;
    Sound sound;       /* on being chosen; SOUND_CLICK when left zero */
    bool first_choice; /* takes the focus when nothing has it */
    bool pointer_only; /* keys pass over it, having their own way to do what it does */
    Slide slide;
} Control;

typedef struct ControlState {
    bool lit; /* under the mouse, or in focus for keys */
    bool pressed;
} ControlState;

typedef enum ChoiceType {
    CHOICE_NONE,
    CHOICE_CONTROL, /* `id` was chosen; for a slider, `value` is its new value */
    CHOICE_BACK,
    CHOICE_PAGE, /* `value` is 1 for the next and -1 for the previous */
} ChoiceType;

typedef struct Choice {
    ChoiceType type;
    int id;
    int value;
} Choice;

typedef struct Ui {
    Frontend *frontend;
    Control controls[MAX_CONTROLS];
    int count;
    int focus;   /* an id, which a screen may set */
    int pressed; /* an id */
    Vec pointer;
    bool resting; /* the pointer has not moved from `rest`, and so chooses no focus */
    Vec rest;
} Ui;

Ui ui_start(Frontend *frontend);

/* Forgets the controls, before a screen draws or once they no longer apply. */
void ui_clear(Ui *ui);

/* Says where the pointer lies as a screen comes up. */
void ui_rest_pointer(Ui *ui, Vec at);

/* Declares a control, for widgets and for screens that draw their own. */
ControlState ui_control(Ui *ui, Control control);

Choice ui_input(Ui *ui, const InputEvent *event);

#endif
