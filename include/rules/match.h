/* A Cook-off: two to four kitchens, over several rounds. Like a Kitchen, a Match is a function of
 * its setup and commands, and holds no pointers.
 *
 * Each seat has a clock of its own, and hears what the others did one flight later (see
 * CookoffSpec). So a seat can run up to a flight ahead of the rest, and the match comes out the
 * same in whatever order its seats are ticked. That is all that online play needs: a player's own
 * kitchen goes on at once, and the others follow as their commands arrive. */
#ifndef RULES_MATCH_H
#define RULES_MATCH_H

#include "rules/kitchen.h"

enum {
    ROUNDS_TO_WIN = 2,
    COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND,
    VERDICT_TICKS = 4 * TICKS_PER_SECOND,
    LONGEST_MATCH = 60 * 60 * TICKS_PER_SECOND, /* far past any that the rush allows */
    NEWS_KEPT = 2 * LONGEST_FLIGHT + 1,
    NAME_LENGTH = 12, /* characters */
    NAME_SIZE = 4 * NAME_LENGTH + 1,
};

typedef struct Entrant {
    int handicap; /* from 0 to MAX_HANDICAP; each level helps him */
    /* Only for show. */
    int chef_costume, zombie_costume; /* as in Gear */
    int boss;                         /* the type of zombie who is cooking, or NO_TYPE */
    char name[NAME_SIZE];             /* UTF-8; may be empty */
} Entrant;

typedef struct MatchSetup {
    Setup kitchen; /* see rulebook_cookoff */
    Entrant entrants[MAX_SEATS];
    int seat_count;
    uint64_t seed;
} MatchSetup;

typedef enum MatchPhase {
    PHASE_COUNTDOWN, /* the round's first board is in view */
    PHASE_COOKING,
    PHASE_VERDICT, /* between rounds */
    PHASE_OVER,
} MatchPhase;

/* How the match stands, by the news that has arrived. At one tick it is the same for every seat. */
typedef struct Standings {
    MatchPhase phase;
    int phase_age; /* ticks */
    int round;     /* from 1 */
    int wins[MAX_SEATS];
    int cooking; /* a bit for each seat that has not fallen in this round */
    int present; /* and for each that has not resigned */
    int winner;  /* of the latest round to end, and with PHASE_OVER of the match; or NO_SEAT */
} Standings;

/* What the others will hear of one tick of a seat. */
typedef struct News {
    int crashers, target;
    int uncrossed;      /* of those, how many have not yet met any coming the other way */
    int fell, resigned; /* flags */
    int points;         /* when he fell, to settle a dead heat */
} News;

typedef struct Seat {
    Kitchen kitchen; /* of the present round */
    Standings standings;
    int clock;            /* ticks since the match began */
    int target;           /* the seat that his next gate-crashers go to */
    int resigned;         /* flag: his clock has stopped, and nobody waits for it */
    News news[NEWS_KEPT]; /* of his latest ticks, each at its tick modulo NEWS_KEPT */
    Tally total;          /* of the rounds that have ended */
    int sent, cancelled;  /* gate-crashers, in those */
} Seat;

typedef struct Match {
    MatchSetup setup;
    Seat seats[MAX_SEATS];
} Match;

/* Checks what the range of a single field can't. */
bool match_setup_check(const MatchSetup *setup, Problem *problem);

/* The setup must pass that check. */
void match_start(Match *match, const MatchSetup *setup);

static inline bool match_seat_is_cooking(const Seat *seat)
{
    return seat->standings.phase == PHASE_COOKING && seat->kitchen.outcome == OUTCOME_PLAYING;
}

/* Whether a seat has no more ticks to play: it has resigned, or heard how the match ended. */
bool match_seat_is_done(const Match *match, int seat);

/* The seats that this one is a whole flight ahead of, and so must wait for: a bit for each. */
int match_awaited(const Match *match, int seat);

static inline bool match_can_tick(const Match *match, int seat)
{
    return !match_seat_is_done(match, seat) && match_awaited(match, seat) == 0;
}

/* Advances a seat that can tick. Outside PHASE_COOKING only COMMAND_RESIGN does anything. */
void match_tick(Match *match, int seat, Command command, EventList *events);

/* Whether the command is one that the game would ever send in a match. */
bool match_allows(Command command);

/* The seat that has run furthest, and so has heard most. */
const Seat *match_latest_seat(const Match *match);

static inline const Standings *match_standings(const Match *match)
{
    return &match_latest_seat(match)->standings;
}

/* Whether every seat is done. If all resigned at once, the match has no winner. */
bool match_is_over(const Match *match);

/* The seat that has won the match, or NO_SEAT. */
int match_winner(const Match *match);

/* Gate-crashers on their way from one seat to another. */
typedef struct Convoy {
    int crashers;
    int crossed; /* of those, how many meet others coming back, as far as is yet known */
    int age;     /* ticks, by the clock of the seat that they go to; at a flight they arrive */
} Convoy;

/* Lists them, oldest first, for showing. Returns how many there are. */
int match_convoys(const Match *match, int from, int to, Convoy convoys[NEWS_KEPT]);

/* As kitchen_hash: of one seat at its own tick, and of all of them. */
uint64_t match_seat_hash(const Match *match, int seat);
uint64_t match_hash(const Match *match);

#endif
