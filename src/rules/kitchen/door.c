#include "base/numbers.h"
#include "tick_steps.h"

#include <stddef.h>

enum {
    DOORWAY_TICKS = 50, /* between two who come in together, so that both can be seen */
    WARM_UP_PACE = 50,
    MOST_GREASE = 80,
    MOST_SLOWED = 50,
    OVERTIME_STEP = 10, /* percent on the top speed, for each wave */
    WAVE_LIMIT = 1000,  /* waves stop growing here, far past any player, before numbers overflow */
};

void door_begin_wave(Kitchen *kitchen, int wave)
{
    const GearTuning *tuning = &kitchen->setup.tuning.gear;
    const int *level = kitchen->gear.of;
    kitchen->door = (Door){
        .shift = setup_shift(&kitchen->setup, min_int(wave, WAVE_LIMIT)),
        .wave = wave,
        .next_in = kitchen->setup.tuning.lane.first_arrival,
    };
    kitchen->lane.barricade = tuning->barricade * level[GEAR_BARRICADE];
    kitchen->lane.trap = tuning->trap_snaps * level[GEAR_BEAR_TRAP];
    kitchen->lane.grease = min_int(tuning->grease * level[GEAR_GREASE], MOST_GREASE);
    gadgets_set_out(kitchen);
    kitchen->worktop.pantry = kitchen->door.shift.pantry;
    kitchen->worktop.pantry.weights[KIND_SHELL] +=
        tuning->shell_box * level[GEAR_SHELL_BOX] + kitchen->perks.shells;
}

static int choose_type(Kitchen *kitchen)
{
    const Door *door = &kitchen->door;
    if (door->shift.boss != NO_TYPE && door->admitted == door->shift.boss_after) {
        return door->shift.boss;
    }
    if (door->shift.debut != NO_TYPE && door->admitted == 0) {
        return door->shift.debut;
    }
    return random_weighted(&kitchen->random, door->shift.cast, MAX_ZOMBIE_TYPES);
}

/* A part on tonight's menu that differs from his last two dishes. */
static Kind choose_dish(Kitchen *kitchen, const Zombie *zombie, int dish)
{
    int weights[PART_COUNT];
    for (int part = 0; part < PART_COUNT; part++) {
        bool on_menu = kitchen->door.shift.pantry.weights[part] > 0;
        weights[part] = on_menu ? max_int(kitchen_spec(kitchen, zombie)->favourites[part], 1) : 0;
    }
    for (int earlier = max_int(dish - 2, 0); earlier < dish; earlier++) {
        weights[zombie->order[earlier]] = 0;
    }
    return (Kind)random_weighted(&kitchen->random, weights, PART_COUNT);
}

static void take_order(Kitchen *kitchen, Zombie *zombie, int chance)
{
    const ZombieSpec *spec = kitchen_spec(kitchen, zombie);
    int extra = chance / 100 + random_chance(&kitchen->random, chance % 100);
    bool craving =
        kitchen->door.shift.hot > 0 && random_chance(&kitchen->random, kitchen->door.shift.hot);
    zombie->hot = spec->hot || craving;
    extra += craving;
    zombie->ordered = min_int(spec->dishes + extra, MAX_ORDER);
    zombie->wanted = zombie->ordered;
    for (int dish = 0; dish < zombie->ordered; dish++) {
        bool seconds = spec->same_dish && dish > 0;
        zombie->order[dish] = seconds ? zombie->order[0] : choose_dish(kitchen, zombie, dish);
    }
}

int door_overtime(const Kitchen *kitchen)
{
    int overtime = kitchen->setup.waves.overtime;
    return overtime > 0 ? clamp_int(kitchen->door.wave - overtime, 0, WAVE_LIMIT) : 0;
}

static int top_speed(const Kitchen *kitchen)
{
    return percent_of(LANE_LENGTH / FASTEST_CROSSING, 100 + OVERTIME_STEP * door_overtime(kitchen));
}

static int speed_for(const Kitchen *kitchen, const ZombieSpec *spec, int pace)
{
    const Perks *perks = &kitchen->perks;
    int speed =
        min_int(percent_of(LANE_LENGTH / spec->crossing, percent_of(pace, 100 + perks->hurry)),
                top_speed(kitchen));
    return max_int(percent_of(speed, 100 - min_int(perks->slow, MOST_SLOWED)), 1);
}

