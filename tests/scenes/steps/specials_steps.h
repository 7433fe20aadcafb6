/* Steps that the tests of the Specials and of the viewer share. */
#ifndef TESTS_SCENES_SPECIALS_STEPS_H
#define TESTS_SCENES_SPECIALS_STEPS_H

#include "scenes/driver.h"

/* Like driver_start, with no last game kept from an earlier run, and then on to the Specials. */
void start_at_specials(Driver *driver, const char *name, Device device);

/* Closes the game, opens it again and goes to the Specials. */
void relaunch_at_specials(Driver *driver);

/* From the Specials, through a card and its briefing into play. */
void begin_special(Driver *driver, const char *card);

/* Plays with the pointer until there is this much in the till. */
void earn(Driver *driver, int money);

/* Does nothing until the game has ended and its receipt is printed. */
void await_receipt(Driver *driver);

void give_up(Driver *driver);

/* Whether the last frame showed a text with this number in it. */
bool shows_number(const Driver *driver, const char *key, int number);
bool shows_count(const Driver *driver, const char *key, int count);

void write_file(const char *path, const char *text);
void drop_file(Driver *driver, const char *path);

#endif
