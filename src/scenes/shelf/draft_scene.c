/* Between waves: taking a gadget and packing the shelf, with any device. */
#include "draft_scene.h"

#define DRAG_DISTANCE 7.0f

static int slot_of(int control)
{
    return control >= FIRST_SLOT && control < FIRST_BINNED ? control - FIRST_SLOT : NO_SLOT;
}

int draft_scene_gadget_of(const DraftScene *self, int control)
{
    int bin[MAX_SHELVED];
    if (control >= FIRST_BINNED) {
        return control - FIRST_BINNED < draft_bin(&self->draft, bin) ? bin[control - FIRST_BINNED]
                                                                     : NO_GADGET;
    }
    if (control >= FIRST_SLOT) {
        return draft_gadget_at(&self->draft, slot_of(control));
    }
    return control >= FIRST_CARD ? self->draft.shelf->offers[control - FIRST_CARD] : NO_GADGET;
}

int draft_scene_target(const DraftScene *self)
{
    const Ui *ui = &self->scene.ui;
    return frontend_uses_keys(ui->frontend) && !self->dragging
               ? slot_of(ui->focus)
               : slot_at(DRAFT_SHELF_BOX, ui->pointer);
}

static void sound(DraftScene *self, Sound which)
{
    sound_play(&self->scene.frontend->speaker, which);
}

static Vec middle_of(const DraftScene *self, int gadget, ShelfSpot spot)
{
    Box first = slot_box(DRAFT_SHELF_BOX, spot_slot(spot));
    Vec extent = shape_extent(self->draft.gadgets[gadget].shape, spot_turns(spot));
    return vec_add(box_corner(first), vec_scale(extent, first.w / 2));
}

/* Has the shelf saved if it differs from how it was, and flies each piece that has moved. One that
 * is new to the shelf comes from `source`. */
static void note_changes(DraftScene *self, const GadgetShelf *before, Vec source)
{
    const GadgetShelf *shelf = self->draft.shelf;
    for (int i = 0; i < shelf->count; i++) {
        const Shelved *item = &shelf->items[i];
        int earlier = shelf_find(before, item->gadget);
        ShelfSpot was = earlier >= 0 ? before->items[earlier].spot : OFF_SHELF;
        self->scene.out.changed |= earlier < 0 || was != item->spot;
        if (was != item->spot && item->spot != OFF_SHELF) {
            Vec from = was != OFF_SHELF ? middle_of(self, item->gadget, was) : source;
            self->flights[item->gadget] =
                (Flight){vec_sub(from, middle_of(self, item->gadget, item->spot)), FLIGHT_SECONDS};
        }
    }
}

static void take(DraftScene *self, int control)
{
    bool fits = draft_take(&self->draft, draft_scene_gadget_of(self, control));
    sound(self, !fits ? SOUND_DENY : control >= FIRST_BINNED ? SOUND_LAND : SOUND_BUY);
    if (fits && control >= FIRST_BINNED) {
        self->scene.ui.focus = DRAFT_GO;
    }
}

static void pick_up(DraftScene *self, int control)
{
    int gadget = draft_scene_gadget_of(self, control);
    if (gadget != NO_GADGET) {
        self->pivot = slot_of(control);
        draft_pick_up(&self->draft, gadget, self->pivot);
        sound(self, SOUND_PICK);
    }
}

static void put(DraftScene *self, int slot)
{
    draft_put(&self->draft, slot);
    sound(self, SOUND_LAND);
}

static void let_go(DraftScene *self)
{
    if (self->draft.held != NO_GADGET) {
        sound(self, SOUND_DROP);
    }
    self->draft.held = NO_GADGET;
    self->dragging = false;
    self->scene.ui.pressed = NO_CONTROL;
}

/* A tap is how a finger reads a piece, so a tap on another piece never pushes that aside. */
static void choose_slot(DraftScene *self, int control)
{
    const Draft *draft = &self->draft;
    int there = draft_scene_gadget_of(self, control);
    bool pointing = !frontend_uses_keys(self->scene.frontend);
    if (draft->held == NO_GADGET || (pointing && there != NO_GADGET && there != draft->held)) {
        pick_up(self, control);
    } else if (pointing && there == draft->held &&
               draft->turns == spot_turns(draft_spot(draft, there))) {
        let_go(self);
    } else {
        put(self, slot_of(control));
    }
}

/* Turning and throwing out work on the piece under the cursor, if none is held. */
static bool take_hold(DraftScene *self)
{
    int target = draft_scene_target(self);
    if (self->draft.held == NO_GADGET && target != NO_SLOT) {
        pick_up(self, FIRST_SLOT + target);
    }
    return self->draft.held != NO_GADGET;
}

static void turn(DraftScene *self)
{
    int target = draft_scene_target(self);
    if (!take_hold(self)) {
        return;
    }
    if (self->dragging || (target != NO_SLOT && target != self->pivot)) {
        draft_turn(&self->draft);
    } else {
        draft_turn_about(&self->draft, self->pivot);
    }
    sound(self, SOUND_SWAP);
}

static void throw_out(DraftScene *self)
{
    if (take_hold(self)) {
        draft_throw_out(&self->draft, self->draft.held);
        let_go(self);
        sound(self, SOUND_THROW);
    }
}

