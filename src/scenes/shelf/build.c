/* A kitchen's shelf as it stands, to look at. */
#include "common/menu.h"
#include "scenes/shelf.h"

#define PANEL ((Box){1, 48, 318, 362})
#define SHELF_BOX ((Box){52, 76, 216, 216})
#define CARD ((Box){MENU_LEFT - 3, 297, MENU_WIDTH + 6, GADGET_CARD_HEIGHT})
#define DONE_BUTTON ((Box){95, 357, 130, 38})

enum { FIRST_PIECE = MENU_OWN };

typedef struct Build {
    Scene scene;
    const Kitchen *kitchen;
    int chosen; /* a gadget, or NO_GADGET */
} Build;

static void draw_choice(const Build *self)
{
    const Frontend *frontend = self->scene.frontend;
    const GadgetShelf *shelf = &self->kitchen->shelf;
    const Gadget *gadgets = self->kitchen->setup.gadgets;
    menu_draw_plate(frontend->canvas, CARD, "key");
    if (self->chosen == NO_GADGET) {
        draw_text(frontend->canvas, say(frontend, "shelf.bare"), box_inset(CARD, 12, 6),
                  text_wrapped(text_plain(14, COLOUR_INK)));
        return;
    }
    ShelfSpot spot = shelf->items[shelf_find(shelf, self->chosen)].spot;
    piece_draw(frontend, SHELF_BOX, piece_of(&gadgets[self->chosen], spot),
               (PieceLook){.edge = COLOUR_WHITE});
    if (frontend_uses_keys(frontend) && self->scene.ui.focus >= FIRST_PIECE) {
        piece_draw_cursor(frontend->canvas,
                          slot_box(SHELF_BOX, self->scene.ui.focus - FIRST_PIECE));
    }
    piece_draw_links(frontend, SHELF_BOX, shelf, gadgets, self->chosen);
    gadget_draw_card(frontend, CARD, &gadgets[self->chosen]);
}

/* The card follows the focus, which every device moves. */
static void declare_slots(Build *self)
{
    Ui *ui = &self->scene.ui;
    for (int slot = 0; slot < SHELF_SLOTS; slot++) {
        int gadget = piece_at(&self->kitchen->shelf, self->kitchen->setup.gadgets, slot);
        if (gadget != NO_GADGET) {
            ui_control(ui, (Control){.id = FIRST_PIECE + slot,
                                     .box = slot_box(SHELF_BOX, slot),
                                     .sound = SOUND_TICK,
                                     .first_choice = true});
            self->chosen = ui->focus == FIRST_PIECE + slot ? gadget : self->chosen;
        }
    }
}

static void draw(Scene *scene)
{
    Build *self = (Build *)scene;
    widget_sheet(scene->frontend, PANEL, say(scene->frontend, "shelf.build"), scene->age);
    shelf_draw_kitchen(scene->frontend, SHELF_BOX, self->kitchen);
    declare_slots(self);
    draw_choice(self);
    widget_button(&scene->ui, MENU_BACK, DONE_BUTTON, say(scene->frontend, "common.back"),
                  BUTTON_PRIMARY);
}

Scene *build_scene(Frontend *frontend, const Kitchen *kitchen)
{
    static const SceneType type = {
        .name = "build", .see_through = true, .draw = draw, .choose = menu_only_leave};
    Build *self = scene_new(frontend, &type, sizeof *self);
    self->scene.toast_top = TOAST_AT_FOOT;
    self->kitchen = kitchen;
    self->chosen = NO_GADGET;
    return &self->scene;
}
