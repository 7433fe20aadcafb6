#include "rivals.h"

bool rival_is_beaten(const Session *session, int rung)
{
    return session->profile.beaten[session->content->rivals[rung - 1].boss] != 0;
}

bool rival_is_locked(const Session *session, int rung)
{
    return rung > 1 && !rival_is_beaten(session, rung) && !rival_is_beaten(session, rung - 1);
}

int rivals_beaten(const Session *session)
{
    int count = 0;
    for (int rung = 1; rung <= session->content->rival_count; rung++) {
        count += rival_is_beaten(session, rung);
    }
    return count;
}

int rival_next(const Session *session)
{
    int rung = 1;
    while (rung < session->content->rival_count && rival_is_beaten(session, rung)) {
        rung++;
    }
    return rung;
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
