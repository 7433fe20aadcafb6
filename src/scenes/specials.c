/* The Specials menu: a postcard from each mode, with its record written along the bottom. */
#include "base/numbers.h"
#include "cold_storage.h"
#include "flow.h"
#include "menu.h"
#include "platform/host.h"
#include "view/acting.h"

#define BACK_POINT ((Vec){21, 23})
#define RIBBON_POINT ((Vec){160, 28})
#define FIRST_CARD ((Box){6, 53, 308, 118})
#define CARD_PITCH 124.0f
#define BORDER 4.0f
#define FOOT_HEIGHT 25.0f
#define NOTE_SIZE 13.0f
#define BUTTONS ((Box){6, 428, 308, 44})
#define BUTTON_GAP 6.0f
#define COLOUR_VEIL 0x120a2058U /* over a picture, so that words read on it */

/* The cards come first, from the top. */
enum { TRUCK, DAILY, COLD, CARD_COUNT, TROPHIES = CARD_COUNT, WATCH, BACK };

/* One of the two things written along a card's foot. Without an icon, it is left out. */
typedef struct Note {
    const char *icon;
    Phrase words;
} Note;

typedef struct Card {
    const char *id; /* of its lane, and of its name among the texts */
    const char *icon;
    const char *tool; /* in the chef's hand */
    Pose (*act)(float time);
    Phrase line;
    Note left, right;
} Card;

typedef struct SpecialsMenu {
    Scene scene;
    bool watchable; /* the last game's replay is kept */
    Idle idle;
} SpecialsMenu;

static Phrase say_plainly(const Frontend *frontend, const char *key)
{
    return phrase_of(say(frontend, key));
}

static Card truck_card(const App *app)
{
    const Frontend *frontend = &app->frontend;
    const ScoreTable *table = &app->profile.tables[MODE_TRUCK];
    Card card = {.id = "truck",
                 .icon = "icons/truck",
                 .tool = "pan",
                 .act = act_chef_cook,
                 .line = say_plainly(frontend, "specials.truck_line"),
                 .left = {"ui/coin", say_plainly(frontend, "specials.no_takings")}};
    if (table->count > 0) {
        card.left.words = say_number(frontend, "specials.best_takings", table->scores[0].points);
    }
    if (app->profile.suspended[MODE_TRUCK].present) {
        card.right = (Note){"ui/clock", say_plainly(frontend, "specials.unfinished")};
    }
    return card;
}

static Card daily_card(const App *app)
{
    const Frontend *frontend = &app->frontend;
    int today = host_today();
    const DayRecord *best = records_day(&app->profile.records, today);
    int streak = records_streak(&app->profile.records, today);
    const Twist *twists[DAILY_TWISTS];
    rulebook_daily_twists(&app->rulebook, (uint64_t)today, twists);
    Phrase menu = phrase_fill(say(frontend, "specials.daily_twists"),
                              text_of(frontend->texts, "twists.%s", twists[0]->id),
                              text_of(frontend->texts, "twists.%s", twists[1]->id));
    Card card = {.id = "daily",
                 .icon = "icons/daily",
                 .tool = "cleaver",
                 .act = act_chef_chop,
                 .line = phrase_fill(say(frontend, "specials.daily_line"), phrase_date(today).text,
                                     menu.text),
                 .left = {"ui/score_star", say_plainly(frontend, "specials.not_today")}};
    if (best != NULL) {
        card.left.words = say_number(frontend, "specials.best_today", best->points);
    }
    if (app->profile.suspended[MODE_DAILY].present) {
        card.right = (Note){"ui/clock", say_plainly(frontend, "specials.unfinished")};
    } else if (streak > 0) {
        card.right = (Note){"ui/streak", say_number(frontend, "specials.streak", streak)};
    }
    return card;
}

static Card cold_card(const App *app)
{
    const Frontend *frontend = &app->frontend;
    Phrase all = phrase_number(app->puzzles.count);
    PuzzleTally tally = cold_storage_tally(app, 1, app->puzzles.count);
    return (Card){
        .id = "cold",
        .icon = "icons/cold_storage",
        .tool = "pan",
        .act = act_chef_tremble,
        .line = say_plainly(frontend, "specials.cold_line"),
        .left = {"ui/check", phrase_fill(say(frontend, "specials.solved"),
                                         phrase_number(tally.solved).text, all.text)},
        .right = {"ui/score_star", phrase_fill(say(frontend, "specials.starred"),
                                               phrase_number(tally.stars).text, all.text)}};
}

