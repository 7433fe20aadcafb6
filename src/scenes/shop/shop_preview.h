/* An item's skit, shown over and over at the foot of the screen by the view that shows a game. */
#ifndef SCENES_SHOP_PREVIEW_H
#define SCENES_SHOP_PREVIEW_H

#include "shop_stall.h"
#include "view/kitchen_view.h"

/* It must stay where it is while it is open. A zeroed one is closed. */
typedef struct Preview {
    Stall *stall;
    const Item *item;
    Kitchen opening, kitchen;
    KitchenView *view;
    float ticks_owed;
    int takes; /* that have been shown */
} Preview;

/* Starts it from the beginning, whether it was open or closed. */
void preview_open(Preview *preview, Stall *stall, const Item *item);
void preview_close(Preview *preview);

void preview_update(Preview *preview, float seconds);

/* Draws over the whole screen. The caller covers what lies above preview_top. */
void preview_draw(Preview *preview);
float preview_top(const Item *item);

#endif
