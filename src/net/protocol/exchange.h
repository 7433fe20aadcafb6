/* Copying tracks between two bouts over a link that loses, repeats and reorders packets. Each
 * packet repeats whatever the other side has not yet said that it has. */
#ifndef NET_PROTOCOL_EXCHANGE_H
#define NET_PROTOCOL_EXCHANGE_H

#include "packet.h"

typedef struct Exchange {
    int told, heard;             /* the seats whose tracks go out, and come in: a bit for each */
    int acknowledged[MAX_SEATS]; /* ticks */
} Exchange;

/* A bit for each of `count` seats in a row. */
static inline int seat_run(int first, int count)
{
    return ((1 << count) - 1) << first;
}

static inline bool has_seat(int seats, int seat)
{
    return (seats >> seat & 1) != 0;
}

/* Fills in what has been heard, and the stretches. */
void exchange_tell(const Exchange *exchange, const Bout *bout, Tracks *tracks);

/* Adds what is new to the bout's tracks, up to a length of `last_tick`. Returns false if the sender
 * speaks for a seat that is not his. */
bool exchange_hear(Exchange *exchange, Bout *bout, const Tracks *tracks, int last_tick);

#endif
