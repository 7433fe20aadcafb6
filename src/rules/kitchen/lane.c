#include "rules/lane.h"

#include "base/numbers.h"

#include <string.h>

enum {
    PUSH_SPEED = 2 * LANE_PERCENT,
    BOSS_CHEWING = 3,
    CHEWS_PER_HIT = 40, /* how often the barricade is heard */
};

bool zombie_wants(const Zombie *zombie, Kind part)
{
    for (int i = 0; i < zombie_open_dishes(zombie); i++) {
        if (zombie->order[i] == part) {
            return true;
        }
    }
    return false;
}

Kind zombie_dish_for(const Zombie *zombie, Kind part, int stands_for, int size, bool seasoned)
{
    if (size < zombie->chain && !seasoned) {
        return KIND_EMPTY;
    }
    if (zombie_wants(zombie, part)) {
        return part;
    }
    for (int i = 0; i < zombie_open_dishes(zombie); i++) {
        if ((stands_for >> zombie->order[i] & 1) != 0) {
            return zombie->order[i];
        }
    }
    return KIND_EMPTY;
}

void zombie_strike_dish(Zombie *zombie, Kind part)
{
    int dish = 0;
    while (zombie->order[dish] != part) {
        dish++;
    }
    zombie->wanted--;
    memmove(&zombie->order[dish], &zombie->order[dish + 1], (zombie->wanted - dish) * sizeof(Kind));
}

void zombie_halt(Zombie *zombie, Halt halt, int ticks)
{
    if (ticks > zombie->halted) {
        zombie->halt = halt;
        zombie->halted = ticks;
    }
}

bool lane_trap_is_set(const Lane *lane)
{
    for (int i = 0; i < lane->count; i++) {
        if (lane->zombies[i].halt == HALT_TRAPPED) {
            return false;
        }
    }
    return lane->trap > 0;
}

int lane_find(const Lane *lane, int id)
{
    for (int i = 0; i < lane->count; i++) {
        if (lane->zombies[i].id == id) {
            return i;
        }
    }
    return -1;
}

int lane_queue(const Lane *lane, int queue[LANE_CAPACITY])
{
    int count = 0;
    for (int i = 0; i < lane->count; i++) {
        if (lane->zombies[i].wanted == 0) {
            continue;
        }
        int at = count++;
        for (; at > 0 && lane->zombies[queue[at - 1]].place < lane->zombies[i].place; at--) {
            queue[at] = queue[at - 1];
        }
        queue[at] = i;
    }
    return count;
}

const Zombie *lane_front(const Lane *lane)
{
    int queue[LANE_CAPACITY];
    return lane_queue(lane, queue) > 0 ? &lane->zombies[queue[0]] : NULL;
}

void lane_needs(const Lane *lane, int needs[PART_COUNT])
{
    memset(needs, 0, PART_COUNT * sizeof needs[0]);
    for (int i = 0; i < lane->count; i++) {
        const Zombie *zombie = &lane->zombies[i];
        for (int dish = 0; dish < zombie_open_dishes(zombie); dish++) {
            needs[zombie->order[dish]] = max_int(needs[zombie->order[dish]], zombie->chain);
        }
    }
}

void lane_remove(Lane *lane, const Zombie *zombie)
{
    int index = (int)(zombie - lane->zombies);
    lane->count--;
    memmove(&lane->zombies[index], &lane->zombies[index + 1],
            (lane->count - index) * sizeof(Zombie));
    lane->zombies[lane->count] = (Zombie){0};
}

static void slide_back(Zombie *zombie)
{
    int distance = min_int(min_int(zombie->push, PUSH_SPEED), zombie->place);
    zombie->place -= distance;
    zombie->push = zombie->place == 0 ? 0 : zombie->push - distance;
    zombie->hooked = zombie->hooked && zombie->push > 0;
}

static void chew_barricade(Lane *lane, int strength, EventList *events)
{
    int before = lane->barricade;
    lane->barricade = max_int(before - strength, 0);
    if (lane->barricade == 0 ||
        (before - 1) / CHEWS_PER_HIT != (lane->barricade - 1) / CHEWS_PER_HIT) {
        events_add(events, (Event){.type = EVENT_BARRICADE_HIT, .amount = lane->barricade});
    }
}

static bool crosses(int from, int to, int place)
{
    return from <= place && to > place;
}

static void step_forward(Lane *lane, Zombie *zombie, const Tuning *tuning, EventList *events)
{
    int from = zombie->place;
    bool on_grease = from > GREASE_START && from < GREASE_END;
    int to = from + (on_grease ? percent_of(zombie->speed, 100 - lane->grease) : zombie->speed);
    if (lane->grease > 0 && crosses(from, to, GREASE_START)) {
        events_add(events, (Event){.type = EVENT_SLIPPED, .zombie = zombie->id});
    }
    if (crosses(from, to, BEAR_TRAP_PLACE) && lane_trap_is_set(lane)) {
        zombie_halt(zombie, HALT_TRAPPED, tuning->gear.bear_trap);
        lane->trap--;
        events_add(events, (Event){.type = EVENT_TRAPPED, .zombie = zombie->id});
    }
    if (lane->barricade > 0 && crosses(from, to, BARRICADE_PLACE)) {
        to = BARRICADE_PLACE;
        chew_barricade(lane, tuning->zombies[zombie->type].boss ? BOSS_CHEWING : 1, events);
    }
    zombie->place = min_int(to, LANE_LENGTH);
}

int lane_walk(Lane *lane, const Tuning *tuning, EventList *events)
{
    bool stopped = lane_is_stopped(lane);
    lane->staring = max_int(lane->staring - 1, 0);
    lane->frozen = max_int(lane->frozen - 1, 0);
    for (int i = 0; i < lane->count; i++) {
        Zombie *zombie = &lane->zombies[i];
        if (zombie->push > 0) {
            slide_back(zombie);
        } else if (zombie->halted > 0) {
            zombie->halt = --zombie->halted > 0 ? zombie->halt : HALT_NONE;
        } else if (!stopped && zombie->wanted > 0 && zombie->eating == 0) {
            step_forward(lane, zombie, tuning, events);
            if (zombie->place == LANE_LENGTH) {
                return zombie->id;
            }
        }
    }
    return 0;
}
