/* One item, close up: what it does, a preview, and the buttons to buy it. */
#ifndef SCENES_SHOP_SHEET_H
#define SCENES_SHOP_SHEET_H

#include "shop_stall.h"

/* A part of the scene that owns the stall. */
Scene *shop_sheet_scene(Stall *stall, const Item *item);

#endif
