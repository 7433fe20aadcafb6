/* A card for each of the lobby's seats. */
#include "lobby_state.h"

#include "key_chart.h"
#include "view/acting.h"
#include "view/legible.h"

#define CARDS_CORNER ((Vec){4, 48})
#define CARD_SIZE ((Vec){154, 178})
#define CARD_GAP 4.0f
#define ARROW_WIDTH 56.0f
#define ARROW_HEIGHT 36.0f
#define ARROW_INSET 10.0f /* of its art, from the end of the row */
#define PUPPET_SIZE 0.62f
#define CHEF_WIDTH 39.0f /* beside his keys */
#define KEYS_MARGIN 3.0f
#define COLOUR_VEIL 0x120a20c0U

/* From a card's corner. */
#define NAME_BOX ((Box){4, 3, 116, 28})
#define LEAVE_BOX ((Box){120, 3, 30, 28})
#define PICTURE_BOX ((Box){4, 32, 146, 44})
#define FIRST_ROW_BOX ((Box){4, 76, 146, 31})
#define SECOND_ROW_BOX ((Box){4, 107, 146, 32})
#define STAGE_BOX ((Box){4, 32, 146, 106}) /* in place of those three, once he is ready */
#define BUTTON_BOX ((Box){4, 139, 146, 36})
#define JOIN_BOX ((Box){17, 34, 120, 40})
#define INVITATION_BOX ((Box){8, 78, 138, 58})

typedef struct Card {
    Lobby *lobby;
    Frontend *frontend;
    Canvas *canvas;
    const Place *place;
    int seat;
    Vec corner;
} Card;

static Box on_card(const Card *card, Box box)
{
    return box_moved(box, card->corner.x, card->corner.y);
}

static ControlState declare(const Card *card, Control control)
{
    ControlState state = ui_control(&card->lobby->scene.ui, control);
    state.lit &= lobby_allows(card->lobby, DEVICE_ID_MOUSE, control.id);
    return state;
}

static void draw_button(const Card *card, Row row, Box box, const char *key, ButtonStyle style)
{
    Ui *ui = &card->lobby->scene.ui;
    Vec pointer = ui->pointer;
    if (!lobby_allows(card->lobby, DEVICE_ID_MOUSE, row_id(card->seat, row))) {
        ui->pointer = (Vec){-1, -1}; /* so that it doesn't light up */
    }
    widget_button(ui, row_id(card->seat, row), on_card(card, box), say(card->frontend, key), style);
    ui->pointer = pointer;
}

/* The rows are too low for a finger, so their arrows share out the picture's height too. */
static float arrows_top(const Card *card, Row row)
{
    int from_foot = row == ROW_HANDICAP ? 1 : row == ROW_COSTUME ? 3 : 2;
    return on_card(card, BUTTON_BOX).y - ARROW_HEIGHT * (float)from_foot;
}

static void draw_arrow(const Card *card, Row row, RowPart part, Box box)
{
    bool more = part == MORE_ARROW;
    float top = arrows_top(card, row);
    Box end = {more ? box.x + box.w - ARROW_WIDTH : box.x, top, ARROW_WIDTH, box.y + box.h - top};
    ControlState state = declare(card, (Control){.id = row_id(card->seat, row) + (int)part,
                                                 .box = end,
                                                 .sound = SOUND_TICK,
                                                 .pointer_only = true});
    draw_art_centred(
        card->canvas, "ui/arrow",
        (Vec){more ? box.x + box.w - ARROW_INSET : box.x + ARROW_INSET, box_centre(box).y},
        (Look){.size = state.lit ? 1 : 0.8f, .angle = more ? -90 : 90});
}

static void draw_stepper(const Card *card, Row row, Box box, bool has_choice)
{
    declare(card, (Control){.id = row_id(card->seat, row),
                            .box = box,
                            .sound = has_choice ? SOUND_TICK : SOUND_DENY});
    if (has_choice) {
        draw_arrow(card, row, LESS_ARROW, box);
        draw_arrow(card, row, MORE_ARROW, box);
    }
}

