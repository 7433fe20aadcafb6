#include "store/content.h"

#include "base/numbers.h"
#include "base/words.h"
#include "replay/setup_schema.h"
#include "schema/document.h"

#include <string.h>

_Static_assert(offsetof(Rulebook, tuning) == 0, "one context serves as Rulebook and as Tuning");

/* Any shift can be tried as the first wave of Arcade. */
static bool check_playable(const Shift *shift, const Waves *waves, const Tuning *tuning,
                           Problem *problem)
{
    Setup setup = {.mode = MODE_ARCADE,
                   .tuning = *tuning,
                   .gear = gear_starting(tuning),
                   .shift = *shift,
                   .waves = *waves};
    return setup_check(&setup, problem);
}

static bool check_arcade(const void *value, const void *context, Problem *problem)
{
    const Rulebook *rulebook = value;
    return check_playable(&rulebook->first_wave, &rulebook->waves, context, problem) ||
           problem_within(problem, "first_wave");
}

static bool check_night(const void *value, const void *context, Problem *problem)
{
    const Shift *shift = &((const Night *)value)->shift;
    const Rulebook *rulebook = context;
    const char *gift = ((const Night *)value)->gift.item;
    if (gift[0] != '\0' && shift->boss == NO_TYPE) {
        return problem_set(problem, "only a boss leaves a gift");
    }
    if (gift[0] != '\0' && shop_find(&rulebook->shop, gift) == NULL) {
        return problem_set(problem, "its gift, \"%s\", is not in shop.json", gift);
    }
    /* A night is recorded as its difficulty made it, and that has to load again. */
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        DifficultySpec spec = rulebook->difficulties[difficulty];
        if (percent_of(shift->pace.low, spec.pace) < SLOWEST_PACE ||
            percent_of(shift->pace.high, spec.pace) > FASTEST_PACE ||
            percent_of(shift->gap.high, spec.gap) > LONGEST_GAP) {
            return problem_set(problem, "on %s, its pace or gap goes out of range",
                               DIFFICULTY_NAMES[difficulty]);
        }
    }
    return check_playable(shift, &(Waves){0}, &rulebook->tuning, problem);
}

static bool check_night_ids(const void *nights, const void *context, Problem *problem)
{
    int count = ((const Rulebook *)context)->night_count;
    return ids_are_unique(ids_of(nights, sizeof(Night), count), problem);
}

static bool check_achievement_ids(const void *achievements, const void *context, Problem *problem)
{
    int count = ((const Rulebook *)context)->achievement_count;
    return ids_are_unique(ids_of(achievements, sizeof(Achievement), count), problem);
}

static bool check_gadget_ids(const void *listings, const void *context, Problem *problem)
{
    int count = ((const Rulebook *)context)->gadget_count;
    return ids_are_unique(ids_of(listings, sizeof(GadgetListing), count), problem);
}

static bool check_item(const void *value, const void *context, Problem *problem)
{
    const Item *item = value;
    const Tuning *tuning = context;
    if (item->slot == GEAR_WEAPON && (item->choice >= tuning->weapon_count ||
                                      strcmp(item->id, tuning->weapons[item->choice].id) != 0)) {
        return problem_set(problem, "choice must be the place of \"%s\" in weapons.json, from 0",
                           item->id);
    }
    const char *const *costumes = gear_value_names(item->slot);
    return costumes == NULL || item->choice < word_count(costumes) ||
           problem_set(problem, "there is no costume %d", item->choice);
}

static bool check_shop(const void *items, const void *context, Problem *problem)
{
    const Shop *shop = &((const Rulebook *)context)->shop;
    int on_shelf[SHELF_COUNT] = {0};
    for (int i = 0; i < shop->count; i++) {
        if (++on_shelf[shop->items[i].shelf] > SHELF_CAPACITY) {
            return problem_set(problem, "the %s shelf has over %d items",
                               SHELF_NAMES[shop->items[i].shelf], SHELF_CAPACITY);
        }
    }
    return ids_are_unique(ids_of(items, sizeof(Item), shop->count), problem);
}

static const Field ARCADE_FIELDS[] = {
    {MEMBER(Rulebook, first_wave), AS_OBJECT(SHIFT_FIELDS), REQUIRED},
    {MEMBER(Rulebook, waves), AS_OBJECT(WAVES_FIELDS), REQUIRED},
    {0},
};

static const Field DIFFICULTY_FIELDS[] = {
    {MEMBER(DifficultySpec, pace), AS_INT(25, 300), .initial = 100},
    {MEMBER(DifficultySpec, gap), AS_INT(25, 400), .initial = 100},
    {MEMBER(DifficultySpec, extra_dish), AS_INT(100, 1000), .initial = 100},
    {0},
};

static const Field GIFT_FIELDS[] = {
    {MEMBER(Gift, item), AS_ID},
    {MEMBER(Gift, count), AS_INT(1, MAX_BOOSTS_HELD), .initial = 1},
    {0},
};

static const Field NIGHT_FIELDS[] = {
    {MEMBER(Night, id), AS_ID, REQUIRED},
    {MEMBER(Night, lesson), AS_ID},
    {MEMBER(Night, shift), AS_OBJECT(SHIFT_FIELDS), REQUIRED},
    {MEMBER(Night, stars), AS_TUPLE(MAX_STARS - 1), EACH(AS_INT(1, MAX_MONEY)),
     .check = check_rising, REQUIRED},
    {MEMBER(Night, gift), AS_OBJECT(GIFT_FIELDS)},
    {0},
};

