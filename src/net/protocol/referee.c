#include "referee.h"

#include "base/numbers.h"
#include "timing.h"

enum {
    SLACK = 250,         /* past a flight, for the link's own delay */
    SHOWN_FOR = 3 * BEAT /* so that a slow seat's notice doesn't flicker */
};

static int flight(const Bout *bout)
{
    return bout->match.setup.kitchen.cookoff.flight;
}

static int time_left_for(const Referee *referee, int seat)
{
    return referee->leeway +
           min_int(GRACE - referee->stopped[seat], ALLOWANCE - referee->spent[seat]);
}

/* Returns how much of the time that has passed it holds back. */
static int charge(Referee *referee, const Bout *bout, int seat, int elapsed)
{
    int ticks = bout->recording.tracks[seat].ticks;
    int reach = scale_int(ticks + flight(bout), SECOND, TICKS_PER_SECOND) + SLACK;
    int held = clamp_int(referee->pace + elapsed - reach, 0, elapsed);
    referee->stopped[seat] = held + (ticks == referee->ticks[seat] ? referee->stopped[seat] : 0);
    referee->spent[seat] += held;
    referee->shown[seat] = held > 0 ? SHOWN_FOR : max_int(referee->shown[seat] - elapsed, 0);
    referee->ticks[seat] = ticks;
    return held;
}

int referee_advance(Referee *referee, const Bout *bout, int elapsed)
{
    int held = 0;
    int out_of_time = 0;
    for (int seat = 0; seat < bout->recording.track_count; seat++) {
        if (!match_seat_is_done(&bout->match, seat)) {
            held = max_int(held, charge(referee, bout, seat, elapsed));
            out_of_time |= (time_left_for(referee, seat) <= 0) << seat;
        }
    }
    referee->pace += elapsed - held;
    return out_of_time;
}

int referee_last_tick(const Referee *referee, const Bout *bout)
{
    return scale_int(referee->pace, TICKS_PER_SECOND, SECOND) + flight(bout);
}

int referee_awaited(const Referee *referee, const Bout *bout, int *time_left)
{
    int awaited = 0;
    *time_left = GRACE + referee->leeway;
    for (int seat = 0; seat < bout->recording.track_count; seat++) {
        if (referee->shown[seat] > 0 && !match_seat_is_done(&bout->match, seat)) {
            awaited |= 1 << seat;
            *time_left = min_int(*time_left, time_left_for(referee, seat));
        }
    }
    return awaited;
}
