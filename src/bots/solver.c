/* Iterative deepening: every sequence of one move, then of two, and so on. */
#include "bots/solver.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "board/chains.h"
#include "board/random.h"
#include "solver_bounds.h"

#include <stdlib.h>
#include <string.h>

enum {
    HINT_EFFORT = 40000,
    EFFORT_PER_REPORT = 1 << 15,
    KIND_BITS = 4,
    TABLE_BITS_PER_MOVE = 6, /* a move multiplies the positions by about 2^6 */
    MOST_TABLE_BITS = 17,
};

/* A whole position, packed. It is compared in full, so two are never mistaken for each other. */
typedef struct Position {
    uint64_t words[KIND_BITS + 1];
} Position;

typedef struct Search {
    bool falling;
    long effort;    /* that is left, or UNLIMITED_EFFORT */
    Position *seen; /* a newcomer takes the slot of whatever was there */
    size_t slots;   /* a power of two */
    Solution path;
    SolverWatcher watcher; /* may be empty */
} Search;

static Position pack(const Puzzle *puzzle)
{
    Position position = {0};
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        for (int bit = 0; bit < KIND_BITS; bit++) {
            position.words[bit] |= (kind + 1) >> bit & 1 ? puzzle->board.of[kind] : 0;
        }
    }
    position.words[KIND_BITS] = puzzle->board.frozen;
    const int rest[] = {puzzle->swaps, puzzle->tilts, puzzle->freezes, (int)puzzle->gravity};
    for (int i = 0; i < COUNT_OF(rest); i++) {
        position.words[i] |= (uint64_t)rest[i] << CELL_COUNT;
    }
    return position;
}

/* The moves that are left are part of a position, so one that is met again has as far to go as it
 * had before, and has already failed. */
static bool is_first_visit(Search *search, const Puzzle *puzzle)
{
    Position position = pack(puzzle);
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(position.words); i++) {
        hash = random_mix(hash + position.words[i]);
    }
    Position *slot = &search->seen[hash & (search->slots - 1)];
    bool first = memcmp(slot, &position, sizeof position) != 0;
    *slot = position;
    return first;
}

/* As puzzle_move, but it gives up on a swap as soon as that is seen to be hopeless, and skips the
 * falling after one that clears nothing. Most moves are one or the other. */
static bool make_move(const Search *search, Puzzle *puzzle, PuzzleMove move)
{
    Board *board = &puzzle->board;
    if (move.type != PUZZLE_SWAP) {
        return puzzle_move(puzzle, move) && !bounds_hopeless(board);
    }
    board_swap(board, move.a, move.b);
    puzzle->swaps--;
    Cells chained = chains_cells(board);
    board_remove(board, chained);
    if (chained != 0 && search->falling && !bounds_hopeless(board)) {
        gravity_settle(board, puzzle->gravity);
    }
    return chained == 0 || !bounds_hopeless(board);
}

/* For each kind, the tiles that it is worth swapping with. Unless the last move is a shell's, it
 * must make a chain and must move a tile of each stranded part. */
static void find_partners(const Puzzle *puzzle, int moves, Cells partners[KIND_COUNT])
{
    const Board *board = &puzzle->board;
    Cells movable = board_movable(board);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        partners[kind] = moves > 1 ? movable & ~board->of[kind] : 0;
    }
    if (moves > 1) {
        return;
    }
    unsigned stranded = bounds_stranded(board, puzzle->gravity);
    Cells shells = board->of[KIND_SHELL];
    partners[KIND_SHELL] = movable & ~shells;
    for (int part = 0; part < PART_COUNT; part++) {
        unsigned others = stranded & ~(1U << part);
        Cells useful = cells_count(others) == 1 ? board->of[cells_first(others)] : 0;
        useful = others == 0 ? ~shells : useful;
        if (board->of[part] != 0 && useful != 0) {
            partners[part] = bounds_openings(board, (Kind)part) & useful;
        }
    }
}

/* Counts a position, with `moves` still to be made from it. */
static void spend_effort(Search *search, int moves)
{
    const SolverWatcher *watcher = &search->watcher;
    search->effort -= search->effort > 0;
    if (watcher->report != NULL && search->effort % EFFORT_PER_REPORT == 0 &&
        !watcher->report(watcher->owner, search->path.count + moves, search->effort)) {
        search->effort = 0;
    }
}

/* NOLINTBEGIN(misc-no-recursion): it goes no deeper than MAX_PUZZLE_MOVES. */
static bool try_move(Search *search, const Puzzle *puzzle, PuzzleMove move, int moves);

static bool try_swaps(Search *search, const Puzzle *puzzle, int moves)
{
    Cells partners[KIND_COUNT];
    find_partners(puzzle, moves, partners);
    Cells done = 0; /* before the last move, partners are mutual, and one order is enough */
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        Cells tiles = partners[kind] != 0 ? puzzle->board.of[kind] & ~puzzle->board.frozen : 0;
        for (Cells firsts = tiles; firsts != 0;) {
            int a = cells_take(&firsts);
            for (Cells seconds = partners[kind] & ~done; seconds != 0;) {
                PuzzleMove swap = {PUZZLE_SWAP, a, cells_take(&seconds)};
                if (try_move(search, puzzle, swap, moves)) {
                    return true;
                }
            }
        }
        done |= moves > 1 ? tiles : 0;
    }
    return false;
}

