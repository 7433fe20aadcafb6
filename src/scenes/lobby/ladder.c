/* The ladder: a card for each rival, with the first at the foot. */
#include "rivals.h"
#include "showcard.h"
#include "view/scenery.h"

#define RUNGS ((Box){6, 54, 308, 424})
#define GAP 4.0f
#define RIVAL_SIZE 0.85f

/* A card's id is its rung. */
_Static_assert(MENU_BACK == 0, "no rung has the id of the way back");

typedef struct Ladder {
    Scene scene;
    const Session *session;
} Ladder;

static void draw_rung(Ladder *self, int rung)
{
    const Frontend *frontend = self->scene.frontend;
    const Content *content = self->session->content;
    bool beaten = rival_is_beaten(self->session, rung);
    bool locked = rival_is_locked(self->session, rung);
    float pitch = RUNGS.h / (float)content->rival_count;
    Box box = {RUNGS.x, RUNGS.y + RUNGS.h - pitch * (float)rung, RUNGS.w, pitch - GAP};
    Showcard card = {{.id = rung, .box = box, .sound = locked ? SOUND_DENY : SOUND_CLICK},
                     scenery_of_week(rung - 1),
                     rival_name(frontend, content, rung),
                     locked ? say(frontend, "lobby.locked")
                            : say_of_rival(frontend, content, rung, "style")};
    bool lit;
    Box picture = showcard_draw(&self->scene, &card, &lit);
    Vec feet = {picture.x + picture.w - SHOWCARD_STAGE / 2, picture.y + picture.h + 12};
    Puppet rival = rival_puppet(frontend, content, rung);
    Pose pose = act_stand(0);
    pose.face = beaten ? FACE_DIZZY : FACE_USUAL;
    rival.look = (Look){.size = RIVAL_SIZE, .tint = locked ? COLOUR_INK : 0};
    puppet_draw(frontend->canvas, &rival, &pose, feet);
    if (beaten || locked) {
        draw_art_centred(frontend->canvas, beaten ? "ui/trophy#gold" : "ui/lock",
                         (Vec){picture.x + picture.w - 16, picture.y + 16}, (Look){0});
    }
    draw_clip(frontend->canvas, SCREEN_BOX);
}

static void draw(Scene *scene)
{
    Ladder *self = (Ladder *)scene;
    showcard_draw_page(scene, say(scene->frontend, "lobby.ladder"));
    for (int rung = 1; rung <= self->session->content->rival_count; rung++) {
        draw_rung(self, rung);
    }
}

static void choose(Scene *scene, Choice choice)
{
    if (!menu_leave(scene, choice) && choice.type == CHOICE_CONTROL &&
        !rival_is_locked(((Ladder *)scene)->session, choice.id)) {
        scene_report(scene, LADDER_RIVAL, choice.id);
    }
}

Scene *ladder_scene(Frontend *frontend, const Session *session)
{
    static const SceneType type = {
        .name = "ladder", .music = "menu", .draw = draw, .choose = choose};
    Ladder *self = scene_new(frontend, &type, sizeof *self);
    self->scene.vista.venue = VENUE_TOWN;
    self->scene.ui.focus = rival_next(session);
    self->session = session;
    return &self->scene;
}
