/* Around the lobby's cards: the heading or the room's code, a line of help, Start, and the cursors.
 */
#include "lobby_state.h"
#include "view/legible.h"

#include <stdio.h>

#define RIBBON_POINT ((Vec){160, 26})
#define CODE_BOX ((Box){44, 4, 188, 40})
#define COPY_BOX ((Box){236, 4, 80, 40})
#define HELP_BOX ((Box){6, 410, 308, 28})
#define ROOM_HELP_BOX ((Box){6, 412, 308, 64})
#define ADDRESS_BOX ((Box){6, 452, 308, 24})
#define START_BOX ((Box){70, 438, 180, 40})
#define CURSOR_WIDTH 2.0f

static void draw_outline(Canvas *canvas, Box box, float width, Colour colour)
{
    draw_fill(canvas, (Box){box.x, box.y, box.w, width}, colour);
    draw_fill(canvas, (Box){box.x, box.y + box.h - width, box.w, width}, colour);
    draw_fill(canvas, (Box){box.x, box.y, width, box.h}, colour);
    draw_fill(canvas, (Box){box.x + box.w - width, box.y, width, box.h}, colour);
}

/* Each seat's badge has a corner of its own, since several can be on one control. */
static void draw_cursor(const Lobby *self, int seat)
{
    const Ui *ui = &self->scene.ui;
    int focus = lobby_focus(self, self->lineup->places[seat].device);
    for (int i = 0; i < ui->count; i++) {
        Box box = box_inset(ui->controls[i].box, -1, -1);
        if (ui->controls[i].id != focus) {
            continue;
        }
        draw_outline(self->scene.canvas, box_inset(box, -1, -1), CURSOR_WIDTH + 2, COLOUR_INK);
        draw_outline(self->scene.canvas, box, CURSOR_WIDTH, seat_colour(seat));
        Vec corner = {seat % 2 == 0 ? box.x + 4 : box.x + box.w - 4,
                      seat < 2 ? box.y : box.y + box.h - 2};
        if (focus != row_id(seat, ROW_NAME)) { /* which has his badge on it */
            seat_draw_badge(self->scene.canvas, seat, corner);
        }
    }
}

static Phrase explain_handicap(const Lobby *self, int level)
{
    const Frontend *frontend = self->scene.frontend;
    const CookoffSpec *spec = &self->session->content->rulebook.cookoff.spec;
    return say_numbers(frontend, level > 0 ? "lobby.handicap_note" : "lobby.no_handicap_note",
                       level * spec->handicap_slowing, level * spec->handicap_rumour);
}

/* Empty for a control that needs no explaining. */
static Phrase explain(const Lobby *self, int id)
{
    const Frontend *frontend = self->scene.frontend;
    const Place *place = &self->lineup->places[seat_of_id(id)];
    Row row = row_of_id(id);
    if (row == ROW_HANDICAP && place_is_local(place)) {
        return explain_handicap(self, place->entrant.handicap);
    }
    if (row == ROW_STRENGTH && place->sitter == SITTER_BOT) {
        return phrase_of(text_of(frontend->texts, "lobby.strength_%d_note", place->strength));
    }
    return phrase_of(row == ROW_COSTUME || row == ROW_HATS ? say(frontend, "lobby.costume_note")
                                                           : "");
}

static bool is_inviting(const Lobby *self)
{
    const OnlineStatus *room = self->room;
    return room->stage != ONLINE_CONNECTING && !room->reconnecting &&
           (lineup_count(self->lineup, SITTER_REMOTE) == 0 ||
            room->roster.seat_count < room->roster.players);
}

static void draw_invitation(const Lobby *self)
{
    const char *key = self->room->port > 0 ? "lobby.invite_nearby" : "lobby.invite";
    Box words = ROOM_HELP_BOX;
    words.h = ADDRESS_BOX.y - words.y;
    draw_text(self->scene.canvas, say(self->scene.frontend, key), words,
              text_wrapped(text_plain(14, COLOUR_CREAM)));
    legible_draw(self->scene.canvas, self->address, ADDRESS_BOX, text_plain(19, COLOUR_GOLD));
}

