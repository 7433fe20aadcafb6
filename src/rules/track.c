#include "rules/track.h"

#include "base/memory.h"

#include <stdlib.h>

void track_free(Track *track)
{
    free(track->commands);
    free(track->checks);
    *track = (Track){0};
}

Track track_copy(const Track *track)
{
    Track copy = *track;
    copy.commands = memory_copy(track->commands, copy.command_count * sizeof *copy.commands);
    copy.command_room = copy.command_count;
    copy.checks = memory_copy(track->checks, copy.check_count * sizeof *copy.checks);
    copy.check_room = copy.check_count;
    return copy;
}

void track_add_tick(Track *track, Command command)
{
    if (command.type != COMMAND_NONE) {
        track->commands = memory_make_room(track->commands, sizeof *track->commands,
                                           track->command_count, &track->command_room);
        track->commands[track->command_count++] = (TimedCommand){track->ticks, command};
    }
    track->ticks++;
}

void track_add_check(Track *track, uint64_t check)
{
    track->checks = memory_make_room(track->checks, sizeof *track->checks, track->check_count,
                                     &track->check_room);
    track->checks[track->check_count++] = check;
}

static int compare_ticks(const void *tick, const void *command)
{
    return *(const int *)tick - ((const TimedCommand *)command)->tick;
}

Command track_command_at(const Track *track, int tick)
{
    if (track->command_count == 0) {
        return NO_COMMAND;
    }
    const TimedCommand *found = bsearch(&tick, track->commands, track->command_count,
                                        sizeof *track->commands, compare_ticks);
    return found != NULL ? found->command : NO_COMMAND;
}

bool track_has_check(const Track *track, int tick, uint64_t hash)
{
    int check = tick / CHECK_INTERVAL;
    return check < track->check_count && track->checks[check] == hash;
}
