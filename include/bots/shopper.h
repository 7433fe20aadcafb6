/* A sensible customer for the shop, so that bots can play whole campaigns. */
#ifndef BOTS_SHOPPER_H
#define BOTS_SHOPPER_H

#include "rules/rulebook.h"

/* What stands out about a night, to someone choosing a weapon for it. */
typedef enum Crowd { CROWD_BOSS, CROWD_DUCKING, CROWD_RUSH, CROWD_TOUGH, CROWD_LIGHT } Crowd;

enum { CROWD_COUNT = CROWD_LIGHT + 1 };

extern const char *const CROWD_NAMES[CROWD_COUNT + 1];

Crowd shopper_judge_crowd(const Rulebook *rulebook, int night);

/* How many upgrades and weapons are still to buy, counting each level. */
int shopper_upgrades_left(const Rulebook *rulebook, const Wallet *wallet);

/* Shops for a night: upgrades, cheapest first; the weapon that suits the crowd; shells; and boosts
 * for a boss, or once there is nothing else to save for. He buys no costumes. */
void shopper_visit(const Rulebook *rulebook, Wallet *wallet, int night);

#endif