static void draw_note(Canvas *canvas, const Note *note, Box box, Align align)
{
    const float icon_room = 20;
    if (note->icon == NULL) {
        return;
    }
    float width =
        fminf(draw_text_width(canvas, note->words.text, NOTE_SIZE) + 2, box.w - icon_room);
    float left = align == ALIGN_LEFT ? box.x : box.x + box.w - width - icon_room;
    draw_art_centred(canvas, note->icon, (Vec){left + 8, box_centre(box).y}, (Look){.size = 0.85f});
    draw_text(canvas, note->words.text, (Box){left + icon_room, box.y, width, box.h},
              text_aligned(text_plain(NOTE_SIZE, COLOUR_INK), ALIGN_LEFT));
}

/* The chef gets to work on the card that is lit. */
static void draw_picture(SpecialsMenu *self, const Card *card, Box box, bool lit)
{
    Frontend *frontend = self->scene.frontend;
    Canvas *canvas = frontend->canvas;
    Puppet chef = puppet_chef(card->tool, 0);
    Pose pose = lit && !frontend_is_calm(frontend) ? card->act(idle_time(&self->idle, frontend))
                                                   : act_chef_idle(0);
    Box line = {box.x + 69, box.y + 35, 166, 38};
    draw_clip(canvas, box);
    draw_art(canvas, art_name("lanes/%s", card->id).text, (Vec){0, box.y - 12});
    if (!lit) {
        draw_fill(canvas, box, COLOUR_VEIL);
    }
    puppet_draw(canvas, &chef, &pose, (Vec){box.x + box.w - 28, box.y + box.h + 14});
    draw_clip(canvas, SCREEN_BOX);
    draw_art_centred(canvas, card->icon, (Vec){box.x + 35, box_centre(box).y},
                     (Look){.size = lit ? 1.45f : 1.3f});
    draw_text(canvas, text_of(frontend->texts, "specials.%s", card->id),
              (Box){box.x + 71, box.y + 6, 160, 28},
              text_aligned(text_outlined(23, lit ? COLOUR_GOLD : COLOUR_WHITE), ALIGN_LEFT));
    widget_strip(canvas, line);
    draw_text(canvas, card->line.text, box_inset(line, 6, 3),
              text_aligned(text_plain(13, COLOUR_CREAM), ALIGN_LEFT));
}

static void draw_card(SpecialsMenu *self, int id, Card card)
{
    Canvas *canvas = self->scene.canvas;
    Box box = box_moved(FIRST_CARD, 0, CARD_PITCH * (float)id);
    ControlState state = ui_control(&self->scene.ui, (Control){.id = id, .box = box});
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
    Box button = {BUTTONS.x, BUTTONS.y, (BUTTONS.w - BUTTON_GAP) / 2, BUTTONS.h};
    draw_fill(scene->canvas, SCREEN_BOX, COLOUR_NIGHT);
    widget_ribbon(scene->canvas, RIBBON_POINT, say(frontend, "title.specials"), (Look){0});
    widget_shortcut(&scene->ui, BACK, BACK_POINT, "ui/button_back", (Look){0});
    draw_card(self, TRUCK, truck_card(scene->app));
    draw_card(self, DAILY, daily_card(scene->app));
    draw_card(self, COLD, cold_card(scene->app));
    widget_button(&scene->ui, TROPHIES,
                  self->watchable ? button : box_around(box_centre(BUTTONS), button.w, button.h),
                  say(frontend, "trophies.heading"), BUTTON_PLAIN);
    if (self->watchable) {
        widget_button(&scene->ui, WATCH, box_moved(button, button.w + BUTTON_GAP, 0),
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

static void show_trophies(App *app)
{
    app_push(app, trophies_scene(app));
}

static void watch_last_game(App *app)
{
    flow_watch(app, LAST_GAME);
}

static void choose(Scene *scene, Choice choice)
{
    static Next *const ways[] = {
        [TRUCK] = flow_truck,       [DAILY] = flow_daily,      [COLD] = flow_cold_storage,
        [TROPHIES] = show_trophies, [WATCH] = watch_last_game, [BACK] = flow_title};
    if (choice.type != CHOICE_PAGE) {
        ways[choice.type == CHOICE_BACK ? BACK : choice.id](scene->app);
    }
}

Scene *specials_scene(App *app)
{
    static const SceneType type = {.name = "specials",
                                   .music = "menu",
                                   .update = update,
                                   .draw = draw,
                                   .input = input,
                                   .choose = choose};
    static const int last_played[MODE_COUNT] = {[MODE_DAILY] = DAILY, [MODE_PUZZLE] = COLD};
    SpecialsMenu *self = scene_new(app, &type, sizeof *self);
    self->watchable = flow_can_watch(app, LAST_GAME);
    self->scene.ui.focus = last_played[app->ticket.mode];
    idle_wake(&self->idle);
    return &self->scene;
}
