/* What is printed on a key, in the keyboard layout that is in use. */
#ifndef PLATFORM_KEY_CAPS_H
#define PLATFORM_KEY_CAPS_H

#include <SDL.h>
#include <stdbool.h>

typedef struct KeyCap {
    char text[32];
} KeyCap;

/* SDL's name for a key, which has capitals only for a to z, with them for every alphabet. `turkic`
 * says that the layout has a dotless i, and so prints a dot on the capital of the other. */
KeyCap key_cap_for(SDL_Keycode key, bool turkic);

/* The same for the key in that place. */
KeyCap key_cap_at(SDL_Scancode place);

/* What the key in that place is called whatever the layout, or "" if there is no such key. */
const char *key_place_name(SDL_Scancode place);

#endif
