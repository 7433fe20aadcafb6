#include "play/replay.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "store/replay_file.h"

#include <stdlib.h>
#include <string.h>

enum { SHORTEST_GAP = 10 * TICKS_PER_SECOND }; /* any less would save no time that is noticed */

static Snapshots snapshots_for(int ticks, size_t state_size)
{
    int gap = max_int(ticks / (int)(SNAPSHOT_BUDGET / state_size) + 1, SHORTEST_GAP);
    return (Snapshots){
        .states = memory_new((ticks / gap + 1) * state_size), .state_size = state_size, .gap = gap};
}

static void *snapshot_at(const Snapshots *snapshots, int index)
{
    return (char *)snapshots->states + index * snapshots->state_size;
}

/* Returns the tick at which the next is due. */
static int snapshots_add(Snapshots *snapshots, const void *state)
{
    memcpy(snapshot_at(snapshots, snapshots->count++), state, snapshots->state_size);
    return snapshots->count * snapshots->gap;
}

static void restore(Replay *replay, int index)
{
    const void *state = snapshot_at(&replay->snapshots, index);
    if (replay->bout != NULL) {
        bout_restore(replay->bout, state);
    } else {
        replay->kitchen = *(const Kitchen *)state;
    }
    replay->tick = index * replay->snapshots.gap;
}

Replay *replay_of_game(const Recording *recording)
{
    Replay *replay = memory_new(sizeof *replay);
    Kitchen *kitchen = &replay->kitchen;
    replay->game = recording_copy(recording);
    replay->snapshots = snapshots_for(recording->track.ticks, sizeof *kitchen);
    kitchen_start(kitchen, &recording->setup, recording->seed);
    for (int due = 0; kitchen->tick == due && !replay->differs;) {
        due = snapshots_add(&replay->snapshots, kitchen);
        replay->differs = !recording_verify_to(recording, kitchen, due, &replay->difference);
    }
    replay->ticks = kitchen->tick;
    restore(replay, 0);
    return replay;
}

Replay *replay_of_match(const MatchRecording *recording)
{
    Replay *replay = memory_new(sizeof *replay);
    Bout *bout = replay->bout = bout_of_replay(recording);
    replay->snapshots = snapshots_for(match_recording_ticks(recording), sizeof bout->match);
    int due;
    do {
        due = snapshots_add(&replay->snapshots, &bout->match);
        bout_catch_up(bout, due, NULL);
    } while (match_latest_seat(&bout->match)->clock == due && bout->foul == FOUL_NONE);
    replay->differs = !bout_verify(bout, &replay->difference);
    /* A foul is found only by trying the tick after the last good one. */
    replay->ticks = match_latest_seat(&bout->match)->clock + (bout->foul != FOUL_NONE);
    restore(replay, 0);
    return replay;
}

Replay *replay_open(const char *path, Problem *problem)
{
    ReplayFile file;
    if (!replay_file_load(&file, path, problem)) {
        return NULL;
    }
    Replay *replay = file.is_match ? replay_of_match(&file.match) : replay_of_game(&file.game);
    replay_file_free(&file);
    if (replay->differs) {
        problem_within(&replay->difference, path);
    }
    return replay;
}

void replay_free(Replay *replay)
{
    if (replay != NULL) {
        bout_free(replay->bout);
        recording_free(&replay->game);
        free(replay->snapshots.states);
        free(replay);
    }
}

bool replay_is_watchable(const Replay *replay, Problem *problem)
{
    return replay->bout != NULL || !replay->differs ||
           problem_set(problem, "%s", replay->difference.text);
}

static void play_game_to(Replay *replay, int tick, const Spectator *spectator)
{
    const Track *track = &replay->game.track;
    Kitchen *kitchen = &replay->kitchen;
    bool watched = spectator != NULL && spectator->ticked != NULL;
    int next = track_first_command_from(track, kitchen->tick);
    while (kitchen->tick < tick) {
        EventList events;
        events.count = 0;
        kitchen_tick(kitchen, track_take_command(track, kitchen->tick, &next),
                     watched ? &events : NULL);
        if (watched) {
            spectator->ticked(spectator->self, 0, &events);
        }
    }
}

static void play_to(Replay *replay, int tick, const Spectator *spectator)
{
    replay->tick = min_int(tick, replay->ticks);
    if (replay->bout != NULL) {
        bout_catch_up(replay->bout, replay->tick, spectator);
    } else {
        play_game_to(replay, replay->tick, spectator);
    }
}

void replay_step(Replay *replay, const Spectator *spectator)
{
    play_to(replay, replay->tick + 1, spectator);
}

void replay_seek(Replay *replay, int tick)
{
    const Snapshots *snapshots = &replay->snapshots;
    tick = clamp_int(tick, 0, replay->ticks);
    int nearest = min_int(tick / snapshots->gap, snapshots->count - 1);
    if (tick < replay->tick || nearest * snapshots->gap > replay->tick) {
        restore(replay, nearest);
    }
    play_to(replay, tick, NULL);
}
