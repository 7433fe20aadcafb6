/* One kitchen's gate-crashers: earning them, and the queue of those who were sent to it. */
#include "kitchen/tick_steps.h"

#include <string.h>

/* A flustered chef earns none, so that mashing is no attack. */
void rivalry_spread(Kitchen *kitchen, int rumour)
{
    const CookoffSpec *spec = &kitchen->setup.cookoff;
    if (kitchen->chef.flustered == 0) {
        kitchen->rivalry.rumour += percent_of(rumour, 100 + spec->handicap * spec->handicap_rumour);
    }
}

Crasher rivalry_next(Rivalry *rivalry)
{
    Crasher first = rivalry->queue[0];
    rivalry->queued--;
    memmove(&rivalry->queue[0], &rivalry->queue[1], rivalry->queued * sizeof(Crasher));
    return first;
}

void rivalry_answer(Kitchen *kitchen, EventList *events)
{
    Rivalry *rivalry = &kitchen->rivalry;
    int earned = rivalry->rumour / CRASHER_RUMOUR;
    int cancelled = min_int(earned, rivalry->queued);
    rivalry->rumour %= CRASHER_RUMOUR;
    for (int i = 0; i < cancelled; i++) {
        rivalry_next(rivalry);
    }
    if (cancelled > 0) {
        events_add(events, (Event){.type = EVENT_CANCELLED, .amount = cancelled});
    }
    rivalry->cancelled += cancelled;
    rivalry->leaving = min_int(earned - cancelled, MAX_CRASHERS);
    rivalry->sent += rivalry->leaving;
}

void rivalry_receive(Kitchen *kitchen, int from, int crashers, EventList *events)
{
    Rivalry *rivalry = &kitchen->rivalry;
    crashers = min_int(crashers, MAX_CRASHERS - rivalry->queued);
    for (int i = 0; i < crashers; i++) {
        rivalry->queue[rivalry->queued++] = (Crasher){from, kitchen->setup.cookoff.queueing};
    }
    if (crashers > 0) {
        events_add(events, (Event){.type = EVENT_QUEUED, .amount = crashers, .level = from});
    }
}

bool rivalry_wait(Rivalry *rivalry)
{
    for (int i = 0; i < rivalry->queued; i++) {
        rivalry->queue[i].wait = max_int(rivalry->queue[i].wait - 1, 0);
    }
    return rivalry->queued > 0 && rivalry->queue[0].wait == 0;
}
