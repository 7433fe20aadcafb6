/* Lets the browser tests read the game, which they work only by touch, mouse, keys and pad. */
#include "app_state.h"
#include "bots/hint.h"
#include "support/looking.h"
#include "view/layout.h"

#include <emscripten.h>
#include <jansson.h>
#include <stdlib.h>

#define ARRIVAL_SECONDS 0.4f /* for a panel to drop into place */

App *__real_app_open(const Launch *launch, int *status, Problem *problem);
App *__wrap_app_open(const Launch *launch, int *status, Problem *problem);
const char *probe_screen(const App *app);

App *__wrap_app_open(const Launch *launch, int *status, Problem *problem)
{
    App *app = __real_app_open(launch, status, problem);
    char script[128];
    snprintf(script, sizeof script, "globalThis.probe = {engine: Module, app: %lu}",
             (unsigned long)app);
    emscripten_run_script(script);
    return app;
}

/* Its middle, in the canvas's CSS pixels. */
static json_t *place_of(const App *app, Box box)
{
    Vec at = canvas_to_window(app->frontend.canvas, box_centre(box));
    return json_pack("{sfsf}", "x", at.x, "y", at.y);
}

static json_t *list_shown(const App *app)
{
    json_t *shown = json_array();
    const char *name = NULL;
    Box box;
    for (int i = 0; (name = canvas_next_shown(app->frontend.canvas, &i, &box)) != NULL;) {
        json_array_append_new(shown, json_pack("{ssso}", "name", name, "at", place_of(app, box)));
    }
    return shown;
}

static json_t *describe_game(const App *app, const Game *game)
{
    const Worktop *worktop = &game->kitchen.worktop;
    json_t *swap = json_null();
    Hint hint;
    if (hint_find(&game->kitchen, &hint)) {
        swap = json_pack("[oo]", place_of(app, layout_cell(worktop_find(worktop, hint.first))),
                         place_of(app, layout_cell(worktop_find(worktop, hint.second))));
    }
    return json_pack("{siso}", "tick", game->kitchen.tick, "swap", swap);
}

/* As JSON, which lasts until the next call. */
EMSCRIPTEN_KEEPALIVE const char *probe_screen(const App *app)
{
    static char *text;
    const Stack *stack = &app->stack;
    const Game *game = stack_game(stack);
    const Scene *top = stack_top(stack);
    const char *fault = canvas_fault(app->frontend.canvas);
    bool ready = !stack_is_changing(stack) && !stack->preparing && stack->shutter == 0 &&
                 stack->guard.now >= stack->guard.held_until &&
                 (top->age > ARRIVAL_SECONDS || !app->frontend.moving);
    json_t *screen =
        json_pack("{sssbss?soso}", "scene", top->type->name, "ready", ready, "fault", fault,
                  "shown", list_shown(app), "game", game ? describe_game(app, game) : json_null());
    free(text);
    text = json_dumps(screen, JSON_COMPACT);
    json_decref(screen);
    return text;
}