static void draw_value(const Card *card, Box box, const char *words, Colour colour)
{
    draw_text(card->canvas, words, box_inset(on_card(card, box), 18, 1),
              text_wrapped(text_plain(13, colour)));
}

static Phrase say_handicap(const Card *card)
{
    int level = card->place->entrant.handicap;
    return say_number(card->frontend, level > 0 ? "lobby.handicap" : "lobby.no_handicap", level);
}

static void draw_handicap(const Card *card)
{
    draw_value(card, SECOND_ROW_BOX, say_handicap(card).text,
               card->place->entrant.handicap > 0 ? COLOUR_GOLD : COLOUR_CREAM);
    if (place_is_local(card->place)) {
        draw_stepper(card, ROW_HANDICAP, on_card(card, SECOND_ROW_BOX), true);
    }
}

static void draw_chef(const Card *card, Vec feet)
{
    float time =
        frontend_is_calm(card->frontend) ? 0 : idle_time(&card->lobby->idle, card->frontend);
    Puppet chef = puppet_chef("pan", card->place->entrant.chef_costume);
    Pose pose = card->place->ready ? act_chef_cheer(time) : act_chef_idle(time);
    chef.look.size = PUPPET_SIZE;
    puppet_draw(card->canvas, &chef, &pose, feet);
}

static void draw_picture(const Card *card)
{
    Box box = on_card(card, PICTURE_BOX);
    Vec floor = {box_centre(box).x, box.y + box.h + 5};
    Puppet customer = puppet_zombie(cast_role(&card->frontend->cast, "trucker"),
                                    card->place->entrant.zombie_costume);
    Pose pose = act_stand(0);
    customer.look.size = PUPPET_SIZE;
    draw_clip(card->canvas, box);
    draw_art(card->canvas, "lanes/diner", (Vec){box.x - 70, box.y - 54});
    puppet_draw(card->canvas, &customer, &pose, vec_add(floor, (Vec){-28, 6}));
    draw_chef(card, vec_add(floor, (Vec){28, 0}));
    draw_clip(card->canvas, SCREEN_BOX);
}

/* Alone at the keyboard he will have all of it, with his own bindings. */
static DeviceId device_in_match(const Card *card)
{
    bool alone = lineup_count(card->lobby->lineup, SITTER_PLAYER) == 1;
    DeviceId device = card->place->device;
    return alone && device_kind(device) == DEVICE_KEYBOARD ? DEVICE_ID_KEYBOARD : device;
}

/* While he waits for the rest, he can learn his keys. The chef makes way for long names. */
static void draw_ready_player(const Card *card)
{
    Box box = on_card(card, STAGE_BOX);
    Box words = {box.x + KEYS_MARGIN, box.y + 2, box.w - 2 * KEYS_MARGIN, KEY_CHART_HEIGHT};
    Box foot = {box.x, words.y + words.h, box.w, box.h - words.h - 2};
    DeviceId device = device_in_match(card);
    draw_fill(card->canvas, box, COLOUR_VEIL);
    if (device == DEVICE_ID_MOUSE || key_chart_fits(card->frontend, device, words.w - CHEF_WIDTH)) {
        draw_clip(card->canvas, box);
        draw_chef(card, (Vec){box.x + 24, box.y + 78});
        draw_clip(card->canvas, SCREEN_BOX);
        words.x += CHEF_WIDTH;
        words.w -= CHEF_WIDTH;
    }
    if (device == DEVICE_ID_MOUSE) {
        draw_text(card->canvas, say(card->frontend, "lobby.pointer_keys"), words,
                  text_wrapped(text_plain(12, COLOUR_CREAM)));
    } else {
        key_chart_draw(card->frontend, device, words);
    }
    draw_text(card->canvas, say_handicap(card).text, foot,
              text_plain(11, card->place->entrant.handicap > 0 ? COLOUR_GOLD : COLOUR_LILAC));
}

static void draw_state(const Card *card, const char *key, Colour colour)
{
    draw_text(card->canvas, say(card->frontend, key), box_inset(on_card(card, BUTTON_BOX), 4, 1),
              text_wrapped(text_outlined(15, colour)));
}

