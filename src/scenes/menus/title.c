/* The main menu, over a street that is alive until it has been left alone for a while. */
#include "base/numbers.h"
#include "common/menu.h"
#include "common/party.h"
#include "scenes/menus.h"
#include "view/acting.h"

#define PATIENCE 30.0f /* seconds without input before the demonstration, or before resting */
#define FADE_SECONDS 0.4f
#define LOGO_POINT ((Vec){20, 8})
#define DOOR_POINT ((Vec){160, 280})
#define MOON_POINT ((Vec){262, 172})
#define PROMPT_BOX ((Box){10, 463, 300, 15})
#define CORNER_BUTTON ((Box){228, 427, 70, 36})
#define SIGN_CAPTION ((Box){70, 198, 180, 16})
#define UNLIT_SIGN "screens/title#sign"
#define CROWD_SIZE 0.55f
#define HOST_FEET ((Vec){196, 288})
#define MAYOR_FEET ((Vec){122, 289})

typedef struct Title {
    Scene scene;
    float clock; /* stops while it rests */
    float alone;
    float presence; /* of all that moves: it fades in, and out again before the street rests */
    bool rested;
    bool festive;
} Title;

typedef struct Passer {
    const char *id;
    float from, y; /* where he comes on */
    float lead;    /* how much of the way he has come at first */
} Passer;

const char *const TITLE_ART[] = {"screens/title", "screens/logo", NULL};

/* They shuffle in from both sides and climb the step, and then come round again. */
static void draw_passer(Title *self, const Passer *passer)
{
    Frontend *frontend = self->scene.frontend;
    const Role *role = cast_role(&frontend->cast, passer->id);
    float length = fabsf(DOOR_POINT.x - passer->from);
    float walked =
        self->clock * 0.9f * (float)role->gait.stride * CROWD_SIZE + passer->lead * length;
    float way = fmodf(walked / length, 1);
    Vec feet = {mix(passer->from, DOOR_POINT.x, way),
                mix(passer->y, DOOR_POINT.y, ease_in(progress(way, 0.6f, 1)))};
    Puppet puppet = puppet_zombie(role, self->festive ? PARTY_HAT : 0);
    Pose pose = act_walk(&role->gait, walked / CROWD_SIZE);
    puppet.look = (Look){.size = CROWD_SIZE,
                         .mirror = passer->from > DOOR_POINT.x,
                         .fade = fmaxf(progress(way, 0.97f, 1), 1 - self->presence)};
    puppet_draw_shadow(frontend->canvas, &puppet, feet);
    puppet_draw(frontend->canvas, &puppet, &pose, feet);
}

/* The chef welcomes his guests, and the Mayor now works the door. */
static void draw_party(const Title *self)
{
    const Frontend *frontend = self->scene.frontend;
    float time = frontend_is_calm(frontend) ? 0 : self->clock;
    Puppet chef = puppet_chef("pan", 0);
    Puppet mayor = puppet_zombie(cast_role(&frontend->cast, "mayor"), 0);
    Pose cheering = act_chef_cheer(time);
    Pose standing = act_stand(time);
    standing.face = FACE_HAPPY;
    chef.look.size = mayor.look.size = CROWD_SIZE;
    party_draw_sky(frontend, time, 1 - self->presence);
    party_draw_street(frontend->canvas);
    puppet_draw(frontend->canvas, &mayor, &standing, MAYOR_FEET);
    puppet_draw(frontend->canvas, &chef, &cheering, HOST_FEET);
}

