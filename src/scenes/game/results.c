/* After a game: its receipt, and where to go next. */
#include "common/menu.h"
#include "common/name_text.h"
#include "modes/mode_screens.h"
#include "platform/host.h"

#define FINISHED (RECEIPT_COUNTED + RECEIPT_STAR_GAP * (MAX_STARS + 1))
#define BUTTONS ((Box){18, 420, 284, 44})
#define WATCH_POINT ((Vec){291, 366})
#define BOOK_POINT ((Vec){29, 366})
#define BUTTON_GAP 6.0f

enum { FOOT = MAX_ANSWERS, LEAVE, WATCH, BOOK };

typedef struct ResultsScene {
    Scene scene;
    GameResult result;
    const Score *entry;
    ReceiptButtons buttons;
    int count;
    bool copied;
    bool has_gifts; /* that are still to be shown */
} ResultsScene;

static const ModeScreens *screens_of(const ResultsScene *self)
{
    return mode_screens(self->result.kitchen.setup.mode);
}

static bool passes(const Scene *scene, float seconds, float moment)
{
    return scene->age - seconds <= moment && scene->age > moment;
}

static void open_gifts(ResultsScene *self)
{
    self->has_gifts = false;
    scene_report(&self->scene, RESULTS_GIFTS, 0);
}

static void update(Scene *scene, float seconds)
{
    const GameResult *result = &((ResultsScene *)scene)->result;
    Speaker *speaker = &scene->frontend->speaker;
    if (passes(scene, seconds, 0)) {
        sound_play(speaker, SOUND_PRINT);
    }
    if (scene->age > RECEIPT_PRINTED && scene->age < RECEIPT_COUNTED) {
        sound_play(speaker, SOUND_TICK);
    }
    for (int star = 0; star < result->payout.stars; star++) {
        if (passes(scene, seconds, RECEIPT_COUNTED + RECEIPT_STAR_GAP * (float)star)) {
            sound_play_step(speaker, SOUND_STAR, star + 1);
        }
    }
    if (result->rank == 0 && !screens_of((ResultsScene *)scene)->quiet_record &&
        passes(scene, seconds, RECEIPT_COUNTED)) {
        sound_play(speaker, SOUND_RECORD);
    }
    if (((ResultsScene *)scene)->has_gifts && scene->age >= FINISHED) {
        open_gifts((ResultsScene *)scene);
    }
}

static void draw_foot(Scene *scene, const char *icon, const char *words)
{
    const Box box = RECEIPT_FOOT;
    widget_strip(scene->canvas, box);
    if (ui_control(&scene->ui, (Control){.id = FOOT, .box = box}).lit) {
        widget_highlight(scene->canvas, box_inset(box, -1, -1));
    }
    draw_art_centred(scene->canvas, icon, (Vec){box.x + 12, box_centre(box).y},
                     (Look){.size = 0.65f});
    draw_text(scene->canvas, words, (Box){box.x + 23, box.y, box.w - 27, box.h},
              text_plain(13, COLOUR_GOLD));
}

static void draw_signature(ResultsScene *self)
{
    Scene *scene = &self->scene;
    const char *name = self->entry->name;
    Phrase words =
        phrase_fill(say(scene->frontend, name[0] != '\0' ? "results.ranked" : "results.sign"),
                    say_figure(scene->frontend, self->result.rank + 1).text,
                    name_shown(scene->frontend, name).text);
    draw_foot(scene, "ui/trophy#gold", words.text);
}

static void copy_result(ResultsScene *self)
{
    const Frontend *frontend = self->scene.frontend;
    self->copied = host_copy(screens_of(self)->share(frontend, &self->result).text);
    if (!self->copied) {
        self->scene.out.toast = phrase_of(say(frontend, "results.copy_failed"));
    }
}

static void draw(Scene *scene)
{
    ResultsScene *self = (ResultsScene *)scene;
    menu_draw_backdrop(scene->canvas);
    draw_fill(scene->canvas, SCREEN_BOX, COLOUR_SHADE);
    frontend_progress(scene->frontend, scene->age, 0, FINISHED);
    receipt_draw(scene->frontend, &self->result, scene->age);
    if (self->entry != NULL && scene->age > RECEIPT_PRINTED) {
        draw_signature(self);
    } else if (screens_of(self)->share != NULL && scene->age > RECEIPT_PRINTED) {
        draw_foot(scene, "ui/button_copy",
                  say(scene->frontend, self->copied ? "results.copied" : "results.copy"));
    }
    /* The primary button is half as wide again as the others. */
    float share = (BUTTONS.w - BUTTON_GAP * (float)(self->count - 1)) / ((float)self->count + 0.5f);
    for (int i = 0; i < self->count; i++) {
        bool primary = i == self->count - 1;
        Box box = {BUTTONS.x + (share + BUTTON_GAP) * (float)i, BUTTONS.y,
                   share * (primary ? 1.5f : 1), BUTTONS.h};
        widget_button(&scene->ui, i, box, say(scene->frontend, self->buttons.answers[i]),
                      primary ? BUTTON_PRIMARY : BUTTON_PLAIN);
    }
    if (self->buttons.back_arrow) {
        widget_shortcut(&scene->ui, LEAVE, (Vec){22, 24}, "ui/button_back", (Look){0});
    }
    if (self->result.kitchen.tick > 0) {
        widget_captioned(&scene->ui, (Control){.id = WATCH}, WATCH_POINT, "ui/button_play",
                         say(scene->frontend, "specials.watch"));
    }
    if (build_of(&self->result.kitchen).count > 0) {
        widget_captioned(&scene->ui, (Control){.id = BOOK}, BOOK_POINT, "ui/button_book",
                         say(scene->frontend, "shelf.book"));
    }
}

static void choose(Scene *scene, Choice choice)
{
    ResultsScene *self = (ResultsScene *)scene;
    if (choice.type == CHOICE_PAGE) {
        return;
    }
    if (scene->age < RECEIPT_PRINTED) { /* nobody answers a receipt that he hasn't seen */
        scene->age = RECEIPT_PRINTED;
    } else if (self->has_gifts) {
        open_gifts(self);
    } else if (choice.type == CHOICE_BACK || choice.id == LEAVE) {
        scene_done(scene);
    } else if (choice.id == WATCH) {
        scene_report(scene, RESULTS_WATCH, 0);
    } else if (choice.id == BOOK) {
        scene_report(scene, RESULTS_BOOK, 0);
    } else if (choice.id == FOOT && self->entry == NULL) {
        copy_result(self);
    } else if (choice.id == FOOT) {
        scene_report(scene, RESULTS_SIGN, 0);
    } else {
        scene_report(scene, RESULTS_ANSWER, choice.id);
    }
}

Scene *results_scene(Frontend *frontend, const GameResult *result, const Score *entry,
                     ReceiptButtons buttons)
{
    static const SceneType type = {
        .name = "results", .update = update, .draw = draw, .choose = choose};
    ResultsScene *self = scene_new(frontend, &type, sizeof *self);
    self->result = *result;
    self->entry = entry;
    self->has_gifts = result->payout.presents.count > 0;
    self->buttons = buttons;
    while (self->count < MAX_ANSWERS && buttons.answers[self->count] != NULL) {
        self->count++;
    }
    return &self->scene;
}
