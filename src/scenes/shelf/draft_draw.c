/* How the screen between waves looks. */
#include "base/numbers.h"
#include "common/menu.h"
#include "draft_scene.h"

#define PAUSE_POINT ((Vec){21, 21})
#define BOOK_POINT ((Vec){24, 455})
#define HEADING ((Box){44, 3, 170, 21})
#define SUBHEADING ((Box){44, 23, 170, 15})
#define WALLET_CORNER ((Vec){218, 7})
#define FIRST_CARD_BOX ((Box){6, 42, 308, GADGET_CARD_HEIGHT})
#define CARD_PITCH 60.0f
#define CHECK_POINT ((Vec){42, 43})        /* on a card */
#define NO_ROOM_TAG ((Box){1, 37, 54, 19}) /* likewise */
#define NOTE ((Box){181, 224, 133, 115})
#define TURN_POINT ((Vec){215, 361})
#define THROW_POINT ((Vec){279, 361})
#define WAYS_ON ((Box){47, 435, 267, 42})
#define SHOP_WIDTH 104.0f
#define BIN_LID_ROOM 36.0f
#define BINNED_WIDTH 36.0f
#define DEAL_GAP 0.1f
#define DEAL_SECONDS 0.35f
#define LIFT ((Vec){0, -3})
#define VEIL_INSETS ((Insets){9, 9, 9, 9})

enum { BIN_CAPTIONED = 3 }; /* with more in it, there is no room for words */

static void draw_heading(DraftScene *self)
{
    Scene *scene = &self->scene;
    const Game *game = self->draft.game;
    widget_shortcut(&scene->ui, DRAFT_PAUSE, PAUSE_POINT, "ui/button_pause", (Look){0});
    draw_text(scene->canvas,
              say_number(scene->frontend, "flow.wave_cleared", game->kitchen.door.wave).text,
              HEADING, text_aligned(text_outlined(19, COLOUR_WHITE), ALIGN_LEFT));
    draw_text(scene->canvas, say(scene->frontend, "shelf.choose"), SUBHEADING,
              text_aligned(text_outlined(13, COLOUR_GOLD), ALIGN_LEFT));
    if (game_is_in_shop_break(game)) {
        widget_wallet(scene->frontend, WALLET_CORNER, game_wallet(game)->money);
    }
}

static void draw_offer(DraftScene *self, int place)
{
    Scene *scene = &self->scene;
    Frontend *frontend = scene->frontend;
    int gadget = self->draft.shelf->offers[place];
    bool taken = draft_spot(&self->draft, gadget) != OFF_SHELF;
    Box box = box_moved(FIRST_CARD_BOX, 0, CARD_PITCH * (float)place);
    ControlState state = ui_control(
        &scene->ui, (Control){.id = FIRST_CARD + place, .box = box, .sound = SOUND_TICK});
    float start = DEAL_GAP * (float)place;
    float dealt = frontend_progress(frontend, scene->age, start, start + DEAL_SECONDS);
    box.x += frontend_is_calm(frontend) ? 0 : roundf(SCREEN_WIDTH * (1 - ease_out(dealt)));
    box.y += state.pressed ? 1 : 0;
    menu_draw_plate(scene->canvas, box, taken ? "key_lit" : "key");
    gadget_draw_card(frontend, box, &self->draft.gadgets[gadget]);
    if (state.lit) {
        piece_draw_cursor(scene->canvas, box);
    } else if (!taken && draft_has_taken(&self->draft)) {
        draw_art_sliced(scene->canvas, "shelf/veil", box, VEIL_INSETS);
    }
    if (taken) {
        draw_art_centred(scene->canvas, "ui/check", vec_add(box_corner(box), CHECK_POINT),
                         (Look){0});
    } else if (!draft_has_room(&self->draft, gadget)) {
        Box tag = box_moved(NO_ROOM_TAG, box.x, box.y);
        menu_draw_plate(scene->canvas, tag, "marked");
        draw_text(scene->canvas, say(frontend, "shelf.wont_fit"), tag,
                  text_plain(SMALLEST_TEXT, COLOUR_CREAM));
    }
}

