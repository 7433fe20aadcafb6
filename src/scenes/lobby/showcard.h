/* A wide card to choose: a room with somebody in it, a title and a few words. */
#ifndef SCENES_SHOWCARD_H
#define SCENES_SHOWCARD_H

#include "common/menu.h"

/* From the right of the picture, the room that the words leave for whoever stands in it. */
#define SHOWCARD_STAGE 100.0f

typedef struct Showcard {
    Control control;
    const char *backdrop;
    const char *title;
    const char *words;
} Showcard;

/* A night sky, a heading, and the way back as MENU_BACK. */
void showcard_draw_page(Scene *scene, const char *heading);

/* Returns the box of its picture, to which it leaves the canvas clipped. */
Box showcard_draw(Scene *scene, const Showcard *card, bool *lit);

#endif
