/* The lobby's controls. Every device has a focus of its own, among the controls that it may use. */
#include "lobby_state.h"

#include "base/numbers.h"
#include "platform/host.h"
#include "prompt.h"
#include "view/stage.h"

#include <stdio.h>

enum { FIRST_STRENGTH = 2 };

static void play(Lobby *self, Sound sound)
{
    sound_play(&self->scene.frontend->speaker, sound);
}

/* Controls are those of the last frame, and a seat may have changed hands since. */
static bool has_row(Sitter sitter, Row row)
{
    if (row == ROW_JOIN || row == ROW_ADD_BOT) {
        return sitter == SITTER_NONE;
    }
    if (row == ROW_HANDICAP || row == ROW_LEAVE) {
        return sitter == SITTER_PLAYER || sitter == SITTER_BOT;
    }
    return sitter == (row == ROW_STRENGTH ? SITTER_BOT : SITTER_PLAYER);
}

bool lobby_allows(const Lobby *self, DeviceId device, int id)
{
    if (id < FIRST_ROW) {
        return true;
    }
    const Place *place = &self->lineup->places[seat_of_id(id)];
    if (!has_row(place->sitter, row_of_id(id))) {
        return false;
    }
    if (place->sitter != SITTER_PLAYER) {
        return row_of_id(id) != ROW_JOIN || device == DEVICE_ID_MOUSE;
    }
    return place->device == device ||
           (row_of_id(id) == ROW_LEAVE &&
            !input_is_connected(self->scene.frontend->input, place->device));
}

int lobby_focus(const Lobby *self, DeviceId device)
{
    const Ui *ui = &self->scene.ui;
    int focus = self->focus[device];
    for (int i = 0; i < ui->count; i++) {
        if (ui->controls[i].id == focus && lobby_allows(self, device, focus)) {
            return focus;
        }
    }
    return row_id(lineup_seat_of(self->lineup, device), ROW_READY);
}

const char *lobby_obstacle(const Lobby *self, const Lineup *lineup)
{
    if (lineup_count(lineup, SITTER_PLAYER) == 0) {
        return "lobby.needs_player";
    }
    if (lineup_lacks_a_pad(lineup, self->scene.frontend->input)) {
        return "lobby.needs_pad";
    }
    if (lineup->size - lineup_count(lineup, SITTER_NONE) < self->fewest) {
        return "lobby.needs_rival";
    }
    return lineup_is_ready(lineup) ? NULL : "lobby.needs_ready";
}

/* Whoever presses Start is ready. */
static void start(Lobby *self, DeviceId device)
{
    int seat = lineup_seat_of(self->lineup, device);
    if (seat != NO_SEAT) {
        self->lineup->places[seat].ready = true;
    }
    self->explained = UNUSED;
    if (lobby_obstacle(self, self->lineup) == NULL) {
        scene_report(&self->scene, LOBBY_START, 0);
    }
}

static void join(Lobby *self, int seat, DeviceId device)
{
    if (seat == NO_SEAT || self->room != NULL) {
        play(self, SOUND_DENY);
        return;
    }
    lineup_join(self->lineup, seat, device, &self->session->profile);
    if (self->lineup->places[seat].entrant.handicap > 0) {
        lineup_set_ready(self->lineup, false); /* it was remembered, but not agreed to */
    }
    self->focus[device] = row_id(seat, ROW_READY);
    self->explained = UNUSED;
    play(self, SOUND_DOOR);
}

/* A ready player's next press starts the match, once the rest are ready too. */
static void set_ready(Lobby *self, Place *place, bool ready)
{
    place->ready = ready;
    self->focus[place->device] =
        ready && lobby_obstacle(self, self->lineup) == NULL ? START : UNUSED;
    self->explained = UNUSED;
}

static int next_owned(int costume, int step, int owned)
{
    do {
        costume = (costume + step + MAX_CHOICES) % MAX_CHOICES;
    } while ((owned >> costume & 1) == 0);
    return costume;
}

/* An arrow stops at the end of a scale, and the row itself comes round again. */
static int next_on_scale(int value, RowPart part, int low, int high)
{
    if (part == WHOLE_ROW) {
        return value < high ? value + 1 : low;
    }
    return clamp_int(value + (part == MORE_ARROW ? 1 : -1), low, high);
}

static void remember(Lobby *self, const Place *place)
{
    if (place->sitter == SITTER_PLAYER) {
        self->session->profile.cookoff.chefs[place->chef] = place->entrant;
    }
}

