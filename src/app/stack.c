#include "stack.h"

#include "base/numbers.h"

#include <assert.h>

#define CLOSING_SECONDS 0.16f
#define OPENING_SECONDS 0.22f
#define PREPARING_SECONDS 0.005
#define PREPARING_BEHIND_SHUTTER 0.002
#define LONGEST_UNSEEN 1.5f /* for a scene that runs on behind the shutter */
#define SLAT_HEIGHT 24.0f

Scene *stack_top(const Stack *stack)
{
    return stack->entries[stack->count - 1].scene;
}

Game *stack_game(const Stack *stack)
{
    for (int i = stack->count - 1; i >= 0; i--) {
        if (stack->entries[i].route.game != NULL) {
            return stack->entries[i].route.game;
        }
    }
    return NULL;
}

static void come_to_top(Stack *stack, Vec pointer)
{
    Scene *top = stack_top(stack);
    /* Its controls are as it last drew them, which the player may not have seen for some time. */
    ui_clear(&top->ui);
    top->ui.pointer = pointer;
    top->ui.pressed = NO_CONTROL;
    if (stack->has_seen_pointer) {
        ui_rest_pointer(&top->ui, stack->pointer);
    }
    input_set_map(stack->frontend->input, top->type->map);
    input_split_keyboard(stack->frontend->input, top->splits_keyboard);
    stack->preparing = true;
    if (top->type->music != NULL) {
        audio_music(stack->frontend->speaker.audio, top->type->music, true);
    }
    frontend_keep_moving(stack->frontend);
}

static void put_on_top(Stack *stack, Scene *scene, Route route)
{
    Vec pointer = scene->ui.pointer;
    if (stack->count > 0) {
        pointer = stack_top(stack)->ui.pointer;
        stack_top(stack)->ui.pointer = scene->ui.pointer;
    }
    assert(stack->count < MAX_SCENES);
    stack->entries[stack->count++] = (StackEntry){scene, route};
    come_to_top(stack, pointer);
    if (scene->type->enter != NULL) {
        scene->type->enter(scene);
    }
}

void stack_push(Stack *stack, Scene *scene, Route route)
{
    press_guard_raise(&stack->guard);
    put_on_top(stack, scene, route);
}

void stack_pop(Stack *stack)
{
    press_guard_raise(&stack->guard);
    assert(stack->count > 1);
    Scene *scene = stack->entries[--stack->count].scene;
    come_to_top(stack, scene->ui.pointer);
    scene_free(scene);
}

void stack_go(Stack *stack, Scene *scene, Route route)
{
    if (stack->count == 0) {
        put_on_top(stack, scene, route);
        return;
    }
    press_guard_raise(&stack->guard);
    scene_free(stack->next.scene);
    stack->next = (StackEntry){scene, route};
    sound_play(&stack->frontend->speaker, SOUND_WHOOSH);
    frontend_keep_moving(stack->frontend);
}

static void free_stacked(Stack *stack)
{
    while (stack->count > 0) {
        scene_free(stack->entries[--stack->count].scene);
    }
}

void stack_close(Stack *stack)
{
    free_stacked(stack);
    scene_free(stack->next.scene);
}

/* A window that opens under the pointer is told that it has moved there. */
static void follow_pointer(Stack *stack, const InputEvent *event)
{
    if (event->type <= INPUT_POINTER_UP && box_contains(SCREEN_BOX, event->at)) {
        if (!stack->has_seen_pointer) {
            ui_rest_pointer(&stack_top(stack)->ui, event->at);
        }
        stack->pointer = event->at;
        stack->has_seen_pointer = true;
    }
}

static void offer_to_controls(Scene *scene, const InputEvent *event)
{
    Choice choice = ui_input(&scene->ui, event);
    if (choice.type == CHOICE_NONE || scene->type->choose == NULL) {
        return;
    }
    scene->type->choose(scene, choice);
    /* A choice may take controls away, so none applies until it is drawn again. Only a slider's
     * drag goes on between frames. */
    if (event->type != INPUT_POINTER_MOVE) {
        ui_clear(&scene->ui);
    }
}

void stack_input(Stack *stack, const InputEvent *event)
{
    follow_pointer(stack, event);
    if (stack_is_changing(stack)) {
        stack->interrupted |= event->type == INPUT_INTERRUPTED;
        return;
    }
    Scene *scene = stack_top(stack);
    if (scene->type->input == NULL || !scene->type->input(scene, event)) {
        offer_to_controls(scene, event);
    }
    /* In a menu, any press can turn a page. */
    bool press = event->type == INPUT_ACTION_DOWN || event->type == INPUT_POINTER_DOWN ||
                 event->type == INPUT_POINTER_UP;
    stack->preparing |= press && scene->type->map != MAP_PLAY;
}

