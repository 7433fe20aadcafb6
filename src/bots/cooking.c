/* Choosing a swap. Each chain that the bot spots is given a worth, and he makes the best. */
#include "choices.h"

#include "base/numbers.h"

#include <limits.h>

enum {
    PORTION_WORTH = 100,
    TILE_WORTH = 12,
    SHELL_WORTH = 30,
    BOX_WORTH = 30,
    SWAP_COST = 70,
    QUEUE_COST = 35,   /* for each customer who is more urgent */
    SWAPS_IN_HAND = 4, /* with less time than this, only the most urgent customer matters */
};

typedef struct Candidate {
    Move move;
    int worth;
} Candidate;

static int shells_in(const Sight *sight, const Move *move)
{
    Cells shells = sight->board.of[KIND_SHELL];
    return cells_count(shells & (move->chain | cells_one(move->from)));
}

static int worth_of(const Sight *sight, Kind part, const Move *move)
{
    int size = cells_count(move->chain);
    int portions = min_int(kitchen_portions(size), sight_demand(sight, part));
    int shells = sight->room_for_shell ? shells_in(sight, move) : 0;
    int boxes = cells_count(cells_beside(move->chain) & sight->board.of[KIND_BOX]);
    return portions * PORTION_WORTH + size * TILE_WORTH + shells * SHELL_WORTH + boxes * BOX_WORTH -
           move->swaps * SWAP_COST;
}

static void offer(Candidate *best, Move move, int worth)
{
    if (worth > best->worth) {
        *best = (Candidate){move, worth};
    }
}

/* He always finds one way to the goal, and spots each of the others by chance. */
static void look_for(const Sight *sight, Goal goal, const Skill *skill, Random *random, int cost,
                     Candidate *best)
{
    MoveList moves;
    moves_list(&sight->board, goal, &moves);
    if (moves.count == 0 && skill->style != STYLE_SHOOT) {
        moves.count = moves_plan(&sight->board, goal, &moves.items[0]);
    }
    int first = moves.count > 0 ? random_below(random, moves.count) : 0;
    for (int i = 0; i < moves.count; i++) {
        const Move *move = &moves.items[i];
        bool spotted = skill->style == STYLE_SHOOT
                           ? shells_in(sight, move) > 0
                           : i == first || random_chance(random, skill->eye);
        if (spotted) {
            offer(best, *move, worth_of(sight, goal.part, move) - cost);
        }
    }
}

/* Lists the customers whose bubbles he has had time to read, soonest to bite first. */
static int rank_customers(const Sight *sight, const Skill *skill,
                          const Customer *ranked[LANE_CAPACITY])
{
    int count = 0;
    for (int i = 0; i < sight->count; i++) {
        const Customer *customer = &sight->queue[i];
        if (customer->place < customer->speed * skill->reaction) {
            continue;
        }
        int at = count++;
        for (; at > 0 && customer_ticks_left(ranked[at - 1]) > customer_ticks_left(customer);
             at--) {
            ranked[at] = ranked[at - 1];
        }
        ranked[at] = customer;
    }
    return count;
}

static void look_for_orders(const Sight *sight, const Skill *skill, Random *random, Candidate *best)
{
    const Customer *ranked[LANE_CAPACITY];
    int count = rank_customers(sight, skill, ranked);
    bool pressed = count > 0 && customer_ticks_left(ranked[0]) < SWAPS_IN_HAND * skill->swap;
    int orders = pressed ? 1 : skill->orders;
    for (int i = 0; i < count && (i < orders || best->worth == INT_MIN); i++) {
        for (int dish = 0; dish < ranked[i]->bubble_count; dish++) {
            look_for(sight, sight_goal(sight, ranked[i], dish), skill, random, i * QUEUE_COST,
                     best);
        }
    }
}

static void look_for_junk(const Sight *sight, const Skill *skill, Random *random, Candidate *best)
{
    for (int part = 0; part < PART_COUNT; part++) {
        if (sight_demand(sight, (Kind)part) == 0) {
            Goal goal = {(Kind)part, CHAIN_MINIMUM, sight->short_arms};
            look_for(sight, goal, skill, random, 0, best);
        }
    }
}

static bool slip(const Sight *sight, Random *random, Move *move)
{
    *move = (Move){.from = random_cell(random, board_movable(&sight->board)), .to = NO_CELL};
    if (move->from != NO_CELL) {
        move->to = random_cell(random, moves_reach(&sight->board, move->from, sight->short_arms));
    }
    return move->to != NO_CELL;
}

bool cooking_choose(const Sight *sight, const Skill *skill, Random *random, Move *move)
{
    Candidate best = {.worth = INT_MIN};
    if (skill->style == STYLE_COOK) {
        look_for_orders(sight, skill, random, &best);
    }
    if (best.worth == INT_MIN) {
        look_for_junk(sight, skill, random, &best);
    }
    *move = best.move;
    return best.worth != INT_MIN &&
           (!random_chance(random, skill->waste) || slip(sight, random, move));
}
