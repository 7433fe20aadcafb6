/* How each zombie looks and sounds, from assets/data/cast.json. */
#ifndef VIEW_CAST_H
#define VIEW_CAST_H

#include "base/problem.h"
#include "rules/gear.h"

/* Angles are in degrees and lengths in logical pixels. */
typedef struct Gait {
    int stride; /* ground covered by a step */
    int legs, arms, sway, nod;
    int bob;
    int limp; /* how unevenly he moves through it, in percent */
    int hop;  /* how high he leaves the ground */
} Gait;

typedef struct Role {
    char id[ID_SIZE];    /* as in zombies.json */
    char art[ID_SIZE];   /* under art/characters */
    char voice[ID_SIZE]; /* sounds/moans/VOICE_PART.ogg */
    Gait gait;
    int lettered; /* flag: his art has writing on it, so he backs out rather than turning round */
} Role;

typedef struct Cast {
    Role roles[MAX_ZOMBIE_TYPES];
    int role_count;
    const Tuning *tuning; /* the game's own, whose weapons have art and sound */
} Cast;

/* Loads ASSETS/data/cast.json, and checks that each zombie of the tuning has a role. The tuning
 * must outlive the cast. */
bool cast_load(Cast *cast, const char *assets, const Tuning *tuning, Problem *problem);

/* The role with that id. A replay can name a zombie that this version lacks: he gets the first. */
const Role *cast_role(const Cast *cast, const char *id);

/* The same for a weapon's id, which names its art and its sound. */
const char *cast_weapon(const Cast *cast, const char *id);

#endif
