/* The stack of scenes, and the shutter that comes down while it is changed. */
#include "base/memory.h"
#include "base/numbers.h"
#include "inner.h"

#include <assert.h>
#include <stdlib.h>

#define CLOSING_SECONDS 0.16f
#define OPENING_SECONDS 0.22f
#define PREPARING_SECONDS 0.005
#define PREPARING_BEHIND_SHUTTER 0.002
#define SLAT_HEIGHT 24.0f

void *scene_new(App *app, const SceneType *type, size_t size)
{
    Scene *scene = memory_new(size);
    *scene = (Scene){.type = type,
                     .app = app,
                     .frontend = &app->frontend,
                     .canvas = app->frontend.canvas,
                     .ui = ui_start(&app->frontend),
                     .map = type->map};
    return scene;
}

bool scene_is_settling(Scene *scene, const InputEvent *event)
{
    return scene->age < SETTLING_SECONDS && event->type != INPUT_POINTER_MOVE;
}

static void scene_free(Scene *scene)
{
    if (scene != NULL && scene->type->close != NULL) {
        scene->type->close(scene);
    }
    free(scene);
}

Scene *app_top(const App *app)
{
    return app->stack.scenes[app->stack.count - 1];
}

static void come_to_top(App *app, Vec pointer)
{
    Scene *top = app_top(app);
    /* Its controls are as it last drew them, which the player may not have seen for some time. */
    ui_clear(&top->ui);
    top->ui.pointer = pointer;
    top->ui.pressed = NO_CONTROL;
    input_set_map(app->frontend.input, top->map);
    app->stack.preparing = true;
    if (top->type->music != NULL) {
        audio_music(app->frontend.speaker.audio, top->type->music, true);
    }
    frontend_keep_moving(&app->frontend);
}

void app_push(App *app, Scene *scene)
{
    Stack *stack = &app->stack;
    Vec pointer = scene->ui.pointer;
    if (stack->count > 0) {
        pointer = app_top(app)->ui.pointer;
        app_top(app)->ui.pointer = scene->ui.pointer;
    }
    assert(stack->count < MAX_SCENES);
    stack->scenes[stack->count++] = scene;
    come_to_top(app, pointer);
    if (scene->type->enter != NULL) {
        scene->type->enter(scene);
    }
}

void app_pop(App *app)
{
    Stack *stack = &app->stack;
    assert(stack->count > 1 && stack->retired_count < COUNT_OF(stack->retired));
    Scene *scene = stack->scenes[--stack->count];
    stack->retired[stack->retired_count++] = scene;
    come_to_top(app, scene->ui.pointer);
}

void app_go(App *app, Scene *scene)
{
    if (app->stack.count == 0) {

        app_push(app, scene);
        return;
    }
    scene_free(app->stack.next);
    app->stack.next = scene;
    sound_play(&app->frontend.speaker, SOUND_WHOOSH);
    frontend_keep_moving(&app->frontend);
}

static void free_retired(Stack *stack)
{
    while (stack->retired_count > 0) {
        scene_free(stack->retired[--stack->retired_count]);
    }
}

static void free_stacked(Stack *stack)
{
    while (stack->count > 0) {
        scene_free(stack->scenes[--stack->count]);
    }
}

void stack_close(App *app)
{
    free_retired(&app->stack);
    free_stacked(&app->stack);
    scene_free(app->stack.next);
}

void stack_input(App *app, const InputEvent *event)
{
    if (app->stack.next != NULL) {
        app->stack.interrupted |= event->type == INPUT_INTERRUPTED;
        return;
    }
    Scene *scene = app_top(app);
    if (scene->type->input == NULL || !scene->type->input(scene, event)) {
        Choice choice = ui_input(&scene->ui, event);
        if (choice.type != CHOICE_NONE && scene->type->choose != NULL) {
            scene->type->choose(scene, choice);
        }
    }
    /* In a menu, any press can turn a page. */
    bool press = event->type == INPUT_ACTION_DOWN || event->type == INPUT_POINTER_DOWN ||
                 event->type == INPUT_POINTER_UP;
    app->stack.preparing |= press && scene->map != MAP_PLAY;
    input_set_map(app->frontend.input, app_top(app)->map);
    free_retired(&app->stack);
}

static void change_scenes(App *app)
{
    Stack *stack = &app->stack;
    Scene *next = stack->next;
    stack->next = NULL;
    free_stacked(stack);
    app_push(app, next);
    if (stack->interrupted) {
        stack->interrupted = false;
        stack_input(app, &(InputEvent){.type = INPUT_INTERRUPTED});
    }
}

bool stack_is_preparing(const App *app)
{
    return app->stack.next == NULL && app->stack.preparing;
}

void stack_update(App *app, float seconds)
{
    Stack *stack = &app->stack;
    if (stack_is_preparing(app)) {
        return;
    }
    if (stack->next == NULL) {
        stack->shutter = approach(stack->shutter, 0, seconds / OPENING_SECONDS);
        Scene *scene = app_top(app);
        scene->age += seconds;
        if (scene->type->update != NULL) {
            scene->type->update(scene, seconds);
        }
    } else {
        stack->shutter = approach(stack->shutter, 1, seconds / CLOSING_SECONDS);
        if (stack->shutter == 1) {
            change_scenes(app);
        }
    }
    free_retired(stack);
}

static void draw_shutter(Frontend *frontend, float down)
{
    if (frontend_is_calm(frontend)) {
        draw_fill(frontend->canvas, SCREEN_BOX, colour_with_opacity(COLOUR_NIGHT, down));
        return;
    }
    float edge = ease_in_out(down) * SCREEN_HEIGHT - SLAT_HEIGHT;
    for (int slat = (int)(edge / SLAT_HEIGHT) + 1; slat > 0; slat--) {
        draw_art(frontend->canvas, "ui/shutter#slat", (Vec){0, edge - SLAT_HEIGHT * (float)slat});
    }
    draw_art(frontend->canvas, "ui/shutter#edge", (Vec){0, edge});
}

static void draw_scene(Scene *scene)
{
    ui_clear(&scene->ui);
    scene->type->draw(scene);
    draw_shift(scene->canvas, (Vec){0, 0});
}

static void draw_scenes(App *app)
{
    Stack *stack = &app->stack;
    int lowest = stack->count - 1;
    while (lowest > 0 && stack->scenes[lowest]->type->see_through) {
        lowest--;
    }
    for (int i = lowest; i < stack->count; i++) {
        app->frontend.moving = false; /* those underneath are frozen, whatever they ask */
        draw_scene(stack->scenes[i]);
    }
}

/* Spends part of a frame on the pictures of whatever is waiting to be shown, so that no frame has
 * to make them all. */
static void prepare(App *app)
{
    Stack *stack = &app->stack;
    Canvas *canvas = app->frontend.canvas;
    if (stack->next != NULL) {
        draw_prepare(canvas, PREPARING_BEHIND_SHUTTER);
        draw_scene(stack->next);
        draw_prepared(canvas);
    } else if (stack->preparing) {
        draw_prepare(canvas, PREPARING_SECONDS);
        draw_scenes(app);
        stack->preparing = !draw_prepared(canvas);
    }
}

bool stack_draw(App *app)
{
    Stack *stack = &app->stack;
    prepare(app);
    bool waiting = stack_is_preparing(app);
    if (!waiting && stack->shutter < 1) {
        draw_scenes(app);
    }
    if (stack->shutter > 0) {
        draw_shutter(&app->frontend, stack->shutter);
    }
    app->frontend.moving |= waiting || stack->shutter > 0 || stack->next != NULL;
    return !waiting || stack->shutter == 1;
}