/* The gadget whose sentence is on show: the one in the hand, or else the one pointed at. */
static int subject_of(const DraftScene *self)
{
    const Ui *ui = &self->scene.ui;
    int target = draft_scene_target(self);
    int pointed = target != NO_SLOT ? draft_gadget_at(&self->draft, target) : NO_GADGET;
    if (self->draft.held != NO_GADGET) {
        return self->draft.held;
    }
    bool in_bin = frontend_uses_keys(ui->frontend) || box_contains(DRAFT_BIN_BOX, ui->pointer);
    return in_bin && ui->focus >= FIRST_BINNED ? draft_scene_gadget_of(self, ui->focus) : pointed;
}

/* Where the held piece would go if the player let it go now, or OFF_SHELF. */
static ShelfSpot ghost_spot(const DraftScene *self)
{
    const Draft *draft = &self->draft;
    int target = draft_scene_target(self);
    if (draft->held == NO_GADGET) {
        return OFF_SHELF;
    }
    if (target != NO_SLOT && (self->dragging || frontend_uses_keys(self->scene.frontend) ||
                              draft_gadget_at(draft, target) == NO_GADGET)) {
        return draft_aim(draft, target);
    }
    bool turned = !self->dragging && draft->turns != spot_turns(draft_spot(draft, draft->held));
    return turned ? draft_aim(draft, self->pivot) : OFF_SHELF;
}

static void draw_shelved(DraftScene *self, const Shelved *item, ShelfSpot ghost)
{
    Frontend *frontend = self->scene.frontend;
    const Draft *draft = &self->draft;
    const Flight *flight = &self->flights[item->gadget];
    PieceLook look = {0};
    if (flight->left > 0 && !frontend_is_calm(frontend)) {
        look.shift = vec_scale(flight->from, ease_in(flight->left / FLIGHT_SECONDS));
        frontend_keep_moving(frontend);
    }
    if (item->gadget == draft->held && (self->dragging || ghost != OFF_SHELF)) {
        look.fade = 0.75f;
    } else if (item->gadget == draft->held) {
        look.edge = COLOUR_WHITE;
        look.shift = vec_add(look.shift, LIFT);
    } else if (ghost != OFF_SHELF && draft_would_displace(draft, ghost, item->gadget)) {
        look.edge = COLOUR_RED;
        look.fade = 0.4f;
    }
    piece_draw(frontend, DRAFT_SHELF_BOX, piece_of(&draft->gadgets[item->gadget], item->spot),
               look);
}

/* Links are shown as they would be with the held piece where it is aimed. */
static void draw_links(const DraftScene *self, ShelfSpot ghost)
{
    GadgetShelf shelf = *self->draft.shelf;
    int gadget = subject_of(self);
    if (gadget == NO_GADGET && self->flights[max_int(shelf_taken(&shelf), 0)].left == 0) {
        gadget = shelf_taken(&shelf);
    }
    if (ghost != OFF_SHELF ? shelf_place(&shelf, self->draft.gadgets, gadget, ghost)
                           : !self->dragging) {
        piece_draw_links(self->scene.frontend, DRAFT_SHELF_BOX, &shelf, self->draft.gadgets,
                         gadget);
    }
}

