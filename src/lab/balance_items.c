/* What each item is worth. The regular bot plays the same games with it and without it. */
#include "balance.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "bots/shopper.h"

#include <math.h>
#include <stdlib.h>

/* The starting gear wins some of these nights and loses some, so there is room to do better. */
enum { FIRST_NIGHT = 3 * NIGHTS_PER_WEEK, LAST_NIGHT = 4 * NIGHTS_PER_WEEK };

typedef struct NightResult {
    Crowd crowd;
    double won;  /* 100 or 0 */
    double bill; /* the average, for those who were fed */
} NightResult;

typedef struct NightResults {
    NightResult *items;
    int count, room;
} NightResults;

static NightResults play_nights(const Study *study, Gear gear, int games)
{
    NightResults results = {0};
    int last_night = min_int(LAST_NIGHT, study->rulebook->night_count);
    for (int night = FIRST_NIGHT; night <= last_night; night++) {
        Setup setup = rulebook_night(study->rulebook, night, DIFFICULTY_NORMAL, &gear);
        for (int number = 0; number < games; number++) {
            StudiedGame game;
            study_play(study, &setup, study_player(BOT_REGULAR), number, &game);
            const Tally *tally = &game.kitchen.tally;
            results.items =
                memory_make_room(results.items, sizeof(NightResult), results.count, &results.room);
            results.items[results.count++] = (NightResult){
                .crowd = shopper_judge_crowd(study->rulebook, night),
                .won = game.kitchen.outcome == OUTCOME_WON ? 100 : 0,
                .bill = (double)tally->money / max_int(tally->fed, 1),
            };
        }
    }
    return results;
}

static bool try_item(Study *study, const Item *item, Gear gear, const NightResults *without)
{
    NightResults with = play_nights(study, study_gear_with(study, gear, item), study->runs);
    Sample wins = {0};
    Sample bills = {0};
    for (int i = 0; i < min_int(with.count, without->count); i++) {
        sample_add(&wins, with.items[i].won - without->items[i].won);
        sample_add(&bills, with.items[i].bill - without->items[i].bill);
    }
    free(with.items);
    bool helps = sample_is_gain(wins) || sample_is_gain(bills);
    study_add_row(study, "items",
                  json_pack("{ss sf sf sf sf ss}", "item", item->id, "win % gained",
                            sample_mean(wins), "win margin", sample_margin(wins), "bill gained",
                            sample_mean(bills), "bill margin", sample_margin(bills), "helps",
                            helps ? "yes" : "NO"));
    return helps;
}

/* Returns how many items don't help. Shells are tried in an empty gun of the largest size. */
static int try_items(Study *study)
{
    const Shop *shop = &study->rulebook->shop;
    Gear usual = gear_starting(&study->rulebook->tuning);
    Gear empty = {.of[GEAR_CAPACITY] = MAX_GEAR_LEVEL};
    NightResults starting = play_nights(study, usual, study->runs);
    NightResults unloaded = play_nights(study, empty, study->runs);
    int useless = 0;
    for (int i = 0; i < shop->count; i++) {
        const Item *item = &shop->items[i];
        if (item->slot == GEAR_SHELLS) {
            useless += !try_item(study, item, empty, &unloaded);
        } else if (!item_is_choice(item)) {
            useless += !try_item(study, item, usual, &starting);
        }
    }
    free(starting.items);
    free(unloaded.items);
    return useless;
}

/* Compares the weapons against one kind of crowd. Marks those that beat the first weapon, and
 * returns the best. */
static int compare_weapons(Study *study, const NightResults *results, Crowd crowd, bool *helps)
{
    const Tuning *tuning = &study->rulebook->tuning;
    json_t *row = json_pack("{ss}", "win % against", CROWD_NAMES[crowd]);
    int best = 0;
    double best_rate = 0;
    for (int weapon = 0; weapon < tuning->weapon_count; weapon++) {
        Sample wins = {0};
        Sample gain = {0};
        for (int i = 0; i < min_int(results[weapon].count, results[0].count); i++) {
            if (results[weapon].items[i].crowd == crowd) {
                sample_add(&wins, results[weapon].items[i].won);
                sample_add(&gain, results[weapon].items[i].won - results[0].items[i].won);
            }
        }
        helps[weapon] |= sample_is_gain(gain);
        best = sample_mean(wins) > best_rate ? weapon : best;
        best_rate = fmax(best_rate, sample_mean(wins));
        json_object_set_new(row, tuning->weapons[weapon].id, json_real(sample_mean(wins)));
    }
    json_object_set_new(row, "best", json_string(tuning->weapons[best].id));
    study_add_row(study, "weapons", row);
    return best;
}

/* Returns how many weapons beat the first against no crowd. */
static int try_weapons(Study *study)
{
    const Tuning *tuning = &study->rulebook->tuning;
    NightResults results[MAX_WEAPONS] = {0};
    for (int weapon = 0; weapon < tuning->weapon_count; weapon++) {
        Gear gear = {
            .of = {[GEAR_WEAPON] = weapon, [GEAR_SHELLS] = tuning->weapons[weapon].capacity}};
        results[weapon] = play_nights(study, gear, study->runs);
    }
    bool helps[MAX_WEAPONS] = {true};
    bool leads[MAX_WEAPONS] = {false};
    for (int crowd = 0; crowd < CROWD_COUNT; crowd++) {
        leads[compare_weapons(study, results, (Crowd)crowd, helps)] = true;
    }
    int useless = 0;
    int leaders = 0;
    for (int weapon = 0; weapon < tuning->weapon_count; weapon++) {
        useless += !helps[weapon];
        leaders += leads[weapon];
        free(results[weapon].items);
    }
    study_judge(study, "No weapon is best everywhere", leaders > 1, "%d of %d are best somewhere",
                leaders, tuning->weapon_count);
    return useless;
}

void study_items(Study *study)
{
    int useless = try_items(study);
    useless += try_weapons(study);
    study_judge(study, "Every item that isn't a costume measurably helps", useless == 0, "%d don't",
                useless);
}
