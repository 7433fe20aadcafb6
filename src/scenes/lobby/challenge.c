/* A rival of the ladder introduces himself. */
#include "rivals.h"
#include "showcard.h"
#include "view/scenery.h"

#define SPEECH ((Box){16, 62, 288, 76})
#define SPEECH_TAIL ((Vec){100, 142})
#define STAGE ((Box){0, 150, 320, 180})
#define STAGE_SIZE 1.5f
#define RIVAL_FEET ((Vec){84, 320})
#define CHEF_AT ((Vec){250, 320})
#define VERSUS ((Box){146, 170, 60, 44})
#define NOTES ((Box){16, 338, 288, 82})
#define COOK_BUTTON ((Box){70, 428, 180, 44})
#define ENTRANCE_SECONDS 0.45f
#define ENTRANCE_WAY 150.0f

enum { ACCEPT = MENU_OWN };

typedef struct Challenge {
    Scene scene;
    const Session *session;
    int rung;
    Idle idle;
} Challenge;

static void draw_stage(Challenge *self)
{
    Frontend *frontend = self->scene.frontend;
    Canvas *canvas = frontend->canvas;
    bool calm = frontend_is_calm(frontend);
    float time = calm ? 0 : idle_time(&self->idle, frontend);
    float off = calm ? 0 : ENTRANCE_WAY * (1 - ease_out(progress(time, 0, ENTRANCE_SECONDS)));
    Puppet rival = rival_puppet(frontend, self->session->content, self->rung);
    Puppet chef = puppet_chef("pan", lineup_chef(&self->session->profile, 0).chef_costume);
    Pose boasting = act_stand(time);
    Pose waiting = act_chef_idle(time);
    rival.look.size = chef.look.size = STAGE_SIZE;
    draw_clip(canvas, STAGE);
    draw_art_as(canvas, scenery_of_week(self->rung - 1), (Vec){-40, STAGE.y - 6},
                (Look){.size = STAGE_SIZE});
    puppet_draw(canvas, &rival, &boasting, vec_add(RIVAL_FEET, (Vec){-off, 0}));
    puppet_draw(canvas, &chef, &waiting, vec_add(CHEF_AT, (Vec){off, 0}));
    draw_clip(canvas, SCREEN_BOX);
    draw_text_as(canvas, say(frontend, "lobby.versus"), VERSUS, text_outlined(32, COLOUR_GOLD),
                 (Look){.angle = -8});
}

static void draw(Scene *scene)
{
    Challenge *self = (Challenge *)scene;
    const Frontend *frontend = scene->frontend;
    const Content *content = self->session->content;
    Box notes = box_inset(NOTES, 10, 6);
    Box style = {notes.x, notes.y, notes.w, notes.h / 2};
    showcard_draw_page(scene, rival_name(frontend, content, self->rung));
    scene->toast_top = STAGE.y;
    draw_stage(self);
    draw_disc(scene->canvas, SPEECH_TAIL, 7, COLOUR_CREAM);
    draw_disc(scene->canvas, vec_add(SPEECH_TAIL, (Vec){-4, 15}), 4, COLOUR_CREAM);
    menu_draw_plate(scene->canvas, SPEECH, "paper");
    draw_text(scene->canvas, say_of_rival(frontend, content, self->rung, "taunt"),
              box_inset(SPEECH, 12, 6), text_wrapped(text_plain(17, COLOUR_INK)));
    menu_draw_plate(scene->canvas, NOTES, "card");
    draw_text(scene->canvas, say_of_rival(frontend, content, self->rung, "style"), style,
              text_wrapped(text_plain(14, COLOUR_GOLD)));
    draw_text(scene->canvas, say_of_rival(frontend, content, self->rung, "advice"),
              box_moved(style, 0, style.h), text_wrapped(text_plain(13, COLOUR_CREAM)));
    widget_button(&scene->ui, ACCEPT, COOK_BUTTON, say(frontend, "lobby.accept"), BUTTON_PRIMARY);
}

static void enter(Scene *scene)
{
    sound_play(&scene->frontend->speaker, SOUND_BOSS);
}

static void update(Scene *scene, float seconds)
{
    idle_update(&((Challenge *)scene)->idle, seconds);
}

static void choose(Scene *scene, Choice choice)
{
    if (!menu_leave(scene, choice) && choice.type == CHOICE_CONTROL) {
        scene_report(scene, RIVAL_ACCEPTED, 0);
    }
}

Scene *rival_scene(Frontend *frontend, const Session *session, int rung)
{
    static const SceneType type = {.name = "rival",
                                   .music = "boss",
                                   .enter = enter,
                                   .update = update,
                                   .draw = draw,
                                   .choose = choose};
    Challenge *self = scene_new(frontend, &type, sizeof *self);
    self->scene.vista.venue = venue_of_week(rung - 1);
    self->session = session;
    self->rung = rung;
    idle_wake(&self->idle);
    return &self->scene;
}
