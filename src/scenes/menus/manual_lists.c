/* The pages that are lists of cards, each a picture and a few words. */
#include "base/numbers.h"
#include "manual.h"
#include "options_controls.h"
#include "view/acting.h"
#include "view/layout.h"

#define CARD_GAP 4.0f
#define WIDEST_PICTURE 84.0f
#define DISH_PITCH 71.0f
#define DISH_TILE 0.6f
#define STAR_BAR_WIDTH 40.0f
#define KEY_WIDTH 108.0f

enum { CUSTOMERS_A_PAGE = 4, STEPS_A_LOOP = 8 };

/* One of `count` cards that share the page from `top` down. */
static Box card_box(int index, int count, float top)
{
    float pitch = floorf((PAGE_AREA.y + PAGE_AREA.h - top + CARD_GAP) / (float)count);
    return (Box){PAGE_AREA.x, top + pitch * (float)index, PAGE_AREA.w, pitch - CARD_GAP};
}

/* Returns the middle of the room that it leaves for a picture. */
static Vec draw_card(Canvas *canvas, Box card, const char *heading, const char *note)
{
    float room = fminf(card.h + 4, WIDEST_PICTURE);
    menu_draw_plate(canvas, card, "card");
    menu_draw_caption(canvas, (Box){card.x + room, card.y, card.w - room - 6, card.h}, heading,
                      note);
    return (Vec){card.x + room / 2, box_centre(card).y};
}

static Vec draw_keyed_card(const Frontend *frontend, Box card, const char *key)
{
    return draw_card(frontend->canvas, card, text_of(frontend->texts, "manual.%s", key),
                     text_of(frontend->texts, "manual.%s_note", key));
}

void manual_draw_points(const Frontend *frontend, const Point *points, int count, float top)
{
    for (int i = 0; i < count; i++) {
        Vec picture = draw_keyed_card(frontend, card_box(i, count, top), points[i].key);
        draw_art_centred(frontend->canvas, points[i].art, picture, (Look){.size = points[i].size});
    }
}

static void draw_marked_tile(const Frontend *frontend, Box card, const char *key, Kind kind,
                             const char *mark)
{
    Vec at = draw_keyed_card(frontend, card, key);
    manual_draw_tile(frontend->canvas, kind, at, (Look){0});
    draw_art_centred(frontend->canvas, mark, at, (Look){0});
}

/* The counter's, in small, with two stars earned. */
static void draw_star_bar(Canvas *canvas, Vec centre)
{
    const Insets ends = {4, 0, 4, 0};
    const Box bar = box_around(centre, STAR_BAR_WIDTH, 7);
    draw_art_sliced(canvas, "ui/meter#track", bar, ends);
    draw_art_sliced(canvas, "ui/meter#fill", (Box){bar.x, bar.y, bar.w * 0.75f, bar.h}, ends);
    for (int star = 0; star < MAX_STARS; star++) {
        Vec at = {mix(bar.x + 4, bar.x + bar.w - 3, ratio(star, MAX_STARS - 1)), centre.y - 1.5f};
        Filter filter = {.saturation = star < MAX_STARS - 1 ? 0.0f : -1.0f};
        draw_art_centred(canvas, "ui/score_star", at, (Look){.size = 0.68f, .filter = filter});
    }
}

void manual_draw_signs(const Frontend *frontend, float time)
{
    static const Point points[] = {{"plates", "ui/order_plates", 2.4f},
                                   {"hot", "spices/hot", 0.9f},
                                   {"points", "ui/points", 1.8f}};
    enum { FIRST, SOON, STARS, MARKS, CARDS = MARKS + COUNT_OF(points) };
    (void)time;
    draw_marked_tile(frontend, card_box(FIRST, CARDS, PAGE_AREA.y), "first", KIND_BRAIN,
                     "tiles/wanted#first");
    draw_marked_tile(frontend, card_box(SOON, CARDS, PAGE_AREA.y), "soon", KIND_HEART,
                     "tiles/wanted#soon");
    draw_star_bar(frontend->canvas,
                  draw_keyed_card(frontend, card_box(STARS, CARDS, PAGE_AREA.y), "stars"));
    manual_draw_points(frontend, points, COUNT_OF(points), card_box(MARKS, CARDS, PAGE_AREA.y).y);
}

