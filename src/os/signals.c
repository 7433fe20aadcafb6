#include "os/signals.h"

#include <signal.h>

/* NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a handler can reach no other
 */
static volatile sig_atomic_t stop_requested;

static void note_stop(int number)
{
    stop_requested = 1;
    signal(number, note_stop); /* C lets a system reset the handler, and a hang-up can come twice */
}

static void catch_unless_ignored(int number)
{
    if (signal(number, note_stop) == SIG_IGN) {
        signal(number, SIG_IGN);
    }
}

void os_catch_stop_requests(void)
{
    catch_unless_ignored(SIGINT);
    catch_unless_ignored(SIGTERM);
#ifdef SIGHUP
    catch_unless_ignored(SIGHUP);
    signal(SIGPIPE, SIG_IGN);
#endif
}

bool os_stop_requested(void)
{
    return stop_requested != 0;
}
