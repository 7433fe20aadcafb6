/* How far a Story night's money has come toward its stars. */
#ifndef VIEW_STAR_WAY_H
#define VIEW_STAR_WAY_H

#include "rules/setup.h"

typedef struct StarWay {
    int stars;   /* that a win with this money would earn; 0 if the game has none to give */
    int target;  /* the money for the next star, or for the last once all are earned */
    int lacking; /* to reach that */
    float share; /* of the money for the last star, from 0 to 1 */
} StarWay;

StarWay star_way(const Setup *setup, int money);

#endif