static void draw_shelf(DraftScene *self)
{
    Scene *scene = &self->scene;
    const Draft *draft = &self->draft;
    ShelfSpot ghost = ghost_spot(self);
    shelf_draw(scene->frontend, DRAFT_SHELF_BOX, NULL, 0);
    for (int i = 0; i < draft->shelf->count; i++) {
        draw_shelved(self, &draft->shelf->items[i], ghost);
    }
    if (ghost != OFF_SHELF) {
        piece_draw(scene->frontend, DRAFT_SHELF_BOX, piece_of(&draft->gadgets[draft->held], ghost),
                   (PieceLook){.shift = LIFT, .edge = COLOUR_WHITE});
    }
    for (int slot = 0; slot < SHELF_SLOTS; slot++) {
        Box box = slot_box(DRAFT_SHELF_BOX, slot);
        Control control = {.id = FIRST_SLOT + slot, .box = box, .sound = SOUND_TICK};
        if (ui_control(&scene->ui, control).lit && frontend_uses_keys(scene->frontend)) {
            piece_draw_cursor(scene->canvas, box);
        }
    }
    draw_links(self, ghost);
}

static void draw_note(const DraftScene *self)
{
    const Frontend *frontend = self->scene.frontend;
    int subject = subject_of(self);
    const char *heading = say(frontend, "shelf.first");
    Phrase words = say_prompt(frontend, "shelf.arrange", ACTION_CONFIRM);
    bool alarm = subject == NO_GADGET && draft_homeless(&self->draft) != NO_GADGET;
    if (subject != NO_GADGET) {
        heading = gadget_name(frontend, &self->draft.gadgets[subject]);
        words = phrase_of(gadget_sentence(frontend, &self->draft.gadgets[subject]));
    } else if (alarm) {
        heading = say(frontend, "shelf.no_room");
        words = phrase_of(say(frontend, "shelf.no_room_note"));
    } else if (self->draft.shelf->count == 0) {
        words = phrase_of(say(frontend, "shelf.first_note"));
    }
    menu_draw_plate(frontend->canvas, NOTE, alarm ? "marked" : "card");
    draw_text(frontend->canvas, heading, (Box){NOTE.x + 6, NOTE.y + 7, NOTE.w - 12, 20},
              text_outlined(16, COLOUR_GOLD));
    draw_text(frontend->canvas, words.text,
              (Box){NOTE.x + 8, NOTE.y + 27, NOTE.w - 16, NOTE.h - 34},
              text_wrapped(text_plain(13, COLOUR_CREAM)));
}

/* Menus keep the usual keys, but an action's label is of the one that it has in play. */
static bool has_usual_binding(const Frontend *frontend, Action action)
{
    const Bindings usual = bindings_default();
    const Bindings *own = input_bindings(frontend->input);
    return input_device(frontend->input) == DEVICE_PAD
               ? own->buttons[action] == usual.buttons[action]
               : own->keys[action] == usual.keys[action];
}

/* Keys and pads have a key of their own for each, which is shown beside it. */
static void draw_tool(DraftScene *self, int id, Vec centre, bool usable)
{
    Scene *scene = &self->scene;
    const Frontend *frontend = scene->frontend;
    bool turns = id == DRAFT_TURN;
    Action action = turns ? ACTION_NEXT : ACTION_PREVIOUS;
    Look look = {.fade = usable ? 0 : 0.55f};
    widget_icon(&scene->ui, id, centre, turns ? "ui/button_restart" : "ui/button_bin", look);
    draw_text(scene->canvas, say(frontend, turns ? "shelf.turn" : "shelf.throw_out"),
              box_around((Vec){centre.x, centre.y + 25}, 64, 14),
              text_outlined(12, usable ? COLOUR_CREAM : COLOUR_LILAC));
    if (frontend_uses_keys(frontend) && has_usual_binding(frontend, action)) {
        menu_draw_keycap(scene->canvas, (Box){centre.x + 8, centre.y - 19, 25, 20},
                         frontend_label(frontend, action).text, (ControlState){0});
    }
}

