/* The commands that play one whole game: by a bot, or from a replay. */
#include "base/memory.h"
#include "base/numbers.h"
#include "commands.h"
#include "play/mode_play.h"
#include "play/replay.h"
#include "store/replay_file.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct PlayOptions {
    GameRequest request;
    const char *record; /* the file to write the replay to, or NULL */
} PlayOptions;

Content *lab_load_content(Problem *problem)
{
    char assets[PATH_SIZE];
    Content *content = memory_new(sizeof *content);
    if (!content_find_assets(assets, problem) || !content_load(content, assets, problem)) {
        free(content);
        return NULL;
    }
    return content;
}

static const char *outcome_word(Outcome outcome)
{
    if (outcome == OUTCOME_PLAYING) {
        return "unfinished";
    }
    return outcome == OUTCOME_WON ? "won" : "lost";
}

/* "night" is what --night would ask for, so it serves for a puzzle too. */
static void print_result(const Kitchen *kitchen)
{
    const Tally *tally = &kitchen->tally;
    const Levels *levels = mode_play(kitchen->setup.mode)->levels;
    int level = levels != NULL ? levels->named_in(&kitchen->setup)->number : 0;
    printf("{\"outcome\": \"%s\", \"ticks\": %d, \"score\": %d, \"fed\": %d, \"shot\": %d, "
           "\"money\": %d, \"hash\": \"%016" PRIx64 "\", \"mode\": \"%s\", \"%s\": %d, "
           "\"seed\": \"%" PRIu64 "\"}\n",
           outcome_word(kitchen->outcome), kitchen->tick, tally->score, tally->fed, tally->shot,
           tally->money, kitchen_hash(kitchen), SOLO_MODE_NAMES[kitchen->setup.mode],
           level > 0 ? "night" : "wave", level > 0 ? level : kitchen->door.wave, kitchen->seed);
}

static bool read_options(PlayOptions *options, int count, char *const *arguments, Problem *problem)
{
    *options = (PlayOptions){.request.practice = true};
    GameRequest *request = &options->request;
    int mode = 0;
    int bot = 0;
    int difficulty = DIFFICULTY_NORMAL;
    bool has_mode = false;
    bool has_difficulty = false;
    const Flag flags[] = {
        {"--mode", .number = &mode, .words = SOLO_MODE_NAMES, .given = &has_mode},
        {"--bot", .number = &bot, .words = BOT_NAMES, .given = &request->by_bot},
        {"--seed", .seed = &request->seed, .given = &request->seeded},
        {"--night", .number = &request->level, .low = 1, .high = MAX_PUZZLES},
        {"--difficulty", .number = &difficulty, .words = DIFFICULTY_NAMES,
         .given = &has_difficulty},
        {"--turns", .on = &request->by_turns},
        {"--record", .text = &options->record},
    };
    if (!flags_read(flags, COUNT_OF(flags), count, arguments, problem)) {
        return false;
    }
    if (!has_mode || !request->by_bot || !request->seeded) {
        return problem_set(problem, "play needs%s%s%s", has_mode ? "" : " --mode",
                           request->by_bot ? "" : " --bot", request->seeded ? "" : " --seed");
    }
    request->mode = (Mode)mode;
    request->bot = (BotKind)bot;
    request->difficulty = (Difficulty)difficulty;
    return !has_difficulty || mode_play(request->mode)->has_difficulty ||
           problem_set(problem, "--difficulty doesn't go with --mode %s", SOLO_MODE_NAMES[mode]);
}

static bool play(const PlayOptions *options, const Content *content, Problem *problem)
{
    Game *game = game_new(options->request, (Occasion){0}, content, NULL);
    while (!game_is_over(game)) {
        game_tick(game, NO_COMMAND, NULL);
    }
    GameResult result = game_finish(game);
    bool kept =
        options->record == NULL || replay_file_save(&game->recording, options->record, problem);
    game_free(game);
    if (kept) {
        print_result(&result.kitchen);
    }
    return kept;
}

int lab_play(int count, char *const *arguments, Problem *problem)
{
    PlayOptions options;
    Content *content =
        read_options(&options, count, arguments, problem) ? lab_load_content(problem) : NULL;
    bool played = content != NULL && request_check(&options.request, content, problem) &&
                  play(&options, content, problem);
    free(content);
    return played ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

static void print_ending(Replay *replay, const char *path)
{
    const Bout *bout = replay->bout;
    if ((bout != NULL ? bout->recording.rules : replay->game.rules) != RULES_VERSION) {
        fprintf(stderr,
                "zombie-chef-lab: %s: played to its end, but its checks weren't compared, "
                "since an earlier version made them\n",
                path);
    }
    replay_seek(replay, replay->ticks);
    if (bout != NULL) {
        lab_print_match(bout);
    } else {
        print_result(&replay->kitchen);
    }
}

int lab_verify(int count, char *const *arguments, Problem *problem)
{
    const char *path = NULL;
    const Flag flags[] = {{.text = &path}};
    if (!flags_read(flags, COUNT_OF(flags), count, arguments, problem) ||
        (path == NULL && !problem_set(problem, "verify needs a replay file"))) {
        return EXIT_BAD_INPUT;
    }
    Replay *replay = replay_open(path, problem);
    if (replay == NULL) {
        return EXIT_BAD_INPUT;
    }
    bool differs = replay->differs;
    if (differs) {
        *problem = replay->difference;
    } else {
        print_ending(replay, path);
    }
    replay_free(replay);
    return differs ? EXIT_CHECK_FAILED : EXIT_SUCCESS;
}
