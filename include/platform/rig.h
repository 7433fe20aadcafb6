/* The skeleton of a piece of art: its top-level groups and their data- attributes. */
#ifndef PLATFORM_RIG_H
#define PLATFORM_RIG_H

#include "platform/draw.h"

enum { RIG_MAX_BONES = 20, NO_BONE = -1 };

/* A point that the file doesn't give is 0, 0. */
typedef struct Bone {
    char name[24]; /* the group's id */
    char art[72];  /* "file#id", ready to draw */
    int parent;    /* an index in the same rig, or NO_BONE */
    Vec pivot, hat, mouth, muzzle;
} Bone;

typedef struct Rig {
    Vec size;
    Bone bones[RIG_MAX_BONES]; /* in drawing order */
    int count;
} Rig;

/* The rig of an art file such as "characters/chef". It lives as long as the canvas and is never
 * NULL: a file that can't be read has no bones, and is a fault (see canvas_fault). */
const Rig *rig_get(Canvas *canvas, const char *file);

/* The index of the bone with that name, or NO_BONE. */
int rig_find(const Rig *rig, const char *name);

#endif
