#include "shop_facts.h"

#include "base/numbers.h"

static void add(Facts *facts, const Frontend *frontend, const char *label, Phrase value)
{
    facts->items[facts->count++] = (Fact){text_of(frontend->texts, "shop.%s", label), value, false};
}

/* To a tenth of a second. */
static Phrase seconds_of(const Frontend *frontend, int ticks)
{
    int tenths = (int)roundf(10 * ratio(ticks, TICKS_PER_SECOND));
    Phrase number = language_tenths(texts_language(frontend->texts), tenths);
    return phrase_fill(say(frontend, "shop.seconds"), number.text, NULL);
}

/* One tile in how many is a shell, on the night or in the waves to come. */
static int shell_rarity(const Stall *stall, int extra_weight)
{
    const Rulebook *rulebook = stall->rulebook;
    const Shift *shift = stall->night == ANY_NIGHT ? &rulebook->first_wave
                                                   : &rulebook->nights[stall->night - 1].shift;
    int total = extra_weight;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        total += shift->pantry.weights[kind];
    }
    return (int)lroundf(ratio(total, shift->pantry.weights[KIND_SHELL] + extra_weight));
}

/* The one figure that a level changes. */
static Phrase figure_at(const Stall *stall, GearSlot slot, int level)
{
    const Frontend *frontend = stall->frontend;
    const Tuning *tuning = &stall->rulebook->tuning;
    const GearTuning *each = &tuning->gear;
    const WeaponSpec *weapon = gear_weapon(&stall->wallet->gear, tuning);
    Phrase none = phrase_of(say(frontend, "shop.none"));
    switch (slot) {
    case GEAR_CAPACITY:
        return say_figure(frontend, weapon->capacity + level);
    case GEAR_KILLS:
        return say_figure(frontend, weapon->kills + level);
    case GEAR_BARRICADE:
        return seconds_of(frontend, each->barricade * level);
    case GEAR_GREASE:
        return say_number(frontend, "common.percent", each->grease * level);
    case GEAR_BEAR_TRAP:
        return say_figure(frontend, each->trap_snaps * level);
    case GEAR_JUKEBOX:
        return seconds_of(frontend, percent_of(tuning->serving.stall, 100 + each->jukebox * level));
    case GEAR_TIP_JAR:
        return say_number(frontend, "shop.percent_more", each->tip_jar * level);
    case GEAR_HOT_PLATE:
        return say_figure(frontend, level);
    case GEAR_BANDOLIER:
        return seconds_of(frontend, each->bandolier / max_int(level, 1));
    default: {
        int rarity = shell_rarity(stall, each->shell_box * level);
        return rarity == 0 ? none : say_number(frontend, "shop.one_in", rarity);
    }
    }
}

/* Whether a slot's figure is more than nothing before the first level is bought. */
static bool adds_to_something(GearSlot slot)
{
    return slot == GEAR_CAPACITY || slot == GEAR_KILLS || slot == GEAR_JUKEBOX ||
           slot == GEAR_SHELL_BOX;
}

static void add_levels(Facts *facts, const Stall *stall, const Item *item)
{
    const Frontend *frontend = stall->frontend;
    int level = stall->wallet->gear.of[item->slot];
    ArtName figure = art_name("%s_figure", GEAR_NAMES[item->slot]);
    bool says_something = level > 0 || adds_to_something(item->slot);
    add(facts, frontend, "level", facts_holding(stall, item));
    if (says_something) {
        add(facts, frontend, figure.text, figure_at(stall, item->slot, level));
    }
    if (level < item->levels) {
        add(facts, frontend, says_something ? "next_level" : figure.text,
            figure_at(stall, item->slot, level + 1));
        facts->items[facts->count - 1].promised = true;
    }
}

/* With the player's upgrades, which fit every weapon. */
static void add_weapon(Facts *facts, const Stall *stall, const Item *item)
{
    const Frontend *frontend = stall->frontend;
    const WeaponSpec *weapon = &stall->rulebook->tuning.weapons[item->choice];
    const int *level = stall->wallet->gear.of;
    add(facts, frontend, "capacity_figure",
        say_figure(frontend, weapon->capacity + level[GEAR_CAPACITY]));
    add(facts, frontend, "kills_figure", say_figure(frontend, weapon->kills + level[GEAR_KILLS]));
    add(facts, frontend, "reload", seconds_of(frontend, weapon->reload));
}

static void add_supply(Facts *facts, const Stall *stall, const Item *item)
{
    const Frontend *frontend = stall->frontend;
    const GearTuning *tuning = &stall->rulebook->tuning.gear;
    add(facts, frontend, item->slot == GEAR_SHELLS ? "loaded" : "held", facts_holding(stall, item));
    if (item->slot == GEAR_SHELLS && stall->wallet->spare_shells > 0) {
        add(facts, frontend, "spare", say_figure(frontend, stall->wallet->spare_shells));
    } else if (item->slot == GEAR_FREEZER) {
        add(facts, frontend, "lasts", seconds_of(frontend, tuning->freezer));
    } else if (item->slot == GEAR_HEAT_LAMP) {
        add(facts, frontend, "lasts", seconds_of(frontend, tuning->heat_lamp));
    } else if (item->slot == GEAR_TILT) {
        add(facts, frontend, "slides", say_number(frontend, "shop.of_lane", tuning->tilt_push));
    }
    add(facts, frontend, "uses", phrase_of(say(frontend, "shop.one_use")));
}

Facts facts_about(const Stall *stall, const Item *item)
{
    const Frontend *frontend = stall->frontend;
    Facts facts = {0};
    if (item->slot == GEAR_WEAPON) {
        add_weapon(&facts, stall, item);
    } else if (item_is_choice(item)) {
        add(&facts, frontend, "worn_by",
            phrase_of(text_of(frontend->texts, "shop.%s_wearer", GEAR_NAMES[item->slot])));
        add(&facts, frontend, "effect", phrase_of(say(frontend, "shop.only_looks")));
    } else if (item_is_used_up(item)) {
        add_supply(&facts, stall, item);
    } else {
        add_levels(&facts, stall, item);
    }
    return facts;
}

Phrase facts_holding(const Stall *stall, const Item *item)
{
    const Gear *gear = &stall->wallet->gear;
    int most = item_is_used_up(item) ? gear_limit(gear, &stall->rulebook->tuning, item->slot)
                                     : item->levels;
    return say_numbers(stall->frontend, "common.out_of", gear->of[item->slot], most);
}
