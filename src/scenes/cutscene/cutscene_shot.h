/* The picture of one shot. It depends on nothing but the time, so any moment can be drawn. */
#ifndef SCENES_CUTSCENE_SHOT_H
#define SCENES_CUTSCENE_SHOT_H

#include "cutscene_script.h"
#include "view/frontend.h"

void shot_draw(const Shot *shot, Frontend *frontend, float time);

/* Has its art and sounds made ready in the background. */
void shot_prepare(const Shot *shot, Frontend *frontend);

/* Plays the sounds that are due from one time up to, but not at, another. */
void shot_play_cues(const Shot *shot, Frontend *frontend, float from, float to);

#endif
