#include "rules/recording.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void add_check(Recording *recording, const Kitchen *kitchen)
{
    recording->checks = memory_make_room(recording->checks, sizeof *recording->checks,
                                         recording->check_count, &recording->check_room);
    recording->checks[recording->check_count++] = kitchen_hash(kitchen);
}

static void add_command(Recording *recording, TimedCommand command)
{
    recording->commands = memory_make_room(recording->commands, sizeof *recording->commands,
                                           recording->command_count, &recording->command_room);
    recording->commands[recording->command_count++] = command;
}

void recording_start(Recording *recording, Kitchen *kitchen, const Setup *setup, uint64_t seed)
{
    *recording = (Recording){.setup = *setup, .seed = seed, .rules = RULES_VERSION};
    kitchen_start(kitchen, setup, seed);
    add_check(recording, kitchen);
}

void recording_free(Recording *recording)
{
    free(recording->commands);
    free(recording->checks);
    *recording = (Recording){0};
}

Recording recording_copy(const Recording *recording)
{
    Recording copy = *recording;
    copy.commands = memory_copy(recording->commands, copy.command_count * sizeof *copy.commands);
    copy.command_room = copy.command_count;
    copy.checks = memory_copy(recording->checks, copy.check_count * sizeof *copy.checks);
    copy.check_room = copy.check_count;
    return copy;
}

void recording_tick(Recording *recording, Kitchen *kitchen, Command command, EventList *events)
{
    if (kitchen->outcome != OUTCOME_PLAYING) {
        return;
    }
    if (command.type != COMMAND_NONE) {
        add_command(recording, (TimedCommand){kitchen->tick, command});
    }
    kitchen_tick(kitchen, command, events);
    recording->ticks = kitchen->tick;
    if (kitchen->tick % CHECK_INTERVAL == 0) {
        add_check(recording, kitchen);
    }
}

void recording_seal(Recording *recording, const Kitchen *kitchen)
{
    recording->final_hash = kitchen_hash(kitchen);
}

static int compare_ticks(const void *tick, const void *command)
{
    return *(const int *)tick - ((const TimedCommand *)command)->tick;
}

Command recording_command_at(const Recording *recording, int tick)
{
    if (recording->command_count == 0) {
        return NO_COMMAND;
    }
    const TimedCommand *found = bsearch(&tick, recording->commands, recording->command_count,
                                        sizeof *recording->commands, compare_ticks);
    return found != NULL ? found->command : NO_COMMAND;
}

static bool matches(const Recording *recording, const Kitchen *kitchen, Problem *problem)
{
    if (!recording_is_checked(recording)) {
        return true;
    }
    int check = kitchen->tick / CHECK_INTERVAL;
    bool differs =
        kitchen->tick % CHECK_INTERVAL == 0 &&
        (check >= recording->check_count || recording->checks[check] != kitchen_hash(kitchen));
    if (differs && kitchen->tick == 0) {
        return problem_set(problem, "the game differs at tick 0: the seed or setup was changed");
    }
    if (differs ||
        (kitchen->tick == recording->ticks && recording->final_hash != kitchen_hash(kitchen))) {
        return problem_set(problem, "the game first differs at tick %d (it matched at tick %d)",
                           kitchen->tick, (kitchen->tick - 1) / CHECK_INTERVAL * CHECK_INTERVAL);
    }
    return true;
}

/* Plays on from the start, writing each tick into `again` unless that is NULL. */
static bool play_through(const Recording *recording, Kitchen *kitchen, Recording *again,
                         Problem *problem)
{
    while (matches(recording, kitchen, problem)) {
        if (kitchen->tick == recording->ticks) {
            return true;
        }
        if (kitchen->outcome != OUTCOME_PLAYING) {
            return problem_set(problem, "the game ends at tick %d, but the recording goes on to %d",
                               kitchen->tick, recording->ticks);
        }
        Command command = recording_command_at(recording, kitchen->tick);
        if (again != NULL) {
            recording_tick(again, kitchen, command, NULL);
        } else {
            kitchen_tick(kitchen, command, NULL);
        }
    }
    return false;
}

bool recording_verify(const Recording *recording, Kitchen *kitchen, Problem *problem)
{
    kitchen_start(kitchen, &recording->setup, recording->seed);
    return play_through(recording, kitchen, NULL, problem);
}

bool recording_resume(Recording *resumed, const Recording *recording, Kitchen *kitchen,
                      Problem *problem)
{
    recording_start(resumed, kitchen, &recording->setup, recording->seed);
    return play_through(recording, kitchen, resumed, problem);
}
