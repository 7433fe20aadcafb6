#include "rules/recording.h"

void recording_start(Recording *recording, Kitchen *kitchen, const Setup *setup, uint64_t seed)
{
    *recording = (Recording){.setup = *setup, .seed = seed, .rules = RULES_VERSION};
    kitchen_start(kitchen, setup, seed);
    track_add_check(&recording->track, kitchen_hash(kitchen));
}

void recording_free(Recording *recording)
{
    track_free(&recording->track);
    *recording = (Recording){0};
}

Recording recording_copy(const Recording *recording)
{
    Recording copy = *recording;
    copy.track = track_copy(&recording->track);
    return copy;
}

void recording_tick(Recording *recording, Kitchen *kitchen, Command command, EventList *events)
{
    if (kitchen->outcome != OUTCOME_PLAYING) {
        return;
    }
    track_add_tick(&recording->track, command);
    kitchen_tick(kitchen, command, events);
    if (track_needs_check(&recording->track)) {
        track_add_check(&recording->track, kitchen_hash(kitchen));
    }
}

void recording_seal(Recording *recording, const Kitchen *kitchen)
{
    recording->final_hash = kitchen_hash(kitchen);
}

static bool matches(const Recording *recording, const Kitchen *kitchen, Problem *problem)
{
    if (!recording_is_checked(recording)) {
        return true;
    }
    bool differs = kitchen->tick % CHECK_INTERVAL == 0 &&
                   !track_has_check(&recording->track, kitchen->tick, kitchen_hash(kitchen));
    if (differs && kitchen->tick == 0) {
        return problem_set(problem, "the game differs at tick 0: the seed or setup was changed");
    }
    if (differs || (kitchen->tick == recording->track.ticks &&
                    recording->final_hash != kitchen_hash(kitchen))) {
        return problem_set(problem, "the game first differs at tick %d (it matched at tick %d)",
                           kitchen->tick, (kitchen->tick - 1) / CHECK_INTERVAL * CHECK_INTERVAL);
    }
    return true;
}

/* Writes each tick into `again` unless that is NULL. */
static bool play_on(const Recording *recording, Kitchen *kitchen, int last_tick, Recording *again,
                    Problem *problem)
{
    const Track *track = &recording->track;
    int next = track_first_command_from(track, kitchen->tick);
    while (matches(recording, kitchen, problem)) {
        if (kitchen->tick >= min_int(last_tick, track->ticks)) {
            return true;
        }
        if (kitchen->outcome != OUTCOME_PLAYING) {
            return problem_set(problem, "the game ends at tick %d, but the recording goes on to %d",
                               kitchen->tick, track->ticks);
        }
        Command command = track_take_command(track, kitchen->tick, &next);
        if (again != NULL) {
            recording_tick(again, kitchen, command, NULL);
        } else {
            kitchen_tick(kitchen, command, NULL);
        }
    }
    return false;
}

bool recording_verify_to(const Recording *recording, Kitchen *kitchen, int last_tick,
                         Problem *problem)
{
    return play_on(recording, kitchen, last_tick, NULL, problem);
}

bool recording_resume(Recording *resumed, const Recording *recording, Kitchen *kitchen,
                      Problem *problem)
{
    recording_start(resumed, kitchen, &recording->setup, recording->seed);
    return play_on(recording, kitchen, recording->track.ticks, resumed, problem);
}
