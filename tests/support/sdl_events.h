/* Giving the game an event as SDL would. */
#ifndef TESTS_SUPPORT_SDL_EVENTS_H
#define TESTS_SUPPORT_SDL_EVENTS_H

#include "input/input_state.h"
#include "support/testing.h"

/* sdl2-compat can't queue an event that holds text, so those go straight to the input, ahead of
 * any that are waiting. */
static inline void deliver_event(Input *input, SDL_Event event)
{
    if (event.type == SDL_TEXTINPUT || event.type == SDL_TEXTEDITING ||
        event.type == SDL_DROPFILE) {
        events_translate(input, &event);
    } else {
        assert_int_equal(SDL_PushEvent(&event), 1);
    }
}

#endif