static bool has_costumes(const Card *card, GearSlot slot)
{
    return profile_costumes(&card->lobby->session->profile, slot) != 1;
}

static void draw_choosing_player(const Card *card)
{
    const char *hats = ZOMBIE_COSTUMES[card->place->entrant.zombie_costume];
    draw_picture(card);
    draw_stepper(card, ROW_COSTUME, on_card(card, PICTURE_BOX),
                 has_costumes(card, GEAR_CHEF_COSTUME));
    draw_value(card, FIRST_ROW_BOX, text_of(card->frontend->texts, "lobby.hats_%s", hats),
               COLOUR_CREAM);
    draw_stepper(card, ROW_HATS, on_card(card, FIRST_ROW_BOX),
                 has_costumes(card, GEAR_ZOMBIE_COSTUME));
    draw_handicap(card);
}

static void draw_player(const Card *card)
{
    bool ready = card->place->ready;
    if (ready) {
        draw_ready_player(card);
    } else {
        draw_choosing_player(card);
    }
    if (input_is_connected(card->frontend->input, card->place->device)) {
        draw_button(card, ROW_READY, BUTTON_BOX, ready ? "lobby.change" : "lobby.ready",
                    ready ? BUTTON_PLAIN : BUTTON_PRIMARY);
    } else {
        /* Plugging in draws no frame, so his first press must find the button here. */
        declare(card,
                (Control){.id = row_id(card->seat, ROW_READY), .box = on_card(card, BUTTON_BOX)});
        draw_state(card, "lobby.unplugged", COLOUR_RED);
    }
}

static void draw_bot(const Card *card)
{
    draw_picture(card);
    draw_value(card, FIRST_ROW_BOX,
               text_of(card->frontend->texts, "lobby.strength_%d", card->place->strength),
               COLOUR_CREAM);
    if (card->lobby->room == NULL) {
        draw_stepper(card, ROW_STRENGTH, on_card(card, FIRST_ROW_BOX), true);
    }
    draw_handicap(card);
    if (card->lobby->room == NULL) {
        draw_button(card, ROW_LEAVE, BUTTON_BOX, "lobby.remove_bot", BUTTON_PLAIN);
    } else {
        draw_state(card, "lobby.is_ready", COLOUR_GREEN);
    }
}

static void draw_remote(const Card *card)
{
    const Place *place = card->place;
    draw_picture(card);
    draw_value(card, FIRST_ROW_BOX,
               say(card->frontend, place->remote_bot ? "lobby.remote_bot" : "lobby.remote"),
               COLOUR_LILAC);
    draw_handicap(card);
    if (place->away) {
        draw_state(card, "lobby.is_away", COLOUR_RED);
    } else {
        draw_state(card, place->ready ? "lobby.is_ready" : "lobby.is_choosing",
                   place->ready ? COLOUR_GREEN : COLOUR_LILAC);
    }
}

static void draw_name(const Card *card)
{
    const Place *place = card->place;
    Box box = on_card(card, NAME_BOX);
    bool is_player = place->sitter == SITTER_PLAYER;
    bool editable = is_player && !place->ready;
    bool can_leave = is_player && card->lobby->room == NULL;
    box.w += can_leave ? 0 : LEAVE_BOX.w;
    if (editable) {
        ControlState state =
            declare(card, (Control){.id = row_id(card->seat, ROW_NAME), .box = box});
        menu_draw_plate(card->canvas, box, state.lit ? "key_lit" : "paper");
    }
    Vec badge = {box.x + 12, box_centre(box).y};
    if (place->ready) {
        draw_art_centred(card->canvas, "ui/check", badge, (Look){0});
    } else {
        seat_draw_badge(card->canvas, card->seat, badge);
    }
    legible_draw(card->canvas, seat_chef_name(card->frontend, place->entrant.name, card->seat),
                 (Box){box.x + 23, box.y, box.w - 26, box.h},
                 editable ? text_plain(15, COLOUR_INK)
                          : text_outlined(15, seat_colour(card->seat)));
    if (can_leave) {
        Box door = on_card(card, LEAVE_BOX);
        ControlState state = declare(
            card, (Control){.id = row_id(card->seat, ROW_LEAVE), .box = door, .sound = SOUND_BACK});
        draw_art_centred(card->canvas, "ui/button_exit", box_centre(door),
                         (Look){.size = state.lit ? 0.9f : 0.8f});
    }
}

