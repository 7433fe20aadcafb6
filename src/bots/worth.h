/* What a cook thinks that things are worth, in hundredths of a dish that is in no hurry. */
#ifndef BOTS_WORTH_H
#define BOTS_WORTH_H

#include "bots/bot.h"
#include "bots/sight.h"
#include "rules/forecast.h"

enum { DISH_WORTH = 100 };

/* How things stand as he chooses a swap. */
typedef struct Prices {
    int dish[LANE_CAPACITY];  /* for each of the queue: more, the less time there is for it */
    int round;                /* one for each of them */
    int spice[SPICE_COUNT];   /* to have in hand */
    int pair[KIND_COUNT + 1]; /* for each two tiles of a kind that are left side by side */
    int portions[3], doubles; /* for their rumour; see RumourSpec */
    int combining;
} Prices;

/* `swap` is the ticks that one takes him. */
Prices worth_prices(const Sight *sight, const Outlook *outlook, int swap, Temper temper);

int worth_of_forecast(const Sight *sight, const Outlook *outlook, const Prices *prices,
                      const Forecast *forecast);

/* Of a gadget with a trigger acting once. */
int worth_of_action(const Gadget *gadget);

#endif
