#include "fuzz.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "bots/bot.h"
#include "store/content.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEED_TICKS = 8 * TICKS_PER_SECOND,
    SEED_DRAFTS = 2,
    LONGEST_REPLAYED = 120 * TICKS_PER_SECOND,
    BOT_TICKS = 40 * TICKS_PER_SECOND,
};

void fuzz_require(bool holds, const Problem *problem)
{
    if (!holds) {
        fprintf(stderr, "broken promise: %s\n", problem->text);
        abort();
    }
}

void fuzz_write_file(const char *path, const char *bytes, size_t size)
{
    Problem problem = {"a scratch file can't be written"};
    os_remove(path); /* some file systems wait for the disk when a file is truncated */
    FILE *file = os_open(path, "wb", &problem);
    fuzz_require(file != NULL && fwrite(bytes, 1, size, file) == size && fclose(file) == 0,
                 &problem);
}

char *fuzz_read_file(const char *path, size_t *size)
{
    Problem problem = {"a seed can't be read"};
    FILE *file = os_open(path, "rb", &problem);
    fuzz_require(file != NULL && fseek(file, 0, SEEK_END) == 0, &problem);
    *size = (size_t)ftell(file);
    rewind(file);
    char *bytes = memory_new(*size + 1);
    fuzz_require(fread(bytes, 1, *size, file) == *size, &problem);
    fclose(file);
    return bytes;
}

void fuzz_sow_json(json_t *json, Sow *sow, void *context)
{
    char *text = json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(10));
    sow(text, strlen(text), context);
    free(text);
    json_decref(json);
}

const Rulebook *fuzz_rulebook(void)
{
    /* libFuzzer has no context to keep it in, and loading it would be most of each run. */
    static Rulebook rulebook;
    Problem problem;
    fuzz_require(rulebook.night_count > 0 ||
                     content_load_rulebook(&rulebook, TEST_ASSETS, &problem),
                 &problem);
    return &rulebook;
}

static Setup setup_for(Mode mode)
{
    const Rulebook *rulebook = fuzz_rulebook();
    Gear gear = gear_starting(&rulebook->tuning);
    for (int slot = 0; slot < GEAR_COUNT; slot++) {
        if (slot != GEAR_WEAPON) {
            gear_add(&gear, &rulebook->tuning, (GearSlot)slot);
        }
    }
    Puzzle puzzle = {.swaps = 3, .tilts = 1, .freezes = 1};
    for (int i = 0; i < CHAIN_MINIMUM * 2; i++) {
        board_put(&puzzle.board, CELL_COUNT - 1 - i, i / 2 % 2 == 0 ? KIND_ARM : KIND_EYE);
    }
    switch (mode) {
    case MODE_STORY:
        return rulebook_night(rulebook, rulebook->night_count, DIFFICULTY_HARD, &gear);
    case MODE_TRUCK:
        return rulebook_truck(rulebook);
    case MODE_DAILY:
        return rulebook_daily(rulebook, 1);
    case MODE_PUZZLE:
        return rulebook_puzzle(rulebook, &puzzle, (ContentRef){0});
    default:
        return rulebook_arcade(rulebook, &gear);
    }
}

/* A game with gadgets goes on until some are on the shelf and a spice has gone off. */
static bool shows_enough(const Kitchen *kitchen)
{
    bool planned = kitchen->door.wave > SEED_DRAFTS && kitchen->tally.bursts > 0;
    return kitchen->tick >= SEED_TICKS && (kitchen->setup.gadget_count == 0 || planned);
}

Recording fuzz_game(Mode mode)
{
    Setup setup = setup_for(mode);
    bool drafts = setup.gadget_count > 0;
    if (drafts) {
        setup.shift.customers = 1;
    }
    Bot bot = bot_start(drafts ? BOT_PLANNER : BOT_MASHER, 1);
    Recording recording;
    Kitchen kitchen;
    recording_start(&recording, &kitchen, &setup, 1);
    while (kitchen.outcome == OUTCOME_PLAYING && !shows_enough(&kitchen)) {
        recording_tick(&recording, &kitchen, bot_think(&bot, &kitchen), NULL);
    }
    fuzz_require(!drafts || (kitchen.shelf.count > 0 && kitchen.tally.bursts > 0),
                 &(Problem){"a seed shows no gadget or no spice"});
    recording_seal(&recording, &kitchen);
    return recording;
}

void fuzz_play(const Recording *recording)
{
    Kitchen kitchen;
    kitchen_start(&kitchen, &recording->setup, recording->seed);
    int replayed = min_int(recording->track.ticks, LONGEST_REPLAYED);
    /* In a puzzle any bot but this one searches for a solution, which can take seconds. */
    Bot bot = bot_start(recording->setup.mode == MODE_PUZZLE ? BOT_MASHER : BOT_EXPERT, 1);
    for (int tick = 0; tick < replayed + BOT_TICKS && kitchen.outcome == OUTCOME_PLAYING; tick++) {
        EventList events;
        events.count = 0;
        kitchen_tick(&kitchen,
                     tick < replayed ? track_command_at(&recording->track, tick)
                                     : bot_think(&bot, &kitchen),
                     &events);
    }
}
