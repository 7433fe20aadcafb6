#include "rules/match.h"

#include "kitchen/hash.h"
#include "kitchen/tick_steps.h"
#include "steps.h"

#include <stddef.h>

_Static_assert((int)VERDICT_TICKS > 2 * LONGEST_FLIGHT, "one round's news is over before the next");

static const char *const PHASE_NAMES[] = {"countdown", "cooking", "verdict", "over", NULL};

static Setup kitchen_for(const MatchSetup *match, int seat)
{
    const Entrant *entrant = &match->entrants[seat];
    Setup setup = match->kitchen;
    setup.cookoff.handicap = entrant->handicap;
    setup.gear.of[GEAR_CHEF_COSTUME] = entrant->chef_costume;
    setup.gear.of[GEAR_ZOMBIE_COSTUME] = entrant->zombie_costume;
    return setup;
}

bool match_setup_check(const MatchSetup *setup, Problem *problem)
{
    if (setup->kitchen.mode != MODE_COOKOFF || setup->seat_count < MIN_SEATS ||
        setup->seat_count > MAX_SEATS) {
        return problem_set(problem, "a match is a Cook-off of %d to %d chefs", MIN_SEATS,
                           MAX_SEATS);
    }
    for (int seat = 0; seat < setup->seat_count; seat++) {
        const Entrant *entrant = &setup->entrants[seat];
        if (entrant->handicap < 0 || entrant->handicap > MAX_HANDICAP || entrant->boss < NO_TYPE ||
            entrant->boss >= setup->kitchen.tuning.zombie_count) {
            return problem_set(problem, "seat %d has no such handicap or boss", seat);
        }
        Setup kitchen = kitchen_for(setup, seat);
        if (!setup_check(&kitchen, problem)) {
            return false;
        }
    }
    return true;
}

/* The first of `seats` after `last`, going round the table and passing over `self`. */
static int next_rival(int seats, int self, int last)
{
    for (int step = 1; step <= MAX_SEATS; step++) {
        int seat = (last + step) % MAX_SEATS;
        if (seat != self && (seats & seat_bit(seat)) != 0) {
            return seat;
        }
    }
    return last;
}

static void begin_round(Match *match, int seat)
{
    Seat *self = &match->seats[seat];
    Setup setup = kitchen_for(&match->setup, seat);
    kitchen_start(&self->kitchen, &setup,
                  random_mix(match->setup.seed) + (uint64_t)self->standings.round);
    self->target = next_rival(self->standings.cooking, seat, seat);
}

static void add_up_round(Seat *self)
{
    const Tally *round = &self->kitchen.tally;
    Tally *total = &self->total;
    tally_score(total, round->score);
    total->fed += round->fed;
    total->shot += round->shot;
    total->chains += round->chains;
    total->doubles += round->doubles;
    total->bursts += round->bursts;
    total->biggest_chain = max_int(total->biggest_chain, round->biggest_chain);
    total->best_streak = max_int(total->best_streak, round->best_streak);
    self->sent += self->kitchen.rivalry.sent;
    self->cancelled += self->kitchen.rivalry.cancelled;
}

void match_start(Match *match, const MatchSetup *setup)
{
    *match = (Match){.setup = *setup};
    for (int seat = 0; seat < setup->seat_count; seat++) {
        match->seats[seat].standings = standings_start(setup->seat_count);
        begin_round(match, seat);
    }
}

bool match_seat_is_done(const Match *match, int seat)
{
    return match->seats[seat].resigned || match->seats[seat].standings.phase == PHASE_OVER;
}

int match_awaited(const Match *match, int seat)
{
    int heard = match->seats[seat].clock - match->setup.kitchen.cookoff.flight;
    int awaited = 0;
    for (int rival = 0; rival < match->setup.seat_count; rival++) {
        if (match->seats[rival].clock <= heard && !match_seat_is_done(match, rival)) {
            awaited |= seat_bit(rival);
        }
    }
    return awaited;
}

static void enter_phase(Match *match, int seat, MatchPhase last, EventList *events)
{
    Seat *self = &match->seats[seat];
    if (last == PHASE_COOKING) {
        add_up_round(self);
    }
    if (self->standings.phase == PHASE_COUNTDOWN) {
        begin_round(match, seat);
    } else if (self->standings.winner == seat && self->kitchen.outcome == OUTCOME_PLAYING) {
        kitchen_win(&self->kitchen, events);
    }
    events_add(events, (Event){.type = EVENT_PHASE_BEGAN, .level = (int)self->standings.phase});
}

