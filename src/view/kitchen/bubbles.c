/* Speech bubbles. They keep the order of their owners and never overlap; one that is pushed away
 * from its owner trails dots back to him, and in a crowd each carries its owner's face. */
#include "base/numbers.h"
#include "view_state.h"

#define BUBBLE_TOP (LANE_BOX.y + 8)
#define BUBBLE_WIDTH 40.0f /* with room for an urgent one's spikes */
#define DISH_PITCH 26.0f
#define DISH_SIZE (24 / TILE_SIZE)
#define FOLLOW_RATE 12.0f
#define POP_SECONDS 0.25f
#define LONGEST_TRAIL 44.0f
#define CROWDED 26.0f /* how far a bubble can be from its usual place and still be plainly his */
#define URGENT_PLACE (45 * LANE_PERCENT)

enum { MOST_TICKS = 3 };

/* Seconds of the same part are one picture and a count. */
static int dishes_shown(const Zombie *zombie)
{
    return zombie_open_dishes(zombie) > 1 && zombie->order[0] != zombie->order[1] ? 2 : 1;
}

static float width_of(const Actor *actor)
{
    return BUBBLE_WIDTH + DISH_PITCH * (float)(dishes_shown(&actor->zombie) - 1) -
           (dishes_shown(&actor->zombie) > 1 ? 2.0f : 0);
}

static float usual_x(const KitchenView *view, const Actor *actor)
{
    bool tall = kitchen_spec(view->kitchen, &actor->zombie)->boss;
    return actor->crown.x + (tall ? 24 + width_of(actor) / 2 : 15);
}

/* Lists those with a bubble, nearest the chef first. */
static int speakers(KitchenView *view, Actor *actors[LANE_CAPACITY])
{
    const Lane *lane = &view->kitchen->lane;
    int queue[LANE_CAPACITY];
    int count = lane_queue(lane, queue);
    for (int i = 0; i < count; i++) {
        actors[i] = actors_find(view, lane->zombies[queue[i]].id);
    }
    return count;
}

/* Pushes each back from the one ahead, then forward again off the left edge. */
static void separate(const KitchenView *view, Actor *const *actors, float *x, int count)
{
    float limit = layout_hot_plate(kitchen_plate_places(view->kitchen)).x;
    for (int i = 0; i < count; i++) {
        x[i] = fminf(x[i], limit - width_of(actors[i]) / 2);
        limit = x[i] - width_of(actors[i]) / 2;
    }
    limit = 0;
    for (int i = count; i-- > 0;) {
        x[i] = fmaxf(x[i], limit + width_of(actors[i]) / 2);
        limit = x[i] + width_of(actors[i]) / 2;
    }
}

void bubbles_update(KitchenView *view, float seconds)
{
    Actor *actors[LANE_CAPACITY] = {0};
    float x[LANE_CAPACITY] = {0};
    int count = speakers(view, actors);
    /* When one overtakes another their bubbles change places at once, rather than crossing. */
    for (int i = 1; i < count; i++) {
        if (actors[i]->bubble_x > actors[i - 1]->bubble_x + 1) {
            float ahead = actors[i]->bubble_x;
            actors[i]->bubble_x = actors[i - 1]->bubble_x;
            actors[i - 1]->bubble_x = ahead;
            actors[i]->order_at = actors[i - 1]->order_at = view->now - POP_SECONDS / 4;
        }
    }
    for (int i = 0; i < count; i++) {
        x[i] = usual_x(view, actors[i]);
    }
    separate(view, actors, x, count);
    for (int i = 0; i < count; i++) {
        bool entering = actors[i]->crown.x < 0;
        view->crowded_at = !entering && fabsf(x[i] - usual_x(view, actors[i])) > CROWDED
                               ? view->now
                               : view->crowded_at;
    }
    float catch_up = seconds > 0 ? 1 - expf(-FOLLOW_RATE * seconds) : 1;
    for (int i = 0; i < count; i++) {
        x[i] = mix(actors[i]->bubble_x, x[i], catch_up);
    }
    separate(view, actors, x, count);
    for (int i = 0; i < count; i++) {
        actors[i]->bubble_x = x[i];
    }
}

static void draw_trail(Canvas *canvas, Vec from, Vec to)
{
    const float spacing = 7;
    int dots = (int)(vec_length(vec_sub(to, from)) / spacing);
    for (int i = 1; dots > 2 && i < dots; i++) {
        float t = ratio(i, dots);
        Vec at = vec_mix(from, to, t);
        draw_disc(canvas, at, 2.8f, COLOUR_INK);
        draw_disc(canvas, at, 1.8f, COLOUR_WHITE);
    }
}

static void draw_badge(Canvas *canvas, Vec at, const char *words, Colour tint)
{
    draw_art_centred(canvas, "ui/badge", at, (Look){.size = 1.15f, .tint = tint});
    draw_text(canvas, words, box_around(at, 22, 16), text_outlined(11, COLOUR_WHITE));
}

