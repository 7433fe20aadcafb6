/* A bot's hand and eye: when he looks, and how long each action takes him. */
#include "bots/bot.h"

#include "base/numbers.h"
#include "choices.h"

#include <stddef.h>

const char *const BOT_NAMES[BOT_KIND_COUNT + 1] = {
    "idle", "masher", "novice", "regular", "expert", "shooter", "junk", "hasty", "planner", NULL,
};

enum {
    STREAM_BOT = 16,  /* clear of the kitchen's streams, since both are given the same seed */
    GLANCE = 15,      /* ticks between looks at the lane */
    AIMING_LOOK = 5,  /* and between looks at the hook's line */
    CARRY_SHARE = 20, /* percent of a swap's time for which the first tile is in his hand */

    MASH_GAP = TICKS_PER_SECOND / 5,
    SCREEN_AREA = 320 * 480,
    TILE_AREA = 44 * 44,
    CHEF_AREA = 72 * 128,
};

static const Skill SKILLS[BOT_KIND_COUNT] = {
    /* style, swap, waste, eye, orders, reaction, nerve, drafting */
    [BOT_NOVICE] = {STYLE_PLAN, 300, 15, 15, 1, 54, 170, DRAFT_AT_RANDOM},
    [BOT_REGULAR] = {STYLE_PLAN, 180, 7, 50, 2, 36, 130, DRAFT_AT_RANDOM},
    [BOT_EXPERT] = {STYLE_PLAN, 90, 2, 95, LANE_CAPACITY, 21, 90, DRAFT_FOR_BUILD},
    [BOT_SHOOTER] = {STYLE_SHOOT, 180, 7, 50, 2, 36, 130, DRAFT_AT_RANDOM},
    [BOT_JUNK] = {STYLE_STALL, 180, 7, 50, 2, 36, 130, DRAFT_AT_RANDOM},
    [BOT_HASTY] = {STYLE_HURRY, 180, 7, 0, 1, 36, 130, DRAFT_AT_RANDOM},
    [BOT_PLANNER] = {STYLE_PLAN, 180, 7, 100, LANE_CAPACITY, 36, 130, DRAFT_FOR_BUILD},
};

/* From half of `ticks` to one and a half times it, most often near the middle. */
static int vary(Bot *bot, int ticks)
{
    int percent = random_between(&bot->random, 25, 75);
    percent += random_between(&bot->random, 25, 75);
    return max_int(percent_of(ticks, percent), 1);
}

static void begin_thinking(Bot *bot)
{
    bot->held = NO_TILE;
    bot->hand_in = vary(bot, percent_of(bot->swap, 100 - CARRY_SHARE));
}

Bot bot_start(BotKind kind, uint64_t seed)
{
    Bot bot = {.random = random_seeded(seed, STREAM_BOT),
               .kind = kind,
               .drafting = SKILLS[kind].drafting,
               .build = ANY_BUILD,
               .swap = SKILLS[kind].swap};
    begin_thinking(&bot);
    return bot;
}

void bot_let_go(Bot *bot)
{
    bot->held = NO_TILE;
    bot->alarmed = bot->pressing = false;
}

static Command click_anywhere(Bot *bot, const Sight *sight)
{
    int point = random_below(&bot->random, SCREEN_AREA);
    if (point >= CELL_COUNT * TILE_AREA) {
        bot->pressing = point < CELL_COUNT * TILE_AREA + CHEF_AREA;
        return bot->pressing ? (Command){COMMAND_FIRE, 0, 0} : NO_COMMAND;
    }
    int first = bot->held;
    int tile = sight->ids[point / TILE_AREA];
    bot->held = first == NO_TILE ? tile : NO_TILE;
    return first == NO_TILE || first == tile ? (Command){COMMAND_HOLD, bot->held, 0}
                                             : (Command){COMMAND_SWAP, first, tile};
}

static Command mash(Bot *bot, const Kitchen *kitchen)
{
    if (--bot->hand_in > 0) {
        bool letting_go = bot->pressing;
        bot->pressing = false;
        return letting_go ? (Command){COMMAND_RELEASE, 0, 0} : NO_COMMAND;
    }
    bot->hand_in = MASH_GAP;
    Sight sight;
    sight_take(&sight, kitchen);
    return click_anywhere(bot, &sight);
}

static Command aim_hook(Bot *bot, const Sight *sight)
{
    if (sight->charging && sight->count > 0 && sight->hook_place > sight->queue[0].place) {
        bot->look_in = AIMING_LOOK;
        return NO_COMMAND;
    }
    bot->pressing = false;
    return sight->charging ? (Command){COMMAND_RELEASE, 0, 0} : NO_COMMAND;
}

