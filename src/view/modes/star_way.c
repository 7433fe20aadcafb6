#include "view/star_way.h"

#include "base/numbers.h"
#include "view/ease.h"

StarWay star_way(const Setup *setup, int money)
{
    const int *needed = setup->stars; /* from the second: the first is for winning */
    const int last = MAX_STARS - 2;
    if (needed[last] <= 0) {
        return (StarWay){0};
    }
    int reached = 0;
    while (reached <= last && money >= needed[reached]) {
        reached++;
    }
    int target = needed[min_int(reached, last)];
    return (StarWay){.stars = 1 + reached,
                     .target = target,
                     .lacking = max_int(target - money, 0),
                     .share = fminf(ratio(money, needed[last]), 1)};
}
