/* The card before a night: its name, its goal, and whatever it brings that is new. */
#include "flow.h"
#include "view/acting.h"

#include <string.h>

#define PANEL ((Box){28, 74, 264, 320})
#define PICTURE_FEET ((Vec){160, 240})
#define WALK_SECONDS 12.0f /* then he stands, and the game can sleep */

enum { BEGIN, LEAVE };

static const Night *night_of(const App *app)
{
    return &app->rulebook.nights[app->game->kitchen.setup.night - 1];
}

static const char *picture_of_twist(const char *lesson)
{
    static const char *const pictures[][2] = {
        {"shell", "tiles/shell"},     {"gravity", "icons/tilt"},
        {"turning", "icons/tilt"},    {"frost", "icons/freezer"},
        {"box", "icons/mystery_box"}, {"short_arms", "icons/short_arms"},
    };
    for (size_t i = 0; i < sizeof pictures / sizeof pictures[0]; i++) {
        if (strcmp(lesson, pictures[i][0]) == 0) {
            return pictures[i][1];
        }
    }
    return NULL;
}

static void draw_zombie(Scene *scene, int type, float x, float size)
{
    const App *app = scene->app;
    const Role *role = cast_role(&scene->stage->cast, app->rulebook.tuning.zombies[type].id);
    Puppet puppet = puppet_zombie(role, app->game->kitchen.gear.of[GEAR_ZOMBIE_COSTUME]);
    Pose pose = act_walk(&role->gait, (fminf(scene->age, WALK_SECONDS) * 1.2f + x / 100) *
                                          (float)role->gait.stride);
    puppet.look.size = size;
    puppet_draw_shadow(scene->canvas, &puppet, (Vec){x, PICTURE_FEET.y});
    puppet_draw(scene->canvas, &puppet, &pose, (Vec){x, PICTURE_FEET.y});
    stage_progress(scene->stage, scene->age, 0, WALK_SECONDS);
}

/* The three most likely customers. */
static void draw_crowd(Scene *scene, const Shift *shift)
{
    int cast[MAX_ZOMBIE_TYPES];
    memcpy(cast, shift->cast, sizeof cast);
    for (int place = 0; place < 3; place++) {
        int likeliest = 0;
        for (int type = 0; type < MAX_ZOMBIE_TYPES; type++) {
            likeliest = cast[type] > cast[likeliest] ? type : likeliest;
        }
        draw_zombie(scene, likeliest, PICTURE_FEET.x + 66 * (float)(1 - place) - 4, 1);
        cast[likeliest] /= 100; /* he comes again only if nobody else does */
    }
}

static void draw_picture(Scene *scene, const Night *night)
{
    const Shift *shift = &night->shift;
    const char *twist = picture_of_twist(night->lesson);
    Vec middle = {PICTURE_FEET.x, PICTURE_FEET.y - 46};
    draw_art_centred(scene->canvas, "effects/burst", middle, (Look){.fade = 0.55f});
    if (twist != NULL) {
        draw_art_centred(scene->canvas, twist, middle, (Look){.size = 1.75f});
    } else if (shift->boss != NO_TYPE) {
        draw_zombie(scene, shift->boss, PICTURE_FEET.x - 3, 1);
    } else if (shift->debut != NO_TYPE && night->lesson[0] != '\0') {
        draw_zombie(scene, shift->debut, PICTURE_FEET.x - 4, 1.2f);
    } else {
        draw_crowd(scene, shift);
    }
    if (night->lesson[0] != '\0') {
        draw_text_as(scene->canvas, say(scene->stage, "briefing.new"),
                     box_around((Vec){232, 162}, 70, 28), text_outlined(20, COLOUR_GREEN),
                     (Look){.angle = 12});
    }
}

static void draw(Scene *scene)
{
    Stage *stage = scene->stage;
    Canvas *canvas = scene->canvas;
    const Night *night = night_of(scene->app);
    int number = scene->app->game->kitchen.setup.night;
    widget_sheet(stage, PANEL, say_number(stage, "common.night", number).text, scene->age);
    draw_text(canvas, text_of(stage->texts, "nights.%s", night->id), (Box){46, 106, 228, 28},
              text_outlined(20, COLOUR_GOLD));
    draw_picture(scene, night);
    draw_text(canvas, text_of(stage->texts, "nights.%s_note", night->id), (Box){46, 248, 228, 58},
              text_wrapped(text_plain(14, COLOUR_CREAM)));
    draw_text(canvas, say_number(stage, "briefing.goal", night->shift.customers).text,
              (Box){46, 307, 228, 18}, text_plain(13, COLOUR_GREEN));
    widget_button(&scene->ui, LEAVE, (Box){46, 333, 76, 42}, say(stage, "common.map"),
                  BUTTON_PLAIN);
    widget_button(&scene->ui, BEGIN, (Box){126, 333, 148, 42}, say(stage, "briefing.begin"),
                  BUTTON_PRIMARY);
}

static void choose(Scene *scene, Choice choice)
{
    if (choice.type == CHOICE_CONTROL && choice.id == BEGIN) {
        app_pop(scene->app);
    } else if (choice.type != CHOICE_PAGE) {
        flow_map(scene->app);
    }
}

Scene *briefing_scene(App *app)
{
    static const SceneType type = {
        .name = "briefing", .music = "menu", .see_through = true, .draw = draw, .choose = choose};
    return scene_new(app, &type, sizeof(Scene));
}
