#include "rules/records.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void records_free(Records *records)
{
    free(records->puzzles);
    free(records->days);
    *records = (Records){0};
}

Records records_copy(const Records *records)
{
    return (Records){
        .puzzles = memory_copy(records->puzzles, records->puzzle_count * sizeof(PuzzleRecord)),
        .puzzle_count = records->puzzle_count,
        .puzzle_room = records->puzzle_count,
        .days = memory_copy(records->days, records->day_count * sizeof(DayRecord)),
        .day_count = records->day_count,
        .day_room = records->day_count,
    };
}

static int find_puzzle(const Records *records, const char *id)
{
    int index = 0;
    while (index < records->puzzle_count && strcmp(records->puzzles[index].id, id) != 0) {
        index++;
    }
    return index;
}

int records_puzzle_moves(const Records *records, const char *id)
{
    int index = find_puzzle(records, id);
    return index < records->puzzle_count ? records->puzzles[index].moves : 0;
}

bool records_puzzle_is_hinted(const Records *records, const char *id)
{
    int index = find_puzzle(records, id);
    return index < records->puzzle_count && records->puzzles[index].hinted;
}

bool records_puzzle_has_star(const Records *records, const char *id, int par)
{
    int moves = records_puzzle_moves(records, id);
    return moves > 0 && moves <= par && !records_puzzle_is_hinted(records, id);
}

static void enter_puzzle(Records *records, const char *id, int moves, bool hinted)
{
    PuzzleRecord entered = {.moves = moves, .hinted = hinted};
    memcpy(entered.id, id, (size_t)min_int((int)strlen(id), ID_SIZE - 1));
    int index = find_puzzle(records, id);
    if (index == records->puzzle_count) {
        records->puzzles = memory_make_room(records->puzzles, sizeof *records->puzzles,
                                            records->puzzle_count, &records->puzzle_room);
        records->puzzles[records->puzzle_count++] = entered;
        return;
    }
    PuzzleRecord *best = &records->puzzles[index];
    if (hinted == best->hinted ? moves < best->moves : best->hinted) {
        *best = entered;
    }
}

void records_enter_puzzle(Records *records, const char *id, int moves)
{
    enter_puzzle(records, id, moves, false);
}

void records_enter_hinted_puzzle(Records *records, const char *id, int moves)
{
    enter_puzzle(records, id, moves, true);
}

/* How many of the days kept are before this one. */
static int days_before(const Records *records, int day)
{
    int count = records->day_count;
    while (count > 0 && records->days[count - 1].day >= day) {
        count--;
    }
    return count;
}

const DayRecord *records_day(const Records *records, int day)
{
    int index = days_before(records, day);
    return index < records->day_count && records->days[index].day == day ? &records->days[index]
                                                                         : NULL;
}

void records_enter_day(Records *records, DayRecord result)
{
    if (records_day(records, result.day) != NULL) {
        DayRecord *best = &records->days[days_before(records, result.day)];
        *best = result.points > best->points ? result : *best;
        return;
    }
    DayRecord *days =
        memory_make_room(records->days, sizeof *days, records->day_count, &records->day_room);
    records->days = days;
    int index = days_before(records, result.day);
    memmove(&days[index + 1], &days[index], (records->day_count++ - index) * sizeof *days);
    days[index] = result;
}

int records_streak(const Records *records, int today)
{
    int last = records_day(records, today) != NULL ? today : today - 1;
    int index = days_before(records, last + 1) - 1;
    int streak = 0;
    while (index - streak >= 0 && records->days[index - streak].day == last - streak) {
        streak++;
    }
    return streak;
}
