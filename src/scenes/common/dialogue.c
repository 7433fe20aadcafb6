#include "scenes/dialogue.h"

#include "store/unicode.h"
#include "view/legible.h"

#include <string.h>

#define PANEL_WIDTH 252.0f
#define MARGIN 18.0f
#define TEXT_ROOM ((Vec){PANEL_WIDTH - 2 * MARGIN, INFINITY})
#define HEADING_ROOM 34.0f
#define WORDS_SIZE 14.0f
#define LINE_HEIGHT 18.0f
#define DETAIL_LINE 13.5f
#define WALLET_ROOM 34.0f
#define ANSWER_PITCH 43.0f

enum { DETAIL_LINES = 6 };

typedef struct DialogueScene {
    Scene scene;
    Dialogue dialogue;
} DialogueScene;

static int count_answers(const Dialogue *dialogue)
{
    int count = 0;
    while (count < MAX_ANSWERS && dialogue->answers[count] != NULL) {
        count++;
    }
    return count;
}

static TextStyle words_style(void)
{
    TextStyle style = text_wrapped(text_plain(WORDS_SIZE, COLOUR_CREAM));
    style.split_words = true; /* as for a file's name */
    return style;
}

static TextStyle detail_style(void)
{
    TextStyle style = text_wrapped(text_plain(SMALLEST_TEXT, COLOUR_LILAC));
    style.split_words = true;
    return style;
}

static int lines_of(Canvas *canvas, const char *text, TextStyle style)
{
    return text[0] != '\0' ? draw_text_measure(canvas, text, TEXT_ROOM, style).lines : 0;
}

static float height_of(Canvas *canvas, const char *text, TextStyle style, float line)
{
    int lines = lines_of(canvas, text, style);
    return lines > 0 ? line * (float)lines + 10 : 0;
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
    float words = height_of(canvas, dialogue->words.text, words_style(), LINE_HEIGHT);
    float detail = height_of(canvas, dialogue->detail.text, detail_style(), DETAIL_LINE);
    float wallet = dialogue->money != NULL ? WALLET_ROOM : 0;
    float height = HEADING_ROOM + words + detail + wallet + ANSWER_PITCH * (float)answers + MARGIN;
    Box panel = box_around(box_centre(SCREEN_BOX), PANEL_WIDTH, height);
    widget_sheet(scene->frontend, panel, dialogue->heading.text, scene->age);

    Box rest = box_moved(box_inset(panel, MARGIN, 0), 0, HEADING_ROOM - 4);
    draw_text(canvas, dialogue->words.text, take(&rest, words), words_style());
    draw_text(canvas, dialogue->detail.text, take(&rest, detail), detail_style());
    if (dialogue->money != NULL) {
        widget_wallet(scene->frontend, (Vec){box_centre(rest).x - 48, take(&rest, wallet).y + 2},
                      *dialogue->money);
    }
    for (int i = 0; i < answers; i++) {
        Box button = box_inset(box_moved(take(&rest, ANSWER_PITCH), 0, 4), 14,
                               (ANSWER_PITCH - BUTTON_HEIGHT) / 2);
        widget_button(&scene->ui, i, button, say(scene->frontend, dialogue->answers[i]),
                      i == dialogue->primary ? BUTTON_PRIMARY : BUTTON_PLAIN);
    }
}

static void choose(Scene *scene, Choice choice)
{
    int back = ((DialogueScene *)scene)->dialogue.back;
    if (choice.type == CHOICE_CONTROL) {
        scene_report(scene, SCENE_DONE, choice.id);
    } else if (choice.type == CHOICE_BACK && back != NO_WAY_BACK) {
        sound_play(&scene->frontend->speaker, SOUND_BACK);
        scene_report(scene, SCENE_DONE, back);
    }
}

static Phrase legible_lines(Canvas *canvas, const char *text)
{
    Phrase lines = {""};
    while (*text != '\0') {
        Phrase line = {""};
        size_t length = strcspn(text, "\n");
        bool has_more = text[length] != '\0';
        phrase_append(&line, text, length);
        lines = phrase_fill(has_more ? "{1}{2}\n" : "{1}{2}", lines.text,
                            legible(canvas, line.text).text);
        text += length + has_more;
    }
    return lines;
}

/* What is left of a text without its first letters, ready to be drawn. */
static Phrase shown_after(Canvas *canvas, const char *text, int letters)
{
    for (int i = 0; i < letters && *text != '\0'; i++) {
        text += unicode_letter_size(text);
    }
    return phrase_fill(letters > 0 ? "…{1}" : "{1}", legible_lines(canvas, text).text, NULL);
}

/* The small print can hold a path of any length in any script. Its end names the cause, and the
 * whole of it has gone to standard error. */
static void fit_detail(Canvas *canvas, Problem *detail)
{
    int too_few = -1; /* letters to drop */
    int enough = (int)strlen(detail->text);
    for (int tried = 0; tried < enough && tried > too_few; tried = (too_few + enough) / 2) {
        Phrase shown = shown_after(canvas, detail->text, tried);
        if (lines_of(canvas, shown.text, detail_style()) > DETAIL_LINES) {
            too_few = tried;
        } else {
            enough = tried;
        }
    }
    problem_set(detail, "%s", shown_after(canvas, detail->text, enough).text);
}

Scene *dialogue_scene(Frontend *frontend, const Dialogue *dialogue)
{
    static const SceneType type = {
        .name = "dialogue", .see_through = true, .draw = draw, .choose = choose};
    DialogueScene *self = scene_new(frontend, &type, sizeof *self);
    self->dialogue = *dialogue;
    fit_detail(self->scene.canvas, &self->dialogue.detail);
    return &self->scene;
}

bool scene_is_dialogue(const Scene *scene)
{
    return scene->type->draw == draw;
}
