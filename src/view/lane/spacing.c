/* Zombies may share a place, but each is drawn in a stretch of his own, as wide as his body and his
 * order. Those behind hang back, and only when they run out of lane do those ahead move up. That
 * makes them look nearer than they are, so a crowd at the door huddles to keep it small. */
#include "base/numbers.h"
#include "kitchen/view_state.h"

#define BODY_WIDTH 40.0f
#define CRAWLER_WIDTH 46.0f
#define BOSS_WIDTH 58.0f
#define BUBBLE_GAP 1.5f
#define ELBOW_SPEED 150.0f
#define HARMLESS_LEAD 20.0f /* half a body */

static float body_width(const KitchenView *view, const Zombie *zombie)
{
    const ZombieSpec *spec = kitchen_spec(view->kitchen, zombie);
    if (spec->boss) {
        return BOSS_WIDTH;
    }
    return spec->ducks ? CRAWLER_WIDTH : BODY_WIDTH;
}

static float stretch_of(const KitchenView *view, const Zombie *zombie, float squeeze)
{
    return fmaxf(squeeze * body_width(view, zombie), bubble_width(view, zombie) + BUBBLE_GAP);
}

/* Nearest the chef first. Unlike lane_queue, it has those who are still eating. */
static void line_up(const Lane *lane, const Zombie *line[LANE_CAPACITY])
{
    for (int i = 0; i < lane->count; i++) {
        int at = i;
        for (; at > 0 && line[at - 1]->place < lane->zombies[i].place; at--) {
            line[at] = line[at - 1];
        }
        line[at] = &lane->zombies[i];
    }
}

/* Returns whether anyone has had to stand misleadingly far ahead of his place. */
static bool spread_out(const KitchenView *view, const Zombie *const line[], float x[])
{
    int count = view->kitchen->lane.count;
    float squeeze = view->crowding.squeeze;
    float edge = INFINITY;
    for (int i = 0; i < count; i++) {
        float half = stretch_of(view, line[i], 1) / 2;
        x[i] = fminf(layout_lane_x((float)line[i]->place), edge - half);
        edge = x[i] - half;
    }
    bool misleads = false;
    edge = 0;
    for (int i = count; i-- > 0;) {
        float half = stretch_of(view, line[i], squeeze) / 2;
        /* The first has nobody ahead of him, so his order can hang out in front. */
        x[i] = fmaxf(x[i], edge + (i == 0 ? squeeze * body_width(view, line[i]) / 2 : half));
        edge = x[i] + half;
        misleads |= x[i] > fmaxf(layout_lane_x((float)line[i]->place) + HARMLESS_LEAD,
                                 layout_lane_x(HARMLESS_PLACE));
    }
    return misleads;
}

static bool orders_fit(const KitchenView *view)
{
    const Lane *lane = &view->kitchen->lane;
    float needed = 0;
    for (int i = 0; i < lane->count; i++) {
        needed += stretch_of(view, &lane->zombies[i], view->crowding.squeeze);
    }
    return needed <= ORDERS_BOX.w;
}

/* Which dish is wanted next matters more than what will follow, so that goes last. */
static void make_room(KitchenView *view, const Zombie *const line[], float x[])
{
    static const Crowding steps[] = {
        {0.78f, 22, DETAIL_ALL},    {0.78f, 18, DETAIL_ALL},    {0.64f, 18, DETAIL_ALL},
        {0.64f, 18, DETAIL_DISHES}, {0.58f, 16, DETAIL_DISHES}, {0.58f, 16, DETAIL_NEXT_DISH},
    };
    for (int step = 0; step < COUNT_OF(steps); step++) {
        view->crowding = steps[step];
        if (!spread_out(view, line, x) && orders_fit(view)) {
            return;
        }
    }
}

/* Whether one who is leaving is still on the spot that an actor would step to. */
static bool must_wait(const KitchenView *view, const Actor *actor, float step)
{
    for (const Actor *other = view->actors; other < view->actors + view->actor_count; other++) {
        if (other->act == DOING_BURROW && (other->feet.x - actor->feet.x) * step > 0 &&
            actors_touch(view, actor, other)) {
            return true;
        }
    }
    return false;
}

void spacing_update(KitchenView *view, float seconds)
{
    const Lane *lane = &view->kitchen->lane;
    const Zombie *line[LANE_CAPACITY] = {0};
    float x[LANE_CAPACITY] = {0};
    line_up(lane, line);
    make_room(view, line, x);
    for (int i = 0; i < lane->count; i++) {
        Actor *actor = actors_find(view, line[i]->id);
        float elbowed = x[i] - layout_lane_x((float)line[i]->place);
        if (view->now == CLOCK_START) {
            actor->elbowed = elbowed;
        } else if (!must_wait(view, actor, elbowed - actor->elbowed)) {
            actor->elbowed = approach(actor->elbowed, elbowed, ELBOW_SPEED * seconds);
        }
    }
}

bool actors_touch(const KitchenView *view, const Actor *one, const Actor *other)
{
    return 2 * fabsf(one->feet.x - other->feet.x) <
           body_width(view, &one->zombie) + body_width(view, &other->zombie);
}
