/* The state of the arena, and the files that share it. Fields ending in _at hold the time on its
 * clock at which something last happened. */
#ifndef VIEW_ARENA_STATE_H
#define VIEW_ARENA_STATE_H

#include "view/arena.h"
#include "view/kitchen_view.h"
#include "view/particles.h"
#include "view/seats.h"

/* Words that pop up beside a chef's name. */
typedef struct Callout {
    Phrase words;
    Colour colour;
    float shown_at;
} Callout;

typedef struct SeatView {
    /* A copy of the scene's, with this seat's device and its place in the stereo picture. A seat
     * that nobody plays here is given the mouse, which neither shakes nor needs a cursor. */
    Frontend frontend;
    Hand hand;
    KitchenView *view;
    bool ended;      /* the view has been shown the end of this round */
    float ticked_at; /* last */
    Callout callout;
    Crasher queue[MAX_CRASHERS];   /* as of the tick before, to know whose were sent home */
    int admitted;                  /* likewise */
    float queued_at, shortened_at; /* his queue */
    int met[MAX_SEATS];            /* when the latest of his convoys to meet each seat's was sent */
} SeatView;

struct Arena {
    Frontend *frontend;
    Canvas *canvas;
    const Match *match;
    Locals locals;
    int leads; /* the local seats, or else all of them */
    SeatView seats[MAX_SEATS];
    float foot;
    Box extent; /* that the stage was arranged for */
    Stage stage;
    bool watching; /* the leads are out of a round that goes on */
    float now, between;
    Standings standings; /* as last announced */
    float phase_at, played_at, clashed_at, preloaded_at;
    Particles particles;
    Settings leading; /* for seats that are leads */
    Settings calm; /* for seats that aren't leads: a shake repaints a kitchen, and draws the eye */
    Speaker distant; /* for what happens between seats that aren't leads */
    int awaited, seconds_awaited;
    Phrase halt;
};

static inline int seat_count(const Arena *arena)
{
    return arena->match->setup.seat_count;
}

static inline bool is_local(const Arena *arena, int seat)
{
    return (arena->locals.seats >> seat & 1) != 0;
}

static inline bool is_lead(const Arena *arena, int seat)
{
    return (arena->leads >> seat & 1) != 0;
}

/* A zoom that grows from nothing and overshoots, in few enough steps to be cached. */
Vec popping(const Arena *arena, float seconds);

/* backdrop.c */
Venue backdrop_venue(void);
void backdrop_draw(const Arena *arena);

/* marquee.c: a seat's name plate and queue. */
void marquee_draw(Arena *arena, int seat);

/* Where the one who is `place` in a seat's queue stands, in the window. */
Vec marquee_queue_point(const Arena *arena, int seat, int place);

/* traffic.c: gate-crashers between the kitchens. It draws in the window's coordinates. */
void traffic_react(Arena *arena, int seat, const EventList *events);
void traffic_update(Arena *arena);
void traffic_draw(Arena *arena);

/* announcer.c: the countdown, the verdicts, and whoever is missing. */
void announcer_update(Arena *arena);
void announcer_draw_on_kitchen(Arena *arena, int seat, bool covered);
void announcer_draw(Arena *arena);

#endif
