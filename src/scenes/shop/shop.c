/* The shop: four shelves of cards under the raccoon's counter. */
#include "shop_card.h"
#include "shop_sheet.h"

#define TOAST_TOP 116.0f /* on the counter */
#define WALLET_CORNER ((Vec){186, 5})
#define EXIT_POINT ((Vec){301, 18})
#define SIGN_BOX ((Box){190, 5, 112, 26}) /* displaces the wallet */
#define SIGN_ROOM 100.0f
#define FIRST_TAB ((Box){6, 158, 76, 30})
#define TAB_PITCH 77.3f
#define TAB_BAR ((Box){0, 186, 320, 6})
#define FIRST_CARD ((Vec){10, 197})
#define CARD_PITCH ((Vec){102, 94})
#define BARE_PLACE ((Look){.tint = 0x302040ffU, .fade = 0.45f})
#define DEAL_SECONDS 0.2f
#define DEAL_GAP 0.02f
#define DEAL_DROP 14.0f
#define LIFT_SECONDS 0.1f

enum { COLUMNS = 3 };

/* A card's id is its place on the shelf. */
enum { FIRST_TAB_ID = SHELF_CAPACITY, EXIT = FIRST_TAB_ID + SHELF_COUNT, SIGN };

typedef struct ShopScene {
    Scene scene;
    Stall stall;
    Phrase sign; /* may be empty */
    Shelf shelf;
    const Item *items[SHELF_CAPACITY];
    int count;
    int to_come;            /* items that have no card yet */
    float dealt_at, lit_at; /* on the scene's age */
    int lit;                /* the id in focus since lit_at */
} ShopScene;

static bool can_afford_anything(const Stall *stall)
{
    const Shop *shop = &stall->rulebook->shop;
    for (int i = 0; i < shop->count; i++) {
        if (stall_offer(stall, &shop->items[i]) == OFFER_FOR_SALE) {
            return true;
        }
    }
    return false;
}

/* Puts it behind everything that is in stock as soon as it is. */
static void shelve(ShopScene *self, const Item *item)
{
    int place = self->count++;
    for (; place > 0 && self->items[place - 1]->night > item->night; place--) {
        self->items[place] = self->items[place - 1];
    }
    self->items[place] = item;
}

/* Of what is still locked, only the next to arrive keeps its card. */
static void hold_back_later_stock(ShopScene *self)
{
    int shown = 0;
    int locked = 0;
    for (int i = 0; i < self->count; i++) {
        if (stall_offer(&self->stall, self->items[i]) != OFFER_LOCKED || locked++ == 0) {
            self->items[shown++] = self->items[i];
        }
    }
    self->to_come = self->count - shown;
    self->count = shown;
}

static void show_shelf(ShopScene *self, Shelf shelf)
{
    const Shop *shop = &self->stall.rulebook->shop;
    self->shelf = shelf;
    self->dealt_at = self->scene.age;
    self->count = 0;
    for (int i = 0; i < shop->count && self->count < SHELF_CAPACITY; i++) {
        if (shop->items[i].shelf == shelf) {
            shelve(self, &shop->items[i]);
        }
    }
    hold_back_later_stock(self);
}

static Box box_of(int place)
{
    int row = place / COLUMNS;
    return (Box){FIRST_CARD.x + CARD_PITCH.x * (float)(place % COLUMNS),
                 FIRST_CARD.y + CARD_PITCH.y * (float)row, CARD_WIDTH, CARD_HEIGHT};
}

static void draw_card(ShopScene *self, int place)
{
    Scene *scene = &self->scene;
    Box box = box_of(place);
    ControlState state =
        ui_control(&scene->ui, (Control){.id = place, .box = box, .first_choice = place == 0});
    float lit = 0;
    if (!frontend_is_calm(scene->frontend)) {
        float due = self->dealt_at + DEAL_GAP * (float)place;
        box.y += DEAL_DROP * (1 - ease_pop(progress(scene->age, due, due + DEAL_SECONDS)));
        lit = state.lit ? ease_out((scene->age - self->lit_at) / LIFT_SECONDS) : 0;
    }
    card_draw(&self->stall, self->items[place], box_corner(box), state, lit);
}

static void draw_bare_places(const ShopScene *self)
{
    const Frontend *frontend = self->scene.frontend;
    for (int place = self->count; place < SHELF_CAPACITY; place++) {
        draw_art_as(frontend->canvas, "ui/card#locked", box_corner(box_of(place)), BARE_PLACE);
    }
    if (self->to_come > 0) {
        draw_text(frontend->canvas, say_count(frontend, "shop.to_come", self->to_come).text,
                  box_inset(box_of(self->count), 10, 10),
                  text_wrapped(text_plain(13, COLOUR_LILAC)));
    }
}

