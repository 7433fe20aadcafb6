#include "rules/career.h"

#include <limits.h>
#include <stddef.h>

enum { CLOSE_SHAVE = 95 * LANE_PERCENT };

const char *const STAT_NAMES[STAT_COUNT + 1] = {
    "games",
    "seconds",
    "fed",
    "shot",
    "money",
    "chains",
    "close_shaves",
    "hooked",
    "peaceful_bosses",
    "hard_bosses",
    "truck_shifts",
    "dressed_games",
    "doubles",
    "bursts",
    "combined",
    "barbecues",
    "from_plate",
    "relished",
    "matches_won",
    "tongs",
    "cleavers",
    "freezers",
    "heat_lamps",
    "tilts",
    "boost_kinds",
    "biggest_chain",
    "deepest_cascade",
    "best_streak",
    "best_shot",
    "best_burst",
    "fullest_shelf",
    "best_wave",
    "longest_arcade",
    "nights",
    "stars",
    "puzzles",
    "pars",
    "daily_streak",
    "rivals",
    NULL,
};

void career_add(Career *career, Stat stat, int amount)
{
    career->of[stat] = capped_sum(career->of[stat], amount, INT_MAX);
}

void career_reach(Career *career, Stat stat, int value)
{
    career->of[stat] = max_int(career->of[stat], value);
}

static void note_boost(Career *career, int boost)
{
    int kinds = 0;
    career_add(career, (Stat)(STAT_TONGS + boost), 1);
    for (int i = 0; i < BOOST_COUNT; i++) {
        kinds += career->of[STAT_TONGS + i] > 0;
    }
    career_reach(career, STAT_BOOST_KINDS, kinds);
}

static bool is_close_shave(const Lane *lane, int id)
{
    int index = lane_find(lane, id);
    return index >= 0 && lane->zombies[index].wanted == 0 &&
           lane->zombies[index].place >= CLOSE_SHAVE;
}

static void note_feat(Career *career, const Kitchen *kitchen, const Event *event)
{
    switch (event->type) {
    case EVENT_CHAIN:
        career_reach(career, STAT_BIGGEST_CHAIN, event->by_swap ? cells_count(event->cells) : 0);
        career_reach(career, STAT_DEEPEST_CASCADE, event->level);
        break;
    case EVENT_THROWN:
        career_add(career, STAT_CLOSE_SHAVES, is_close_shave(&kitchen->lane, event->zombie));
        break;
    case EVENT_STREAK:
        career_reach(career, STAT_BEST_STREAK, event->level);
        break;
    case EVENT_KILLED:
        career_reach(career, STAT_BEST_SHOT, event->level);
        break;
    case EVENT_DOUBLE:
        career_add(career, STAT_DOUBLES, 1);
        break;
    case EVENT_COMBINED:
        career_add(career, STAT_COMBINED, 1);
        career_add(career, STAT_BARBECUES, event->level == SPICE_BARBECUE);
        break;
    case EVENT_BURST_FED:
        career_reach(career, STAT_BEST_BURST, event->level);
        break;
    case EVENT_WAVE_BEGAN:
        career_reach(career, STAT_FULLEST_SHELF,
                     cells_count(shelf_filled(&kitchen->shelf, kitchen->setup.gadgets)));
        break;
    default:
        break;
    }
}

static void note_work(Career *career, const Event *event)
{
    switch (event->type) {
    case EVENT_CHAIN:
        career_add(career, STAT_CHAINS, 1);
        break;
    case EVENT_PAID:
        career_add(career, STAT_FED, 1);
        career_add(career, STAT_MONEY, event->amount);
        break;
    case EVENT_KILLED:
        career_add(career, STAT_SHOT, 1);
        break;
    case EVENT_BURST:
        career_add(career, STAT_BURSTS, event->level != SPICE_NONE);
        break;
    case EVENT_UNPLATED:
        career_add(career, STAT_FROM_PLATE, 1);
        break;
    case EVENT_THROWN:
        career_add(career, STAT_RELISHED, event->amount > 1);
        break;
    case EVENT_HOOKED:
        career_add(career, STAT_HOOKED, 1);
        break;
    case EVENT_BOOST_USED:
        note_boost(career, event->level);
        break;
    default:
        break;
    }
}

void career_note_tick(Career *career, const Kitchen *kitchen, const EventList *events)
{
    for (int i = 0; i < events->count; i++) {
        note_work(career, &events->items[i]);
        if (!kitchen->setup.shift.plain) {
            note_feat(career, kitchen, &events->items[i]);
        }
    }
    career_add(career, STAT_SECONDS, kitchen->tick % TICKS_PER_SECOND == 0);
}