static bool bin_holds_what_fits(const Draft *draft)
{
    int bin[MAX_SHELVED];
    bool fits = false;
    for (int i = draft_bin(draft, bin) - 1; i >= 0 && !fits; i--) {
        fits = draft_has_room(draft, bin[i]);
    }
    return fits;
}

static int way_on(const Draft *draft)
{
    if (!draft_has_taken(draft)) {
        return DRAFT_ASK_SKIP;
    }
    return bin_holds_what_fits(draft) ? DRAFT_ASK_BIN : SCENE_DONE;
}

static void choose_control(DraftScene *self, int id)
{
    if (slot_of(id) != NO_SLOT) {
        choose_slot(self, id);
    } else if (id >= FIRST_CARD) {
        take(self, id);
    } else if (id == DRAFT_TURN) {
        turn(self);
    } else if (id == DRAFT_THROW_OUT) {
        throw_out(self);
    } else {
        let_go(self);
        scene_report(&self->scene, id == DRAFT_GO ? way_on(&self->draft) : id, 0);
    }
}

/* Where the control that was chosen is, or else the cards. */
static Vec source_of(const Ui *ui, int id)
{
    for (int i = 0; i < ui->count && id >= FIRST_CARD; i++) {
        if (ui->controls[i].id == id) {
            return box_centre(ui->controls[i].box);
        }
    }
    return (Vec){SCREEN_WIDTH / 2, DRAFT_SHELF_BOX.y / 2};
}

static void choose(Scene *scene, Choice choice)
{
    DraftScene *self = (DraftScene *)scene;
    const GadgetShelf before = *self->draft.shelf;
    if (choice.type == CHOICE_CONTROL) {
        choose_control(self, choice.id);
    } else if (choice.type == CHOICE_PAGE) {
        (choice.value > 0 ? turn : throw_out)(self);
    } else if (self->draft.held != NO_GADGET) {
        let_go(self);
    } else {
        sound(self, SOUND_CLICK);
        scene_report(scene, DRAFT_PAUSE, 0);
    }
    note_changes(self, &before, source_of(&scene->ui, choice.id));
}

static void drop(DraftScene *self, Vec at)
{
    const GadgetShelf before = *self->draft.shelf;
    int gadget = self->draft.held;
    int slot = slot_at(DRAFT_SHELF_BOX, at);
    if (slot != NO_SLOT) {
        put(self, slot);
    } else if (box_contains(DRAFT_BIN_BOX, at)) {
        throw_out(self);
    } else if (self->scene.ui.pressed != self->scene.ui.focus || self->pivot != NO_SLOT) {
        sound(self, SOUND_DROP);
    } else { /* only an unsteady click on a card */
        self->dragging = false;
        self->draft.held = NO_GADGET;
        return;
    }
    self->draft.held = NO_GADGET;
    let_go(self);
    note_changes(self, &before, source_of(&self->scene.ui, NO_CONTROL));
    self->flights[gadget].left = 0;
}

static void follow_pointer(DraftScene *self, const InputEvent *event)
{
    int pressed = self->scene.ui.pressed;
    if (event->type == INPUT_POINTER_UP && self->dragging) {
        drop(self, event->at);
    } else if (event->type == INPUT_POINTER_DOWN) {
        self->pressed_at = event->at;
    } else if (event->type == INPUT_POINTER_MOVE && !self->dragging &&
               draft_scene_gadget_of(self, pressed) != NO_GADGET &&
               vec_length(vec_sub(event->at, self->pressed_at)) > DRAG_DISTANCE) {
        pick_up(self, pressed);
        self->dragging = true;
    }
}

/* A card can't be chosen before it has been dealt. */
static bool is_too_soon(const DraftScene *self, const InputEvent *event)
{
    bool press = event->type == INPUT_POINTER_DOWN ||
                 (event->type == INPUT_ACTION_DOWN && event->action != ACTION_BACK);
    return press && self->scene.age < DRAFT_DEALING_SECONDS;
}

static bool input(Scene *scene, const InputEvent *event)
{
    DraftScene *self = (DraftScene *)scene;
    bool acting = event->type == INPUT_ACTION_DOWN;
    if (is_too_soon(self, event)) {
        return true;
    }
    if (event->type == INPUT_INTERRUPTED) {
        let_go(self);
    } else if (acting && event->action == ACTION_DROP) { /* the right button */
        choose(scene, (Choice){.type = CHOICE_PAGE, .value = 1});
    }
    follow_pointer(self, event);
    return self->dragging && acting && event->action == ACTION_CONFIRM;
}

static void update(Scene *scene, float seconds)
{
    DraftScene *self = (DraftScene *)scene;
    for (int i = 0; i < MAX_GADGETS; i++) {
        self->flights[i].left = fmaxf(self->flights[i].left - seconds, 0);
    }
}

static void enter(Scene *scene)
{
    sound((DraftScene *)scene, SOUND_WHOOSH);
}

Scene *draft_scene(Frontend *frontend, Game *game)
{
    static const SceneType type = {.name = "shelf",
                                   .enter = enter,
                                   .update = update,
                                   .draw = draft_scene_draw,
                                   .input = input,
                                   .choose = choose};
    DraftScene *self = scene_new(frontend, &type, sizeof *self);
    self->draft = draft_start(game);
    self->scene.toast_top = DRAFT_BIN_BOX.y + 1; /* trophies come while the bin is still empty */
    self->scene.ui.focus = draft_has_taken(&self->draft) ? DRAFT_GO : FIRST_CARD;
    return &self->scene;
}