static Phrase say_room(const Lobby *self)
{
    const Frontend *frontend = self->scene.frontend;
    const OnlineStatus *room = self->room;
    if (room->stage == ONLINE_CONNECTING) {
        return phrase_of(say(frontend, "lobby.connecting_note"));
    }
    if (room->reconnecting) {
        return say_number(frontend, "lobby.reconnecting", room->seconds_left);
    }
    if (is_inviting(self)) { /* on a computer that doesn't know its own address */
        Phrase port;
        snprintf(port.text, sizeof port.text, "%d", room->port);
        return phrase_fill(say(frontend, "lobby.invite_here"), port.text, NULL);
    }
    return phrase_of(say(frontend, "lobby.starts_when_ready"));
}

static void draw_help(const Lobby *self)
{
    Phrase words = self->explained >= FIRST_ROW ? explain(self, self->explained) : (Phrase){0};
    if (words.text[0] == '\0' && self->room != NULL) {
        if (is_inviting(self) && self->address.text[0] != '\0') {
            draw_invitation(self);
            return;
        }
        words = say_room(self);
    } else if (words.text[0] == '\0') {
        const char *obstacle = lobby_obstacle(self, self->lineup);
        words = phrase_of(say(self->scene.frontend, obstacle != NULL ? obstacle : "lobby.all_set"));
    }
    draw_text(self->scene.canvas, words.text, self->room != NULL ? ROOM_HELP_BOX : HELP_BOX,
              text_wrapped(text_plain(self->room != NULL ? 14 : 12, COLOUR_CREAM)));
}

static void draw_start(Lobby *self)
{
    Lineup once_pressed = *self->lineup;
    int pointer = lineup_seat_of(&once_pressed, DEVICE_ID_MOUSE);
    if (pointer != NO_SEAT && !frontend_uses_keys(self->scene.frontend)) {
        once_pressed.places[pointer].ready = true;
    }
    widget_button(&self->scene.ui, START, START_BOX, say(self->scene.frontend, self->start),
                  lobby_obstacle(self, &once_pressed) == NULL ? BUTTON_PRIMARY : BUTTON_DISABLED);
}

static void draw_heading(Lobby *self)
{
    Scene *scene = &self->scene;
    if (self->room == NULL || self->room->code[0] == '\0' ||
        self->room->stage == ONLINE_CONNECTING) {
        const char *key = self->room != NULL ? "lobby.connecting" : "lobby.heading";
        widget_ribbon(scene->canvas, RIBBON_POINT, say(scene->frontend, key), (Look){0});
        return;
    }
    Phrase code;
    snprintf(code.text, sizeof code.text, "%.*s-%s", ROOM_CODE_LENGTH / 2, self->room->code,
             self->room->code + ROOM_CODE_LENGTH / 2);
    menu_draw_plate(scene->canvas, CODE_BOX, "paper");
    draw_text(scene->canvas, code.text, box_inset(CODE_BOX, 6, 2), text_plain(30, COLOUR_INK));
    widget_button(&scene->ui, COPY, COPY_BOX, say(scene->frontend, "lobby.copy"), BUTTON_PLAIN);
}

void lobby_draw(Scene *scene)
{
    Lobby *self = (Lobby *)scene;
    draw_fill(scene->canvas, SCREEN_BOX, COLOUR_NIGHT);
    draw_heading(self);
    menu_draw_back(scene, BACK);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        lobby_draw_card(self, seat);
    }
    draw_help(self);
    if (self->room == NULL) {
        draw_start(self);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Place *place = &self->lineup->places[seat];
        if (place->sitter == SITTER_PLAYER && place->device != DEVICE_ID_MOUSE) {
            draw_cursor(self, seat);
        }
    }
}