static void change_scenes(Stack *stack)
{
    StackEntry next = stack->next;
    bool interrupted = stack->interrupted;
    stack->next = (StackEntry){0};
    stack->interrupted = false;
    free_stacked(stack);
    put_on_top(stack, next.scene, next.route);
    /* One that has asked for a card or a pause on entering is about to be covered anyway. */
    if (interrupted && next.scene->out.report.what == SCENE_SILENT) {
        stack_input(stack, &(InputEvent){.type = INPUT_INTERRUPTED});
    }
}

bool stack_is_preparing(const Stack *stack)
{
    return !stack_is_changing(stack) && stack->preparing;
}

/* The topmost scene that says what is to be around the screen, or else the lowest. */
static int vista_owner(const Stack *stack)
{
    int owner = stack->count - 1;
    while (owner > 0 && stack->entries[owner].scene->vista.game == NULL &&
           stack->entries[owner].scene->vista.venue.place == NULL) {
        owner--;
    }
    return owner;
}

static Vista vista_of(const Stack *stack)
{
    return stack->entries[vista_owner(stack)].scene->vista;
}

static Showing showing_of(const Stack *stack)
{
    for (int i = vista_owner(stack) + 1; i < stack->count; i++) {
        if (!stack->entries[i].scene->type->see_through) {
            return SHOWING_VENUE;
        }
    }
    return stack_top(stack)->type->see_through ? SHOWING_DIMMED : SHOWING_ALL;
}

static void update_scene(Scene *scene, float seconds)
{
    scene->age += seconds;
    if (scene->type->update != NULL) {
        scene->type->update(scene, seconds);
    }
}

void stack_update(Stack *stack, float seconds)
{
    if (stack->entries[0].route.never_waits && !stack_is_changing(stack) &&
        (stack->count > 1 || stack->preparing)) {
        update_scene(stack->entries[0].scene, seconds);
        /* Better one long frame, which holds its clock, than play that nobody can see. */
        stack->preparing &= stack->count > 1 || stack->entries[0].scene->age < LONGEST_UNSEEN;
    }
    if (stack_is_changing(stack)) {
        stack->shutter = approach(stack->shutter, 1, seconds / CLOSING_SECONDS);
        if (stack->shutter == 1) {
            change_scenes(stack);
        }
    } else if (!stack->preparing) {
        stack->shutter = approach(stack->shutter, 0, seconds / OPENING_SECONDS);
        update_scene(stack_top(stack), seconds);
    }
    surround_update(&stack->surround, seconds);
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

static void draw_scenes(Stack *stack)
{
    int lowest = stack->count - 1;
    while (lowest > 0 && stack->entries[lowest].scene->type->see_through) {
        lowest--;
    }
    for (int i = lowest; i < stack->count; i++) {
        stack->frontend->moving = false; /* those underneath are frozen, whatever they ask */
        draw_scene(stack->entries[i].scene);
    }
}

static void prepare_scenes(Stack *stack)
{
    draw_scenes(stack);
    surround_prepare(stack->frontend, vista_of(stack), showing_of(stack));
}

/* Spends part of a frame on the pictures of whatever is waiting to be shown, so that no frame has
 * to make them all. */
static void prepare(Stack *stack)
{
    Canvas *canvas = stack->frontend->canvas;
    if (canvas_prepare_new_size(canvas, PREPARING_SECONDS)) {
        prepare_scenes(stack);
        canvas_end_new_size(canvas);
    }
    if (stack_is_changing(stack)) {
        draw_prepare(canvas, PREPARING_BEHIND_SHUTTER);
        draw_scene(stack->next.scene);
        surround_prepare(stack->frontend, stack->next.scene->vista, SHOWING_ALL);
        draw_prepared(canvas);
    } else if (stack->preparing) {
        draw_prepare(canvas, PREPARING_SECONDS);
        prepare_scenes(stack);
        stack->preparing = !draw_prepared(canvas);
    }
}

bool stack_draw(Stack *stack)
{
    prepare(stack);
    bool waiting = stack_is_preparing(stack);
    if (!waiting && stack->shutter < 1) {
        draw_scenes(stack);
    }
    if (!waiting) {
        surround_follow(&stack->surround, vista_of(stack));
    }
    if (!waiting || stack->shutter == 1) {
        surround_draw(&stack->surround, stack->frontend, vista_of(stack), showing_of(stack),
                      stack->shutter);
    }
    if (stack->shutter > 0) {
        draw_shutter(stack->frontend, stack->shutter);
    }
    stack->frontend->moving |= waiting || stack->shutter > 0 || stack_is_changing(stack);
    return !waiting || stack->shutter == 1;
}
