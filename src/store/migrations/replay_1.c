/* Replay 1 to 2. Version 1 wrote places in lists where version 2 writes names, kept a puzzle's
 * number in "night", and took a Daily Special's day from its seed. */
#include "migrations.h"

#include "base/numbers.h"
#include "base/words.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { LAST_DAY_IN_1 = 2932896 };

static const struct {
    const char *id;
    int stars[2];
} NIGHTS[] = {
    {"opening_night", {180, 230}},   {"seconds", {240, 320}},
    {"last_resort", {280, 370}},     {"fun_run", {360, 480}},
    {"low_profile", {330, 430}},     {"all_you_can_eat", {400, 520}},
    {"snow_patrol", {620, 750}},     {"cold_cuts", {470, 610}},
    {"table_for_two", {640, 790}},   {"stranded_coach", {550, 690}},
    {"mittens", {310, 380}},         {"brain_freeze", {660, 860}},
    {"lost_property", {620, 840}},   {"special_delivery", {620, 870}},
    {"side_step", {790, 1000}},      {"bad_review", {780, 1140}},
    {"limbo_contest", {770, 980}},   {"last_dance", {600, 1080}},
    {"big_wheel", {730, 1020}},      {"hall_of_mirrors", {780, 1120}},
    {"clown_car", {790, 1220}},      {"escape_artist", {390, 490}},
    {"cannonball_run", {700, 1050}}, {"test_of_strength", {1230, 1710}},
    {"motorcade", {910, 1290}},      {"press_night", {790, 1390}},
    {"red_tape", {530, 770}},        {"swing_vote", {830, 1420}},
    {"polling_day", {970, 1730}},    {"landslide", {1780, 2400}},
};

static const char *const PUZZLES[] = {"mind_the_drop",
                                      "top_heavy",
                                      "layer_cake",
                                      "one_fell_swap",
                                      "horns_of_a_dilemma",
                                      "club_sandwich",
                                      "food_pyramid",
                                      "stairway_to_oven",
                                      "fork_in_the_road",
                                      "the_long_table",
                                      "wild_card",
                                      "shell_kebab",
                                      "cherry_on_top",
                                      "bunny_ears",
                                      "shell_shock",
                                      "leaning_tower",
                                      "three_prongs",
                                      "shell_game",
                                      "shell_company",
                                      "last_shell_standing",
                                      "tip_the_waiter",
                                      "this_side_up",
                                      "shelf_life",
                                      "flip_the_pancake",
                                      "hung_out_to_dry",
                                      "toast_rack",
                                      "toss_the_salad",
                                      "side_orders",
                                      "four_courses",
                                      "shaken_not_stirred",
                                      "freeze",
                                      "cold_shoulder",
                                      "frozen_in_mid_air",
                                      "ice_cap",
                                      "brain_freeze",
                                      "icicles",
                                      "snow_globe",
                                      "baked_alaska",
                                      "the_big_chill",
                                      "absolute_zero",
                                      NULL};
static const char *const SLOTS[] = {
    "weapon",    "shells",  "capacity",     "kills",          "barricade", "grease",  "bear_trap",
    "jukebox",   "tip_jar", "bandolier",    "shell_box",      "tongs",     "cleaver", "freezer",
    "heat_lamp", "tilt",    "chef_costume", "zombie_costume", NULL};
static const char *const BOOSTS[] = {"tongs", "cleaver", "freezer", "heat_lamp", "tilt", NULL};
static const char *const PARTS[] = {"brain", "heart", "intestines", "arm",
                                    "leg",   "eye",   "stomach",    NULL};
static const char *const GRAVITIES[] = {"down", "up", "left", "right", NULL};
static const char *const CHEF_COSTUMES_IN_1[] = {"none",      "pirate", "viking",
                                                 "astronaut", "sushi",  NULL};
static const char *const ZOMBIE_COSTUMES_IN_1[] = {"none", "party", "top_hat", "flowers", NULL};

const char *night_id_in_1(int number)
{
    return number >= 1 && number <= COUNT_OF(NIGHTS) ? NIGHTS[number - 1].id : NULL;
}

