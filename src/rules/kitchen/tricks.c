#include "tick_steps.h"

Gravity kitchen_next_gravity(const Kitchen *kitchen)
{
    static const Gravity clockwise[GRAVITY_COUNT] = {
        [GRAVITY_DOWN] = GRAVITY_LEFT,
        [GRAVITY_LEFT] = GRAVITY_UP,
        [GRAVITY_UP] = GRAVITY_RIGHT,
        [GRAVITY_RIGHT] = GRAVITY_DOWN,
    };
    return clockwise[kitchen->worktop.gravity];
}

/* Up to `count` free tiles, taken from `preferred` while it lasts. */
static Cells pick_tiles(Worktop *worktop, Cells preferred, int count)
{
    Cells left = worktop_free(worktop) & ~worktop->board.of[KIND_BOX];
    Cells picked = 0;
    for (; count > 0 && left != 0; count--) {
        int cell = random_cell(&worktop->random, (left & preferred) != 0 ? left & preferred : left);
        picked |= cells_one(cell);
        left &= ~picked;
    }
    return picked;
}

/* A boss with several tricks moves on to the next as his order shortens. */
static Trick trick_for_phase(const Zombie *boss, const ZombieSpec *spec)
{
    Trick known[TRICK_COUNT];
    int count = 0;
    for (int trick = 0; trick < TRICK_COUNT; trick++) {
        if (spec->tricks[trick] > 0) {
            known[count++] = (Trick)trick;
        }
    }
    return count == 0 ? TRICK_NONE : known[(boss->ordered - boss->wanted) * count / boss->ordered];
}

static void announce(Kitchen *kitchen, Zombie *boss, EventList *events)
{
    const ZombieSpec *spec = kitchen_spec(kitchen, boss);
    Worktop *worktop = &kitchen->worktop;
    boss->trick = trick_for_phase(boss, spec);
    if (boss->trick == TRICK_NONE) {
        boss->trick_in = spec->trick_gap;
        return;
    }
    /* The tongue goes for what he ordered. A stomp shakes tiles off the edge that becomes the
     * floor. */
    Cells preferred = ALL_CELLS;
    if (boss->trick == TRICK_SNATCH) {
        preferred = worktop->board.of[boss->order[0]];
    } else if (boss->trick == TRICK_STOMP) {
        preferred = gravity_floor(kitchen_next_gravity(kitchen));
    }
    boss->trick_cells = pick_tiles(worktop, preferred, spec->tricks[boss->trick]);
    boss->trick_in = TRICK_WARNING;
    events_add(events, (Event){.type = EVENT_TRICK_COMING,
                               .zombie = boss->id,
                               .cells = boss->trick_cells,
                               .level = (int)boss->trick});
}

static void snatch(Worktop *worktop, const Zombie *boss, Cells cells, EventList *events)
{
    for (Cells taken = worktop_clear(worktop, cells); taken != 0;) {
        int cell = cells_take(&taken);
        events_add(events, (Event){.type = EVENT_SNATCHED,
                                   .zombie = boss->id,
                                   .cells = cells_one(cell),
                                   .kind = worktop->tiles[cell].was});
        worktop->tiles[cell].was = KIND_EMPTY; /* it leaves on the tongue instead of popping */
    }
}

static void play_trick(Kitchen *kitchen, Zombie *boss, EventList *events)
{
    Worktop *worktop = &kitchen->worktop;
    Cells cells = boss->trick_cells & worktop_free(worktop);
    events_add(events, (Event){.type = EVENT_TRICK,
                               .zombie = boss->id,
                               .cells = cells,
                               .level = (int)boss->trick});
    if (boss->trick == TRICK_FREEZE) {
        worktop_freeze(worktop, cells, events);
    } else if (boss->trick == TRICK_SNATCH) {
        snatch(worktop, boss, cells, events);
    } else {
        worktop_turn(worktop, kitchen_next_gravity(kitchen), events);
        worktop_clear(worktop, cells);
    }
    boss->trick = TRICK_NONE;
    boss->trick_cells = 0;
    boss->trick_in = kitchen_spec(kitchen, boss)->trick_gap;
}

static void run_boss(Kitchen *kitchen, Zombie *boss, EventList *events)
{
    if (boss->wanted == 0) {
        boss->trick = TRICK_NONE;
        boss->trick_cells = 0;
    } else if (boss->trick != TRICK_NONE) {
        if (--boss->trick_in == 0) {
            play_trick(kitchen, boss, events);
        }
    } else if (!lane_is_stopped(&kitchen->lane) && --boss->trick_in == 0) {
        announce(kitchen, boss, events);
    }
}

static bool comes_round(int age, int gap)
{
    return gap > 0 && age > 0 && age % gap == 0;
}

static void run_twists(Kitchen *kitchen, EventList *events)
{
    const Shift *shift = &kitchen->door.shift;
    Worktop *worktop = &kitchen->worktop;
    int age = kitchen->door.age;
    if (comes_round(age, shift->turn_gap)) {
        worktop_turn(worktop, kitchen_next_gravity(kitchen), events);
    } else if (comes_round(age + TRICK_WARNING, shift->turn_gap)) {
        events_add(events,
                   (Event){.type = EVENT_TURN_COMING, .level = (int)kitchen_next_gravity(kitchen)});
    }
    if (comes_round(age, shift->frost_gap)) {
        worktop_freeze(worktop, pick_tiles(worktop, ALL_CELLS, shift->frost_tiles), events);
    }
}

void tricks_tick(Kitchen *kitchen, EventList *events)
{
    for (int i = 0; i < kitchen->lane.count; i++) {
        if (kitchen->lane.zombies[i].trick_in > 0) {
            run_boss(kitchen, &kitchen->lane.zombies[i], events);
        }
    }
    if (kitchen->door.resting == 0) {
        run_twists(kitchen, events);
    }
}
