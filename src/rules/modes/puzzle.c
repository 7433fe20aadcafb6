/* Cold Storage: a puzzle in a kitchen with no lane. Its tilts and freezes are held as boosts. */
#include "mode_rules.h"
#include "rules/rulebook.h"

Setup rulebook_puzzle(const Rulebook *rulebook, const Puzzle *puzzle, ContentRef ref)
{
    /* The shift is never used, but every setup has a valid one. */
    return (Setup){
        .mode = MODE_PUZZLE,
        .tuning = rulebook->tuning,
        .shift = rulebook->first_wave,
        .puzzle_ref = ref,
        .puzzle = *puzzle,
    };
}

static bool check(const Setup *setup, Problem *problem)
{
    return puzzle_check(&setup->puzzle, problem) || problem_within(problem, "puzzle");
}

static void start(Kitchen *kitchen)
{
    const Puzzle *puzzle = &kitchen->setup.puzzle;
    worktop_start(&kitchen->worktop, &puzzle->board, puzzle->gravity, kitchen->setup.tuning.tiles);
    kitchen->gear.of[GEAR_TILT] = puzzle->tilts;
    kitchen->gear.of[GEAR_FREEZER] = puzzle->freezes;
}

Puzzle kitchen_puzzle(const Kitchen *kitchen)
{
    return (Puzzle){.board = kitchen->worktop.board,
                    .gravity = kitchen->worktop.gravity,
                    .swaps = kitchen->setup.puzzle.swaps - kitchen->worktop.swaps,
                    .tilts = kitchen->gear.of[GEAR_TILT],
                    .freezes = kitchen->gear.of[GEAR_FREEZER],
                    .par = kitchen->setup.puzzle.par};
}

int kitchen_puzzle_moves_made(const Kitchen *kitchen)
{
    Puzzle now = kitchen_puzzle(kitchen);
    return puzzle_moves_left(&kitchen->setup.puzzle) - puzzle_moves_left(&now);
}

Command kitchen_puzzle_command(const Kitchen *kitchen, PuzzleMove move)
{
    const Tile *tiles = kitchen->worktop.tiles;
    if (move.type == PUZZLE_SWAP) {
        return (Command){COMMAND_SWAP, tiles[move.a].id, tiles[move.b].id};
    }
    return (Command){COMMAND_BOOST, move.type == PUZZLE_TILT ? BOOST_TILT : BOOST_FREEZER, move.a};
}

static void use_boost(Kitchen *kitchen, int boost, int aim, EventList *events)
{
    Worktop *worktop = &kitchen->worktop;
    Puzzle trial = kitchen_puzzle(kitchen);
    if ((boost != BOOST_TILT && boost != BOOST_FREEZER) || !worktop_is_still(worktop) ||
        !puzzle_move(&trial,
                     (PuzzleMove){boost == BOOST_TILT ? PUZZLE_TILT : PUZZLE_FREEZE, aim, 0})) {
        return;
    }
    kitchen->gear.of[gear_boost_slot((Boost)boost)]--;
    if (boost == BOOST_TILT) {
        worktop_turn(worktop, (Gravity)aim, events);
    } else {
        worktop->board.frozen |= cells_one(aim);
        events_add(events, (Event){.type = EVENT_FROZEN, .cells = cells_one(aim)});
    }
}

static bool takes_swaps(const Kitchen *kitchen)
{
    return worktop_is_still(&kitchen->worktop) && kitchen_puzzle(kitchen).swaps > 0;
}

/* Swaps are its own because, with nobody waiting, they never fluster the chef. */
static bool obey(Kitchen *kitchen, Command command, EventList *events)
{
    if (command.type == COMMAND_SWAP) {
        kitchen_swap(kitchen, command.a, command.b, events);
    } else if (command.type == COMMAND_BOOST) {
        use_boost(kitchen, command.a, command.b, events);
    }
    return command.type == COMMAND_SWAP || command.type == COMMAND_BOOST;
}

static bool has_a_move(const Puzzle *puzzle)
{
    int movable = cells_count(board_movable(&puzzle->board));
    return puzzle->tilts > 0 || (puzzle->swaps > 0 && movable > 1) ||
           (puzzle->freezes > 0 && movable > 0);
}

static void tick(Kitchen *kitchen, EventList *events)
{
    Harvest harvest;
    worktop_tick(&kitchen->worktop, &harvest, events);
    for (int i = 0; i < harvest.count; i++) {
        serving_cook(kitchen, harvest.chains[i], events);
    }
    Puzzle now = kitchen_puzzle(kitchen);
    if (!worktop_is_still(&kitchen->worktop)) {
        return;
    }
    if (puzzle_is_solved(&now)) {
        kitchen_win(kitchen, events);
    } else if (!has_a_move(&now)) {
        kitchen->outcome = OUTCOME_OUT_OF_MOVES;
    }
}

static void hash(const Kitchen *kitchen, Hash hash)
{
    const Puzzle *puzzle = &kitchen->setup.puzzle;
    HASH_MEMBER(hash, puzzle, swaps);
    HASH_MEMBER(hash, puzzle, tilts);
    HASH_MEMBER(hash, puzzle, freezes);
    HASH_MEMBER(hash, puzzle, par);
    hash_board(hash_in(hash, "board"), &puzzle->board);
    hash_name(hash_in(hash, "gravity"), GRAVITY_NAMES, (int)puzzle->gravity);
    hash_ref(hash_in(hash, "ref"), &kitchen->setup.puzzle_ref);
}

const ModeRules PUZZLE_RULES = {
    .start = start,
    .tick = tick,
    .check = check,
    .obey = obey,
    .takes_swaps = takes_swaps,
    .hash = hash,
};