/* An exit with a sign leads on to a night, and so it doesn't look like a way to cancel. */
static void draw_exit(ShopScene *self)
{
    Scene *scene = &self->scene;
    bool leads_on = self->sign.text[0] != '\0';
    if (leads_on) {
        ControlState state =
            ui_control(&scene->ui, (Control){.id = SIGN, .box = SIGN_BOX, .pointer_only = true});
        draw_art_sliced(scene->canvas, "ui/wallet", SIGN_BOX, (Insets){13, 0, 13, 0});
        draw_text(scene->canvas, self->sign.text, box_moved(box_inset(SIGN_BOX, 13, 0), -5, 0),
                  text_plain(12, state.lit ? COLOUR_GOLD : COLOUR_CREAM));
    }
    widget_icon(&scene->ui, EXIT, EXIT_POINT, leads_on ? "ui/button_play" : "ui/button_exit",
                (Look){0});
}

/* Whether the wallet would stretch to anything on a shelf. */
static bool has_a_bargain(const ShopScene *self, Shelf shelf)
{
    const Shop *shop = &self->stall.rulebook->shop;
    for (const Item *item = shop->items; item < shop->items + shop->count; item++) {
        if (item->shelf == shelf && stall_offer(&self->stall, item) == OFFER_FOR_SALE) {
            return true;
        }
    }
    return false;
}

static void draw(Scene *scene)
{
    ShopScene *self = (ShopScene *)scene;
    stall_draw(&self->stall, false);
    stall_draw_caption(&self->stall);
    for (int shelf = 0; shelf < SHELF_COUNT; shelf++) {
        widget_tab(&scene->ui, FIRST_TAB_ID + shelf,
                   box_moved(FIRST_TAB, TAB_PITCH * (float)shelf, 0),
                   text_of(scene->frontend->texts, "shop.%s", SHELF_NAMES[shelf]),
                   shelf == (int)self->shelf);
        if (shelf != (int)self->shelf && has_a_bargain(self, (Shelf)shelf)) {
            Vec corner = {FIRST_TAB.x + TAB_PITCH * (float)shelf + FIRST_TAB.w - 7,
                          FIRST_TAB.y + 4};
            draw_art_centred(scene->canvas, "effects/coin", corner, (Look){.size = 0.85f});
        }
    }
    draw_art_sliced(scene->canvas, "ui/tab_bar", TAB_BAR, (Insets){2, 0, 2, 0});
    draw_bare_places(self);
    for (int place = 0; place < self->count; place++) {
        draw_card(self, place);
    }
    draw_exit(self);
    stall_draw_money(&self->stall);
}

static void turn_to(ShopScene *self, int shelf)
{
    show_shelf(self, (Shelf)shelf);
    stall_say(&self->stall, SHELF_NAMES[shelf]);
}

static void choose(Scene *scene, Choice choice)
{
    ShopScene *self = (ShopScene *)scene;
    if (choice.type == CHOICE_PAGE) {
        sound_play(&scene->frontend->speaker, SOUND_PAGE);
        turn_to(self, ((int)self->shelf + choice.value + SHELF_COUNT) % SHELF_COUNT);
        scene->ui.focus = 0;
    } else if (choice.type == CHOICE_BACK) {
        sound_play(&scene->frontend->speaker, SOUND_BACK);
        scene_done(scene);
    } else if (choice.id >= EXIT) {
        scene_done(scene);
    } else if (choice.id >= FIRST_TAB_ID) {
        turn_to(self, choice.id - FIRST_TAB_ID);
    } else if (choice.id < self->count) {
        scene->out.part = shop_sheet_scene(&self->stall, self->items[choice.id]);
    }
}

static bool input(Scene *scene, const InputEvent *event)
{
    (void)event;
    stall_touch(&((ShopScene *)scene)->stall);
    return false;
}

static void update(Scene *scene, float seconds)
{
    ShopScene *self = (ShopScene *)scene;
    stall_update(&self->stall, seconds);
    if (self->lit != scene->ui.focus) {
        self->lit = scene->ui.focus;
        self->lit_at = scene->age;
    }
}

Scene *shop_scene(Frontend *frontend, const Rulebook *rulebook, Wallet *wallet, int night,
                  const char *sign)
{
    static const SceneType type = {.name = "shop",
                                   .music = "shop",
                                   .update = update,
                                   .draw = draw,
                                   .input = input,
                                   .choose = choose};
    ShopScene *self = scene_new(frontend, &type, sizeof *self);
    self->scene.toast_top = TOAST_TOP;
    self->scene.vista.venue = VENUE_ALLEY;
    self->sign = phrase_of(sign);
    Vec corner = WALLET_CORNER;
    corner.x -= self->sign.text[0] != '\0' ? SIGN_ROOM : 0;
    self->stall = stall_open(frontend, rulebook, wallet, night, corner);
    show_shelf(self, SHELF_KITCHEN);
    const char *greeting = can_afford_anything(&self->stall) ? "hello" : "broke";
    stall_say(&self->stall, night == ANY_NIGHT ? "arcade" : greeting);
    return &self->scene;
}
