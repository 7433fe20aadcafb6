/* The card before a night or a Special: its name, its goal, and whatever it brings that is new. */
#include "flow.h"
#include "view/acting.h"

#include <string.h>

#define PANEL ((Box){28, 64, 264, 338})
#define PICTURE_FEET ((Vec){160, 230})
#define PICTURE_MIDDLE ((Vec){160, 182})
#define STARS_Y 326.0f
#define WALK_SECONDS 12.0f /* then he stands, and the game can sleep */

enum { BEGIN, LEAVE };

typedef struct Brief {
    Phrase heading, title, note, goal;
    const char *way_back; /* a text's key */
    Next *leave;
} Brief;

static const Night *night_of(const App *app)
{
    return &app->rulebook.nights[app->game->kitchen.setup.night.number - 1];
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
    const Role *role = cast_role(&scene->frontend->cast, app->rulebook.tuning.zombies[type].id);
    Puppet puppet = puppet_zombie(role, app->game->kitchen.gear.of[GEAR_ZOMBIE_COSTUME]);
    Pose pose = act_walk(&role->gait, (fminf(scene->age, WALK_SECONDS) * 1.2f + x / 100) *
                                          (float)role->gait.stride);
    puppet.look.size = size;
    puppet_draw_shadow(scene->canvas, &puppet, (Vec){x, PICTURE_FEET.y});
    puppet_draw(scene->canvas, &puppet, &pose, (Vec){x, PICTURE_FEET.y});
    frontend_progress(scene->frontend, scene->age, 0, WALK_SECONDS);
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

    if (twist != NULL) {
        draw_art_centred(scene->canvas, twist, PICTURE_MIDDLE, (Look){.size = 1.75f});
    } else if (shift->boss != NO_TYPE) {
        draw_zombie(scene, shift->boss, PICTURE_FEET.x - 3, 1);
    } else if (shift->debut != NO_TYPE && night->lesson[0] != '\0') {
        draw_zombie(scene, shift->debut, PICTURE_FEET.x - 4, 1.2f);
    } else {
        draw_crowd(scene, shift);
    }
    if (night->lesson[0] != '\0') {
        draw_text_as(scene->canvas, say(scene->frontend, "briefing.new"),
                     box_around((Vec){232, 152}, 70, 28), text_outlined(20, COLOUR_GREEN),
                     (Look){.angle = 12});
    }
}

static Brief brief_for_night(Scene *scene)
{
    Frontend *frontend = scene->frontend;
    const Night *night = night_of(scene->app);
    return (Brief){
        say_number(frontend, "common.night", scene->app->game->kitchen.setup.night.number),
        phrase_of(text_of(frontend->texts, "nights.%s", night->id)),
        phrase_of(text_of(frontend->texts, "nights.%s_note", night->id)),
        say_number(frontend, "briefing.goal", night->shift.customers),
        "common.map",
        flow_map};
}

static Brief brief_for_day(Scene *scene)
{
    Frontend *frontend = scene->frontend;
    const Kitchen *kitchen = &scene->app->game->kitchen;
    const Twist *twists[DAILY_TWISTS];
    rulebook_daily_twists(&scene->app->rulebook, kitchen->seed, twists);
    return (Brief){phrase_of(say(frontend, "specials.daily")),
                   phrase_fill(say(frontend, "specials.daily_twists"),
                               text_of(frontend->texts, "twists.%s", twists[0]->id),
                               text_of(frontend->texts, "twists.%s", twists[1]->id)),
                   phrase_fill(say(frontend, "specials.daily_note"),
                               text_of(frontend->texts, "twists.%s_note", twists[0]->id),
                               text_of(frontend->texts, "twists.%s_note", twists[1]->id)),
                   phrase_fill(say(frontend, "specials.daily_goal"),
                               text_of(frontend->texts, "shop.%s", kitchen_weapon(kitchen)->id),
                               NULL),
                   "common.back",
                   flow_specials};
}

static int room_of(const Setup *setup)
{
    return (setup->puzzle_ref.number - 1) / PUZZLES_PER_ROOM + 1;
}

static Brief brief_for(Scene *scene)
{
    Frontend *frontend = scene->frontend;
    const Setup *setup = &scene->app->game->kitchen.setup;
    switch (setup->mode) {
    case MODE_TRUCK:
        return (Brief){phrase_of(say(frontend, "specials.truck")),
                       phrase_of(say(frontend, "specials.truck_title")),
                       phrase_of(say(frontend, "specials.truck_note")),
                       say_number(frontend, "specials.truck_goal", setup->truck.price),
                       "common.back",
                       flow_specials};
    case MODE_DAILY:
        return brief_for_day(scene);
    case MODE_PUZZLE:
        return (Brief){say_number(frontend, "specials.room", room_of(setup)),
                       phrase_of(text_of(frontend->texts, "specials.room_%d", room_of(setup))),
                       phrase_of(text_of(frontend->texts, "specials.room_%d_note", room_of(setup))),
                       phrase_of(say(frontend, "specials.room_goal")),
                       "common.back",
                       flow_cold_storage};
    default:
        return brief_for_night(scene);
    }
}

