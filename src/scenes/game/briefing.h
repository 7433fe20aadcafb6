/* The card before a game, as a mode fills it in. */
#ifndef SCENES_BRIEFING_H
#define SCENES_BRIEFING_H

#include "scenes/game.h"

#define BRIEFING_MIDDLE ((Vec){160, 182})
#define BRIEFING_FOOT_Y 326.0f

typedef struct Briefing {
    Scene scene;
    const Rulebook *rulebook;
    const Kitchen *kitchen; /* of a game that the rulebook has just set up */
    const Profile *profile; /* NULL in practice */
} Briefing;

typedef struct Brief {
    Phrase heading, title, note, goal;
    const char *leave, *begin; /* the keys of the buttons' labels; NULL for the usual ones */
    bool has_foot;             /* the picture includes a line at BRIEFING_FOOT_Y */
} Brief;

#endif
