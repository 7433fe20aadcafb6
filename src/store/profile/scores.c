/* High scores, the bests of a story's nights, and the sum of those that ranks the story. */
#include "base/numbers.h"
#include "store/profile.h"

#include <limits.h>
#include <string.h>

int score_table_enter(ScoreTable *table, const Score *score)
{
    int place = 0;
    while (place < table->count && table->scores[place].points >= score->points) {
        place++;
    }
    if (score->points <= 0 || place == SCORES_KEPT) {
        return -1;
    }
    table->count = min_int(table->count + 1, SCORES_KEPT);
    for (int i = table->count - 1; i > place; i--) {
        table->scores[i] = table->scores[i - 1];
    }
    table->scores[place] = *score;
    return place;
}

static int find_night(const NightBests *bests, const char *id)
{
    int index = 0;
    while (index < bests->count && strcmp(bests->scores[index].night.id, id) != 0) {
        index++;
    }
    return index;
}

const Score *night_bests_find(const NightBests *bests, const char *night_id)
{
    int index = find_night(bests, night_id);
    return index < bests->count ? &bests->scores[index] : NULL;
}

bool night_bests_enter(NightBests *bests, const Score *score)
{
    int index = find_night(bests, score->night.id);
    int to_beat = index < bests->count ? bests->scores[index].points : 0;
    if (index == BESTS_KEPT || score->points <= to_beat) {
        return false;
    }
    bests->scores[index] = *score;
    bests->count = max_int(bests->count, index + 1);
    return true;
}

static void add_to(int *total, int amount)
{
    *total = capped_sum(*total, amount, INT_MAX);
}

Score night_bests_total(const NightBests *bests)
{
    Score sum = {.pace.speed = INT_MAX};
    for (const Score *best = bests->scores; best < bests->scores + bests->count; best++) {
        add_to(&sum.points, best->points);
        add_to(&sum.ticks, best->ticks);
        add_to(&sum.fed, best->fed);
        add_to(&sum.shot, best->shot);
        add_to(&sum.money, best->money);
        sum.pace.speed = min_int(sum.pace.speed, best->pace.speed);
        sum.pace.by_turns |= best->pace.by_turns;
    }
    return sum;
}

/* Leaves `taken` as it is if there is none. */
static void take_out_ongoing(ScoreTable *table, Score *taken)
{
    for (int i = 0; i < table->count; i++) {
        if (table->scores[i].ongoing) {
            *taken = table->scores[i];
            table->count--;
            memmove(&table->scores[i], &table->scores[i + 1],
                    (size_t)(table->count - i) * sizeof(Score));
            return;
        }
    }
}

int profile_rank_story(Profile *profile, const Score *latest)
{
    ScoreTable *table = &profile->tables[MODE_STORY];
    Score signature = *latest;
    take_out_ongoing(table, &signature);
    Score story = night_bests_total(&profile->bests);
    memcpy(story.name, signature.name, sizeof story.name);
    memcpy(story.date, latest->date, sizeof story.date);
    story.needs_name = signature.needs_name;
    story.nights = story_nights_won(&profile->story);
    story.unscored = max_int(story.nights - profile->bests.count, 0);
    story.difficulty = profile->story.difficulty;
    story.ongoing = true;
    return score_table_enter(table, &story);
}

static bool any_has_hash(const Score *scores, int count, uint64_t hash)
{
    for (int i = 0; i < count; i++) {
        if (scores[i].hash == hash) {
            return true;
        }
    }
    return false;
}

bool profile_names_replay(const Profile *profile, uint64_t hash)
{
    for (int i = 0; i < TABLE_COUNT; i++) {
        if (any_has_hash(profile->tables[i].scores, profile->tables[i].count, hash)) {
            return true;
        }
    }
    return any_has_hash(profile->bests.scores, profile->bests.count, hash);
}

BuildIds build_of(const Kitchen *kitchen)
{
    BuildIds build = {0};
    for (int i = 0; i < kitchen->shelf.count; i++) {
        const Shelved *item = &kitchen->shelf.items[i];
        if (item->spot != OFF_SHELF) {
            memcpy(build.ids[build.count++], kitchen->setup.gadgets[item->gadget].id, ID_SIZE);
        }
    }
    return build;
}
