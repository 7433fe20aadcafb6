#include "base/numbers.h"
#include "tick_steps.h"

void boosts_open_boxes(Kitchen *kitchen, Cells boxes, EventList *events)
{
    while (boxes != 0) {
        Boost boost = (Boost)random_below(&kitchen->worktop.random, BOOST_COUNT);
        bool fitted = gear_add(&kitchen->gear, &kitchen->setup.tuning, gear_boost_slot(boost));
        events_add(events, (Event){.type = EVENT_BOX_BURST,
                                   .cells = cells_one(cells_take(&boxes)),
                                   .amount = fitted,
                                   .level = (int)boost});
    }
}

/* Everything that the tongs pick counts as one chain. */
static void use_tongs(Kitchen *kitchen, Kind part, Cells cells, EventList *events)
{
    worktop_clear(&kitchen->worktop, cells);
    serving_cook(kitchen, (Cleared){.chain = {cells, part}, .depth = 1}, events);
}

/* Each tile that the cleaver chops is a portion for anyone who wants it. */
static void use_cleaver(Kitchen *kitchen, Cells cells, EventList *events)
{
    Board before = kitchen->worktop.board;
    worktop_clear(&kitchen->worktop, cells);
    weapon_collect(kitchen, cells & before.of[KIND_SHELL], events);
    boosts_open_boxes(kitchen, cells & before.of[KIND_BOX], events);
    while (cells != 0) {
        serving_offer(kitchen, board_at(&before, cells_take(&cells)), events);
    }
}

/* The whole diner tips, so the zombies slide too. */
static void use_tilt(Kitchen *kitchen, Gravity gravity, EventList *events)
{
    worktop_turn(&kitchen->worktop, gravity, events);
    int push = kitchen->setup.tuning.gear.tilt_push * LANE_PERCENT;
    for (int i = 0; i < kitchen->lane.count; i++) {
        Zombie *zombie = &kitchen->lane.zombies[i];
        zombie->push = zombie->wanted > 0 ? max_int(zombie->push, push) : zombie->push;
    }
}

/* The cells that a boost would act on. None means that it is badly aimed, and is kept. */
static Cells target_of(const Worktop *worktop, Boost boost, int aim)
{
    switch (boost) {
    case BOOST_TONGS:
        return aim >= 0 && aim < PART_COUNT ? worktop->board.of[aim] & worktop_resting(worktop) : 0;
    case BOOST_CLEAVER:
        return aim >= 0 && aim < BOARD_SIZE ? cells_row(aim) & worktop_resting(worktop) : 0;
    case BOOST_TILT:
        return aim >= 0 && aim < GRAVITY_COUNT ? ALL_CELLS : 0;
    default:
        return ALL_CELLS;
    }
}

void boosts_use(Kitchen *kitchen, int boost, int aim, EventList *events)
{
    if (boost < 0 || boost >= BOOST_COUNT) {
        return;
    }
    int *held = &kitchen->gear.of[gear_boost_slot((Boost)boost)];
    Cells cells = target_of(&kitchen->worktop, (Boost)boost, aim);
    if (*held == 0 || cells == 0) {
        return;
    }
    --*held;
    events_add(events, (Event){.type = EVENT_BOOST_USED, .cells = cells, .level = boost});
    switch ((Boost)boost) {
    case BOOST_TONGS:
        use_tongs(kitchen, (Kind)aim, cells, events);
        break;
    case BOOST_CLEAVER:
        use_cleaver(kitchen, cells, events);
        break;
    case BOOST_FREEZER:
        kitchen->lane.frozen += kitchen->setup.tuning.gear.freezer;
        break;
    case BOOST_HEAT_LAMP:
        kitchen->chef.heat_lamp += kitchen->setup.tuning.gear.heat_lamp;
        break;
    case BOOST_TILT:
        use_tilt(kitchen, (Gravity)aim, events);
        break;
    }
}
