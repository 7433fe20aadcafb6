#include "exchange.h"

#include "base/numbers.h"

static void cut_stretch(Stretch *stretch, const Track *track, int seat, int from)
{
    *stretch = (Stretch){.seat = seat, .from = from};
    int checks = 0;
    while (from + stretch->ticks < track->ticks && stretch->ticks < STRETCH_TICKS &&
           stretch->command_count < STRETCH_COMMANDS) {
        Command command = track_command_at(track, from + stretch->ticks);
        if (command.type != COMMAND_NONE) {
            stretch->commands[stretch->command_count++] = (TimedCommand){stretch->ticks, command};
        }
        int end = from + ++stretch->ticks;
        if (end % CHECK_INTERVAL == 0) {
            stretch->checks[checks++] = track->checks[end / CHECK_INTERVAL];
        }
    }
}

void exchange_tell(const Exchange *exchange, const Bout *bout, Tracks *tracks)
{
    for (int seat = 0; seat < bout->recording.track_count; seat++) {
        const Track *track = &bout->recording.tracks[seat];
        tracks->heard[seat] = track->ticks;
        if (has_seat(exchange->told, seat) && exchange->acknowledged[seat] < track->ticks) {
            cut_stretch(&tracks->stretches[tracks->stretch_count++], track, seat,
                        exchange->acknowledged[seat]);
        }
    }
}

static void splice_stretch(const Stretch *stretch, Track *track, int last_tick)
{
    const Track commands = {.commands = (TimedCommand *)stretch->commands,
                            .command_count = stretch->command_count};
    int end = min_int(stretch->from + stretch->ticks, last_tick);
    while (track->ticks >= stretch->from && track->ticks < end) {
        track_add_tick(track, track_command_at(&commands, track->ticks - stretch->from));
        if (track_needs_check(track)) {
            int check = track->ticks / CHECK_INTERVAL - stretch->from / CHECK_INTERVAL - 1;
            track_add_check(track, stretch->checks[check]);
        }
    }
}

bool exchange_hear(Exchange *exchange, Bout *bout, const Tracks *tracks, int last_tick)
{
    for (int seat = 0; seat < bout->recording.track_count; seat++) {
        exchange->acknowledged[seat] = clamp_int(tracks->heard[seat], exchange->acknowledged[seat],
                                                 bout->recording.tracks[seat].ticks);
    }
    for (int i = 0; i < tracks->stretch_count; i++) {
        const Stretch *stretch = &tracks->stretches[i];
        if (!has_seat(exchange->heard, stretch->seat)) {
            return false;
        }
        if (!match_seat_is_done(&bout->match, stretch->seat)) {
            splice_stretch(stretch, &bout->recording.tracks[stretch->seat],
                           min_int(last_tick, LONGEST_MATCH));
        }
    }
    return true;
}
