/* Keeping the texts in the language that the player has chosen. */
#ifndef APP_LANGUAGE_CHOICE_H
#define APP_LANGUAGE_CHOICE_H

#include "app/app.h"

/* Call it once the settings have been loaded or replaced. A damaged translation is no reason to
 * keep the player from the game: he is told, and the texts stay as they were. */
void language_choice_follow(App *app);

/* Call it on each turn of the loop. Returns whether a download of that language has just ended. */
bool language_choice_tend(App *app);

#endif
