/* The credits, set as the diner's menu card, while the whole cast files past the chef. */
#include "base/numbers.h"
#include "common/menu.h"
#include "scenes/menus.h"
#include "view/acting.h"
#include "view/layout.h"
#include "view/scenery.h"

#define PANEL ((Box){1, 23, 318, 329})
#define CARD ((Box){MENU_LEFT, 52, MENU_WIDTH, 283})
#define COURSE_HEADING 18.0f
#define COURSE_LINE 15.5f
#define COURSE_GAP 2.5f
#define PARADE_SPEED 45.0f /* pixels a second */
#define PARADE_GAP 90.0f
#define PARADE_LEADER 170.0f /* where the first of them begins */
#define OFF_STAGE 60.0f
#define COLOUR_RULE 0xbb1f4260U

typedef struct Credits {
    Scene scene;
    Idle idle;
} Credits;

static void draw_heading(Canvas *canvas, const char *heading, Box box)
{
    float rule = (box.w - draw_text_width(canvas, heading, 14)) / 2 - 10;
    float middle = box_centre(box).y;
    draw_fill(canvas, (Box){box.x, middle, rule, 1}, COLOUR_RULE);
    draw_fill(canvas, (Box){box.x + box.w - rule, middle, rule, 1}, COLOUR_RULE);
    draw_text(canvas, heading, box, text_plain(14, COLOUR_DEEP_RED));
}

static void draw_card(const Frontend *frontend)
{
    static const struct {
        const char *key;
        float lines, size;
    } courses[] = {{"makers", 1.3f, 17}, {"libraries", 2, 13},   {"sound", 2, 13},
                   {"idea", 1, 13},      {"translation", 1, 13}, {"licence", 1, 13}};
    Box line = {CARD.x + 12, CARD.y + 8, CARD.w - 24, 0};
    menu_draw_plate(frontend->canvas, CARD, "paper");
    for (int i = 0; i < COUNT_OF(courses); i++) {
        line.h = COURSE_HEADING;
        draw_heading(frontend->canvas, text_of(frontend->texts, "credits.%s", courses[i].key),
                     line);
        line.y += line.h;
        line.h = COURSE_LINE * courses[i].lines + 3;
        draw_text(frontend->canvas, text_of(frontend->texts, "credits.%s_note", courses[i].key),
                  line, text_plain(courses[i].size, COLOUR_INK));
        line.y += line.h + COURSE_GAP;
    }
}

static void draw_marcher(const Frontend *frontend, const Role *role, float x)
{
    Puppet puppet = puppet_zombie(role, 0);
    Pose pose = act_walk(&role->gait, x + OFF_STAGE);
    Vec feet = {x, ROOM_FLOOR_Y};
    puppet_draw_shadow(frontend->canvas, &puppet, feet);
    puppet_draw(frontend->canvas, &puppet, &pose, feet);
    /* His name fades as he goes behind the chef. */
    draw_text_as(frontend->canvas, text_of(frontend->texts, "zombies.%s", role->id),
                 box_around((Vec){x, LANE_BOX.y + 20}, PARADE_GAP - 2, 16),
                 text_outlined(12, COLOUR_CREAM), (Look){.fade = progress(x, BITE_X, CHEF_BOX.x)});
}

static void draw_parade(const Frontend *frontend, float time)
{
    const Cast *cast = &frontend->cast;
    float lap = PARADE_GAP * (float)cast->role_count;
    draw_art(frontend->canvas, scenery_of_week(0), box_corner(LANE_BOX));
    for (int i = 0; i < cast->role_count; i++) {
        float come = PARADE_LEADER + OFF_STAGE + time * PARADE_SPEED - PARADE_GAP * (float)i;
        float x = fmodf(come, lap) - OFF_STAGE;
        if (come > 0 && x < SCREEN_WIDTH + OFF_STAGE) {
            draw_marcher(frontend, &cast->roles[i], x);
        }
    }
    Puppet chef = puppet_chef("pan", 0);
    Pose pose = act_chef_cook(time);
    puppet_draw(frontend->canvas, &chef, &pose, ROOM_CHEF_FEET);
    draw_art(frontend->canvas, "ui/counter", ROOM_COUNTER);
}

static void draw(Scene *scene)
{
    Frontend *frontend = scene->frontend;
    menu_draw_frame(scene, PANEL, say(frontend, "title.credits"));
    draw_card(frontend);
    draw_shift(scene->canvas, (Vec){0, 0});
    draw_parade(frontend,
                frontend_is_calm(frontend) ? 0 : idle_time(&((Credits *)scene)->idle, frontend));
}

static void update(Scene *scene, float seconds)
{
    idle_update(&((Credits *)scene)->idle, seconds);
}

static bool input(Scene *scene, const InputEvent *event)
{
    idle_wake(&((Credits *)scene)->idle);
    /* With nothing else to choose, confirming leaves too. */
    return event->type == INPUT_ACTION_DOWN && event->action == ACTION_CONFIRM &&
           menu_leave(scene, (Choice){.type = CHOICE_BACK});
}

Scene *credits_scene(Frontend *frontend)
{
    static const SceneType type = {.name = "credits",
                                   .update = update,
                                   .draw = draw,
                                   .input = input,
                                   .choose = menu_only_leave};
    Credits *self = scene_new(frontend, &type, sizeof *self);
    idle_wake(&self->idle);
    return &self->scene;
}
