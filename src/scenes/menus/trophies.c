/* The trophy cabinet: every achievement, the chosen one's card, and the lifetime statistics. */
#include "base/numbers.h"
#include "common/menu.h"
#include "scenes/menus.h"

#define COUNT_LINE ((Box){MENU_LEFT, 49, MENU_WIDTH, 16})
#define CABINET ((Box){MENU_LEFT, 66, MENU_WIDTH, 140})
#define CARD ((Box){MENU_LEFT, 209, MENU_WIDTH, 102})
#define CARD_BADGE ((Vec){56, 248})
#define NAME ((Box){93, 213, 200, 21})
#define NOTE ((Box){93, 232, 200, 32})
#define BAR ((Box){93, 268, 116, 11})
#define BAR_FIGURE ((Box){213, 265, 80, 17})
#define GADGET_ICON ((Vec){41, 295})
#define GADGET_LINE ((Box){56, 286, 238, 18})
#define BADGE_SIZE 0.76f
#define LEDGER ((Box){MENU_LEFT, 313, MENU_WIDTH, 150})
#define COLOUR_BAR 0xe2cfb0ffU
#define UNEARNED ((Filter){.saturation = -1, .brightness = -0.45f})

enum { SHELVES = 4, LEDGER_COLUMNS = 3, MINUTE = 60, FIRST_BADGE = MENU_OWN };

static const Stat LISTED[] = {
    STAT_GAMES,       STAT_SECONDS,        STAT_MONEY,         STAT_FED,
    STAT_SHOT,        STAT_CHAINS,         STAT_BIGGEST_CHAIN, STAT_DEEPEST_CASCADE,
    STAT_BEST_STREAK, STAT_LONGEST_ARCADE, STAT_STARS,         STAT_DAILY_STREAK,
};

typedef struct Trophies {
    Scene scene;
    const Rulebook *rulebook;
    const Career *career;
    int chosen; /* an index into the achievements */
} Trophies;

static bool is_earned(const Trophies *self, int index)
{
    return career_has(self->career, &self->rulebook->achievements[index]);
}

static Phrase say_stat(const Frontend *frontend, Stat stat, int value)
{
    if (stat == STAT_SECONDS) {
        int minutes = value / MINUTE;
        return say_numbers(frontend, "trophies.hours", minutes / MINUTE, minutes % MINUTE);
    }
    if (stat == STAT_LONGEST_ARCADE) {
        return phrase_time(min_int(value, LONGEST_RECORDING / TICKS_PER_SECOND) * TICKS_PER_SECOND);
    }
    return say_figure(frontend, value);
}

/* One of the equal parts of a box, counted along its rows. */
static Box part_of(Box box, int columns, int rows, int index)
{
    int row = index / columns;
    box.w /= (float)columns;
    box.h /= (float)rows;
    return box_moved(box, box.w * (float)(index % columns), box.h * (float)row);
}

static void draw_badge(const Scene *scene, int index, Vec centre, float size)
{
    const Trophies *self = (const Trophies *)scene;
    bool earned = is_earned(self, index);
    draw_art_centred(scene->canvas,
                     art_name("badges/%s", self->rulebook->achievements[index].id).text, centre,
                     (Look){.size = size, .filter = earned ? (Filter){0} : UNEARNED});
    if (!earned) {
        draw_art_centred(scene->canvas, "ui/lock", vec_add(centre, (Vec){14 * size, -13 * size}),
                         (Look){.size = size * 0.55f});
    }
}

static void draw_cabinet(Trophies *self)
{
    Scene *scene = &self->scene;
    int count = self->rulebook->achievement_count;
    int columns = (count + SHELVES - 1) / SHELVES;
    int earned = 0;
    for (int i = 0; i < count; i++) {
        Box box = part_of(CABINET, columns, SHELVES, i);
        if (i / columns == count / columns) { /* a shelf that isn't full is centred */
            box.x += box.w * ratio(columns - count % columns, 2);
        }
        ui_control(&scene->ui, (Control){.id = FIRST_BADGE + i, .box = box, .sound = SOUND_TICK});
        if (i == self->chosen) {
            widget_highlight(scene->canvas, box_inset(box, -1.5f, -1));
        }
        draw_badge(scene, i, box_centre(box), BADGE_SIZE);
        earned += is_earned(self, i);
    }
    Phrase words = say_numbers(scene->frontend, "trophies.count", earned, count);
    draw_text(scene->canvas, words.text, COUNT_LINE, text_plain(13, COLOUR_GOLD));
}

