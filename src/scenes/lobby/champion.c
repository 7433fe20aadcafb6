/* The top of the ladder: the rivals queue up at the winner's door. */
#include "common/menu.h"
#include "common/party.h"
#include "rivals.h"

#define RIBBON_POINT ((Vec){160, 62})
#define CHEF_AT ((Vec){160, 292})
#define CUP_POINT ((Vec){160, 108})
#define RIVALS_FLOOR 366.0f
#define WORDS ((Box){16, 372, 288, 54})
#define BUTTON ((Box){85, 432, 150, BUTTON_HEIGHT})
#define RIVAL_SIZE 0.75f
#define ARRIVAL_GAP 0.3f /* seconds from one rival to the next */

typedef struct Champion {
    Scene scene;
    const Session *session;
    Idle idle;
} Champion;

static void draw_rivals(const Champion *self, float time)
{
    Frontend *frontend = self->scene.frontend;
    const Content *content = self->session->content;
    for (int rung = 1; rung <= content->rival_count; rung++) {
        float start = ARRIVAL_GAP * (float)rung;
        float place = ((float)rung - 0.5f) / (float)content->rival_count;
        Puppet rival = rival_puppet(frontend, content, rung);
        Pose pose = act_beg(time + start);
        pose.face = FACE_HAPPY;
        rival.look = (Look){
            .size = RIVAL_SIZE,
            .fade = 1 - frontend_progress(frontend, self->scene.age, start, start + ARRIVAL_GAP)};
        puppet_draw(frontend->canvas, &rival, &pose, (Vec){SCREEN_WIDTH * place, RIVALS_FLOOR});
    }
}

static void draw(Scene *scene)
{
    Champion *self = (Champion *)scene;
    Frontend *frontend = scene->frontend;
    float time = frontend_is_calm(frontend) ? 0 : idle_time(&self->idle, frontend);
    Puppet chef = puppet_chef("pan", lineup_chef(&self->session->profile, 0).chef_costume);
    Pose cheering = act_chef_cheer(time);
    menu_draw_backdrop(scene->canvas);
    party_draw_sky(frontend, time, 0);
    party_draw_street(scene->canvas);
    puppet_draw(scene->canvas, &chef, &cheering, CHEF_AT);
    draw_rivals(self, time);
    draw_art_centred(scene->canvas, "ui/trophy#gold", CUP_POINT, (Look){.size = 2});
    widget_ribbon(scene->canvas, RIBBON_POINT, say(frontend, "lobby.champion"), (Look){0});
    widget_strip(scene->canvas, WORDS);
    draw_text(scene->canvas, say(frontend, "lobby.champion_note"), box_inset(WORDS, 8, 3),
              text_wrapped(text_plain(14, COLOUR_CREAM)));
    widget_button(&scene->ui, MENU_BACK, BUTTON, say(frontend, "common.ok"), BUTTON_PRIMARY);
}

static void enter(Scene *scene)
{
    sound_play(&scene->frontend->speaker, SOUND_RECORD);
}

static void update(Scene *scene, float seconds)
{
    idle_update(&((Champion *)scene)->idle, seconds);
}

Scene *champion_scene(Frontend *frontend, const Session *session)
{
    static const SceneType type = {.name = "champion",
                                   .music = "story",
                                   .enter = enter,
                                   .update = update,
                                   .draw = draw,
                                   .choose = menu_only_leave};
    Champion *self = scene_new(frontend, &type, sizeof *self);
    self->scene.vista.venue = VENUE_TOWN;
    self->session = session;
    idle_wake(&self->idle);
    return &self->scene;
}
