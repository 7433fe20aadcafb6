/* The Specials menu: a postcard from each mode, with its record written along the bottom. */
#include "scenes/specials.h"
#include "common/menu.h"
#include "modes/mode_screens.h"

#define TOAST_TOP 140.0f /* at the foot of the first card */
#define CARDS ((Box){6, 53, 308, 372})
#define CARD_GAP 6.0f
#define BORDER 4.0f
#define FOOT_HEIGHT 25.0f
#define COUNTDOWN_HEIGHT 15.0f
#define NOTE_SIZE 13.0f
#define BUTTONS ((Box){6, 428, 308, 44})
#define BUTTON_GAP 6.0f
#define COLOUR_VEIL 0x120a2058U /* over a picture, so that words read on it */

/* A card's id is its mode. */
enum { TROPHIES = SOLO_MODE_COUNT, GADGETS, WATCH, BACK };

typedef struct SpecialsMenu {
    Scene scene;
    const Session *session;
    Mode modes[SOLO_MODE_COUNT]; /* that have a card, from the top */
    int count;
    bool watchable; /* the last game's replay is kept */
    Idle idle;
} SpecialsMenu;

static void draw_note(Canvas *canvas, const Footnote *note, Box box, Align align)
{
    const float icon_room = 20;
    if (note->icon == NULL) {
        return;
    }
    float room = box.w - icon_room;
    float width = fminf(draw_text_width(canvas, note->words.text, NOTE_SIZE) + 2, room);
    TextStyle style = text_aligned(text_plain(NOTE_SIZE, COLOUR_INK), ALIGN_LEFT);
    style.wrap = draw_text_width(canvas, note->words.text, SMALLEST_TEXT) > room;
    float left = align == ALIGN_LEFT ? box.x : box.x + box.w - width - icon_room;
    draw_art_centred(canvas, note->icon, (Vec){left + 8, box_centre(box).y}, (Look){.size = 0.85f});
    draw_text(canvas, note->words.text, (Box){left + icon_room, box.y, width, box.h}, style);
}

static void draw_words(Canvas *canvas, const Postcard *card, Box picture, bool lit)
{
    float extra = card->countdown.text[0] != '\0' ? COUNTDOWN_HEIGHT : 0;
    Box title = {picture.x + 71, picture.y + 6 - extra / 3, 160, 28};
    Box strip = {picture.x + 69, title.y + 29, 166, 38 + extra};
    Box line = {strip.x + 6, strip.y + 3, strip.w - 12, 32};
    draw_text(canvas, card->title, title,
              text_aligned(text_outlined(23, lit ? COLOUR_GOLD : COLOUR_WHITE), ALIGN_LEFT));
    widget_strip(canvas, strip);
    draw_text(canvas, card->line.text, line,
              text_aligned(text_plain(13, COLOUR_CREAM), ALIGN_LEFT));
    draw_text(canvas, card->countdown.text,
              (Box){line.x, line.y + line.h, line.w, COUNTDOWN_HEIGHT},
              text_aligned(text_plain(12, COLOUR_GOLD), ALIGN_LEFT));
}

/* The chef gets to work on the card that is lit. */
static void draw_picture(SpecialsMenu *self, const Postcard *card, Box box, bool lit)
{
    Frontend *frontend = self->scene.frontend;
    Canvas *canvas = frontend->canvas;
    Puppet chef = puppet_chef(card->tool, 0);
    Pose pose = lit && !frontend_is_calm(frontend) ? card->act(idle_time(&self->idle, frontend))
                                                   : act_chef_idle(0);
    draw_clip(canvas, box);
    draw_art(canvas, card->backdrop, (Vec){0, box.y - 12});
    if (!lit) {
        draw_fill(canvas, box, COLOUR_VEIL);
    }
    puppet_draw(canvas, &chef, &pose, (Vec){box.x + box.w - 28, box.y + box.h + 14});
    draw_clip(canvas, SCREEN_BOX);
    draw_art_centred(canvas, card->icon, (Vec){box.x + 35, box_centre(box).y},
                     (Look){.size = lit ? 1.45f : 1.3f});
    draw_words(canvas, card, box, lit);
}

static Postcard postcard_of(const SpecialsMenu *self, Mode mode)
{
    const Frontend *frontend = self->scene.frontend;
    const Profile *profile = &self->session->profile;
    Postcard card = mode_screens(mode)->postcard(frontend, self->session->content, profile);
    if (card.shows_unfinished && profile->suspended[mode].present) {
        card.right = (Footnote){"ui/clock", phrase_of(say(frontend, "specials.unfinished"))};
    }
    return card;
}

