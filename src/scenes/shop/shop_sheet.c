#include "shop_sheet.h"

#include "shop_card.h"
#include "shop_facts.h"
#include "shop_preview.h"
#include "shop_skit.h"

/* From the panel's top left corner. */
#define PANEL ((Box){0, 0, 320, 196})
#define RIBBON_POINT ((Vec){160, 4})
#define ICON_POINT ((Vec){50, 56})
#define NOTE_BOX ((Box){90, 24, 214, 68})
#define FACTS_BOX ((Box){15, 96, 290, 38})
#define BUTTONS_BOX ((Box){15, 139, 290, 42})

#define BACK_WIDTH 72.0f
#define GAP 4.0f
#define ENTRANCE_SECONDS 0.2f
#define ENTRANCE_RISE 14.0f
#define POP_SECONDS 0.3f

/* The till stays shut until it has been left alone this long, so that a run of presses, however
 * long, buys at most once. Several shells are bought with one press of Fill. */
#define QUIET_AFTER_OPENING 0.3f
#define QUIET_AFTER_SALE 0.9f

enum { BACK, BUY, FILL };

typedef struct Sheet {
    Scene scene;
    Stall *stall;
    const Item *item;
    Preview preview;
    Particles sparkles;
    bool taken;       /* something has been bought or equipped here */
    bool paid;        /* the same, but for money */
    float pressed_at; /* on the scene's age, as is the next */
    float taken_at;
} Sheet;

typedef struct Order {
    int count, cost;
} Order;

static bool till_is_shut(const Sheet *self)
{
    return self->scene.age - self->pressed_at <
           (self->paid ? QUIET_AFTER_SALE : QUIET_AFTER_OPENING);
}

/* As many as there is room and money for. */
static Order fill_order(const Sheet *self)
{
    const Stall *stall = self->stall;
    Wallet trial = *stall->wallet;
    int count = 0;
    while (item_is_used_up(self->item) &&
           shop_take(self->item, &trial, &stall->rulebook->tuning, stall->night)) {
        count++;
    }
    return (Order){count, stall->wallet->money - trial.money};
}

static void draw_icon(Sheet *self)
{
    Scene *scene = &self->scene;
    bool calm = frontend_is_calm(scene->frontend);
    float pop = self->taken && !calm ? ease_hump((scene->age - self->taken_at) / POP_SECONDS) : 0;
    float bob = calm ? 0 : 1.5f * wave(self->stall->now / 2);
    draw_art_centred(scene->canvas, "effects/burst", ICON_POINT,
                     (Look){.size = 0.65f, .fade = 0.4f});
    draw_art_centred(scene->canvas, art_name("icons/%s", self->item->id).text,
                     (Vec){ICON_POINT.x, ICON_POINT.y + bob},
                     (Look){.size = 1.35f, .zoom = zoomed(1 + 0.3f * pop)});
}

static void draw_facts(const Sheet *self)
{
    Canvas *canvas = self->scene.canvas;
    Facts facts = facts_about(self->stall, self->item);
    Box cell = FACTS_BOX;
    cell.w = (FACTS_BOX.w + GAP) / (float)facts.count - GAP;
    for (int i = 0; i < facts.count; i++) {
        widget_strip(canvas, cell);
        draw_text(canvas, facts.items[i].label, (Box){cell.x + 3, cell.y + 3, cell.w - 6, 14},
                  text_plain(11, COLOUR_LILAC));
        draw_text(canvas, facts.items[i].value.text, (Box){cell.x + 3, cell.y + 17, cell.w - 6, 18},
                  text_plain(15, facts.items[i].promised ? COLOUR_GREEN : COLOUR_GOLD));
        cell.x += cell.w + GAP;
    }
}

static Phrase buy_label(const Sheet *self, Offer offer)
{
    const Frontend *frontend = self->scene.frontend;
    int price = shop_price(self->item, self->stall->wallet);
    switch (offer) {
    case OFFER_FOR_SALE:
        return say_number(frontend, "shop.buy", price);
    case OFFER_TOO_EXPENSIVE:
        return say_count(frontend, "shop.short", price - self->stall->wallet->money);
    case OFFER_LOCKED:
        return say_number(frontend, "shop.locked", self->item->night);
    case OFFER_OWNED:
        return phrase_of(say(frontend, "shop.equip"));
    default:
        return card_status(self->stall, self->item);
    }
}

static bool can_take(Offer offer)
{
    return offer == OFFER_FOR_SALE || offer == OFFER_OWNED;
}

/* Controls are not shifted with the canvas, so these take their real place. */
static void draw_buttons(Sheet *self, Box row)
{
    Ui *ui = &self->scene.ui;
    const Frontend *frontend = self->scene.frontend;
    Offer offer = stall_offer(self->stall, self->item);
    Order fill = fill_order(self);
    Box buy = {row.x + BACK_WIDTH + GAP, row.y, row.w - BACK_WIDTH - GAP, row.h};
    widget_button(ui, BACK, (Box){row.x, row.y, BACK_WIDTH, row.h}, say(frontend, "common.back"),
                  BUTTON_PLAIN);
    if (self->paid && till_is_shut(self)) {
        widget_button(ui, BUY, buy, say(frontend, "shop.sold"), BUTTON_DISABLED);
        return;
    }
    if (fill.count > 1) {
        buy.w = (buy.w - GAP) / 2;
        Phrase label = say_numbers(frontend, "shop.fill", fill.count, fill.cost);
        widget_button(ui, FILL, box_moved(buy, buy.w + GAP, 0), label.text, BUTTON_PLAIN);
    }
    widget_button(ui, BUY, buy, buy_label(self, offer).text,
                  can_take(offer) ? BUTTON_PRIMARY : BUTTON_DISABLED);
}

