/* What goes with a score wherever it is shown: its pace and its build. */
#ifndef SCENES_SCORE_MARKS_H
#define SCENES_SCORE_MARKS_H

#include "play/game.h"
#include "view/frontend.h"

static inline bool pace_is_eased(Pace pace)
{
    return pace.by_turns || pace.speed < FULL_SPEED;
}

/* Such as "Real time" or "Turn by turn, 80%". */
Phrase say_pace(const Frontend *frontend, Pace pace);

/* `words`, followed briefly by the pace if that was eased. */
Phrase say_with_pace(const Frontend *frontend, Phrase words, Pace pace);

/* A row of icons, which overlap if they must. */
void build_draw(const Frontend *frontend, const BuildIds *build, Box box, Align align);

#endif
