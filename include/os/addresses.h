/* This computer's own IPv4 addresses, as numbers with the first part highest. Nothing is sent. */
#ifndef OS_ADDRESSES_H
#define OS_ADDRESSES_H

#include <stdbool.h>
#include <stdint.h>

enum { MOST_OWN_ADDRESSES = 16, DOTTED_ADDRESS_SIZE = 16 };

/* Returns how many there are. */
int os_own_addresses(uint32_t addresses[MOST_OWN_ADDRESSES]);

/* Writes, in dots, the one that others in the house are likeliest to reach. Returns false if none
 * is of use to another computer. */
bool os_likeliest_address(const uint32_t *addresses, int count, char dots[DOTTED_ADDRESS_SIZE]);

#endif
