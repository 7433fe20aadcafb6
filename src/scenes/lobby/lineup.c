#include "scenes/lineup.h"

#include "store/unicode.h"

#include <string.h>

static const BotKind BOT_KINDS[BOT_STRENGTHS] = {BOT_NOVICE, BOT_REGULAR, BOT_PLANNER, BOT_EXPERT};

Lineup lineup_remembered(const Frontend *frontend, const Profile *profile)
{
    Lineup lineup = {.size = MAX_SEATS};
    for (int seat = MAX_SEATS - 1; seat >= 0; seat--) {
        if (profile->cookoff.bots[seat] > 0 && lineup_can_add_bot(&lineup)) {
            lineup_add_bot(&lineup, seat, profile->cookoff.bots[seat], frontend);
        }
    }
    return lineup;
}

void lineup_remember_bots(const Lineup *lineup, Profile *profile)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        profile->cookoff.bots[seat] = lineup->places[seat].strength;
    }
}

static int if_owned(const Profile *profile, GearSlot slot, int costume)
{
    return (profile_costumes(profile, slot) >> costume & 1) != 0 ? costume : 0;
}

Entrant lineup_chef(const Profile *profile, int chef)
{
    Entrant entrant = profile->cookoff.chefs[chef];
    entrant.boss = NO_TYPE;
    entrant.chef_costume = if_owned(profile, GEAR_CHEF_COSTUME, entrant.chef_costume);
    entrant.zombie_costume = if_owned(profile, GEAR_ZOMBIE_COSTUME, entrant.zombie_costume);
    if (chef == 0 && entrant.name[0] == '\0') {
        memcpy(entrant.name, profile->name, NAME_SIZE);
    }
    return entrant;
}

int lineup_count(const Lineup *lineup, Sitter sitter)
{
    int count = 0;
    for (int seat = 0; seat < lineup->size; seat++) {
        count += lineup->places[seat].sitter == sitter;
    }
    return count;
}

int lineup_seat_of(const Lineup *lineup, DeviceId device)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (lineup->places[seat].sitter == SITTER_PLAYER && lineup->places[seat].device == device) {
            return seat;
        }
    }
    return NO_SEAT;
}

static int unplugged_seat(const Lineup *lineup, const Input *input)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Place *place = &lineup->places[seat];
        if (place->sitter == SITTER_PLAYER && !input_is_connected(input, place->device)) {
            return seat;
        }
    }
    return NO_SEAT;
}

bool lineup_lacks_a_pad(const Lineup *lineup, const Input *input)
{
    return unplugged_seat(lineup, input) != NO_SEAT;
}

int lineup_vacancy(const Lineup *lineup, const Input *input)
{
    int last_bot = NO_SEAT;
    for (int seat = 0; seat < lineup->size; seat++) {
        if (lineup->places[seat].sitter == SITTER_NONE) {
            return seat;
        }
        last_bot = lineup->places[seat].sitter == SITTER_BOT ? seat : last_bot;
    }
    return lineup_lacks_a_pad(lineup, input) ? unplugged_seat(lineup, input) : last_bot;
}

static bool has_chef(const Lineup *lineup, int chef)
{
    bool found = false;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        found |= lineup->places[seat].sitter == SITTER_PLAYER && lineup->places[seat].chef == chef;
    }
    return found;
}

void lineup_join(Lineup *lineup, int seat, DeviceId device, const Profile *profile)
{
    int chef = 0;
    lineup->places[seat] = (Place){0};
    while (has_chef(lineup, chef)) {
        chef++;
    }
    lineup->places[seat] = (Place){.sitter = SITTER_PLAYER,
                                   .entrant = lineup_chef(profile, chef),
                                   .device = device,
                                   .chef = chef};
}

bool lineup_can_add_bot(const Lineup *lineup)
{
    return lineup_count(lineup, SITTER_BOT) < lineup->size - 1;
}

void lineup_add_bot(Lineup *lineup, int seat, int strength, const Frontend *frontend)
{
    Place *place = &lineup->places[seat];
    const char *name = text_of(frontend->texts, "lobby.bot_%d", seat + 1);
    /* Each has a costume of his own, to be told apart by. */
    *place = (Place){.sitter = SITTER_BOT,
                     .entrant = {.chef_costume = seat + 1, .boss = NO_TYPE},
                     .strength = strength};
    memcpy(place->entrant.name, name, unicode_size_of(name, NAME_LENGTH));
}

bool lineup_is_ready(const Lineup *lineup)
{
    bool ready = true;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        ready &= lineup->places[seat].sitter != SITTER_PLAYER || lineup->places[seat].ready;
    }
    return ready;
}

void lineup_set_ready(Lineup *lineup, bool ready)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (lineup->places[seat].sitter == SITTER_PLAYER) {
            lineup->places[seat].ready = ready;
        }
    }
}

int lineup_close_up(Lineup *lineup)
{
    Lineup closed = {.size = lineup->size};
    int count = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (place_is_local(&lineup->places[seat])) {
            closed.places[count++] = lineup->places[seat];
        }
    }
    *lineup = closed;
    return count;
}

void lineup_enter_room(Lineup *lineup, const Roster *roster)
{
    int here = lineup_close_up(lineup);
    if (roster->first_here < 0 || roster->first_here + here > roster->seat_count) {
        return; /* the room has yet to list them */
    }
    Lineup room = {.size = roster->players > 0 ? roster->players : MAX_SEATS};
    for (int seat = 0; seat < roster->seat_count; seat++) {
        const RoomSeat *theirs = &roster->seats[seat];
        int chef = seat - roster->first_here;
        room.places[seat] = chef >= 0 && chef < here ? lineup->places[chef]
                                                     : (Place){.sitter = SITTER_REMOTE,
                                                               .entrant = theirs->entrant,
                                                               .ready = theirs->ready,
                                                               .away = theirs->away,
                                                               .remote_bot = theirs->is_bot};
    }
    *lineup = room;
}

Bot place_bot(const Place *place, uint64_t seed)
{
    return bot_start(BOT_KINDS[place->strength - 1], seed);
}

Seating lineup_seating(const Lineup *lineup, const Bout *bout)
{
    Seating seating = {0};
    bool alone = lineup_count(lineup, SITTER_PLAYER) == 1;
    const Place *place = lineup->places;
    for (int seat = 0; seat < bout->match.setup.seat_count; seat++) {
        seating.devices[seat] = ANY_DEVICE;
        if (bout->cooks[seat] == COOK_PLAYER && !alone) {
            while (place->sitter != SITTER_PLAYER) {
                place++;
            }
            seating.devices[seat] = place++->device;
        }
    }
    return seating;
}

Bout *lineup_bout(const Lineup *lineup, const Rulebook *rulebook, uint64_t seed)
{
    MatchSetup setup = {.kitchen = rulebook_cookoff(rulebook),
                        .seat_count = lineup->size - lineup_count(lineup, SITTER_NONE),
                        .seed = seed};
    for (int seat = 0; seat < setup.seat_count; seat++) {
        setup.entrants[seat] = lineup->places[seat].entrant;
    }
    Bout *bout = bout_new(&setup);
    for (int seat = 0; seat < setup.seat_count; seat++) {
        const Place *place = &lineup->places[seat];
        if (place->sitter == SITTER_BOT) {
            bout_seat_bot(bout, seat, bout_bot(&setup, seat, BOT_KINDS[place->strength - 1]));
        } else {
            bout_seat_player(bout, seat);
        }
    }
    return bout;
}