static void draw_gadget(const Trophies *self, const Achievement *trophy)
{
    const Frontend *frontend = self->scene.frontend;
    for (int i = 0; i < self->rulebook->gadget_count; i++) {
        const GadgetListing *listing = &self->rulebook->gadgets[i];
        if (rulebook_find_achievement(self->rulebook, listing->trophy) == trophy) {
            const char *id = listing->gadget.id;
            Phrase words = phrase_fill(say(frontend, "trophies.unlocks"),
                                       text_of(frontend->texts, "gadgets.%s", id), NULL);
            draw_art_centred(frontend->canvas, art_name("gadgets/%s", id).text, GADGET_ICON,
                             (Look){.size = 0.55f});
            draw_text(frontend->canvas, words.text, GADGET_LINE,
                      text_aligned(text_plain(13, COLOUR_TEAL), ALIGN_LEFT));
            return;
        }
    }
}

static void draw_card(const Trophies *self)
{
    const Frontend *frontend = self->scene.frontend;
    Canvas *canvas = frontend->canvas;
    const Achievement *trophy = &self->rulebook->achievements[self->chosen];
    int reached = min_int(self->career->of[trophy->stat], trophy->goal);
    Phrase figure =
        phrase_fill(say(frontend, "common.out_of"), say_stat(frontend, trophy->stat, reached).text,
                    say_stat(frontend, trophy->stat, trophy->goal).text);
    bool earned = is_earned(self, self->chosen);
    Box filled = box_inset(BAR, 1, 1);
    menu_draw_plate(canvas, CARD, "paper");
    draw_badge(&self->scene, self->chosen, CARD_BADGE, 1.45f);
    draw_text(canvas, text_of(frontend->texts, "trophies.%s_title", trophy->id), NAME,
              text_aligned(text_plain(17, COLOUR_DEEP_RED), ALIGN_LEFT));
    draw_text(canvas, text_of(frontend->texts, "trophies.%s_note", trophy->id), NOTE,
              text_wrapped(text_aligned(text_plain(13, COLOUR_INK), ALIGN_LEFT)));
    draw_gadget(self, trophy);
    draw_fill(canvas, BAR, COLOUR_INK);
    draw_fill(canvas, filled, COLOUR_BAR);
    filled.w *= ratio(reached, trophy->goal);
    draw_fill(canvas, filled, earned ? COLOUR_GREEN : COLOUR_GOLD);
    draw_text(canvas, earned ? say(frontend, "trophies.done") : figure.text, BAR_FIGURE,
              text_aligned(text_plain(13, earned ? COLOUR_TEAL : COLOUR_INK), ALIGN_RIGHT));
}

static void draw_ledger(const Scene *scene)
{
    const Frontend *frontend = scene->frontend;
    for (int i = 0; i < COUNT_OF(LISTED); i++) {
        Stat stat = LISTED[i];
        Box box = box_inset(part_of(box_inset(LEDGER, -1.5f, 0), LEDGER_COLUMNS,
                                    COUNT_OF(LISTED) / LEDGER_COLUMNS, i),
                            1.5f, 1.5f);
        menu_draw_plate(scene->canvas, box, "card");
        draw_text(scene->canvas, text_of(frontend->texts, "trophies.stat_%s", STAT_NAMES[stat]),
                  (Box){box.x + 2, box.y + 2, box.w - 4, 14}, text_plain(11, COLOUR_LILAC));
        draw_text(scene->canvas,
                  say_stat(frontend, stat, ((const Trophies *)scene)->career->of[stat]).text,
                  (Box){box.x + 3, box.y + 14, box.w - 6, 19}, text_plain(15, COLOUR_CREAM));
    }
}

static void draw(Scene *scene)
{
    menu_draw_frame(scene, MENU_PANEL, say(scene->frontend, "trophies.heading"));
    draw_cabinet((Trophies *)scene);
    draw_card((Trophies *)scene);
    draw_ledger(scene);
}

/* The card follows the focus, which every device moves. */
static void update(Scene *scene, float seconds)
{
    (void)seconds;
    ((Trophies *)scene)->chosen = scene->ui.focus - FIRST_BADGE;
}

Scene *trophies_scene(Frontend *frontend, const Rulebook *rulebook, const Career *career)
{
    static const SceneType type = {
        .name = "trophies", .update = update, .draw = draw, .choose = menu_only_leave};
    Trophies *self = scene_new(frontend, &type, sizeof *self);
    self->rulebook = rulebook;
    self->career = career;
    self->scene.ui.focus = FIRST_BADGE;
    return &self->scene;
}
