/* High scores, nights' bests, puzzles and days. Each is entered as the game enters it, which puts
 * the lists in order and keeps the better of two for the same thing. */
#include "profile_schema.h"
#include "replay/setup_schema.h"

#include <limits.h>
#include <string.h>

static bool copy_item(void *item, const void *items, size_t size, int index, int count)
{
    if (index < count) {
        memcpy(item, (const char *)items + size * index, size);
    }
    return index < count;
}

static const Field SCORE_FIELDS[] = {
    {MEMBER(Score, name), AS_TEXT(NAME_LENGTH)},
    {MEMBER(Score, needs_name), AS_BOOL},
    {MEMBER(Score, date), AS_TEXT(DATE_SIZE - 1)},
    {MEMBER(Score, points), AS_INT(0, INT_MAX), REQUIRED},
    {MEMBER(Score, ticks), AS_INT(0, INT_MAX)},
    {MEMBER(Score, fed), AS_INT(0, INT_MAX)},
    {MEMBER(Score, shot), AS_INT(0, INT_MAX)},
    {MEMBER(Score, money), AS_INT(0, INT_MAX)},
    {MEMBER(Score, night), AS_OBJECT(CONTENT_REF_FIELDS), UNLESS_ZERO},
    {MEMBER(Score, wave), AS_INT(0, INT_MAX)},
    {MEMBER_AS("speed", Score, pace.speed), AS_INT(0, 100), .initial = 100},
    {MEMBER_AS("by_turns", Score, pace.by_turns), AS_BOOL, UNLESS_ZERO},
    {MEMBER(Score, hash), AS_HASH},
    {MEMBER_AS("gadgets", Score, build.ids), AS_LIST(BuildIds, ids, count, 0, MAX_SHELVED),
     EACH(AS_ID), UNLESS_ZERO},
    {MEMBER(Score, nights), AS_INT(0, MAX_NIGHTS), UNLESS_ZERO},
    {MEMBER(Score, unscored), AS_INT(0, MAX_NIGHTS), UNLESS_ZERO},
    {MEMBER(Score, difficulty), AS_WORD(DIFFICULTY_NAMES), UNLESS_ZERO},
    {MEMBER(Score, ongoing), AS_BOOL, UNLESS_ZERO},
    {0},
};

static bool enter_score(void *owner, const void *score, const void *context, Problem *problem)
{
    (void)context;
    ScoreTable *table = owner;
    int end = table->count;
    return score_table_enter(table, score) == end ||
           problem_set(problem, "a table has up to %d scores above 0, best first", SCORES_KEPT);
}

static bool get_score(const void *owner, int index, void *score, const void *context)
{
    (void)context;
    const ScoreTable *table = owner;
    return copy_item(score, table->scores, sizeof(Score), index, table->count);
}

const Field SCORE = {.size = sizeof(Score), AS_OBJECT(SCORE_FIELDS)};
const Collection SCORES = {enter_score, get_score, {"hash", "points"}};

static bool enter_best(void *bests, const void *item, const void *context, Problem *problem)
{
    (void)context;
    const Score *score = item;
    bool is_new = night_bests_find(bests, score->night.id) == NULL;
    return (night_bests_enter(bests, score) && is_new) ||
           problem_set(problem, "up to %d nights have one best each, above 0", BESTS_KEPT);
}

static bool get_best(const void *owner, int index, void *score, const void *context)
{
    (void)context;
    const NightBests *bests = owner;
    return copy_item(score, bests->scores, sizeof(Score), index, bests->count);
}

const Collection NIGHT_BESTS = {enter_best, get_best, {"hash", "points"}};

/* With odd moves a puzzle stays solved, but not in par. */
static const Field PUZZLE_RECORD_FIELDS[] = {
    {MEMBER(PuzzleRecord, id), AS_ID, REQUIRED},
    {MEMBER(PuzzleRecord, moves), AS_INT(1, MAX_PUZZLE_MOVES), UNCLAMPED,
     .initial = MAX_PUZZLE_MOVES},
    {MEMBER(PuzzleRecord, hinted), AS_BOOL, UNLESS_ZERO},
    {0},
};

static bool enter_puzzle(void *records, const void *item, const void *context, Problem *problem)
{
    (void)context;
    const PuzzleRecord *puzzle = item;
    bool is_new = records_puzzle_moves(records, puzzle->id) == 0;
    (puzzle->hinted ? records_enter_hinted_puzzle : records_enter_puzzle)(records, puzzle->id,
                                                                          puzzle->moves);
    return is_new || problem_set(problem, "\"%s\" is there twice", puzzle->id);
}

static bool get_puzzle(const void *owner, int index, void *puzzle, const void *context)
{
    (void)context;
    const Records *records = owner;
    return copy_item(puzzle, records->puzzles, sizeof(PuzzleRecord), index, records->puzzle_count);
}

const Field PUZZLE_RECORD = {.size = sizeof(PuzzleRecord), AS_OBJECT(PUZZLE_RECORD_FIELDS)};
const Collection PUZZLE_RECORDS = {enter_puzzle, get_puzzle, {"id"}};

static const Field DAY_FIELDS[] = {
    {MEMBER(DayRecord, day), AS_INT(0, LAST_DAY), UNCLAMPED, REQUIRED},
    {MEMBER(DayRecord, points), AS_INT(0, INT_MAX)},
    {MEMBER(DayRecord, ticks), AS_INT(0, INT_MAX)},
    {MEMBER(DayRecord, fed), AS_INT(0, INT_MAX)},
    {MEMBER(DayRecord, slowed), AS_INT(0, 100)},
    {MEMBER(DayRecord, by_turns), AS_BOOL, UNLESS_ZERO},
    {0},
};

static bool enter_day(void *owner, const void *item, const void *context, Problem *problem)
{
    (void)context;
    Records *records = owner;
    const DayRecord *day = item;
    bool is_latest =
        records->day_count == 0 || day->day > records->days[records->day_count - 1].day;
    records_enter_day(records, *day);
    return is_latest || problem_set(problem, "days must be in order, each once");
}

static bool get_day(const void *owner, int index, void *day, const void *context)
{
    (void)context;
    const Records *records = owner;
    return copy_item(day, records->days, sizeof(DayRecord), index, records->day_count);
}

const Field DAY_RECORD = {.size = sizeof(DayRecord), AS_OBJECT(DAY_FIELDS)};
const Collection DAY_RECORDS = {enter_day, get_day, {"day"}};
