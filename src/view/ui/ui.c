#include "view/ui.h"

#include "base/numbers.h"

#include <float.h>

/* How much further a control seems for being off to the side of the direction pressed. */
#define SIDEWAYS_COST 4.0f
#define TREMOR 3.0f       /* how far a pointer can go without having been moved */
#define FINGER_SLACK 8.0f /* how far a finger can miss a control by */
#define NOWHERE ((Vec){-1, -1})

Ui ui_start(Frontend *frontend)
{
    return (Ui){
        .frontend = frontend, .focus = NO_CONTROL, .pressed = NO_CONTROL, .pointer = NOWHERE};
}

void ui_clear(Ui *ui)
{
    ui->count = 0;
}

void ui_rest_pointer(Ui *ui, Vec at)
{
    ui->resting = true;
    ui->rest = at;
}

static const Control *find(const Ui *ui, int id)
{
    for (int i = 0; i < ui->count; i++) {
        if (ui->controls[i].id == id) {
            return &ui->controls[i];
        }
    }
    return NULL;
}

static int id_at(const Ui *ui, Vec point)
{
    for (int i = ui->count - 1; i >= 0; i--) {
        if (box_contains(ui->controls[i].box, point)) {
            return ui->controls[i].id;
        }
    }
    return NO_CONTROL;
}

ControlState ui_control(Ui *ui, Control control)
{
    if (ui->count < MAX_CONTROLS) {
        ui->controls[ui->count++] = control;
    }
    if (ui->focus == NO_CONTROL && control.first_choice) {
        ui->focus = control.id;
    }
    bool under = box_contains(control.box, ui->pointer);
    bool shows_focus = frontend_uses_keys(ui->frontend) ||
                       (ui->resting && input_device(ui->frontend->input) == DEVICE_MOUSE);
    return (ControlState){
        .lit = shows_focus ? ui->focus == control.id && !control.pointer_only : under,
        .pressed = ui->pressed == control.id && (under || control.slide.step != 0),
    };
}

static Choice choose(Ui *ui, const Control *control)
{
    sound_play(&ui->frontend->speaker, control->sound);
    return (Choice){CHOICE_CONTROL, control->id, control->slide.value};
}

static Choice slide_to(Ui *ui, const Control *control, int value)
{
    value = clamp_int(value, control->slide.low, control->slide.high);
    if (value == control->slide.value) {
        return (Choice){0};
    }
    sound_play(&ui->frontend->speaker, SOUND_TICK);
    return (Choice){CHOICE_CONTROL, control->id, value};
}

static Choice drag(Ui *ui)
{
    const Control *control = find(ui, ui->pressed);
    if (control == NULL || control->slide.step == 0) {
        return (Choice){0};
    }
    const Slide *slide = &control->slide;
    float steps = progress(ui->pointer.x, slide->left, slide->right) *
                  ratio(slide->high - slide->low, slide->step);
    return slide_to(ui, control, slide->low + (int)lroundf(steps) * slide->step);
}

/* Leaving the window and coming back to the same place is no move. */
static bool stirs(const Ui *ui, const InputEvent *event)
{
    return event->type == INPUT_POINTER_DOWN ||
           (event->type == INPUT_POINTER_MOVE && box_contains(SCREEN_BOX, event->at) &&
            vec_length(vec_sub(event->at, ui->rest)) > TREMOR);
}

/* A finger that lands on no control is taken to be just inside the nearest, if that is close. */
static Vec aim_of(const Ui *ui, const InputEvent *event)
{
    Vec aim = event->at;
    if (event->device != DEVICE_TOUCH || id_at(ui, aim) != NO_CONTROL) {
        return aim;
    }
    float least = FINGER_SLACK;
    for (int i = 0; i < ui->count; i++) {
        Box box = box_inset(ui->controls[i].box, 1, 1);
        Vec inside = {clamp(event->at.x, box.x, box.x + box.w),
                      clamp(event->at.y, box.y, box.y + box.h)};
        float miss = vec_length(vec_sub(inside, event->at));
        if (miss < least) {
            least = miss;
            aim = inside;
        }
    }
    return aim;
}

