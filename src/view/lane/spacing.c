/* Zombies may share a place, but each is drawn in a stretch of his own, as wide as his body and his
 * order. Those behind hang back, and only when they run out of lane do those ahead move up. */
#include "base/numbers.h"
#include "kitchen/view_state.h"

#define BODY_WIDTH 40.0f
#define CRAWLER_WIDTH 46.0f
#define BOSS_WIDTH 58.0f
#define SQUEEZE 0.78f /* at the door, where an arm may reach over a neighbour's shoulder */
#define BUBBLE_GAP 1.5f
#define ELBOW_SPEED 150.0f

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

/* Which dish is wanted matters more than how many will follow, so the counts go first. */
static void fit_bubbles(KitchenView *view)
{
    static const BubbleFit fits[] = {{22, false}, {18, false}, {18, true}, {15, true}, {12, true}};
    const Lane *lane = &view->kitchen->lane;
    float needed = INFINITY;
    for (int step = 0; step < COUNT_OF(fits) && needed > ORDERS_BOX.w; step++) {
        view->bubbles = fits[step];
        needed = 0;
        for (int i = 0; i < lane->count; i++) {
            needed += stretch_of(view, &lane->zombies[i], SQUEEZE);
        }
    }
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

void spacing_update(KitchenView *view, float seconds)
{
    const Lane *lane = &view->kitchen->lane;
    const Zombie *line[LANE_CAPACITY] = {0};
    float x[LANE_CAPACITY] = {0};
    fit_bubbles(view);
    line_up(lane, line);
    float edge = INFINITY;
    for (int i = 0; i < lane->count; i++) {
        float half = stretch_of(view, line[i], 1) / 2;
        x[i] = fminf(layout_lane_x((float)line[i]->place), edge - half);
        edge = x[i] - half;
    }
    edge = 0;
    for (int i = lane->count; i-- > 0;) {
        float half = stretch_of(view, line[i], SQUEEZE) / 2;
        x[i] = fmaxf(x[i], edge + half);
        edge = x[i] + half;
        Actor *actor = actors_find(view, line[i]->id);
        float elbowed = x[i] - layout_lane_x((float)line[i]->place);
        bool opening = view->now == CLOCK_START;
        actor->elbowed =
            opening ? elbowed : approach(actor->elbowed, elbowed, ELBOW_SPEED * seconds);
    }
}
