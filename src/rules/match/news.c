/* Gate-crashers between kitchens. Two who pass each other on the way both go home.
 *
 * Each end works that out by itself, as a rival's arrive: they meet its own oldest who were sent to
 * that rival less than a flight before or after them. Both ends pair off the same two lists in
 * order of time, so they agree, though neither knows the other's latest. */
#include "kitchen/tick_steps.h"
#include "steps.h"

#include <string.h>

News news_of(const Match *match, int seat, int tick)
{
    const Seat *teller = &match->seats[seat];
    return tick >= 0 && tick < teller->clock ? teller->news[tick % NEWS_KEPT] : (News){0};
}

/* `own` is the news of the seat that they go to, whose clock reads `clock`. Returns how many met.
 */
static int cross(News own[NEWS_KEPT], int clock, int rival, int sent_at, int crashers, int flight)
{
    int crossed = 0;
    int end = min_int(sent_at + flight, clock);
    for (int tick = max_int(sent_at - flight + 1, 0); tick < end; tick++) {
        News *answer = &own[tick % NEWS_KEPT];
        int met = answer->target == rival ? min_int(answer->uncrossed, crashers - crossed) : 0;
        answer->uncrossed -= met;
        crossed += met;
    }
    return crossed;
}

void news_deliver(Match *match, int seat, int rival, News news, EventList *events)
{
    Seat *self = &match->seats[seat];
    int flight = match->setup.kitchen.cookoff.flight;
    int crossed =
        cross(self->news, self->clock, rival, self->clock - flight, news.crashers, flight);
    self->kitchen.rivalry.cancelled += crossed;
    rivalry_receive(&self->kitchen, rival, news.crashers - crossed, events);
}

int match_convoys(const Match *match, int from, int to, Convoy convoys[NEWS_KEPT])
{
    const Seat *victim = &match->seats[to];
    int flight = match->setup.kitchen.cookoff.flight;
    int count = 0;
    if (match_seat_is_done(match, to)) {
        return 0;
    }
    News own[NEWS_KEPT];
    memcpy(own, victim->news, sizeof own);
    for (int tick = victim->clock - flight; tick < match->seats[from].clock; tick++) {
        News news = news_of(match, from, tick);
        if (news.crashers > 0 && news.target == to) {
            int crossed = cross(own, victim->clock, from, tick, news.crashers, flight);
            convoys[count++] = (Convoy){news.crashers, crossed, victim->clock - tick};
        }
    }
    return count;
}
