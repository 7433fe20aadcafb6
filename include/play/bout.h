/* A match as it is played, with whoever fills each seat. It knows nothing of screens or networks.
 *
 * Every seat has a track. A player or a bot here writes his as he goes. Any other is read: it came
 * whole from a replay, or the network adds to it as it arrives. The match can't tell which. */
#ifndef PLAY_BOUT_H
#define PLAY_BOUT_H

#include "bots/bot.h"
#include "rules/match_recording.h"

typedef enum Cook { COOK_TRACK, COOK_PLAYER, COOK_BOT } Cook;

/* Why a bout has stopped short. */
typedef enum Foul {
    FOUL_NONE,
    FOUL_IMPOSSIBLE_MOVE, /* see match_allows */
    FOUL_DRIFT,           /* a kitchen came out differently here than where it was played */
} Foul;

typedef struct Bout {
    Match match;
    MatchRecording recording; /* ticks added to a track must come with any check that is due */
    Cook cooks[MAX_SEATS];
    Bot bots[MAX_SEATS];
    bool live; /* it is not a replay */
    int steps;
    Foul foul;
    int foul_seat; /* whose clock says when */
} Bout;

/* How a screen takes part. Either function may be NULL, and so may a pointer to this. */
typedef struct Spectator {
    void *self;
    /* A player's command, just before his seat is ticked. */
    Command (*command)(void *self, int seat);
    /* After each tick of any seat. */
    void (*ticked)(void *self, int seat, const EventList *events);
} Spectator;

/* Every seat begins as COOK_TRACK, with an empty track. The setup must pass match_setup_check. */
Bout *bout_new(const MatchSetup *setup);

/* Plays a copy of a recording. */
Bout *bout_of_replay(const MatchRecording *recording);

void bout_free(Bout *bout);

/* Before the first step. */
void bout_seat_player(Bout *bout, int seat);
void bout_seat_bot(Bout *bout, int seat, Bot bot);

/* A seed for the bot in a seat, which is that seat's own. */
uint64_t bout_luck(const MatchSetup *setup, int seat);

static inline Bot bout_bot(const MatchSetup *setup, int seat, BotKind kind)
{
    return bot_start(kind, bout_luck(setup, seat));
}

/* Call it TICKS_PER_SECOND times a second. As a rule each seat gets one tick. In a live bout, a
 * track that has fallen behind gets more, and so do the seats here if a track shows that they are
 * late. A seat gets none while it has to wait for a track. */
void bout_step(Bout *bout, const Spectator *spectator);

/* Plays every track as far as it can be, but not past `last_tick`. */
void bout_catch_up(Bout *bout, int last_tick, const Spectator *spectator);

/* Takes a replay to a copy of its own `match`, made at another time before any foul or at the
 * start. A foul is found again when it is reached. */
void bout_restore(Bout *bout, const Match *snapshot);

/* The seats whose tracks have run out and hold up another seat: a bit for each. */
int bout_awaited(const Bout *bout);

/* Ends a seat's track with its resignation, unless it has ended so already. */
void bout_resign(Bout *bout, int seat);

/* Whether the match is over, or there has been a foul. */
bool bout_is_over(const Bout *bout);

/* Says what the foul was, for the lab and for logs. Returns false. */
bool bout_explain_foul(const Bout *bout, Problem *problem);

/* Plays out the tracks and notes the hash, ready for saving. */
void bout_seal(Bout *bout);

/* Plays a replay to its end. Returns false, saying where, if it doesn't play as recorded. */
bool bout_verify(Bout *bout, Problem *problem);

#endif