static Choice point(Ui *ui, const InputEvent *event)
{
    int before = id_at(ui, ui->pointer);
    ui->pointer = aim_of(ui, event);
    int id = id_at(ui, ui->pointer);
    const Control *control = find(ui, id);
    ui->resting &= !stirs(ui, event);
    if (!ui->resting && box_contains(SCREEN_BOX, event->at)) {
        ui->rest = event->at;
    }
    if (control != NULL && !control->pointer_only && !ui->resting) {
        ui->focus = id;
    }
    if (event->type == INPUT_POINTER_MOVE) {
        if (control != NULL && id != before && event->device == DEVICE_MOUSE && !ui->resting) {
            sound_play(&ui->frontend->speaker, SOUND_HOVER);
        }
        return drag(ui);
    }
    if (event->type == INPUT_POINTER_DOWN) {
        bool on_label = control != NULL && control->slide.step != 0 &&
                        event->at.x < control->slide.left - control->box.h / 2;
        ui->pressed = on_label ? NO_CONTROL : id;
        return drag(ui);
    }
    bool clicked = control != NULL && id == ui->pressed && control->slide.step == 0;
    ui->pressed = NO_CONTROL;
    ui->pointer = event->device == DEVICE_TOUCH ? NOWHERE : ui->pointer;
    return clicked ? choose(ui, control) : (Choice){0};
}

/* The gap between two spans, which is 0 where they overlap. */
static float gap_between(float a, float a_length, float b, float b_length)
{
    return fmaxf(0, fmaxf(a - (b + b_length), b - (a + a_length)));
}

static float cost_of_move(Box from, Box to, Vec direction)
{
    Vec offset = vec_sub(box_centre(to), box_centre(from));
    float ahead = offset.x * direction.x + offset.y * direction.y;
    bool across = direction.x != 0;
    float aside =
        across ? gap_between(from.y, from.h, to.y, to.h) : gap_between(from.x, from.w, to.x, to.w);
    float gap =
        across ? gap_between(from.x, from.w, to.x, to.w) : gap_between(from.y, from.h, to.y, to.h);
    if (fabsf(ahead) < 1 || (aside > 0 && gap == 0)) {
        return FLT_MAX;
    }
    /* Past the last control, the focus comes round from the other side of the screen. */
    float distance = ahead > 0 ? ahead : ahead + 20 * SCREEN_HEIGHT;
    return distance + (across ? SIDEWAYS_COST : 0.25f) * aside +
           0.01f * fabsf(across ? offset.y : offset.x);
}

static void move_focus(Ui *ui, const Control *from, Vec direction)
{
    float least = FLT_MAX;
    for (int i = 0; i < ui->count; i++) {
        float cost = cost_of_move(from->box, ui->controls[i].box, direction);
        if (cost < least && !ui->controls[i].pointer_only) {
            least = cost;
            ui->focus = ui->controls[i].id;
        }
    }
    if (ui->focus != from->id) {
        sound_play(&ui->frontend->speaker, SOUND_HOVER);
    }
}

/* The control in focus. If that has gone, the focus moves to the first that keys can reach. */
static const Control *focused(Ui *ui)
{
    const Control *control = find(ui, ui->focus);
    for (int i = 0; control == NULL && i < ui->count; i++) {
        if (!ui->controls[i].pointer_only) {
            control = &ui->controls[i];
            ui->focus = control->id;
        }
    }
    return control;
}

static Choice act(Ui *ui, Action action)
{
    static const Vec directions[] = {[ACTION_UP] = {0, -1},
                                     [ACTION_DOWN] = {0, 1},
                                     [ACTION_LEFT] = {-1, 0},
                                     [ACTION_RIGHT] = {1, 0}};
    if (action == ACTION_BACK) {
        return (Choice){.type = CHOICE_BACK};
    }
    if (action == ACTION_NEXT || action == ACTION_PREVIOUS) {
        return (Choice){.type = CHOICE_PAGE, .value = action == ACTION_NEXT ? 1 : -1};
    }
    const Control *control = focused(ui);
    if (control == NULL) {
        return (Choice){0};
    }
    const Slide *slide = &control->slide;
    if (action == ACTION_CONFIRM && slide->step == 0) {
        return choose(ui, control);
    }
    if (slide->step != 0 && (action == ACTION_LEFT || action == ACTION_RIGHT)) {
        return slide_to(ui, control, slide->value + (int)directions[action].x * slide->step);
    }
    if (action <= ACTION_RIGHT) {
        move_focus(ui, control, directions[action]);
    }
    return (Choice){0};
}

Choice ui_input(Ui *ui, const InputEvent *event)
{
    switch (event->type) {
    case INPUT_POINTER_MOVE:
    case INPUT_POINTER_DOWN:
    case INPUT_POINTER_UP:
        return point(ui, event);
    case INPUT_ACTION_DOWN:
        ui->resting |= event->device >= DEVICE_KEYBOARD;
        return act(ui, event->action);
    case INPUT_INTERRUPTED:
        ui->pressed = NO_CONTROL;
        return (Choice){0};
    default:
        return (Choice){0};
    }
}
