#include "worth.h"

#include "base/numbers.h"

enum {
    CALM_DISH = 60,
    HURRY = 100,   /* added for a customer who will arrive just as his order could be done */
    PATIENCE = 10, /* swaps for which a customer can be passed over */
    NEGLECT = 60,  /* added for each after those */
    MOST_HURRY = 900,
    DEAREST_DISH = 300, /* as far as the price of spices goes */
    SEEING_OUT = 25,    /* percent more for a customer's last dish */
    PEPPER_WORTH = 270,
    SKEWER_WORTH = 370,
    GLUT = 8, /* percent off a spice for each that is on the board already */
    PLATED_WORTH = 70,
    STALL_WORTH = 10,
    SHELL_WORTH = 90,
    BOX_WORTH = 60,
    TILE_WORTH = 2, /* for its points, and the fresh tile that it lets in */
    PAIR_WORTH = 20,
    PUSH_WORTH = 10, /* for a percent of the lane */
    STOP_WORTH = 5,  /* for a tenth of a second */
    USUAL_CROWD = 3,
    CUT_WORTH = 400, /* of the tiles that a gadget takes */
};

static int price_dish(const Customer *customer, const Zombie *zombie, int swap)
{
    int needed = swap * (zombie->wanted + 1) / 2;
    int left = max_int(customer_ticks_left(customer) - swap / 2, 1);
    int waited = customer->boss ? 0 : customer->place / customer->speed / swap;
    return CALM_DISH + NEGLECT * max_int(waited - PATIENCE, 0) +
           min_int(scale_int(HURRY, needed, left), MOST_HURRY);
}

/* A gate-crasher is one dish for somebody else to cook. */
static void price_rumours(Prices *prices, const Sight *sight, Temper temper)
{
    _Static_assert((int)CRASHER_RUMOUR == DISH_WORTH, "a rumour is its own worth");
    for (int i = 0; i < COUNT_OF(prices->portions); i++) {
        prices->portions[i] = percent_of(sight->rumour.portions[i], 100 + temper.big_dishes);
    }
    prices->doubles = percent_of(sight->rumour.doubles, 100 + temper.doubles);
}

Prices worth_prices(const Sight *sight, const Outlook *outlook, int swap, Temper temper)
{
    Prices prices = {0};
    int total = DISH_WORTH;
    for (int i = 0; i < sight->count; i++) {
        prices.dish[i] = price_dish(&sight->queue[i], &outlook->queue[i], swap);
        prices.round += prices.dish[i];
        total += min_int(prices.dish[i], DEAREST_DISH);
    }
    /* A spice is dishes to come, and those will be about as pressing as these. */
    int percent = percent_of(total / (sight->count + 1),
                             100 - GLUT * cells_count(spice_cells(&outlook->spices)));
    percent = percent_of(percent, 100 + (sight->crashers == 0 ? temper.thrift : 0));
    prices.spice[SPICE_PEPPER] = percent_of(PEPPER_WORTH, percent);
    prices.spice[SPICE_SKEWER] = percent_of(SKEWER_WORTH, percent);
    prices.combining = percent_of(prices.spice[SPICE_PEPPER], temper.combining);
    price_rumours(&prices, sight, temper);
    for (int part = 0; part < PART_COUNT; part++) {
        prices.pair[part] = PAIR_WORTH * (1 + (sight_demand(sight, (Kind)part) > 0));
    }
    return prices;
}

int worth_of_action(const Gadget *gadget)
{
    static const int each[FIRST_PERK] = {
        [EFFECT_PEPPER] = PEPPER_WORTH,
        [EFFECT_SKEWER] = SKEWER_WORTH,
        [EFFECT_SHELL] = SHELL_WORTH,
        [EFFECT_SERVE] = DISH_WORTH,
        [EFFECT_ROUND] = USUAL_CROWD * DISH_WORTH,
        [EFFECT_PUSH] = PUSH_WORTH,
        [EFFECT_STOP] = STOP_WORTH,
        [EFFECT_SURROUND] = CUT_WORTH,
        [EFFECT_SLICE] = CUT_WORTH,
    };
    return each[gadget->effect] * gadget->amount;
}