static void draw_bin(DraftScene *self)
{
    Scene *scene = &self->scene;
    int bin[MAX_SHELVED];
    int count = draft_bin(&self->draft, bin);
    Box room = DRAFT_BIN_BOX;
    bool open = self->dragging && box_contains(room, scene->ui.pointer);
    menu_draw_plate(scene->canvas, room, open ? "marked" : "card");
    draw_art_centred(scene->canvas, "ui/button_bin#icon",
                     (Vec){room.x + BIN_LID_ROOM / 2, box_centre(room).y}, (Look){.size = 1.4f});
    room = (Box){room.x + BIN_LID_ROOM, room.y, room.w - BIN_LID_ROOM - 4, room.h};
    float pitch = fminf(BINNED_WIDTH, room.w / (float)max_int(count, 1));
    for (int i = 0; i < count; i++) {
        Box box = {room.x + pitch * (float)i, room.y, pitch, room.h};
        if (ui_control(&scene->ui, (Control){.id = FIRST_BINNED + i, .box = box}).lit) {
            widget_highlight(scene->canvas, box_around(box_centre(box), BINNED_WIDTH, box.h));
        }
        gadget_draw_icon(scene->frontend, self->draft.gadgets[bin[i]].id, box_centre(box),
                         (Look){.size = 0.7f});
    }
    float used = pitch * (float)count;
    if (count <= BIN_CAPTIONED) {
        draw_text(scene->canvas, say(scene->frontend, count > 0 ? "shelf.bin" : "shelf.bin_empty"),
                  (Box){room.x + used + 2, room.y, room.w - used - 4, room.h},
                  text_wrapped(text_aligned(text_plain(12, COLOUR_LILAC), ALIGN_LEFT)));
    }
}

static void draw_ways_on(DraftScene *self)
{
    Scene *scene = &self->scene;
    bool taken = draft_has_taken(&self->draft);
    Box go = WAYS_ON;
    widget_icon(&scene->ui, DRAFT_BOOK, BOOK_POINT, "ui/button_book", (Look){.size = 1.15f});
    if (game_is_in_shop_break(self->draft.game)) {
        widget_button(&scene->ui, DRAFT_SHOP, (Box){go.x, go.y, SHOP_WIDTH - 4, go.h},
                      say(scene->frontend, "common.shop"), BUTTON_PLAIN);
        go = (Box){go.x + SHOP_WIDTH, go.y, go.w - SHOP_WIDTH, go.h};
    }
    widget_button(&scene->ui, DRAFT_GO, go, say(scene->frontend, "flow.next_wave"),
                  taken ? BUTTON_PRIMARY : BUTTON_PLAIN);
}

/* Away from the shelf there is no slot to snap to, so it hangs from the pointer. */
static void draw_dragged(const DraftScene *self)
{
    const Draft *draft = &self->draft;
    Box first = slot_box(DRAFT_SHELF_BOX, 0);
    Vec grip = vec_add(box_centre(first), vec_scale(draft->grip, first.w));
    piece_draw(self->scene.frontend, DRAFT_SHELF_BOX,
               piece_of(&draft->gadgets[draft->held], shelf_spot(0, draft->turns)),
               (PieceLook){.shift = vec_sub(self->scene.ui.pointer, grip), .edge = COLOUR_WHITE});
}

void draft_scene_draw(Scene *scene)
{
    DraftScene *self = (DraftScene *)scene;
    bool usable = draft_spot(&self->draft, subject_of(self)) != OFF_SHELF;
    frontend_progress(scene->frontend, scene->age, 0, DRAFT_DEALING_SECONDS);
    draw_art(scene->canvas, "shelf/wall", (Vec){0, 0});
    draw_heading(self);
    for (int place = 0; place < self->draft.shelf->offer_count; place++) {
        draw_offer(self, place);
    }
    draw_note(self);
    draw_tool(self, DRAFT_TURN, TURN_POINT, usable);
    draw_tool(self, DRAFT_THROW_OUT, THROW_POINT, usable);
    draw_bin(self);
    draw_ways_on(self);
    draw_shelf(self);
    if (self->dragging && draft_scene_target(self) == NO_SLOT) {
        draw_dragged(self);
    }
}
