#include "cutscene_script.h"

#include "base/memory.h"
#include "platform/geometry.h"
#include "view/sound.h"

#include <stdlib.h>
#include <string.h>

#define FILMS_FILE "data/cutscenes.json"
#define AS_LENGTH AS_INT(-2000, 2000)
#define AS_MOMENT AS_SECONDS(0, SHOT_TICKS)

_Static_assert((int)SOUND_COUNT <= (int)MAX_NAMES, "a cue can name any sound");

typedef struct Films {
    Film films[MAX_FILMS];
    int count;
} Films;

static const char *const EASE_NAMES[] = {"steady", "in", "out", "pop", NULL};
static const char *const LETTERING_NAMES[] = {"print", "red", "chalk", "ribbon", NULL};
static const char *const ACT_NAMES[] = {"stand", "walk",    "beg",   "eat",  "content",
                                        "gnaw",  "stomp",   "dance", "idle", "cook",
                                        "toss",  "tremble", "cheer", NULL};

static Names sound_names(const void *context)
{
    (void)context;
    Names names = {0};
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        names.of[sound] = SOUNDS[sound].name;
    }
    return names;
}

static bool check_layer(const void *value, const void *context, Problem *problem)
{
    (void)context;
    const Layer *layer = value;
    int subjects = (layer->art[0] != '\0') + (layer->zombie[0] != '\0') + (layer->chef[0] != '\0') +
                   (layer->text[0] != '\0') + (layer->horde > 0);
    if (subjects != 1) {
        return problem_set(problem, "must have exactly one of art, zombie, chef, text and horde");
    }
    if (layer->during[0] >= layer->during[1]) {
        return problem_set(problem, "during must end after it starts");
    }
    return layer->enter < layer->exit || problem_set(problem, "exit must be after enter");
}

static bool check_film_ids(const void *value, const void *context, Problem *problem)
{
    const Film *films = value;
    for (int i = 0; i < ((const Films *)context)->count; i++) {
        for (int earlier = 0; earlier < i; earlier++) {
            if (strcmp(films[i].id, films[earlier].id) == 0) {
                return problem_set(problem, "has two films called \"%s\"", films[i].id);
            }
        }
    }
    return true;
}

static const Field LAYER_FIELDS[] = {
    {MEMBER(Layer, art), AS_TEXT(ART_SIZE - 1)},
    {MEMBER(Layer, zombie), AS_ID},
    {MEMBER(Layer, chef), AS_ID},
    {MEMBER(Layer, text), AS_TEXT(KEY_SIZE - 1)},
    {MEMBER(Layer, horde), AS_INT(0, MAX_HORDE)},
    {MEMBER(Layer, at), AS_TUPLE(2), EACH(AS_LENGTH), REQUIRED},
    {MEMBER(Layer, rides), AS_FLAG},
    {MEMBER(Layer, size), AS_INT(10, 400), .initial = 100},
    {MEMBER(Layer, angle), AS_INT(-180, 180)},
    {MEMBER(Layer, mirror), AS_FLAG},
    {MEMBER(Layer, ground), AS_INT(0, (int)SCREEN_HEIGHT), .initial = (int)SCREEN_HEIGHT},
    {MEMBER(Layer, enter), AS_MOMENT},
    {MEMBER(Layer, exit), AS_MOMENT, .initial = 2 * SHOT_TICKS},
    {MEMBER(Layer, pops), AS_FLAG},
    {MEMBER(Layer, every), AS_MOMENT},
    {MEMBER(Layer, during), AS_TUPLE(2), EACH(AS_MOMENT), .initials = (const int[]){0, SHOT_TICKS}},
    {MEMBER(Layer, move), AS_TUPLE(2), EACH(AS_LENGTH)},
    {MEMBER(Layer, ease), AS_WORD(EASE_NAMES)},
    {MEMBER(Layer, arc), AS_LENGTH},
    {MEMBER(Layer, spin), AS_INT(-1080, 1080)},
    {MEMBER(Layer, fades), AS_FLAG},
    {MEMBER(Layer, bob), AS_INT(0, 20)},
    {MEMBER(Layer, act), AS_WORD(ACT_NAMES)},
    {MEMBER(Layer, then), AS_WORD(ACT_NAMES), .initial = NO_WORD},
    {MEMBER(Layer, licked), AS_FLAG},
    {MEMBER(Layer, lettering), AS_WORD(LETTERING_NAMES)},
    {MEMBER(Layer, width), AS_INT(20, (int)SCREEN_WIDTH), .initial = (int)SCREEN_WIDTH},
    {0},
};

static const Field CUE_FIELDS[] = {
    {MEMBER(Cue, at), AS_MOMENT},
    {MEMBER(Cue, sound), AS_NAME(sound_names), .initial = NO_WORD},
    {MEMBER(Cue, moan), AS_ID},
    {MEMBER(Cue, shakes), AS_FLAG},
    {0},
};

static const Field SHOT_FIELDS[] = {
    {MEMBER(Shot, caption), AS_ID, REQUIRED},
    {MEMBER(Shot, backdrop), AS_TEXT(ART_SIZE - 1), REQUIRED},
    {MEMBER(Shot, layers), AS_LIST(Shot, layers, layer_count, 0, MAX_LAYERS),
     EACH(AS_OBJECT(LAYER_FIELDS), .check = check_layer)},
    {MEMBER(Shot, cues), AS_LIST(Shot, cues, cue_count, 0, MAX_CUES), EACH(AS_OBJECT(CUE_FIELDS))},
    {0},
};

static const Field FILM_FIELDS[] = {
    {MEMBER(Film, id), AS_ID, REQUIRED},
    {MEMBER(Film, music), AS_ID, REQUIRED},
    {MEMBER(Film, shots), AS_LIST(Film, shots, shot_count, 1, MAX_SHOTS),
     EACH(AS_OBJECT(SHOT_FIELDS)), REQUIRED},
    {0},
};

static const Field FILMS = {MEMBER(Films, films), AS_LIST(Films, films, count, 0, MAX_FILMS),
                            EACH(AS_OBJECT(FILM_FIELDS)), .check = check_film_ids};

static bool copy_film(Film *film, const Films *all, const char *id, Problem *problem)
{
    for (int i = 0; i < all->count; i++) {
        if (strcmp(all->films[i].id, id) == 0) {
            *film = all->films[i];
            return true;
        }
    }
    return problem_set(problem, FILMS_FILE ": has no film called \"%s\"", id);
}

bool film_load(Film *film, const char *assets, const char *id, Problem *problem)
{
    Films *all = memory_new(sizeof *all);
    bool loaded = schema_load(&FILMS, assets, FILMS_FILE, all, all, problem) &&
                  copy_film(film, all, id, problem);
    free(all);
    return loaded;
}
