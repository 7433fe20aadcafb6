/* Jointed characters. A puppet's art has a group for each limb; a Pose turns them. */
#ifndef VIEW_PUPPET_H
#define VIEW_PUPPET_H

#include "platform/rig.h"
#include "view/frontend.h"

typedef enum Face { FACE_USUAL, FACE_HAPPY, FACE_DIZZY, FACE_SCARED, FACE_BITTEN } Face;

/* Angles are degrees clockwise, each from its parent's. A zeroed Pose is the art as drawn. */
typedef struct Pose {
    float torso, head, jaw, arm_front, arm_back, leg_front, leg_back;
    float held; /* the chef's weapon or pan; a crawler's tail */
    float lean; /* the whole body, about the feet */
    Vec sink;   /* moves everything above the legs */
    Vec shift;  /* moves everything */
    Face face;
} Pose;

/* What is drawn. The empty name stands for none. */
typedef struct Puppet {
    ArtName body;
    ArtName costume; /* files whose groups replace the body's own of the same name */
    ArtName held;
    ArtName faces;
    ArtName hat;      /* worn on each head */
    bool bare_headed; /* without his helmet */
    bool hook_is_out;
    Look look; /* size, mirror, fade, flash and tint apply */
} Puppet;

Puppet puppet_zombie(const Role *role, int costume);

/* `held` is a file under art/weapons, such as "pan" or a weapon's id. */
Puppet puppet_chef(const char *held, int costume);

/* `feet` is the point on the floor under his middle. */
void puppet_draw(Canvas *canvas, const Puppet *puppet, const Pose *pose, Vec feet);

/* Only what a chef holds, where it would be. */
void puppet_draw_held(Canvas *canvas, const Puppet *puppet, const Pose *pose, Vec feet);

/* Only his head, with his neck at `neck`. */
void puppet_draw_head(Canvas *canvas, const Puppet *puppet, Vec neck);

void puppet_draw_shadow(Canvas *canvas, const Puppet *puppet, Vec feet);

typedef enum Spot { SPOT_CROWN, SPOT_MOUTH, SPOT_MUZZLE } Spot;

/* Where a spot of him is on the screen, or his feet if he has none. */
Vec puppet_spot(Canvas *canvas, const Puppet *puppet, const Pose *pose, Vec feet, Spot spot);

#endif