/* The day's gear, in a row. */
static void draw_gear(Scene *scene, const Kitchen *kitchen)
{
    const char *icons[GEAR_COUNT] = {kitchen_weapon(kitchen)->id};
    int count = 1;
    for (int slot = GEAR_CAPACITY; slot <= GEAR_TILT; slot++) {
        if (kitchen->gear.of[slot] > 0) {
            icons[count++] = slot == GEAR_KILLS ? "buckshot" : GEAR_NAMES[slot];
        }
    }
    float pitch = fminf(46, 220 / (float)count);
    for (int i = 0; i < count; i++) {
        Vec at = {PICTURE_MIDDLE.x + pitch * ((float)i - ratio(count - 1, 2)), PICTURE_MIDDLE.y};
        draw_disc(scene->canvas, at, 21, COLOUR_CREAM);
        draw_art_centred(scene->canvas, art_name("icons/%s", icons[i]).text, at,
                         (Look){.size = 0.85f});
    }
}

static void draw_star_goals(Scene *scene, const Night *night)
{
    for (int goal = 0; goal < MAX_STARS - 1; goal++) {
        float x = 72 + 88 * (float)goal;
        for (int star = 0; star < goal + 2; star++) {
            draw_art_centred(scene->canvas, "ui/score_star", (Vec){x, STARS_Y},
                             (Look){.size = 0.8f});
            x += 13;
        }
        draw_art_centred(scene->canvas, "effects/coin", (Vec){x + 4, STARS_Y}, (Look){0});
        draw_text(scene->canvas, phrase_number(night->stars[goal]).text,
                  (Box){x + 13, STARS_Y - 8, 40, 16},
                  text_aligned(text_plain(13, COLOUR_GOLD), ALIGN_LEFT));
    }
}

static void draw(Scene *scene)
{
    Canvas *canvas = scene->canvas;
    const Kitchen *kitchen = &scene->app->game->kitchen;
    Mode mode = kitchen->setup.mode;
    Brief brief = brief_for(scene);
    widget_sheet(scene->frontend, PANEL, brief.heading.text, scene->age);
    draw_text(canvas, brief.title.text, (Box){46, 96, 228, 28}, text_outlined(20, COLOUR_GOLD));
    draw_art_centred(canvas, "effects/burst", PICTURE_MIDDLE, (Look){.fade = 0.55f});
    if (mode == MODE_STORY) {
        draw_picture(scene, night_of(scene->app));
        draw_star_goals(scene, night_of(scene->app));
    } else if (mode == MODE_DAILY) {
        draw_gear(scene, kitchen);
    } else {
        ArtName icon = mode == MODE_TRUCK ? (ArtName){"icons/truck"}
                                          : art_name("icons/room_%d", room_of(&kitchen->setup));
        draw_art_centred(canvas, icon.text, PICTURE_MIDDLE, (Look){.size = 2});
    }
    float spare = mode == MODE_STORY ? 0 : 20; /* where the stars would be */
    draw_text(canvas, brief.note.text, (Box){46, 238, 228, 58 + spare},
              text_wrapped(text_plain(14, COLOUR_CREAM)));
    draw_text(canvas, brief.goal.text, (Box){46, 297 + spare, 228, 18},
              text_plain(13, COLOUR_GREEN));
    widget_button(&scene->ui, LEAVE, (Box){46, 342, 76, 42}, say(scene->frontend, brief.way_back),
                  BUTTON_PLAIN);
    widget_button(&scene->ui, BEGIN, (Box){126, 342, 148, 42},
                  say(scene->frontend, mode == MODE_PUZZLE ? "specials.begin" : "briefing.begin"),
                  BUTTON_PRIMARY);
}

static void choose(Scene *scene, Choice choice)
{
    if (choice.type == CHOICE_CONTROL && choice.id == BEGIN) {
        app_pop(scene->app);
    } else if (choice.type != CHOICE_PAGE) {
        brief_for(scene).leave(scene->app);
    }
}

Scene *briefing_scene(App *app)
{
    static const SceneType type = {
        .name = "briefing", .music = "menu", .see_through = true, .draw = draw, .choose = choose};
    return scene_new(app, &type, sizeof(Scene));
}
