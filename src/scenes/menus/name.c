/* Signing a high score. */
#include "common/typing.h"
#include "scenes/menus.h"

#include <string.h>

typedef struct Signing {
    Typing typing;
    Score *entry;
    char *last_name;
    int rank;
} Signing;

static void draw(Scene *scene)
{
    Signing *self = (Signing *)scene;
    const Frontend *frontend = scene->frontend;
    Phrase points = say_number(frontend, "name.points", self->entry->points);
    float width = fminf(draw_text_width(scene->canvas, points.text, 18), 220);
    Box words = box_around((Vec){178, 70}, width, 24);
    menu_draw_frame(scene, MENU_PANEL, say(frontend, "name.heading"));
    if (self->typing.refusal == REFUSAL_NONE) {
        menu_draw_award(scene->canvas, self->rank, (Vec){words.x - 22, 70});
        draw_text(scene->canvas, points.text, words, text_outlined(18, COLOUR_GOLD));
    }
    typing_draw(&self->typing);
}

static void finish(Typing *typing)
{
    Signing *self = (Signing *)typing;
    memcpy(self->entry->name, typing->text.text, NAME_SIZE);
    memcpy(self->last_name, typing->text.text, NAME_SIZE);
    self->entry->needs_name = false;
    typing->scene.out.changed = true;
    scene_report(&typing->scene, NAME_SIGNED, 0);
}

Scene *name_scene(Frontend *frontend, Score *entry, int rank, char last_name[NAME_SIZE])
{
    static const SceneType type = {.name = "name",
                                   .map = MAP_TYPING,
                                   .draw = draw,
                                   .input = typing_input,
                                   .choose = typing_choose};
    Signing *self = scene_new(frontend, &type, sizeof *self);
    self->entry = entry;
    self->last_name = last_name;
    self->rank = rank;
    typing_start(&self->typing, SCRIPT_NAME, entry->name[0] != '\0' ? entry->name : last_name,
                 finish);
    self->typing.placeholder = phrase_of(say(frontend, "scores.unnamed"));
    return &self->typing.scene;
}