/* He acts only on what he has seen twice, a reaction time apart. */
static Command watch_lane(Bot *bot, const Sight *sight)
{
    const Skill *skill = &SKILLS[bot->kind];
    bot->look_in = GLANCE;
    if (bot->pressing) {
        return aim_hook(bot, sight);
    }
    Command command = defence_choose(sight, skill);
    if (command.type == COMMAND_NONE && specials_should_refuel(sight, bot->refuelling)) {
        command.type = COMMAND_REFUEL;
    }
    bot->alarmed = !bot->alarmed && command.type != COMMAND_NONE;
    if (bot->alarmed) {
        bot->look_in = vary(bot, skill->reaction);
        return NO_COMMAND;
    }
    if (command.type != COMMAND_NONE) {
        bot->pressing = command.type == COMMAND_FIRE;
        bot->look_in = bot->pressing ? 1 : GLANCE;
        bot->hand_in += skill->reaction;
    }
    return command;
}

static bool choose_swap(Bot *bot, const Kitchen *kitchen, const Sight *sight, Move *move)
{
    Skill skill = SKILLS[bot->kind];
    skill.swap = bot->swap;
    if (skill.style != STYLE_PLAN) {
        return cooking_choose(sight, &skill, &bot->random, move);
    }
    Outlook outlook;
    outlook_take(&outlook, kitchen);
    return planning_choose(sight, &outlook, &skill, bot->temper, &bot->random, move);
}

static Command pick_up(Bot *bot, const Kitchen *kitchen, const Sight *sight)
{
    const Skill *skill = &SKILLS[bot->kind];
    Move move;
    if (!choose_swap(bot, kitchen, sight, &move) ||
        (random_chance(&bot->random, skill->waste) && !cooking_slip(sight, &bot->random, &move))) {
        bot->hand_in = skill->reaction;
        return NO_COMMAND;
    }
    bot->held = sight->ids[move.from];
    bot->partner = sight->ids[move.to];
    bot->hand_in = vary(bot, percent_of(bot->swap, CARRY_SHARE));
    return (Command){COMMAND_HOLD, bot->held, 0};
}

static Command play(Bot *bot, const Kitchen *kitchen)
{
    Sight sight;
    bool hand_is_due = --bot->hand_in <= 0;
    if (--bot->look_in <= 0) {
        sight_take(&sight, kitchen);
        return watch_lane(bot, &sight);
    }
    if (!hand_is_due || bot->pressing) {
        return NO_COMMAND;
    }
    if (bot->held == NO_TILE) {
        sight_take(&sight, kitchen);
        sight_skip_chains(&sight);
        return pick_up(bot, kitchen, &sight);
    }
    Command swap = {COMMAND_SWAP, bot->held, bot->partner};
    begin_thinking(bot);
    return swap;
}

static Command draft(Bot *bot, const Kitchen *kitchen)
{
    const GadgetShelf *shelf = &kitchen->shelf;
    const Gadget *gadgets = kitchen->setup.gadgets;
    if (shelf->offer_count == 0 || bot->drafting == DRAFT_NOTHING) {
        return NO_COMMAND;
    }
    if (bot->drafted != kitchen->door.wave) {
        bot->drafted = kitchen->door.wave;
        bot->shelf = bot->drafting == DRAFT_AT_RANDOM
                         ? drafting_at_random(shelf, gadgets, &bot->random)
                         : drafting_for_build(shelf, gadgets, bot->build);
    }
    return shelf_next_command(shelf, &bot->shelf);
}

static Command ponder(Bot *bot, const Kitchen *kitchen)
{
    if (!worktop_is_still(&kitchen->worktop) || --bot->hand_in > 0) {
        return NO_COMMAND;
    }
    Puzzle position = kitchen_puzzle(kitchen);
    begin_thinking(bot);
    return kitchen_puzzle_command(
        kitchen, specials_choose_move(&position, &SKILLS[bot->kind], &bot->random));
}

Command bot_think(Bot *bot, const Kitchen *kitchen)
{
    if (bot->kind == BOT_IDLE) {
        return NO_COMMAND;
    }
    if (kitchen->setup.mode == MODE_PUZZLE) {
        return ponder(bot, kitchen);
    }
    Command shelving = draft(bot, kitchen);
    if (shelving.type != COMMAND_NONE) {
        return shelving;
    }
    return bot->kind == BOT_MASHER ? mash(bot, kitchen) : play(bot, kitchen);
}
