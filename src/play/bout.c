#include "play/bout.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
    EASY_BACKLOG = TICKS_PER_SECOND / 5, /* of a live track: enough to ride out a late packet */
    HURRY_EVERY = 8,                     /* steps to each extra tick: too few to be noticed */
};

static int seat_count(const Bout *bout)
{
    return bout->match.setup.seat_count;
}

static void call_foul(Bout *bout, int seat, Foul foul)
{
    bout->foul = foul;
    bout->foul_seat = seat;
}

/* Writes or compares the check that is due. A resignation may have been written by someone else,
 * who could not know the hash. */
static void check(Bout *bout, int seat)
{
    const Seat *self = &bout->match.seats[seat];
    Track *track = &bout->recording.tracks[seat];
    if (self->clock % CHECK_INTERVAL != 0) {
        return;
    }
    uint64_t hash = match_seat_hash(&bout->match, seat);
    if (self->clock == track->ticks && track_needs_check(track)) {
        track_add_check(track, hash);
    } else if (!self->resigned && bout->recording.rules == RULES_VERSION &&
               !track_has_check(track, self->clock, hash)) {
        call_foul(bout, seat, FOUL_DRIFT);
    }
}

static void check_all(Bout *bout)
{
    for (int seat = 0; seat < seat_count(bout); seat++) {
        check(bout, seat);
    }
}

static Bout *start(MatchRecording recording)
{
    Bout *bout = memory_new(sizeof *bout);
    bout->recording = recording;
    match_start(&bout->match, &recording.setup);
    check_all(bout);
    return bout;
}

Bout *bout_new(const MatchSetup *setup)
{
    Bout *bout = start((MatchRecording){
        .setup = *setup, .rules = RULES_VERSION, .track_count = setup->seat_count});
    bout->live = true;
    return bout;
}

Bout *bout_of_replay(const MatchRecording *recording)
{
    return start(match_recording_copy(recording));
}

void bout_free(Bout *bout)
{
    if (bout != NULL) {
        match_recording_free(&bout->recording);
        free(bout);
    }
}

void bout_seat_player(Bout *bout, int seat)
{
    bout->cooks[seat] = COOK_PLAYER;
}

void bout_seat_bot(Bout *bout, int seat, Bot bot)
{
    bout->cooks[seat] = COOK_BOT;
    bout->bots[seat] = bot;
}

uint64_t bout_luck(const MatchSetup *setup, int seat)
{
    return random_mix(setup->seed) + (uint64_t)seat;
}

/* Ticks of its track that a seat has not yet played. */
static int backlog(const Bout *bout, int seat)
{
    return bout->recording.tracks[seat].ticks - bout->match.seats[seat].clock;
}

static Command next_command(Bout *bout, int seat, const Spectator *spectator)
{
    const Seat *self = &bout->match.seats[seat];
    if (bout->cooks[seat] == COOK_TRACK) {
        return track_command_at(&bout->recording.tracks[seat], self->clock);
    }
    if (bout->cooks[seat] == COOK_PLAYER) {
        bool asks = spectator != NULL && spectator->command != NULL;
        Command command = asks ? spectator->command(spectator->self, seat) : NO_COMMAND;
        return match_allows(command) ? command : NO_COMMAND;
    }
    if (!match_seat_is_cooking(self)) {
        bot_let_go(&bout->bots[seat]);
        return NO_COMMAND;
    }
    return bot_think(&bout->bots[seat], &self->kitchen);
}

/* Returns whether the seat could be ticked. */
static bool tick(Bout *bout, int seat, const Spectator *spectator)
{
    bool is_read = bout->cooks[seat] == COOK_TRACK;
    if (bout->foul != FOUL_NONE || !match_can_tick(&bout->match, seat) ||
        (is_read && backlog(bout, seat) == 0)) {
        return false;
    }
    Command command = next_command(bout, seat, spectator);
    if (!match_allows(command)) {
        call_foul(bout, seat, FOUL_IMPOSSIBLE_MOVE);
        return false;
    }
    if (!is_read) {
        track_add_tick(&bout->recording.tracks[seat], command);
    }
    bool watched = spectator != NULL && spectator->ticked != NULL;
    EventList events;
    events.count = 0;
    match_tick(&bout->match, seat, command, watched ? &events : NULL);
    check(bout, seat);
    if (watched) {
        spectator->ticked(spectator->self, seat, &events);
    }
    return true;
}