/* Spare portions may do for the dishes that have yet to come into a bubble. */
static int worth_of_feeding(const Outlook *outlook, const Prices *prices, const Forecast *forecast)
{
    int spare_parts = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        spare_parts += forecast->spare[part] > 0;
    }
    int worth = 0;
    for (int i = 0; i < outlook->count; i++) {
        int left = outlook->queue[i].wanted - forecast->fed[i];
        int hope = prices->dish[i];
        worth += hope * forecast->fed[i] + (left == 0 ? percent_of(hope, SEEING_OUT) : 0);
        int room = forecast->fed[i] > 0 ? outlook->helping - 1 : 0;
        for (int more = min_int(left, room); more > 0; more--) {
            hope = hope * spare_parts / (PART_COUNT + 1);
            worth += hope;
        }
    }
    return worth;
}

static int worth_of_gadgets(const Sight *sight, const Outlook *outlook, const Prices *prices,
                            const Forecast *forecast)
{
    int worth = 0;
    for (int i = 0; i < outlook->gadget_count; i++) {
        const Gadget *gadget = outlook->gadgets[i];
        int action = forecast->triggered[i] > 0 ? worth_of_action(gadget) : 0;
        if (gadget->effect == EFFECT_SERVE) {
            action = action * prices->dish[0] / DISH_WORTH;
        } else if (gadget->effect == EFFECT_ROUND) {
            action = gadget->amount * prices->round;
        } else if (gadget->effect == EFFECT_PEPPER || gadget->effect == EFFECT_SKEWER) {
            action = action * prices->spice[SPICE_PEPPER] / PEPPER_WORTH;
        } else if (gadget->effect == EFFECT_SHELL) {
            action *= sight->room_for_shell;
        } else if (gadget->effect == EFFECT_SURROUND || gadget->effect == EFFECT_SLICE) {
            action = 0; /* the forecast has fed people with what it takes */
        }
        worth += action * forecast->triggered[i] * outlook->strengths[i] / gadget->every;
    }
    return worth;
}

static int worth_of_unordered(const Sight *sight, Kind part)
{
    bool has_place = sight->plate_room && (sight->plated_parts >> part & 1) == 0;
    return has_place ? PLATED_WORTH : STALL_WORTH;
}

static int cost_of_spices(const Outlook *outlook, const Prices *prices, const Forecast *forecast)
{
    /* The swap has moved some, so those that are not where they were are priced as Pepper. */
    int skewers = cells_count(forecast->spent & outlook->spices.of[SPICE_SKEWER]);
    int peppers = cells_count(forecast->spent) + (forecast->combined != SPICE_NONE) - skewers;
    int cost = peppers * prices->spice[SPICE_PEPPER] + skewers * prices->spice[SPICE_SKEWER];
    return outlook->perks.lasting ? cost / 2 : cost;
}

static int worth_of_attacking(const Prices *prices, const Forecast *forecast)
{
    int worth = (forecast->chain_count > 1 ? prices->doubles : 0) +
                (forecast->combined != SPICE_NONE ? prices->combining : 0);
    for (int i = 0; i < forecast->chain_count; i++) {
        int size = cells_count(forecast->chains[i].chain.cells);
        if (forecast->ordered[i] && size >= HEARTY_SIZE) {
            worth += prices->portions[kitchen_portions(size) - 1];
        }
    }
    return worth;
}

int worth_of_forecast(const Sight *sight, const Outlook *outlook, const Prices *prices,
                      const Forecast *forecast)
{
    int worth = worth_of_feeding(outlook, prices, forecast) + worth_of_attacking(prices, forecast) +
                worth_of_gadgets(sight, outlook, prices, forecast) -
                cost_of_spices(outlook, prices, forecast);
    Cells chains = 0;
    for (int i = 0; i < forecast->chain_count; i++) {
        const Cleared *cleared = &forecast->chains[i];
        chains |= cleared->chain.cells;
        worth += prices->spice[cleared->earns];
        worth += forecast->ordered[i] ? 0 : worth_of_unordered(sight, cleared->chain.part);
    }
    Cells gone = chains | forecast->taken;
    Cells shells = sight->room_for_shell ? gone & outlook->board.of[KIND_SHELL] : 0;
    Cells boxes = (cells_beside(chains) | gone) & outlook->board.of[KIND_BOX];
    return worth + cells_count(gone) * TILE_WORTH + cells_count(shells) * SHELL_WORTH +
           cells_count(boxes) * BOX_WORTH;
}
