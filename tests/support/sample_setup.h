/* A setup with round numbers and one zombie for each trait, so that tests of the rules hold
 * however the game's own data is balanced. */
#ifndef TESTS_SUPPORT_SAMPLE_SETUP_H
#define TESTS_SUPPORT_SAMPLE_SETUP_H

#include "rules/setup.h"

enum { TRUCKER, GRANNY, JOGGER, COP, TWINS, CRAWLER, CRITIC, COURIER };
enum { GLUTTON = COURIER + 1, SUNDAE, DISCO_KING, STRONGMAN, MAYOR, SAMPLE_TYPES };
enum { SHOTGUN, REVOLVER, BLUNDERBUSS, MEAT_HOOK, SAMPLE_WEAPONS };

enum {
    SWAP_TICKS = 6,
    CLEAR_TICKS = 10,
    FALL_TICKS = 5,
    THAW_TICKS = 600,
    FLIGHT_TICKS = 20,
    EATING_TICKS = 30,
    SHOT_TICKS = 20,
    RELOAD_TICKS = 30,
    TRICK_GAP = 200,
    USUAL_SPEED = 1000,
    PRICE = 10,
    TIP = 100,
};

/* A night of six Truckers on seven parts, with the starting gear. */
Setup sample_night(void);

/* Arcade with the whole cast, a boss every second wave, and every twist but Short Arms. */
Setup sample_arcade(void);

#endif
