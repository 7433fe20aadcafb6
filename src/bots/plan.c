/* Chains that take several swaps. Every shape of the goal's size is priced in the swaps that would
 * fill it, and the plan is a swap that makes the cheapest one cheaper. The lowest price then falls
 * with each swap, so planning afresh every time still arrives. */
#include "bots/moves.h"

#include "base/numbers.h"

#include <string.h>

enum { OUT_OF_REACH = 100 };

typedef struct ShapeSearch {
    const Board *board;
    Goal goal;
    /* In swaps. For Short Arms: from each cell to each other, measured when first needed. */
    uint8_t distance[CELL_COUNT][CELL_COUNT];
    Cells measured;
    uint8_t nearest[CELL_COUNT]; /* the least that filling each cell could take */
    Move best;
} ShapeSearch;

/* How many neighbour swaps take a tile from the nearest of `starts` to each cell. */
static void measure(const Board *board, Cells starts, uint8_t distance[CELL_COUNT])
{
    Cells open = board_movable(board) & ~starts;
    memset(distance, OUT_OF_REACH, CELL_COUNT);
    Cells ring = starts;
    for (uint8_t steps = 0; ring != 0; steps++) {
        for (Cells left = ring; left != 0;) {
            distance[cells_take(&left)] = steps;
        }
        ring = cells_beside(ring) & open;
        open &= ~ring;
    }
}

static const uint8_t *distances_from(ShapeSearch *search, int cell)
{
    if (!cells_has(search->measured, cell)) {
        measure(search->board, cells_one(cell), search->distance[cell]);
        search->measured |= cells_one(cell);
    }
    return search->distance[cell];
}

/* The fewest neighbour swaps that bring a different tile to each hole. least[set] is the price of
 * filling that set of holes from the tiles tried so far. */
static int price_by_distance(ShapeSearch *search, Cells holes, Cells tiles)
{
    int hole[LARGEST_GOAL];
    int count = 0;
    while (holes != 0) {
        hole[count++] = cells_take(&holes);
    }
    int all = (1 << count) - 1;
    uint8_t least[1 << LARGEST_GOAL];
    memset(least, OUT_OF_REACH, sizeof least);
    least[0] = 0;
    while (tiles != 0) {
        const uint8_t *distance = distances_from(search, cells_take(&tiles));
        for (int set = all; set > 0; set--) {
            for (int i = 0; i < count; i++) {
                if ((set & 1 << i) != 0) {
                    int price = least[set ^ 1 << i] + distance[hole[i]];
                    least[set] = (uint8_t)min_int(least[set], price);
                }
            }
        }
    }
    return least[all];
}

static Cells holes_in(const Board *board, Kind part, Cells shape)
{
    return shape & ~board->of[part] & ~board->of[KIND_SHELL];
}

static int price_of(ShapeSearch *search, const Board *board, Cells shape)
{
    Cells holes = holes_in(board, search->goal.part, shape);
    Cells tiles = board->of[search->goal.part] & ~board->frozen & ~shape;
    if (cells_count(tiles) < cells_count(holes)) {
        return OUT_OF_REACH;
    }
    return search->goal.short_arms ? price_by_distance(search, holes, tiles) : cells_count(holes);
}

/* Makes a swap that lowers a shape's price, without spending the part on a chain before the shape
 * is full. False if there is none. */
static bool step_toward(ShapeSearch *search, Board *board, Move *move)
{
    Goal goal = search->goal;
    Cells useful = goal.short_arms ? ALL_CELLS : holes_in(board, goal.part, move->chain);
    Cells tiles = (board->of[goal.part] | board->of[KIND_SHELL]) & ~board->frozen;
    while (tiles != 0) {
        move->from = cells_take(&tiles);
        Cells places = moves_reach(board, move->from, goal.short_arms) & useful;
        while (places != 0) {
            move->to = cells_take(&places);
            Board after = *board;
            board_swap(&after, move->from, move->to);
            int price = price_of(search, &after, move->chain);
            if (price == move->swaps - 1 &&
                (price == 0 || (chains_cells(&after) & after.of[goal.part]) == 0)) {
                *board = after;
                return true;
            }
        }
    }
    return false;
}

/* Makes a shape the plan, if it is the cheapest yet and every step toward it can be taken. */
static void consider(ShapeSearch *search, Cells shape)
{
    Board board = *search->board;
    Move first = {.swaps = price_of(search, &board, shape), .chain = shape};
    if (first.swaps >= search->best.swaps || !step_toward(search, &board, &first)) {
        return;
    }
    for (Move next = first; --next.swaps > 0;) {
        if (!step_toward(search, &board, &next)) {
            return;
        }
    }
    search->best = first;
}

/* Redelmeier's method visits each connected shape once: here, those whose lowest cell is `root`. */
static void consider_shapes(ShapeSearch *search, int root, Cells usable)
{
    struct Growth {
        Cells shape, untried, seen;
        int least_price; /* of any shape that it grows into */
    } stack[LARGEST_GOAL] = {{0, cells_one(root), ~usable | (cells_one(root + 1) - 1), 0}};
    for (int depth = 0; depth >= 0;) {
        struct Growth *top = &stack[depth];
        if (top->untried == 0) {
            depth--;
            continue;
        }
        int cell = cells_take(&top->untried);
        Cells shape = top->shape | cells_one(cell);
        int least_price = top->least_price + search->nearest[cell];
        if (least_price >= search->best.swaps) {
            continue;
        }
        if (depth + 1 == search->goal.size) {
            consider(search, shape);
        } else {
            Cells fresh = cells_beside(cells_one(cell)) & ~top->seen;
            stack[++depth] =
                (struct Growth){shape, top->untried | fresh, top->seen | fresh, least_price};
        }
    }
}

bool moves_plan(const Board *board, Goal goal, Move *move)
{
    if (moves_best(board, goal, move)) {
        return true;
    }
    Cells joinable = board->of[goal.part] | board->of[KIND_SHELL];
    if (cells_count(joinable) < goal.size) {
        return false;
    }
    ShapeSearch search = {.board = board, .goal = goal};
    memset(search.nearest, 1, sizeof search.nearest);
    if (goal.short_arms) {
        measure(board, board->of[goal.part] & ~board->frozen, search.nearest);
    }
    for (Cells filled = joinable; filled != 0;) {
        search.nearest[cells_take(&filled)] = 0;
    }
    Cells usable = board_movable(board) | joinable;
    /* Most plans are short, and looking only for those first skips most shapes. */
    for (int limit = 3; limit < OUT_OF_REACH; limit *= 2) {
        search.best.swaps = limit;
        for (Cells roots = usable; roots != 0;) {
            consider_shapes(&search, cells_take(&roots), usable);
        }
        if (search.best.swaps < limit) {
            *move = search.best;
            return true;
        }
    }
    return false;
}
