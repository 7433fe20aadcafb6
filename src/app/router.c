#include "router.h"

#include "app_state.h"

static void follow(App *app, Route route, Report report)
{
    if (report.what != SCENE_DONE) {
        route.handle(app, report);
        return;
    }
    if (app->stack.count > 1) {
        stack_pop(&app->stack);
    }
    if (route.then[report.value] != NULL) {
        route.then[report.value](app);
    }
}

/* Returns whether another scene may have come to the top. */
static bool take_output(App *app)
{
    Stack *stack = &app->stack;
    StackEntry top = stack->entries[stack->count - 1];
    SceneOutput out = top.scene->out;
    top.scene->out = (SceneOutput){.danger = out.danger};
    if (out.toast.text[0] != '\0') {
        overlays_toast(&app->overlays, out.toast.text);
    }
    if (out.renewed) {
        press_guard_raise(&stack->guard);
    } else if (out.hectic) {
        press_guard_lower(&stack->guard);
    }
    if (out.changed) {
        saving_store(app);
    }
    if (out.part != NULL) {
        stack_push(stack, out.part, (Route){.handle = top.route.handle});
    } else if (out.report.what != SCENE_SILENT) {
        follow(app, top.route, out.report);
    }
    return out.part != NULL || out.report.what != SCENE_SILENT;
}

void router_run(App *app)
{
    while (take_output(app)) {
    }
}

void router_input(App *app, const InputEvent *event)
{
    app->stack.guard.in_kitchen =
        stack_top(&app->stack)->type->map == MAP_PLAY && !stack_is_changing(&app->stack);
    if (press_guard_admits(&app->stack.guard, event)) {
        stack_input(&app->stack, event);
        router_run(app);
        press_guard_answered(&app->stack.guard);
    }
}

void router_interrupt(App *app)
{
    router_input(app, &(InputEvent){.type = INPUT_INTERRUPTED});
}