static const char *const *costumes_for(const char *slot)
{
    if (strcmp(slot, "chef_costume") == 0) {
        return CHEF_COSTUMES_IN_1;
    }
    return strcmp(slot, "zombie_costume") == 0 ? ZOMBIE_COSTUMES_IN_1 : NULL;
}

static const char *const *aims_for(const char *boost)
{
    if (strcmp(boost, "tongs") == 0) {
        return PARTS;
    }
    return strcmp(boost, "tilt") == 0 ? GRAVITIES : NULL;
}

/* -1 for anything but a count. */
static int count_of(const json_t *json)
{
    double value = json_is_number(json) ? json_number_value(json) : -1;
    return value >= 0 && value < INT_MAX && value == (int)value ? (int)value : -1;
}

/* The name that a word of digits stands for, or else the word. */
static const char *named(const char *word, const char *const *names)
{
    int index = 0;
    const char *name = word_to_int(word, 0, INT_MAX, &index) ? word_at(names, index) : NULL;
    return name != NULL ? name : word;
}

/* "90 boost 4 2" becomes "90 boost tilt left". Zeros at the end were left off. */
static void name_arguments(json_t *command)
{
    char words[5][16] = {"", "", "0", "0", ""};
    if (!json_is_string(command) || sscanf(json_string_value(command), "%15s %15s %15s %15s %15s",
                                           words[0], words[1], words[2], words[3], words[4]) > 4) {
        return;
    }
    bool boost = strcmp(words[1], "boost") == 0;
    if (boost || strcmp(words[1], "equip") == 0) {
        const char *a = named(words[2], boost ? BOOSTS : SLOTS);
        const char *b = named(words[3], boost ? aims_for(a) : costumes_for(a));
        char text[sizeof words];
        snprintf(text, sizeof text, "%s %s %s %s", words[0], words[1], a, b);
        json_string_set(command, text);
    }
}

static void name_costume(json_t *gear, const char *slot)
{
    const char *name = word_at(costumes_for(slot), count_of(json_object_get(gear, slot)));
    if (name != NULL) {
        json_object_set_new(gear, slot, json_string(name));
    }
}

static void split_night(json_t *setup, const char *mode)
{
    int number = count_of(json_object_get(setup, "night"));
    if (strcmp(mode, "story") == 0 && night_id_in_1(number) != NULL) {
        const int *stars = NIGHTS[number - 1].stars;
        json_object_set_new(setup, "night",
                            json_pack("{ss si}", "id", night_id_in_1(number), "number", number));
        json_object_set_new(setup, "stars", json_pack("[ii]", stars[0], stars[1]));
    } else if (strcmp(mode, "puzzle") == 0 && word_at(PUZZLES, number - 1) != NULL) {
        json_object_set_new(
            setup, "puzzle_ref",
            json_pack("{ss si}", "id", word_at(PUZZLES, number - 1), "number", number));
        json_object_del(setup, "night");
    } else if (number == 0) {
        json_object_del(setup, "night");
    }
}

static void date_by_seed(json_t *setup, const char *seed)
{
    uint64_t day = 0;
    if (seed != NULL && word_to_u64(seed, 10, &day)) {
        json_object_set_new(setup, "day",
                            json_integer(day < LAST_DAY_IN_1 ? (int)day : LAST_DAY_IN_1));
    }
}

void migrate_replay_from_1(json_t *document)
{
    json_t *setup = json_object_get(document, "setup");
    json_t *commands = json_object_get(document, "commands");
    const char *mode = json_string_value(json_object_get(setup, "mode"));
    if (mode == NULL) {
        return;
    }
    split_night(setup, mode);
    if (strcmp(mode, "daily") == 0) {
        date_by_seed(setup, json_string_value(json_object_get(document, "seed")));
    }
    name_costume(json_object_get(setup, "gear"), "chef_costume");
    name_costume(json_object_get(setup, "gear"), "zombie_costume");
    for (size_t i = 0; i < json_array_size(commands); i++) {
        name_arguments(json_array_get(commands, i));
    }
}