void manual_draw_dishes(const Frontend *frontend, float time)
{
    static const struct {
        const char *key;
        int size;
        Kind part;
    } dishes[] = {{"hearty", HEARTY_SIZE, KIND_HEART},
                  {"platter", PLATTER_SIZE, KIND_STOMACH},
                  {"feast", FEAST_SIZE, KIND_BRAIN}};
    static const Point points[] = {{"streak", "ui/streak", 2.4f},
                                   {"fluster", "effects/sweat", 3.2f}};
    Box card = {PAGE_AREA.x, PAGE_AREA.y, PAGE_AREA.w, DISH_PITCH - CARD_GAP};
    for (int i = 0; i < COUNT_OF(dishes); i++) {
        const float pitch = TILE_PITCH * DISH_TILE;
        menu_draw_plate(frontend->canvas, card, "card");
        Box words = {card.x + 10, card.y + 6, card.w - 20, 20};
        draw_text(frontend->canvas, text_of(frontend->texts, "manual.%s", dishes[i].key), words,
                  text_aligned(text_outlined(15, COLOUR_GOLD), ALIGN_LEFT));
        draw_text(frontend->canvas, text_of(frontend->texts, "manual.%s_note", dishes[i].key),
                  words, text_aligned(text_plain(12, COLOUR_CREAM), ALIGN_RIGHT));
        for (int tile = 0; tile < dishes[i].size; tile++) {
            float start = 0.5f + 1.6f * (float)i + 0.09f * (float)tile;
            float hop =
                frontend_is_calm(frontend) ? 0 : ease_hump(progress(time, start, start + 0.3f));
            Vec at = {words.x + pitch * ((float)tile + 0.5f), card.y + 45 - 4 * hop};
            manual_draw_tile(frontend->canvas, dishes[i].part, at, (Look){.size = DISH_TILE});
        }
        Phrase size =
            say_number(frontend, dishes[i].size == FEAST_SIZE ? "play.at_least" : "manual.size",
                       dishes[i].size);
        draw_text(frontend->canvas, size.text, (Box){words.x, card.y + 31, words.w, 28},
                  text_aligned(text_outlined(24, COLOUR_GREEN), ALIGN_RIGHT));
        card.y += DISH_PITCH;
    }
    manual_draw_points(frontend, points, COUNT_OF(points), card.y);
}

static void draw_walker(const Frontend *frontend, const char *id, Vec middle, float size,
                        float time)
{
    const Role *role = cast_role(&frontend->cast, id);
    float steps = frontend_is_calm(frontend) ? 0 : time / IDLE_LOOP * STEPS_A_LOOP;
    Puppet puppet = puppet_zombie(role, 0);
    Pose pose = act_walk(&role->gait, steps * (float)role->gait.stride);
    Vec feet = {middle.x - 2, middle.y + 35};
    puppet.look.size = size;
    puppet_draw_shadow(frontend->canvas, &puppet, feet);
    puppet_draw(frontend->canvas, &puppet, &pose, feet);
}

static void draw_customers(const Frontend *frontend, const char *const ids[CUSTOMERS_A_PAGE],
                           float time)
{
    for (int i = 0; i < CUSTOMERS_A_PAGE; i++) {
        Vec picture = draw_card(frontend->canvas, card_box(i, CUSTOMERS_A_PAGE, PAGE_AREA.y),
                                text_of(frontend->texts, "zombies.%s", ids[i]),
                                text_of(frontend->texts, "manual.%s_note", ids[i]));
        draw_walker(frontend, ids[i], picture, 0.92f, time);
    }
}

void manual_draw_regulars(const Frontend *frontend, float time)
{
    draw_customers(frontend, (const char *[]){"trucker", "granny", "jogger", "courier"}, time);
}

void manual_draw_awkward(const Frontend *frontend, float time)
{
    draw_customers(frontend, (const char *[]){"cop", "twins", "crawler", "critic"}, time);
}

void manual_draw_twists(const Frontend *frontend, float time)
{
    enum { GRAVITY, FROST, SHORT_ARMS, BOSSES, TWISTS };
    const Look large = {.size = 1.25f};
    Canvas *canvas = frontend->canvas;

    Vec at = draw_keyed_card(frontend, card_box(GRAVITY, TWISTS, PAGE_AREA.y), "gravity");
    float quarters = time / IDLE_LOOP * GRAVITY_COUNT;
    float angle = 90 * (floorf(quarters) + ease_in_out(progress(fmodf(quarters, 1), 0.75f, 1)));
    manual_draw_tile(canvas, KIND_LEG, at, (Look){.size = 0.85f});
    draw_art_centred(canvas, "ui/arrow", vec_add(at, vec_turned((Vec){0, 29}, angle)),
                     (Look){.size = 1.2f, .angle = angle});

    at = draw_keyed_card(frontend, card_box(FROST, TWISTS, PAGE_AREA.y), "frost");
    manual_draw_tile(canvas, KIND_HEART, at, large);
    draw_art_centred(canvas, "icons/frost", at, large);

    at = draw_keyed_card(frontend, card_box(SHORT_ARMS, TWISTS, PAGE_AREA.y), "short_arms");
    draw_art_centred(canvas, "icons/short_arms", at, large);

    at = draw_keyed_card(frontend, card_box(BOSSES, TWISTS, PAGE_AREA.y), "bosses");
    draw_walker(frontend, "glutton", at, 0.7f, time);
}