/* A rival has already played a tick that this seat has yet to reach. */
static bool is_late(const Bout *bout, int seat)
{
    bool late = false;
    for (int rival = 0; rival < seat_count(bout); rival++) {
        late |= bout->cooks[rival] == COOK_TRACK && !match_seat_is_done(&bout->match, rival) &&
                bout->recording.tracks[rival].ticks > bout->match.seats[seat].clock + 1;
    }
    return late;
}

/* Brings on whichever tracks stand in its way first. */
static void tick_own(Bout *bout, int seat, const Spectator *spectator)
{
    int awaited = match_awaited(&bout->match, seat);
    for (int rival = 0; rival < seat_count(bout); rival++) {
        if ((awaited >> rival & 1) != 0 && bout->cooks[rival] == COOK_TRACK) {
            tick(bout, rival, spectator);
        }
    }
    tick(bout, seat, spectator);
}

void bout_step(Bout *bout, const Spectator *spectator)
{
    bool may_hurry = ++bout->steps % HURRY_EVERY == 0;
    for (int seat = 0; seat < seat_count(bout); seat++) {
        if (bout->cooks[seat] == COOK_TRACK) {
            tick(bout, seat, spectator);
            if (bout->live && backlog(bout, seat) > EASY_BACKLOG) {
                tick(bout, seat, spectator);
            }
        } else {
            tick_own(bout, seat, spectator);
            if (may_hurry && is_late(bout, seat)) {
                tick_own(bout, seat, spectator);
            }
        }
    }
}

void bout_catch_up(Bout *bout, int last_tick, const Spectator *spectator)
{
    for (bool moved = true; moved;) {
        moved = false;
        for (int seat = 0; seat < seat_count(bout); seat++) {
            moved |= bout->cooks[seat] == COOK_TRACK && bout->match.seats[seat].clock < last_tick &&
                     tick(bout, seat, spectator);
        }
    }
}

void bout_restore(Bout *bout, const Match *snapshot)
{
    bout->match = *snapshot;
    bout->foul = FOUL_NONE;
    check_all(bout);
}

int bout_awaited(const Bout *bout)
{
    int awaited = 0;
    int run_out = 0;
    for (int seat = 0; seat < seat_count(bout); seat++) {
        awaited |= match_seat_is_done(&bout->match, seat) ? 0 : match_awaited(&bout->match, seat);
        run_out |= (bout->cooks[seat] == COOK_TRACK && backlog(bout, seat) == 0) << seat;
    }
    return awaited & run_out;
}

void bout_resign(Bout *bout, int seat)
{
    Track *track = &bout->recording.tracks[seat];
    if (track_command_at(track, track->ticks - 1).type == COMMAND_RESIGN) {
        return;
    }
    bout->cooks[seat] = COOK_TRACK;
    track_add_tick(track, (Command){.type = COMMAND_RESIGN});
    if (track_needs_check(track)) {
        track_add_check(track, 0);
    }
}

bool bout_is_over(const Bout *bout)
{
    return bout->foul != FOUL_NONE || match_is_over(&bout->match);
}

bool bout_explain_foul(const Bout *bout, Problem *problem)
{
    int seat = bout->foul_seat;
    return problem_set(problem, "seat %d %s at tick %d", seat,
                       bout->foul == FOUL_DRIFT ? "first differs" : "makes an impossible move",
                       bout->match.seats[seat].clock);
}

void bout_seal(Bout *bout)
{
    bout_catch_up(bout, LONGEST_MATCH, NULL);
    bout->recording.final_hash = match_hash(&bout->match);
}

bool bout_verify(Bout *bout, Problem *problem)
{
    bout_catch_up(bout, LONGEST_MATCH, NULL);
    if (bout->foul != FOUL_NONE) {
        return bout_explain_foul(bout, problem);
    }
    return bout->recording.rules != RULES_VERSION ||
           bout->recording.final_hash == match_hash(&bout->match) ||
           problem_set(problem, "the match differs in its last second");
}
