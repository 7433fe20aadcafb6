/* What the app keeps of a Cook-off from one screen to the next. */
#ifndef APP_CONTEST_H
#define APP_CONTEST_H

#include "scenes/lineup.h"

/* A stay in an online room. */
typedef struct Stay {
    Online *online; /* NULL, and no socket, until the player has chosen to host or join */
    OnlineRequest request;
    OnlineStatus seen; /* as of the last turn of the loop */
    bool said_ready;
    bool heard_ready; /* by the room, since he said it */
    double said_at;
    bool kept_foul;
    bool wants_to_quit; /* and is to be asked, once the shutter is up */
} Stay;

typedef struct Contest {
    int way; /* COOKOFF_HERE, COOKOFF_LADDER or COOKOFF_ONLINE; 0 until one has been chosen */
    Lineup lineup;
    Bout *bout; /* the latest that was not online, or NULL */
    int rung;   /* of the ladder, if that is the way */
    bool kept;  /* the latest match has been entered and saved */
    bool won;   /* by a player here */
    Stay stay;
} Contest;

#endif
