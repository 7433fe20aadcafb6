/* One kitchen of a Cook-off: customers without end, gate-crashers, and a rush that ends it. */
#include "mode_rules.h"
#include "rules/rulebook.h"

typedef enum Draw { DRAW_GAP, DRAW_CUSTOMER, DRAW_CRASHER } Draw;

Setup rulebook_cookoff(const Rulebook *rulebook)
{
    return (Setup){
        .mode = MODE_COOKOFF,
        .tuning = rulebook->tuning,
        .gear = rulebook->cookoff.gear,
        .shift = rulebook->cookoff.shift,
        .waves = rulebook->cookoff.rush,
        .cookoff = rulebook->cookoff.spec,
    };
}

static bool check(const Setup *setup, Problem *problem)
{
    if (setup->cookoff.flight == 0 || setup->cookoff.rush_every < TICKS_PER_SECOND) {
        return problem_set(problem,
                           "flight must be more than zero, and rush_every a second or more");
    }
    bool anyone = false;
    for (int type = 0; type < setup->tuning.zombie_count; type++) {
        anyone |= setup->cookoff.cast[type] > 0;
    }
    return anyone || problem_set(problem, "the gate-crashers' cast is empty");
}

/* Each arrival is drawn from a stream of his own, so that every kitchen has the same customers
 * however differently it is played. */
static Random *stream_for(Kitchen *kitchen, Draw draw, int number)
{
    kitchen->random = random_seeded(random_mix(kitchen->seed) + (uint64_t)number, (int)draw);
    return &kitchen->random;
}

/* In percent, of the zombies' speed, their appetite and the rate at which they come. */
static int handicapped_pace(const Kitchen *kitchen)
{
    const CookoffSpec *spec = &kitchen->setup.cookoff;
    return 100 - spec->handicap * spec->handicap_slowing;
}

static Arrival draw_arrival(const Kitchen *kitchen, Random *random,
                            const int cast[MAX_ZOMBIE_TYPES])
{
    const Shift *shift = &kitchen->door.shift;
    Range paces = range_scaled(shift->pace, handicapped_pace(kitchen));
    Arrival arrival = {.type = random_weighted(random, cast, MAX_ZOMBIE_TYPES)};
    arrival.pace = random_between(random, paces.low, paces.high);
    arrival.extra_dish = percent_of(shift->extra_dish, handicapped_pace(kitchen));
    return arrival;
}

/* The lane holds only five, so a long queue has to tell in some other way: it makes them hungry. */
static void admit_crasher(Kitchen *kitchen, EventList *events)
{
    const CookoffSpec *spec = &kitchen->setup.cookoff;
    Rivalry *rivalry = &kitchen->rivalry;
    Crasher crasher = rivalry_next(rivalry);
    Arrival arrival =
        draw_arrival(kitchen, stream_for(kitchen, DRAW_CRASHER, rivalry->admitted++), spec->cast);
    arrival.pace = percent_of(arrival.pace, spec->pace);
    arrival.extra_dish += percent_of(rivalry->queued * spec->hunger, handicapped_pace(kitchen));
    door_admit(kitchen, arrival, events)->sent_by = 1 + crasher.from;
}

/* Gate-crashers push in ahead of the customers. */
static void tend_door(Kitchen *kitchen, EventList *events)
{
    Door *door = &kitchen->door;
    bool crashing = rivalry_wait(&kitchen->rivalry);
    if (!door_opens(kitchen)) {
        return;
    }
    if (crashing) {
        admit_crasher(kitchen, events);
    } else if (door->admitted < door->due) {
        Random *random = stream_for(kitchen, DRAW_CUSTOMER, door->admitted++);
        door_admit(kitchen, draw_arrival(kitchen, random, door->shift.cast), events);
    }
}

/* Only one waits outside, so that a chef who survives a crowd is not left with a backlog. */
static void ring_bell(Kitchen *kitchen)
{
    Door *door = &kitchen->door;
    door_hurry(kitchen);
    if (door->due == door->admitted && --door->next_in <= 0) {
        Random *random = stream_for(kitchen, DRAW_GAP, door->due++);
        int gap = random_between(random, door->shift.gap.low, door->shift.gap.high);
        door->next_in = scale_int(gap, 100, handicapped_pace(kitchen));
    }
}

static void raise_pace(Kitchen *kitchen, EventList *events)
{
    const CookoffSpec *spec = &kitchen->setup.cookoff;
    Door *door = &kitchen->door;
    int rushing = kitchen->tick - spec->rush_after;
    if (rushing >= 0 && rushing % spec->rush_every == 0) {
        door->shift = setup_shift(&kitchen->setup, ++door->wave);
        events_add(events, (Event){.type = EVENT_WAVE_BEGAN, .level = door->wave});
    }
}

static void tick(Kitchen *kitchen, EventList *events)
{
    service_cook(kitchen, events);
    rivalry_answer(kitchen, events);
    raise_pace(kitchen, events);
    ring_bell(kitchen);
    tend_door(kitchen, events);
    service_walk(kitchen, events);
}

static int next_customer(const Kitchen *kitchen)
{
    Kitchen soon = *kitchen;
    return random_weighted(stream_for(&soon, DRAW_CUSTOMER, soon.door.admitted),
                           soon.door.shift.cast, MAX_ZOMBIE_TYPES);
}

static void hash_spec(Hash hash, const Tuning *tuning, const CookoffSpec *spec)
{
    hash_list(hash_in(hash, "portions"), spec->rumour.portions, COUNT_OF(spec->rumour.portions));
    HASH_MEMBER(hash, spec, rumour.doubles);
    HASH_MEMBER(hash, spec, rumour.burst);
    HASH_MEMBER(hash, spec, rumour.streak);
    HASH_MEMBER(hash, spec, rumour.streak_from);
    HASH_MEMBER(hash, spec, rumour.crasher_fed);
    HASH_MEMBER(hash, spec, flight);
    HASH_MEMBER(hash, spec, queueing);
    HASH_MEMBER(hash, spec, pace);
    HASH_MEMBER(hash, spec, hunger);
    HASH_MEMBER(hash, spec, rush_after);
    HASH_MEMBER(hash, spec, rush_every);
    HASH_MEMBER(hash, spec, handicap_slowing);
    HASH_MEMBER(hash, spec, handicap_rumour);
    HASH_MEMBER(hash, spec, handicap);
    hash_by_type(hash_in(hash, "cast"), tuning, spec->cast);
}

static void hash(const Kitchen *kitchen, Hash hash)
{
    const Rivalry *rivalry = &kitchen->rivalry;
    hash_spec(hash_in(hash, "spec"), &kitchen->setup.tuning, &kitchen->setup.cookoff);
    HASH_MEMBER(hash, rivalry, rumour);
    HASH_MEMBER(hash, rivalry, leaving);
    HASH_MEMBER(hash, rivalry, sent);
    HASH_MEMBER(hash, rivalry, cancelled);
    HASH_MEMBER(hash, rivalry, admitted);
    for (int i = 0; i < rivalry->queued; i++) {
        Hash at = hash_at(hash_in(hash, "queue"), i);
        hash_number(hash_in(at, "from"), 1 + rivalry->queue[i].from);
        HASH_MEMBER(at, &rivalry->queue[i], wait);
    }
}

const ModeRules COOKOFF_RULES = {
    .start = service_start,
    .tick = tick,
    .check = check,
    .next_customer = next_customer,
    .hash = hash,
};
