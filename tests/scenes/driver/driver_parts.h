/* What the driver's own files share. */
#ifndef TESTS_SCENES_DRIVER_PARTS_H
#define TESTS_SCENES_DRIVER_PARTS_H

#include "scenes/driver.h"

/* Lets time pass and draws once. */
void driver_frame(Driver *driver, double seconds);

/* Has the game take every waiting event, and draws its answers. */
void driver_take_input(Driver *driver);

#endif
