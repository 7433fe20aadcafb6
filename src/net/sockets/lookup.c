#include "lookup.h"

#include "base/memory.h"
#include "os/worker.h"
#include "port.h"

#include <string.h>

enum { FIRST_NUMBER_SHIFT = 24, FIRST_MULTICAST = 224 };

struct Lookup {
    Worker *worker;
    char name[HOST_NAME_SIZE];
    LookupState state;
    uint32_t host;
};

static bool is_one_machine(uint32_t host)
{
    uint32_t first = host >> FIRST_NUMBER_SHIFT;
    return first > 0 && first < FIRST_MULTICAST;
}

static bool look_up(void *owner)
{
    Lookup *lookup = owner;
    if (lookup->state != LOOKUP_PENDING) {
        return false;
    }
    uint32_t host = 0;
    worker_unlock(lookup->worker);
    bool found = port_find_host(lookup->name, &host) && is_one_machine(host);
    worker_lock(lookup->worker);
    lookup->host = host;
    lookup->state = found ? LOOKUP_FOUND : LOOKUP_FAILED;
    return true;
}

Lookup *lookup_start(const char name[HOST_NAME_SIZE])
{
    Lookup *lookup = memory_new(sizeof *lookup);
    memcpy(lookup->name, name, sizeof lookup->name);
    lookup->worker =
        worker_open(port_is_numeric_host(name) ? WORKER_INLINE : WORKER_THREAD, look_up, lookup);
    worker_run(lookup->worker);
    return lookup;
}

LookupState lookup_poll(Lookup *lookup, uint32_t *host)
{
    worker_lock(lookup->worker);
    LookupState state = lookup->state;
    *host = lookup->host;
    worker_unlock(lookup->worker);
    return state;
}

void lookup_free(Lookup *lookup)
{
    if (lookup != NULL) {
        worker_abandon(lookup->worker);
    }
}
