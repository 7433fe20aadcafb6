/* Choosing when to shoot and when to spend a boost. Shot zombies pay nothing, so a cook waits
 * until a bite is close, and then reaches first for what still earns money. */
#include "choices.h"

#include <stddef.h>

enum {
    BOSS_RANGE = 70 * LANE_PERCENT,    /* a boss is shot from here, while there is room to push */
    SHOOTER_RANGE = 60 * LANE_PERCENT, /* the shooter waits until here for a crowd to gather */
    LAMP_RANGE = 50 * LANE_PERCENT,    /* past here the tips are too small to be worth doubling */
    SPARE_RANGE = 35 * LANE_PERCENT,
    CROWD = 3,
};

#define FIRE ((Command){COMMAND_FIRE, 0, 0})

static bool holds(const Sight *sight, Boost boost)
{
    return sight->gear.of[gear_boost_slot(boost)] > 0;
}

static Command use(Boost boost, int aim)
{
    return (Command){COMMAND_BOOST, (int)boost, aim};
}

/* The row with the customer's dish in it that feeds the most, or -1. */
static int row_to_chop(const Sight *sight, const Customer *customer)
{
    int best = -1;
    int most = 0;
    for (int row = 0; row < BOARD_SIZE; row++) {
        int fed = 0;
        for (int part = 0; part < PART_COUNT; part++) {
            fed += (sight->board.of[part] & cells_row(row)) != 0 &&
                   sight_demand(sight, (Kind)part) > 0;
        }
        if (fed > most && (sight->board.of[customer->bubble[0]] & cells_row(row)) != 0) {
            most = fed;
            best = row;
        }
    }
    return best;
}

static const Customer *find_threat(const Sight *sight, const Skill *skill)
{
    for (int i = 0; i < sight->count && !sight->lane_stopped; i++) {
        const Customer *customer = &sight->queue[i];
        bool held_back = sight->barricade && customer->place <= BARRICADE_PLACE;
        if (!customer->sliding && !held_back && customer_ticks_left(customer) < skill->nerve) {
            return customer;
        }
    }
    return NULL;
}

static Command fend_off(const Sight *sight, const Customer *threat)
{
    int row = holds(sight, BOOST_CLEAVER) && threat->chain <= CHAIN_MINIMUM
                  ? row_to_chop(sight, threat)
                  : -1;
    if (row >= 0) {
        return use(BOOST_CLEAVER, row);
    }
    if (holds(sight, BOOST_TONGS) &&
        cells_count(sight->board.of[threat->bubble[0]]) >= threat->chain) {
        return use(BOOST_TONGS, (int)threat->bubble[0]);
    }
    if (sight->weapon_ready && (sight->hook || !threat->ducks)) {
        return FIRE;
    }
    if (holds(sight, BOOST_FREEZER)) {
        return use(BOOST_FREEZER, 0);
    }
    if (holds(sight, BOOST_TILT)) {
        return use(BOOST_TILT, (int)sight->gravity);
    }
    return sight->weapon_ready ? FIRE : NO_COMMAND;
}

static bool can_shoot_from(const Sight *sight, int place)
{
    return sight->weapon_ready && sight->count > 0 && sight->queue[0].place > place &&
           !sight->queue[0].sliding;
}

/* With a gadget that pays for it, he keeps only his last shell for a threat. */
static bool is_worth_a_spare_shell(const Sight *sight)
{
    return sight->shots_pay && !sight->hook && sight->gear.of[GEAR_SHELLS] > 1 &&
           sight->count >= CROWD && can_shoot_from(sight, SPARE_RANGE) && !sight->queue[0].ducks;
}

Command defence_choose(const Sight *sight, const Skill *skill)
{
    if (skill->style == STYLE_SHOOT || skill->style == STYLE_STALL) {
        return skill->style == STYLE_SHOOT && can_shoot_from(sight, SHOOTER_RANGE) ? FIRE
                                                                                   : NO_COMMAND;
    }
    const Customer *threat = find_threat(sight, skill);
    if (threat != NULL) {
        return fend_off(sight, threat);
    }
    if (can_shoot_from(sight, BOSS_RANGE) && sight->queue[0].boss) {
        return FIRE;
    }
    if (is_worth_a_spare_shell(sight)) {
        return FIRE;
    }
    if (holds(sight, BOOST_HEAT_LAMP) && !sight->heat_lamp && sight->count >= CROWD &&
        sight->queue[0].place < LAMP_RANGE) {
        return use(BOOST_HEAT_LAMP, 0);
    }
    return NO_COMMAND;
}
