/* Choosing a swap without a thought for what else it does. planning.c is for those who look. */
#include "choices.h"

bool cooking_any_chain(const Sight *sight, Goal goal, Random *random, Move *move)
{
    MoveList moves;
    moves_list(&sight->board, goal, &moves);
    if (moves.count > 0) {
        *move = moves.items[random_below(random, moves.count)];
    }
    return moves.count > 0;
}

int cooking_rank_customers(const Sight *sight, const Skill *skill, int ranked[LANE_CAPACITY])
{
    int count = 0;
    for (int i = 0; i < sight->count; i++) {
        const Customer *customer = &sight->queue[i];
        if (customer->place < customer->speed * skill->reaction) {
            continue;
        }
        int left = customer_ticks_left(customer);
        int at = count++;
        for (; at > 0 && customer_ticks_left(&sight->queue[ranked[at - 1]]) > left; at--) {
            ranked[at] = ranked[at - 1];
        }
        ranked[at] = i;
    }
    return count;
}

/* Any chain for one of the goals, or else the first step toward one. */
static bool work_toward(const Sight *sight, const Goal *goals, int count, Random *random,
                        Move *move)
{
    bool found = false;
    for (int i = 0; i < count && !found; i++) {
        found = cooking_any_chain(sight, goals[i], random, move);
    }
    for (int i = 0; i < count && !found; i++) {
        found = moves_plan(&sight->board, goals[i], move);
    }
    return found;
}

static bool cook_for_the_front(const Sight *sight, const Skill *skill, Random *random, Move *move)
{
    int ranked[LANE_CAPACITY];
    int count = cooking_rank_customers(sight, skill, ranked);
    bool found = false;
    for (int i = 0; i < count && !found; i++) {
        const Customer *customer = &sight->queue[ranked[i]];
        Goal goals[MAX_OPEN_DISHES];
        for (int dish = 0; dish < customer->bubble_count; dish++) {
            goals[dish] = sight_goal(sight, customer, dish);
        }
        found = work_toward(sight, goals, customer->bubble_count, random, move);
    }
    return found;
}

static int list_unordered(const Sight *sight, Goal goals[PART_COUNT])
{
    int count = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        if (sight_demand(sight, (Kind)part) == 0) {
            goals[count++] = (Goal){(Kind)part, CHAIN_MINIMUM, sight->short_arms};
        }
    }
    return count;
}

static bool collect_shells(const Sight *sight, const Goal *goals, int count, Move *move)
{
    int most = 0;
    for (int i = 0; i < count; i++) {
        MoveList moves;
        moves_list(&sight->board, goals[i], &moves);
        for (const Move *way = moves.items; way < moves.items + moves.count; way++) {
            int shells =
                cells_count(sight->board.of[KIND_SHELL] & (way->chain | cells_one(way->from)));
            if (shells > most) {
                most = shells;
                *move = *way;
            }
        }
    }
    return most > 0;
}

bool cooking_choose(const Sight *sight, const Skill *skill, Random *random, Move *move)
{
    if (skill->style == STYLE_HURRY && cook_for_the_front(sight, skill, random, move)) {
        return true;
    }
    Goal goals[PART_COUNT];
    int count = list_unordered(sight, goals);
    return skill->style == STYLE_SHOOT ? collect_shells(sight, goals, count, move)
                                       : work_toward(sight, goals, count, random, move);
}

bool cooking_slip(const Sight *sight, Random *random, Move *move)
{
    *move = (Move){.from = random_cell(random, board_movable(&sight->board)), .to = NO_CELL};
    if (move->from != NO_CELL) {
        move->to = random_cell(random, moves_reach(&sight->board, move->from, sight->short_arms));
    }
    return move->to != NO_CELL;
}
