#include "base/numbers.h"
#include "tick_steps.h"

#include <string.h>

enum { PORTION_GAP = 6 }; /* ticks between dishes thrown together */

int kitchen_tip_percent(const Kitchen *kitchen)
{
    const Tuning *tuning = &kitchen->setup.tuning;
    int streak = min_int(kitchen->chef.streak, tuning->serving.streak_limit);
    int percent = percent_of(100 + streak * tuning->serving.streak_step,
                             100 + tuning->gear.tip_jar * kitchen->gear.of[GEAR_TIP_JAR]);
    return kitchen->chef.heat_lamp > 0 ? 2 * percent : percent;
}

static void set_streak(Kitchen *kitchen, int streak, EventList *events)
{
    if (streak != kitchen->chef.streak) {
        kitchen->chef.streak = streak;
        kitchen->tally.best_streak = max_int(kitchen->tally.best_streak, streak);
        events_add(events, (Event){.type = EVENT_STREAK, .level = streak});
    }
}

/* The front-most zombie who wants the part and accepts a chain of that size. */
static Zombie *first_wanting(Lane *lane, Kind part, int size)
{
    int queue[LANE_CAPACITY];
    int count = lane_queue(lane, queue);
    for (int i = 0; i < count; i++) {
        Zombie *zombie = &lane->zombies[queue[i]];
        if (zombie_wants(zombie, part) && size >= zombie->chain) {
            return zombie;
        }
    }
    return NULL;
}

static int tip_for(const Kitchen *kitchen, const Zombie *zombie, int size)
{
    int percent = kitchen_tip_percent(kitchen);
    if (size >= HEARTY_SIZE) {
        percent = percent_of(percent, kitchen->setup.tuning.serving.hearty_tip);
    }
    percent = scale_int(percent, LANE_LENGTH - zombie->place, LANE_LENGTH);
    return percent_of(kitchen_spec(kitchen, zombie)->tip, percent);
}

static void start_eating(Kitchen *kitchen, Dish dish, EventList *events)
{
    int index = lane_find(&kitchen->lane, dish.zombie);
    if (index < 0) {
        return; /* he was shot while it was in the air */
    }
    Zombie *zombie = &kitchen->lane.zombies[index];
    zombie->owed--;
    zombie->eating = kitchen->setup.tuning.serving.eating;
    events_add(events, (Event){.type = EVENT_EATING, .zombie = zombie->id, .kind = dish.part});
}

static void land_first_dish(Kitchen *kitchen, EventList *events)
{
    Chef *chef = &kitchen->chef;
    start_eating(kitchen, chef->dishes[0], events);
    chef->dish_count--;
    memmove(&chef->dishes[0], &chef->dishes[1], chef->dish_count * sizeof(Dish));
}

static void throw_dish(Kitchen *kitchen, Zombie *zombie, Pot pot, EventList *events)
{
    Chef *chef = &kitchen->chef;
    if (chef->dish_count == MAX_DISHES) {
        land_first_dish(kitchen, events);
    }
    /* Dishes land in the order that they were thrown. */
    int duration = kitchen->setup.tuning.serving.flight;
    if (chef->dish_count > 0) {
        const Dish *last = &chef->dishes[chef->dish_count - 1];
        duration = max_int(duration, last->duration - last->age + PORTION_GAP);
    }
    chef->dishes[chef->dish_count++] = (Dish){zombie->id, pot.part, 0, duration};
    int tip = tip_for(kitchen, zombie, pot.size);
    zombie->tips += tip;
    zombie->bill += kitchen_spec(kitchen, zombie)->price + tip;
    zombie->owed++;
    zombie_strike_dish(zombie, pot.part);
    events_add(events, (Event){.type = EVENT_THROWN, .zombie = zombie->id, .kind = pot.part});
}

static int with_jukebox(const Kitchen *kitchen, int ticks)
{
    int level = kitchen->gear.of[GEAR_JUKEBOX];
    return percent_of(ticks, 100 + kitchen->setup.tuning.gear.jukebox * level);
}

