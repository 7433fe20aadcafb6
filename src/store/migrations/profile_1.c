/* Profile 1 to 2. Version 1 gave a score one "stage" for a night's number or a wave, and knew how
 * far a story had come only from its nights. An unfinished game has a version of its own. */
#include "migrations.h"

#include <stdbool.h>
#include <string.h>

enum { NIGHTS_IN_1 = 30 };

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
}