void manual_draw_boosts(const Frontend *frontend, float time)
{
    static const Point points[] = {
        {"box", "tiles/box", 0.9f},          {"tongs", "icons/tongs", 1},
        {"cleaver", "icons/cleaver", 1},     {"freezer", "icons/freezer", 1},
        {"heat_lamp", "icons/heat_lamp", 1}, {"tilt", "icons/tilt", 1},
    };
    (void)time;
    manual_draw_points(frontend, points, COUNT_OF(points), PAGE_AREA.y);
}

void manual_draw_modes(const Frontend *frontend, float time)
{
    static const Point points[] = {{"arcade", "icons/tip_jar", 1.3f},
                                   {"truck", "icons/truck", 1.3f},
                                   {"daily", "icons/daily", 1.3f},
                                   {"cold", "icons/cold_storage", 1.3f}};
    (void)time;
    manual_draw_points(frontend, points, COUNT_OF(points), PAGE_AREA.y);
}

void manual_draw_cookoff(const Frontend *frontend, float time)
{
    static const Point points[] = {{"outlast", "ui/trophy#gold", 1.6f},
                                   {"crashers", "icons/zombie_party", 1.1f},
                                   {"cancel", "icons/barricade", 1.1f},
                                   {"counter", "icons/cleaver", 1.1f},
                                   {"rush", "gadgets/egg_timer", 1.1f}};
    (void)time;
    manual_draw_points(frontend, points, COUNT_OF(points), PAGE_AREA.y);
}

void manual_draw_turns(const Frontend *frontend, float time)
{
    static const Point points[] = {{"think", "gadgets/thinking_cap", 1.3f},
                                   {"steps", "gadgets/egg_timer", 1.3f},
                                   {"switch", "ui/button_pause", 1.6f},
                                   {"marked", "ui/trophy#gold", 1.6f}};
    (void)time;
    manual_draw_points(frontend, points, COUNT_OF(points), PAGE_AREA.y);
}

void manual_draw_controls(const Frontend *frontend, float time)
{
    enum { ROWS = PLAY_ACTION_COUNT + 1 }; /* the last is for a tip */
    (void)time;
    for (int action = 0; action < PLAY_ACTION_COUNT; action++) {
        Box row = box_inset(card_box(action, ROWS, PAGE_AREA.y), 0, -1);
        menu_draw_plate(frontend->canvas, row, action % 2 == 0 ? "card" : "quiet");
        draw_text(frontend->canvas, controls_action_name(frontend, (Action)action),
                  box_inset(row, 10, 0), text_aligned(text_outlined(14, COLOUR_CREAM), ALIGN_LEFT));
        menu_draw_keycap(frontend->canvas,
                         (Box){row.x + row.w - KEY_WIDTH, row.y, KEY_WIDTH, row.h},
                         frontend_label(frontend, (Action)action).text, (ControlState){0});
    }
    draw_text(frontend->canvas, say(frontend, "manual.jumps"),
              box_moved(box_inset(card_box(ROWS - 1, ROWS, PAGE_AREA.y), 0, -3), 0, 4),
              text_wrapped(text_plain(12, COLOUR_GREEN)));
}

/* The notes are the texts manual.KEY_POINTER. */
static void draw_pointing(const Frontend *frontend, const char *pointer)
{
    static const Point points[] = {{"swap", "ui/hand", 1.2f},
                                   {"drop", "tiles/eye", 0.95f},
                                   {"fire", "icons/chef_classic", 1.1f},
                                   {"boost", "icons/tongs", 1.1f},
                                   {"shelf", "ui/button_shelf", 1.2f},
                                   {"pause", "ui/button_pause", 1.4f}};
    const Texts *texts = frontend->texts;
    for (int i = 0; i < COUNT_OF(points); i++) {
        Vec picture = draw_card(frontend->canvas, card_box(i, COUNT_OF(points), PAGE_AREA.y),
                                text_of(texts, "manual.%s", points[i].key),
                                text_of(texts, "manual.%s_%s", points[i].key, pointer));
        draw_art_centred(frontend->canvas, points[i].art, picture, (Look){.size = points[i].size});
    }
}

void manual_draw_mouse(const Frontend *frontend, float time)
{
    (void)time;
    draw_pointing(frontend, "mouse");
}

void manual_draw_touch(const Frontend *frontend, float time)
{
    (void)time;
    draw_pointing(frontend, "touch");
}