/* A chain that feeds nobody stalls a zombie who scorned it as too small, or else the front one. */
static void stall(Kitchen *kitchen, Kind part, EventList *events)
{
    Lane *lane = &kitchen->lane;
    int queue[LANE_CAPACITY];
    if (lane_queue(lane, queue) == 0) {
        return;
    }
    Zombie *scornful = first_wanting(lane, part, CELL_COUNT);
    Zombie *zombie = scornful != NULL ? scornful : &lane->zombies[queue[0]];
    const Tuning *tuning = &kitchen->setup.tuning;
    int ticks = with_jukebox(kitchen, tuning->serving.stall);
    for (int i = 0; i < zombie->stalls && ticks > 0; i++) {
        ticks = percent_of(ticks, tuning->serving.stall_decay);
    }
    zombie->stalls++;
    zombie_halt(zombie, HALT_DIZZY, ticks);
    events_add(events, (Event){.type = EVENT_STALLED,
                               .zombie = zombie->id,
                               .kind = part,
                               .level = scornful != NULL});
}

static void serve(Kitchen *kitchen, Pot pot, EventList *events)
{
    const ServingTuning *tuning = &kitchen->setup.tuning.serving;
    Zombie *customer = first_wanting(&kitchen->lane, pot.part, pot.size);
    if (pot.size >= FEAST_SIZE) {
        kitchen->lane.staring = with_jukebox(kitchen, tuning->feast_stare);
    }
    if (customer == NULL) {
        stall(kitchen, pot.part, events);
        return;
    }
    /* A boss is in the lane too long for his place to say how quick the chef was. */
    bool quick = customer->place <= tuning->quick_line * LANE_PERCENT ||
                 kitchen_spec(kitchen, customer)->boss;
    tally_score(&kitchen->tally, pot.points);
    events_add(
        events,
        (Event){.type = EVENT_SERVED, .kind = pot.part, .amount = pot.points, .level = pot.size});
    for (int left = kitchen_portions(pot.size); left > 0 && customer != NULL; left--) {
        throw_dish(kitchen, customer, pot, events);
        customer = first_wanting(&kitchen->lane, pot.part, pot.size);
    }
    set_streak(kitchen, quick ? kitchen->chef.streak + 1 : 0, events);
}

bool serving_offer(Kitchen *kitchen, Kind part, EventList *events)
{
    Zombie *customer = first_wanting(&kitchen->lane, part, CHAIN_MINIMUM);
    if (customer != NULL) {
        throw_dish(kitchen, customer, (Pot){part, CHAIN_MINIMUM, 0}, events);
    }
    return customer != NULL;
}

void serving_cook(Kitchen *kitchen, Cleared cleared, EventList *events)
{
    const ServingTuning *tuning = &kitchen->setup.tuning.serving;
    Chef *chef = &kitchen->chef;
    Tally *tally = &kitchen->tally;
    int size = cells_count(cleared.chain.cells);
    int extra_tiles = max_int(size - CHAIN_MINIMUM, 0);
    int points = (tuning->chain_points + extra_tiles * tuning->extra_tile_points) * cleared.depth;
    tally_score(tally, points);
    tally->chains++;
    tally->biggest_chain = max_int(tally->biggest_chain, size);
    tally->deepest_cascade = max_int(tally->deepest_cascade, cleared.depth);
    events_add(events, (Event){.type = EVENT_CHAIN,
                               .cells = cleared.chain.cells,
                               .kind = cleared.chain.part,
                               .amount = points,
                               .level = cleared.depth});
    Pot pot = {cleared.chain.part, size, points};
    if (chef->flustered == 0 && chef->stove_off == 0) {
        serve(kitchen, pot, events);
    } else if (chef->pot_count < STOVE_CAPACITY) {
        chef->stove[chef->pot_count++] = pot; /* with the stove full, it goes to waste */
    }
}

