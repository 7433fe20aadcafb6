/* How to Play: turning its pages. */
#include "manual.h"

#include "scenes/menus.h"

#include "base/numbers.h"

#include <string.h>

#define HEADING_BOX ((Box){MENU_LEFT, 52, MENU_WIDTH, 26})
#define FOOTER_Y 443.0f
#define DOT_PITCH 10.5f
#define ARROW_REACH 124.0f /* from the middle */

enum { PREVIOUS = MENU_OWN, NEXT };

static const struct {
    const char *key;
    PageDrawer *draw;
} PAGES[] = {
    {"manual.chains", manual_draw_chains},       {"manual.serving", manual_draw_serving},
    {"manual.signs", manual_draw_signs},         {"manual.dishes", manual_draw_dishes},
    {"manual.shooting", manual_draw_shooting},   {"manual.doubles", manual_draw_doubles},
    {"manual.spices", manual_draw_spices},       {"manual.combining", manual_draw_combining},
    {"manual.hot_plate", manual_draw_hot_plate}, {"manual.gadgets", manual_draw_gadgets},
    {"manual.regulars", manual_draw_regulars},   {"manual.awkward", manual_draw_awkward},
    {"manual.twists", manual_draw_twists},       {"manual.boosts", manual_draw_boosts},
    {"manual.modes", manual_draw_modes},         {"manual.cookoff", manual_draw_cookoff},
    {"manual.turns", manual_draw_turns},         {"manual.mouse", manual_draw_mouse},
    {"manual.touch", manual_draw_touch},         {"manual.controls", manual_draw_controls},
};

enum { PAGE_COUNT = COUNT_OF(PAGES) };

_Static_assert((int)PAGE_COUNT <= (int)MENU_MOST_TABS, "each page's dot is a tab");

typedef struct Manual {
    Scene scene;
    int page;
    Idle idle;
} Manual;

static void draw_footer(Manual *self)
{
    Scene *scene = &self->scene;
    const float middle = SCREEN_WIDTH / 2;
    for (int page = 0; page < PAGE_COUNT; page++) {
        Vec at = {middle + DOT_PITCH * ((float)page - (PAGE_COUNT - 1) / 2.0f), FOOTER_Y};
        ControlState state = ui_control(&scene->ui, (Control){.id = MENU_TAB + page,
                                                              .box = box_around(at, DOT_PITCH, 34),
                                                              .sound = SOUND_PAGE,
                                                              .pointer_only = true});
        bool open = page == self->page;
        float radius = open ? 5.5f : 3;
        draw_disc(scene->canvas, at, radius + 1.3f, COLOUR_INK);
        draw_disc(scene->canvas, at, radius, open || state.lit ? COLOUR_GOLD : COLOUR_LILAC);
    }
    widget_shortcut(&scene->ui, PREVIOUS, (Vec){middle - ARROW_REACH, FOOTER_Y}, "ui/arrow",
                    (Look){.size = 1.7f, .angle = 90});
    widget_shortcut(&scene->ui, NEXT, (Vec){middle + ARROW_REACH, FOOTER_Y}, "ui/arrow",
                    (Look){.size = 1.7f, .angle = -90});
}

static void draw(Scene *scene)
{
    Manual *self = (Manual *)scene;
    Frontend *frontend = scene->frontend;
    menu_draw_frame(scene, MENU_PANEL, say(frontend, "title.manual"));
    draw_text(scene->canvas, say(frontend, PAGES[self->page].key), HEADING_BOX,
              text_outlined(19, COLOUR_CREAM));
    PAGES[self->page].draw(frontend, fmodf(idle_time(&self->idle, frontend), IDLE_LOOP));
    draw_footer(self);
}

static void update(Scene *scene, float seconds)
{
    idle_update(&((Manual *)scene)->idle, seconds);
}

static void choose(Scene *scene, Choice choice)
{
    Manual *self = (Manual *)scene;
    if (menu_leave(scene, choice)) {
        return;
    }
    if (choice.type == CHOICE_CONTROL && choice.id >= PREVIOUS) {
        choice = (Choice){.type = CHOICE_PAGE, .value = choice.id == NEXT ? 1 : -1};
    }
    self->page = menu_turn(scene, choice, self->page, PAGE_COUNT);
    self->idle.clock = 0;
    idle_wake(&self->idle);
}

static bool input(Scene *scene, const InputEvent *event)
{
    Manual *self = (Manual *)scene;
    Choice choice = menu_sideways(event);
    idle_wake(&self->idle);
    if (event->type == INPUT_ACTION_DOWN && event->action == ACTION_CONFIRM) {
        bool last = self->page == PAGE_COUNT - 1;
        choice = (Choice){.type = last ? CHOICE_BACK : CHOICE_PAGE, .value = 1};
    }
    if (choice.type != CHOICE_NONE) {
        choose(scene, choice);
    }
    return choice.type != CHOICE_NONE;
}

Scene *manual_scene(Frontend *frontend)
{
    static const SceneType type = {
        .name = "manual", .update = update, .draw = draw, .input = input, .choose = choose};
    Manual *self = scene_new(frontend, &type, sizeof *self);
    idle_wake(&self->idle);
    return &self->scene;
}

Scene *manual_scene_at(Frontend *frontend, const char *heading)
{
    Manual *self = (Manual *)manual_scene(frontend);
    for (int page = 0; page < PAGE_COUNT; page++) {
        self->page = strcmp(PAGES[page].key, heading) == 0 ? page : self->page;
    }
    return &self->scene;
}
