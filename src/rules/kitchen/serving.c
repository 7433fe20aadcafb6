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

void serving_set_streak(Kitchen *kitchen, int streak, EventList *events)
{
    if (streak != kitchen->chef.streak) {
        kitchen->chef.streak = streak;
        kitchen->tally.best_streak = max_int(kitchen->tally.best_streak, streak);
        events_add(events, (Event){.type = EVENT_STREAK, .level = streak});
    }
}

static Kind dish_for(const Kitchen *kitchen, const Zombie *zombie, Pot pot)
{
    /* The cleaver offers shells and boxes too. */
    int stands_for = (int)pot.part < PART_COUNT ? kitchen->perks.passes_for[pot.part] : 0;
    return zombie_dish_for(zombie, pot.part, stands_for, pot.size, pot.seasoned);
}

Zombie *serving_customer(Kitchen *kitchen, Pot pot)
{
    int queue[LANE_CAPACITY];
    int count = lane_queue(&kitchen->lane, queue);
    for (int i = 0; i < count; i++) {
        Zombie *zombie = &kitchen->lane.zombies[queue[i]];
        if (dish_for(kitchen, zombie, pot) != KIND_EMPTY) {
            return zombie;
        }
    }
    return NULL;
}

Zombie *serving_first_wanting(Kitchen *kitchen, Kind part)
{
    return serving_customer(kitchen, (Pot){.part = part, .size = CELL_COUNT});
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

/* Takes what a portion is worth off his order, and puts it on his bill. Returns how many dishes. */
static int charge(Kitchen *kitchen, Zombie *zombie, Pot pot, EventList *events)
{
    Kind dish = dish_for(kitchen, zombie, pot);
    bool relished = pot.seasoned && zombie->hot;
    int dishes = min_int(1 + relished, zombie->wanted);
    int tip = tip_for(kitchen, zombie, pot.size) * (1 + relished);
    zombie->tips += tip;
    zombie->bill += dishes * kitchen_spec(kitchen, zombie)->price + tip;
    zombie_strike_dish(zombie, dish);
    if (dishes > 1) {
        zombie_strike_dish(zombie, zombie->order[0]);
    }
    if (dish != pot.part) {
        gadgets_show(kitchen, EFFECT_STAND_IN, KIND_EMPTY, 0, events);
    }
    return dishes;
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
    int dishes = charge(kitchen, zombie, pot, events);
    zombie->owed++;
    events_add(events, (Event){.type = EVENT_THROWN,
                               .zombie = zombie->id,
                               .kind = pot.part,
                               .level = pot.seasoned,
                               .amount = dishes});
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
    Zombie *scornful = serving_first_wanting(kitchen, part);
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

static void count_toward_streak(Kitchen *kitchen, const Zombie *customer, EventList *events)
{
    /* A boss is in the lane too long for his place to say how quick the chef was. */
    bool quick = customer->place <= kitchen->setup.tuning.serving.quick_line * LANE_PERCENT ||
                 kitchen_spec(kitchen, customer)->boss;
    serving_set_streak(kitchen, quick ? kitchen->chef.streak + 1 : 0, events);
}

static void spread_word_of(Kitchen *kitchen, Pot pot)
{
    const RumourSpec *rumour = &kitchen->setup.cookoff.rumour;
    if (pot.size >= HEARTY_SIZE) {
        rivalry_spread(kitchen, rumour->portions[kitchen_portions(pot.size) - 1]);
    }
    if (kitchen->chef.streak >= rumour->streak_from) {
        rivalry_spread(kitchen, rumour->streak);
    }
}

void serving_dish_up(Kitchen *kitchen, Pot pot, EventList *events)
{
    const Zombie *first = serving_customer(kitchen, pot);
    tally_score(&kitchen->tally, pot.points);
    events_add(
        events,
        (Event){.type = EVENT_SERVED, .kind = pot.part, .amount = pot.points, .level = pot.size});
    for (int left = kitchen_portions(pot.size); left > 0; left--) {
        Zombie *customer = serving_customer(kitchen, pot);
        if (customer != NULL) {
            throw_dish(kitchen, customer, pot, events);
        } else {
            hot_plate_keep_leftover(kitchen, pot.part, events);
        }
    }
    count_toward_streak(kitchen, first, events);
    spread_word_of(kitchen, pot);
}

static void serve(Kitchen *kitchen, Pot pot, EventList *events)
{
    if (pot.size >= FEAST_SIZE && door_overtime(kitchen) == 0) {
        kitchen->lane.staring = with_jukebox(kitchen, kitchen->setup.tuning.serving.feast_stare);
    }
    if (serving_customer(kitchen, pot) != NULL) {
        serving_dish_up(kitchen, pot, events);
        return;
    }
    stall(kitchen, pot.part, events);
    if (pot.by_swap) {
        hot_plate_keep(kitchen, pot, events);
    }
}

int kitchen_helping(const Kitchen *kitchen)
{
    int helping = kitchen->setup.tuning.planning.helping;
    return helping > 0 ? helping + kitchen->perks.helping : MAX_ORDER;
}

/* Returns how many portions he took. Each may bring another dish into his bubble. */
static int help_himself(Kitchen *kitchen, Zombie *zombie, int portions[PART_COUNT], bool seasoned,
                        EventList *events)
{
    int helping = kitchen_helping(kitchen);
    int taken = 0;
    for (int part = 0; part < PART_COUNT && taken < helping;) {
        Pot pot = {.part = (Kind)part, .size = CHAIN_MINIMUM, .seasoned = seasoned};
        if (portions[part] > 0 && dish_for(kitchen, zombie, pot) != KIND_EMPTY) {
            throw_dish(kitchen, zombie, pot, events);
            portions[part]--;
            taken++;
            part = 0;
        } else {
            part++;
        }
    }
    return taken;
}

void serving_share_out(Kitchen *kitchen, int portions[PART_COUNT], bool seasoned, EventList *events)
{
    int queue[LANE_CAPACITY];
    int count = lane_queue(&kitchen->lane, queue);
    Event fed = {.type = EVENT_BURST_FED};
    for (int i = 0; i < count; i++) {
        int taken =
            help_himself(kitchen, &kitchen->lane.zombies[queue[i]], portions, seasoned, events);
        fed.amount += taken;
        fed.level += taken > 0;
    }
    if (fed.amount > 0) {
        tally_score(&kitchen->tally, fed.amount * kitchen->setup.tuning.planning.burst_points);
        rivalry_spread(kitchen, fed.amount * kitchen->setup.cookoff.rumour.burst);
        events_add(events, fed);
    }
    for (int part = 0; part < PART_COUNT; part++) {
        if (portions[part] > 0) {
            hot_plate_keep_leftover(kitchen, (Kind)part, events);
        }
    }
}

void serving_treat(Kitchen *kitchen, int customers, EventList *events)
{
    int queue[LANE_CAPACITY];
    int count = lane_queue(&kitchen->lane, queue);
    for (int i = 0; i < min_int(count, customers); i++) {
        Zombie *zombie = &kitchen->lane.zombies[queue[i]];
        throw_dish(kitchen, zombie, (Pot){.part = zombie->order[0], .size = zombie->chain}, events);
    }
}

bool serving_offer(Kitchen *kitchen, Kind part, EventList *events)
{
    Pot pot = {.part = part, .size = CHAIN_MINIMUM};
    Zombie *customer = serving_customer(kitchen, pot);
    if (customer != NULL) {
        throw_dish(kitchen, customer, pot, events);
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
                               .level = cleared.depth,
                               .by_swap = cleared.swap != 0});
    Pot pot = pot_of(&cleared, points);
    if (chef->flustered == 0 && chef->stove_off == 0) {
        serve(kitchen, pot, events);
    } else if (chef->pot_count < STOVE_CAPACITY) {
        chef->stove[chef->pot_count++] = pot; /* with the stove full, it goes to waste */
    }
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
    if (zombie->sent_by != 0) {
        rivalry_spread(kitchen, kitchen->setup.cookoff.rumour.crasher_fed);
    }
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
