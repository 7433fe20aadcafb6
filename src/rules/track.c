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

int track_first_command_from(const Track *track, int tick)
{
    int low = 0;
    int high = track->command_count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (track->commands[middle].tick < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Command track_command_at(const Track *track, int tick)
{
    int next = track_first_command_from(track, tick);
    return track_take_command(track, tick, &next);
}

bool track_has_check(const Track *track, int tick, uint64_t hash)
{
    int check = tick / CHECK_INTERVAL;
    return check < track->check_count && track->checks[check] == hash;
}
