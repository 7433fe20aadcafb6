#include "play/bot_list.h"

#include "base/words.h"

#include <stdio.h>
#include <string.h>

/* NAME, or NAME+LEVEL for a handicap. */
static bool read_bot(const char *text, int length, BotList *bots, Problem *problem)
{
    Entrant *entrant = &bots->entrants[bots->count];
    char word[NAME_SIZE];
    snprintf(word, sizeof word, "%.*s", length, text);
    char *plus = strchr(word, '+');
    int kind = 0;
    if (plus != NULL) {
        *plus = '\0';
        if (!word_to_int(plus + 1, 0, MAX_HANDICAP, &entrant->handicap)) {
            return problem_set(problem, "a handicap is from 0 to %d", MAX_HANDICAP);
        }
    }
    if (!word_choose(word, BOT_NAMES, &kind, problem)) {
        return false;
    }
    entrant->boss = NO_TYPE;
    snprintf(entrant->name, sizeof entrant->name, "%s", BOT_NAMES[kind]);
    bots->kinds[bots->count++] = (BotKind)kind;
    return true;
}

bool bot_list_read(const char *list, int fewest, int most, BotList *bots, Problem *problem)
{
    bool more = true;
    while (more && bots->count < most) {
        int length = (int)strcspn(list, ",");
        if (!read_bot(list, length, bots, problem)) {
            return false;
        }
        more = list[length] != '\0';
        list += length + more;
    }
    return (!more && bots->count >= fewest) ||
           problem_set(problem, "takes %d to %d names, with commas between", fewest, most);
}

Bout *bot_list_bout(const BotList *bots, const Rulebook *rulebook, uint64_t seed)
{
    MatchSetup setup = {
        .kitchen = rulebook_cookoff(rulebook), .seat_count = bots->count, .seed = seed};
    memcpy(setup.entrants, bots->entrants, sizeof setup.entrants);
    Bout *bout = bout_new(&setup);
    for (int seat = 0; seat < bots->count; seat++) {
        bout_seat_bot(bout, seat, bout_bot(&setup, seat, bots->kinds[seat]));
    }
    return bout;
}
