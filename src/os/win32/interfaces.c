#include "os/addresses.h"

#include <string.h>
#include <winsock2.h>
#include <ws2tcpip.h>

int os_own_addresses(uint32_t addresses[MOST_OWN_ADDRESSES])
{
    WSADATA winsock;
    struct addrinfo *all = NULL;
    int count = 0;
    if (WSAStartup(MAKEWORD(2, 2), &winsock) != 0) {
        return 0;
    }
    /* The empty name stands for this computer, and is not looked up. */
    if (getaddrinfo("", NULL, &(struct addrinfo){.ai_family = AF_INET}, &all) == 0) {
        for (struct addrinfo *one = all; one != NULL && count < MOST_OWN_ADDRESSES;
             one = one->ai_next) {
            struct sockaddr_in address;
            memcpy(&address, one->ai_addr, sizeof address);
            addresses[count++] = ntohl(address.sin_addr.s_addr);
        }
        freeaddrinfo(all);
    }
    WSACleanup();
    return count;
}
