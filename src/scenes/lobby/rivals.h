/* The ladder's rivals, as its screens show them. Rungs count from 1. */
#ifndef SCENES_RIVALS_H
#define SCENES_RIVALS_H

#include "scenes/lobby.h"
#include "view/acting.h"

bool rival_is_beaten(const Session *session, int rung);
bool rival_is_locked(const Session *session, int rung);
int rivals_beaten(const Session *session);

/* The first that is still to be beaten, or else the last. */
int rival_next(const Session *session);

const char *rival_name(const Frontend *frontend, const Content *content, int rung);
Puppet rival_puppet(const Frontend *frontend, const Content *content, int rung);

#endif
