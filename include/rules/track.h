/* What one player did, tick by tick, with the checks that tell whether it plays out the same again.
 * A replay is one track, and a match has one for each seat. */
#ifndef RULES_TRACK_H
#define RULES_TRACK_H

#include "rules/command.h"
#include "rules/tuning.h"

#include <stdbool.h>
#include <stdint.h>

enum { CHECK_INTERVAL = TICKS_PER_SECOND };

typedef struct TimedCommand {
    int tick; /* before it was carried out */
    Command command;
} TimedCommand;

/* A zeroed Track is empty and safe to free. */
typedef struct Track {
    int ticks;
    TimedCommand *commands; /* from malloc; ticks rise strictly and are below `ticks` */
    int command_count, command_room;
    uint64_t *checks; /* from malloc; a hash at tick 0 and after every CHECK_INTERVAL */
    int check_count, check_room;
} Track;

void track_free(Track *track);

/* A copy that is freed separately. */
Track track_copy(const Track *track);

/* Adds one tick, which may have NO_COMMAND. */
void track_add_tick(Track *track, Command command);

/* Whether its next check is due: before the first tick, and after every CHECK_INTERVAL. */
static inline bool track_needs_check(const Track *track)
{
    return track->check_count <= track->ticks / CHECK_INTERVAL;
}

void track_add_check(Track *track, uint64_t check);

/* The index of the first command that was given at or after a tick, or `command_count`. */
int track_first_command_from(const Track *track, int tick);

/* For reading ticks in order, with no search: the command that was given at a tick, or NO_COMMAND.
 * `next` begins as track_first_command_from, and is moved on. */
static inline Command track_take_command(const Track *track, int tick, int *next)
{
    bool due = *next < track->command_count && track->commands[*next].tick == tick;
    return due ? track->commands[(*next)++].command : NO_COMMAND;
}

/* The command that was given at any one tick, or NO_COMMAND. */
Command track_command_at(const Track *track, int tick);

/* Whether it has that hash for a tick that is a multiple of CHECK_INTERVAL. */
bool track_has_check(const Track *track, int tick, uint64_t hash);

#endif
