/* The commands that play one whole game: by a bot, or from a replay. */
#include "base/numbers.h"
#include "bots/bot.h"
#include "commands.h"
#include "store/content.h"
#include "store/puzzle_file.h"
#include "store/replay_file.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct Order {
    int mode, night, difficulty, bot;
    uint64_t seed;
    const char *record;
} Order;

bool lab_load_rulebook(Rulebook *rulebook, Problem *problem)
{
    char assets[PATH_SIZE];
    return content_find_assets(assets, problem) && content_load_rulebook(rulebook, assets, problem);
}

static void print_result(const Kitchen *kitchen)
{
    static const char *const outcomes[] = {[OUTCOME_PLAYING] = "unfinished",
                                           [OUTCOME_WON] = "won",
                                           [OUTCOME_BITTEN] = "lost",
                                           [OUTCOME_OUT_OF_GAS] = "lost",
                                           [OUTCOME_OUT_OF_MOVES] = "lost"};
    const Tally *tally = &kitchen->tally;
    bool story = kitchen->setup.night.number + kitchen->setup.puzzle_ref.number >
                 0; /* or a puzzle, which --night picks too */
    printf("{\"outcome\": \"%s\", \"ticks\": %d, \"score\": %d, \"fed\": %d, \"shot\": %d, "
           "\"money\": %d, \"hash\": \"%016" PRIx64 "\", \"mode\": \"%s\", \"%s\": %d, "
           "\"seed\": \"%" PRIu64 "\"}\n",
           outcomes[kitchen->outcome], kitchen->tick, tally->score, tally->fed, tally->shot,
           tally->money, kitchen_hash(kitchen), MODE_NAMES[kitchen->setup.mode],
           story ? "night" : "wave",
           story ? kitchen->setup.night.number + kitchen->setup.puzzle_ref.number
                 : kitchen->door.wave,
           kitchen->seed);
}

static bool read_order(Order *order, const Rulebook *rulebook, int count, char *const *arguments,
                       Problem *problem)
{
    *order = (Order){.night = 1, .difficulty = DIFFICULTY_NORMAL};
    bool has_mode = false;
    bool has_bot = false;
    bool has_seed = false;
    bool has_night = false;
    bool for_story = false;
    const Flag flags[] = {
        {"--mode", .number = &order->mode, .words = MODE_NAMES, .given = &has_mode},
        {"--bot", .number = &order->bot, .words = BOT_NAMES, .given = &has_bot},
        {"--seed", .seed = &order->seed, .given = &has_seed},
        {"--night", .number = &order->night, .low = 1, .high = MAX_PUZZLES, .given = &has_night},
        {"--difficulty", .number = &order->difficulty, .words = DIFFICULTY_NAMES,
         .given = &for_story},
        {"--record", .text = &order->record},
    };
    if (!flags_read(flags, COUNT_OF(flags), count, arguments, problem)) {
        return false;
    }
    if (!has_mode || !has_bot || !has_seed) {
        return problem_set(problem, "play needs%s%s%s", has_mode ? "" : " --mode",
                           has_bot ? "" : " --bot", has_seed ? "" : " --seed");
    }
    if (order->mode == MODE_STORY) {
        return order->night <= rulebook->night_count ||
               problem_set(problem, "--night must be from 1 to %d", rulebook->night_count);
    }
    if (has_night && order->mode != MODE_PUZZLE) {
        return problem_set(problem, "--night goes only with --mode story or puzzle");
    }
    return !for_story || problem_set(problem, "--difficulty goes only with --mode story");
}

static bool set_up_puzzle(Setup *setup, const Rulebook *rulebook, int number, Problem *problem)
{
    char assets[PATH_SIZE];
    PuzzleBook book;
    if (!content_find_assets(assets, problem) || !puzzle_book_load(&book, assets, problem)) {
        return false;
    }
    if (number > book.count) {
        return problem_set(problem, "--night must be from 1 to %d", book.count);
    }
    *setup = rulebook_puzzle(rulebook, &book.sheets[number - 1].puzzle,
                             content_ref(book.sheets[number - 1].id, number));
    return true;
}

static bool set_up(Setup *setup, const Rulebook *rulebook, const Order *order, Problem *problem)
{
    Gear gear = gear_starting(&rulebook->tuning);
    switch (order->mode) {
    case MODE_STORY:
        *setup = rulebook_night(rulebook, order->night, (Difficulty)order->difficulty, &gear);
        return true;
    case MODE_TRUCK:
        *setup = rulebook_truck(rulebook);
        return true;
    case MODE_DAILY:
        *setup = rulebook_daily(rulebook, order->seed);
        return true;
    case MODE_PUZZLE:
        return set_up_puzzle(setup, rulebook, order->night, problem);
    default:
        *setup = rulebook_arcade(rulebook, &gear);
        return true;
    }
}

int lab_play(int count, char *const *arguments, Problem *problem)
{
    Rulebook rulebook;
    Order order;
    Setup setup;
    if (!lab_load_rulebook(&rulebook, problem) ||
        !read_order(&order, &rulebook, count, arguments, problem) ||
        !set_up(&setup, &rulebook, &order, problem)) {
        return EXIT_BAD_INPUT;
    }
    Bot bot = bot_start((BotKind)order.bot, order.seed);
    Recording recording;
    Kitchen kitchen;
    recording_start(&recording, &kitchen, &setup, order.seed);
    while (kitchen.outcome == OUTCOME_PLAYING && kitchen.tick < LONGEST_RECORDING) {
        recording_tick(&recording, &kitchen, bot_think(&bot, &kitchen), NULL);
    }
    recording_seal(&recording, &kitchen);
    bool kept = order.record == NULL || replay_file_save(&recording, order.record, problem);
    recording_free(&recording);
    if (!kept) {
        return EXIT_BAD_INPUT;
    }
    print_result(&kitchen);
    return EXIT_SUCCESS;
}

int lab_verify(int count, char *const *arguments, Problem *problem)
{
    const char *path = NULL;
    const Flag flags[] = {{.text = &path}};
    Recording recording;
    if (!flags_read(flags, COUNT_OF(flags), count, arguments, problem) ||
        (path == NULL && !problem_set(problem, "verify needs a replay file")) ||
        !replay_file_load(&recording, path, problem)) {
        return EXIT_BAD_INPUT;
    }
    Kitchen kitchen;
    bool same = recording_verify(&recording, &kitchen, problem) || problem_within(problem, path);
    recording_free(&recording);
    if (!same) {
        return EXIT_CHECK_FAILED;
    }
    print_result(&kitchen);
    return EXIT_SUCCESS;
}
