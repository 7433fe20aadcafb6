/* `zombie-chef-lab bench`: times the searches and the rules, on inputs made from a seed. */
#include "base/memory.h"
#include "base/numbers.h"
#include "bots/bot.h"
#include "bots/moves.h"
#include "commands.h"
#include "play/replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    BOARDS = 16384, /* too many for a branch predictor to learn */
    GAMES_TRIED = 20,
    ROUNDS = 5,
    ROUNDS_PER_SECOND = 20,
};

typedef struct Inputs {
    Board filled[BOARDS]; /* at random, so that most have chains */
    Board dealt[BOARDS];  /* with none, as a player finds them */
    Replay *replay;       /* of the longest game that there can be */
} Inputs;

/* Returns something of its result, so that the work can't be optimised away. */
typedef uint64_t Work(const Inputs *inputs);

static uint64_t search_chains(const Inputs *inputs)
{
    uint64_t found = 0;
    for (int i = 0; i < BOARDS; i++) {
        ChainList chains;
        found += chains_find(&inputs->filled[i], &chains);
    }
    return found;
}

static uint64_t search_moves(const Inputs *inputs)
{
    uint64_t found = 0;
    for (int i = 0; i < BOARDS; i++) {
        for (int part = 0; part < PART_COUNT; part++) {
            MoveList moves;
            moves_list(&inputs->dealt[i], (Goal){.part = (Kind)part, .size = CHAIN_MINIMUM},
                       &moves);
            found += moves.count;
        }
    }
    return found;
}

static uint64_t play_game(const Inputs *inputs)
{
    const Recording *game = &inputs->replay->game;
    Kitchen kitchen;
    kitchen_start(&kitchen, &game->setup, game->seed);
    for (int next = 0; kitchen.tick < game->track.ticks;) {
        kitchen_tick(&kitchen, track_take_command(&game->track, kitchen.tick, &next), NULL);
    }
    return kitchen_hash(&kitchen);
}

static uint64_t open_replay(const Inputs *inputs)
{
    Replay *replay = replay_of_game(&inputs->replay->game);
    int ticks = replay->ticks;
    replay_free(replay);
    return ticks;
}

/* The longest seeks that there are: to the tick before each snapshot, from the end backwards. */
static uint64_t seek_back(const Inputs *inputs)
{
    Replay *replay = inputs->replay;
    for (int next = replay->snapshots.count; next > 0; next--) {
        replay_seek(replay, next * replay->snapshots.gap - 1);
    }
    return kitchen_hash(&replay->kitchen);
}

/* Processor time for one run, in the middle one of several rounds. */
static double seconds_for(Work *work, const Inputs *inputs)
{
    double sorted[ROUNDS];
    volatile uint64_t kept = 0;
    for (int round = 0; round < ROUNDS; round++) {
        int runs = 0;
        clock_t start = clock();
        clock_t spent = 0;
        for (; spent < CLOCKS_PER_SEC / ROUNDS_PER_SECOND; spent = clock() - start) {
            kept += work(inputs);
            runs++;
        }
        double seconds = (double)spent / CLOCKS_PER_SEC / runs;
        int place = round;
        for (; place > 0 && sorted[place - 1] > seconds; place--) {
            sorted[place] = sorted[place - 1];
        }
        sorted[place] = seconds;
    }
    (void)kept;
    return sorted[ROUNDS / 2];
}

/* Arcade with waves that grow no harder, so that the expert bot lasts. */
static Replay *record_game(const Rulebook *rulebook, Random *random, Problem *problem)
{
    Gear gear = gear_starting(&rulebook->tuning);
    Setup setup = rulebook_arcade(rulebook, &gear);
    setup.waves.pace = setup.waves.extra_dish = setup.waves.customers = 0;
    setup.waves.overtime = setup.waves.boss_every = 0;
    setup.waves.gap = 100;
    Replay *replay = NULL;
    for (int tried = 0; tried < GAMES_TRIED && replay == NULL; tried++) {
        Bot bot = bot_start(BOT_EXPERT, random_next(random));
        Recording game;
        Kitchen kitchen;
        recording_start(&game, &kitchen, &setup, random_next(random));
        while (kitchen.outcome == OUTCOME_PLAYING && kitchen.tick < LONGEST_RECORDING) {
            recording_tick(&game, &kitchen, bot_think(&bot, &kitchen), NULL);
        }
        recording_seal(&game, &kitchen);
        replay = kitchen.tick == LONGEST_RECORDING ? replay_of_game(&game) : NULL;
        recording_free(&game);
    }
    if (replay == NULL) {
        problem_set(problem, "the bot lasted four hours in none of %d games", GAMES_TRIED);
    }
    return replay;
}

static bool make_inputs(Inputs *inputs, const Rulebook *rulebook, uint64_t seed, Problem *problem)
{
    const Pantry *pantry = &rulebook->first_wave.pantry;
    Random random = random_seeded(seed, 0);
    for (int i = 0; i < BOARDS; i++) {
        pantry_deal(pantry, &inputs->dealt[i], &random);
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            board_put(&inputs->filled[i], cell, pantry_draw(pantry, &random));
        }
    }
    inputs->replay = record_game(rulebook, &random, problem);
    return inputs->replay != NULL && replay_is_watchable(inputs->replay, problem);
}

static void report(const Inputs *inputs, bool as_json)
{
    const struct {
        const char *key, *name;
        double value;
        const char *unit;
    } figures[] = {
        {"chain_search_ns", "chain search", seconds_for(search_chains, inputs) / BOARDS * 1e9,
         "ns for a full board (target: under 300)"},
        {"move_search_ns", "move search", seconds_for(search_moves, inputs) / BOARDS * 1e9,
         "ns for all seven parts of a board"},
        {"tick_ns", "rules", seconds_for(play_game, inputs) / LONGEST_RECORDING * 1e9,
         "ns for a tick"},
        {"replay_open_ms", "replay", seconds_for(open_replay, inputs) * 1e3,
         "ms to check a four-hour game and take its snapshots"},
        {"seek_us", "seek", seconds_for(seek_back, inputs) / inputs->replay->snapshots.count * 1e6,
         "us for one of the longest in it (target: under 2000)"},
    };
    for (int i = 0; i < COUNT_OF(figures); i++) {
        if (as_json) {
            printf("%s\"%s\": %.1f%s", i == 0 ? "{" : "", figures[i].key, figures[i].value,
                   i + 1 < COUNT_OF(figures) ? ", " : "}\n");
        } else {
            printf("%-12s %12.1f %s\n", figures[i].name, figures[i].value, figures[i].unit);
        }
    }
}

int lab_bench(int count, char *const *arguments, Problem *problem)
{
    uint64_t seed = 1;
    bool as_json = false;
    const Flag flags[] = {{"--seed", .seed = &seed}, {"--json", .on = &as_json}};
    Content *content = flags_read(flags, COUNT_OF(flags), count, arguments, problem)
                           ? lab_load_content(problem)
                           : NULL;
    if (content == NULL) {
        return EXIT_BAD_INPUT;
    }
    Inputs *inputs = memory_new(sizeof *inputs);
    bool made = make_inputs(inputs, &content->rulebook, seed, problem);
    if (made) {
        report(inputs, as_json);
    }
    replay_free(inputs->replay);
    free(content);
    free(inputs);
    return made ? EXIT_SUCCESS : EXIT_CHECK_FAILED;
}
