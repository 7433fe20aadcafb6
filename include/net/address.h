/* What a player types or pastes to find a room: an address and a code. */
#ifndef NET_ADDRESS_H
#define NET_ADDRESS_H

#include <stdbool.h>

enum {
    DEFAULT_PORT = 27713,
    LAST_PORT = 65535,
    HOST_NAME_SIZE = 254,
    ROOM_CODE_LENGTH = 8,
    ROOM_CODE_SIZE = ROOM_CODE_LENGTH + 1,
};

typedef struct Address {
    char host[HOST_NAME_SIZE]; /* a name, or an IPv4 address in dots */
    int port;
} Address;

/* Reads HOST or HOST:PORT, with any spaces around it. It looks nothing up. */
bool address_read(const char *text, Address *address);

/* Reads eight letters or digits in any case, passing over spaces and dashes, into capitals. */
bool room_code_read(const char *text, char code[ROOM_CODE_SIZE]);

#endif
