#include "base/numbers.h"
#include "tick_steps.h"

#include <stdlib.h>

enum {
    SHORTEST_CAST = 3 * LANE_PERCENT,
    HOOK_GRAB = 10 * LANE_PERCENT, /* how far past its landing the hook still catches */
    /* Each haul on one zombie is this much less of the lane, or he could be held off for ever. */
    HAUL_LOSS = 25,
};

int kitchen_hook_place(const Kitchen *kitchen, int charge)
{
    int full = max_int(kitchen_weapon(kitchen)->charge, 1);
    return scale_int(LANE_LENGTH - SHORTEST_CAST, full - min_int(charge, full), full);
}

static void launch(Kitchen *kitchen, int limit, EventList *events)
{
    const WeaponSpec *spec = kitchen_weapon(kitchen);
    kitchen->weapon = (Weapon){
        .flying = 1,
        .place = LANE_LENGTH,
        .limit = limit,
        .kills = spec->kills + kitchen->gear.of[GEAR_KILLS],
        .reload = spec->reload,
    };
    for (int i = 0; i < kitchen->lane.count; i++) {
        kitchen->lane.zombies[i].passed = 0;
    }
    events_add(events, (Event){.type = EVENT_FIRED});
}

void weapon_press(Kitchen *kitchen, EventList *events)
{
    Weapon *weapon = &kitchen->weapon;
    if (weapon->flying || weapon->reload > 0 || weapon->charge > 0) {
        return;
    }
    if (kitchen->gear.of[GEAR_SHELLS] == 0) {
        events_add(events, (Event){.type = EVENT_DRY_FIRE});
    } else if (kitchen_weapon(kitchen)->charge > 0) {
        weapon->charge = 1;
        events_add(events, (Event){.type = EVENT_CHARGING});
    } else {
        kitchen->gear.of[GEAR_SHELLS]--;
        launch(kitchen, 0, events);
    }
}

void weapon_release(Kitchen *kitchen, EventList *events)
{
    if (kitchen->weapon.charge > 0) {
        launch(kitchen, kitchen_hook_place(kitchen, kitchen->weapon.charge), events);
    }
}

static void load_shell(Kitchen *kitchen, Cells from, EventList *events)
{
    bool fitted = gear_add(&kitchen->gear, &kitchen->setup.tuning, GEAR_SHELLS);
    events_add(events, (Event){.type = EVENT_SHELL, .cells = from, .amount = fitted});
}

void weapon_collect(Kitchen *kitchen, Cells shells, EventList *events)
{
    while (shells != 0) {
        load_shell(kitchen, cells_one(cells_take(&shells)), events);
    }
}

void weapon_load(Kitchen *kitchen, EventList *events)
{
    load_shell(kitchen, 0, events);
}

static void shoot_down(Kitchen *kitchen, const Zombie *zombie, EventList *events)
{
    int points = kitchen->setup.tuning.serving.shot_points;
    kitchen->tally.shot++;
    tally_score(&kitchen->tally, points);
    int hits =
        kitchen_weapon(kitchen)->kills + kitchen->gear.of[GEAR_KILLS] - kitchen->weapon.kills;
    events_add(
        events,
        (Event){.type = EVENT_KILLED, .zombie = zombie->id, .amount = points, .level = hits});
    door_see_out(kitchen, zombie);
    gadgets_trigger(kitchen, trigger_bit(TRIGGER_SHOT), NO_CAUSE, events);
}

static void knock_back(Zombie *zombie, int percent, EventType type, EventList *events)
{
    zombie->push = max_int(zombie->push, percent * LANE_PERCENT);
    events_add(events, (Event){.type = type, .zombie = zombie->id});
}

static void hit(Kitchen *kitchen, Zombie *zombie, EventList *events)
{
    const LaneTuning *tuning = &kitchen->setup.tuning.lane;
    const ZombieSpec *spec = kitchen_spec(kitchen, zombie);
    if (spec->boss && zombie->wanted > 1) {
        zombie_strike_dish(zombie, zombie->order[0]);
        knock_back(zombie,
                   kitchen_weapon(kitchen)->light ? tuning->stagger_push : tuning->boss_push,
                   EVENT_STAGGERED, events);
    } else if (spec->tough && kitchen_weapon(kitchen)->light) {
        zombie_halt(zombie, HALT_STAGGERED, tuning->stagger);
        knock_back(zombie, tuning->stagger_push, EVENT_STAGGERED, events);
    } else if (zombie->armour > 0) {
        zombie->armour--;
        knock_back(zombie, tuning->stagger_push, EVENT_HELMET_LOST, events);
    } else {
        shoot_down(kitchen, zombie, events);
    }
}

