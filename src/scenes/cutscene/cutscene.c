/* Plays a film one shot at a time. It never moves on by itself: the player sets the pace. */
#include "base/numbers.h"
#include "cutscene_caption.h"
#include "cutscene_shot.h"
#include "scenes/story.h"

#define PANEL ((Box){3, 373, 314, 104})
#define WORDS ((Box){18, 388, 284, 63})
#define SKIP_CORNER ((Vec){314, 6}) /* its top right */
#define SKIP_HEIGHT 36.0f
#define PIPS ((Vec){160, 457})
#define PIP_SPACING 10.0f
#define PIP_RADIUS 2.4f
#define PIP_COLOUR 0x4a7480ffU
#define ONWARD ((Vec){278, 468})
#define SHOT_SECONDS ratio(SHOT_TICKS, TICKS_PER_SECOND)

enum { CONTROL_ONWARD, CONTROL_SKIP };

typedef struct Cutscene {
    Scene scene;
    Film film;
    int shot;
    float time;   /* into the shot */
    bool hurried; /* the player has asked for the whole caption at once */
} Cutscene;

static const char *caption_of(const Cutscene *cutscene)
{
    return text_of(cutscene->scene.frontend->texts, "story.%s",
                   cutscene->film.shots[cutscene->shot].caption);
}

static bool is_typed(const Cutscene *cutscene)
{
    return cutscene->hurried || cutscene->time >= caption_length(caption_of(cutscene));
}

static void cut_to(Cutscene *cutscene, int shot)
{
    cutscene->shot = shot;
    cutscene->time = 0;
    cutscene->hurried = false;
    for (int i = shot; i < min_int(shot + 2, cutscene->film.shot_count); i++) {
        shot_prepare(&cutscene->film.shots[i], cutscene->scene.frontend);
    }
}

static void enter(Scene *scene)
{
    Cutscene *cutscene = (Cutscene *)scene;
    audio_music(scene->frontend->speaker.audio, cutscene->film.music, true);
    cut_to(cutscene, 0);
}

static void update(Scene *scene, float seconds)
{
    Cutscene *cutscene = (Cutscene *)scene;
    float before = cutscene->time;
    cutscene->time = approach(before, SHOT_SECONDS, seconds);
    shot_play_cues(&cutscene->film.shots[cutscene->shot], scene->frontend, before, cutscene->time);
}

static void draw_panel(const Cutscene *cutscene)
{
    Canvas *canvas = cutscene->scene.canvas;
    bool typed = is_typed(cutscene);
    widget_panel(canvas, PANEL);
    caption_draw(canvas, caption_of(cutscene), WORDS, typed ? SHOT_SECONDS : cutscene->time);

    int count = cutscene->film.shot_count;
    for (int i = 0; i < count; i++) {
        Vec at = {PIPS.x + PIP_SPACING * ratio(2 * i + 1 - count, 2), PIPS.y};
        draw_disc(canvas, at, PIP_RADIUS, i <= cutscene->shot ? COLOUR_GOLD : PIP_COLOUR);
    }
    if (typed) {
        float nudge = frontend_is_calm(cutscene->scene.frontend) ? 0 : 2 * wave(cutscene->time);
        draw_art_centred(canvas, "ui/arrow", (Vec){ONWARD.x + nudge, ONWARD.y},
                         (Look){.angle = -90});
    }
}

static void draw_skip(Scene *scene)
{
    Phrase label = say_prompt(scene->frontend, "story.skip", ACTION_BACK);
    float width = draw_text_width(scene->canvas, label.text, SKIP_HEIGHT / 2) + SKIP_HEIGHT / 2 + 6;
    Box box = {SKIP_CORNER.x - width, SKIP_CORNER.y, width, SKIP_HEIGHT};
    widget_button(&scene->ui, CONTROL_SKIP, box, label.text, BUTTON_PLAIN);
}

static void draw(Scene *scene)
{
    const Cutscene *cutscene = (const Cutscene *)scene;
    shot_draw(&cutscene->film.shots[cutscene->shot], scene->frontend, cutscene->time);
    draw_panel(cutscene);
    ui_control(&scene->ui, (Control){.id = CONTROL_ONWARD,
                                     .box = SCREEN_BOX,
                                     .sound = SOUND_PAGE,
                                     .first_choice = true});
    draw_skip(scene);
    if (cutscene->time < SHOT_SECONDS) {
        frontend_keep_moving(scene->frontend);
    }
}

static void go_onward(Cutscene *cutscene)
{
    if (!is_typed(cutscene)) {
        cutscene->hurried = true;
    } else if (cutscene->shot + 1 < cutscene->film.shot_count) {
        cut_to(cutscene, cutscene->shot + 1);
    } else {
        scene_done(&cutscene->scene);
    }
}

static void choose(Scene *scene, Choice choice)
{
    Cutscene *cutscene = (Cutscene *)scene;
    if (choice.type == CHOICE_BACK ||
        (choice.type == CHOICE_CONTROL && choice.id == CONTROL_SKIP)) {
        scene_done(scene);
    } else if (choice.type == CHOICE_PAGE && choice.value < 0) {
        cut_to(cutscene, max_int(cutscene->shot - 1, 0));
    } else {
        go_onward(cutscene);
    }
}

static const SceneType CUTSCENE = {
    .name = "cutscene", .enter = enter, .update = update, .draw = draw, .choose = choose};

Scene *cutscene_scene(Frontend *frontend, const char *assets, const char *id, Problem *problem)
{
    Cutscene *cutscene = scene_new(frontend, &CUTSCENE, sizeof *cutscene);
    cutscene->scene.vista.venue = VENUE_CINEMA;
    if (!film_load(&cutscene->film, assets, id, problem)) {
        scene_free(&cutscene->scene);
        return NULL;
    }
    return &cutscene->scene;
}
