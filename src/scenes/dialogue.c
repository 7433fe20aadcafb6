/* A panel with a few words and a column of answers. */
#include "scenes.h"

#include <string.h>

#define PANEL_WIDTH 252.0f
#define MARGIN 18.0f
#define HEADING_ROOM 34.0f
#define WORDS_SIZE 14.0f
#define LINE_HEIGHT 18.0f
#define DETAIL_HEIGHT 54.0f
#define WALLET_ROOM 34.0f
#define ANSWER_PITCH 43.0f

enum { DETAIL_LINES = 4 };

typedef struct DialogueScene {
    Scene scene;
    Dialogue dialogue;
} DialogueScene;

Dialogue dialogue_about(const App *app, const char *key)
{
    return (Dialogue){.heading = phrase_of(text_get(app->texts, key)),
                      .words = phrase_of(text_of(app->texts, "%s_note", key)),
                      .answers = {{"common.ok", NULL}}};
}

static int count_answers(const Dialogue *dialogue)
{
    int count = 0;
    while (count < MAX_ANSWERS && dialogue->answers[count].key != NULL) {
        count++;
    }
    return count;
}

/* Generous, since lines break between words. */
static float words_height(Canvas *canvas, const char *words)
{
    float lines = draw_text_width(canvas, words, WORDS_SIZE) / (PANEL_WIDTH - 2 * MARGIN) * 1.15f;
    return lines == 0 ? 0 : LINE_HEIGHT * ceilf(lines) + 10;
}

/* Takes a band of some height off the top of a box. */
static Box take(Box *rest, float height)
{
    Box band = {rest->x, rest->y, rest->w, height};
    rest->y += height;
    return band;
}

static void draw(Scene *scene)
{
    const Dialogue *dialogue = &((DialogueScene *)scene)->dialogue;
    Canvas *canvas = scene->canvas;
    int answers = count_answers(dialogue);
    float words = words_height(canvas, dialogue->words.text);
    float detail = dialogue->detail.text[0] != '\0' ? DETAIL_HEIGHT : 0;
    float wallet = dialogue->money != NULL ? WALLET_ROOM : 0;
    float height = HEADING_ROOM + words + detail + wallet + ANSWER_PITCH * (float)answers + MARGIN;
    Box panel = box_around(box_centre(SCREEN_BOX), PANEL_WIDTH, height);
    frontend_progress(scene->frontend, scene->age, 0, SETTLING_SECONDS);
    widget_sheet(scene->frontend, panel, dialogue->heading.text, scene->age);

    Box rest = box_moved(box_inset(panel, MARGIN, 0), 0, HEADING_ROOM - 4);
    draw_text(canvas, dialogue->words.text, take(&rest, words),
              text_wrapped(text_plain(WORDS_SIZE, COLOUR_CREAM)));
    draw_text(canvas, dialogue->detail.text, take(&rest, detail),
              text_wrapped(text_plain(SMALLEST_TEXT, COLOUR_LILAC)));
    if (dialogue->money != NULL) {
        widget_wallet(canvas, (Vec){box_centre(rest).x - 48, take(&rest, wallet).y + 2},
                      *dialogue->money);
    }
    for (int i = 0; i < answers; i++) {
        Box button = box_inset(box_moved(take(&rest, ANSWER_PITCH), 0, 4), 14,
                               (ANSWER_PITCH - BUTTON_HEIGHT) / 2);
        widget_button(&scene->ui, i, button, say(scene->frontend, dialogue->answers[i].key),
                      i == dialogue->primary ? BUTTON_PRIMARY : BUTTON_PLAIN);
    }
}

static void choose(Scene *scene, Choice choice)
{
    const Dialogue *dialogue = &((DialogueScene *)scene)->dialogue;
    if (choice.type == CHOICE_PAGE) {
        return;
    }
    if (choice.type == CHOICE_BACK) {
        sound_play(&scene->frontend->speaker, SOUND_BACK);
    }
    Next *then = dialogue->answers[choice.type == CHOICE_BACK ? dialogue->back : choice.id].then;
    app_pop(scene->app);
    if (then != NULL) {
        then(scene->app);
    }
}

/* Lines break only between words, so a long path is too wide however few lines there are. */
static bool detail_fits(Canvas *canvas, const char *text)
{
    const float room = PANEL_WIDTH - 2 * MARGIN;
    float line = 0;
    int lines = 1;
    while (*text != '\0') {
        int length = (int)strcspn(text, " ");
        Problem word;
        problem_set(&word, "%.*s ", length, text);
        float width = draw_text_width(canvas, word.text, SMALLEST_TEXT);
        if (width > room) {
            return false;
        }
        lines += line + width > room;
        line = line + width > room ? width : line + width;
        text += length + (text[length] != '\0');
    }
    return lines <= DETAIL_LINES;
}

/* The small print can hold a path of any length in any script. Its end names the cause, and the
 * whole of it has gone to standard error. */
static void fit_detail(Canvas *canvas, Problem *detail)
{
    const Problem whole = *detail;
    const char *from = whole.text;
    while (*from != '\0' &&
           (!draw_can_show(canvas, detail->text) || !detail_fits(canvas, detail->text))) {
        problem_set(detail, "…%s", ++from);
    }
}

Scene *dialogue_scene(App *app, const Dialogue *dialogue)
{
    static const SceneType type = {.name = "dialogue",
                                   .see_through = true,
                                   .draw = draw,
                                   .input = scene_is_settling,
                                   .choose = choose};
    DialogueScene *self = scene_new(app, &type, sizeof *self);
    self->dialogue = *dialogue;
    fit_detail(self->scene.canvas, &self->dialogue.detail);
    return &self->scene;
}