/* What to press, on each kind of device that has no seat yet. */
static void draw_invitation(const Card *card)
{
    const Lineup *lineup = card->lobby->lineup;
    const Input *input = card->frontend->input;
    Box line = on_card(card, INVITATION_BOX);
    bool pad_invited = false;
    line.h /= 3;
    for (DeviceId device = DEVICE_ID_LEFT_KEYS; device < DEVICE_ID_COUNT && !pad_invited;
         device++) {
        bool is_pad = device >= DEVICE_ID_FIRST_PAD;
        if (lineup_seat_of(lineup, device) != NO_SEAT || !input_is_connected(input, device) ||
            (!is_pad && input_device(input) == DEVICE_TOUCH)) {
            continue;
        }
        const char *key = device == DEVICE_ID_LEFT_KEYS ? "lobby.join_left" : "lobby.join_right";
        Phrase words =
            phrase_fill(say(card->frontend, is_pad ? "lobby.join_pad" : key),
                        frontend_label_on(card->frontend, device, ACTION_CONFIRM).text, NULL);
        draw_text(card->canvas, words.text, line, text_plain(13, COLOUR_GOLD));
        line.y += line.h;
        pad_invited = is_pad;
    }
}

static void draw_empty(const Card *card)
{
    const Lineup *lineup = card->lobby->lineup;
    Box middle = box_inset(on_card(card, STAGE_BOX), 8, 8);
    if (card->lobby->room != NULL || card->seat >= lineup->size) {
        bool closed = card->lobby->room != NULL && card->seat >= lineup->size;
        draw_text(card->canvas, say(card->frontend, closed ? "lobby.no_seat" : "lobby.kept_seat"),
                  middle, text_wrapped(text_plain(14, COLOUR_LILAC)));
        return;
    }
    draw_text(card->canvas, say(card->frontend, "lobby.free_seat"),
              box_moved(on_card(card, NAME_BOX), LEAVE_BOX.w / 2, 0), text_plain(14, COLOUR_LILAC));
    if (lineup_seat_of(lineup, DEVICE_ID_MOUSE) == NO_SEAT) {
        draw_button(card, ROW_JOIN, JOIN_BOX, "lobby.join", BUTTON_PRIMARY);
    }
    if (card->seat == lineup_vacancy(lineup, card->frontend->input)) {
        draw_invitation(card);
    }
    if (lineup_can_add_bot(lineup)) {
        draw_button(card, ROW_ADD_BOT, BUTTON_BOX, "lobby.add_bot", BUTTON_PLAIN);
    }
}

void lobby_draw_card(Lobby *self, int seat)
{
    static void (*const drawers[])(const Card *) = {[SITTER_NONE] = draw_empty,
                                                    [SITTER_PLAYER] = draw_player,
                                                    [SITTER_BOT] = draw_bot,
                                                    [SITTER_REMOTE] = draw_remote};
    Vec offset = {seat % 2 == 0 ? 0 : CARD_SIZE.x + CARD_GAP,
                  seat < 2 ? 0 : CARD_SIZE.y + CARD_GAP};
    const Card card = {
        self, self->scene.frontend,         self->scene.canvas, &self->lineup->places[seat],
        seat, vec_add(CARDS_CORNER, offset)};
    bool empty = card.place->sitter == SITTER_NONE;
    menu_draw_plate(card.canvas, on_card(&card, (Box){0, 0, CARD_SIZE.x, CARD_SIZE.y}),
                    empty ? "quiet" : "card");
    if (!empty) {
        draw_name(&card);
    }
    drawers[card.place->sitter](&card);
}
