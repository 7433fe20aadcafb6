/* The gadget book: every gadget, and what unlocks those that are still locked. */
#include "common/menu.h"
#include "scenes/shelf.h"

#define COUNT_LINE ((Box){MENU_LEFT, 49, MENU_WIDTH, 16})
#define GRID ((Box){MENU_LEFT, 68, MENU_WIDTH, 312})
#define CARD ((Box){MENU_LEFT - 3, 385, MENU_WIDTH + 6, GADGET_CARD_HEIGHT})
#define FOOTNOTE ((Box){MENU_LEFT, 445, MENU_WIDTH, 16})
#define SILHOUETTE ((Filter){.saturation = -1, .brightness = -0.92f})
#define COLOUR_LOCKED 0x566884ffU

enum { COLUMNS = 6, FIRST_GADGET = MENU_OWN };

typedef struct Book {
    Scene scene;
    const Rulebook *rulebook;
    const Career *career;
} Book;

static bool is_unlocked(const Book *self, int index)
{
    return rulebook_has_unlocked(self->rulebook, &self->rulebook->gadgets[index], self->career);
}

static void draw_medallion(const Book *self, int index, Vec centre, float size)
{
    const Gadget *gadget = &self->rulebook->gadgets[index].gadget;
    bool unlocked = is_unlocked(self, index);
    gadget_draw_medallion(self->scene.frontend, gadget->id, centre,
                          unlocked ? family_colour(gadget->family) : COLOUR_LOCKED,
                          (Look){.size = size, .filter = unlocked ? (Filter){0} : SILHOUETTE});
}

/* Returns how many are unlocked. */
static int draw_grid(Book *self)
{
    Scene *scene = &self->scene;
    int count = self->rulebook->gadget_count;
    int rows = (count + COLUMNS - 1) / COLUMNS;
    Vec pitch = {GRID.w / COLUMNS, GRID.h / (float)rows};
    int unlocked = 0;
    for (int i = 0; i < count; i++) {
        int row = i / COLUMNS;
        Box box = {GRID.x + pitch.x * (float)(i % COLUMNS), GRID.y + pitch.y * (float)row, pitch.x,
                   pitch.y};
        ui_control(&scene->ui, (Control){.id = FIRST_GADGET + i, .box = box, .sound = SOUND_TICK});
        if (scene->ui.focus == FIRST_GADGET + i) {
            widget_highlight(scene->canvas, box);
        }
        draw_medallion(self, i, box_centre(box), 0.8f);
        unlocked += is_unlocked(self, i);
    }
    return unlocked;
}

static Phrase say_condition(const Frontend *frontend, const GadgetListing *listing)
{
    if (listing->trophy[0] == '\0') {
        return say_number(frontend, "shelf.needs_night", listing->night);
    }
    return phrase_fill(say(frontend, "shelf.needs_trophy"),
                       text_of(frontend->texts, "trophies.%s_title", listing->trophy),
                       text_of(frontend->texts, "trophies.%s_note", listing->trophy));
}

static void draw_card(const Book *self, int index)
{
    const Frontend *frontend = self->scene.frontend;
    const GadgetListing *listing = &self->rulebook->gadgets[index];
    menu_draw_plate(frontend->canvas, CARD, is_unlocked(self, index) ? "key" : "card");
    if (is_unlocked(self, index)) {
        gadget_draw_card(frontend, CARD, &listing->gadget);
        return;
    }
    Vec icon = {CARD.x + 29, box_centre(CARD).y};
    draw_medallion(self, index, icon, 1);
    draw_art_centred(frontend->canvas, "ui/lock", vec_add(icon, (Vec){16, 14}),
                     (Look){.size = 0.6f});
    menu_draw_caption(frontend->canvas, (Box){CARD.x + 59, CARD.y, CARD.w - 65, CARD.h},
                      gadget_name(frontend, &listing->gadget),
                      say_condition(frontend, listing).text);
}

static void draw(Scene *scene)
{
    Book *self = (Book *)scene;
    const Frontend *frontend = scene->frontend;
    menu_draw_frame(scene, MENU_PANEL, say(frontend, "shelf.book"));
    int unlocked = draw_grid(self);
    Phrase count = say_numbers(frontend, "shelf.found", unlocked, self->rulebook->gadget_count);
    draw_text(scene->canvas, count.text, COUNT_LINE, text_plain(13, COLOUR_GOLD));
    if (self->rulebook->gadget_count > 0) {
        draw_card(self, scene->ui.focus - FIRST_GADGET);
    }
    draw_text(scene->canvas, say(frontend, "shelf.daily"), FOOTNOTE, text_plain(12, COLOUR_LILAC));
}

Scene *gadget_book_scene(Frontend *frontend, const Rulebook *rulebook, const Career *career)
{
    static const SceneType type = {.name = "gadgets", .draw = draw, .choose = menu_only_leave};
    Book *self = scene_new(frontend, &type, sizeof *self);
    self->rulebook = rulebook;
    self->career = career;
    self->scene.ui.focus = FIRST_GADGET;
    return &self->scene;
}
