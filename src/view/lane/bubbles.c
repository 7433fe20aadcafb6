/* Speech bubbles, in a row along the top of the lane. Each hangs over its owner (see spacing.c),
 * and they never overlap. After his dishes come a stack of plates for those that he has yet to
 * name, and a little chain if he takes only a long one. */
#include "base/numbers.h"
#include "kitchen/view_state.h"

#include <string.h>

#define PADDING 3.0f
#define DISH_GAP 1.0f
#define NOTE_WIDTH 16.0f
#define TAIL_LENGTH 8.0f
#define TAIL_INSET 11.0f /* clear of the round corners */
#define DOT_SPACING 6.0f
#define POP_SECONDS 0.25f
#define CHAIN_COLOUR 0x50229affU
#define TAG_RADIUS 6.0f
#define ALARM_WIDTH 3.0f
#define URGENT_PLACE (45 * LANE_PERCENT)

enum { MOST_TICKS = 3 };

static Detail detail_of(const KitchenView *view, const Zombie *zombie)
{
    const Zombie *front = lane_front(&view->kitchen->lane);
    return front != NULL && front->id == zombie->id ? DETAIL_ALL : view->crowding.detail;
}

int bubble_dishes(const KitchenView *view, const Zombie *zombie)
{
    bool seconds = kitchen_spec(view->kitchen, zombie)->same_dish;
    return min_int(seconds ? zombie->wanted : zombie_open_dishes(zombie), 2);
}

static int dishes_shown(const KitchenView *view, const Zombie *zombie)
{
    int dishes = bubble_dishes(view, zombie);
    return detail_of(view, zombie) == DETAIL_NEXT_DISH ? min_int(dishes, 1) : dishes;
}

static int plates_shown(const KitchenView *view, const Zombie *zombie)
{
    return detail_of(view, zombie) == DETAIL_ALL ? zombie->wanted - dishes_shown(view, zombie) : 0;
}

static bool chain_is_inside(const KitchenView *view, const Zombie *zombie)
{
    return zombie->chain > CHAIN_MINIMUM && detail_of(view, zombie) != DETAIL_NEXT_DISH;
}

float bubble_width(const KitchenView *view, const Zombie *zombie)
{
    int dishes = dishes_shown(view, zombie);
    int notes = (plates_shown(view, zombie) > 0) + chain_is_inside(view, zombie);
    return dishes == 0
               ? 0
               : 2 * PADDING - DISH_GAP + (view->crowding.dish_size + DISH_GAP) * (float)dishes +
                     NOTE_WIDTH * (float)notes;
}

/* Lists those with a bubble as they are drawn, from the right. */
static int speakers(KitchenView *view, Actor *actors[LANE_CAPACITY])
{
    const Lane *lane = &view->kitchen->lane;
    int queue[LANE_CAPACITY];
    int count = lane_queue(lane, queue);
    for (int i = 0; i < count; i++) {
        Actor *actor = actors_find(view, lane->zombies[queue[i]].id);
        int at = i;
        for (; at > 0 && actors[at - 1]->feet.x < actor->feet.x; at--) {
            actors[at] = actors[at - 1];
        }
        actors[at] = actor;
    }
    return count;
}

/* While one zombie passes another their bubbles wait side by side, and then change places. */
void bubbles_update(KitchenView *view)
{
    Actor *actors[LANE_CAPACITY] = {0};
    int count = speakers(view, actors);
    float edge = ORDERS_BOX.x + ORDERS_BOX.w;
    for (int i = 0; i < count; i++) {
        float half = bubble_width(view, &actors[i]->zombie) / 2;
        actors[i]->bubble_x = fminf(actors[i]->feet.x + ORDER_LEAD, edge - half);
        edge = actors[i]->bubble_x - half;
    }
    edge = ORDERS_BOX.x;
    for (int i = 0; i < count; i++) { /* one who is coming in brings his with him */
        edge -= actor_still_to_enter(view, actors[i]);
    }
    for (int i = count; i-- > 0;) {
        float half = bubble_width(view, &actors[i]->zombie) / 2;
        actors[i]->bubble_x = fmaxf(actors[i]->bubble_x, edge + half);
        edge = actors[i]->bubble_x + half;
    }
}

static Box box_of(const KitchenView *view, const Actor *actor)
{
    float width = bubble_width(view, &actor->zombie);
    return (Box){actor->bubble_x - width / 2, ORDERS_BOX.y, width, ORDERS_BOX.h};
}

/* Dots carry it on down to one who is short. */
static void draw_tail(Canvas *canvas, const Actor *actor, Box box, const char *mood)
{
    Vec root = {clamp(actor->crown.x + ORDER_LEAD, box.x + TAIL_INSET, box.x + box.w - TAIL_INSET),
                box.y + box.h};
    draw_art_as(canvas, art_name("ui/order_tail#%s", mood).text, root, (Look){.anchor = {6, 2.6f}});
    Vec tip = vec_add(root, (Vec){-1.5f, TAIL_LENGTH / 2});
    int gaps = (int)((actor->crown.y - tip.y) / DOT_SPACING);
    for (int i = 1; gaps > 2 && i < gaps; i++) {
        Vec at = vec_mix(tip, actor->crown, ratio(i, gaps));
        draw_disc(canvas, at, 2.4f, COLOUR_INK);
        draw_disc(canvas, at, 1.6f, COLOUR_WHITE);
    }
}

