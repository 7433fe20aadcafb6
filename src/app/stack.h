/* The stack of scenes, and the shutter that comes down while it is changed. */
#ifndef APP_STACK_H
#define APP_STACK_H

#include "play/game.h"
#include "press_guard.h"
#include "scenes/dialogue.h"

typedef struct App App;

typedef void Next(App *app);
typedef void ReportHandler(App *app, Report report);

/* Where a scene leads. The stack only keeps it; router.h follows it. All of it is optional. */
typedef struct Route {
    /* For SCENE_DONE, by the report's value. A scene that lies over another is popped first. */
    Next *then[MAX_ANSWERS];
    ReportHandler *handle; /* for its other reports */
    Game *game;            /* that the scene owns */
    bool is_match;
    bool never_waits; /* at the bottom, it is updated even under a question, or with no picture */
} Route;

typedef struct StackEntry {
    Scene *scene;
    Route route;
} StackEntry;

enum { MAX_SCENES = 12 };

typedef struct Stack {
    Frontend *frontend;
    StackEntry entries[MAX_SCENES];
    int count;
    Surround surround;
    StackEntry next; /* replaces them all once the shutter is down */
    float shutter;   /* from 0, open, to 1 */
    bool preparing;  /* the screen has changed, and is not shown or run until it has its pictures */
    bool interrupted; /* while the shutter was closing, which the next scene is told */
    PressGuard guard;
    Vec pointer; /* where it was last seen on the screen */
    bool has_seen_pointer;
} Stack;

/* Frees every scene. The stack owns each that it is given. */
void stack_close(Stack *stack);

/* Replaces every scene, behind the shutter. Input is ignored from now until it opens. */
void stack_go(Stack *stack, Scene *scene, Route route);

/* Both act at once, and so are never called from within a scene. */
void stack_push(Stack *stack, Scene *scene, Route route);
void stack_pop(Stack *stack);

Scene *stack_top(const Stack *stack);

/* The game on the stack, or NULL. */
Game *stack_game(const Stack *stack);

static inline bool stack_is_changing(const Stack *stack)
{
    return stack->next.scene != NULL;
}

bool stack_is_preparing(const Stack *stack);

void stack_input(Stack *stack, const InputEvent *event);
void stack_update(Stack *stack, float seconds);

/* Returns false if the frame is not fit to be shown yet. */
bool stack_draw(Stack *stack);

#endif