static void step(Lobby *self, Place *place, Row row, RowPart part)
{
    const Profile *profile = &self->session->profile;
    Entrant *entrant = &place->entrant;
    int way = part == LESS_ARROW ? -1 : 1;
    if (row == ROW_COSTUME) {
        entrant->chef_costume =
            next_owned(entrant->chef_costume, way, profile_costumes(profile, GEAR_CHEF_COSTUME));
    } else if (row == ROW_HATS) {
        entrant->zombie_costume = next_owned(entrant->zombie_costume, way,
                                             profile_costumes(profile, GEAR_ZOMBIE_COSTUME));
    } else if (row == ROW_STRENGTH) {
        place->strength = next_on_scale(place->strength, part, 1, BOT_STRENGTHS);
    } else {
        entrant->handicap = next_on_scale(entrant->handicap, part, 0, MAX_HANDICAP);
        lineup_set_ready(self->lineup, false); /* nobody has agreed to the new terms */
    }
    remember(self, place);
}

static bool accept_name(Scene *owner, const char *text)
{
    Lobby *self = (Lobby *)owner;
    int seat = lineup_seat_of(self->lineup, self->naming);
    if (seat != NO_SEAT) { /* the lineup is not the lobby's own, and may change meanwhile */
        Place *place = &self->lineup->places[seat];
        snprintf(place->entrant.name, NAME_SIZE, "%s", text);
        remember(self, place);
    }
    return true;
}

static void ask_name(Lobby *self, int seat)
{
    const Place *place = &self->lineup->places[seat];
    self->naming = place->device;
    prompt_open(&self->scene,
                &(Prompt){.key = "lobby.name",
                          .script = SCRIPT_NAME,
                          .offered = place->entrant.name,
                          .placeholder = seat_chef_name(self->scene.frontend, "", seat),
                          .typist = place->device,
                          .accept = accept_name});
}

static void choose_on_card(Lobby *self, DeviceId device, int id)
{
    int seat = seat_of_id(id);
    Place *place = &self->lineup->places[seat];
    Row row = row_of_id(id);
    self->explained = id;
    if (row == ROW_NAME) {
        ask_name(self, seat);
    } else if (row == ROW_READY) {
        set_ready(self, place, !place->ready);
    } else if (row == ROW_LEAVE) {
        *place = (Place){0};
        self->focus[device] = row_id(seat, ROW_ADD_BOT);
    } else if (row == ROW_JOIN) {
        join(self, seat, device);
    } else if (row == ROW_ADD_BOT) {
        lineup_add_bot(self->lineup, seat, FIRST_STRENGTH, self->scene.frontend);
        self->focus[device] = self->explained = row_id(seat, ROW_STRENGTH);
    } else {
        step(self, place, row, part_of_id(id));
    }
}

static void choose(Lobby *self, DeviceId device, int id)
{
    const Frontend *frontend = self->scene.frontend;
    if (id == BACK) {
        scene_report(&self->scene, LOBBY_LEAVE, 0);
    } else if (id == START) {
        start(self, device);
    } else if (id == COPY) {
        bool copied = host_copy(self->room->code);
        self->scene.out.toast =
            phrase_of(say(frontend, copied ? "lobby.copied" : "lobby.not_copied"));
    } else {
        choose_on_card(self, device, id);
    }
}

/* The screen as one device finds it. */
static Ui controls_for(const Lobby *self, DeviceId device)
{
    const Ui *all = &self->scene.ui;
    Ui own = *all;
    ui_clear(&own);
    for (int i = 0; i < all->count; i++) {
        if (lobby_allows(self, device, all->controls[i].id)) {
            own.controls[own.count++] = all->controls[i];
        }
    }
    return own;
}

static void point(Lobby *self, const InputEvent *event)
{
    Ui *ui = &self->scene.ui;
    Ui own = controls_for(self, DEVICE_ID_MOUSE);
    Choice choice = ui_input(&own, event);
    ui->pointer = own.pointer;
    ui->pressed = own.pressed;
    ui->resting = own.resting;
    ui->rest = own.rest;
    if (choice.type == CHOICE_CONTROL) {
        choose(self, DEVICE_ID_MOUSE, choice.id);
    } else if (event->device == DEVICE_MOUSE) {
        self->explained = own.focus;
    }
}

static bool has_value(int id)
{
    return id >= FIRST_ROW && row_of_id(id) >= ROW_COSTUME && row_of_id(id) <= ROW_HANDICAP;
}

static void steer(Lobby *self, const InputEvent *event)
{
    DeviceId device = event->device_id;
    Ui own = controls_for(self, device);
    own.focus = lobby_focus(self, device);
    Choice sideways = menu_sideways(event);
    if (sideways.type != CHOICE_NONE && has_value(own.focus)) {
        play(self, SOUND_TICK);
        choose(self, device, own.focus + (sideways.value > 0 ? MORE_ARROW : LESS_ARROW));
        return;
    }
    Choice choice = ui_input(&own, event);
    self->focus[device] = self->explained = own.focus;
    if (choice.type == CHOICE_CONTROL) {
        choose(self, device, choice.id);
    }
}

