#include "os/addresses.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <string.h>

int os_own_addresses(uint32_t addresses[MOST_OWN_ADDRESSES])
{
    struct ifaddrs *all = NULL;
    int count = 0;
    if (getifaddrs(&all) != 0) {
        return 0;
    }
    for (struct ifaddrs *one = all; one != NULL && count < MOST_OWN_ADDRESSES;
         one = one->ifa_next) {
        if (one->ifa_addr != NULL && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & IFF_RUNNING) != 0) {
            struct sockaddr_in address;
            memcpy(&address, one->ifa_addr, sizeof address);
            addresses[count++] = ntohl(address.sin_addr.s_addr);
        }
    }
    freeifaddrs(all);
    return count;
}
