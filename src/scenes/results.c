/* After a game: its receipt, and where to go next. */
#include "flow.h"
#include "name_text.h"
#include "receipt.h"

#define FINISHED (RECEIPT_COUNTED + RECEIPT_STAR_GAP * (MAX_STARS + 1))
#define BUTTONS ((Box){18, 420, 284, 44})
#define BUTTON_GAP 6.0f
#define SETTLING_SECONDS 0.4f /* a click meant for the board must not land on a button */

enum { SIGN = MAX_ANSWERS, LEAVE };

typedef struct Results {
    Scene scene;
    Result result;
    Answer answers[MAX_ANSWERS]; /* the last is the primary one */
    int count;
} Results;

static void shop_then_next_night(App *app)
{
    app_go(app, shop_scene(app, MODE_STORY, flow_next_night));
}

static void shop_then_retry(App *app)
{
    app_go(app, shop_scene(app, MODE_STORY, flow_retry));
}

static void shop_then_title(App *app)
{
    app_go(app, shop_scene(app, MODE_ARCADE, flow_title));
}

static void offer(Results *self, const char *key, Next *then)
{
    self->answers[self->count++] = (Answer){key, then};
}

static void plan_answers(Results *self)
{
    const App *app = self->scene.app;
    const Result *result = &self->result;
    bool story = result->mode == MODE_STORY;
    if (result->earned && story && result->outcome == OUTCOME_WON) {
        bool last = result->stage == app->rulebook.night_count;
        if (!last) {
            offer(self, "common.shop", shop_then_next_night);
        }
        offer(self, last ? "results.the_end" : "results.next", flow_next_night);
        return;
    }
    offer(self, "results.menu", flow_title);
    if (result->earned) {
        offer(self, "common.shop", story ? shop_then_retry : shop_then_title);
    }
    if (app->game == NULL || app->game->player != PLAYER_REPLAY) {
        offer(self, "results.retry", flow_retry);
    }
}

static bool has_map(const Results *self)
{
    return self->result.earned && self->result.mode == MODE_STORY;
}

static bool passes(const Scene *scene, float seconds, float moment)
{
    return scene->age - seconds <= moment && scene->age > moment;
}

static void update(Scene *scene, float seconds)
{
    const Result *result = &((Results *)scene)->result;
    Speaker *speaker = &scene->stage->speaker;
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
    if (result->rank == 0 && result->outcome != OUTCOME_WON &&
        passes(scene, seconds, RECEIPT_COUNTED)) {
        sound_play(speaker, SOUND_RECORD);
    }
}

static void draw_signature(Results *self)
{
    Scene *scene = &self->scene;
    const Box box = RECEIPT_FOOT;
    const char *name = scene->app->profile.tables[self->result.mode].scores[self->result.rank].name;
    Phrase words =
        phrase_fill(say(scene->stage, name[0] != '\0' ? "results.ranked" : "results.sign"),
                    phrase_number(self->result.rank + 1).text, name_shown(scene->stage, name).text);
    widget_strip(scene->canvas, box);
    if (ui_control(&scene->ui, (Control){.id = SIGN, .box = box}).lit) {
        widget_highlight(scene->canvas, box_inset(box, -1, -1));
    }
    draw_art_centred(scene->canvas, "ui/trophy#gold", (Vec){box.x + 12, box_centre(box).y},
                     (Look){.size = 0.65f});
    draw_text(scene->canvas, words.text, (Box){box.x + 23, box.y, box.w - 27, box.h},
              text_plain(13, COLOUR_GOLD));
}

static void draw(Scene *scene)
{
    Results *self = (Results *)scene;
    title_draw_backdrop(scene->canvas);
    draw_fill(scene->canvas, SCREEN_BOX, COLOUR_SHADE);
    stage_progress(scene->stage, scene->age, 0, FINISHED);
    receipt_draw(scene->stage, &self->result, scene->age);
    if (self->result.rank >= 0 && scene->age > RECEIPT_PRINTED) {
        draw_signature(self);
    }
    /* The primary button is half as wide again as the others. */
    float share = (BUTTONS.w - BUTTON_GAP * (float)(self->count - 1)) / ((float)self->count + 0.5f);
    for (int i = 0; i < self->count; i++) {
        bool primary = i == self->count - 1;
        Box box = {BUTTONS.x + (share + BUTTON_GAP) * (float)i, BUTTONS.y,
                   share * (primary ? 1.5f : 1), BUTTONS.h};
        widget_button(&scene->ui, i, box, say(scene->stage, self->answers[i].key),
                      primary ? BUTTON_PRIMARY : BUTTON_PLAIN);
    }
    if (has_map(self)) {
        widget_shortcut(&scene->ui, LEAVE, (Vec){22, 24}, "ui/button_back", (Look){0});
    }
}

static bool input(Scene *scene, const InputEvent *event)
{
    return scene->age < SETTLING_SECONDS && event->type != INPUT_POINTER_MOVE;
}

static void choose(Scene *scene, Choice choice)
{
    Results *self = (Results *)scene;
    App *app = scene->app;
    if (choice.type == CHOICE_PAGE) {
        return;
    }
    if (choice.type == CHOICE_BACK || choice.id == LEAVE) {
        (has_map(self) ? flow_map : flow_title)(app);
    } else if (choice.id == SIGN) {
        app_push(app, name_scene(app, self->result.mode, self->result.rank));
    } else {
        self->answers[choice.id].then(app);
    }
}

Scene *results_scene(App *app, const Result *result)
{
    static const SceneType type = {
        .name = "results", .update = update, .draw = draw, .input = input, .choose = choose};
    Results *self = scene_new(app, &type, sizeof *self);
    self->result = *result;
    plan_answers(self);
    return &self->scene;
}
