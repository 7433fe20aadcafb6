/* Cooks in a Cook-off: skill tells, a handicap helps, and a temper shows in what is cooked.
 * `zombie-chef-lab balance --only matches` measures how much. */
#include "support/testing.h"

#include "base/memory.h"
#include "play/bout.h"
#include "store/content.h"

#include <stdlib.h>

enum { MATCHES = 6 };

typedef struct Record {
    int wins, big_dishes, doubles, combined;
} Record;

static void note_tick(void *self, int seat, const EventList *events)
{
    Record *record = self;
    for (int i = 0; seat == 0 && i < events->count; i++) {
        const Event *event = &events->items[i];
        record->big_dishes += event->type == EVENT_SERVED && event->level >= HEARTY_SIZE;
        record->doubles += event->type == EVENT_DOUBLE;
        record->combined += event->type == EVENT_COMBINED;
    }
}

static Record against_regular(BotKind kind, Temper temper, int handicap)
{
    Problem problem;
    Rulebook *rulebook = memory_new(sizeof *rulebook);
    assert_true(content_load_rulebook(rulebook, TEST_ASSETS, &problem));
    MatchSetup setup = {.kitchen = rulebook_cookoff(rulebook),
                        .entrants = {{.handicap = handicap, .boss = NO_TYPE}, {.boss = NO_TYPE}},
                        .seat_count = 2};
    free(rulebook);
    Record record = {0};
    for (; setup.seed < MATCHES; setup.seed++) {
        Bout *bout = bout_new(&setup);
        Bot first = bout_bot(&setup, 0, kind);
        first.temper = temper;
        bout_seat_bot(bout, 0, first);
        bout_seat_bot(bout, 1, bout_bot(&setup, 1, BOT_REGULAR));
        while (!bout_is_over(bout)) {
            bout_step(bout, &(Spectator){.self = &record, .ticked = note_tick});
        }
        record.wins += match_winner(&bout->match) == 0;
        bout_free(bout);
    }
    return record;
}

TEST(skill_and_a_handicap_both_win_matches)
{
    assert_int_equal(against_regular(BOT_EXPERT, (Temper){0}, 0).wins, MATCHES);
    assert_int_equal(against_regular(BOT_MASHER, (Temper){0}, MAX_HANDICAP).wins, 0);
    assert_int_equal(against_regular(BOT_REGULAR, (Temper){0}, MAX_HANDICAP).wins, MATCHES);
}

TEST(a_temper_shows_in_what_is_cooked)
{
    Record greedy = against_regular(BOT_PLANNER, (Temper){.big_dishes = 900, .doubles = -100}, 0);
    Record flashy = against_regular(BOT_PLANNER, (Temper){.big_dishes = -100, .doubles = 900}, 0);
    Record heavy = against_regular(BOT_PLANNER, (Temper){.thrift = 150, .combining = 300}, 0);
    assert_true(greedy.big_dishes > flashy.big_dishes);
    assert_true(flashy.doubles > greedy.doubles);
    assert_true(heavy.combined > 2 * flashy.combined);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(skill_and_a_handicap_both_win_matches),
        cmocka_unit_test(a_temper_shows_in_what_is_cooked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