/* He hears even of his own fall a flight late, so that his standings are the same as everyone's. */
static void listen(Match *match, int seat, EventList *events)
{
    Seat *self = &match->seats[seat];
    News news[MAX_SEATS] = {0};
    /* Round the table from himself, so that no seat's gate-crashers are always first. */
    for (int step = 0; step < match->setup.seat_count; step++) {
        int teller = (seat + step) % match->setup.seat_count;
        News *told = &news[teller];
        *told = news_of(match, teller, self->clock - match->setup.kitchen.cookoff.flight);
        if (told->crashers > 0 && told->target == seat && match_seat_is_cooking(self)) {
            news_deliver(match, seat, teller, *told, events);
        }
        if ((told->fell || told->resigned) && teller != seat) {
            events_add(events, (Event){.type = EVENT_RIVAL_FELL, .level = teller});
        }
    }
    MatchPhase last = self->standings.phase;
    if (standings_tick(&self->standings, news, match->setup.seed)) {
        enter_phase(match, seat, last, events);
    }
    if ((self->standings.cooking & seat_bit(self->target)) == 0) {
        self->target = next_rival(self->standings.cooking, seat, self->target);
    }
}

/* Rivals take turns as the target, so that nobody can be ganged up on. */
static News cook(Seat *self, int seat, Command command, EventList *events)
{
    Kitchen *kitchen = &self->kitchen;
    kitchen_tick(kitchen, command, events);
    int crashers = kitchen->rivalry.leaving;
    News news = {.crashers = crashers, .uncrossed = crashers};
    if (crashers > 0) {
        news.target = self->target;
        events_add(events, (Event){.type = EVENT_SENT, .amount = crashers, .level = news.target});
        self->target = next_rival(self->standings.cooking, seat, self->target);
    }
    if (kitchen->outcome != OUTCOME_PLAYING) {
        news.fell = 1;
        news.points = kitchen_points(kitchen);
    }
    return news;
}

void match_tick(Match *match, int seat, Command command, EventList *events)
{
    Seat *self = &match->seats[seat];
    News news = {0};
    listen(match, seat, events);
    if (command.type == COMMAND_RESIGN) {
        self->resigned = news.resigned = 1;
    } else if (match_seat_is_cooking(self)) {
        news = cook(self, seat, command, events);
    }
    self->news[self->clock++ % NEWS_KEPT] = news;
}

bool match_allows(Command command)
{
    switch (command.type) {
    case COMMAND_NONE:
    case COMMAND_FIRE:
    case COMMAND_RELEASE:
    case COMMAND_RESIGN:
        return command.a == 0 && command.b == 0;
    case COMMAND_SWAP:
    case COMMAND_HOLD:
        return command.a >= 0 && command.b >= 0;
    case COMMAND_BOOST:
        return command.a >= 0 && command.a < BOOST_COUNT && cell_exists(command.b);
    default:
        return false;
    }
}

const Seat *match_latest_seat(const Match *match)
{
    const Seat *latest = &match->seats[0];
    for (int seat = 1; seat < match->setup.seat_count; seat++) {
        latest = match->seats[seat].clock > latest->clock ? &match->seats[seat] : latest;
    }
    return latest;
}

bool match_is_over(const Match *match)
{
    bool over = true;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        over &= match_seat_is_done(match, seat);
    }
    return over;
}

int match_winner(const Match *match)
{
    const Standings *standings = match_standings(match);
    return standings->phase == PHASE_OVER ? standings->winner : NO_SEAT;
}

uint64_t match_seat_hash(const Match *match, int seat)
{
    const Seat *self = &match->seats[seat];
    const Standings *standings = &self->standings;
    uint64_t sum = 0;
    Hash hash = hash_at((Hash){&sum, 0}, seat);
    hash_number(hash_in(hash, "kitchen"), kitchen_hash(&self->kitchen));
    HASH_MEMBER(hash, self, clock);
    HASH_MEMBER(hash, self, target);
    HASH_MEMBER(hash, self, resigned);
    HASH_MEMBER(hash, standings, phase_age);
    HASH_MEMBER(hash, standings, round);
    HASH_MEMBER(hash, standings, cooking);
    HASH_MEMBER(hash, standings, present);
    hash_name(hash_in(hash, "phase"), PHASE_NAMES, (int)standings->phase);
    hash_list(hash_in(hash, "wins"), standings->wins, MAX_SEATS);
    return sum;
}

uint64_t match_hash(const Match *match)
{
    uint64_t sum = 0;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        sum += match_seat_hash(match, seat);
    }
    return sum;
}
