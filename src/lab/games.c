/* The commands that play one whole game: by a bot, or from a replay. */
#include "base/numbers.h"
#include "bots/bot.h"
#include "commands.h"
#include "store/content.h"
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
    static const char *const outcomes[] = {
        [OUTCOME_PLAYING] = "unfinished", [OUTCOME_WON] = "won", [OUTCOME_BITTEN] = "lost"};
    const Tally *tally = &kitchen->tally;
    bool story = kitchen->setup.mode == MODE_STORY;
    printf("{\"outcome\": \"%s\", \"ticks\": %d, \"score\": %d, \"fed\": %d, \"shot\": %d, "
           "\"money\": %d, \"hash\": \"%016" PRIx64 "\", \"mode\": \"%s\", \"%s\": %d, "
           "\"seed\": \"%" PRIu64 "\"}\n",
           outcomes[kitchen->outcome], kitchen->tick, tally->score, tally->fed, tally->shot,
           tally->money, kitchen_hash(kitchen), MODE_NAMES[kitchen->setup.mode],
           story ? "night" : "wave", story ? kitchen->setup.night : kitchen->door.wave,
           kitchen->seed);
}

static bool read_order(Order *order, const Rulebook *rulebook, int count, char *const *arguments,
                       Problem *problem)
{
    *order = (Order){.night = 1, .difficulty = DIFFICULTY_NORMAL};
    bool has_mode = false;
    bool has_bot = false;
    bool has_seed = false;
    bool for_story = false;
    const Flag flags[] = {
        {"--mode", .number = &order->mode, .words = MODE_NAMES, .given = &has_mode},
        {"--bot", .number = &order->bot, .words = BOT_NAMES, .given = &has_bot},
        {"--seed", .seed = &order->seed, .given = &has_seed},
        {"--night", .number = &order->night, .low = 1, .high = rulebook->night_count,
         .given = &for_story},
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
    return !for_story || order->mode == MODE_STORY ||
           problem_set(problem, "--night and --difficulty go only with --mode story");
}

int lab_play(int count, char *const *arguments, Problem *problem)
{
    Rulebook rulebook;
    Order order;
    if (!lab_load_rulebook(&rulebook, problem) ||
        !read_order(&order, &rulebook, count, arguments, problem)) {
        return EXIT_BAD_INPUT;
    }
    Gear gear = gear_starting(&rulebook.tuning);
    Setup setup = order.mode == MODE_STORY
                      ? rulebook_night(&rulebook, order.night, (Difficulty)order.difficulty, &gear)
                      : rulebook_arcade(&rulebook, &gear);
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
