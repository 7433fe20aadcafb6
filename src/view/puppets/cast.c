#include "view/cast.h"

#include "store/schema.h"

#include <string.h>

static const Field GAIT[] = {
    {MEMBER(Gait, stride), AS_INT(1, 100), REQUIRED},
    {MEMBER(Gait, legs), AS_INT(0, 45)},
    {MEMBER(Gait, arms), AS_INT(0, 45)},
    {MEMBER(Gait, sway), AS_INT(0, 45)},
    {MEMBER(Gait, nod), AS_INT(0, 45)},
    {MEMBER(Gait, bob), AS_INT(0, 10)},
    {MEMBER(Gait, limp), AS_INT(0, 100)},
    {MEMBER(Gait, hop), AS_INT(0, 20)},
    {0},
};

static const Field ROLE[] = {
    {MEMBER(Role, id), AS_ID, REQUIRED},    {MEMBER(Role, art), AS_ID, REQUIRED},
    {MEMBER(Role, voice), AS_ID, REQUIRED}, {MEMBER(Role, gait), AS_OBJECT(GAIT), REQUIRED},
    {MEMBER(Role, lettered), AS_FLAG},      {0},
};

static bool check_everyone_has_a_role(const void *value, const void *context, Problem *problem)
{
    const Tuning *tuning = context;
    for (int type = 0; type < tuning->zombie_count; type++) {
        const char *id = tuning->zombies[type].id;
        if (strcmp(cast_role(value, id)->id, id) != 0) {
            return problem_set(problem, "there is no role for the zombie \"%s\"", id);
        }
    }
    return true;
}

static const Field CAST[] = {
    {MEMBER(Cast, roles), AS_LIST(Cast, roles, role_count, 1, MAX_ZOMBIE_TYPES),
     EACH(AS_OBJECT(ROLE)), REQUIRED},
    {0},
};

bool cast_load(Cast *cast, const char *assets, const Tuning *tuning, Problem *problem)
{
    static const Field file = {
        .size = sizeof(Cast), AS_OBJECT(CAST), .check = check_everyone_has_a_role};
    bool loaded = schema_load(&file, assets, "data/cast.json", cast, tuning, problem);
    cast->tuning = tuning;
    return loaded;
}

const Role *cast_role(const Cast *cast, const char *id)
{
    for (int i = 0; i < cast->role_count; i++) {
        if (strcmp(cast->roles[i].id, id) == 0) {
            return &cast->roles[i];
        }
    }
    return &cast->roles[0];
}

const char *cast_weapon(const Cast *cast, const char *id)
{
    int weapon = cast->tuning->weapon_count - 1;
    while (weapon > 0 && strcmp(cast->tuning->weapons[weapon].id, id) != 0) {
        weapon--;
    }
    return cast->tuning->weapons[weapon].id;
}