static void draw_card(SpecialsMenu *self, int place)
{
    Canvas *canvas = self->scene.canvas;
    Postcard card = postcard_of(self, self->modes[place]);
    float pitch = CARDS.h / (float)self->count;
    Box box = {CARDS.x, CARDS.y + pitch * (float)place, CARDS.w, pitch - CARD_GAP};
    ControlState state =
        ui_control(&self->scene.ui, (Control){.id = (int)self->modes[place], .box = box});
    box.y += state.pressed ? 2 : 0;
    Box picture = {box.x + BORDER, box.y + BORDER, box.w - 2 * BORDER,
                   box.h - BORDER - FOOT_HEIGHT};
    Box foot = {box.x + 8, picture.y + picture.h, box.w - 16, FOOT_HEIGHT - 3};
    menu_draw_plate(canvas, box, state.lit ? "key_lit" : "key");
    draw_picture(self, &card, picture, state.lit);
    draw_note(canvas, &card.left, (Box){foot.x, foot.y, foot.w * 0.6f, foot.h}, ALIGN_LEFT);
    draw_note(canvas, &card.right, (Box){foot.x + foot.w * 0.6f, foot.y, foot.w * 0.4f, foot.h},
              ALIGN_RIGHT);
}

static void draw(Scene *scene)
{
    SpecialsMenu *self = (SpecialsMenu *)scene;
    const Frontend *frontend = scene->frontend;
    float pitch = (BUTTONS.w + BUTTON_GAP) / (self->watchable ? 3.0f : 2.0f);
    Box button = {BUTTONS.x, BUTTONS.y, pitch - BUTTON_GAP, BUTTONS.h};
    draw_fill(scene->canvas, SCREEN_BOX, COLOUR_NIGHT);
    menu_draw_header(scene, BACK, say(frontend, "title.specials"));
    for (int place = 0; place < self->count; place++) {
        draw_card(self, place);
    }
    widget_button(&scene->ui, TROPHIES, button, say(frontend, "trophies.heading"), BUTTON_PLAIN);
    widget_button(&scene->ui, GADGETS, box_moved(button, pitch, 0), say(frontend, "shelf.book"),
                  BUTTON_PLAIN);
    if (self->watchable) {
        widget_button(&scene->ui, WATCH, box_moved(button, 2 * pitch, 0),
                      say(frontend, "specials.watch_last"), BUTTON_PLAIN);
    }
}

static void update(Scene *scene, float seconds)
{
    idle_update(&((SpecialsMenu *)scene)->idle, seconds);
}

static bool input(Scene *scene, const InputEvent *event)
{
    (void)event;
    idle_wake(&((SpecialsMenu *)scene)->idle);
    return false;
}

static void choose(Scene *scene, Choice choice)
{
    if (choice.type == CHOICE_PAGE) {
        return;
    }
    if (choice.type == CHOICE_BACK || choice.id == BACK) {
        scene_done(scene);
    } else if (choice.id < SOLO_MODE_COUNT) {
        scene_report(scene, SPECIALS_MODE, choice.id);
    } else if (choice.id == GADGETS) {
        scene_report(scene, SPECIALS_GADGETS, 0);
    } else {
        scene_report(scene, choice.id == WATCH ? SPECIALS_WATCH : SPECIALS_TROPHIES, 0);
    }
}

Scene *specials_scene(Frontend *frontend, const Session *session, Mode last)
{
    static const SceneType type = {.name = "specials",
                                   .music = "menu",
                                   .tells_time = true,
                                   .update = update,
                                   .draw = draw,
                                   .input = input,
                                   .choose = choose};
    SpecialsMenu *self = scene_new(frontend, &type, sizeof *self);
    self->scene.toast_top = TOAST_TOP;
    self->scene.vista.venue = VENUE_TOWN;
    self->session = session;
    self->watchable = session_has_replay(session, LAST_GAME);
    for (Mode mode = 0; mode < SOLO_MODE_COUNT; mode++) {
        if (mode_screens(mode)->postcard != NULL) {
            self->modes[self->count++] = mode;
        }
    }
    self->scene.ui.focus = (int)(mode_screens(last)->postcard != NULL ? last : self->modes[0]);
    idle_wake(&self->idle);
    return &self->scene;
}