static void draw_street(Title *self)
{
    static const Passer crowd[] = {
        {"granny", -20, 292, 0.62f}, {"cop", 340, 294, 0.2f},      {"trucker", 340, 300, 0.6f},
        {"jogger", -20, 301, 0.34f}, {"trucker", -20, 305, 0.14f},
    };
    static const Passer guests[COUNT_OF(crowd)] = {
        {"glutton", -30, 294, 0.5f}, {"sundae", 350, 295, 0.2f},     {"disco", 350, 300, 0.55f},
        {"granny", -20, 301, 0.3f},  {"strongman", -30, 305, 0.08f},
    };
    Canvas *canvas = self->scene.canvas;
    bool calm = frontend_is_calm(self->scene.frontend);
    menu_draw_backdrop(canvas);
    /* Now and then the neon stutters: the sign is drawn again without it. */
    float stutter = fmodf(self->clock + 1, 5);
    if (!calm && self->presence == 1 && (stutter < 0.07f || (stutter > 0.2f && stutter < 0.33f))) {
        draw_clip(canvas, (Box){78, 142, 166, 54});
        draw_art(canvas, UNLIT_SIGN, (Vec){0, 0});
        draw_clip(canvas, SCREEN_BOX);
    } else if (stutter > 4) {
        draw_preload(canvas, true);
        draw_art(canvas, UNLIT_SIGN, (Vec){0, 0});
        draw_preload(canvas, false);
    }
    for (int i = 0; i < 2 && self->presence > 0; i++) {
        float turn = self->clock * 0.13f + 0.43f * (float)i;
        Vec at = vec_add(MOON_POINT, (Vec){46 * wave(turn), 20 * wave(2 * turn + 0.1f) - 10});
        draw_art_centred(
            canvas, wave(self->clock * 3.3f + turn) > 0 ? "effects/bat_up" : "effects/bat_down", at,
            (Look){.size = 0.7f, .fade = 1 - self->presence});
    }
    if (self->festive) {
        draw_party(self);
    }
    for (int i = 0; i < COUNT_OF(crowd) && self->presence > 0; i++) {
        draw_passer(self, self->festive ? &guests[i] : &crowd[i]);
    }
    draw_art(canvas, "screens/logo", LOGO_POINT);
}

/* The neon's pun is in English. */
static void draw_sign_caption(const Frontend *frontend)
{
    if (!language_is_english(texts_language(frontend->texts))) {
        draw_text(frontend->canvas, say(frontend, "play.diner"), SIGN_CAPTION,
                  text_outlined(13, COLOUR_CREAM));
    }
}

static void draw(Scene *scene)
{
    static const struct {
        int report;
        Box box;
        const char *key;
    } buttons[] = {
        {TITLE_STORY, {63, 305, 194, 46}, "title.story"},
        {TITLE_ARCADE, {36, 353, 122, 36}, "title.arcade"},
        {TITLE_COOKOFF, {162, 353, 122, 36}, "title.cookoff"},
        {TITLE_SPECIALS, {12, 390, 90, 36}, "title.specials"},
        {TITLE_SCORES, {105, 390, 110, 36}, "title.scores"},
        {TITLE_OPTIONS, {218, 390, 90, 36}, "title.options"},
        {TITLE_MANUAL, {22, 427, 114, 36}, "title.manual"},
        {TITLE_CREDITS, {139, 427, 86, 36}, "title.credits"},
    };
    Title *self = (Title *)scene;
    draw_street(self);
    draw_sign_caption(scene->frontend);
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        widget_button(&scene->ui, buttons[i].report, buttons[i].box,
                      say(scene->frontend, buttons[i].key), i == 0 ? BUTTON_PRIMARY : BUTTON_PLAIN);
    }
    bool quits = scene->frontend->host.can_quit;
    widget_button(&scene->ui, quits ? SCENE_DONE : TITLE_FILES, CORNER_BUTTON,
                  say(scene->frontend, quits ? "title.quit" : "title.files"), BUTTON_PLAIN);
    draw_text(scene->canvas, say_prompt(scene->frontend, "prompts.start", ACTION_CONFIRM).text,
              PROMPT_BOX, text_outlined(11, COLOUR_LILAC));
    if (self->alone < PATIENCE || self->presence > 0) {
        frontend_keep_moving(scene->frontend);
    }
}

static void update(Scene *scene, float seconds)
{
    Title *self = (Title *)scene;
    self->clock += seconds;
    self->alone += seconds;
    self->presence =
        approach(self->presence, self->alone < PATIENCE ? 1.0f : 0, seconds / FADE_SECONDS);
    if (self->alone >= PATIENCE && !self->rested) {
        scene_report(scene, TITLE_LEFT_ALONE, 0);
    }
}

static bool input(Scene *scene, const InputEvent *event)
{
    Title *self = (Title *)scene;
    self->rested = event->type == INPUT_INTERRUPTED;
    self->alone = self->rested ? PATIENCE : 0;
    return false;
}

static void choose(Scene *scene, Choice choice)
{
    if (choice.type == CHOICE_CONTROL) {
        scene_report(scene, choice.id, 0);
    }
}

Scene *title_scene(Frontend *frontend, bool rested, bool festive)
{
    static const SceneType type = {.name = "title",
                                   .music = "menu",
                                   .update = update,
                                   .draw = draw,
                                   .input = input,
                                   .choose = choose};
    Title *self = scene_new(frontend, &type, sizeof *self);
    self->scene.vista.venue = VENUE_TOWN;
    self->rested = rested;
    self->festive = festive;
    return &self->scene;
}