Zombie *door_admit(Kitchen *kitchen, Arrival arrival, EventList *events)
{
    const ZombieSpec *spec = &kitchen->setup.tuning.zombies[arrival.type];
    Zombie *zombie = &kitchen->lane.zombies[kitchen->lane.count++];
    *zombie = (Zombie){
        .id = ++kitchen->lane.last_id,
        .type = arrival.type,
        .speed = speed_for(kitchen, spec, arrival.pace),
        .open = kitchen->perks.two_dishes ? MAX_OPEN_DISHES : spec->open_dishes,
        .chain = spec->chain,
        .armour = spec->armour,
        .trick = TRICK_NONE,
        .trick_in = spec->trick_gap,
    };
    take_order(kitchen, zombie, arrival.extra_dish);
    kitchen->door.spacing = DOORWAY_TICKS;
    events_add(events, (Event){.type = EVENT_ARRIVED, .zombie = zombie->id});
    if (zombie_open_dishes(zombie) > spec->open_dishes) {
        gadgets_show(kitchen, EFFECT_TWO_DISHES, KIND_EMPTY, 0, events);
    }
    return zombie;
}

static void admit_customer(Kitchen *kitchen, EventList *events)
{
    Door *door = &kitchen->door;
    int type = choose_type(kitchen);
    int pace = random_between(&kitchen->random, door->shift.pace.low, door->shift.pace.high);
    if (door->admitted < door->shift.warm_up) {
        pace = percent_of(pace, WARM_UP_PACE);
    }
    door_admit(kitchen, (Arrival){type, pace, door->shift.extra_dish}, events);
    door->admitted++;
}

/* A chef who keeps up is never left idle. */
void door_hurry(Kitchen *kitchen)
{
    Door *door = &kitchen->door;
    int queue[LANE_CAPACITY];
    int hungry = lane_queue(&kitchen->lane, queue);
    if (door->due > 0 && door->due == door->admitted && hungry <= 1) {
        int wait = kitchen->setup.tuning.lane.empty_wait * (hungry + 1);
        door->next_in = min_int(door->next_in, wait);
    }
}

bool door_opens(Kitchen *kitchen)
{
    Door *door = &kitchen->door;
    if (lane_is_stopped(&kitchen->lane)) {
        return false;
    }
    door->spacing = max_int(door->spacing - 1, 0);
    return door->spacing == 0 && kitchen->lane.count < LANE_CAPACITY;
}

/* Counts down to the next group, who then wait outside until there is room. */
static void ring_bell(Kitchen *kitchen)
{
    Door *door = &kitchen->door;
    const Shift *shift = &door->shift;
    bool warming_up = door->due < shift->warm_up;
    if (door->due == shift->customers ||
        (door->due <= shift->warm_up && door->finished < door->due)) {
        return;
    }
    door_hurry(kitchen);
    if (--door->next_in > 0) {
        return;
    }
    int group =
        warming_up ? 1 : random_between(&kitchen->random, shift->group.low, shift->group.high);
    door->due = min_int(door->due + group, shift->customers);
    door->next_in = group * random_between(&kitchen->random, shift->gap.low, shift->gap.high);
}

void door_let_in(Kitchen *kitchen, EventList *events)
{
    Door *door = &kitchen->door;
    if (door->age++ == 0) {
        events_add(events, (Event){.type = EVENT_WAVE_BEGAN, .level = door->wave});
        gadgets_begin_wave(kitchen, events);
    }
    if (door_opens(kitchen) && door->admitted < door->due) {
        admit_customer(kitchen, events);
    }
}

bool door_run_shift(Kitchen *kitchen, EventList *events)
{
    if (!lane_is_stopped(&kitchen->lane)) {
        ring_bell(kitchen);
    }
    door_let_in(kitchen, events);
    return kitchen->door.finished == kitchen->door.shift.customers;
}

void door_run_waves(Kitchen *kitchen, EventList *events)
{
    Door *door = &kitchen->door;
    if (door->resting > 0) {
        if (--door->resting > 0) {
            return;
        }
        door_begin_wave(kitchen, door->wave + 1);
    }
    if (door_run_shift(kitchen, events)) {
        door->resting = kitchen->setup.tuning.lane.wave_break;
        offers_make(kitchen);
        events_add(events, (Event){.type = EVENT_WAVE_CLEARED, .level = door->wave});
    }
}

int door_next_in_line(const Kitchen *kitchen)
{
    Kitchen soon = *kitchen;
    return choose_type(&soon);
}

int door_next_customer(const Kitchen *kitchen)
{
    const Door *door = &kitchen->door;
    if (door->admitted == door->shift.customers) {
        return NO_TYPE;
    }
    Kitchen soon = *kitchen;
    if (door->due == door->admitted) {
        soon.door.next_in = 1;
        soon.door.finished = door->due;
        ring_bell(&soon);
    }
    return choose_type(&soon);
}

void door_see_out(Kitchen *kitchen, const Zombie *zombie)
{
    lane_remove(&kitchen->lane, zombie);
    kitchen->door.finished++;
}
