/* Steps for the Cook-off's screens, where several devices are in use at once. */
#ifndef TESTS_SCENES_COOKOFF_STEPS_H
#define TESTS_SCENES_COOKOFF_STEPS_H

#include "../driver.h"

#include "lobby/lobby_state.h"

/* From the title. `way` is the key of a card's title. */
void go_to_cookoff(Driver *driver, const char *way);

const Place *place_at(const Driver *driver, int seat);

/* Clicks, or taps, a control of the lobby by its id. */
void click_control(Driver *driver, int id);

/* Steers a seated device to a control of the lobby, by the driver's own keyboard or pad. */
void steer_to(Driver *driver, DeviceId device, int id);

/* Makes a pad the driver's own. NULL plugs a new one in. Returns it. */
SDL_Joystick *use_pad(Driver *driver, SDL_Joystick *pad);
void unplug_pad(Driver *driver);

/* Lets a match run by itself until its results are up. */
void play_out(Driver *driver);

#endif
