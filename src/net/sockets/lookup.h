/* Finding a host by name, in the background. */
#ifndef NET_SOCKETS_LOOKUP_H
#define NET_SOCKETS_LOOKUP_H

#include "net/address.h"

#include <stdint.h>

typedef struct Lookup Lookup;

typedef enum LookupState { LOOKUP_PENDING, LOOKUP_FOUND, LOOKUP_FAILED } LookupState;

Lookup *lookup_start(const char name[HOST_NAME_SIZE]);

/* An address that many machines would hear counts as not found. */
LookupState lookup_poll(Lookup *lookup, uint32_t *host);

/* Doesn't wait for the answer. Takes NULL. */
void lookup_free(Lookup *lookup);

#endif