static bool try_moves(Search *search, const Puzzle *puzzle, int moves)
{
    for (int to = 0; puzzle->tilts > 0 && to < GRAVITY_COUNT; to++) {
        if (try_move(search, puzzle, (PuzzleMove){PUZZLE_TILT, to, 0}, moves)) {
            return true;
        }
    }
    /* Freezing clears nothing, so it is never the last move. */
    for (Cells tiles = puzzle->freezes > 0 && moves > 1 ? board_movable(&puzzle->board) : 0;
         tiles != 0;) {
        if (try_move(search, puzzle, (PuzzleMove){PUZZLE_FREEZE, cells_take(&tiles), 0}, moves)) {
            return true;
        }
    }
    return puzzle->swaps > 0 && try_swaps(search, puzzle, moves);
}

/* Whether a solution of at most `moves` starts with this one. If so it is left in the path. */
static bool try_move(Search *search, const Puzzle *puzzle, PuzzleMove move, int moves)
{
    if (search->effort == 0) {
        return false;
    }
    spend_effort(search, moves);
    Puzzle next = *puzzle;
    if (!make_move(search, &next, move)) {
        return false;
    }
    search->path.moves[search->path.count++] = move;
    if (board_filled(&next.board) == next.board.of[KIND_BOX] ||
        (moves > 1 && is_first_visit(search, &next) && try_moves(search, &next, moves - 1))) {
        return true;
    }
    search->path.count--;
    return false;
}
/* NOLINTEND(misc-no-recursion) */

static size_t table_slots(int moves, long effort)
{
    size_t slots = (size_t)1 << min_int(TABLE_BITS_PER_MOVE * (moves - 1), MOST_TABLE_BITS);
    while (effort > 0 && slots > (size_t)effort) {
        slots /= 2;
    }
    return slots;
}

static Solvable deepen(Search *search, const Puzzle *puzzle, int most_moves)
{
    if (puzzle_is_solved(puzzle)) {
        return SOLVABLE;
    }
    if (bounds_hopeless(&puzzle->board)) {
        return UNSOLVABLE;
    }
    most_moves = min_int(min_int(most_moves, puzzle_moves_left(puzzle)), MAX_PUZZLE_MOVES);
    for (int moves = 1; moves <= most_moves && search->effort != 0; moves++) {
        search->slots = table_slots(moves, search->effort);
        search->seen = memory_new(search->slots * sizeof *search->seen);
        bool solved = try_moves(search, puzzle, moves);
        free(search->seen);
        if (solved) {
            return SOLVABLE;
        }
    }
    return search->effort == 0 ? SOLVABLE_UNKNOWN : UNSOLVABLE;
}

Solvable solver_solve_watched(const Puzzle *puzzle, int most_moves, long effort,
                              SolverWatcher watcher, Solution *solution)
{
    Search search = {.falling = true, .effort = effort, .watcher = watcher};
    Solvable answer = deepen(&search, puzzle, most_moves);
    *solution = search.path;
    return answer;
}

Solvable solver_solve(const Puzzle *puzzle, int most_moves, long effort, Solution *solution)
{
    return solver_solve_watched(puzzle, most_moves, effort, (SolverWatcher){0}, solution);
}

bool solver_manages(const Puzzle *puzzle, int most_moves, Handicap handicap)
{
    Puzzle harder = *puzzle;
    if (handicap == HANDICAP_NO_WILDS) { /* a box is just such a tile */
        harder.board.of[KIND_BOX] = harder.board.of[KIND_SHELL];
        harder.board.of[KIND_SHELL] = 0;
    }
    if (handicap == HANDICAP_NO_TILTS || handicap == HANDICAP_NO_FALLING) {
        harder.swaps += harder.tilts;
        harder.tilts = 0;
    }
    if (handicap == HANDICAP_NO_FREEZES || handicap == HANDICAP_NO_FALLING) {
        harder.swaps += harder.freezes;
        harder.freezes = 0;
    }
    Search search = {.falling = handicap != HANDICAP_NO_FALLING, .effort = UNLIMITED_EFFORT};
    return deepen(&search, &harder, most_moves) == SOLVABLE;
}

static bool finishes(Puzzle position, const Solution *known, int from)
{
    while (from < known->count && puzzle_move(&position, known->moves[from])) {
        from++;
    }
    return puzzle_is_solved(&position);
}

Solvable solver_hint(const Puzzle *start, const Solution *known, const Puzzle *position,
                     PuzzleMove *move)
{
    if (puzzle_is_solved(position)) {
        return UNSOLVABLE; /* there is no next move */
    }
    /* The last match counts, in case the known way passes through one position twice. */
    int step = known->count;
    Puzzle passed = *start;
    for (int i = 0; i < known->count; i++) {
        if (memcmp(&passed.board, &position->board, sizeof passed.board) == 0 &&
            passed.gravity == position->gravity && finishes(*position, known, i)) {
            step = i;
        }
        puzzle_move(&passed, known->moves[i]);
    }
    if (step < known->count) {
        *move = known->moves[step];
        return SOLVABLE;
    }
    Solution found;
    Solvable answer = solver_solve(position, MAX_PUZZLE_MOVES, HINT_EFFORT, &found);
    *move = found.moves[0];
    return answer;
}