static void draw_badges(KitchenView *view, const Zombie *zombie, Vec centre, float half_width)
{
    int hidden = zombie->wanted - dishes_shown(zombie);
    Vec corner = {centre.x + half_width - 7, centre.y + 13};
    if (hidden > 0 && kitchen_spec(view->kitchen, zombie)->same_dish) {
        draw_badge(view->canvas, corner,
                   say_number(view->frontend, "play.times", zombie->wanted).text, 0);
    } else if (hidden > 0) {
        draw_badge(view->canvas, corner, say_number(view->frontend, "play.more", hidden).text, 0);
    }
    if (zombie->chain > CHAIN_MINIMUM) {
        draw_badge(view->canvas, (Vec){centre.x, centre.y - 16},
                   say_number(view->frontend, "play.at_least", zombie->chain).text, 0x8060ffffU);
    }
}

/* A chilli for one who likes it hot, and a tick if the tile in hand would feed him. */
static void draw_marks(KitchenView *view, const Actor *actor, int fed)
{
    float reach = width_of(actor) / 2 - 6;
    if (actor->zombie.hot) {
        float swell = ease_hump(since(view, actor->relished_at) / (2 * POP_SECONDS));
        draw_art_centred(view->canvas, "spices/hot",
                         (Vec){actor->bubble_x - reach - 2, BUBBLE_TOP + 3},
                         (Look){.size = 0.52f, .zoom = zoomed(1 + roundf(6 * swell) / 10)});
    }
    for (int dish = min_int(fed, MOST_TICKS); dish-- > 0;) {
        prospect_draw_tick(view,
                           (Vec){actor->bubble_x + reach + 2, BUBBLE_TOP + 1 + 5 * (float)dish});
    }
}

static void draw_portrait(KitchenView *view, const Actor *actor)
{
    Puppet puppet = actor->puppet;
    Vec centre = {actor->bubble_x - width_of(actor) / 2 + 12, BUBBLE_TOP + 35};
    puppet.look = (Look){.size = kitchen_spec(view->kitchen, &actor->zombie)->boss ? 0.36f : 0.45f};
    draw_disc(view->canvas, centre, 11, COLOUR_INK);
    draw_disc(view->canvas, centre, 9.8f, COLOUR_WHITE);
    puppet_draw_head(view->canvas, &puppet, vec_add(centre, (Vec){-1, 7}));
}

static void draw_bubble(KitchenView *view, const Actor *actor, bool urgent)
{
    Canvas *canvas = view->canvas;
    const Zombie *zombie = &actor->zombie;
    int dishes = dishes_shown(zombie);
    Look look = {.zoom =
                     zoomed(mix(0.4f, 1, ease_pop(since(view, actor->order_at) / POP_SECONDS)))};
    Vec centre = {actor->bubble_x, BUBBLE_TOP + 16.5f};
    if (urgent && !frontend_is_calm(view->frontend)) {
        centre.y -= 2 * view->danger * fabsf(wave(view->now * 1.5f));
    }
    if (fabsf(centre.x - actor->crown.x) < LONGEST_TRAIL) {
        draw_trail(canvas, (Vec){centre.x - 5, centre.y + 20}, actor->crown);
    }
    /* Anchored on the middle of the dishes, which is above the middle of the art. */
    Look frame = look;
    frame.anchor.y = urgent ? -1 : -3.5f;
    draw_art_centred(
        canvas, art_name("ui/bubble%s%s", dishes > 1 ? "_wide" : "", urgent ? "_urgent" : "").text,
        centre, frame);
    look.size = DISH_SIZE;
    for (int i = 0; i < dishes; i++) {
        float offset = DISH_PITCH * ((float)i - ratio(dishes - 1, 2)) * look.zoom.x;
        draw_art_centred(canvas, art_name("tiles/%s", KIND_NAMES[zombie->order[i]]).text,
                         (Vec){centre.x + offset, centre.y}, look);
    }
    draw_badges(view, zombie, centre, width_of(actor) / 2);
    if (zombie->trick != TRICK_NONE) {
        Vec over = {actor->crown.x - 24, actor->crown.y + 12 - 3 * fabsf(wave(view->now * 2))};
        draw_art_centred(canvas, "effects/alert", over, (Look){0});
    }
}

void bubbles_draw(KitchenView *view)
{
    Actor *actors[LANE_CAPACITY] = {0};
    int count = view->kitchen->outcome == OUTCOME_PLAYING ? speakers(view, actors) : 0;
    for (int i = count; i-- > 0;) {
        draw_bubble(view, actors[i], i == 0 && actors[i]->zombie.place > URGENT_PLACE);
    }
    for (int i = 0; i < count; i++) {
        draw_marks(view, actors[i], view->prospect.fed[i]);
    }
    /* They stay for a moment after the crowd has thinned, so as not to flicker. */
    for (int i = 0; i < count && since(view, view->crowded_at) < 1; i++) {
        draw_portrait(view, actors[i]);
    }
}
