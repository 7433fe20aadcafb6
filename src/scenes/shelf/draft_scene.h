/* The state of the screen between waves, shared by its input and its drawing. */
#ifndef SCENES_DRAFT_SCENE_H
#define SCENES_DRAFT_SCENE_H

#include "draft.h"

#define DRAFT_SHELF_BOX ((Box){6, 224, 171, 171})
#define DRAFT_BIN_BOX ((Box){6, 398, 308, 34})
#define DRAFT_DEALING_SECONDS 0.7f

/* The ids of the controls. Those of the ways on are their reports. */
enum {
    DRAFT_GO = DRAFT_ASK_BIN + 1,
    DRAFT_TURN,
    DRAFT_THROW_OUT,
    FIRST_CARD,
    FIRST_SLOT = FIRST_CARD + OFFER_COUNT,
    FIRST_BINNED = FIRST_SLOT + SHELF_SLOTS,
};

/* A piece on its way to where it now lies. */
typedef struct Flight {
    Vec from;   /* relative to there */
    float left; /* seconds */
} Flight;

#define FLIGHT_SECONDS 0.24f

typedef struct DraftScene {
    Scene scene;
    Draft draft;
    int pivot; /* the slot that the held piece was picked up from */
    Vec pressed_at;
    bool dragging;
    Flight flights[MAX_GADGETS];
} DraftScene;

/* The gadget that a card, a slot or a place in the bin stands for, or NO_GADGET. */
int draft_scene_gadget_of(const DraftScene *self, int control);

/* The slot that the player is pointing at with the device in use, or NO_SLOT. */
int draft_scene_target(const DraftScene *self);

void draft_scene_draw(Scene *scene);

#endif