static float panel_top(const Sheet *self)
{
    return preview_top(self->item) - PANEL.h;
}

static void draw(Scene *scene)
{
    Sheet *self = (Sheet *)scene;
    Frontend *frontend = scene->frontend;
    Canvas *canvas = scene->canvas;
    const char *id = self->item->id;
    float risen = frontend_is_calm(frontend) ? 1 : ease_pop(scene->age / ENTRANCE_SECONDS);
    float top = panel_top(self) - ENTRANCE_RISE * (1 - risen);
    preview_draw(&self->preview);
    draw_clip(canvas, (Box){0, 0, SCREEN_WIDTH, preview_top(self->item)});
    stall_draw(self->stall, skit_uses_board(self->item));
    draw_clip(canvas, SCREEN_BOX);

    draw_shift(canvas, (Vec){0, top});
    widget_panel(canvas, PANEL);
    widget_ribbon(canvas, RIBBON_POINT, text_of(frontend->texts, "shop.%s", id), (Look){0});
    draw_icon(self);
    draw_text(canvas, text_of(frontend->texts, "shop.%s_note", id), NOTE_BOX,
              text_aligned(text_wrapped(text_plain(13, COLOUR_CREAM)), ALIGN_LEFT));
    draw_facts(self);
    draw_shift(canvas, (Vec){0, 0});
    draw_buttons(self, box_moved(BUTTONS_BOX, 0, top));
    particles_draw(&self->sparkles, frontend);
    stall_draw_money(self->stall);
}

static void take(Sheet *self, int count)
{
    Scene *scene = &self->scene;
    self->paid = stall_offer(self->stall, self->item) == OFFER_FOR_SALE;
    self->taken = true;
    self->taken_at = scene->age;
    scene->ui.focus = BUY;
    stall_sell(self->stall, self->item, count);
    scene_report(&self->scene, SHOP_SOLD, 0);
    Particle sparkle = {.art = {"effects/sparkle"},
                        .motion = MOTION_DRIFT,
                        .at = {ICON_POINT.x, ICON_POINT.y + panel_top(self)},
                        .life = 0.7f};
    particles_burst(&self->sparkles, scene->frontend, sparkle, 12, 150);
}

static void press_till(Sheet *self, int count)
{
    static const char *const refusals[] = {[OFFER_TOO_EXPENSIVE] = "broke",
                                           [OFFER_LOCKED] = "not_yet",
                                           [OFFER_FULL] = "enough",
                                           [OFFER_EQUIPPED] = "enough"};
    Offer offer = stall_offer(self->stall, self->item);
    bool shut = till_is_shut(self);
    if (shut || can_take(offer)) {
        self->pressed_at = self->scene.age;
    }
    if (shut) {
        return;
    }
    if (can_take(offer)) {
        take(self, count);
    } else {
        stall_say(self->stall, refusals[offer]);
    }
}

static void choose(Scene *scene, Choice choice)
{
    Sheet *self = (Sheet *)scene;
    if (choice.type == CHOICE_BACK) {
        sound_play(&scene->frontend->speaker, SOUND_BACK);
        scene_done(scene);
    } else if (choice.type == CHOICE_CONTROL && choice.id == BACK) {
        scene_done(scene);
    } else if (choice.type == CHOICE_CONTROL) {
        press_till(self, choice.id == FILL ? fill_order(self).count : 1);
    }
}

static bool input(Scene *scene, const InputEvent *event)
{
    (void)event;
    stall_touch(((Sheet *)scene)->stall);
    return false;
}

static void enter(Scene *scene)
{
    Sheet *self = (Sheet *)scene;
    Offer offer = stall_offer(self->stall, self->item);
    scene->ui.focus = can_take(offer) ? BUY : BACK;
    if (offer == OFFER_TOO_EXPENSIVE || offer == OFFER_LOCKED) {
        stall_say(self->stall, offer == OFFER_LOCKED ? "not_yet" : "broke");
    } else {
        stall_say(self->stall, offer == OFFER_FOR_SALE ? "pitch" : "enough");
    }
}

static void update(Scene *scene, float seconds)
{
    Sheet *self = (Sheet *)scene;
    stall_update(self->stall, seconds);
    particles_update(&self->sparkles, seconds);
    preview_update(&self->preview, seconds);
}

static void close_sheet(Scene *scene)
{
    preview_close(&((Sheet *)scene)->preview);
}

Scene *shop_sheet_scene(Stall *stall, const Item *item)
{
    static const SceneType type = {.name = "shop_sheet",
                                   .enter = enter,
                                   .update = update,
                                   .draw = draw,
                                   .input = input,
                                   .choose = choose,
                                   .close = close_sheet};
    Sheet *self = scene_new(stall->frontend, &type, sizeof *self);
    self->scene.toast_top = TOAST_AT_FOOT;
    self->stall = stall;
    self->item = item;
    preview_open(&self->preview, stall, item);
    return &self->scene;
}
