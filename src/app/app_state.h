/* What the app is made of. Only this layer sees it: a scene is given just the parts that it needs.
 */
#ifndef APP_APP_STATE_H
#define APP_APP_STATE_H

#include "app/app.h"
#include "flow/contest.h"
#include "overlays.h"
#include "play/par_check.h"
#include "play/session.h"
#include "questions.h"
#include "quitting.h"
#include "saving.h"
#include "scenes/preferences.h"
#include "stack.h"

typedef struct Pacing {
    double last; /* when the last frame was, by host_seconds */
    double due;  /* and the next */
    bool moving; /* since the last frame; otherwise the time between doesn't count */
    bool wanted;
} Pacing;

typedef struct Wakefulness {
    double until;  /* when the screensaver may start */
    bool pad_used; /* since that was set */
} Wakefulness;

/* A profile from a file, on its way in. */
typedef struct Import {
    Profile profile;
    LoadReport report;
    bool agreed; /* it takes over once the title is all that is on the screen */
} Import;

struct App {
    Launch launch;
    Content content;
    Texts *texts;
    Session session;
    Frontend frontend;
    Preferences preferences;
    Stack stack;
    Overlays overlays;
    Notices notices;
    Saving saving;
    Import import;
    Quitting quitting;
    Pacing pacing;
    Wakefulness wakefulness;
    Contest contest;
    GameRequest request;    /* of the latest game, or the one about to begin */
    GameResult result;      /* of the latest to end */
    PuzzleSheet own_puzzle; /* the last that the player opened */
    Bout *exhibition;       /* of the launch's bots, or NULL */
    ParCheck *par_check;    /* of that puzzle, until its verdict is in; or NULL */
    bool told_of_damage;    /* to the assets */
    bool told_of_delay;     /* in downloading them */
};

#endif
