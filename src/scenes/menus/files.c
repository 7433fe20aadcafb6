/* Taking a save, a replay or a puzzle in or out, where there is no folder to do it in. */
#include "base/numbers.h"
#include "common/menu.h"
#include "scenes/menus.h"

#define CARDS_TOP 56.0f
#define CARD_HEIGHT 72.0f
#define CARD_PITCH 78.0f
#define ICON_ROOM 48.0f
#define ACTION_SIZE ((Vec){80, 40})
#define KEPT_CARD ((Box){MENU_LEFT, 290, MENU_WIDTH, 124})
#define KEPT_HEAD 52.0f
#define KEPT_NAME ((Box){MENU_LEFT + 8, 343, MENU_WIDTH - 16, 22})
#define KEPT_BUTTONS_TOP 370.0f
#define SIDE_BUTTON ((Box){MENU_LEFT, 421, 112, BUTTON_HEIGHT})
#define DONE_BUTTON ((Box){MENU_LEFT + 118, 421, MENU_WIDTH - 118, BUTTON_HEIGHT})

enum { EXPORT = MENU_OWN, IMPORT, OPEN, RESTORE, DOWNLOAD, OLDER, LICENCES, DONE };

typedef struct Files {
    Scene scene;
    const Saves *saves;
    int kept_count;
    int shown; /* which of those */
    KeptFile kept;
} Files;

/* The texts are files.KEY and files.KEY_note. */
static void draw_heading(Scene *scene, Box box, const char *icon, const char *key)
{
    const Texts *texts = scene->frontend->texts;
    draw_art_centred(scene->canvas, icon, (Vec){box.x + ICON_ROOM / 2, box_centre(box).y},
                     (Look){.size = 0.8f});
    menu_draw_caption(scene->canvas, (Box){box.x + ICON_ROOM, box.y, box.w - ICON_ROOM - 4, box.h},
                      text_of(texts, "files.%s", key), text_of(texts, "files.%s_note", key));
}

static void draw_cards(Scene *scene)
{
    static const struct {
        int id;
        const char *icon, *key;
    } cards[] = {{EXPORT, "icons/truck", "export"},
                 {IMPORT, "icons/mystery_box", "import"},
                 {OPEN, "icons/replay", "open"}};
    for (int i = 0; i < COUNT_OF(cards); i++) {
        Box box = {MENU_LEFT, CARDS_TOP + CARD_PITCH * (float)i, MENU_WIDTH, CARD_HEIGHT};
        menu_draw_plate(scene->canvas, box, "card");
        box.w -= ACTION_SIZE.x + 6;
        draw_heading(scene, box, cards[i].icon, cards[i].key);
        Vec centre = {box.x + box.w + ACTION_SIZE.x / 2, box_centre(box).y};
        widget_button(&scene->ui, cards[i].id, box_around(centre, ACTION_SIZE.x, ACTION_SIZE.y),
                      text_of(scene->frontend->texts, "files.do_%s", cards[i].key), BUTTON_PLAIN);
    }
}

static void draw_kept(Files *self)
{
    static const char *const labels[] = {"files.restore", "files.download", "files.older"};
    Scene *scene = &self->scene;
    menu_draw_plate(scene->canvas, KEPT_CARD, "card");
    draw_heading(scene, (Box){KEPT_CARD.x, KEPT_CARD.y, KEPT_CARD.w, KEPT_HEAD}, "icons/freezer",
                 "kept");
    if (self->kept_count == 0) {
        draw_text(scene->canvas, say(scene->frontend, "files.none_kept"),
                  box_moved(KEPT_NAME, 0, KEPT_NAME.h), text_plain(13, COLOUR_LILAC));
        return;
    }
    menu_draw_plate(scene->canvas, KEPT_NAME, "quiet");
    draw_text(scene->canvas, self->kept.name, KEPT_NAME, text_plain(13, COLOUR_CREAM));
    int buttons = self->kept_count > 1 ? COUNT_OF(labels) : COUNT_OF(labels) - 1;
    float pitch = KEPT_NAME.w / (float)buttons;
    for (int i = 0; i < buttons; i++) {
        Box box = {KEPT_NAME.x + pitch * (float)i, KEPT_BUTTONS_TOP, pitch, BUTTON_HEIGHT};
        widget_button(&scene->ui, RESTORE + i, box_inset(box, 1, 1),
                      say(scene->frontend, labels[i]), BUTTON_PLAIN);
    }
}

static void draw(Scene *scene)
{
    const Frontend *frontend = scene->frontend;
    menu_draw_frame(scene, MENU_PANEL, say(frontend, "title.files"));
    draw_cards(scene);
    draw_kept((Files *)scene);
    widget_button(&scene->ui, LICENCES, SIDE_BUTTON, say(frontend, "files.licences"), BUTTON_PLAIN);
    widget_button(&scene->ui, DONE, DONE_BUTTON, say(frontend, "options.done"), BUTTON_PRIMARY);
}

static void choose(Scene *scene, Choice choice)
{
    static const int reports[] = {
        [EXPORT] = FILES_EXPORT,   [IMPORT] = FILES_CHOOSE,     [OPEN] = FILES_CHOOSE,
        [RESTORE] = FILES_RESTORE, [DOWNLOAD] = FILES_DOWNLOAD, [LICENCES] = FILES_LICENCES};
    Files *self = (Files *)scene;
    if (menu_leave(scene, choice) || choice.type != CHOICE_CONTROL) {
        return;
    }
    if (choice.id == DONE) {
        scene_done(scene);
    } else if (choice.id == OLDER) {
        self->shown = (self->shown + 1) % self->kept_count;
        saves_kept_file(self->saves, self->shown, &self->kept);
    } else {
        scene_report(scene, reports[choice.id], self->shown);
    }
}

Scene *files_scene(Frontend *frontend, const Saves *saves)
{
    static const SceneType type = {.name = "files", .draw = draw, .choose = choose};
    Files *self = scene_new(frontend, &type, sizeof *self);
    self->saves = saves;
    while (saves_kept_file(saves, self->kept_count, &self->kept)) {
        self->kept_count++;
    }
    saves_kept_file(saves, 0, &self->kept);
    self->scene.ui.focus = EXPORT;
    return &self->scene;
}
