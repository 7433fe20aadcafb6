#include "os/addresses.h"

#include <stdio.h>

static unsigned part_of(uint32_t address, int index)
{
    return address >> (24 - 8 * index) & 0xff;
}

/* Home routers give out 192.168. Tunnels and containers favour the other private ranges. */
static int likelihood(uint32_t address)
{
    unsigned first = part_of(address, 0);
    unsigned second = part_of(address, 1);
    if (first == 0 || first == 127 || (first == 169 && second == 254)) {
        return 0;
    }
    if (first == 192 && second == 168) {
        return 3;
    }
    return first == 172 ? 1 : 2;
}

bool os_likeliest_address(const uint32_t *addresses, int count, char dots[DOTTED_ADDRESS_SIZE])
{
    uint32_t best = 0;
    for (int i = 0; i < count; i++) {
        best = likelihood(addresses[i]) > likelihood(best) ? addresses[i] : best;
    }
    snprintf(dots, DOTTED_ADDRESS_SIZE, "%u.%u.%u.%u", part_of(best, 0), part_of(best, 1),
             part_of(best, 2), part_of(best, 3));
    return best != 0;
}
