/* Advice for a player. */
#ifndef BOTS_HINT_H
#define BOTS_HINT_H

#include "rules/kitchen.h"

/* Two tile ids. */
typedef struct Hint {
    int first, second;
} Hint;

/* A swap that is a real step toward the front order, or toward any chain when the lane is empty:
 * following only hints always leads to a chain. False if there is none just now. */
bool hint_find(const Kitchen *kitchen, Hint *hint);

#endif