static void draw_note(Canvas *canvas, float left, const char *art, Phrase figure, Colour colour)
{
    float middle = left + NOTE_WIDTH / 2;
    draw_art_centred(canvas, art, (Vec){middle, ORDERS_BOX.y + 8.5f}, (Look){0});
    draw_text(canvas, figure.text,
              box_around((Vec){middle, ORDERS_BOX.y + 19}, NOTE_WIDTH + 2 * PADDING, 12),
              text_plain(strlen(figure.text) > 2 ? SMALLEST_TEXT : 11, colour));
}

static void draw_order(KitchenView *view, const Actor *actor, Box box)
{
    const Zombie *zombie = &actor->zombie;
    int dishes = dishes_shown(view, zombie);
    float popped = ease_pop(since(view, actor->order_at) / POP_SECONDS);
    Look look = {.size = view->crowding.dish_size / TILE_SIZE,
                 .zoom = zoomed(mix(0.4f, 1, popped))};
    float left = box.x + PADDING;
    for (int i = 0; i < dishes; i++) {
        draw_art_centred(view->canvas, tile_art(zombie->order[i]).text,
                         (Vec){left + view->crowding.dish_size / 2, box_centre(box).y - 0.3f},
                         look);
        left += view->crowding.dish_size + DISH_GAP;
    }
    int plates = plates_shown(view, zombie);
    if (plates > 0) {
        draw_note(view->canvas, left, "ui/order_plates",
                  say_number(view->frontend, "play.more", plates), COLOUR_INK);
        left += NOTE_WIDTH;
    }
    if (chain_is_inside(view, zombie)) {
        draw_note(view->canvas, left, "ui/order_chain",
                  say_number(view->frontend, "play.at_least", zombie->chain), CHAIN_COLOUR);
    }
}

static void draw_bubble(KitchenView *view, const Actor *actor, bool urgent)
{
    const char *mood = urgent ? "urgent" : "calm";
    Box box = box_of(view, actor);
    draw_art_sliced(view->canvas, art_name("ui/order#%s", mood).text, box, (Insets){8, 0, 8, 0});
    draw_tail(view->canvas, actor, box, mood);
    draw_order(view, actor, box);
    if (actor->zombie.trick != TRICK_NONE) {
        Vec beside = {actor->crown.x - 20, actor->crown.y + 14 - 3 * fabsf(wave(view->now * 2))};
        draw_art_centred(view->canvas, "effects/alert", beside, (Look){.size = ZOMBIE_SIZE});
    }
}

static void draw_chain_tag(Canvas *canvas, Vec at)
{
    draw_disc(canvas, at, TAG_RADIUS + 1, COLOUR_INK);
    draw_disc(canvas, at, TAG_RADIUS, COLOUR_WHITE);
    draw_art_centred(canvas, "ui/order_chain", at, (Look){.size = 0.75f});
}

/* A chilli for one who likes it hot, and a tick if the tile in hand would feed him. They hang from
 * the lower corners, clear of the dishes. */
static void draw_marks(KitchenView *view, const Actor *actor, int fed)
{
    Box box = box_of(view, actor);
    float foot = box.y + box.h;
    if (actor->zombie.chain > CHAIN_MINIMUM && !chain_is_inside(view, &actor->zombie)) {
        draw_chain_tag(view->canvas, (Vec){box_centre(box).x, foot + 2});
    }
    if (actor->zombie.hot) {
        float swell = ease_hump(since(view, actor->relished_at) / (2 * POP_SECONDS));
        draw_art_centred(view->canvas, "spices/hot", (Vec){box.x + 4, foot + 1},
                         (Look){.size = 0.38f, .zoom = zoomed(1 + roundf(6 * swell) / 10)});
    }
    for (int dish = min_int(fed, MOST_TICKS); dish-- > 0;) {
        prospect_draw_tick(view, (Vec){box.x + box.w - 4, foot + 4 * (float)dish});
    }
}

/* A throbbing halo, which goes behind every bubble so as to hide none. */
static void draw_alarm(KitchenView *view, const Actor *actor)
{
    float beat = frontend_is_calm(view->frontend) ? 1 : 0.7f + 0.3f * wave(view->now * 1.5f);
    float width = roundf(ALARM_WIDTH * beat);
    draw_art_sliced(view->canvas, "ui/order_alarm", box_inset(box_of(view, actor), -width, -width),
                    (Insets){10, 10, 10, 10});
}

void bubbles_draw(KitchenView *view)
{
    const Lane *lane = &view->kitchen->lane;
    int queue[LANE_CAPACITY];
    int count = view->kitchen->outcome == OUTCOME_PLAYING ? lane_queue(lane, queue) : 0;
    bool urgent = count > 0 && lane->zombies[queue[0]].place > URGENT_PLACE;
    if (urgent) {
        draw_alarm(view, actors_find(view, lane->zombies[queue[0]].id));
    }
    for (int i = count; i-- > 0;) {
        draw_bubble(view, actors_find(view, lane->zombies[queue[i]].id), urgent && i == 0);
    }
    for (int i = 0; i < count; i++) {
        draw_marks(view, actors_find(view, lane->zombies[queue[i]].id), view->prospect.fed[i]);
    }
}
