#include "prompt.h"

typedef struct PromptScene {
    Typing typing;
    Prompt prompt;
    Scene *owner;
    bool refused;
} PromptScene;

static void draw(Scene *scene)
{
    PromptScene *self = (PromptScene *)scene;
    const char *words =
        text_of(scene->frontend->texts, self->refused ? "%s_wrong" : "%s_note", self->prompt.key);
    menu_draw_frame(scene, MENU_PANEL, say(scene->frontend, self->prompt.key));
    if (self->typing.refusal == REFUSAL_NONE) {
        draw_text(scene->canvas, words, TYPING_CAPTION,
                  text_wrapped(text_plain(13, self->refused ? COLOUR_GOLD : COLOUR_CREAM)));
    }
    typing_draw(&self->typing);
}

static void finish(Typing *typing)
{
    PromptScene *self = (PromptScene *)typing;
    self->refused = !self->prompt.accept(self->owner, typing->text.text);
    if (self->refused) {
        sound_play(&typing->scene.frontend->speaker, SOUND_DENY);
    } else {
        typing->scene.out.changed = true;
        scene_done(&typing->scene);
    }
}

void prompt_open(Scene *owner, const Prompt *prompt)
{
    static const SceneType type = {.name = "prompt",
                                   .map = MAP_TYPING,
                                   .draw = draw,
                                   .input = typing_input,
                                   .choose = typing_choose};
    PromptScene *self = scene_new(owner->frontend, &type, sizeof *self);
    self->prompt = *prompt;
    self->owner = owner;
    typing_start(&self->typing, prompt->script, prompt->offered, finish);
    self->typing.placeholder = prompt->placeholder;
    self->typing.typist = prompt->typist;
    owner->out.part = &self->typing.scene;
}
