#include "press_guard.h"

#include "view/ease.h"

#define SHORTEST_PAUSE 0.4 /* longer than a double click, and about as long as the shutter */
#define TIME_TO_NOTICE 0.5 /* a screen that nobody asked for */
#define SLOWEST_MASHING 0.7
#define BROKEN_RHYTHM 1.5 /* times the gap between mashed presses */
#define TIME_TO_AIM 0.25
#define ANOTHER_PLACE 30.0f

enum { MASHING_RUN = 3 };

static PressKind kind_of_action(Action action)
{
    switch (action) {
    case ACTION_PICK:
    case ACTION_CONFIRM:
        return PRESS_YES;
    case ACTION_DROP:
    case ACTION_PAUSE:
    case ACTION_BACK:
        return PRESS_NO;
    default:
        return PRESS_OTHER;
    }
}

static PressKind kind_of(const InputEvent *event)
{
    switch (event->type) {
    case INPUT_POINTER_DOWN:
        return PRESS_CLICK;
    case INPUT_CAPTURED:
        return PRESS_YES;
    case INPUT_ACTION_DOWN:
        return kind_of_action(event->action);
    default:
        return PRESS_NONE;
    }
}

void press_guard_raise(PressGuard *guard)
{
    bool was_up = guard->now < guard->held_until;
    double rhythm = guard->run >= MASHING_RUN ? BROKEN_RHYTHM * guard->pace : 0;
    guard->patience = fmax(rhythm, was_up ? guard->patience : SHORTEST_PAUSE);
    guard->unasked = !guard->answering;
    for (int kind = 0; kind < PRESS_NONE; kind++) {
        bool recent = kind != PRESS_OTHER && guard->now - guard->pressed_at[kind] < SHORTEST_PAUSE;
        guard->held[kind] = guard->unasked || recent || kind == (int)guard->asking;
    }
    guard->held_until = guard->unasked
                            ? fmax(guard->last_at + guard->patience, guard->now + TIME_TO_NOTICE)
                            : guard->now + guard->patience;
    guard->run = 0;
}

void press_guard_lower(PressGuard *guard)
{
    guard->held_until = 0;
}

/* Having chosen one thing, he has taken aim at another. */
static bool is_aimed(const PressGuard *guard, const InputEvent *event)
{
    return event->type == INPUT_POINTER_DOWN && !guard->unasked &&
           (guard->in_kitchen || guard->now - guard->last_at > TIME_TO_AIM) &&
           vec_length(vec_sub(event->at, guard->clicked)) > ANOTHER_PLACE;
}

/* Steering to a choice is no part of a run. */
static void count_in_run(PressGuard *guard, PressKind kind)
{
    double gap = guard->now - guard->pressed_at[kind];
    bool steady = guard->run > 0 && gap < SLOWEST_MASHING;
    if (kind != PRESS_OTHER) {
        guard->pace = steady ? fmax(guard->pace, gap) : 0;
        guard->run = steady ? guard->run + 1 : 1;
    }
}

bool press_guard_admits(PressGuard *guard, const InputEvent *event)
{
    PressKind kind = kind_of(event);
    if (kind == PRESS_NONE) {
        guard->answering = event->type == INPUT_POINTER_UP; /* which is when a click chooses */
        return true;
    }
    bool held = guard->now < guard->held_until && guard->held[kind] && !is_aimed(guard, event);
    if (held) {
        guard->held_until = fmax(guard->held_until, guard->now + guard->patience);
    } else {
        guard->held_until = 0;
        guard->asking = kind;
        count_in_run(guard, kind);
    }
    guard->pressed_at[kind] = guard->last_at = guard->now;
    guard->clicked = kind == PRESS_CLICK ? event->at : guard->clicked;
    guard->answering = !held;
    return !held;
}

void press_guard_answered(PressGuard *guard)
{
    guard->answering = false;
}
