/* A beaten boss hands over his gift, and the gadget that his night unlocks. */
#include "common/menu.h"
#include "scenes/story.h"
#include "view/acting.h"

#define PANEL ((Box){14, 74, 292, 346})
#define BOSS_FEET ((Vec){96, 226})
#define BOSS_SIZE 1.15f
#define PRIZE ((Vec){216, 168})
#define PRIZE_SIZE 1.7f
#define THROW_HEIGHT 46.0f
#define THROWN_AT 0.35f
#define LANDED_AT 0.85f
#define STILL_AT 12.0f /* so that the game can sleep */
#define SPARKLES 6
#define GIVER_LINE ((Box){30, 233, 260, 18})
#define PRIZE_LINE ((Box){30, 251, 260, 26})
#define MONEY_LINE ((Box){30, 276, 260, 16})
#define GADGET_CARD ((Box){30, 297, 260, 62})
#define GADGET_ICON ((Vec){58, 328})
#define GADGET_NAME ((Box){86, 301, 198, 18})
#define GADGET_NOTE ((Box){86, 318, 198, 38})
#define BUTTON ((Box){90, 364, 140, 42})

typedef struct Gifts {
    Scene scene;
    const Rulebook *rulebook;
    Presents presents;
    int shown;
} Gifts;

static const Present *present_of(const Gifts *self)
{
    return &self->presents.items[self->shown];
}

static const Night *night_of(const Gifts *self)
{
    return &self->rulebook->nights[present_of(self)->night - 1];
}

static const char *boss_of(const Gifts *self)
{
    return self->rulebook->tuning.zombies[night_of(self)->shift.boss].id;
}

static void draw_boss(const Gifts *self, float time)
{
    Puppet boss = puppet_zombie(cast_role(&self->scene.frontend->cast, boss_of(self)), 0);
    Pose pose = act_stand(time);
    pose.face = FACE_HAPPY;
    boss.look.size = BOSS_SIZE;
    puppet_draw_shadow(self->scene.canvas, &boss, BOSS_FEET);
    puppet_draw(self->scene.canvas, &boss, &pose, BOSS_FEET);
}

static void draw_shine(Canvas *canvas, float time)
{
    float grown = ease_pop(progress(time, LANDED_AT, LANDED_AT + THROWN_AT));
    draw_art_centred(canvas, "effects/burst", PRIZE, (Look){.zoom = zoomed(grown)});
    for (int i = 0; i < SPARKLES; i++) {
        float turn = ratio(i, SPARKLES);
        Vec at = vec_add(PRIZE, vec_turned((Vec){54 * grown, 0}, 360 * turn + 14 * time));
        draw_art_centred(canvas, "effects/sparkle", at,
                         (Look){.zoom = zoomed(1 + 0.4f * wave(time + turn))});
    }
}

/* He tosses it over. */
static void draw_prize(const Gifts *self, float time)
{
    Canvas *canvas = self->scene.canvas;
    bool is_money = present_of(self)->count == 0;
    float way = progress(time, THROWN_AT, LANDED_AT);
    Vec at = vec_mix((Vec){BOSS_FEET.x, PRIZE.y}, PRIZE, way);
    at.y -= THROW_HEIGHT * ease_hump(way);
    if (way == 1) {
        draw_shine(canvas, time);
    }
    if (way > 0) {
        draw_art_centred(
            canvas, is_money ? "ui/coin" : art_name("icons/%s", night_of(self)->gift.item).text, at,
            (Look){.size = is_money ? 2 * PRIZE_SIZE : PRIZE_SIZE, .zoom = zoomed(way)});
    }
}

static Phrase name_prize(const Gifts *self, const char *item_name)
{
    const Frontend *frontend = self->scene.frontend;
    const Present *present = present_of(self);
    const Item *item = shop_find(&self->rulebook->shop, night_of(self)->gift.item);
    if (present->count == 0) {
        return say_count(frontend, "gifts.money", present->money);
    }
    const char *key = item_is_choice(item)    ? "gifts.choice"
                      : item_is_used_up(item) ? "gifts.several"
                                              : "gifts.levels";
    return phrase_fill(say(frontend, key), item_name, say_figure(frontend, present->count).text);
}

