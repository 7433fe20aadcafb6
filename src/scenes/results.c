/* After a game: its receipt, and where to go next. */
#include "flow.h"
#include "name_text.h"
#include "platform/host.h"
#include "receipt.h"

#define FINISHED (RECEIPT_COUNTED + RECEIPT_STAR_GAP * (MAX_STARS + 1))
#define BUTTONS ((Box){18, 420, 284, 44})
#define WATCH_POINT ((Vec){295, 366})
#define BUTTON_GAP 6.0f

enum { FOOT = MAX_ANSWERS, LEAVE, WATCH };

typedef struct Results {
    Scene scene;
    Result result;
    Answer answers[MAX_ANSWERS]; /* the last is the primary one */
    int count;
    Next *back;
    bool copied;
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

static void plan_story(Results *self)
{
    const Result *result = &self->result;
    bool last = result->stage == self->scene.app->rulebook.night_count;
    self->back = flow_map;
    if (result->outcome != OUTCOME_WON) {
        offer(self, "results.menu", flow_title);
        offer(self, "common.shop", shop_then_retry);
        offer(self, "results.retry", flow_retry);
    } else if (last) {
        offer(self, "results.the_end", flow_next_night);
        self->back = flow_next_night; /* there is no way round the closing */
    } else {
        offer(self, "common.shop", shop_then_next_night);
        offer(self, "results.next", flow_next_night);
    }
}

static void plan_answers(Results *self)
{
    const Result *result = &self->result;
    if (result->earned && result->mode == MODE_STORY) {
        plan_story(self);
    } else if (result->earned && result->mode == MODE_PUZZLE) {
        self->back = flow_cold_storage;
        offer(self, "results.puzzles", flow_cold_storage);
        offer(self, "results.retry", flow_retry);
        offer(self, "results.next_puzzle", flow_next_puzzle);
    } else {
        self->back = result->earned && result->mode != MODE_ARCADE ? flow_specials : flow_title;
        offer(self, "results.menu", self->back);
        if (result->earned && result->mode == MODE_ARCADE) {
            offer(self, "common.shop", shop_then_title);
        }
        offer(self, "results.retry", flow_retry);
    }
}

static bool passes(const Scene *scene, float seconds, float moment)
{
    return scene->age - seconds <= moment && scene->age > moment;
}

static void update(Scene *scene, float seconds)
{
    const Result *result = &((Results *)scene)->result;
    Speaker *speaker = &scene->frontend->speaker;
    if (passes(scene, seconds, 0)) {
        sound_play(speaker, SOUND_PRINT);
    }
    if (scene->age > RECEIPT_PRINTED && scene->age < RECEIPT_COUNTED) {
        sound_play(speaker, SOUND_TICK);
    }
    for (int star = 0; star < receipt_stars(result); star++) {
        if (passes(scene, seconds, RECEIPT_COUNTED + RECEIPT_STAR_GAP * (float)star)) {
            sound_play_step(speaker, SOUND_STAR, star + 1);
        }
    }
    if (result->rank == 0 && result->mode != MODE_STORY &&
        passes(scene, seconds, RECEIPT_COUNTED)) {
        sound_play(speaker, SOUND_RECORD);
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

static void draw_signature(Results *self)
{
    Scene *scene = &self->scene;
    const char *name = scene->app->profile.tables[self->result.mode].scores[self->result.rank].name;
    Phrase words = phrase_fill(
        say(scene->frontend, name[0] != '\0' ? "results.ranked" : "results.sign"),
        phrase_number(self->result.rank + 1).text, name_shown(scene->frontend, name).text);
    draw_foot(scene, "ui/trophy#gold", words.text);
}

static void copy_result(Results *self)
{
    const Frontend *frontend = self->scene.frontend;
    const Result *result = &self->result;
    Phrase figures =
        phrase_fill(say(frontend, "results.share_figures"), phrase_number(result->tally.score).text,
                    phrase_time(result->ticks).text);
    if (result->speed < 100) {
        figures = phrase_fill(say(frontend, "scores.slowed"), figures.text,
                              phrase_number(result->speed).text);
    }
    self->copied = host_copy(
        phrase_fill(say(frontend, "results.share"), phrase_date(result->stage).text, figures.text)
            .text);
    if (!self->copied) {
        app_toast(self->scene.app, say(frontend, "results.copy_failed"));
    }
}

static void draw(Scene *scene)
{
    Results *self = (Results *)scene;
    title_draw_backdrop(scene->canvas);
    draw_fill(scene->canvas, SCREEN_BOX, COLOUR_SHADE);
    frontend_progress(scene->frontend, scene->age, 0, FINISHED);
    receipt_draw(scene->frontend, &self->result, scene->age);
    if (self->result.rank >= 0 && scene->age > RECEIPT_PRINTED) {
        draw_signature(self);
    } else if (self->result.mode == MODE_DAILY && scene->age > RECEIPT_PRINTED) {
        draw_foot(scene, "ui/button_copy",
                  say(scene->frontend, self->copied ? "results.copied" : "results.copy"));
    }
    /* The primary button is half as wide again as the others. */
    float share = (BUTTONS.w - BUTTON_GAP * (float)(self->count - 1)) / ((float)self->count + 0.5f);
    for (int i = 0; i < self->count; i++) {
        bool primary = i == self->count - 1;
        Box box = {BUTTONS.x + (share + BUTTON_GAP) * (float)i, BUTTONS.y,
                   share * (primary ? 1.5f : 1), BUTTONS.h};
        widget_button(&scene->ui, i, box, say(scene->frontend, self->answers[i].key),
                      primary ? BUTTON_PRIMARY : BUTTON_PLAIN);
    }
    if (self->back == flow_map) {
        widget_shortcut(&scene->ui, LEAVE, (Vec){22, 24}, "ui/button_back", (Look){0});
    }
    if (self->result.ticks > 0) {
        widget_captioned(&scene->ui, (Control){.id = WATCH}, WATCH_POINT, "ui/button_play",
                         say(scene->frontend, "specials.watch"));
    }
}

static void choose(Scene *scene, Choice choice)
{
    Results *self = (Results *)scene;
    App *app = scene->app;
    if (choice.type == CHOICE_PAGE) {
        return;
    }
    if (choice.type == CHOICE_BACK || choice.id == LEAVE) {
        self->back(app);
    } else if (choice.id == WATCH) {
        flow_watch(app, LAST_GAME);
    } else if (choice.id == FOOT && self->result.mode == MODE_DAILY) {
        copy_result(self);
    } else if (choice.id == FOOT) {
        app_push(app, name_scene(app, self->result.mode, self->result.rank));
    } else {
        self->answers[choice.id].then(app);
    }
}

Scene *results_scene(App *app, const Result *result)
{
    static const SceneType type = {.name = "results",
                                   .update = update,
                                   .draw = draw,
                                   .input = scene_is_settling,
                                   .choose = choose};
    Results *self = scene_new(app, &type, sizeof *self);
    self->result = *result;
    plan_answers(self);
    return &self->scene;
}
