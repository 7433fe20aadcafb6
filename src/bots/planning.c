/* Choosing a swap by its forecast. Of the 1,176 swaps a few dozen can differ in what they clear,
 * and those are found with sets of cells before any is forecast. A cook weighs as many of them as
 * he spots. */
#include "choices.h"

#include "base/numbers.h"
#include "worth.h"

#include <limits.h>

typedef struct Weighing {
    const Sight *sight;
    const Outlook *outlook;
    const Skill *skill;
    Random *random;
    Prices prices;
    Cells movable, seasoned;
    Cells completes[KIND_COUNT + 1]; /* the cells in which one more of a kind may make a chain */
    Triggers triggers;               /* that his gadgets wait for */
    Move best;
    int worth;
    int served; /* a bit for each of the queue whom some swap that he has weighed would feed */
} Weighing;

/* The pairs that a tile gains by moving, less those that it leaves. */
static int worth_of_moving(const Weighing *weighing, Kind kind, int from, int to)
{
    Cells others = kind < KIND_SHELL ? weighing->outlook->board.of[kind] & ~cells_one(from) : 0;
    return weighing->prices.pair[kind] * (cells_count(cells_beside(cells_one(to)) & others) -
                                          cells_count(cells_beside(cells_one(from)) & others));
}

/* What bringing a tile to a chain does to the rest of the board. */
static int worth_of_tidying(const Weighing *weighing, Kind brought, Kind displaced, int from,
                            int to)
{
    Cells left_behind = cells_beside(cells_one(from)) & weighing->outlook->board.of[brought];
    return worth_of_moving(weighing, displaced, to, from) -
           weighing->prices.pair[brought] * cells_count(left_behind);
}

static void weigh(Weighing *weighing, int from, int to, int tidying)
{
    Forecast forecast;
    if (!forecast_swap(weighing->outlook, from, to, &forecast)) {
        return;
    }
    int worth = tidying +
                worth_of_forecast(weighing->sight, weighing->outlook, &weighing->prices, &forecast);
    for (int i = 0; i < weighing->outlook->count; i++) {
        weighing->served |= (forecast.fed[i] > 0) << i;
    }
    if (worth > weighing->worth) {
        weighing->worth = worth;
        weighing->best = (Move){.from = from, .to = to, .swaps = 1};
    }
}

static bool spots(Weighing *weighing)
{
    return weighing->skill->eye == 100 || random_chance(weighing->random, weighing->skill->eye);
}

static void find_completions(Weighing *weighing)
{
    const Board *board = &weighing->outlook->board;
    for (int part = 0; part < PART_COUNT; part++) {
        for (Cells left = moves_targets(board, (Kind)part); left != 0;) {
            int cell = cells_take(&left);
            if (cells_count(chains_group_at(board, (Kind)part, cell)) >= CHAIN_MINIMUM) {
                weighing->completes[part] |= cells_one(cell);
            }
        }
        weighing->completes[KIND_SHELL] |= weighing->completes[part];
    }
}

static bool suits_a_gadget(const Weighing *weighing, int from, int to)
{
    int steps = cell_distance(from, to);
    return ((weighing->triggers & trigger_bit(TRIGGER_NEAR)) != 0 && steps == 1) ||
           ((weighing->triggers & trigger_bit(TRIGGER_FAR)) != 0 && steps >= FAR_SWAP);
}

/* Most tiles that could be brought to a cell make the same chain, so of those he weighs only the
 * one that leaves the board best. The others make a Double, move a spice or work a gadget. */
static void weigh_ways_into(Weighing *weighing, Kind part, int to)
{
    const Board *board = &weighing->outlook->board;
    Kind displaced = board_at(board, to);
    Cells group = chains_group_at(board, part, to);
    Cells tiles = (board->of[part] | board->of[KIND_SHELL]) & weighing->movable &
                  cells_within_reach(to, weighing->sight->short_arms);
    Cells special = weighing->completes[displaced] | weighing->seasoned |
                    (cells_has(weighing->seasoned, to) ? ALL_CELLS : 0);
    int plain = NO_CELL;
    int tidiest = INT_MIN;
    for (Cells left = tiles & (~group | special); left != 0;) {
        int from = cells_take(&left);
        int tidying = worth_of_tidying(weighing, part, displaced, from, to);
        if (cells_has(special | board->of[KIND_SHELL], from) ||
            suits_a_gadget(weighing, from, to)) {
            if (spots(weighing)) {
                weigh(weighing, from, to, tidying);
            }
        } else if (tidying > tidiest && (plain == NO_CELL || spots(weighing))) {
            plain = from;
            tidiest = tidying;
        }
    }
    if (plain != NO_CELL) {
        weigh(weighing, plain, to, tidiest);
    }
}

