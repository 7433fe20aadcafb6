/* The shop. What it is given must outlive it. */
#ifndef SCENES_SHOP_H
#define SCENES_SHOP_H

#include "rules/rulebook.h"
#include "scenes/scene.h"

/* `night` is as for shop_offer; with ANY_NIGHT it is Arcade's shop. `sign` names the night that the
 * exit begins, or is empty if it only leaves. */
enum { SHOP_SOLD = SCENE_OWN /* the wallet has changed */ };
Scene *shop_scene(Frontend *frontend, const Rulebook *rulebook, Wallet *wallet, int night,
                  const char *sign);

#endif
