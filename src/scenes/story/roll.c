/* The credits roll: what became of each of the cast, the makers, and the player's own bow. */
#include "base/numbers.h"
#include "common/menu.h"
#include "common/party.h"
#include "scenes/story.h"
#include "view/acting.h"

#define SPEED 42.0f /* pixels a second */
#define LOGO_TOP 150.0f
#define LOGO_ROOM 230.0f
#define HEADING_ROOM 40.0f
#define ROLE_ROOM 108.0f
#define COURSE_ROOM 84.0f
#define BOW_ROOM 480.0f /* the last screenful, which stays */
#define PUPPET_X 62.0f
#define WORDS_WIDTH 176.0f
#define MARGIN 16.0f
#define PAGE 400.0f  /* with reduced motion it is turned, not scrolled */
#define LINGER 20.0f /* seconds that the bow keeps moving */
#define SKY_FADE 0.5f
#define BOW_DROP 30.0f
#define BUTTON ((Box){232, 6, 82, 36})

static const char *const COURSES[] = {"makers", "libraries", "sound", "idea", "licence"};

typedef struct Roll {
    Scene scene;
    const Profile *profile;
} Roll;

static float length_of(const Frontend *frontend)
{
    return LOGO_TOP + LOGO_ROOM + HEADING_ROOM + ROLE_ROOM * (float)frontend->cast.role_count +
           COURSE_ROOM * (float)COUNT_OF(COURSES) + BOW_ROOM - SCREEN_HEIGHT;
}

static bool is_in_view(float top, float height)
{
    return top < SCREEN_HEIGHT && top + height > 0;
}

static Box line_at(float top, float height)
{
    return (Box){MARGIN, top, SCREEN_WIDTH - 2 * MARGIN, height};
}

/* They take the left and the right in turn. */
static void draw_role(const Frontend *frontend, int index, float top, float time)
{
    const Role *role = &frontend->cast.roles[index];
    bool at_right = index % 2 == 1 && !role->lettered;
    Vec feet = {at_right ? SCREEN_WIDTH - PUPPET_X : PUPPET_X, top + ROLE_ROOM - 8};
    Box words = {at_right ? MARGIN : SCREEN_WIDTH - MARGIN - WORDS_WIDTH, top + 30, WORDS_WIDTH,
                 24};
    Puppet puppet = puppet_zombie(role, PARTY_HAT);
    Pose pose = act_walk(&role->gait, time * (float)role->gait.stride);
    pose.face = FACE_HAPPY;
    puppet.look.mirror = at_right;
    puppet_draw(frontend->canvas, &puppet, &pose, feet);
    draw_text(frontend->canvas, text_of(frontend->texts, "zombies.%s", role->id), words,
              text_outlined(19, COLOUR_GOLD));
    ArtName fate = art_name("roll.%s", role->id);
    if (text_exists(frontend->texts, fate.text)) {
        draw_text(frontend->canvas, say(frontend, fate.text),
                  (Box){words.x, words.y + words.h, words.w, 38},
                  text_wrapped(text_outlined(14, COLOUR_CREAM)));
    }
}

static void draw_course(const Frontend *frontend, const char *key, float top)
{
    draw_text(frontend->canvas, text_of(frontend->texts, "credits.%s", key), line_at(top + 20, 22),
              text_outlined(17, COLOUR_GOLD));
    draw_text(frontend->canvas, text_of(frontend->texts, "credits.%s_note", key),
              line_at(top + 42, 38), text_outlined(14, COLOUR_CREAM));
}

static void draw_bow(const Roll *self, float top, float time)
{
    const Frontend *frontend = self->scene.frontend;
    Canvas *canvas = frontend->canvas;
    Puppet chef = puppet_chef("pan", self->profile->story.wallet.gear.of[GEAR_CHEF_COSTUME]);
    Pose pose = act_chef_cheer(time);
    int points = night_bests_total(&self->profile->bests).points;
    chef.look.size = 1.6f;
    draw_art_centred(canvas, "effects/burst", (Vec){160, top + 140},
                     (Look){.size = 1.7f, .fade = 0.5f});
    puppet_draw(canvas, &chef, &pose, (Vec){186, top + 204});
    widget_ribbon(canvas, (Vec){160, top + 246}, say(frontend, "roll.chef"), (Look){0});
    draw_text(canvas, say(frontend, "roll.chef_note"), line_at(top + 270, 20),
              text_outlined(14, COLOUR_CREAM));
    if (points > 0) {
        draw_text(canvas, say_count(frontend, "roll.total", points).text, line_at(top + 294, 28),
                  text_outlined(22, COLOUR_GOLD));
    }
    draw_text(canvas, say(frontend, "roll.farewell"), line_at(top + 334, 48),
              text_outlined(18, COLOUR_WHITE));
}

static void draw_scroll(const Roll *self, float top, float time)
{
    const Frontend *frontend = self->scene.frontend;
    if (is_in_view(top, LOGO_ROOM + HEADING_ROOM)) {
        draw_art(frontend->canvas, "screens/logo", (Vec){20, top});
        widget_ribbon(frontend->canvas, (Vec){160, top + LOGO_ROOM}, say(frontend, "roll.starring"),
                      (Look){0});
    }
    top += LOGO_ROOM + HEADING_ROOM;
    for (int i = 0; i < frontend->cast.role_count; i++) {
        if (is_in_view(top - MARGIN, ROLE_ROOM + MARGIN)) {
            draw_role(frontend, i, top, time);
        }
        top += ROLE_ROOM;
    }
    for (int i = 0; i < COUNT_OF(COURSES); i++) {
        if (is_in_view(top, COURSE_ROOM)) {
            draw_course(frontend, COURSES[i], top);
        }
        top += COURSE_ROOM;
    }
    if (is_in_view(top, BOW_ROOM)) {
        draw_bow(self, top + BOW_DROP, time);
    }
}

static void draw(Scene *scene)
{
    Frontend *frontend = scene->frontend;
    bool calm = frontend_is_calm(frontend);
    float length = length_of(frontend);
    float seconds = length / SPEED + LINGER;
    float time = seconds * frontend_progress(frontend, scene->age, 0, seconds);
    bool is_over = time * SPEED >= length;
    float step = calm ? PAGE : 1;
    float rolled = is_over ? length : step * floorf(time * SPEED / step);
    draw_art(scene->canvas, "screens/title#sky+town+street", (Vec){0, 0});
    draw_fill(scene->canvas, SCREEN_BOX, COLOUR_SHADE);
    party_draw_sky(frontend, time, SKY_FADE);
    draw_scroll((Roll *)scene, LOGO_TOP - rolled, calm ? 0 : time);
    widget_button(&scene->ui, 0, BUTTON,
                  say(frontend, is_over ? "results.menu" : "story.skip_mouse"),
                  is_over ? BUTTON_PRIMARY : BUTTON_PLAIN);
}

static void choose(Scene *scene, Choice choice)
{
    if (choice.type != CHOICE_PAGE) {
        scene_done(scene);
    }
}

Scene *roll_scene(Frontend *frontend, const Profile *profile)
{
    static const SceneType type = {.name = "roll", .music = "shop", .draw = draw, .choose = choose};
    Roll *self = scene_new(frontend, &type, sizeof *self);
    self->scene.vista.venue = VENUE_CINEMA;
    self->profile = profile;
    return &self->scene;
}