/* One step at a time: from ready, from the seat, and from a lobby that no player is in. Esc belongs
 * to no seat, and always leaves. */
static void go_back(Lobby *self, DeviceId device)
{
    int seat = lineup_seat_of(self->lineup, device);
    bool in_use = lineup_count(self->lineup, SITTER_PLAYER) > 0;
    if (seat == NO_SEAT && in_use && device != DEVICE_ID_KEYBOARD) {
        return;
    }
    play(self, SOUND_BACK);
    if (seat != NO_SEAT && self->lineup->places[seat].ready) {
        set_ready(self, &self->lineup->places[seat], false);
    } else if (seat != NO_SEAT && self->room == NULL) {
        self->lineup->places[seat] = (Place){0};
    } else {
        scene_report(&self->scene, LOBBY_LEAVE, 0);
    }
}

/* A pad's Start goes back in other menus. Here, anyone would expect it to go on: to a seat, to
 * being ready, and to the match. */
static void go_on(Lobby *self, DeviceId device)
{
    int seat = lineup_seat_of(self->lineup, device);
    if (seat == NO_SEAT) {
        join(self, lineup_vacancy(self->lineup, self->scene.frontend->input), device);
    } else if (!self->lineup->places[seat].ready) {
        play(self, SOUND_CLICK);
        set_ready(self, &self->lineup->places[seat], true);
    } else if (self->room == NULL) {
        play(self, lobby_obstacle(self, self->lineup) == NULL ? SOUND_CLICK : SOUND_DENY);
        start(self, device);
    }
}

static void press(Lobby *self, const InputEvent *event)
{
    bool seated = lineup_seat_of(self->lineup, event->device_id) != NO_SEAT;
    bool is_start =
        event->device == DEVICE_PAD && event->code == bindings_default().buttons[ACTION_PAUSE];
    if (is_start || (!seated && event->action == ACTION_CONFIRM)) {
        go_on(self, event->device_id);
    } else if (event->action == ACTION_BACK) {
        go_back(self, event->device_id);
    } else if (seated) {
        steer(self, event);
    }
}

static bool input(Scene *scene, const InputEvent *event)
{
    Lobby *self = (Lobby *)scene;
    idle_wake(&self->idle);
    if (event->type <= INPUT_POINTER_UP) {
        point(self, event);
    } else if (event->type == INPUT_ACTION_DOWN && event->device >= DEVICE_KEYBOARD &&
               scene->ui.count > 0) {
        press(self, event);
    }
    return event->type != INPUT_INTERRUPTED;
}

static void update(Scene *scene, float seconds)
{
    Lobby *self = (Lobby *)scene;
    idle_update(&self->idle, seconds);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        Place *place = &self->lineup->places[seat];
        if (place->ready && !input_is_connected(scene->frontend->input, place->device)) {
            set_ready(self, place, false);
        }
    }
}

static Lobby *lobby_new(Frontend *frontend, Session *session, Lineup *lineup)
{
    static const SceneType type = {
        .name = "lobby", .music = "shop", .update = update, .draw = lobby_draw, .input = input};
    Lobby *self = scene_new(frontend, &type, sizeof *self);
    self->scene.splits_keyboard = true;
    self->scene.toast_top = TOAST_AT_FOOT;
    self->scene.vista.venue = VENUE_TOWN;
    self->scene.ui.focus = UNUSED;
    self->session = session;
    self->lineup = lineup;
    idle_wake(&self->idle);
    return self;
}

Scene *lobby_scene(Frontend *frontend, Session *session, Lineup *lineup)
{
    Lobby *self = lobby_new(frontend, session, lineup);
    self->start = "lobby.start";
    self->fewest = MIN_SEATS;
    return &self->scene;
}

Scene *party_scene(Frontend *frontend, Session *session, Lineup *lineup, const char *start)
{
    Lobby *self = lobby_new(frontend, session, lineup);
    self->start = start;
    return &self->scene;
}

Scene *room_scene(Frontend *frontend, Session *session, Lineup *lineup, const OnlineStatus *status,
                  const char *address)
{
    Lobby *self = lobby_new(frontend, session, lineup);
    self->room = status;
    self->address = phrase_of(address);
    int players = lineup_count(lineup, SITTER_PLAYER);
    if (players > 1) { /* now, since an online countdown won't wait for the window */
        self->scene.least_window = stage_least_room(MAX_SEATS, (1 << players) - 1);
    }
    return &self->scene;
}