static void weigh_chains(Weighing *weighing, int parts)
{
    for (int part = 0; part < PART_COUNT; part++) {
        for (Cells left = (parts >> part & 1) != 0 ? weighing->completes[part] : 0; left != 0;) {
            int to = cells_take(&left);
            if (spots(weighing)) {
                weigh_ways_into(weighing, (Kind)part, to);
            }
        }
    }
}

static void weigh_combinations(Weighing *weighing)
{
    Cells seasoned = weighing->seasoned & weighing->movable;
    for (Cells targets = seasoned; targets != 0;) {
        int to = cells_take(&targets);
        for (Cells left = seasoned & cells_within_reach(to, weighing->sight->short_arms);
             left != 0;) {
            int from = cells_take(&left);
            if (spots(weighing)) {
                weigh(weighing, from, to, 0);
            }
        }
    }
}

static int worth_of_setting_up(const Weighing *weighing)
{
    const Outlook *outlook = weighing->outlook;
    int worth = 0;
    for (int i = 0; i < outlook->gadget_count && !outlook->context.set_up; i++) {
        const Gadget *gadget = outlook->gadgets[i];
        if (gadget->when == TRIGGER_SET_UP) {
            worth += worth_of_action(gadget) * outlook->strengths[i] / gadget->every;
        }
    }
    return worth;
}

/* However little he spots, he can work out one way to a dish. It shares its worth among the swaps
 * that it takes, so it is not looked for if two would be too many. */
static void weigh_plan(Weighing *weighing, int customer, int dish)
{
    const Sight *sight = weighing->sight;
    Goal goal = sight_goal(sight, &sight->queue[customer], dish);
    int worth = weighing->prices.dish[customer] + DISH_WORTH / 2 + worth_of_setting_up(weighing);
    Move move;
    if (cooking_any_chain(sight, goal, weighing->random, &move)) {
        weigh(weighing, move.from, move.to, 0);
    } else if (worth / 2 > weighing->worth && moves_plan(&sight->board, goal, &move) &&
               worth / move.swaps > weighing->worth) {
        weighing->worth = worth / move.swaps;
        weighing->best = move;
    }
}

/* The parts that he looks at: all of them, if he can keep the whole lane in mind. */
static int parts_in_mind(const Weighing *weighing, const int *ranked, int count)
{
    int parts = count == 0 || weighing->skill->orders == LANE_CAPACITY ? (1 << PART_COUNT) - 1 : 0;
    for (int i = 0; i < min_int(count, weighing->skill->orders); i++) {
        const Customer *customer = &weighing->sight->queue[ranked[i]];
        for (int dish = 0; dish < customer->bubble_count; dish++) {
            Kind part = customer->bubble[dish];
            parts |= 1 << part | weighing->outlook->perks.passes_for[part];
        }
    }
    return parts;
}

bool planning_choose(const Sight *sight, const Outlook *outlook, const Skill *skill, Temper temper,
                     Random *random, Move *move)
{
    Weighing weighing = {.sight = sight,
                         .outlook = outlook,
                         .skill = skill,
                         .random = random,
                         .prices = worth_prices(sight, outlook, skill->swap, temper),
                         .movable = board_movable(&outlook->board),
                         .seasoned = spice_cells(&outlook->spices)};
    for (int i = 0; i < outlook->gadget_count; i++) {
        weighing.triggers |= trigger_bit(outlook->gadgets[i]->when);
    }
    int ranked[LANE_CAPACITY];
    int count = cooking_rank_customers(sight, skill, ranked);
    find_completions(&weighing);
    weigh_chains(&weighing, parts_in_mind(&weighing, ranked, count));
    weigh_combinations(&weighing);
    for (int i = 0; i < count && (i < skill->orders || weighing.best.swaps == 0); i++) {
        int dishes =
            (weighing.served >> ranked[i] & 1) == 0 ? sight->queue[ranked[i]].bubble_count : 0;
        for (int dish = 0; dish < dishes; dish++) {
            weigh_plan(&weighing, ranked[i], dish);
        }
    }
    *move = weighing.best;
    return move->swaps > 0;
}
