/* The street's decorations, once the Mayor has been beaten. */
#ifndef SCENES_PARTY_H
#define SCENES_PARTY_H

#include "view/frontend.h"

/* The zombies' party hat, among ZOMBIE_COSTUMES. */
enum { PARTY_HAT = 1 };

/* Bunting, lights and a red carpet, over the street. */
void party_draw_street(Canvas *canvas);

/* Fireworks, as they are at `time`. With reduced motion they hang still. */
void party_draw_sky(const Frontend *frontend, float time, float fade);

#endif