static const Field STORY_FIELDS[] = {
    {MEMBER(Rulebook, difficulties), AS_MAP(DIFFICULTY_COUNT), .words = DIFFICULTY_NAMES,
     EACH(AS_OBJECT(DIFFICULTY_FIELDS))},
    {MEMBER(Rulebook, nights), AS_LIST(Rulebook, nights, night_count, 1, MAX_NIGHTS),
     EACH(AS_OBJECT(NIGHT_FIELDS), .check = check_night), .check = check_night_ids, REQUIRED},
    {0},
};

static const Field ITEM_FIELDS[] = {
    {MEMBER(Item, id), AS_ID, REQUIRED},
    {MEMBER(Item, shelf), AS_WORD(SHELF_NAMES), REQUIRED},
    {MEMBER(Item, slot), AS_WORD(GEAR_NAMES), REQUIRED},
    {MEMBER(Item, choice), AS_INT(0, MAX_CHOICES - 1)},
    {MEMBER(Item, prices), AS_LIST(Item, prices, levels, 1, MAX_GEAR_LEVEL),
     EACH(AS_INT(0, MAX_MONEY)), REQUIRED},
    {MEMBER(Item, night), AS_INT(1, MAX_NIGHTS), .initial = 1},
    {0},
};

static const Field ACHIEVEMENT_FIELDS[] = {
    {MEMBER(Achievement, id), AS_ID, REQUIRED},
    {MEMBER(Achievement, stat), AS_WORD(STAT_NAMES), REQUIRED},
    {MEMBER(Achievement, goal), AS_INT(1, MAX_MONEY), .initial = 1},
    {0},
};

/* In this order, because later files name what is in earlier ones. */
static const Field FILES[] = {
    {MEMBER_AS("data/tuning.json", Rulebook, tuning), AS_OBJECT(TUNING_FIELDS)},
    {ZOMBIE_LIST("data/zombies.json", Rulebook)},
    {WEAPON_LIST("data/weapons.json", Rulebook)},
    {.name = "data/arcade.json", AS_OBJECT(ARCADE_FIELDS), .check = check_arcade},
    {MEMBER_AS("data/shop.json", Rulebook, shop.items), AS_LIST(Shop, items, count, 0, MAX_ITEMS),
     EACH(AS_OBJECT(ITEM_FIELDS), .check = check_item), .check = check_shop},
    {.name = "data/nights.json", AS_OBJECT(STORY_FIELDS)},
    {MEMBER_AS("data/specials.json", Rulebook, specials), AS_OBJECT(SPECIALS_FIELDS),
     .check = check_specials},
    {MEMBER_AS("data/cookoff.json", Rulebook, cookoff), AS_OBJECT(COOKOFF_FIELDS),
     .check = check_cookoff},
    {MEMBER_AS("data/achievements.json", Rulebook, achievements),
     AS_LIST(Rulebook, achievements, achievement_count, 0, MAX_ACHIEVEMENTS),
     EACH(AS_OBJECT(ACHIEVEMENT_FIELDS)), .check = check_achievement_ids},
    {MEMBER_AS("data/gadgets.json", Rulebook, gadgets),
     AS_LIST(Rulebook, gadgets, gadget_count, 0, MAX_GADGETS),
     EACH(AS_OBJECT(GADGET_LISTING_FIELDS), .check = check_gadget_listing),
     .check = check_gadget_ids},
};

bool content_load_rulebook(Rulebook *rulebook, const char *assets, Problem *problem)
{
    memset(rulebook, 0, sizeof *rulebook);
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        if (!schema_load(&FILES[i], assets, FILES[i].name, rulebook, rulebook, problem)) {
            return false;
        }
    }
    return true;
}

static const Field TEMPER_FIELDS[] = {
    {MEMBER(Temper, big_dishes), AS_INT(-100, 2000)},
    {MEMBER(Temper, doubles), AS_INT(-100, 2000)},
    {MEMBER(Temper, thrift), AS_INT(-100, 2000)},
    {MEMBER(Temper, combining), AS_INT(0, 2000)},
    {0},
};

static const Field RIVAL_FIELDS[] = {
    {MEMBER(Rival, boss), AS_NAME(zombie_names), REQUIRED},
    {MEMBER_AS("bot", Rival, kind), AS_WORD(BOT_NAMES), REQUIRED},
    {MEMBER(Rival, swap), AS_SECONDS(SECONDS(1) / 2, SECONDS(20)), REQUIRED},
    {MEMBER(Rival, temper), AS_OBJECT(TEMPER_FIELDS)},
    {0},
};

static const Field RIVALS = {MEMBER_AS("data/rivals.json", Content, rivals),
                             AS_LIST(Content, rivals, rival_count, 1, MAX_RIVALS),
                             EACH(AS_OBJECT(RIVAL_FIELDS))};

bool content_load(Content *content, const char *assets, Problem *problem)
{
    return content_load_rulebook(&content->rulebook, assets, problem) &&
           schema_load(&RIVALS, assets, RIVALS.name, content, &content->rulebook, problem) &&
           puzzle_book_load(&content->puzzles, assets, problem);
}

bool content_find_assets(char assets[PATH_SIZE], Problem *problem)
{
    /* Beside the program, as in the build folder; or as installed under a prefix. */
    static const char *const places[] = {"assets", ZC_INSTALLED_ASSETS};
    char program[PATH_SIZE];
    if (!os_program_folder(program, problem)) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(places); i++) {
        char landmark[PATH_SIZE];
        if (path_join(assets, program, places[i], problem) &&
            path_join(landmark, assets, "data", problem) &&
            os_path_kind(landmark) != PATH_MISSING) {
            return true;
        }
    }
    return problem_set(problem,
                       "the game's assets are in neither %s/%s nor %s/%s; if it came as an "
                       "archive, unpack all of it",
                       program, places[0], program, places[1]);
}
