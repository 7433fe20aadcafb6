/* `zombie-chef-lab bench`: times the searches and the rules, on inputs made from a seed. */
#include "base/memory.h"
#include "base/numbers.h"
#include "bots/bot.h"
#include "bots/moves.h"
#include "commands.h"
#include "rules/recording.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    BOARDS = 16384, /* too many for a branch predictor to learn */
    GAME_TICKS = 15 * 60 * TICKS_PER_SECOND,
    GAMES_TRIED = 20,
    ROUNDS = 5,
    ROUNDS_PER_SECOND = 20,
};

typedef struct Inputs {
    Board filled[BOARDS]; /* at random, so that most have chains */
    Board dealt[BOARDS];  /* with none, as a player finds them */
    Recording game;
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

static uint64_t check_replay(const Inputs *inputs)
{
    Kitchen kitchen;
    return recording_verify(&inputs->game, &kitchen, &(Problem){""});
}

/* As the replay viewer seeks: by playing from the start. */
static uint64_t seek_to_end(const Inputs *inputs)
{
    const Recording *game = &inputs->game;
    Kitchen kitchen;
    kitchen_start(&kitchen, &game->setup, game->seed);
    for (int tick = 0; tick < game->track.ticks; tick++) {
        kitchen_tick(&kitchen, track_command_at(&game->track, tick), NULL);
    }
    return kitchen_hash(&kitchen);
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

/* Arcade with waves that grow longer but no harder, so that the expert bot lasts. */
static bool record_game(Recording *game, const Rulebook *rulebook, Random *random, Problem *problem)
{
    Gear gear = gear_starting(&rulebook->tuning);
    Setup setup = rulebook_arcade(rulebook, &gear);
    setup.waves.pace = 0;
    setup.waves.extra_dish = 0;
    setup.waves.gap = 100;
    for (int tried = 0; tried < GAMES_TRIED; tried++) {
        Bot bot = bot_start(BOT_EXPERT, random_next(random));
        Kitchen kitchen;
        recording_start(game, &kitchen, &setup, random_next(random));
        while (kitchen.outcome == OUTCOME_PLAYING && kitchen.tick < GAME_TICKS) {
            recording_tick(game, &kitchen, bot_think(&bot, &kitchen), NULL);
        }
        if (kitchen.tick == GAME_TICKS) {
            recording_seal(game, &kitchen);
            return recording_verify(game, &kitchen, problem);
        }
        recording_free(game);
    }
    return problem_set(problem, "the bot lasted 15 minutes in none of %d games", GAMES_TRIED);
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
    return record_game(&inputs->game, rulebook, &random, problem);
}

static void report(const Inputs *inputs, bool as_json)
{
    double seek = seconds_for(seek_to_end, inputs);
    const struct {
        const char *key, *name;
        double value;
        const char *unit;
    } figures[] = {
        {"chain_search_ns", "chain search", seconds_for(search_chains, inputs) / BOARDS * 1e9,
         "ns for a full board (target: under 300)"},
        {"move_search_ns", "move search", seconds_for(search_moves, inputs) / BOARDS * 1e9,
         "ns for all seven parts of a board"},
        {"ticks_per_second", "rules", GAME_TICKS / seek, "ticks a second"},
        {"replay_check_ms", "replay check", seconds_for(check_replay, inputs) * 1e3,
         "ms for a 15-minute game"},
        {"seek_ms", "seek", seek * 1e3, "ms to the end of it (target: under 100)"},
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
    Rulebook rulebook;
    uint64_t seed = 1;
    bool as_json = false;
    const Flag flags[] = {{"--seed", .seed = &seed}, {"--json", .on = &as_json}};
    if (!flags_read(flags, COUNT_OF(flags), count, arguments, problem) ||
        !lab_load_rulebook(&rulebook, problem)) {
        return EXIT_BAD_INPUT;
    }
    Inputs *inputs = memory_new(sizeof *inputs);
    bool made = make_inputs(inputs, &rulebook, seed, problem);
    if (made) {
        report(inputs, as_json);
    }
    recording_free(&inputs->game);
    free(inputs);
    return made ? EXIT_SUCCESS : EXIT_CHECK_FAILED;
}
