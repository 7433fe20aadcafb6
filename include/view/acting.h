/* The poses that puppets act in. `time` is in seconds from the start of the act, and acts that
 * aren't said to end go on for ever. */
#ifndef VIEW_ACTING_H
#define VIEW_ACTING_H

#include "view/puppet.h"

#define TOPPLE_SECONDS 0.55f
#define TOSS_SECONDS 0.45f
#define RECOIL_SECONDS 0.35f

/* Zombies. */

/* `distance` is how far he has come in logical pixels, so that his feet keep to the ground. */
Pose act_walk(const Gait *gait, float distance);
Pose act_stand(float time);
Pose act_beg(float time); /* mouth open for a dish */
Pose act_eat(float time);
Pose act_dizzy(float time);
Pose act_reel(float time); /* knocked or hauled backward */
Pose act_duck(float time);
Pose act_struggle(float time);
Pose act_gnaw(float time);   /* on a barricade or a chef */
Pose act_topple(float time); /* over backward, until TOPPLE_SECONDS */

/* Part of the way from one pose to another. The face is the second's. */
Pose pose_mix(const Pose *from, const Pose *to, float amount);

/* The chef. */

Pose act_chef_idle(float time);
Pose act_chef_chop(float time);   /* with the cleaver */
Pose act_chef_cook(float time);   /* with the pan */
Pose act_chef_toss(float time);   /* with the pan, until TOSS_SECONDS */
Pose act_chef_recoil(float time); /* until RECOIL_SECONDS */
Pose act_chef_tremble(float time);
Pose act_chef_cheer(float time);
Pose act_chef_bitten(float time);

#endif
