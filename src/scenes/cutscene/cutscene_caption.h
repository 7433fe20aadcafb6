/* A caption that types itself out. Its lines are broken where the text breaks them, and the typing
 * draws breath after each, which is the story's comic timing. */
#ifndef SCENES_CUTSCENE_CAPTION_H
#define SCENES_CUTSCENE_CAPTION_H

#include "platform/draw.h"

enum { CAPTION_LINES = 3 };

/* How long it takes to type, in seconds. */
float caption_length(const char *text);

/* Draws what has been typed after so many seconds, in the middle of the box. */
void caption_draw(Canvas *canvas, const char *text, Box box, float time);

#endif
