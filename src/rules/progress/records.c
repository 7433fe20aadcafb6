#include "rules/records.h"

#include <string.h>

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

void records_enter_puzzle(Records *records, const char *id, int moves)
{
    int index = find_puzzle(records, id);
    if (index < records->puzzle_count) {
        records->puzzles[index].moves = min_int(records->puzzles[index].moves, moves);
    } else if (index < MAX_PUZZLE_RECORDS) {
        records->puzzles[records->puzzle_count++] = (PuzzleRecord){.moves = moves};
        memcpy(records->puzzles[index].id, id, (size_t)min_int((int)strlen(id), ID_SIZE - 1));
    }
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
    DayRecord *days = records->days;
    if (records_day(records, result.day) != NULL) {
        DayRecord *best = &days[days_before(records, result.day)];
        *best = result.points > best->points ? result : *best;
        return;
    }
    if (records->day_count == MAX_DAYS) {
        memmove(&days[0], &days[1], --records->day_count * sizeof *days);
    }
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
