/* For a build with no network, such as the browser's: every visit has already ended. */
#include "net/online.h"

#include "base/memory.h"

#include <stdlib.h>

struct Online {
    OnlineStatus status;
};

bool online_exists(void)
{
    return false;
}

Online *online_open(const OnlineRequest *request)
{
    (void)request;
    Online ended = {{.stage = ONLINE_ENDED, .ending = ENDING_NO_NETWORK}};
    return memory_copy(&ended, sizeof ended);
}

void online_close(Online *online)
{
    free(online);
}

void online_update(Online *online, int64_t now)
{
    (void)online;
    (void)now;
}

const OnlineStatus *online_status(const Online *online)
{
    return &online->status;
}

void online_set_ready(Online *online, bool ready)
{
    (void)online;
    (void)ready;
}

void online_set_entrant(Online *online, int chef, const Entrant *entrant)
{
    (void)online;
    (void)chef;
    (void)entrant;
}
