/* The one way out of the rules: what happened in a tick. Nothing in play depends on events. */
#ifndef RULES_EVENT_H
#define RULES_EVENT_H

#include "board/board.h"

/* The comments name the fields that each type fills in. */
typedef enum EventType {
    /* The board. */
    EVENT_SWAPPED,      /* cells */
    EVENT_SWAP_REFUSED, /* cells: those of the two tiles that still exist */
    EVENT_LANDED,       /* cells */
    EVENT_CHAIN,        /* cells, kind, amount: points, level: cascade depth, by_swap */
    EVENT_SHELL,        /* cells: its tile, or none from gear; amount: 1 if it fitted */
    EVENT_RESTOCKED,    /* cells */
    EVENT_FROZEN,       /* cells */
    EVENT_THAWED,       /* cells */
    EVENT_TURN_COMING,  /* level: the Gravity */
    EVENT_TURNED,       /* level: the Gravity */
    EVENT_BOX_LEFT,     /* cells, zombie */
    EVENT_BOX_BURST,    /* cells, level: the Boost; amount: 1 if there was room for it */
    EVENT_BOOST_USED,   /* cells, level: the Boost */
    /* Planning. */
    EVENT_DOUBLE,       /* cells: of all its chains, amount: points */
    EVENT_SPICE_EARNED, /* cell: that it waits over, cells: what earned it, if any, level: the Spice
                         */
    EVENT_SEASONED,  /* cell: that it waited over, cells: the tile that has it, level: the Spice */
    EVENT_COMBINED,  /* cell: that it is sliding to, level: the Spice that two have made */
    EVENT_BURST,     /* cell: its centre, cells: what it takes, delay, amount: points,
                        level: the Spice, or SPICE_NONE for a gadget's */
    EVENT_BURST_FED, /* amount: the dishes that a tick's bursts served, level: to how many */
    EVENT_PLATED,    /* kind, level: its place on the hot plate; amount: 1 if the oldest made way */
    EVENT_UNPLATED,  /* kind, level: the place that it left, for a customer */
    EVENT_GADGET,    /* level: its index in Setup.gadgets, cells: what set it off, if any */
    /* Serving. */
    EVENT_SERVED,    /* kind, amount: bonus points, level: the chain's size. Once for a chain. */
    EVENT_THROWN,    /* zombie, kind, level: 1 if seasoned, amount: the dishes that it counts for */
    EVENT_STALLED,   /* zombie, kind, level: 1 if he scorned it as too small */
    EVENT_EATING,    /* zombie, kind */
    EVENT_PAID,      /* zombie, amount: money. He has left the lane. */
    EVENT_STREAK,    /* level: its length, which is 0 when it has just broken */
    EVENT_FLUSTERED, /* no fields */
    /* The weapon. */
    EVENT_DRY_FIRE,    /* no fields */
    EVENT_CHARGING,    /* no fields */
    EVENT_FIRED,       /* no fields */
    EVENT_KILLED,      /* zombie, amount: points, level: how many this shot has hit. He has left. */
    EVENT_HELMET_LOST, /* zombie */
    EVENT_DUCKED,      /* zombie */
    EVENT_STAGGERED,   /* zombie */
    EVENT_HOOKED,      /* zombie */
    /* The lane. */
    EVENT_ARRIVED,       /* zombie */
    EVENT_TRICK_COMING,  /* zombie, cells, level: the Trick */
    EVENT_TRICK,         /* zombie, cells, level: the Trick */
    EVENT_SNATCHED,      /* zombie, cells: one tile, kind */
    EVENT_TRAPPED,       /* zombie */
    EVENT_SLIPPED,       /* zombie */
    EVENT_BARRICADE_HIT, /* amount: what is left of it; 0 when it breaks */
    EVENT_WAVE_BEGAN,    /* level: the wave */
    EVENT_WAVE_CLEARED,  /* level: the wave */
    EVENT_REFUELLED,     /* amount: what it cost; or 0, with level 1 if the tank was full */
    EVENT_GAS_LOW,       /* no fields */
    EVENT_OUT_OF_GAS,    /* no fields */
    EVENT_BITTEN,        /* zombie */
    EVENT_WON,           /* no fields */
    /* A Cook-off. Each amount is a number of gate-crashers. */
    EVENT_CANCELLED,   /* amount: sent home from this kitchen's own queue */
    EVENT_SENT,        /* amount, level: the seat that they are sent to */
    EVENT_QUEUED,      /* amount, level: their sender */
    EVENT_RIVAL_FELL,  /* level: his seat */
    EVENT_PHASE_BEGAN, /* level: the MatchPhase. For PHASE_COUNTDOWN the kitchen is a new one. */
} EventType;

typedef struct Event {
    EventType type;
    int zombie; /* his id */
    Cells cells;
    Kind kind;
    int amount;
    int level;
    int cell;
    int delay; /* ticks until it is seen */
    bool by_swap;
} Event;

enum { MAX_EVENTS = 256 };

typedef struct EventList {
    Event items[MAX_EVENTS];
    int count;
} EventList;

/* A NULL list takes events and forgets them, for callers that only want the result. */
static inline void events_add(EventList *events, Event event)
{
    if (events && events->count < MAX_EVENTS) {
        events->items[events->count++] = event;
    }
}

#endif
