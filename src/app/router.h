/* Acts on what the top scene asks for. */
#ifndef APP_ROUTER_H
#define APP_ROUTER_H

#include "stack.h"

/* Call it after anything that may have run a scene. */
void router_run(App *app);

/* Gives the top scene an event, and acts on its answer. */
void router_input(App *app, const InputEvent *event);

/* As if the window had lost the focus: a player's game pauses, and is saved. */
void router_interrupt(App *app);

#endif
