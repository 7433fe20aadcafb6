#include "os/addresses.h"

/* A page is not told. */
int os_own_addresses(uint32_t addresses[MOST_OWN_ADDRESSES])
{
    (void)addresses;
    return 0;
}