static void draw_words(const Gifts *self)
{
    const Frontend *frontend = self->scene.frontend;
    const Present *present = present_of(self);
    const char *item = text_of(frontend->texts, "shop.%s", night_of(self)->gift.item);
    Phrase giver = phrase_fill(say(frontend, "gifts.giver"),
                               text_of(frontend->texts, "zombies.%s", boss_of(self)), NULL);
    draw_text(frontend->canvas, giver.text, GIVER_LINE, text_plain(14, COLOUR_CREAM));
    draw_text(frontend->canvas, name_prize(self, item).text, PRIZE_LINE,
              text_outlined(21, COLOUR_GOLD));
    if (present->money > 0) {
        Phrase why = present->count > 0 ? say_count(frontend, "gifts.and_money", present->money)
                                        : phrase_of(say(frontend, "gifts.instead"));
        draw_text(frontend->canvas, why.text, MONEY_LINE, text_plain(12, COLOUR_LILAC));
    }
}

static void draw_gadget(const Frontend *frontend, const char *id)
{
    Canvas *canvas = frontend->canvas;
    Phrase name = phrase_fill(say(frontend, "gifts.gadget"),
                              text_of(frontend->texts, "gadgets.%s", id), NULL);
    menu_draw_plate(canvas, GADGET_CARD, "paper");
    draw_art_centred(canvas, art_name("gadgets/%s", id).text, GADGET_ICON, (Look){0});
    draw_text(canvas, name.text, GADGET_NAME,
              text_aligned(text_plain(14, COLOUR_DEEP_RED), ALIGN_LEFT));
    draw_text(canvas, text_of(frontend->texts, "gadgets.%s_note", id), GADGET_NOTE,
              text_wrapped(text_aligned(text_plain(12, COLOUR_INK), ALIGN_LEFT)));
}

static void draw(Scene *scene)
{
    const Gifts *self = (const Gifts *)scene;
    Frontend *frontend = scene->frontend;
    float time = frontend_is_calm(frontend) ? STILL_AT : fminf(scene->age, STILL_AT);
    frontend_progress(frontend, scene->age, 0, frontend_is_calm(frontend) ? LANDED_AT : STILL_AT);
    widget_sheet(frontend, PANEL, say(frontend, "gifts.heading"), scene->age);
    draw_boss(self, time);
    draw_prize(self, time);
    draw_words(self);
    for (int i = 0; i < self->rulebook->gadget_count; i++) {
        if (self->rulebook->gadgets[i].night == present_of(self)->night) {
            draw_gadget(frontend, self->rulebook->gadgets[i].gadget.id);
            break;
        }
    }
    widget_button(&scene->ui, 0, BUTTON, say(frontend, "gifts.thanks"), BUTTON_PRIMARY);
}

static void update(Scene *scene, float seconds)
{
    if (scene->age - seconds < LANDED_AT && scene->age >= LANDED_AT) {
        sound_play(&scene->frontend->speaker, SOUND_FEAST);
    }
}

static void choose(Scene *scene, Choice choice)
{
    Gifts *self = (Gifts *)scene;
    if (choice.type == CHOICE_PAGE) {
        return;
    }
    if (self->shown + 1 < self->presents.count) {
        self->shown++;
        scene->age = 0;
        scene->out.renewed = true;
    } else {
        scene_done(scene);
    }
}

Scene *gifts_scene(Frontend *frontend, const Rulebook *rulebook, const Presents *presents)
{
    static const SceneType type = {
        .name = "gifts", .see_through = true, .update = update, .draw = draw, .choose = choose};
    Gifts *self = scene_new(frontend, &type, sizeof *self);
    self->scene.toast_top = TOAST_AT_FOOT;
    self->rulebook = rulebook;
    self->presents = *presents;
    return &self->scene;
}