/* Clearing junk leaves a board rich in whatever is on order, so without a limit on it the cascades
 * would do the cooking. Returns whether this swap is past either limit. */
static bool count_swap(Kitchen *kitchen, Cells swapped)
{
    ChainList chains;
    bool made_chain = (chains_find(&kitchen->worktop.board, &chains) & swapped) != 0;
    bool junk = lane_front(&kitchen->lane) != NULL;
    for (int i = 0; i < chains.count; i++) {
        junk &= (chains.items[i].cells & swapped) == 0 ||
                first_wanting(&kitchen->lane, chains.items[i].part, CELL_COUNT) == NULL;
    }
    Chef *chef = &kitchen->chef;
    int free_swaps = kitchen->setup.tuning.serving.free_swaps;
    chef->dry_swaps = made_chain ? 0 : chef->dry_swaps + 1;
    chef->junk_swaps = junk ? chef->junk_swaps + made_chain : 0;
    return chef->dry_swaps > free_swaps * (kitchen->door.shift.short_arms ? 3 : 1) ||
           chef->junk_swaps > 2 * free_swaps;
}

void serving_note_swap(Kitchen *kitchen, Cells swapped, EventList *events)
{
    const ServingTuning *tuning = &kitchen->setup.tuning.serving;
    Chef *chef = &kitchen->chef;
    if (!count_swap(kitchen, swapped)) {
        return;
    }
    if (chef->flustered == 0) {
        events_add(events, (Event){.type = EVENT_FLUSTERED});
    }
    chef->flustered = min_int(chef->flustered + tuning->fluster, tuning->fluster_limit);
    set_streak(kitchen, 0, events);
}

static void tend_stove(Kitchen *kitchen, EventList *events)
{
    Chef *chef = &kitchen->chef;
    if (chef->pot_count == 0 || chef->stove_off > 0 ||
        (chef->flustered > 0 && ++chef->cooking < kitchen->setup.tuning.serving.slow_cooking)) {
        return;
    }
    Pot pot = chef->stove[0];
    chef->pot_count--;
    memmove(&chef->stove[0], &chef->stove[1], chef->pot_count * sizeof(Pot));
    chef->cooking = 0;
    serve(kitchen, pot, events);
}

static void settle_bill(Kitchen *kitchen, const Zombie *zombie, EventList *events)
{
    const ZombieSpec *spec = kitchen_spec(kitchen, zombie);
    kitchen->tally.fed++;
    kitchen->tally.money += zombie->bill;
    kitchen->tally.tips += zombie->tips;
    int box = spec->leaves_box ? worktop_place_box(&kitchen->worktop) : NO_CELL;
    if (box != NO_CELL) {
        events_add(events,
                   (Event){.type = EVENT_BOX_LEFT, .zombie = zombie->id, .cells = cells_one(box)});
    }
    events_add(events, (Event){.type = EVENT_PAID, .zombie = zombie->id, .amount = zombie->bill});
    door_see_out(kitchen, zombie);
}

void serving_tick(Kitchen *kitchen, EventList *events)
{
    Chef *chef = &kitchen->chef;
    chef->flustered = max_int(chef->flustered - 1, 0);
    chef->heat_lamp = max_int(chef->heat_lamp - 1, 0);
    tend_stove(kitchen, events);
    for (int i = kitchen->lane.count - 1; i >= 0; i--) {
        Zombie *zombie = &kitchen->lane.zombies[i];
        if (zombie->eating > 0 && --zombie->eating == 0 && zombie->wanted + zombie->owed == 0) {
            settle_bill(kitchen, zombie, events);
        }
    }
    for (int i = 0; i < chef->dish_count; i++) {
        chef->dishes[i].age++;
    }
    if (chef->dish_count > 0 && chef->dishes[0].age >= chef->dishes[0].duration) {
        land_first_dish(kitchen, events);
    }
}
