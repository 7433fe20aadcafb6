/* Profile 1 to 2. Version 1 gave a score one "stage" for a night's number or a wave, knew how
 * far a story had come only from its nights, and ranked single nights where stories are now. An
 * unfinished game has a version of its own. */
#include "migrations.h"

#include <limits.h>
#include <stdbool.h>
#include <string.h>

enum { NIGHTS_IN_1 = 30, FULL_SPEED_IN_1 = 100 };

static void note_furthest(json_t *story)
{
    for (int number = 1; number <= NIGHTS_IN_1; number++) {
        json_t *night = json_object_get(json_object_get(story, "nights"), night_id_in_1(number));
        if (json_number_value(json_object_get(night, "stars")) >= 1) {
            json_object_set_new(story, "furthest", json_integer(number));
        }
    }
}

static json_t *night_at(json_t *stage)
{
    double number = json_number_value(stage);
    const char *id = number >= 1 && number <= NIGHTS_IN_1 ? night_id_in_1((int)number) : NULL;
    return json_pack("{ss* sO}", "id", id, "number", stage);
}

static void update_score(json_t *score, const char *mode)
{
    json_t *stage = json_object_get(score, "stage");
    if (stage != NULL && strcmp(mode, "story") == 0) {
        json_object_set_new(score, "night", night_at(stage));
    } else if (stage != NULL) {
        json_object_set(score, "wave", stage);
    }
    json_object_del(score, "stage");
    bool is_unsigned = json_string_length(json_object_get(score, "name")) == 0;
    json_object_set_new(score, "needs_name", json_boolean(is_unsigned));
}

static double number_in(const json_t *object, const char *name)
{
    return json_number_value(json_object_get(object, name));
}

static const char *night_of(const json_t *score)
{
    const char *id = json_string_value(json_object_get(json_object_get(score, "night"), "id"));
    return id != NULL ? id : "";
}

/* The most that the story has made on a score's night, or -1 if it hasn't won that. */
static double best_take(const json_t *story, const json_t *score)
{
    const json_t *night = json_object_get(json_object_get(story, "nights"), night_of(score));
    return number_in(night, "stars") >= 1 ? number_in(night, "best_take") : -1;
}

static bool shows_an_earlier_story(const json_t *story, const json_t *table)
{
    for (size_t i = 0; i < json_array_size(table); i++) {
        const json_t *score = json_array_get(table, i);
        if (number_in(score, "money") > best_take(story, score)) {
            return true;
        }
    }
    return false;
}

/* A score doesn't say which story it is from. If there has plainly been another, only a game that
 * made a night's best take is taken for this one's. The table is best first. */
static json_t *bests_among(const json_t *story, const json_t *table)
{
    bool mixed = shows_an_earlier_story(story, table);
    json_t *bests = json_array();
    json_t *seen = json_object();
    for (size_t i = 0; i < json_array_size(table); i++) {
        const json_t *score = json_array_get(table, i);
        double take = best_take(story, score);
        bool is_its_own = take >= 0 && (!mixed || number_in(score, "money") == take);
        if (is_its_own && number_in(score, "points") >= 1 &&
            json_object_get(seen, night_of(score)) == NULL) {
            json_object_set_new(seen, night_of(score), json_true());
            json_array_append_new(bests, json_deep_copy(score));
        }
    }
    json_decref(seen);
    return bests;
}

static json_t *total_of(const json_t *bests, const char *name)
{
    double total = 0;
    for (size_t i = 0; i < json_array_size(bests); i++) {
        total += number_in(json_array_get(bests, i), name);
    }
    return json_integer(total > INT_MAX ? INT_MAX : total > 0 ? (int)total : 0);
}

static json_t *slowest_of(const json_t *bests)
{
    double slowest = FULL_SPEED_IN_1;
    for (size_t i = 0; i < json_array_size(bests); i++) {
        double speed = number_in(json_array_get(bests, i), "speed");
        slowest = speed > 0 && speed < slowest ? speed : slowest;
    }
    return json_integer((int)slowest);
}

/* It is signed and dated as its best night is. */
static json_t *score_for(json_t *story, const json_t *bests)
{
    static const char *const summed[] = {"points", "ticks", "fed", "shot", "money", NULL};
    const json_t *top = json_array_get(bests, 0);
    json_t *score = json_pack(
        "{sO* sO* sO* sO* sO* so sb}", "name", json_object_get(top, "name"), "needs_name",
        json_object_get(top, "needs_name"), "date", json_object_get(top, "date"), "nights",
        json_object_get(story, "furthest"), "difficulty", json_object_get(story, "difficulty"),
        "speed", slowest_of(bests), "ongoing", true);
    for (const char *const *name = summed; *name != NULL; name++) {
        json_object_set_new(score, *name, total_of(bests, *name));
    }
    double unscored = number_in(story, "furthest") - (double)json_array_size(bests);
    if (unscored > 0 && unscored <= INT_MAX) {
        json_object_set_new(score, "unscored", json_integer((int)unscored));
    }
    return score;
}

static void rank_the_story(json_t *document)
{
    json_t *story = json_object_get(document, "story");
    json_t *scores = json_object_get(document, "scores");
    json_t *table = json_object_get(scores, "story");
    if (!json_is_array(table)) {
        return;
    }
    json_t *bests = bests_among(story, table);
    json_object_set(scores, "single_nights", table);
    json_object_del(scores, "story");
    if (json_array_size(bests) > 0) {
        json_object_set_new(scores, "story", json_pack("[o]", score_for(story, bests)));
    }
    json_object_set_new(document, "night_bests", bests);
}

void migrate_profile_from_1(json_t *document)
{
    static const char *const ranked[] = {"arcade", "story", "truck", NULL};
    note_furthest(json_object_get(document, "story"));
    for (const char *const *mode = ranked; *mode != NULL; mode++) {
        json_t *table = json_object_get(json_object_get(document, "scores"), *mode);
        for (size_t i = 0; i < json_array_size(table); i++) {
            update_score(json_array_get(table, i), *mode);
        }
    }
    rank_the_story(document);
}