/* The hungry zombie nearest to `place` whom the shot has reached and isn't done with. */
static Zombie *next_in_path(Lane *lane, int reached, int place)
{
    Zombie *nearest = NULL;
    for (int i = 0; i < lane->count; i++) {
        Zombie *zombie = &lane->zombies[i];
        if (zombie->wanted > 0 && !zombie->passed && zombie->place >= reached &&
            (nearest == NULL || abs(zombie->place - place) < abs(nearest->place - place))) {
            nearest = zombie;
        }
    }
    return nearest;
}

static void sweep_shot(Kitchen *kitchen, EventList *events)
{
    Weapon *shot = &kitchen->weapon;
    while (shot->kills > 0) {
        Zombie *zombie =
            next_in_path(&kitchen->lane, max_int(shot->place, shot->limit), LANE_LENGTH);
        if (zombie == NULL) {
            return;
        }
        zombie->passed = 1;
        if (kitchen_spec(kitchen, zombie)->ducks) {
            zombie_halt(zombie, HALT_DUCKING, kitchen->setup.tuning.lane.duck);
            events_add(events, (Event){.type = EVENT_DUCKED, .zombie = zombie->id});
            continue;
        }
        int spread = kitchen_weapon(kitchen)->spread * LANE_PERCENT;
        shot->limit = max_int(shot->limit, zombie->place - spread);
        shot->kills--;
        hit(kitchen, zombie, events);
    }
}

/* A cast that catches nobody costs no shell. */
static void land_hook(Kitchen *kitchen, EventList *events)
{
    Weapon *hook = &kitchen->weapon;
    bool caught = false;
    for (; hook->kills > 0; hook->kills--) {
        Zombie *zombie = next_in_path(&kitchen->lane, hook->limit - HOOK_GRAB, hook->limit);
        if (zombie == NULL) {
            break;
        }
        zombie->passed = 1;
        zombie->hooked = 1;
        zombie_halt(zombie, HALT_DIZZY, kitchen->setup.tuning.lane.stagger);
        knock_back(zombie, max_int(100 - HAUL_LOSS * zombie->hauls++, 1), EVENT_HOOKED, events);
        caught = true;
    }
    kitchen->gear.of[GEAR_SHELLS] -= caught;
}

static void fly(Kitchen *kitchen, EventList *events)
{
    Weapon *shot = &kitchen->weapon;
    const WeaponSpec *spec = kitchen_weapon(kitchen);
    shot->place = max_int(shot->place - LANE_LENGTH / spec->flight, shot->limit);
    if (spec->charge == 0) {
        sweep_shot(kitchen, events);
    } else if (shot->place == shot->limit) {
        land_hook(kitchen, events);
    }
    shot->flying = shot->kills > 0 && shot->place > shot->limit;
}

static void draw_on_bandolier(Kitchen *kitchen, EventList *events)
{
    Weapon *weapon = &kitchen->weapon;
    int level = kitchen->gear.of[GEAR_BANDOLIER];
    weapon->empty = kitchen->gear.of[GEAR_SHELLS] == 0 ? weapon->empty + 1 : 0;
    if (level > 0 && weapon->empty > kitchen->setup.tuning.gear.bandolier / level) {
        weapon_load(kitchen, events);
    }
}

void weapon_tick(Kitchen *kitchen, EventList *events)
{
    Weapon *weapon = &kitchen->weapon;
    weapon->reload = max_int(weapon->reload - 1, 0);
    if (weapon->charge > 0) {
        weapon->charge = min_int(weapon->charge + 1, kitchen_weapon(kitchen)->charge);
    }
    if (weapon->flying) {
        fly(kitchen, events);
    }
    draw_on_bandolier(kitchen, events);
}
