#include "play/mode_play.h"
#include "play/puzzles.h"

PuzzleTally puzzles_tally(const PuzzleBook *book, const Records *records, int first, int last)
{
    PuzzleTally tally = {0};
    for (int number = first; number <= last; number++) {
        const PuzzleSheet *sheet = &book->sheets[number - 1];
        int moves = records_puzzle_moves(records, sheet->id);
        tally.solved += moves > 0;
        tally.stars += records_puzzle_has_star(records, sheet->id, sheet->puzzle.par);
    }
    return tally;
}

int puzzles_first_unsolved(const PuzzleBook *book, const Records *records, int first, int last)
{
    for (int number = first; number <= last; number++) {
        if (records_puzzle_moves(records, book->sheets[number - 1].id) == 0) {
            return number;
        }
    }
    return first;
}

int puzzles_unfinished(const PuzzleBook *book, const Profile *profile)
{
    const Suspended *left = &profile->suspended[MODE_PUZZLE];
    return left->present ? puzzle_book_find(book, left->recording.setup.puzzle_ref.id) : 0;
}

PuzzleSheet puzzles_sheet(const Game *game)
{
    const PuzzleBook *book = &game->content->puzzles;
    const Setup *setup = &game->kitchen.setup;
    int number = puzzle_book_find(book, setup->puzzle_ref.id);
    if (game->request.own_puzzle != NULL) {
        return *game->request.own_puzzle;
    }
    return number > 0 ? book->sheets[number - 1] : (PuzzleSheet){.puzzle = setup->puzzle};
}

bool puzzles_hint_costs_star(const Game *game)
{
    const Setup *setup = &game->kitchen.setup;
    return !game->hinted && (game->profile == NULL ||
                             !records_puzzle_has_star(&game->profile->records, setup->puzzle_ref.id,
                                                      setup->puzzle.par));
}

/* Plays the recording into a new one as far as that, so that undone moves leave no trace. */
void puzzles_rewind(Game *game, int moves)
{
    Recording whole = game->recording;
    Kitchen *kitchen = &game->kitchen;
    recording_start(&game->recording, kitchen, &whole.setup, whole.seed);
    while (kitchen->tick < whole.track.ticks &&
           (kitchen_puzzle_moves_made(kitchen) < moves || !worktop_is_still(&kitchen->worktop))) {
        recording_tick(&game->recording, kitchen, track_command_at(&whole.track, kitchen->tick),
                       NULL);
    }
    /* With every move undone there is nothing to come back to. */
    if (game->profile != NULL && whole.track.ticks > 0 && kitchen->tick == 0) {
        profile_drop_suspended(game->profile, MODE_PUZZLE);
    }
    recording_free(&whole);
}

void puzzles_set_par(Game *game, int par)
{
    game->recording.setup.puzzle.par = par;
    puzzles_rewind(game, MAX_PUZZLE_MOVES + 1);
}

static int count(const Content *content)
{
    return content->puzzles.count;
}

static int find(const Content *content, const char *id)
{
    return puzzle_book_find(&content->puzzles, id);
}

static const ContentRef *named_in(const Setup *setup)
{
    return &setup->puzzle_ref;
}

static int next(const Content *content, const Profile *profile)
{
    return puzzles_first_unsolved(&content->puzzles, &profile->records, 1, content->puzzles.count);
}

static const Levels PUZZLES = {count, find, named_in, next};

static Setup setup(const GameRequest *request, const Content *content, Profile *profile)
{
    (void)profile;
    if (request->own_puzzle != NULL) {
        return rulebook_puzzle(&content->rulebook, &request->own_puzzle->puzzle, (ContentRef){0});
    }
    const PuzzleSheet *sheet = &content->puzzles.sheets[request->level - 1];
    return rulebook_puzzle(&content->rulebook, &sheet->puzzle,
                           content_ref(sheet->id, request->level));
}

static bool teaches(const Game *game)
{
    return game->profile != NULL &&
           records_puzzle_moves(&game->profile->records, game->kitchen.setup.puzzle_ref.id) == 0;
}

/* The same chain can be undone and made for ever, so none counts. */
static void note_nothing(Career *career, const Kitchen *kitchen, const EventList *events)
{
    (void)career, (void)kitchen, (void)events;
}

static bool finish(Game *game, GameResult *result)
{
    const Setup *setup = &game->kitchen.setup;
    int moves = kitchen_puzzle_moves_made(&game->kitchen);
    if (game->kitchen.outcome != OUTCOME_WON) {
        return false;
    }
    result->hinted = game->hinted;
    result->payout.stars = !game->hinted && (setup->puzzle.par == 0 || moves <= setup->puzzle.par);
    if (game->profile != NULL && setup->puzzle_ref.id[0] != '\0') {
        (game->hinted ? records_enter_hinted_puzzle
                      : records_enter_puzzle)(&game->profile->records, setup->puzzle_ref.id, moves);
    }
    return false;
}

static void take_stock(Profile *profile, const Content *content)
{
    const PuzzleBook *book = &content->puzzles;
    PuzzleTally tally = puzzles_tally(book, &profile->records, 1, book->count);
    career_reach(&profile->career, STAT_PUZZLES, tally.solved);
    career_reach(&profile->career, STAT_PARS, tally.stars);
}

const ModePlay PUZZLE_PLAY = {
    .setup = setup,
    .levels = &PUZZLES,
    .undoes = true,
    .teaches = teaches,
    .note_tick = note_nothing,
    .finish = finish,
    .take_stock = take_stock,
};
