#include "rivals.h"

#include "base/numbers.h"

int rivals_beaten(const Session *session)
{
    return min_int(session->profile.career.of[STAT_RIVALS], session->content->rival_count);
}

int rival_next(const Session *session)
{
    return min_int(rivals_beaten(session) + 1, session->content->rival_count);
}

static const char *rival_id(const Content *content, int rung)
{
    return content->rulebook.tuning.zombies[content->rivals[rung - 1].boss].id;
}

const char *rival_name(const Frontend *frontend, const Content *content, int rung)
{
    return text_of(frontend->texts, "zombies.%s", rival_id(content, rung));
}

const char *say_of_rival(const Frontend *frontend, const Content *content, int rung,
                         const char *what)
{
    return text_of(frontend->texts, "lobby.%s_%s", rival_id(content, rung), what);
}

Puppet rival_puppet(const Frontend *frontend, const Content *content, int rung)
{
    return puppet_zombie(cast_role(&frontend->cast, rival_id(content, rung)), 0);
}
